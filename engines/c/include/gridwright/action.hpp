// What a player can do, as the words of a request.
#ifndef GRIDWRIGHT_ACTION_HPP
#define GRIDWRIGHT_ACTION_HPP

#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace gridwright {

// Both count from 0.
struct Cell {
    int row;
    int col;
};

namespace detail {

// Each word comes with the space before it. Unlike a stream, printf groups no digits in any locale.
inline std::string word(std::uint64_t number) {
    char text[24];
    std::snprintf(text, sizeof text, " %llu", static_cast<unsigned long long>(number));
    return text;
}

inline std::string signed_word(int number) {
    char text[24];
    std::snprintf(text, sizeof text, " %d", number);
    return text;
}

inline std::string word(Cell cell) { return signed_word(cell.row) + signed_word(cell.col); }

template <typename Item> std::string words(const std::vector<Item> &items) {
    std::string text;
    for (const Item &item : items) {
        text += word(item);
    }
    return text;
}

} // namespace detail

class Action {
public:
    static Action link(Cell from, Cell to) { return Action("link" + detail::word(from) + detail::word(to)); }
    static Action shuffle() { return Action("shuffle"); }

    static Action digit(Cell cell, int n) { return Action("digit" + detail::word(cell) + detail::signed_word(n)); }
    static Action note(Cell cell, int n) { return Action("note" + detail::word(cell) + detail::signed_word(n)); }
    static Action erase(Cell cell) { return Action("erase" + detail::word(cell)); }
    static Action fill_notes() { return Action("fill-notes"); }
    static Action teach() { return Action("teach"); }

    static Action trace(const std::vector<Cell> &path) { return Action("trace" + detail::words(path)); }

    static Action stone(Cell cell) { return Action("stone" + detail::word(cell)); }
    static Action pass() { return Action("pass"); }

    static Action hint() { return Action("hint"); }
    static Action undo() { return Action("undo"); }
    static Action restart() { return Action("restart"); }

    // From the `text` of the action that a hint or the opponent chose.
    explicit Action(std::string text) : text_(std::move(text)) {}

    const std::string &text() const { return text_; }

private:
    std::string text_;
};

} // namespace gridwright

#endif
