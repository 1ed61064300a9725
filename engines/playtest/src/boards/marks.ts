/** The game's own marks, as badges on a cell's corners. */

import type { CellState } from "gridwright";
import { html, svg } from "../dom.js";
import { embedded } from "../embedded.js";
import { label } from "./grid.js";

const CORNERS = ["29 -29", "-29 -29", "-29 29", "29 29"];

export function badges({ marks = [] }: CellState): SVGElement[] {
  return marks.map((name, index) => {
    const corner = CORNERS[index % CORNERS.length] ?? "";
    return svg(
      "g",
      { class: "mark", transform: `translate(${corner})` },
      svg("title", {}, name),
      ...badge(name),
    );
  });
}

/** Each of a level's marks with its name. */
export function legend(names: string[]): HTMLElement {
  const entry = (name: string) =>
    html("span", {}, svg("svg", { class: "mark", viewBox: "-25 -25 50 50" }, ...badge(name)), name);
  return html("p", { class: "legend" }, ...names.map(entry));
}

function badge(name: string): SVGElement[] {
  const style = embedded.marks.find((one) => one.name === name);
  if (style?.picture) {
    return [svg("image", { href: style.picture, x: -24, y: -24, width: 48, height: 48 })];
  }
  const [initial = ""] = name.toUpperCase();
  return [
    svg("circle", { r: 18, fill: style?.colour }),
    label(initial, 22, style?.is_light ? "dark" : "light"),
  ];
}
