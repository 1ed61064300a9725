import type { Cell, GameEvent, Side } from "gridwright";
import { type Child, animate, html, setChildren, svg } from "../dom.js";
import type { Ending } from "../ending.js";
import { words } from "../text.js";
import type { Board, Table, Tool } from "./board.js";
import {
  SIDE,
  at,
  boardElement,
  cellOf,
  everyCell,
  isSame,
  isTooSmallForFinger,
  keyOf,
  line,
  stateOf,
} from "./grid.js";
import { badges } from "./marks.js";
import { Opponent } from "./opponent.js";

/** The milliseconds after which a puzzle's reply appears. */
const REPLY_DELAY = 320;

export class StonesBoard implements Board {
  readonly element: SVGSVGElement;
  readonly panel?: HTMLElement;
  private readonly stones = svg("g");
  private readonly aim = svg("g");
  private readonly effects = svg("g");
  private readonly byCell = new Map<string, SVGElement>();
  private readonly opponent?: Opponent;
  private aimedAt?: Cell;
  private isTouch = false;

  constructor(private readonly table: Table) {
    const { rows, cols } = table.snapshot;
    this.element = boardElement(
      table.snapshot,
      14,
      gradients(),
      gridLines(rows, cols),
      this.stones,
      this.aim,
      this.effects,
    );
    this.element.addEventListener(
      "pointerdown",
      (event) => (this.isTouch = event.pointerType !== "mouse"),
    );
    this.element.addEventListener("click", (event) => this.choose(cellOf(this.element, event)));
    this.element.addEventListener("pointermove", (event) =>
      this.hover(event, cellOf(this.element, event)),
    );
    this.element.addEventListener("pointerleave", (event) => this.hover(event, undefined));
    if (this.isGo) {
      this.panel = html("p", { class: "captures" });
    } else if (!this.isPuzzle) {
      this.opponent = new Opponent(table);
      this.panel = this.opponent.panel;
    }
  }

  private get isGo(): boolean {
    return this.table.game.rules.rules === "Go";
  }

  private get isPuzzle(): boolean {
    return this.table.snapshot.moves_left !== undefined;
  }

  private get isPlayersTurn(): boolean {
    return this.table.isReady && !this.opponent?.isToMove;
  }

  enter(): void {
    this.show([]);
  }

  show(events: GameEvent[]): void {
    this.draw();
    this.aimAt(undefined);
    for (const [index, event] of events.entries()) {
      if (event.type === "placed") {
        const stone = this.byCell.get(keyOf(event.cell));
        const delay = this.isPuzzle && index > 0 ? REPLY_DELAY : 0;
        if (stone) {
          animate(stone, [{ transform: "scale(1.7)", opacity: 0 }, {}], { duration: 180, delay });
        }
      } else if (event.type === "removed" && event.piece.type === "stone") {
        const gone = at(event.cell, stone(event.piece.side));
        this.effects.append(gone);
        animate(gone, [{}, { opacity: 0 }], { duration: 260 }, () => gone.remove());
      } else if (event.type === "suggested") {
        const [cell] = event.action.cells;
        if (cell) {
          this.stones.append(at(cell, svg("circle", { class: "hinted", r: 40 })));
        }
      }
    }
    this.opponent?.wake();
  }

  rules(): string[] {
    const { rules, win_in: winIn } = this.table.game.rules;
    const goal = winIn ? words.rules.winByFours(winIn) : words.rules[this.isGo ? "go" : "gomoku"];
    const own = [
      rules === "ExactFive" && words.rules.exactFive,
      rules === "Renju" && words.rules.renju,
    ];
    return [goal, ...own.filter((rule) => rule !== false)];
  }

  reminder(): string {
    return this.rules()[0] ?? "";
  }

  tally(): Child[] {
    const { to_move: side = "black", moves_left: movesLeft } = this.table.snapshot;
    const sample = svg("svg", { class: "icon sample", viewBox: "-50 -50 100 100" }, stone(side));
    return [sample, movesLeft === undefined ? words[`${side}ToMove`] : words.movesLeft(movesLeft)];
  }

  tools(): Tool[] {
    const { table } = this;
    const use = () => {
      if (this.isPlayersTurn) {
        table.show(table.game.pass());
      }
    };
    return this.isGo || table.snapshot.can_pass ? [{ name: "pass", label: words.pass, use }] : [];
  }

  /** Against the computer, its answer goes too. */
  undo(): void {
    const { table } = this;
    do {
      table.show(table.game.undo());
    } while (this.opponent?.isToMove && table.snapshot.can_undo);
  }

  ending(): Ending | undefined {
    const { status, outcome } = this.table.snapshot;
    const lost = (headline: string) => ({ headline, isWin: false });
    switch (outcome?.type) {
      case "five": {
        const player = this.isPuzzle ? this.table.snapshot.to_move : this.opponent?.playerSide;
        if (player !== undefined && player !== outcome.side) {
          return lost(words.opponentWins);
        }
        return { headline: this.isPuzzle ? words.won : words[`${outcome.side}Wins`], isWin: true };
      }
      case "draw":
        return lost(words.draw);
      case "both-passed":
        // Go is not scored, so a game that is played out counts as done.
        return { headline: words.bothPassed, isWin: true };
      case "out-of-moves":
        return lost(words.noMoves);
      default:
        return status === "lost" ? lost(words.noFours) : undefined;
    }
  }

  private choose(cell: Cell): void {
    const { table } = this;
    const state = stateOf(table.snapshot, cell);
    if (!state || !this.isPlayersTurn) {
      return;
    }
    // On close points, a finger aims with one tap and places with a second.
    const aimsFirst = this.isTouch && isTooSmallForFinger(this.element);
    if (aimsFirst && !state.piece && !isSame(this.aimedAt, cell)) {
      this.aimAt(cell);
      table.say(words.tapAgain);
    } else {
      this.aimAt(undefined);
      table.show(table.game.stone(cell));
    }
  }

  private hover(event: PointerEvent, cell: Cell | undefined): void {
    if (event.pointerType === "mouse") {
      const state = cell && stateOf(this.table.snapshot, cell);
      this.aimAt(state && !state.piece && this.isPlayersTurn ? cell : undefined);
    }
  }

  private aimAt(cell: Cell | undefined): void {
    this.aimedAt = cell;
    const ghost = svg("g", { class: "ghost" }, stone(this.table.snapshot.to_move ?? "black"));
    const { rows, cols } = this.table.snapshot;
    // A finger hides the stone, but not the lines through it.
    const sights =
      cell &&
      this.isTouch &&
      `M0 ${cell[0] * SIDE}H${(cols - 1) * SIDE}M${cell[1] * SIDE} 0V${(rows - 1) * SIDE}`;
    setChildren(this.aim, [
      sights && svg("path", { class: "sights", d: sights }),
      cell && at(cell, ghost),
    ]);
  }

  private draw(): void {
    const { snapshot } = this.table;
    const { outcome, captures } = snapshot;
    const shapes: Child[] = [];
    this.byCell.clear();
    for (const [cell, state] of everyCell(snapshot)) {
      const last = isSame(snapshot.last_move, cell) && svg("circle", { class: "last", r: 13 });
      const piece = state.piece?.type === "stone" && svg("g", {}, stone(state.piece.side), last);
      const cross =
        state.is_forbidden && svg("path", { class: "cross", d: "M-20-20 20 20M20-20-20 20" });
      if (piece) {
        this.byCell.set(keyOf(cell), piece);
      }
      shapes.push((piece || cross || state.marks) && at(cell, piece, cross, ...badges(state)));
    }
    shapes.push(outcome?.type === "five" && line(outcome.cells, { class: "five" }));
    setChildren(this.stones, shapes);
    if (this.isGo) {
      this.panel?.replaceChildren(words.captures(...captures));
    }
  }
}

function stone(side: Side): SVGElement {
  const shadow = svg("circle", { class: "shadow", cx: 3, cy: 5, r: 46 });
  return svg("g", { class: "stone" }, shadow, svg("circle", { r: 46, fill: `url(#${side})` }));
}

function gradients(): SVGElement {
  const gradient = (id: Side, light: string, dark: string) =>
    svg(
      "radialGradient",
      { id, cx: 0.35, cy: 0.3, r: 0.75 },
      svg("stop", { "stop-color": light }),
      svg("stop", { offset: 1, "stop-color": dark }),
    );
  return svg(
    "defs",
    {},
    gradient("black", "#666c7a", "#14161c"),
    gradient("white", "#fff", "#d5d3cc"),
  );
}

function gridLines(rows: number, cols: number): SVGElement {
  const across = Array.from({ length: rows }, (_, row) => `M0 ${row * SIDE}H${(cols - 1) * SIDE}`);
  const down = Array.from({ length: cols }, (_, col) => `M${col * SIDE} 0V${(rows - 1) * SIDE}`);
  const points = starLines(rows).flatMap((row) =>
    starLines(cols).map((col) => at([row, col], svg("circle", { r: 9 }))),
  );
  return svg("g", { class: "lines" }, svg("path", { d: [...across, ...down].join("") }), ...points);
}

/** The lines on which a board has its star points. */
function starLines(count: number): number[] {
  const edge = count >= 13 ? 3 : 2;
  return count >= 9 && count % 2 === 1 ? [edge, (count - 1) / 2, count - 1 - edge] : [];
}
