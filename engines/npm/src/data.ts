/**
 * The data of replies, with the keys that the C interface gives it. Later releases may add keys and
 * types, so pass over those that you do not know.
 */

/** From 0 at the top left. */
export type Cell = readonly [row: number, col: number];

/** A whole number below 2⁶⁴. Beyond 2⁵³ it must be a string or a bigint. */
export type Seed = number | string | bigint;

export type Kind = "link" | "sudoku" | "word-path" | "stones";
export type Status = "playing" | "won" | "lost" | "stuck";
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Side = "black" | "white";
export type Direction = "up" | "down" | "left" | "right";
export type Strength = "weak" | "medium" | "strong";

/** A piece of the game's own data. */
export type Prop = null | boolean | number | string | Prop[] | { [name: string]: Prop };

export interface Level {
  /** Keep a player's progress under it. */
  id: string;
  title?: string;
  kind: Kind;
  rows: number;
  cols: number;
  tags: string[];
  /** In milliseconds. */
  time_limit?: number;
  hints?: number;
  grade?: Grade;
  score?: number;
  /** What an ordinary player needs. Only an export in format 2 has it. */
  seconds?: number;
  props: Record<string, Prop | undefined>;
  marks: Record<string, Cell[] | undefined>;
}

/** Those of the game's kind, spelt as in a pack. */
export interface Rules {
  border?: boolean;
  gravity?: string;
  gravities?: string[];
  settle?: "Board" | "Line" | "Step";
  diagonals?: boolean;
  anti_knight?: boolean;
  steps?: "Orthogonal" | "Diagonal";
  filler?: boolean;
  straight?: boolean;
  shared?: boolean;
  rules?: "Gomoku" | "ExactFive" | "Renju" | "Go";
  to_move?: "Black" | "White";
  /** Null in free play. */
  win_in?: number | null;
}

/** Times are in milliseconds. What has no limit is absent. */
export interface Allowance {
  elapsed: number;
  time_left?: number;
  hints_left?: number;
  shuffles_left?: number;
}

export type Piece =
  | { type: "wall" | "void" | "rock" }
  | { type: "tile"; tile: number }
  | { type: "digit"; digit: number }
  | { type: "letter"; letter: string }
  | { type: "stone"; side: Side };

/** What is false, empty or without ice is absent. */
export interface CellState {
  piece?: Piece;
  marks?: string[];
  /** The hits that it still takes. */
  ice?: number;
  /** Where the next move will pull. */
  gravity?: Direction;
  is_given?: true;
  has_conflict?: true;
  notes?: number[];
  region?: number;
  is_forbidden?: true;
}

export interface Clue {
  type: "cage" | "thermometer" | "white-dot" | "black-dot" | "odd" | "even";
  cells: Cell[];
  sum?: number;
}

export interface Candidate {
  cell: Cell;
  digit: number;
}

export interface Unit {
  type: "row" | "column" | "region" | "diagonal" | "cage";
  index: number;
  cells: Cell[];
}

/** A step of a sudoku's solve, and how much of it to show. */
export interface Lesson {
  stage: "technique" | "reason" | "result";
  technique: string;
  units: Unit[];
  cells: Cell[];
  digits: number[];
  sums: number[];
  links: { from: Candidate[]; to: Candidate[]; is_strong: boolean }[];
  placed?: Candidate;
  removed: Candidate[];
  candidates: Candidate[];
}

export interface Word {
  text: string;
  path: Cell[];
  clue?: string;
  is_spanning: boolean;
}

export type WordHint =
  | { type: "clue"; word: number; clue: string }
  | { type: "first-cell" | "cells"; word: number; cells: Cell[] };

export type Outcome =
  { type: "five"; side: Side; cells: Cell[] } | { type: "draw" | "both-passed" | "out-of-moves" };

/** All that there is to draw. What a kind lacks is empty, zero or absent. */
export interface Snapshot {
  status: Status;
  can_undo: boolean;
  allowance: Allowance;
  counts: { moves: number; refused: number; hints: number };
  rows: number;
  cols: number;
  /** Row by row. */
  cells: CellState[];
  clues: Clue[];
  lesson?: Lesson;
  words: Word[];
  /** Indices in `words`, in the order of finding. */
  found: number[];
  theme?: string;
  bonus_found: string[];
  bonus_count: number;
  hints: WordHint[];
  to_move?: Side;
  last_move?: Cell;
  captures: [byBlack: number, byWhite: number];
  can_pass: boolean;
  moves_left?: number;
  outcome?: Outcome;
}

/** A move that a hint or the opponent has chosen, for `Game.apply`. */
export interface Action {
  type: "link" | "stone" | "pass";
  cells: Cell[];
  text: string;
}

export interface Slide {
  from: Cell;
  to: Cell;
}

export type GameEvent =
  /** The ends and corners. A corner may lie just outside the board, as in row -1. */
  | { type: "linked"; path: Cell[] }
  | { type: "removed" | "placed"; cell: Cell; piece: Piece; marks?: string[] }
  | { type: "moved"; slides: Slide[] }
  | { type: "ice"; cell: Cell; hits: number }
  | { type: "noted"; cell: Cell; notes: number[] }
  | { type: "found" | "unfound"; word: number }
  | { type: "bonus"; text: string; earns_hint: boolean }
  | { type: "suggested"; action: Action; is_proven: boolean }
  | { type: "revealed"; hint: WordHint }
  | { type: "taught"; lesson: Lesson };

/** What an action did, for a game to animate. */
export interface Effect {
  ok: true;
  events: GameEvent[];
  status: Status;
}

export interface Choice {
  ok: true;
  action: Action;
}

/** The rules say no. Word it for players by its `code`, which never changes. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
}

/** What a saved game says of itself. */
export interface RecordSummary {
  level_id: string;
  seed: string;
  is_won: boolean;
  elapsed: number;
}
