// A level in play.
#ifndef GRIDWRIGHT_GAME_HPP
#define GRIDWRIGHT_GAME_HPP

#include <cstdint>
#include <string>
#include <vector>

#include "action.hpp"
#include "handle.hpp"
#include "reply.hpp"
#include "search.hpp"

namespace gridwright {

enum class Strength { Weak, Medium, Strong };

// Its reply() has the level's index, kind and rules.
class Game : public detail::Object {
public:
    using Object::Object;

    Reply apply(const Action &action) { return begin_apply(action).finish(); }
    // Only a hint or a shuffle can take more than one frame.
    Search<Reply> begin_apply(const Action &action) { return search("apply", ' ' + action.text()); }

    // The action that the gomoku opponent chooses, not yet applied. With 0 steps it thinks as long as usual.
    Reply opponent(Strength strength, std::uint64_t seed, std::uint64_t steps = 0) const {
        return begin_opponent(strength, seed, steps).finish();
    }
    Search<Reply> begin_opponent(Strength strength, std::uint64_t seed, std::uint64_t steps = 0) const {
        const char *name = strength == Strength::Weak ? " weak" : strength == Strength::Medium ? " medium" : " strong";
        return search("opponent", name + detail::word(seed) + (steps == 0 ? std::string() : detail::word(steps)));
    }

    // Call it every frame. A fraction of a millisecond is carried to the next call.
    Reply tick(double milliseconds) {
        // NaN fails both comparisons.
        if (!(milliseconds >= 0 && milliseconds <= 4294967295.0)) {
            return Reply(R"({"error":{"code":"bad-request","message":"expected 0 to 4294967295 milliseconds"}})");
        }
        const double total = carried_ + milliseconds;
        const std::uint64_t whole = static_cast<std::uint64_t>(total);
        carried_ = total - static_cast<double>(whole);
        return handle_.ask("tick", detail::word(whole));
    }

    Reply add_time(std::uint32_t milliseconds) { return handle_.ask("add", " time" + detail::word(milliseconds)); }
    Reply add_hints(std::uint32_t count) { return handle_.ask("add", " hints" + detail::word(count)); }
    Reply add_shuffles(std::uint32_t count) { return handle_.ask("add", " shuffles" + detail::word(count)); }

    Reply snapshot() const { return handle_.ask("snapshot"); }
    Reply status() const { return handle_.ask("status"); }
    Reply moves() const { return handle_.ask("moves"); }
    Reply judge() const { return handle_.ask("judge"); }
    Reply can_extend(const std::vector<Cell> &trace, Cell next) const {
        return handle_.ask("can-extend", detail::words(trace) + detail::word(next));
    }

    Reply record() const { return handle_.ask("record"); }
    Reply full_record() const { return handle_.ask("full-record"); }

    Game copy() const {
        Game other(handle_.host(), handle_.ask("copy"));
        other.carried_ = carried_;
        return other;
    }

private:
    Search<Reply> search(const char *request, const std::string &rest) const {
        return Search<Reply>(handle_.host(), handle_.ask(request, rest));
    }

    double carried_ = 0;
};

} // namespace gridwright

#endif
