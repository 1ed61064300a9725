/** Which cells of a link board have ground beneath them. */

import type { Cell, Snapshot } from "gridwright";
import { SIDES, beside, everyCell, keyOf, stateOf } from "./grid.js";

/** The keys of all cells but the voids, and the empty ones to which a way leads from the edge. */
export function shapeOf(opening: Snapshot): Set<string> {
  const cells = everyCell(opening).map(([cell]) => cell);
  const inside = new Set(cells.map(keyOf));
  const neighbours = (cell: Cell) => SIDES.map((side) => beside(cell, side));
  const waiting = cells.filter((cell) => neighbours(cell).some((next) => !stateOf(opening, next)));
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    const { piece, ice } = stateOf(opening, cell) ?? {};
    if ((!piece || piece.type === "void") && !ice && inside.delete(keyOf(cell))) {
      waiting.push(...neighbours(cell));
    }
  }
  for (const cell of cells.filter((cell) => stateOf(opening, cell)?.piece?.type === "void")) {
    inside.delete(keyOf(cell));
  }
  return inside;
}
