// Gridwright's runtime for C++11. It reports failures in replies, so it works with exceptions turned off.
#ifndef GRIDWRIGHT_HPP
#define GRIDWRIGHT_HPP

#include <cstdint>
#include <string>
#include <utility>

#include "gridwright.h"
#include "gridwright/pack.hpp"

namespace gridwright {

// Holds packs, games and searches. Once it is closed, they all answer with the error `stale-handle`.
class Host {
public:
    Host() : host_(gridwright_version() >= GRIDWRIGHT_VERSION ? gridwright_open() : 0) {}
    Host(Host &&other) noexcept : host_(other.host_) { other.host_ = 0; }
    Host &operator=(Host &&other) noexcept {
        Host taken(std::move(other));
        std::swap(host_, taken.host_);
        return *this;
    }
    ~Host() { close(); }

    // False if the library is older than this header or could not open a host, and after close().
    explicit operator bool() const { return host_ != 0; }

    void close() {
        gridwright_close(host_);
        host_ = 0;
    }

    Pack load(const std::string &text) { return Pack(host_, call("load " + text)); }
    Reply read_record(const std::string &record) const { return call("read-record " + record); }
    // How many steps one frame gives to a search. With 0, every search runs to its end.
    Reply set_budget(std::uint64_t steps) { return call("budget" + detail::word(steps)); }
    Reply version() const { return call("version"); }

    // Any request, as it stands.
    Reply call(const std::string &request) const { return detail::call(host_, request); }

private:
    gridwright_host host_;
};

} // namespace gridwright

#endif
