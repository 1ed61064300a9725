// An exported pack, from which games begin.
#ifndef GRIDWRIGHT_PACK_HPP
#define GRIDWRIGHT_PACK_HPP

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "game.hpp"
#include "handle.hpp"
#include "search.hpp"

namespace gridwright {

// Its reply() lists the levels, which count from 0. Its games outlive it.
class Pack : public detail::Object {
public:
    using Object::Object;

    Game start(std::size_t level, std::uint64_t seed, const std::vector<std::uint64_t> &disguises = {}) const {
        return begin_start(level, seed, disguises).finish();
    }
    Search<Game> begin_start(std::size_t level, std::uint64_t seed,
                             const std::vector<std::uint64_t> &disguises = {}) const {
        return search("start", detail::word(level) + detail::word(seed) + detail::words(disguises));
    }

    // On the level that has the record's id.
    Game restore(const std::string &record) const { return begin_restore(record).finish(); }
    Search<Game> begin_restore(const std::string &record) const { return search("restore", " - " + record); }

    // On a level that has been renamed since.
    Game restore(const std::string &record, std::size_t level) const { return begin_restore(record, level).finish(); }
    Search<Game> begin_restore(const std::string &record, std::size_t level) const {
        return search("restore", detail::word(level) + ' ' + record);
    }

private:
    Search<Game> search(const char *request, const std::string &rest) const {
        return Search<Game>(handle_.host(), handle_.ask(request, rest));
    }
};

} // namespace gridwright

#endif
