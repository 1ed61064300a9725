// Plays pack.ron's page in Chromium. GRIDWRIGHT names the program that exports it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../chromium.js";
import { DESKTOP, PHONE, Player } from "./player.js";

const pack = join(import.meta.dirname, "pack.ron");
const folder = mkdtempSync(join(tmpdir(), "playtest-"));
const file = join(folder, "play.html");
const gridwright = (...args) =>
  execFileSync(process.env.GRIDWRIGHT, args, { cwd: folder, stdio: "pipe" }).toString();
gridwright("export", pack, "-o", file);

const browser = await launchChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function goOn(player) {
  await player.page.waitForSelector("dialog.won");
  await player.press("text=Next level");
  await player.page.waitForSelector("dialog", { state: "detached" });
}

for (const [name, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test(`a level of each kind is won by ${name}`, async () => {
    const player = await Player.open(browser, file, device);
    await player.openLevel(1);
    for (let pairs = 11; pairs > 0; pairs--) {
      await player.sees(`Pairs ${pairs}`);
      await player.tap(...(await player.hint()));
    }
    await goOn(player);

    await player.sees("Blanks 3");
    for (const [cell, digit] of [
      [[0, 0], 2],
      [[0, 1], 2],
      [[3, 3], 1],
      [[0, 0], 1],
    ]) {
      await player.tap(cell);
      await player.press(`[data-digit="${digit}"]`);
    }
    await goOn(player);

    await player.sees("<u>Out & about</u>");
    await player.drag([0, 2], [0, 0]);
    await player.sees("the other way round");
    await player.drag([0, 0], [0, 2]);
    await player.drag([1, 2], [2, 1], [2, 2]);
    await player.tap([2, 0], [1, 0], [1, 1]);
    await goOn(player);

    await player.sees("Win in 2 by fours");
    await player.tap([5, 8]);
    await player.sees("makes no four");
    await player.tap([0, 4]);
    await player.tap(...(await player.hint()));
    await player.page.waitForSelector("dialog.won");
    await player.press("dialog >> text=Levels");
    await player.sees("4 of 7 solved");
    assert.equal(await player.page.locator(".card:first-child .lit").count(), 3);
    await player.leave();
  });
}

test("a game is carried on after a reload, and QA can read what is copied", async () => {
  const player = await Player.open(browser, file, PHONE);
  await player.openLevel(1);
  await player.tap(...(await player.hint()));
  await player.page.reload();
  await player.sees("Pairs 10");
  await player.press('[aria-label="Pause"]');
  await player.press("text=Copy for QA");
  await player.sees("Copied");
  writeFileSync(join(folder, "bug.record"), await player.clipboard());
  assert.match(gridwright("replay", pack, "bug.record"), /Every move holds \(1\)/);

  await player.press("text=Copy only the results");
  await player.sees("Copied");
  assert.match(await player.clipboard(), /seconds,hints,puzzle_hash\n.*,1,0,,1,p/);
  writeFileSync(join(folder, "results.csv"), await player.clipboard());
  assert.doesNotMatch(await player.clipboard(), /^"?=/m);
  gridwright("table", pack, "--results", "results.csv", "-o", "table.csv");
  const [headings, first] = readFileSync(join(folder, "table.csv"), "utf8").split(/\r?\n/);
  // Counted from the end, since the id has a comma.
  const place = headings.split(",").reverse().indexOf("player_attempts");
  assert.equal(first.split(",").reverse()[place], "1");
  await player.leave();
});

test("on small points a finger aims first, and the opponent answers", async () => {
  const player = await Player.open(browser, file, PHONE);
  await player.openLevel(5);
  const stones = player.page.locator(".board .stone:not(.ghost *)");
  await player.tap([0, 4]);
  assert.equal(await stones.count(), 6);
  await player.tap([0, 4]);
  await stones.nth(7).waitFor();
  await player.tap([0, 5]);
  await player.sees("That point is taken");
  await player.press('[data-tool="undo"]');
  await stones.nth(6).waitFor({ state: "detached" });
  await player.leave();
});

test("time runs out, in the browser's language, and titles stay text", async () => {
  const player = await Player.open(browser, file, { ...PHONE, locale: "ko-KR" });
  await player.sees("<b>Link</b>");
  assert.match(await player.page.title(), /^<\/script><img/);
  await player.openLevel(6);
  await player.sees("시간 종료");
  await player.page.goBack();
  await player.page.selectOption("select", "zh-CN");
  await player.page.reload();
  await player.sees("已通过 0/7 关");
  await player.leave();
});

test("it plays where the browser keeps nothing, and says so", async () => {
  const player = await Player.open(browser, file, PHONE);
  await player.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("denied");
      },
    });
  });
  await player.page.reload();
  await player.openLevel(2);
  await player.press('[data-tool="hint"]');
  await player.sees("Blanks 2");
  await player.press('[aria-label="Levels"]');
  await player.sees("keeps no progress");
  await player.openLevel(2);
  await player.sees("Blanks 2");
  await player.leave();
});

test("a word search takes a word by its ends in either order, and the board can be seen again", async () => {
  const player = await Player.open(browser, file, PHONE);
  await player.openLevel(7);
  await player.tap([0, 2], [0, 0]);
  await player.press("text=See the board");
  await player.page.waitForSelector("dialog", { state: "detached" });
  await player.tap([1, 3]);
  await player.press("dialog >> text=Levels");
  await player.sees("1 of 7 solved");
  assert.equal(await player.page.evaluate(() => navigation.canGoForward), true);
  await player.leave();
});
