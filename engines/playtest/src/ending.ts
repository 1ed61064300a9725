/** The sheet that ends a game. */

import { animate, html, popIn } from "./dom.js";
import { threeStars } from "./icons.js";
import type { Entry } from "./progress.js";
import { type SheetButton, openSheet } from "./sheet.js";
import { clockText, words } from "./text.js";

export interface Ending {
  headline: string;
  isWin: boolean;
}

const CONFETTI = ["#ffc83d", "#ff6b8b", "#4fd1a5", "#5aa9ff", "#c58bff"];

export function showEnding(
  { headline, isWin }: Ending,
  entry: Entry,
  elapsed: number,
  buttons: (SheetButton | false | undefined)[],
  onEscape: () => void,
): void {
  const title = html("h2", {}, headline);
  if (!isWin) {
    openSheet([title], buttons, { class: "ending lost", onEscape });
    return;
  }
  const stars = threeStars(entry.starsFor(elapsed));
  const time = html("p", { class: "time" }, clockText(elapsed / 1000));
  const content = [stars, title, time, html("p", {}, remark(entry, elapsed))];
  const sheet = openSheet(content, buttons, { class: "ending won", onEscape });
  for (const [index, star] of [...stars.children].entries()) {
    popIn(star, 200 + 180 * index);
  }
  throwConfetti(sheet);
}

function remark(entry: Entry, elapsed: number): string {
  const best = entry.bestTime ?? elapsed;
  const [forThree = Infinity] = entry.starTimes;
  if (elapsed > forThree) {
    return words.threeStarsIn(clockText(forThree / 1000));
  }
  if (elapsed > best) {
    return words.best(clockText(best / 1000));
  }
  return entry.progress.wins.length > 1 ? words.newBest : "";
}

function throwConfetti(sheet: HTMLElement): void {
  for (let count = 0; count < 40; count++) {
    const colour = CONFETTI[count % CONFETTI.length] ?? "";
    const scrap = html("i", { class: "confetti", style: `background: ${colour}` });
    const [across, up] = [360 * (Math.random() - 0.5), 60 + 160 * Math.random()];
    const spin = 900 * Math.random();
    const frames = [
      { transform: "none", easing: "ease-out" },
      {
        transform: `translate(${0.7 * across}px, ${-up}px) rotate(${spin / 3}deg)`,
        offset: 0.3,
        opacity: 1,
        easing: "ease-in",
      },
      { transform: `translate(${across}px, 300px) rotate(${spin}deg)`, opacity: 0 },
    ];
    sheet.append(scrap);
    animate(scrap, frames, { duration: 1500 + 800 * Math.random(), easing: "linear" }, () =>
      scrap.remove(),
    );
  }
}
