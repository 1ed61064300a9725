import type { Connection, Reply } from "./connection.js";
import { GridwrightError } from "./error.js";

/**
 * A deal, hint, shuffle or opponent's move that goes on across frames. Its game can be drawn and
 * ticked meanwhile; after a move, `step` throws `outdated`.
 */
export class Search<T> {
  private handle?: number;
  private found?: T;

  /** @internal */
  constructor(
    private readonly connection: Connection,
    request: string,
    private readonly read: (reply: Reply) => T,
  ) {
    this.send(request);
  }

  /** Goes on for one budget of steps. Call it once a frame, until it gives the result. */
  step(): T | undefined {
    if (this.found === undefined) {
      if (this.handle === undefined) {
        throw new GridwrightError({
          code: "cancelled",
          message: "the search was given up, or has failed",
        });
      }
      this.send(`resume ${this.handle}`);
    }
    return this.found;
  }

  /** Goes on to the end at once. */
  finish(): T {
    for (;;) {
      const found = this.step();
      if (found !== undefined) {
        return found;
      }
    }
  }

  /** Takes a step each time that `nextFrame` calls back, as `requestAnimationFrame` does. */
  async acrossFrames(nextFrame: (callback: () => void) => unknown): Promise<T> {
    while (this.found === undefined) {
      await new Promise<void>((resolve) => nextFrame(resolve));
      this.step();
    }
    return this.found;
  }

  /** Gives it up, if it has not ended. No hint or shuffle is spent, and `step` then throws `cancelled`. */
  cancel(): void {
    if (this.handle !== undefined) {
      this.connection.free(this.handle);
      this.handle = undefined;
    }
  }

  private send(request: string): void {
    // An error ends the search too.
    this.handle = undefined;
    const reply = this.connection.ask(request);
    this.handle = reply.pending;
    if (reply.pending === undefined) {
      this.found = this.read(reply);
    }
  }
}
