/** The clock, and the stars that it can still earn. */

import type { Allowance } from "gridwright";
import { html } from "./dom.js";
import { icon, threeStars } from "./icons.js";
import type { Entry } from "./progress.js";
import { clockText } from "./text.js";

/** The clock turns red with so many milliseconds left. */
const HURRY = 10_000;

export class Meter {
  private readonly time = html("span", { role: "timer" });
  private readonly clock = html("span", { class: "chip" }, icon("clock"), this.time);
  private readonly stars = html("span", { class: "chip meter" });
  private readonly fuse = html("i");
  private lit?: number;
  readonly elements = [this.clock, this.stars];

  constructor(private readonly entry: Entry) {}

  show({ elapsed, time_left: left }: Allowance): void {
    const text = clockText(left === undefined ? elapsed / 1000 : Math.ceil(left / 1000));
    if (this.time.textContent !== text) {
      this.time.textContent = text;
    }
    this.clock.classList.toggle("hurry", left !== undefined && left < HURRY);

    const lit = this.entry.starsFor(elapsed);
    if (lit !== this.lit) {
      this.lit = lit;
      this.stars.replaceChildren(threeStars(lit), html("span", { class: "fuse" }, this.fuse));
    }
    // The bar runs down to the moment when the next star goes.
    const [from = 0, to = 0] = [0, ...this.entry.starTimes].slice(3 - lit);
    const share = lit === 0 ? 0 : 1 - (elapsed - from) / (to - from);
    this.fuse.style.transform = `scaleX(${Number.isNaN(share) ? 1 : share.toFixed(3)})`;
  }
}
