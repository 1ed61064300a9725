import { html, svg } from "./dom.js";

/** Strokes in a square of 24. */
const STROKES = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  pause: "M9 6v12M15 6v12",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-3",
  restart: "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.2h-4.2",
  hint: "M9.5 17.5c0-3-3.5-3.7-3.5-8a6 6 0 0 1 12 0c0 4.3-3.5 5-3.5 8zM10.5 21h3",
  shuffle: "M3 7h3c5 0 6 10 11 10h3M3 17h3c5 0 6-10 11-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
  notes: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  erase: "M9 19l-5-5 9-9 7 7-7 7zM8.5 9.5l7 7M13 19h7",
  fill: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1",
  pass: "M5 6l8 6-8 6zM18 6v12",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  clock: "M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 1.5",
  link: "M3 14h6v7H3zM15 3h6v7h-6zM6 14V6.5h9",
  sudoku: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  "word-path": "M3 18 8 5l5 13M4.8 14h6.4M21 11v7M21 14.5a3 3.3 0 1 0 0 .1",
  stones: "M8.5 4a4.5 4.5 0 1 0 .01 0M15.5 11.5a4.5 4.5 0 1 0 .01 0M8.5 7.3v2.4",
};

const STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}

export function star(isLit: boolean): SVGElement {
  const attributes = { class: isLit ? "star lit" : "star", viewBox: "0 0 24 24" };
  return svg("svg", attributes, svg("path", { d: STAR }));
}

export function threeStars(lit: number): HTMLElement {
  const attributes = { class: "stars", role: "img", "aria-label": `${lit}/3` };
  return html("span", attributes, ...[1, 2, 3].map((place) => star(place <= lit)));
}
