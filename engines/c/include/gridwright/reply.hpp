// A reply's JSON, read just far enough to tell what sort it is.
#ifndef GRIDWRIGHT_REPLY_HPP
#define GRIDWRIGHT_REPLY_HPP

#include <cstddef>
#include <string>
#include <utility>

namespace gridwright {
namespace detail {

// The place of the comma or bracket that follows the value at `at`.
inline std::size_t end_of_value(const std::string &json, std::size_t at) {
    int depth = 0;
    bool is_in_string = false;
    for (; at < json.size(); ++at) {
        const char next = json[at];
        if (is_in_string) {
            is_in_string = next != '"';
            at += next == '\\' ? 1 : 0;
        } else if (next == '"') {
            is_in_string = true;
        } else if (next == '{' || next == '[') {
            ++depth;
        } else if (depth == 0 && (next == ',' || next == '}' || next == ']')) {
            return at;
        } else if (next == '}' || next == ']') {
            --depth;
        }
    }
    return json.size();
}

// The JSON of an object's member, or nothing. The library writes no white space between tokens.
inline std::string member(const std::string &object, const std::string &key) {
    const std::string label = '"' + key + "\":";
    for (std::size_t at = 1; at < object.size();) {
        const std::size_t end = end_of_value(object, at);
        if (object.compare(at, label.size(), label) == 0) {
            return object.substr(at + label.size(), end - at - label.size());
        }
        at = end + 1;
    }
    return std::string();
}

} // namespace detail

class Reply {
public:
    // What an empty object, or a search that has been finished already, has to tell.
    Reply() : Reply(R"({"error":{"code":"stale-handle","message":"the object is empty"}})") {}
    explicit Reply(std::string json) : json_(std::move(json)) {}

    bool is_ok() const { return has("ok"); }
    bool is_pending() const { return has("pending"); }
    // The rules refuse the action, as they do in ordinary play.
    bool is_refused() const { return has("refused"); }
    bool is_error() const { return has("error"); }
    explicit operator bool() const { return is_ok(); }

    // The whole reply, with an error's message and details.
    const std::string &json() const { return json_; }

    // The JSON under `ok`, or nothing.
    std::string value() const { return detail::member(json_, "ok"); }

    // A refusal's or an error's code, such as `no-path`, or nothing.
    std::string code() const {
        const std::string failure = detail::member(json_, is_refused() ? "refused" : "error");
        const std::string quoted = detail::member(failure, "code");
        return quoted.size() < 2 ? std::string() : quoted.substr(1, quoted.size() - 2);
    }

private:
    bool has(const char *key) const { return !detail::member(json_, key).empty(); }

    std::string json_;
};

} // namespace gridwright

#endif
