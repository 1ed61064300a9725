/** What the screen and the board of one kind know of each other. */

import type { Game, GameEvent, Result, Search, Snapshot } from "gridwright";
import type { Child } from "../dom.js";
import type { Ending } from "../ending.js";
import type { IconName } from "../icons.js";
import type { Entry } from "../progress.js";

/** The screen, as a board sees it. */
export interface Table {
  readonly game: Game;
  readonly entry: Entry;
  readonly snapshot: Snapshot;
  /** Whether the player may move: the game has not ended, and no search is under way. */
  readonly isReady: boolean;
  /** Shows what an action did, or why it was refused. Says whether it was allowed. */
  show(result: Result): boolean;
  /** Gives a search one step in each frame. */
  think<T>(search: Search<T>, then: (found: T) => void): void;
  stopThinking(): void;
  say(text: string): void;
  /** Unless the level has been left by then. */
  later(milliseconds: number, action: () => void): void;
  /** For when the board's tools have changed without a move. */
  refresh(): void;
}

export interface Board {
  readonly element: SVGSVGElement;
  /** What stands beside or beneath the board. */
  readonly panel?: HTMLElement;
  /** Draws the first position. */
  enter(): void;
  /** Draws the table's snapshot, and animates the events that have led to it. */
  show(events: GameEvent[]): void;
  /** Sentences for the rules in force, with the goal first. */
  rules(): string[];
  /** What stands beneath the board while there is no news. */
  reminder(): string;
  /** How much is left to do. */
  tally(): Child[];
  /** Those besides undo and hint. */
  tools(): Tool[];
  undo(): void;
  ending(): Ending | undefined;
  /** Says whether it has used the key. */
  onKey?(key: string): boolean;
}

export interface Tool {
  name: IconName;
  label: string;
  /** What is left of a limited supply. */
  count?: number;
  isDisabled?: boolean;
  isOn?: boolean;
  isUrgent?: boolean;
  use: () => void;
}

/** Where the goal is well known, the level's own rules matter more. There is room for two. */
export function ownRulesOrGoal([goal = "", ...own]: string[]): string {
  return own.slice(-2).join(" ") || goal;
}
