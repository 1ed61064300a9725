/** How the things on a link board look: the pack's own pictures, or else plain shapes. */

import type { Direction, Piece } from "gridwright";
import { svg } from "../dom.js";
import { embedded } from "../embedded.js";
import { label, square } from "./grid.js";

const ANGLES = { down: 0, left: 90, up: 180, right: 270 };

/** Each picture once, for `picture` to refer to. */
export function pictureDefinitions(): SVGElement {
  const images = Object.entries(embedded.pictures).map(([name, href]) =>
    svg("image", { id: `picture-${name}`, href, x: -50, y: -50, width: 100, height: 100 }),
  );
  return svg("defs", {}, ...images);
}

function picture(name: string | number, scale = 1): SVGElement | undefined {
  const attributes = { href: `#picture-${name}`, transform: `scale(${scale})` };
  return embedded.pictures[name] === undefined ? undefined : svg("use", attributes);
}

export function ground(): SVGElement {
  return picture("ground") ?? square(92, { class: "ground", rx: 16 });
}

export function look(piece: Piece): SVGElement[] {
  switch (piece.type) {
    case "tile":
      return tile(piece.tile);
    case "wall":
      return [picture("wall") ?? wall()];
    case "rock":
      return [picture("rock", 0.95) ?? rock()];
    default:
      return [];
  }
}

function tile(kind: number): SVGElement[] {
  const ring = square(94, { class: "ring", rx: 20 });
  const own = picture(kind, 0.95);
  if (own) {
    return [own, ring];
  }
  const { outline, colour = "" } = embedded.figures[kind] ?? {};
  const face = { x: -46, y: -47, width: 92, height: 85, rx: 18 };
  return [
    square(92, { rx: 18, fill: colour }),
    svg("rect", { ...face, fill: "#fff" }),
    svg("rect", { ...face, class: "face", fill: colour, stroke: colour }),
    svg("path", {
      d: outline,
      fill: colour,
      "fill-rule": "evenodd",
      transform: "translate(0 -4) scale(.28)",
    }),
    ring,
  ];
}

function wall(): SVGElement {
  const joints = "M-49-16h98M-49 16h98M0-49v33M-22-16v32M26-16v32M0 16v33";
  return svg("g", { class: "wall" }, square(98, { rx: 8 }), svg("path", { d: joints }));
}

function rock(): SVGElement {
  const outline = "M-38 30-41-6-20-34 14-38 38-14 41 26 22 39-22 39z";
  return svg(
    "g",
    { class: "rock" },
    svg("path", { d: outline }),
    svg("path", { d: "M-24-6-12-21 8-23" }),
  );
}

/** Over an empty cell it is a wooden crate. */
export function ice(hits: number, isCrate: boolean): SVGElement {
  const strokes = svg("path", {
    d: isCrate ? "M-38-38 38 38M38-38-38 38" : "M-33-12-12-33M-33 4 4-33",
  });
  const own = picture("ice");
  const count = svg(
    "g",
    { transform: isCrate ? undefined : "translate(-27 27)" },
    svg("circle", { r: 19 }),
    label(String(hits), 26, "light"),
  );
  const sheet = svg("g", { class: "sheet" }, own ?? square(96, { rx: 12 }), !own && strokes);
  return svg("g", { class: isCrate ? "ice crate" : "ice" }, sheet, hits > 1 && count);
}

/** On the edge of the cell that it points to. */
export function slope(direction: Direction): SVGElement {
  return svg("path", {
    class: "slope",
    d: "M-11 36h22l-11 13z",
    transform: `rotate(${ANGLES[direction]})`,
  });
}

export function gravityIcon(direction: Direction): SVGElement {
  const arrow = svg("path", {
    d: "M12 4v15M6 13l6 6 6-6",
    transform: `rotate(${ANGLES[direction]} 12 12)`,
  });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24" }, arrow);
}

export function colourOf(piece: Piece): string {
  return (piece.type === "tile" ? embedded.figures[piece.tile]?.colour : undefined) ?? "#ffb62e";
}
