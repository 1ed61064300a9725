/** The parts of a sudoku that never change: its grid, regions and clues. */

import type { Cell, Clue, Snapshot } from "gridwright";
import { svg } from "../dom.js";
import {
  SIDE,
  SIDES,
  at,
  beside,
  everyCell,
  isAmong,
  keyOf,
  label,
  line,
  square,
  stateOf,
} from "./grid.js";

/** What lies beneath the grid. */
export function shading({ rows, clues }: Snapshot, hasDiagonals: boolean): SVGElement {
  const [near, far] = [-0.5, rows - 0.5];
  const diagonals: Cell[][] = [
    [
      [near, near],
      [far, far],
    ],
    [
      [near, far],
      [far, near],
    ],
  ];
  const lines = hasDiagonals ? diagonals.map((ends) => line(ends, { class: "diagonal" })) : [];
  return svg("g", {}, ...lines, svg("g", { class: "shapes" }, ...clues.flatMap(shape)));
}

function shape({ type, cells }: Clue): SVGElement[] {
  switch (type) {
    case "thermometer":
      return [line(cells, { "stroke-width": 30 }), line(cells.slice(0, 1), { "stroke-width": 74 })];
    case "odd":
      return cells.map((cell) => at(cell, svg("circle", { r: 39 })));
    case "even":
      return cells.map((cell) => at(cell, square(74, { rx: 4 })));
    default:
      return [];
  }
}

/** The grid, and what lies on it. */
export function gridLines(snapshot: Snapshot): SVGElement {
  let thin = "";
  let thick = "";
  for (const [cell, { region }] of everyCell(snapshot)) {
    for (const side of SIDES) {
      const edge = edgeOf(cell, side, 0, () => 0);
      if (stateOf(snapshot, beside(cell, side))?.region === region) {
        thin += edge;
      } else {
        thick += edge;
      }
    }
  }
  const lines = [
    svg("path", { class: "thin", d: thin }),
    svg("path", { class: "thick", d: thick }),
  ];
  return svg("g", {}, ...lines, ...cages(snapshot.clues), ...snapshot.clues.flatMap(dot));
}

function dot({ type, cells: [a, b] }: Clue): SVGElement[] {
  if ((type !== "white-dot" && type !== "black-dot") || !a || !b) {
    return [];
  }
  return [at([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], svg("circle", { class: type, r: 11 }))];
}

/** A cage that overlaps earlier ones is drawn within them, and has its sum after theirs. */
function cages(clues: Clue[]): SVGElement[] {
  const depths = new Map<string, number>();
  const sumsBefore = new Map<string, number>();
  const outlines: SVGElement[] = [];
  const sums: SVGElement[] = [];
  for (const { cells, sum } of clues.filter(({ type }) => type === "cage")) {
    const depth = Math.max(...cells.map((cell) => depths.get(keyOf(cell)) ?? 0));
    for (const cell of cells) {
      depths.set(keyOf(cell), depth + 1);
    }
    outlines.push(svg("path", { class: "cage", d: outline(cells, 8 + 5 * Math.min(depth, 3)) }));
    const [first] = [...cells].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    if (sum === undefined) {
      outlines.push(...cells.map((cell) => at(cell, square(SIDE, { class: "window" }))));
    } else if (first) {
      const before = sumsBefore.get(keyOf(first)) ?? 0;
      sumsBefore.set(keyOf(first), before + 1);
      sums.push(at(first, label(String(sum), 26, "sum", -45 + 34 * before, -34)));
    }
  }
  return [...outlines, ...sums];
}

function outline(cells: Cell[], inset: number): string {
  let path = "";
  for (const cell of cells) {
    for (const side of SIDES.filter((side) => !isAmong(cells, beside(cell, side)))) {
      // An edge stops short at an outer corner, and reaches on at an inner one.
      const reach = (along: Cell) => {
        const next = beside(cell, along);
        if (!isAmong(cells, next)) {
          return -inset;
        }
        return isAmong(cells, beside(next, side)) ? inset : 0;
      };
      path += edgeOf(cell, side, inset, reach);
    }
  }
  return path;
}

/** One `side` of a cell as a path, moved in by `inset`, and with each end moved out by `reach`. */
function edgeOf(
  [row, col]: Cell,
  [down, across]: Cell,
  inset: number,
  reach: (along: Cell) => number,
): string {
  const end = (along: Cell) => {
    const [out, on] = [SIDE / 2 - inset, SIDE / 2 + reach(along)];
    return `${col * SIDE + across * out + along[1] * on} ${row * SIDE + down * out + along[0] * on}`;
  };
  return `M${end([across, -down])}L${end([-across, down])}`;
}
