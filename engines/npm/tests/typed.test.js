// The installed package through its typed layer. PACKS is the folder of the shipped packs' exports.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Gridwright, GridwrightError } from "gridwright";
import { plain } from "gridwright/plain";

const require = createRequire(import.meta.url);
const wasm = require.resolve("gridwright/gridwright.wasm");
const gridwright = await Gridwright.load(wasm);

const shipped = (name) =>
  gridwright.loadPack(readFileSync(`${process.env.PACKS}/${name}.ron`, "utf8"));
const textOf = (level) => `Pack(format: 2, id: "p", levels: [Level(id: "l", ${level})])`;
const packOf = (level) => gridwright.loadPack(textOf(level));
const throwsCode = (act, code) =>
  assert.throws(act, (error) => error instanceof GridwrightError && error.code === code);

test("a link level is shuffled, saved, restored and won", () => {
  const pack = shipped("tour");
  const first = pack.start("ladder", 2n ** 64n - 1n);
  assert.equal(first.shuffle().events[0].type, "moved");
  assert.ok(first.link(...first.moves()[0]).ok);
  assert.equal(first.link([0, 0], [0, 7]).code, "no-tile");
  assert.match(first.fullRecord(), /Refused/);
  assert.equal(gridwright.readRecord(first.record()).seed, "18446744073709551615");

  const game = pack.restore(first.record());
  assert.deepEqual(game.snapshot().cells, first.snapshot().cells);
  assert.ok(game.undo().ok);
  while (game.status() === "playing") {
    const [{ action, is_proven }] = game.hint().events;
    assert.ok(is_proven && game.apply(action).ok);
  }
  assert.equal(game.copy().status(), "won");
  assert.equal(game.restart().status, "playing");
});

test("a sudoku takes digits and notes, teaches, and is disguised", () => {
  const pack = shipped("tour");
  const game = pack.start("first-sudoku", 0);
  const [blank] = game.judge().blanks;
  assert.deepEqual(game.note(blank, 3).events, [{ type: "noted", cell: blank, notes: [3] }]);
  assert.equal(game.digit(blank, 4).events[0].piece.digit, 4);
  assert.equal(game.erase(blank).events[0].type, "removed");
  assert.ok(game.fillNotes().events.length > 20);
  assert.equal(game.teach().events[0].lesson.stage, "technique");
  assert.notDeepEqual(pack.start("first-sudoku", 0, [5]).judge(), game.judge());
});

test("words are traced, and their text survives", () => {
  const game = shipped("words-zh").start(0, 0);
  const { words } = game.snapshot();
  assert.match(words[0].text, /^\p{Script=Han}+$/u);
  assert.ok(game.canExtend([], words[0].path[0]) && !game.canExtend([], [-1, 0]));
  assert.equal(words.map(({ path }) => game.trace(path).status).at(-1), "won");
  const title = "é 한 🀄";
  assert.equal(packOf(`title: "${title}", puzzle: Link(rows: [])`).levels[0].title, title);
});

test("the opponent blocks a four, and go has passes", () => {
  const game = packOf(`puzzle: Stones(rows: ["OXXX..", "......"])`).start(0, 0);
  game.stone([0, 4]);
  assert.deepEqual(game.opponent("weak", 1, 500).action.cells, [[0, 5]]);
  const go = packOf(`puzzle: Stones(rows: ["..", ".."], rules: Go)`).start(0, 0);
  assert.equal(go.opponent("strong", 1).code, "no-opponent");
  assert.ok(go.pass().ok && go.rules.rules === "Go");
});

test("parts of milliseconds add up, and supplies are topped up", () => {
  const game = packOf(`time_limit: 1, hints: 0, puzzle: Link(rows: ["AA"])`).start(0, 0);
  for (let frame = 0; frame < 40; frame++) {
    game.tick(16.25);
  }
  assert.deepEqual(game.add("hints", 2), { elapsed: 650, time_left: 350, hints_left: 2 });
  throwsCode(() => game.tick(NaN), "bad-request");
  assert.equal(game.tick(-14).elapsed, 650);
  assert.equal(game.tick(1).elapsed, 651);
});

test("a search goes on across frames, and ends when it is outdated or cancelled", async () => {
  const slow = Gridwright.loadPlain(plain);
  const text = textOf(`puzzle: Link(rows: ${JSON.stringify(Array(8).fill("*".repeat(12)))})`);
  let frames = 0;
  const nextFrame = (callback) => {
    frames++;
    setTimeout(callback);
  };
  const game = await slow.loadPack(text).beginStart(0, 7).acrossFrames(nextFrame);
  assert.ok(frames > 2);
  assert.equal(game.record(), gridwright.loadPack(text).start(0, 7).record());

  const [cancelled, outdated] = [game.beginHint(), game.beginShuffle()];
  cancelled.cancel();
  game.link(...game.moves()[0]);
  throwsCode(() => cancelled.step(), "cancelled");
  throwsCode(() => outdated.step(), "outdated");
  assert.equal(game.snapshot().counts.hints, 0);
});

test("errors keep their codes and details", async () => {
  assert.throws(() => gridwright.loadPack("Pack(\n  fromat: 1"), {
    code: "unreadable",
    line: 2,
    column: 3,
  });
  const odd = packOf(`puzzle: Link(rows: ["***"])`);
  assert.throws(() => odd.start(0, 0), { code: "cannot-start", faults: ["odd-tile-count"] });
  throwsCode(() => odd.start("other", 0), "no-such-level");
  throwsCode(() => odd.start(0, 2 ** 60), "bad-request");
  throwsCode(() => gridwright.loadPack("\ud800"), "bad-request");
  odd.free();
  throwsCode(() => odd.start(0, 0), "stale-handle");

  await assert.rejects(Gridwright.load("gone.wasm"), { code: "cannot-load", message: /gone/ });
  await assert.rejects(Gridwright.load(Buffer.from("<html>")), { code: "cannot-load" });
  const closed = await Gridwright.load(new URL(import.meta.resolve("gridwright/gridwright.wasm")));
  const game = closed.loadPack(textOf(`puzzle: Link(rows: ["AA"])`)).start(0, 0);
  closed.close();
  game.free();
  throwsCode(() => game.status(), "stale-handle");
});

test("a trap closes the instance, and is an error like any other", () => {
  let isBroken = false;
  const fragile = Gridwright.loadPlain(() => {
    const exports = plain();
    const call = (...args) =>
      isBroken ? assert.fail("unreachable") : exports.gridwright_call(...args);
    return { ...exports, gridwright_call: call };
  });
  isBroken = true;
  throwsCode(() => fragile.version(), "internal");
  isBroken = false;
  throwsCode(() => fragile.version(), "stale-handle");
});

test("WeChat's loader is given the path, and CommonJS works too", async () => {
  const paths = [];
  globalThis.WXWebAssembly = {
    instantiate: (path, imports) =>
      paths.push(path) && WebAssembly.instantiate(readFileSync(wasm), imports),
  };
  const loaded = await require("gridwright").Gridwright.load(
    "own/g.wasm",
    require("gridwright/plain").plain,
  );
  delete globalThis.WXWebAssembly;
  assert.deepEqual([paths, loaded.version().interface], [["own/g.wasm"], 1]);
});
