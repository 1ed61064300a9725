import { type Connection, type Reply, seedText } from "./connection.js";
import type {
  Action,
  Allowance,
  Cell,
  Choice,
  Effect,
  Kind,
  Level,
  Refusal,
  Rules,
  Seed,
  Snapshot,
  Status,
  Strength,
} from "./data.js";
import { Search } from "./search.js";

/** Test its `ok`. */
export type Result = Effect | Refusal;

/** @internal */
export interface Started {
  handle: number;
  level: number;
  kind: Kind;
  rules: Rules;
}

/** A level in play. An action of another kind of level is refused. */
export class Game {
  readonly kind: Kind;
  readonly rules: Rules;
  private readonly handle: number;
  /** The part of a millisecond that `tick` has yet to pass on. */
  private spareTime = 0;

  /** @internal */
  constructor(
    private readonly connection: Connection,
    started: Started,
    readonly level: Level,
  ) {
    this.handle = started.handle;
    this.kind = started.kind;
    this.rules = started.rules;
  }

  snapshot(): Snapshot {
    return this.get("snapshot") as Snapshot;
  }

  status(): Status {
    return this.get("status") as Status;
  }

  /** Lets time pass. Call it every frame. A negative time, as a browser's first frame can give, is none. */
  tick(milliseconds: number): Allowance {
    const due = this.spareTime + Math.max(milliseconds, 0);
    const allowance = this.get("tick", Math.floor(due)) as Allowance;
    this.spareTime = due % 1;
    return allowance;
  }

  /** Tops up what is limited. Time is in milliseconds. */
  add(supply: "time" | "hints" | "shuffles", amount: number): Allowance {
    return this.get("add", `${supply} ${amount}`) as Allowance;
  }

  /** Makes the move that a hint or the opponent has chosen. */
  apply(action: Action): Result {
    return this.act(action.text);
  }

  undo(): Result {
    return this.act("undo");
  }

  restart(): Result {
    return this.act("restart");
  }

  hint(): Result {
    return this.beginHint().finish();
  }

  beginHint(): Search<Result> {
    return this.begin("hint");
  }

  /** Link: removes two tiles. */
  link(a: Cell, b: Cell): Result {
    return this.act(`link ${spelt([a, b])}`);
  }

  /** Link: every pair that can be linked now. */
  moves(): [Cell, Cell][] {
    return this.get("moves") as [Cell, Cell][];
  }

  /** Link: rearranges the tiles so that the board can be cleared. */
  shuffle(): Result {
    return this.beginShuffle().finish();
  }

  beginShuffle(): Search<Result> {
    return this.begin("shuffle");
  }

  /** Sudoku: writes a digit, right or wrong. */
  digit(cell: Cell, digit: number): Result {
    return this.act(`digit ${spelt([cell])} ${digit}`);
  }

  /** Sudoku: adds a note, or removes it. */
  note(cell: Cell, digit: number): Result {
    return this.act(`note ${spelt([cell])} ${digit}`);
  }

  /** Sudoku: removes a cell's digit or notes. */
  erase(cell: Cell): Result {
    return this.act(`erase ${spelt([cell])}`);
  }

  /** Sudoku: notes the candidates of every blank cell. */
  fillNotes(): Result {
    return this.act("fill-notes");
  }

  /** Sudoku: tells more of the way to the next digit. It needs `export --explain`. */
  teach(): Result {
    return this.act("teach");
  }

  /** Sudoku: what keeps the board from being solved. */
  judge(): { blanks: Cell[]; conflicts: Cell[] } {
    return this.get("judge") as { blanks: Cell[]; conflicts: Cell[] };
  }

  /** Word path: submits a finished trace. */
  trace(cells: readonly Cell[]): Result {
    return this.act(`trace ${spelt(cells)}`);
  }

  /** Word path: whether `cell` may come next in an unfinished trace, which may be empty. */
  canExtend(trace: readonly Cell[], cell: Cell): boolean {
    return this.get("can-extend", spelt([...trace, cell])) as boolean;
  }

  /** Stones: places one of the side to move. */
  stone(cell: Cell): Result {
    return this.act(`stone ${spelt([cell])}`);
  }

  /** Stones: gives up the turn. */
  pass(): Result {
    return this.act("pass");
  }

  /** Free gomoku and renju: the computer's move, for `apply`. `steps` limits its whole search. */
  opponent(strength: Strength, seed: Seed, steps?: number): Choice | Refusal {
    return this.beginOpponent(strength, seed, steps).finish();
  }

  beginOpponent(strength: Strength, seed: Seed, steps?: number): Search<Choice | Refusal> {
    const request = `opponent ${this.handle} ${strength} ${seedText(seed)} ${steps ?? ""}`;
    const read = (reply: Reply) => refusal(reply) ?? { ok: true, action: reply.ok as Action };
    return new Search<Choice | Refusal>(this.connection, request, read);
  }

  /** The text to save, for `Pack.restore`. */
  record(): string {
    return this.get("record") as string;
  }

  /** The same with the refused moves and the hints, for a bug report. */
  fullRecord(): string {
    return this.get("full-record") as string;
  }

  /** Another game in the same state. */
  copy(): Game {
    return new Game(this.connection, this.get("copy") as Started, this.level);
  }

  /** The garbage collector cannot see the module's memory, so free a game when it is left. */
  free(): void {
    this.connection.free(this.handle);
  }

  private get(name: string, rest: string | number = ""): unknown {
    return this.connection.get(`${name} ${this.handle} ${rest}`);
  }

  private act(action: string): Result {
    return this.begin(action).finish();
  }

  private begin(action: string): Search<Result> {
    const read = (reply: Reply): Result => refusal(reply) ?? { ...(reply.ok as Effect), ok: true };
    return new Search(this.connection, `apply ${this.handle} ${action}`, read);
  }
}

function refusal(reply: Reply): Refusal | undefined {
  return reply.refused && { ok: false, ...reply.refused };
}

function spelt(cells: readonly Cell[]): string {
  return cells.map(([row, col]) => `${row} ${col}`).join(" ");
}
