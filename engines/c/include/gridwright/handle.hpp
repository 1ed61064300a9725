// The ownership of what a host holds.
#ifndef GRIDWRIGHT_HANDLE_HPP
#define GRIDWRIGHT_HANDLE_HPP

#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>

#include "../gridwright.h"
#include "action.hpp"
#include "reply.hpp"

namespace gridwright {
namespace detail {

inline Reply call(gridwright_host host, const std::string &request) {
    return Reply(gridwright_call(host, request.data(), request.size()));
}

// Owns a pack, a game or a search. No number is used twice and none is 0, so it may outlive its host.
class Handle {
public:
    Handle() = default;
    // `digits` is the number's JSON, or nothing.
    Handle(gridwright_host host, const std::string &digits)
        : host_(host), number_(static_cast<std::uint32_t>(std::strtoul(digits.c_str(), nullptr, 10))) {}
    Handle(Handle &&other) noexcept : host_(other.host_), number_(other.release()) {}
    Handle &operator=(Handle &&other) noexcept {
        const std::uint32_t taken = other.release();
        reset();
        host_ = other.host_;
        number_ = taken;
        return *this;
    }
    ~Handle() { reset(); }

    gridwright_host host() const { return host_; }
    std::uint32_t number() const { return number_; }

    Reply ask(const char *request, const std::string &rest = std::string()) const {
        return call(host_, request + word(number_) + rest);
    }

    // Gives up the number without freeing it.
    std::uint32_t release() noexcept {
        const std::uint32_t released = number_;
        number_ = 0;
        return released;
    }

    void reset() noexcept {
        if (number_ != 0) {
            // This fails only if the host is closed, which has freed everything.
            ask("free");
            number_ = 0;
        }
    }

private:
    gridwright_host host_ = 0;
    std::uint32_t number_ = 0;
};

// What packs and games have in common.
class Object {
public:
    Object() = default;
    Object(gridwright_host host, Reply made) : handle_(host, member(made.value(), "handle")), reply_(std::move(made)) {}

    // False if it could not be made, or has been freed or moved from.
    explicit operator bool() const { return handle_.number() != 0; }
    // The reply that made it, or that says why it could not be made.
    const Reply &reply() const { return reply_; }
    // Its number, for raw requests.
    std::uint32_t handle() const { return handle_.number(); }
    // Frees it now, as the destructor would.
    void reset() { handle_.reset(); }

protected:
    Handle handle_;

private:
    Reply reply_;
};

} // namespace detail
} // namespace gridwright

#endif
