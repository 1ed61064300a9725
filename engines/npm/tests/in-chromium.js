// node in-chromium.js FOLDER replays the transcript, and wins the example, from a folder that has both bundled.

import assert from "node:assert/strict";
import { join } from "node:path";
import { launchChromium } from "../../chromium.js";

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.fulfill({ path: join(process.argv[2], new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://localhost/index.html");

  const count = await page.evaluate(async () => {
    const [{ Gridwright }, { replay }] = [await import("/package.js"), await import("/replay.js")];
    const transcript = await (await fetch("transcript.txt")).text();
    return replay(await Gridwright.load("gridwright.wasm"), transcript).length;
  });
  console.log(`Chromium: ${count} replies are the same.`);

  const tiles = page.locator("#board button:enabled");
  while ((await tiles.count()) > 0) {
    await page.click("#hint");
    await page.waitForSelector('[aria-pressed="true"]');
    const hinted = await page.$$eval("#board button", (all) =>
      all.flatMap((button, index) => (button.ariaPressed === "true" ? [index + 1] : [])),
    );
    for (const place of hinted) {
      await page.click(`#board button:nth-child(${place})`);
    }
  }
  assert.equal(await page.textContent("#message"), "won");
} finally {
  await browser.close();
}
