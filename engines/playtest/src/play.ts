/** The screen of a level in play: all that does not depend on its kind. */

import type { Game, Result, Search, Snapshot } from "gridwright";
import type { Board, Table, Tool } from "./boards/board.js";
import { boardFor } from "./boards/index.js";
import { legend } from "./boards/marks.js";
import { button, html, setChildren } from "./dom.js";
import { type Ending, showEnding } from "./ending.js";
import { icon } from "./icons.js";
import { Meter } from "./meter.js";
import type { Entry } from "./progress.js";
import { copyForQa } from "./report.js";
import { isSheetOpen, openSheet } from "./sheet.js";
import { refusalText, words } from "./text.js";

/** The milliseconds for which the last move stays in view before the ending covers it. */
const LAST_LOOK = 900;
const MESSAGE_TIME = 3000;

export class Play implements Table {
  readonly element: HTMLElement;
  snapshot: Snapshot;
  private readonly board: Board;
  private readonly meter: Meter;
  private readonly tally = html("span", { class: "chip" });
  private readonly message = html("p", { class: "message", role: "status" });
  private readonly tools = html("nav", { class: "tools" });
  /** Ends the listeners, the frames and the timers when the level is left. */
  private readonly visit = new AbortController();
  /** Takes a step of the search that is under way. */
  private thinking?: { step(): void; cancel(): void };
  private isOver = false;
  /** Whether a suggested move is on show, which a second tap on Hint should not pay for again. */
  private showsHint = false;
  private messageTimer?: number;

  constructor(
    readonly game: Game,
    readonly entry: Entry,
    private readonly entries: Entry[],
    private readonly open: (entry?: Entry) => void,
  ) {
    this.snapshot = game.snapshot();
    this.meter = new Meter(entry);
    this.board = boardFor(this);
    this.element = html(
      "main",
      { class: `play ${game.kind}` },
      this.header(),
      html("div", { class: "status" }, ...this.meter.elements, this.tally),
      html("div", { class: "stage" }, this.board.element),
      this.message,
      html("div", { class: "panel" }, this.board.panel),
      this.tools,
    );
  }

  /** Call it once the element is on the page. */
  begin(remark?: string): void {
    const { signal } = this.visit;
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => this.onHidden(), { signal });
    // A low screen shows only news, so there the rules are news at first.
    this.say();
    this.say(remark ?? (this.message.offsetHeight === 0 ? this.board.reminder() : undefined));
    this.board.enter();
    this.refresh();
    this.runFrames(performance.now());
  }

  leave(): void {
    this.save();
    this.visit.abort();
    this.thinking?.cancel();
    this.game.free();
  }

  get isReady(): boolean {
    return !this.isOver && !this.thinking;
  }

  show(result: Result): boolean {
    this.snapshot = this.game.snapshot();
    this.say(result.ok ? undefined : refusalText(result.code));
    if (result.ok) {
      this.showsHint = result.events[0]?.type === "suggested";
      this.board.show(result.events);
    }
    this.save();
    this.refresh();
    return result.ok;
  }

  think<T>(search: Search<T>, then: (found: T) => void): void {
    this.stopThinking();
    const step = () => {
      const found = search.step();
      if (found !== undefined) {
        this.thinking = undefined;
        then(found);
      }
    };
    this.thinking = { step, cancel: () => search.cancel() };
  }

  stopThinking(): void {
    this.thinking?.cancel();
    this.thinking = undefined;
  }

  say(text?: string): void {
    clearTimeout(this.messageTimer);
    this.message.textContent = text ?? this.board.reminder();
    this.message.classList.toggle("news", text !== undefined);
    if (text !== undefined) {
      this.messageTimer = setTimeout(() => this.say(), MESSAGE_TIME);
    }
  }

  later(milliseconds: number, action: () => void): void {
    setTimeout(() => {
      if (!this.visit.signal.aborted) {
        action();
      }
    }, milliseconds);
  }

  /** Brings the tally and the tools up to date, and sees whether the game has ended. */
  refresh(): void {
    const { allowance, can_undo: canUndo } = this.snapshot;
    const tools: Tool[] = [
      { name: "undo", label: words.undo, isDisabled: !canUndo, use: () => this.undo() },
      ...this.board.tools(),
      { name: "hint", label: words.hint, count: allowance.hints_left, use: () => this.hint() },
    ];
    const focused = [...this.tools.children].indexOf(document.activeElement ?? this.tools);
    const buttons = tools.map((tool) => this.toolButton(tool));
    setChildren(this.tools, buttons);
    buttons[focused]?.focus();
    setChildren(this.tally, this.board.tally());
    this.meter.show(allowance);

    const ending =
      allowance.time_left === 0 && this.snapshot.status !== "won"
        ? lostOnTime()
        : this.board.ending();
    if (ending && !this.isOver) {
      this.end(ending);
    }
  }

  private header(): HTMLElement {
    const { grade } = this.entry.level;
    const number = words.level(this.entry.index + 1);
    return html(
      "header",
      { class: "bar" },
      button({ class: "round", "aria-label": words.levels }, () => this.open(), icon("back")),
      html(
        "div",
        {},
        html("small", {}, grade ? `${number} · ${words.grades[grade]}` : number),
        html("h1", { dir: "auto" }, this.entry.title),
      ),
      button({ class: "round", "aria-label": words.pause }, () => this.pause(), icon("pause")),
    );
  }

  private toolButton({ name, label, count, isDisabled, isOn, isUrgent, use }: Tool): HTMLElement {
    const attributes = {
      class: isUrgent ? "urgent" : undefined,
      "data-tool": name,
      disabled: isDisabled ? "" : undefined,
      "aria-pressed": isOn?.toString(),
    };
    const badge = count !== undefined && html("b", {}, String(count));
    const onClick = () => {
      if (!this.isOver) {
        use();
      }
    };
    return button(attributes, onClick, html("span", {}, icon(name), badge), label);
  }

  private runFrames(before: number): void {
    requestAnimationFrame((now) => {
      if (this.visit.signal.aborted) {
        return;
      }
      this.runFrames(now);
      this.thinking?.step();
      if (!this.isOver && !isSheetOpen()) {
        // No frames come while the page is hidden, and that time is not the player's.
        const allowance = this.game.tick(Math.min(Math.max(now - before, 0), 1000));
        this.meter.show(allowance);
        if (allowance.time_left === 0) {
          this.snapshot = this.game.snapshot();
          this.refresh();
        }
      }
    });
  }

  private hint(): void {
    if (this.isReady && !this.showsHint) {
      this.think(this.game.beginHint(), (result) => {
        const spentBefore = this.snapshot.counts.hints;
        this.show(result);
        this.entry.update({
          hints: this.entry.progress.hints + this.snapshot.counts.hints - spentBefore,
        });
      });
    }
  }

  private undo(): void {
    this.stopThinking();
    this.isOver = false;
    this.board.undo();
  }

  private onKey(event: KeyboardEvent): void {
    if (isSheetOpen() || this.isOver || event.altKey) {
      return;
    }
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && event.key === "z" && this.snapshot.can_undo) {
      this.undo();
    } else if (event.key === "Escape") {
      this.pause();
    } else if (isCommand || !this.board.onKey?.(event.key)) {
      return;
    }
    event.preventDefault();
  }

  private onHidden(): void {
    if (document.hidden) {
      this.save();
      if (!isSheetOpen()) {
        this.pause();
      }
    }
  }

  private pause(): void {
    if (this.isOver) {
      return;
    }
    const rules = this.board.rules().map((rule) => html("li", {}, rule));
    const marks = Object.keys(this.entry.level.marks);
    openSheet(
      [html("h2", {}, words.paused), html("ul", {}, ...rules), marks.length > 0 && legend(marks)],
      [
        { label: words.carryOn },
        { label: words.restart, action: () => this.startAgain() },
        { label: words.copyForQa, action: () => this.copyReport(() => this.pause()) },
        { label: words.levels, action: () => this.open() },
      ],
      { class: "pause" },
    );
  }

  private copyReport(then: () => void): void {
    this.entry.update({ record: this.game.fullRecord() });
    copyForQa(this.entries, then);
  }

  /** With a new deal, and as a new attempt. */
  private startAgain(): void {
    this.isOver = true;
    this.entry.update({ isUnfinished: false });
    this.open(this.entry);
  }

  /** A game counts as an attempt from its first move, refusal or hint. */
  private save(): void {
    const { attempts, isCounted } = this.entry.progress;
    const { moves, refused, hints } = this.snapshot.counts;
    if (!this.isOver && (isCounted || moves + refused + hints > 0)) {
      this.entry.update({
        record: this.game.fullRecord(),
        isUnfinished: true,
        isCounted: true,
        attempts: isCounted ? attempts : attempts + 1,
      });
    }
  }

  private end(ending: Ending): void {
    const { entry } = this;
    const { elapsed, time_left: timeLeft } = this.snapshot.allowance;
    this.stopThinking();
    this.save();
    this.isOver = true;
    const wins = ending.isWin ? [...entry.progress.wins, elapsed] : entry.progress.wins;
    entry.update({ isUnfinished: false, wins });

    const next = this.entries[entry.index + 1];
    const toNext = next && { label: words.next, action: () => this.open(next) };
    const lookAtBoard = () => {
      this.say(words.tapToGoOn);
      this.element.addEventListener("click", announce, { once: true, signal: this.visit.signal });
    };
    const canUndo = !ending.isWin && this.snapshot.can_undo && timeLeft !== 0;
    const announce = () => {
      const buttons = [
        ending.isWin && toNext,
        { label: words.again, action: () => this.startAgain() },
        canUndo && { label: words.undo, action: () => this.undo() },
        !ending.isWin && toNext,
        { label: words.seeBoard, action: lookAtBoard },
        { label: words.copyForQa, action: () => this.copyReport(announce) },
        { label: words.levels, action: () => this.open() },
      ];
      showEnding(ending, entry, elapsed, buttons, lookAtBoard);
    };
    this.later(LAST_LOOK, announce);
  }
}

function lostOnTime(): Ending {
  return { headline: words.outOfTime, isWin: false };
}
