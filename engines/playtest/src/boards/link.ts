import type { Cell, Direction, GameEvent, Piece, Snapshot } from "gridwright";
import { type Child, animate, popIn, setChildren, shake, svg } from "../dom.js";
import type { Ending } from "../ending.js";
import { refusalText, words } from "../text.js";
import { type Board, type Table, type Tool, ownRulesOrGoal } from "./board.js";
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
import {
  colourOf,
  gravityIcon,
  ground,
  ice,
  look,
  pictureDefinitions,
  slope,
} from "./link-pieces.js";
import { shapeOf } from "./link-shape.js";
import { badges } from "./marks.js";
import { burst } from "./sparks.js";

/** In milliseconds: the path is drawn, then the tiles burst, then the rest slide. */
const BURST_DELAY = 140;
const SLIDE_DELAY = 240;
/** A path round the board runs this far beyond the outer cells' centres. */
const RING = 0.64;

export class LinkBoard implements Board {
  readonly element: SVGSVGElement;
  private readonly pieces = svg("g");
  private readonly cover = svg("g");
  private readonly effects = svg("g");
  private readonly byCell = new Map<string, SVGElement>();
  private readonly opening: Snapshot;
  private readonly shape: Set<string>;
  private chosen?: Cell;

  constructor(private readonly table: Table) {
    const fresh = table.game.copy();
    fresh.restart();
    this.opening = fresh.snapshot();
    fresh.free();

    this.shape = shapeOf(this.opening);
    const inside = everyCell(this.opening).filter(([cell]) => this.shape.has(keyOf(cell)));
    const floor = svg("g", {}, ...inside.map(([cell]) => at(cell, ground())));
    const layers = [pictureDefinitions(), floor, this.pieces, this.cover, this.effects];
    this.element = boardElement(this.opening, 28, ...layers);
    this.element.addEventListener("click", (event) => this.choose(cellOf(this.element, event)));
  }

  enter(): void {
    this.draw();
    const { rows, cols } = this.opening;
    for (const [cell] of everyCell(this.opening)) {
      this.withPiece(cell, (piece) => popIn(piece, (450 * (cell[0] + cell[1])) / (rows + cols)));
    }
    const isUpright = matchMedia("(orientation: portrait) and (pointer: coarse)").matches;
    if (isUpright && isTooSmallForFinger(this.element) && cols > 1.3 * rows) {
      this.table.say(words.turnPhone);
    }
  }

  show(events: GameEvent[]): void {
    this.chosen = undefined;
    this.draw();
    const isMove = events[0]?.type === "linked";
    for (const event of events) {
      if (event.type === "linked") {
        this.flashPath(event.path);
      } else if (event.type === "removed") {
        this.vanish(event.cell, event.piece);
      } else if (event.type === "placed") {
        this.withPiece(event.cell, popIn);
      } else if (event.type === "ice" && isMove) {
        burst(this.effects, event.cell, "#8fd8f7", BURST_DELAY);
      } else if (event.type === "moved") {
        for (const { from, to } of event.slides) {
          this.slide(from, to, isMove ? SLIDE_DELAY : 0);
        }
      } else if (event.type === "suggested") {
        for (const cell of event.action.cells) {
          this.withPiece(cell, (piece) => piece.classList.add("hinted"));
        }
        if (!event.is_proven) {
          this.table.say(words.unproven);
        }
      }
    }
    if (this.table.snapshot.status === "stuck") {
      this.table.say(words.stuck);
    }
  }

  rules(): string[] {
    const { border, gravities = [], settle } = this.table.game.rules;
    const { cells } = this.opening;
    const slides = cells.some(({ gravity }) => gravity) || gravities.length > 0;
    return [
      words.rules.link,
      !border && words.rules.noBorder,
      slides && words.rules.gravity,
      gravities.length > 1 && words.rules.gravities,
      slides && settle === "Line" && words.rules.settleLine,
      slides && settle === "Step" && words.rules.settleStep,
      cells.some(({ ice }) => ice) && words.rules.ice,
      cells.some(({ piece }) => piece?.type === "rock") && words.rules.rocks,
    ].filter((rule) => rule !== false);
  }

  reminder(): string {
    return ownRulesOrGoal(this.rules());
  }

  tally(): Child[] {
    const tiles = this.table.snapshot.cells.filter(({ piece }) => piece?.type === "tile");
    const pull = this.commonPull();
    return [words.pairsLeft(tiles.length / 2), pull && gravityIcon(pull)];
  }

  tools(): Tool[] {
    const { table } = this;
    const use = () => {
      if (table.isReady) {
        table.think(table.game.beginShuffle(), (result) => table.show(result));
      }
    };
    const { allowance, status } = table.snapshot;
    const count = allowance.shuffles_left;
    return [{ name: "shuffle", label: words.shuffle, count, isUrgent: status === "stuck", use }];
  }

  undo(): void {
    this.table.show(this.table.game.undo());
  }

  ending(): Ending | undefined {
    const { status } = this.table.snapshot;
    if (status === "won" || status === "lost") {
      return { headline: status === "won" ? words.won : words.noMoves, isWin: status === "won" };
    }
    return undefined;
  }

  private choose(cell: Cell): void {
    const { table, chosen } = this;
    const state = stateOf(table.snapshot, cell);
    if (!table.isReady) {
      return;
    }
    if (state?.piece?.type !== "tile" || isSame(chosen, cell)) {
      this.select(undefined);
    } else if (state.ice) {
      table.say(refusalText("frozen"));
      this.withPiece(cell, shake);
    } else if (!chosen || kindOf(stateOf(table.snapshot, chosen)?.piece) !== state.piece.tile) {
      this.select(cell);
    } else if (!table.show(table.game.link(chosen, cell))) {
      this.withPiece(chosen, shake);
      this.withPiece(cell, shake);
      this.select(undefined);
    }
  }

  private select(cell: Cell | undefined): void {
    this.pieces.querySelector(".chosen")?.classList.remove("chosen");
    this.chosen = cell;
    if (cell) {
      this.withPiece(cell, (piece) => piece.classList.add("chosen"));
    }
  }

  /** The direction of gravity, if it is the same on every cell. */
  private commonPull(): Direction | undefined {
    const open = this.table.snapshot.cells.filter(
      ({ piece }) => piece?.type !== "wall" && piece?.type !== "void",
    );
    return open.every(({ gravity }) => gravity === open[0]?.gravity) ? open[0]?.gravity : undefined;
  }

  private draw(): void {
    const pieces: Child[] = [];
    const cover: Child[] = [];
    const showsSlopes = this.commonPull() === undefined;
    this.byCell.clear();
    for (const [cell, state] of everyCell(this.table.snapshot)) {
      const { piece, gravity } = state;
      if (piece) {
        const element = svg("g", { class: "piece" }, ...look(piece), ...badges(state));
        this.byCell.set(keyOf(cell), element);
        pieces.push(at(cell, element));
      }
      const over = [
        state.ice !== undefined && ice(state.ice, !piece),
        showsSlopes && gravity && this.shape.has(keyOf(cell)) && slope(gravity),
        ...(piece ? [] : badges(state)),
      ];
      cover.push(over.some(Boolean) && at(cell, ...over));
    }
    setChildren(this.pieces, pieces);
    setChildren(this.cover, cover);
  }

  private withPiece(cell: Cell, use: (piece: SVGElement) => void): void {
    const piece = this.byCell.get(keyOf(cell));
    if (piece) {
      use(piece);
    }
  }

  private flashPath(corners: Cell[]): void {
    const { rows, cols } = this.opening;
    const hug = (place: number, length: number) =>
      Math.min(Math.max(place, -RING), length - 1 + RING);
    const cells = corners.map(([row, col]): Cell => [hug(row, rows), hug(col, cols)]);
    const path = line(cells, { class: "path", pathLength: 1 });
    const frames = [
      { strokeDashoffset: 1 },
      { strokeDashoffset: 0, offset: 0.3 },
      { opacity: 1, offset: 0.6 },
      { opacity: 0 },
    ];
    this.effects.append(path);
    animate(path, frames, { duration: 480, easing: "linear" }, () => path.remove());
  }

  private vanish(cell: Cell, piece: Piece): void {
    const ghost = svg("g", {}, ...look(piece));
    const place = at(cell, ghost);
    const frames = [{}, { transform: "scale(1.2)", offset: 0.3 }, { transform: "scale(0)" }];
    this.effects.prepend(place);
    animate(ghost, frames, { duration: 240, delay: BURST_DELAY }, () => place.remove());
    burst(this.effects, cell, colourOf(piece), BURST_DELAY + 80);
  }

  private slide(from: Cell, to: Cell, delay: number): void {
    const transform = `translate(${(from[1] - to[1]) * SIDE}px, ${(from[0] - to[0]) * SIDE}px)`;
    const options = { duration: delay > 0 ? 220 : 420, delay, easing: "ease-in-out" };
    this.withPiece(to, (piece) => animate(piece, [{ transform }, { transform: "none" }], options));
  }
}

function kindOf(piece: Piece | undefined): number | undefined {
  return piece?.type === "tile" ? piece.tile : undefined;
}
