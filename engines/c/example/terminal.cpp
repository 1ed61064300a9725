// Plays a pack's first level, a link level, in the terminal: terminal pack.ron
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

#include <gridwright.hpp>
#include <rapidjson/document.h>

namespace {

using gridwright::Action;
using gridwright::Game;
using gridwright::Reply;

rapidjson::Document parse(const Reply &reply) {
    rapidjson::Document document;
    document.Parse(reply.value().c_str());
    return document;
}

char symbol(const rapidjson::Value &cell) {
    if (!cell.HasMember("piece")) {
        return '.';
    }
    const rapidjson::Value &piece = cell["piece"];
    const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    return piece["type"] == "tile" ? letters[piece["tile"].GetUint() % letters.size()] : '#';
}

void draw(const rapidjson::Value &snapshot) {
    const unsigned rows = snapshot["rows"].GetUint();
    const unsigned cols = snapshot["cols"].GetUint();
    std::cout << "\n   ";
    for (unsigned col = 0; col < cols; ++col) {
        std::cout << std::setw(3) << col;
    }
    for (unsigned row = 0; row < rows; ++row) {
        std::cout << '\n' << std::setw(3) << row;
        for (unsigned col = 0; col < cols; ++col) {
            std::cout << std::setw(3) << symbol(snapshot["cells"][row * cols + col]);
        }
    }
    std::cout << '\n';
}

Reply follow_hint(Game &game) {
    const Reply hint = game.apply(Action::hint());
    if (hint) {
        const rapidjson::Document effect = parse(hint);
        for (const rapidjson::Value &event : effect["events"].GetArray()) {
            if (event["type"] == "suggested") {
                return game.apply(Action(event["action"]["text"].GetString()));
            }
        }
    }
    return hint;
}

Reply obey(Game &game, const std::string &line) {
    gridwright::Cell from = {0, 0};
    gridwright::Cell to = {0, 0};
    std::istringstream numbers(line);
    if (numbers >> from.row >> from.col >> to.row >> to.col) {
        return game.apply(Action::link(from, to));
    }
    return line == "hint" ? follow_hint(game) : game.apply(Action(line));
}

int fail(const std::string &why) {
    std::cerr << why << '\n';
    return 1;
}

int play(Game &game) {
    for (;;) {
        const Reply state = game.snapshot();
        if (!state) {
            return fail(state.json());
        }
        const rapidjson::Document snapshot = parse(state);
        draw(snapshot);
        if (snapshot["status"] == "won") {
            std::cout << "You have won.\n";
            return 0;
        }
        std::cout << snapshot["status"].GetString() << ". ROW COL ROW COL, hint, shuffle, undo or restart: ";
        std::string line;
        if (!std::getline(std::cin, line)) {
            return 0;
        }
        const Reply reply = obey(game, line);
        if (!reply) {
            std::cout << "No: " << reply.code() << '\n';
        }
    }
}

} // namespace

int main(int argc, char **argv) {
    std::ostringstream text;
    if (argc != 2 || !(text << std::ifstream(argv[1]).rdbuf())) {
        return fail("Name an exported pack that can be read.");
    }
    gridwright::Host host;
    const gridwright::Pack pack = host.load(text.str());
    if (!pack) {
        return fail(pack.reply().json());
    }
    const std::uint64_t seed = 7;
    Game game = pack.start(0, seed);
    return game ? play(game) : fail(game.reply().json());
}
