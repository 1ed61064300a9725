// A request that goes on across frames.
#ifndef GRIDWRIGHT_SEARCH_HPP
#define GRIDWRIGHT_SEARCH_HPP

#include <utility>

#include "handle.hpp"
#include "reply.hpp"

namespace gridwright {
namespace detail {

template <typename Result> Result result_of(gridwright_host host, Reply reply) {
    return Result(host, std::move(reply));
}

template <> inline Reply result_of<Reply>(gridwright_host, Reply reply) { return reply; }

} // namespace detail

// `Result` is a Game or a Reply. The destructor gives the search up.
template <typename Result> class Search {
public:
    Search() = default;
    Search(gridwright_host host, Reply first) : pending_(host, detail::member(first.json(), "pending")) {
        if (is_done()) {
            result_ = detail::result_of<Result>(host, std::move(first));
        }
    }

    bool is_done() const { return pending_.number() == 0; }

    // Spends one budget of steps, and says whether the search is done. Call it once a frame.
    bool resume() {
        if (!is_done()) {
            Reply reply = pending_.ask("resume");
            if (!reply.is_pending()) {
                pending_.release();
                result_ = detail::result_of<Result>(pending_.host(), std::move(reply));
            }
        }
        return is_done();
    }

    // Runs what is left of the search and hands over its result, once.
    Result finish() {
        while (!is_done()) {
            resume();
        }
        Result result;
        std::swap(result, result_);
        return result;
    }

    // Gives it up, unless it is done. Its result is then the error `stale-handle`.
    void cancel() { pending_.reset(); }

private:
    detail::Handle pending_;
    Result result_;
};

} // namespace gridwright

#endif
