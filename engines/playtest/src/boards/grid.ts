/** Cells and their places in a board's SVG, where a cell is 100 wide and has its centre on a hundred. */

import type { Cell, CellState, Snapshot } from "gridwright";
import { type Child, svg } from "../dom.js";

export const SIDE = 100;
/** The pixels that a cell needs for a finger to hit it surely. */
const FINGER = 32;

/** As rows and columns, clockwise. */
export const SIDES: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** A board on its card, with a `margin` round the cells. */
export function boardElement(
  { rows, cols }: Snapshot,
  margin: number,
  ...layers: Child[]
): SVGSVGElement {
  const corner = -SIDE / 2 - margin;
  const [width, height] = [cols * SIDE + 2 * margin, rows * SIDE + 2 * margin];
  const card = svg("rect", {
    class: "table",
    x: corner,
    y: corner,
    width,
    height,
    rx: 14 + margin / 2,
  });
  // Small boards are not blown up to fill a desktop.
  const style = `max-width: ${0.96 * width}px; max-height: ${0.96 * height}px`;
  const viewBox = `${corner} ${corner} ${width} ${height}`;
  return svg("svg", { class: "board", viewBox, style }, card, ...layers);
}

/** A group whose origin is the cell's centre. */
export function at([row, col]: Cell, ...children: Child[]): SVGGElement {
  return svg("g", { transform: `translate(${col * SIDE} ${row * SIDE})` }, ...children);
}

export function square(side: number, attributes: Record<string, string | number>): SVGElement {
  return svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, ...attributes });
}

/** Text that is centred on a point. Browsers disagree about baselines, so it is placed by hand. */
export function label(text: string, size: number, className: string, x = 0, y = 0): SVGElement {
  return svg("text", { class: className, x, y: y + 0.35 * size, "font-size": size }, text);
}

/** With one cell it is a dot. */
export function line(
  cells: readonly Cell[],
  attributes: Record<string, string | number>,
): SVGElement {
  const points = cells.map(([row, col]) => `${col * SIDE} ${row * SIDE}`);
  return svg("path", { d: `M${points.join("L")}h0`, ...attributes });
}

/** Where a pointer is, in rows and columns with fractions. */
export function pointOf(board: SVGSVGElement, event: MouseEvent): Cell {
  const toBoard = board.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return [y / SIDE, x / SIDE];
}

export function cellOf(board: SVGSVGElement, event: MouseEvent): Cell {
  const [row, col] = pointOf(board, event);
  return [Math.round(row), Math.round(col)];
}

export function isTooSmallForFinger(board: SVGSVGElement): boolean {
  return SIDE * (board.getScreenCTM()?.a ?? 1) * (visualViewport?.scale ?? 1) < FINGER;
}

/** `undefined` off the board. */
export function stateOf({ cells, cols }: Snapshot, [row, col]: Cell): CellState | undefined {
  return col >= 0 && col < cols ? cells[row * cols + col] : undefined;
}

export function everyCell({ cells, cols }: Snapshot): [Cell, CellState][] {
  return cells.map((state, index) => [[Math.floor(index / cols), index % cols], state]);
}

export function beside(cell: Cell, side: Cell): Cell {
  return [cell[0] + side[0], cell[1] + side[1]];
}

export function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}

export function isAmong(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => isSame(other, cell));
}

/** For a map of cells. */
export function keyOf(cell: Cell): string {
  return cell.join();
}
