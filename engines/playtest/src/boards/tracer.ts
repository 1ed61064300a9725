/** Turns a drag through letters, or taps on them in turn, into a trace. */

import type { Cell } from "gridwright";
import type { Table } from "./board.js";
import { cellOf, isSame, pointOf } from "./grid.js";

/** How near to a cell's centre a drag must come. The corners are left free for diagonal steps. */
const REACH = 0.42;

export class Tracer {
  cells: Cell[] = [];
  /** The finger that is down, where it was last, and whether lifting it ends the trace. */
  private press?: { id: number; point: Cell; isComplete: boolean };

  constructor(
    private readonly board: SVGSVGElement,
    private readonly table: Table,
    private readonly onChange: () => void,
    private readonly onSubmit: (cells: Cell[]) => void,
  ) {
    board.addEventListener("pointerdown", (event) => this.down(event));
    board.addEventListener("pointermove", (event) => this.move(event));
    board.addEventListener("pointerup", (event) => this.up(event));
    board.addEventListener("pointercancel", () => this.clear());
  }

  clear(): void {
    this.cells = [];
    this.press = undefined;
    this.onChange();
  }

  private down(event: PointerEvent): void {
    if (!this.table.isReady || !event.isPrimary || event.button !== 0) {
      return;
    }
    const cell = cellOf(this.board, event);
    const isOnLast = this.endsOn(cell);
    // A straight word can be chosen by its two ends.
    if (this.table.game.rules.straight && this.cells.length === 1) {
      this.aimAt(cell);
    }
    const isComplete = isOnLast || (this.endsOn(cell) && this.cells.length > 2);
    if (!this.goTo(cell)) {
      this.cells = [];
      this.goTo(cell);
    }
    this.board.setPointerCapture(event.pointerId);
    this.press = { id: event.pointerId, point: pointOf(this.board, event), isComplete };
    this.onChange();
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    if (press?.id !== event.pointerId) {
      return;
    }
    const before = String(this.cells);
    const point = pointOf(this.board, event);
    if (this.table.game.rules.straight) {
      this.aimAt(point);
    } else {
      this.sweep(press.point, point);
    }
    press.point = point;
    if (String(this.cells) !== before) {
      press.isComplete = true;
      this.onChange();
    }
  }

  /** A drag ends its trace. Taps go on until they spell an answer, or the last is repeated. */
  private up(event: PointerEvent): void {
    const { press } = this;
    if (press?.id !== event.pointerId) {
      return;
    }
    this.press = undefined;
    const isAnswer = (trace: Cell[]) =>
      this.table.snapshot.words.some(({ path }) => String(path) === String(trace));
    // A word search takes a word from either end.
    const backwards = [...this.cells].reverse();
    const isBackwards =
      this.table.game.rules.straight && !isAnswer(this.cells) && isAnswer(backwards);
    const cells = isBackwards ? backwards : this.cells;
    const isWord = isAnswer(cells);
    if (press.isComplete || isWord) {
      this.clear();
      if (cells.length > 1 || isWord) {
        this.onSubmit(cells);
      }
    }
  }

  private endsOn(cell: Cell): boolean {
    return isSame(this.cells[this.cells.length - 1], cell);
  }

  /** Extends the trace to a cell, or cuts it back to one that it has. Says whether it could. */
  private goTo(cell: Cell): boolean {
    const place = this.cells.findIndex((own) => isSame(own, cell));
    if (place >= 0) {
      this.cells = this.cells.slice(0, place + 1);
    } else if (this.table.game.canExtend(this.cells, cell)) {
      this.cells = [...this.cells, cell];
    } else {
      return false;
    }
    return true;
  }

  /** A fast finger reports few points, so the way between two is walked in small steps. */
  private sweep(from: Cell, to: Cell): void {
    const steps = Math.ceil(5 * Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const row = from[0] + ((to[0] - from[0]) * step) / steps;
      const col = from[1] + ((to[1] - from[1]) * step) / steps;
      const cell: Cell = [Math.round(row), Math.round(col)];
      // Only the last step can be taken back, so that brushing an earlier letter loses nothing.
      const isEarlier = this.cells.slice(0, -2).some((own) => isSame(own, cell));
      if (Math.hypot(row - cell[0], col - cell[1]) < REACH && !isEarlier) {
        this.goTo(cell);
      }
    }
  }

  /** Lays the trace along the direction that is nearest to the finger. */
  private aimAt([row, col]: Cell): void {
    const [first] = this.cells;
    if (!first) {
      return;
    }
    const [down, across] = [row - first[0], col - first[1]];
    const sector = Math.PI / (this.table.game.rules.steps === "Diagonal" ? 4 : 2);
    const angle = sector * Math.round(Math.atan2(down, across) / sector);
    const step: Cell = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const length = Math.round((down * step[0] + across * step[1]) / (step[0] ** 2 + step[1] ** 2));
    this.cells = [first];
    for (let count = 1; count <= length; count++) {
      if (!this.goTo([first[0] + count * step[0], first[1] + count * step[1]])) {
        break;
      }
    }
  }
}
