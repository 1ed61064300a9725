/** A level with what the player has done in it. */

import type { Level, Pack, Side, Strength } from "gridwright";
import { type LevelFacts, embedded } from "./embedded.js";
import { load, save } from "./storage.js";

export interface Progress {
  attempts: number;
  /** In all attempts. */
  hints: number;
  /** The milliseconds of each win. */
  wins: number[];
  /** The last game, with its refused moves and hints. */
  record?: string;
  /** Whether that game can be carried on. */
  isUnfinished: boolean;
  /** Whether it is counted among the attempts. */
  isCounted: boolean;
  /** When it was saved, in milliseconds since 1970. */
  playedAt: number;
  /** In free gomoku. */
  opponent: Strength | "person";
  side?: Side;
}

export class Entry {
  readonly progress: Progress;
  private readonly key: string;

  constructor(
    pack: Pack,
    readonly level: Level,
    readonly index: number,
    readonly facts: LevelFacts,
  ) {
    // So a later export keeps the progress of just those levels whose puzzles and limits it left alone.
    const limits = [level.time_limit, level.hints, facts.shuffles];
    this.key = JSON.stringify(["gridwright", pack.id, level.id, facts.puzzle_hash, limits]);
    this.progress = load<Progress>(this.key, {
      attempts: 0,
      hints: 0,
      wins: [],
      isUnfinished: false,
      isCounted: false,
      playedAt: 0,
      opponent: "medium",
    });
  }

  static allOf(pack: Pack): Entry[] {
    return pack.levels.flatMap((level, index) => {
      const facts = embedded.levels[index];
      return facts ? [new Entry(pack, level, index, facts)] : [];
    });
  }

  get title(): string {
    return this.level.title ?? this.level.id;
  }

  get bestTime(): number | undefined {
    return this.progress.wins.length > 0 ? Math.min(...this.progress.wins) : undefined;
  }

  /** The milliseconds within which three, two and one stars are earned. */
  get starTimes(): number[] {
    const own = this.level.props.stars;
    if (Array.isArray(own) && own.length === 3 && own.every((time) => typeof time === "number")) {
      return own.map((seconds) => 1000 * seconds).sort((a, b) => a - b);
    }
    const ordinary = 1000 * (this.facts.seconds ?? Infinity);
    return [ordinary, 1.5 * ordinary, Infinity];
  }

  starsFor(milliseconds: number | undefined): number {
    return this.starTimes.filter((time) => milliseconds !== undefined && milliseconds <= time)
      .length;
  }

  update(change: Partial<Progress>): void {
    Object.assign(this.progress, change, { playedAt: Date.now() });
    save(this.key, this.progress);
  }
}

export function lastPlayed(entries: Entry[]): Entry | undefined {
  const played = entries.filter(({ progress }) => progress.record !== undefined);
  return played.sort((a, b) => b.progress.playedAt - a.progress.playedAt)[0];
}
