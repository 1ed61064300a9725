/** The computer's side in free gomoku and renju. */

import type { Side } from "gridwright";
import { button, html, setChildren } from "../dom.js";
import { words } from "../text.js";
import type { Table } from "./board.js";

/** It waits so many milliseconds, so that the player sees two moves and not one. */
const PAUSE = 350;

export class Opponent {
  readonly panel = html("div", { class: "opponent" });
  /** Counts the requests for a move, of which only the last is answered. */
  private request = 0;

  constructor(private readonly table: Table) {
    this.drawPanel();
  }

  /** The player's, or none if two people play. */
  get playerSide(): Side | undefined {
    const { opponent, side } = this.table.entry.progress;
    const first = this.table.game.rules.to_move === "White" ? "white" : "black";
    return opponent === "person" ? undefined : (side ?? first);
  }

  get isToMove(): boolean {
    const { to_move: toMove, outcome } = this.table.snapshot;
    return !outcome && this.playerSide !== undefined && this.playerSide !== toMove;
  }

  /** Moves soon, if it is its turn. */
  wake(): void {
    const { table } = this;
    const request = ++this.request;
    table.later(PAUSE, () => {
      const strength = table.entry.progress.opponent;
      if (request === this.request && this.isToMove && strength !== "person") {
        const search = table.game.beginOpponent(strength, Math.floor(Math.random() * 1e9));
        table.think(search, (choice) =>
          table.show(choice.ok ? table.game.apply(choice.action) : choice),
        );
      }
    });
  }

  private drawPanel(): void {
    const { entry } = this.table;
    const strengths = (["person", "weak", "medium", "strong"] as const).map((opponent) =>
      this.choice(words.strengths[opponent], entry.progress.opponent === opponent, () =>
        entry.update({ opponent }),
      ),
    );
    const sides = (["black", "white"] as const).map((side) =>
      this.choice(words[side], this.playerSide === side, () => entry.update({ side })),
    );
    const row = (name: string, choices: HTMLElement[]) => [
      html("span", {}, name),
      html("div", { class: "segments" }, ...choices),
    ];
    setChildren(this.panel, [
      ...row(words.opponent, strengths),
      ...(this.playerSide ? row(words.yourSide, sides) : []),
    ]);
  }

  private choice(label: string, isOn: boolean, choose: () => void): HTMLElement {
    const onClick = () => {
      choose();
      this.table.stopThinking();
      this.drawPanel();
      this.wake();
    };
    return button({ "aria-pressed": String(isOn) }, onClick, label);
  }
}
