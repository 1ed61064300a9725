-- The typed layer. The argument is a locale whose decimal point is a comma.
local gridwright = require("gridwright")
local actions = gridwright.actions

assert(os.setlocale(arg[1], "numeric"), "the locale is missing")

local PAIRS, DEALT, SUDOKU, WORDS, GOMOKU, GO, BROKEN = 0, 1, 2, 3, 4, 5, 6
local PACK = [[#![enable(implicit_some, unwrap_variant_newtypes)]
Pack(format: 2, id: "tests", title: "连连看 🀄", levels: [
    Level(id: "pairs", time_limit: 60, hints: 1, props: {"speed": 1.5},
        puzzle: Link(rows: ["A.A", "B.B"], shuffles: 1)),
    Level(id: "dealt", puzzle: Link(rows: ["******", "******", "******", "******"], gravity: Down)),
    Level(id: "sudoku", puzzle: Sudoku(rows: ["..34", "3412", "2143", "4321"]),
        solution: ["1234", "3412", "2143", "4321"],
        explanation: [(technique: "last-cell", units: [Column(0)], cells: [(0, 0)], digits: [1], placed: (0, 0, 1))]),
    Level(id: "words", puzzle: WordPath(rows: ["连连看"], answers: [(word: "连连看", path: [(0, 0), (0, 1), (0, 2)])])),
    Level(id: "gomoku", puzzle: Stones(rows: ["XXXX.", "OOO..", ".....", ".....", "O...."])),
    Level(id: "go", puzzle: Stones(rows: [".....", ".....", ".....", ".....", "....."], rules: Go)),
    Level(id: "broken", puzzle: Link(rows: ["A.B"])),
])]]

local function fails(code, value, message, failure)
  assert(value == nil and failure.code == code and message == failure.message, message)
  return failure
end

local function raises(method, ...)
  local has_passed, message = pcall(method, ...)
  assert(not has_passed and message:find("^gridwright: expected"), tostring(message))
end

local function first_event(game, action)
  return assert(game:apply(action)).events[1]
end

local function collect()
  collectgarbage()
  collectgarbage()
end

local tests = {}

function tests.describes_a_pack(host, pack)
  assert(host:version().interface == 1 and pack.id == "tests" and pack.title == "连连看 🀄")
  assert(#pack.levels == 7 and pack.levels[1].props.speed == 1.5)
  local level = pack.levels[SUDOKU + 1]
  assert(level.id == "sudoku" and level.index == SUDOKU and pack:start(level.index, 0).level == SUDOKU)
end

function tests.plays_link(_, pack)
  local game = pack:start(PAIRS, 0)
  assert(game.kind == "link" and game.rules.border == true and #game:moves() == 2)
  local snapshot = game:snapshot()
  assert(gridwright.cell_at(snapshot, 1, 2).piece.tile == 1 and gridwright.cell_at(snapshot, 0, 1).piece == nil)
  assert(not gridwright.cell_at(snapshot, 0, 3) and not gridwright.cell_at(snapshot, 1, -1))
  assert(not gridwright.cell_at(snapshot, -1, 2) and not gridwright.cell_at(snapshot, 2, 0))
  assert(fails("different-kinds", game:apply(actions.link({ 0, 0 }, { 1, 0 }))).is_refusal)
  assert(game:apply(actions.shuffle()) and game:add_shuffles(3).shuffles_left == 3)
  assert(game:add_hints(2).hints_left == 3 and game:add_time(1000).time_left == 61000)
  assert(game:apply(actions.restart()))
  assert(first_event(game, first_event(game, actions.hint()).action).type == "linked")
  local copy = game:copy()
  assert(game:apply(actions.link(unpack(game:moves()[1]))).status == "won")
  assert(copy:status() == "playing" and first_event(copy, actions.undo()).type == "placed")
end

function tests.plays_sudoku(host, pack)
  local game, disguised = pack:start(SUDOKU, 0), pack:start(SUDOKU, 0, { 1, "2" })
  assert(host:call("snapshot " .. game.handle) ~= host:call("snapshot " .. disguised.handle))
  assert(first_event(game, actions.note({ 0, 1 }, 4)).notes[1] == 4)
  assert(first_event(game, actions.fill_notes()).type == "noted")
  assert(first_event(game, actions.teach()).lesson.stage == "technique")
  assert(game:apply(actions.digit({ 0, 1 }, 1)) and #game:judge().conflicts > 0)
  assert(game:apply(actions.erase({ 0, 1 })) and #game:judge().blanks == 2)
  assert(game:apply(actions.digit({ 0, 0 }, 1)) and game:apply(actions.digit({ 0, 1 }, 2)).status == "won")
end

function tests.plays_words(_, pack)
  local game = pack:start(WORDS, 0)
  assert(game:can_extend({ { 0, 0 } }, { 0, 1 }) == true and game:can_extend({ { 0, 0 } }, { 0, 2 }) == false)
  local found = first_event(game, actions.trace({ { 0, 0 }, { 0, 1 }, { 0, 2 } }))
  assert(game:snapshot().words[found.word + 1].text == "连连看" and game:status() == "won")
end

function tests.plays_stones(_, pack)
  local game, go = pack:start(GOMOKU, 0), pack:start(GO, 0)
  assert(game.rules.win_in == nil and game:opponent("weak", 1, 5000).text == "stone 0 4")
  assert(game:apply(game:begin_opponent("strong", "18446744073709551615"):finish()).status == "won")
  assert(first_event(go, actions.stone({ 1, 2 })).cell[2] == 2 and go:apply(actions.pass()))
end

function tests.saves_and_restores(host, pack)
  local game = pack:start(DEALT, "18446744073709551615")
  fails("same-tile", game:apply(actions.link({ 0, 0 }, { 0, 0 })))
  local record = game:record()
  assert(game:full_record():find("Refused") and host:read_record(record).seed == "18446744073709551615")
  assert(host:read_record(pack:start(PAIRS, 2 ^ 53):record()).seed == "9007199254740992")
  assert(pack:restore(record):record() == record and pack:restore(record, DEALT).level == DEALT)
  fails("puzzle-changed", pack:restore(record, PAIRS))
end

function tests.carries_fractions(_, pack)
  local game = pack:start(PAIRS, 0)
  assert(game:tick(1000.75).elapsed == 1000)
  for _, wrong in ipairs({ -0.5, 0 / 0, math.huge, "16" }) do
    raises(game.tick, game, wrong)
  end
  assert(game:copy():tick(0.25).elapsed == 1001 and game:tick(0.25).elapsed == 1001)
end

function tests.searches_across_frames(host, pack)
  local game = pack:start(DEALT, 7)
  assert(host:set_budget(1))
  local deal, frames = pack:begin_start(DEALT, 7), 1
  while not deal:resume() do
    frames = frames + 1
  end
  assert(frames > 1 and deal:finish():record() == game:record() and deal:finish() == deal:finish())
  assert(not pack:begin_restore(game:record()):is_done())

  local given_up = game:begin_apply(actions.shuffle())
  given_up:cancel()
  assert(given_up:is_done())
  fails("stale-handle", given_up:finish())

  local overtaken = game:begin_apply(actions.shuffle())
  assert(game:apply(actions.shuffle()))
  fails("outdated", overtaken:finish())
end

function tests.reports_errors(host, pack)
  local damaged = fails("unreadable", host:load("Pack("))
  assert(damaged.line == 1 and damaged.column == 6 and damaged.is_refusal == false)
  assert(#fails("cannot-start", pack:start(BROKEN, 0)).faults > 0)
  fails("no-such-level", pack:start(99, 0))
  fails("bad-request", pack:start(PAIRS, "18446744073709551616"))
  fails("bad-request", host:load("\255\0"))
end

function tests.rejects_wrong_arguments(host, pack)
  local game = pack:start(PAIRS, 0)
  raises(pack.start, pack, 0.5, 0)
  raises(pack.start, pack, 0, 2 ^ 60)
  raises(pack.start, pack, 0, "1 2")
  raises(pack.start, pack, 0)
  raises(host.load, host)
  raises(game.apply, game, "hint")
  raises(actions.stone, { row = 0, col = 0 })
  raises(actions.trace, 3)
end

function tests.frees_when_told(host, pack)
  local game, other = pack:start(PAIRS, 0), pack:start(PAIRS, 0)
  assert(pack:free() and game:free() and not game:free() and other:status() == "playing")
  fails("stale-handle", pack:start(PAIRS, 0))
  fails("stale-handle", game:copy())
  host:close()
  fails("stale-handle", other:snapshot())
  assert(not other:free())
end

function tests.frees_when_collected(host, pack)
  local game = pack:start(PAIRS, 0).handle
  assert(host:set_budget(1) and not pack:begin_start(DEALT, 7):is_done())
  local orphan = gridwright.open():load(PACK):start(PAIRS, 0)
  collect()
  assert(host:call("free " .. game) == '{"ok":false}' and host:call("free " .. game + 1) == '{"ok":false}')
  assert(orphan:status() == "playing")
end

function tests.keeps_the_game_of_a_search(host, pack)
  assert(host:set_budget(1))
  local search = pack:start(DEALT, 7):begin_apply(actions.shuffle())
  collect()
  assert(not search:is_done() and search:finish().status == "playing")
end

function tests.outlasts_finalisers_that_make_calls(host, pack)
  local game, is_over, calls = pack:start(SUDOKU, 0), false, 0
  -- Each finaliser leaves another for the next collection.
  local function leave_finaliser()
    getmetatable(newproxy(true)).__gc = function()
      if not is_over then
        host:call("version")
        calls = calls + 1
        leave_finaliser()
      end
    end
  end
  leave_finaliser()
  local pause, multiplier = collectgarbage("setpause", 0), collectgarbage("setstepmul", 100000)
  collect()
  for _ = 1, 20 do
    assert(#game:snapshot().cells == 16)
  end
  is_over = true
  collectgarbage("setpause", pause)
  collectgarbage("setstepmul", multiplier)
  assert(calls > 20)
end

function tests.checks_the_version()
  local core = require("gridwright.core")
  local version = core.version
  core.version, package.loaded.gridwright = 0, nil
  local is_loaded, message = pcall(require, "gridwright")
  core.version, package.loaded.gridwright = version, gridwright
  assert(not is_loaded and message:find("has interface 0"))
end

local count = 0
for _, test in pairs(tests) do
  local host = assert(gridwright.open())
  test(host, assert(host:load(PACK)))
  host:close()
  count = count + 1
end
print(count .. " tests pass")
