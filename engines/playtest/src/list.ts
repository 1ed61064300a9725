/** The first screen: the pack's levels. */

import type { Pack } from "gridwright";
import { button, html } from "./dom.js";
import { icon, star, threeStars } from "./icons.js";
import { type Entry, lastPlayed } from "./progress.js";
import { copyForQa } from "./report.js";
import { isForgetful } from "./storage.js";
import { LANGUAGES, clockText, setLanguage, words } from "./text.js";

export function levelList(
  pack: Pack,
  entries: Entry[],
  open: (entry?: Entry) => void,
): HTMLElement {
  const won = entries.filter((entry) => entry.bestTime !== undefined).length;
  const stars = entries.reduce((sum, entry) => sum + entry.starsFor(entry.bestTime), 0);
  const next = nextToPlay(entries);
  const header = html(
    "header",
    {},
    html(
      "div",
      { class: "bar" },
      html("span", { class: "chip" }, star(true), `${stars} / ${3 * entries.length}`),
      button(
        { class: "chip", "aria-label": words.copyForQa },
        () => copyForQa(entries),
        icon("copy"),
        "QA",
      ),
      languagePicker(() => open()),
    ),
    html("h1", { dir: "auto" }, pack.title ?? pack.id),
    html("p", {}, next ? words.solved(won, entries.length) : words.noLevels),
    isForgetful() && html("p", {}, words.forgetful),
    html("progress", { max: Math.max(entries.length, 1), value: won }),
    next &&
      button(
        { class: "main" },
        () => open(next),
        `${next.progress.isUnfinished ? words.carryOn : words.play} · ${words.level(next.index + 1)}`,
      ),
  );
  const cards = html("div", { class: "cards" });
  for (const entry of entries) {
    cards.append(card(entry, () => open(entry)));
  }
  return html("main", { class: "list" }, header, cards);
}

function nextToPlay(entries: Entry[]): Entry | undefined {
  const last = lastPlayed(entries);
  const onwards = [...entries.slice(last?.index), ...entries];
  const isOpen = (entry: Entry) => entry.progress.isUnfinished || entry.bestTime === undefined;
  return onwards.find(isOpen) ?? entries[0];
}

function card(entry: Entry, open: () => void): HTMLElement {
  const { kind, grade } = entry.level;
  const best = entry.bestTime;
  const footnote = best === undefined ? grade && words.grades[grade] : clockText(best / 1000);
  return button(
    { class: `card ${kind}` },
    open,
    html("span", { class: "emblem" }, icon(kind), html("b", {}, String(entry.index + 1))),
    html("span", { class: "title", dir: "auto" }, entry.title),
    threeStars(entry.starsFor(best)),
    html("small", {}, entry.progress.isUnfinished ? words.carryOn : footnote),
  );
}

function languagePicker(redraw: () => void): HTMLElement {
  const options = LANGUAGES.map(({ tag, name }) => html("option", { value: tag }, name));
  const picker = html("select", { class: "chip", "aria-label": words.language }, ...options);
  picker.value = document.documentElement.lang;
  picker.addEventListener("change", () => {
    setLanguage(picker.value);
    redraw();
  });
  return picker;
}
