import type { Cell, CellState, Clue, GameEvent } from "gridwright";
import { type Child, button, html, popIn, setChildren, svg } from "../dom.js";
import type { Ending } from "../ending.js";
import { words } from "../text.js";
import { type Board, type Table, type Tool, ownRulesOrGoal } from "./board.js";
import {
  SIDE,
  at,
  boardElement,
  cellOf,
  everyCell,
  isSame,
  keyOf,
  label,
  square,
  stateOf,
} from "./grid.js";
import { badges } from "./marks.js";
import { gridLines, shading } from "./sudoku-lines.js";

const SYMBOLS = "123456789ABCDEFG";
const ARROWS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class SudokuBoard implements Board {
  readonly element: SVGSVGElement;
  readonly panel: HTMLElement;
  private readonly highlights = svg("g");
  private readonly digits = svg("g");
  private readonly byCell = new Map<string, SVGElement>();
  private readonly keys: HTMLButtonElement[];
  private readonly hasSums: boolean;
  private chosen?: Cell;
  private takesNotes = false;

  constructor(private readonly table: Table) {
    const { snapshot, game } = table;
    const beneath = shading(snapshot, game.rules.diagonals === true);
    this.hasSums = snapshot.clues.some(({ sum }) => sum !== undefined);
    this.element = boardElement(
      snapshot,
      14,
      this.highlights,
      beneath,
      gridLines(snapshot),
      this.digits,
    );
    this.element.addEventListener("click", (event) => this.choose(cellOf(this.element, event)));

    const side = snapshot.rows;
    this.keys = Array.from({ length: side }, (_, index) =>
      button(
        { "data-digit": index + 1 },
        () => this.write(index + 1),
        symbolOf(index + 1),
        html("small"),
      ),
    );
    const style = `--in-a-row: ${side > 9 ? Math.ceil(side / 2) : side}; --in-a-block: ${Math.ceil(Math.sqrt(side))}`;
    this.panel = html("div", { class: "keypad", style }, ...this.keys);
  }

  enter(): void {
    this.draw();
    for (const [index, digit] of [...this.byCell.values()].entries()) {
      popIn(digit, (400 * index) / this.byCell.size);
    }
  }

  show(events: GameEvent[]): void {
    const changed = events.find((event) => event.type === "placed" || event.type === "removed");
    if (changed && "cell" in changed) {
      this.chosen = changed.cell;
    }
    this.draw();
    const written = changed && this.chosen && this.byCell.get(keyOf(this.chosen));
    if (written) {
      popIn(written);
    }
    if (this.table.snapshot.status !== "won" && this.blanks() === 0) {
      this.table.say(words.fullButWrong);
    }
  }

  rules(): string[] {
    const { diagonals, anti_knight: antiKnight } = this.table.game.rules;
    const ruleOf = ({ type, sum }: Clue) =>
      words.rules[type === "cage" && sum === undefined ? "window" : type];
    const clues = new Set(this.table.snapshot.clues.map(ruleOf));
    const own = [diagonals && words.rules.diagonals, antiKnight && words.rules.antiKnight];
    return [words.rules.sudoku, ...own.filter((rule) => typeof rule === "string"), ...clues];
  }

  reminder(): string {
    return ownRulesOrGoal(this.rules());
  }

  tally(): Child[] {
    return [words.blanksLeft(this.blanks())];
  }

  tools(): Tool[] {
    const { table } = this;
    return [
      { name: "erase", label: words.erase, use: () => this.write(undefined) },
      { name: "notes", label: words.notes, isOn: this.takesNotes, use: () => this.toggleNotes() },
      { name: "fill", label: words.fillNotes, use: () => table.show(table.game.fillNotes()) },
    ];
  }

  undo(): void {
    this.table.show(this.table.game.undo());
  }

  ending(): Ending | undefined {
    return this.table.snapshot.status === "won" ? { headline: words.won, isWin: true } : undefined;
  }

  onKey(key: string): boolean {
    const digit = key.length === 1 ? SYMBOLS.indexOf(key.toUpperCase()) + 1 : 0;
    const step = ARROWS[key];
    if (digit >= 1 && digit <= this.keys.length) {
      this.write(digit);
    } else if (key === "Backspace" || key === "Delete" || key === "0") {
      this.write(undefined);
    } else if (key.toLowerCase() === "n") {
      this.toggleNotes();
    } else if (step) {
      this.choose(this.chosen ? [this.chosen[0] + step[0], this.chosen[1] + step[1]] : [0, 0]);
    } else {
      return false;
    }
    return true;
  }

  private choose(cell: Cell): void {
    if (stateOf(this.table.snapshot, cell)) {
      this.chosen = cell;
      this.draw();
    }
  }

  private toggleNotes(): void {
    this.takesNotes = !this.takesNotes;
    this.panel.classList.toggle("for-notes", this.takesNotes);
    this.table.refresh();
  }

  /** With no digit, it erases. */
  private write(digit: number | undefined): void {
    const { table, chosen } = this;
    if (!table.isReady) {
      return;
    }
    if (!chosen) {
      table.say(words.chooseCell);
    } else if (digit === undefined) {
      table.show(table.game.erase(chosen));
    } else {
      table.show(
        this.takesNotes ? table.game.note(chosen, digit) : table.game.digit(chosen, digit),
      );
    }
  }

  private blanks(): number {
    return this.table.snapshot.cells.filter(({ piece }) => !piece).length;
  }

  private draw(): void {
    const { snapshot } = this.table;
    const cells = everyCell(snapshot);
    this.byCell.clear();
    setChildren(
      this.highlights,
      cells.map(([cell, state]) => this.highlight(cell, state)),
    );
    setChildren(
      this.digits,
      cells.map(([cell, state]) => at(cell, ...this.content(cell, state), ...badges(state))),
    );
    for (const [index, key] of this.keys.entries()) {
      const left =
        snapshot.rows - snapshot.cells.filter((state) => digitOf(state) === index + 1).length;
      key.classList.toggle("spent", left <= 0);
      key.lastElementChild?.replaceChildren(String(Math.max(left, 0)));
    }
  }

  private highlight(cell: Cell, state: CellState): Child {
    const { chosen } = this;
    const own = chosen && stateOf(this.table.snapshot, chosen);
    let name: string | undefined;
    if (isSame(chosen, cell)) {
      name = "chosen";
    } else if (state.has_conflict) {
      name = "clash";
    } else if (own?.piece && digitOf(own) === digitOf(state)) {
      name = "twin";
    } else if (
      own &&
      (chosen[0] === cell[0] || chosen[1] === cell[1] || own.region === state.region)
    ) {
      name = "peer";
    }
    return name && at(cell, square(SIDE, { class: name }));
  }

  private content(cell: Cell, state: CellState): SVGElement[] {
    const digit = digitOf(state);
    if (digit === undefined) {
      return (state.notes ?? []).map((note) => this.note(note));
    }
    const colour = state.has_conflict ? "wrong" : state.is_given ? "given" : "own";
    const element = label(symbolOf(digit), this.hasSums ? 56 : 62, colour, 0, this.hasSums ? 4 : 0);
    this.byCell.set(keyOf(cell), element);
    return [element];
  }

  /** Each digit has its own place, clear of a cage's sum. */
  private note(digit: number): SVGElement {
    const inRow = Math.ceil(Math.sqrt(this.keys.length));
    const pitch = (this.hasSums ? 64 : 86) / inRow;
    const offset = (place: number) => (place - (inRow - 1) / 2) * pitch;
    const [x, y] = [offset((digit - 1) % inRow), offset(Math.floor((digit - 1) / inRow))];
    return label(symbolOf(digit), Math.min(pitch, 30), "note", x, y + (this.hasSums ? 8 : 0));
  }
}

function digitOf({ piece }: CellState): number | undefined {
  return piece?.type === "digit" ? piece.digit : undefined;
}

function symbolOf(digit: number): string {
  return SYMBOLS.charAt(digit - 1);
}
