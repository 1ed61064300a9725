import { type Connection, seedText } from "./connection.js";
import type { Level, Seed } from "./data.js";
import { GridwrightError } from "./error.js";
import { Game, type Started } from "./game.js";
import { Search } from "./search.js";

/** A level's id, or its index from 0. */
export type LevelName = string | number;

/** A list of levels in play order. */
export class Pack {
  readonly id: string;
  readonly title?: string;
  readonly levels: readonly Level[];
  private readonly handle: number;

  /** @internal */
  constructor(
    private readonly connection: Connection,
    text: string,
  ) {
    const loaded = connection.get(`load ${text}`) as Pick<Pack, "id" | "title" | "levels"> & {
      handle: number;
    };
    this.handle = loaded.handle;
    this.id = loaded.id;
    this.title = loaded.title;
    this.levels = loaded.levels;
  }

  /** One seed gives one deal on every platform. Each of the `disguises` turns a sudoku into another. */
  start(level: LevelName, seed: Seed, disguises: readonly Seed[] = []): Game {
    return this.beginStart(level, seed, disguises).finish();
  }

  beginStart(level: LevelName, seed: Seed, disguises: readonly Seed[] = []): Search<Game> {
    const seeds = [seed, ...disguises].map(seedText).join(" ");
    return this.begin(`start ${this.handle} ${this.indexOf(level)} ${seeds}`);
  }

  /** Carries on a saved game. Name the `level` only if its id has changed since. */
  restore(record: string, level?: LevelName): Game {
    return this.beginRestore(record, level).finish();
  }

  beginRestore(record: string, level?: LevelName): Search<Game> {
    const index = level === undefined ? "-" : this.indexOf(level);
    return this.begin(`restore ${this.handle} ${index} ${record}`);
  }

  /** Its games go on. */
  free(): void {
    this.connection.free(this.handle);
  }

  private indexOf(level: LevelName): number {
    const index =
      typeof level === "number" ? level : this.levels.findIndex(({ id }) => id === level);
    if (index < 0) {
      throw noSuchLevel(level);
    }
    return index;
  }

  private begin(request: string): Search<Game> {
    return new Search(this.connection, request, (reply) => {
      const started = reply.ok as Started;
      const level = this.levels[started.level];
      if (!level) {
        throw noSuchLevel(started.level);
      }
      return new Game(this.connection, started, level);
    });
  }
}

function noSuchLevel(level: LevelName): GridwrightError {
  return new GridwrightError({ code: "no-such-level", message: `the pack has no level ${level}` });
}
