// The typed C++ layer.
#include <cmath>
#include <locale>

#include <gridwright.hpp>
#include <rapidjson/document.h>

#include "check.h"

using namespace gridwright;

namespace {

enum Level { PAIRS, DEALT, SUDOKU, WORDS, GOMOKU, GO, BROKEN };

const char *const PACK = R"ron(#![enable(implicit_some, unwrap_variant_newtypes)]
Pack(format: 2, id: "tests", title: "\"},\\", levels: [
    Level(id: "pairs", time_limit: 60, hints: 1, puzzle: Link(rows: ["A.A", "B.B"], shuffles: 1)),
    Level(id: "dealt", hints: 9, puzzle: Link(rows: ["******", "******", "******", "******"], gravity: Down)),
    Level(id: "sudoku", puzzle: Sudoku(rows: ["..34", "3412", "2143", "4321"]),
        solution: ["1234", "3412", "2143", "4321"],
        explanation: [(technique: "last-cell", units: [Column(0)], cells: [(0, 0)], digits: [1], placed: (0, 0, 1))]),
    Level(id: "words", puzzle: WordPath(rows: ["连连看"], answers: [(word: "连连看", path: [(0, 0), (0, 1), (0, 2)])])),
    Level(id: "gomoku", puzzle: Stones(rows: ["XXXX.", "OOO..", ".....", ".....", "O...."])),
    Level(id: "go", puzzle: Stones(rows: [".....", ".....", ".....", ".....", "....."], rules: Go)),
    Level(id: "broken", puzzle: Link(rows: ["A.B"])),
]))ron";

bool has(const Reply &reply, const char *part) { return reply.json().find(part) != std::string::npos; }

std::string text_of(const Reply &reply, const char *key = nullptr) {
    CHECK(reply.is_ok());
    rapidjson::Document value;
    value.Parse(reply.value().c_str());
    return key == nullptr ? value.GetString() : value[key].GetString();
}

void plays_link(const Pack &pack) {
    Game game = pack.start(PAIRS, 0);
    CHECK(game && has(game.reply(), R"("kind":"link")"));
    CHECK(game.moves().value() == "[[[0,0],[0,2]],[[1,0],[1,2]]]");
    const Reply refusal = game.apply(Action::link({0, 0}, {1, 0}));
    CHECK(!refusal && refusal.is_refused() && !refusal.is_error() && refusal.code() == "different-kinds");
    CHECK(has(game.apply(Action::hint()), "suggested"));
    CHECK(game.apply(Action::hint()).code() == "no-hints");
    CHECK(game.apply(Action::shuffle()));
    CHECK(has(game.add_hints(2), R"("hints_left":2)"));
    CHECK(has(game.add_shuffles(3), R"("shuffles_left":3)"));
    CHECK(has(game.add_time(1000), R"("time_left":61000)"));
    CHECK(game.apply(Action::restart()));
    CHECK(game.apply(Action::link({0, 0}, {0, 2})));
    Game copy = game.copy();
    CHECK(game.apply(Action::link({1, 0}, {1, 2})));
    CHECK(text_of(game.status()) == "won" && text_of(copy.status()) == "playing");
    CHECK(has(copy.apply(Action::undo()), "placed"));
}

void plays_sudoku(const Pack &pack) {
    Game game = pack.start(SUDOKU, 0);
    CHECK(pack.start(SUDOKU, 0, {1, 2}).snapshot().value() != game.snapshot().value());
    CHECK(has(game.apply(Action::note({0, 1}, 4)), R"("cell":[0,1],"notes":[4])"));
    CHECK(has(game.apply(Action::fill_notes()), "noted"));
    CHECK(has(game.apply(Action::teach()), "taught"));
    CHECK(game.apply(Action::digit({0, 1}, 1)));
    CHECK(has(game.apply(Action::erase({0, 1})), "removed"));
    CHECK(game.judge().value() == R"({"blanks":[[0,0],[0,1]],"conflicts":[]})");
    CHECK(game.apply(Action::digit({0, 0}, 1)));
    CHECK(has(game.apply(Action::digit({0, 1}, 2)), R"("status":"won")"));
}

void plays_words(const Pack &pack) {
    Game game = pack.start(WORDS, 0);
    CHECK(game.can_extend({{0, 0}}, {0, 1}).value() == "true");
    CHECK(game.can_extend({{0, 0}}, {0, 2}).value() == "false");
    CHECK(has(game.apply(Action::trace({{0, 0}, {0, 1}, {0, 2}})), R"("status":"won")"));
}

void plays_stones(const Pack &pack) {
    Game game = pack.start(GOMOKU, 0);
    CHECK(text_of(game.opponent(Strength::Weak, 1), "text") == "stone 0 4");
    CHECK(text_of(game.opponent(Strength::Medium, 1, 5000), "text") == "stone 0 4");
    const Action choice(text_of(game.begin_opponent(Strength::Strong, UINT64_MAX).finish(), "text"));
    CHECK(has(game.apply(choice), R"("status":"won")"));
    Game go = pack.start(GO, 0);
    CHECK(has(go.apply(Action::stone({1, 2})), R"("cell":[1,2])"));
    CHECK(go.apply(Action::pass()));
}

void saves_and_restores(const Host &host, const Pack &pack) {
    Game game = pack.start(DEALT, UINT64_MAX);
    CHECK(game.apply(Action::link({0, 0}, {0, 0})).is_refused());
    const std::string record = text_of(game.record());
    CHECK(text_of(game.full_record()).find("Refused") != std::string::npos);
    CHECK(text_of(host.read_record(record), "seed") == "18446744073709551615");
    CHECK(pack.restore(record).moves().value() == game.moves().value());
    CHECK(text_of(pack.restore(record, DEALT).record()) == record);
    CHECK(pack.restore(record, PAIRS).reply().code() == "puzzle-changed");
}

void carries_fractions(const Pack &pack) {
    Game game = pack.start(PAIRS, 0);
    CHECK(has(game.tick(1000.75), R"("elapsed":1000,)"));
    for (double wrong : {-1.0, 1e300, std::nan("")}) {
        CHECK(game.tick(wrong).code() == "bad-request");
    }
    CHECK(has(game.copy().tick(0.25), R"("elapsed":1001,)"));
    CHECK(has(game.tick(0.25), R"("elapsed":1001,)"));
}

void searches_across_frames(Host &host, const Pack &pack) {
    Game game = pack.start(DEALT, 7);
    CHECK(host.set_budget(1));
    Search<Game> deal = pack.begin_start(DEALT, 7);
    int frames = 1;
    while (!deal.resume()) {
        ++frames;
    }
    CHECK(frames > 1 && deal.finish().snapshot().value() == game.snapshot().value());
    CHECK(!deal.finish());
    CHECK(!pack.begin_restore(text_of(game.record())).is_done());

    Search<Reply> given_up = game.begin_apply(Action::shuffle());
    CHECK(!given_up.is_done());
    given_up.cancel();
    CHECK(given_up.is_done() && given_up.finish().code() == "stale-handle");

    Search<Reply> overtaken = game.begin_apply(Action::shuffle());
    CHECK(has(game.apply(Action::shuffle()), "moved"));
    CHECK(overtaken.finish().code() == "outdated");
}

void reports_errors(Host &host, const Pack &pack) {
    const Pack damaged = host.load("Pack(");
    CHECK(!damaged && damaged.reply().code() == "unreadable" && has(damaged.reply(), R"("line":1)"));
    CHECK(damaged.start(0, 0).reply().code() == "stale-handle");
    CHECK(pack.start(99, 0).reply().code() == "no-such-level");
    const Game broken = pack.start(BROKEN, 0);
    CHECK(!broken && broken.reply().is_error() && has(broken.reply(), "faults"));
    CHECK(!pack.start(PAIRS, 0).apply(Action::link({-1, 0}, {0, 0})));
}

void frees_what_it_owns() {
    Host host;
    Pack pack = host.load(PACK);
    Game game = pack.start(PAIRS, 0);
    const std::string status = "status " + std::to_string(game.handle());
    Game moved = std::move(game);
    game = Game();
    CHECK(moved && host.call(status));
    moved = pack.start(PAIRS, 0);
    CHECK(host.call(status).code() == "stale-handle");

    CHECK(host.set_budget(1));
    pack.begin_start(DEALT, 7);
    CHECK(host.call("free " + std::to_string(moved.handle() + 1)).value() == "false");

    pack.reset();
    CHECK(!pack && pack.start(PAIRS, 0).reply().code() == "stale-handle" && moved.status());
    Host heir = std::move(host);
    CHECK(heir && moved.status());
    heir = Host();
    CHECK(moved.status().code() == "stale-handle");
    heir.close();
    CHECK(!heir && heir.version().code() == "stale-handle");
}

void passes_over_unknown_keys() {
    const Reply reply(R"({"new":{"ok":["\"}"]},"refused":{"newer":{"code":"a"},"code":"b"}})");
    CHECK(reply.is_refused() && !reply.is_ok() && reply.code() == "b" && reply.value().empty());
}

struct Grouping : std::numpunct<char> {
    std::string do_grouping() const override { return "\1"; }
};

} // namespace

int main() {
    std::locale::global(std::locale(std::locale(), new Grouping));
    Host host;
    CHECK(host && has(host.version(), R"("interface":1)"));
    const Pack pack = host.load(PACK);
    CHECK(pack);
    plays_link(pack);
    plays_sudoku(pack);
    plays_words(pack);
    plays_stones(pack);
    saves_and_restores(host, pack);
    carries_fractions(pack);
    searches_across_frames(host, pack);
    reports_errors(host, pack);
    frees_what_it_owns();
    passes_over_unknown_keys();
}
