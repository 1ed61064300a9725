// A person with a phone or a desktop, who has the page open.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Player {
  static async open(browser, file, device) {
    const context = await browser.newContext({ ...device, offline: true });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = new Player();
    player.page = await context.newPage();
    player.page.setDefaultTimeout(15_000);
    player.hasTouch = device.hasTouch;
    player.faults = [];
    player.page.on("pageerror", (error) => player.faults.push(error.message));
    player.page.on("request", (request) => {
      if (!request.url().startsWith(pathToFileURL(file).href)) {
        player.faults.push(`a request for ${request.url()}`);
      }
    });
    await player.page.goto(pathToFileURL(file).href);
    return player;
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  press(selector) {
    return this.hasTouch ? this.page.tap(selector) : this.page.click(selector);
  }

  async openLevel(number) {
    await this.press(`.card:nth-child(${number})`);
    await this.page.waitForSelector(".board");
  }

  pointOf([row, col]) {
    return this.page.$eval(
      ".board",
      (board, [x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON(),
      [100 * col, 100 * row],
    );
  }

  async tap(...cells) {
    for (const cell of cells) {
      const { x, y } = await this.pointOf(cell);
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  async drag(...cells) {
    const points = await Promise.all(cells.map((cell) => this.pointOf(cell)));
    if (this.hasTouch) {
      const finger = await this.page.context().newCDPSession(this.page);
      for (const [index, { x, y }] of points.entries()) {
        const type = index === 0 ? "touchStart" : "touchMove";
        await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      for (const [index, { x, y }] of points.entries()) {
        await this.page.mouse.move(x, y);
        if (index === 0) {
          await this.page.mouse.down();
        }
      }
      await this.page.mouse.up();
    }
  }

  /** Presses Hint, and gives the cells that it lights. */
  async hint() {
    await this.press('[data-tool="hint"]');
    await this.page.waitForSelector(".hinted");
    return this.page.$$eval(".hinted", (all) =>
      all.map(({ parentNode }) => {
        const { e, f } = parentNode.transform.baseVal[0].matrix;
        return [f / 100, e / 100];
      }),
    );
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
