import type { Cell, GameEvent, Word } from "gridwright";
import { type Child, animate, html, popIn, setChildren, shake, svg } from "../dom.js";
import type { Ending } from "../ending.js";
import { words } from "../text.js";
import type { Board, Table, Tool } from "./board.js";
import { at, boardElement, everyCell, isAmong, keyOf, label, line, stateOf } from "./grid.js";
import { badges } from "./marks.js";
import { Tracer } from "./tracer.js";

const COLOURS = [
  "#8fe0b5",
  "#9ccdff",
  "#ffb3c7",
  "#cdb4ff",
  "#ffc79a",
  "#86e0e0",
  "#cfe58a",
  "#f3b0f0",
];
const SPANNING = "#ffd84d";

export class WordBoard implements Board {
  readonly element: SVGSVGElement;
  readonly panel = html("div", { class: "words" });
  private readonly found = svg("g", { class: "found" });
  private readonly trace = svg("g");
  private readonly letters = new Map<string, SVGElement>();
  private readonly spelt = html("div", { class: "spelt", dir: "auto" });
  private readonly tracer: Tracer;

  constructor(private readonly table: Table) {
    const [seats, letters] = [svg("g"), svg("g")];
    for (const [cell, state] of everyCell(table.snapshot)) {
      if (state.piece?.type === "letter") {
        const { letter } = state.piece;
        const element = label(
          letter,
          /^[A-Z]{2,}$/i.test(letter) ? 80 / letter.length : 50,
          "letter",
        );
        this.letters.set(keyOf(cell), element);
        seats.append(at(cell, svg("circle", { class: "seat", r: 42 })));
        letters.append(at(cell, element, ...badges(state)));
      }
    }
    this.element = boardElement(table.snapshot, 16, seats, this.found, this.trace, letters);
    const submit = (cells: Cell[]) => {
      if (!table.show(table.game.trace(cells))) {
        this.eachLetter(cells, shake);
      }
    };
    this.tracer = new Tracer(this.element, table, () => this.drawTrace(), submit);
  }

  enter(): void {
    this.draw();
    for (const [index, letter] of [...this.letters.values()].entries()) {
      popIn(letter, (400 * index) / this.letters.size);
    }
  }

  show(events: GameEvent[]): void {
    this.tracer.clear();
    this.draw();
    for (const event of events) {
      if (event.type === "found") {
        this.eachLetter(this.table.snapshot.words[event.word]?.path ?? [], (letter, index) => {
          animate(letter, [{}, { transform: "scale(1.45)" }, {}], {
            duration: 320,
            delay: 45 * index,
          });
        });
      } else if (event.type === "bonus") {
        this.table.say(
          words.bonusWord(event.text) + (event.earns_hint ? ` · ${words.earnedHint}` : ""),
        );
      } else if (event.type === "revealed" && event.hint.type === "clue") {
        this.table.say(event.hint.clue);
      }
    }
  }

  rules(): string[] {
    const { steps, straight, shared, filler } = this.table.game.rules;
    return [
      words.rules.words,
      steps === "Diagonal" && words.rules.diagonalSteps,
      straight && words.rules.straight,
      shared && words.rules.shared,
      !filler && !shared && words.rules.noFiller,
    ].filter((rule) => typeof rule === "string");
  }

  reminder(): string {
    return words.rules.words;
  }

  tally(): Child[] {
    const { found, words: answers, bonus_found: bonus } = this.table.snapshot;
    return [
      `${found.length} / ${answers.length}`,
      bonus.length > 0 && ` · ${words.bonusWords(bonus.length)}`,
    ];
  }

  tools(): Tool[] {
    return [];
  }

  undo(): void {
    this.table.show(this.table.game.undo());
  }

  ending(): Ending | undefined {
    return this.table.snapshot.status === "won" ? { headline: words.won, isWin: true } : undefined;
  }

  private eachLetter(cells: Cell[], use: (letter: SVGElement, index: number) => void): void {
    for (const [index, cell] of cells.entries()) {
      const letter = this.letters.get(keyOf(cell));
      if (letter) {
        use(letter, index);
      }
    }
  }

  private draw(): void {
    const { words: answers, found, hints } = this.table.snapshot;
    const bands = answers.map(
      (word, index) => found.includes(index) && band(word.path, colourOf(word, index)),
    );
    const rings = hints.flatMap((hint) =>
      hint.type === "clue"
        ? []
        : hint.cells.map((cell) => at(cell, svg("circle", { class: hint.type, r: 42 }))),
    );
    setChildren(this.found, [...bands, ...rings]);
    const items = answers.map((word, index) => this.listed(word, index));
    // A long list scrolls, so what is still to be found comes first.
    const open = items.filter((_, index) => !found.includes(index));
    const list = html("ul", {}, ...open, ...items.filter((_, index) => found.includes(index)));
    setChildren(this.panel, [this.spelt, list]);
    this.drawTrace();
  }

  /** A word search lists its words. Other boards tell only their lengths, and the clues of hints. */
  private listed(word: Word, index: number): HTMLElement {
    const { found, hints } = this.table.snapshot;
    if (found.includes(index)) {
      return html(
        "li",
        { class: "done", dir: "auto", style: `background: ${colourOf(word, index)}` },
        word.text,
      );
    }
    const { straight } = this.table.game.rules;
    const hasClue = hints.some((hint) => hint.type === "clue" && hint.word === index);
    const text = straight ? word.text : "•".repeat(word.path.length);
    return html("li", { dir: "auto" }, text, hasClue && html("i", {}, word.clue));
  }

  private drawTrace(): void {
    const { snapshot } = this.table;
    const { cells } = this.tracer;
    const letters = cells
      .map((cell) => stateOf(snapshot, cell)?.piece)
      .map((piece) => (piece?.type === "letter" ? piece.letter : ""));
    setChildren(this.trace, [cells.length > 0 && band(cells, "#6557f0")]);
    for (const [cell] of everyCell(snapshot)) {
      this.letters.get(keyOf(cell))?.classList.toggle("traced", isAmong(cells, cell));
    }
    this.spelt.textContent = letters.join("") || (snapshot.theme ?? "");
    this.spelt.classList.toggle("tracing", cells.length > 0);
  }
}

function band(cells: Cell[], colour: string): SVGElement {
  const discs = cells.map((cell) => at(cell, svg("circle", { r: 42, fill: colour })));
  return svg(
    "g",
    { class: "band" },
    line(cells, { stroke: colour, fill: "none", "stroke-width": 36 }),
    ...discs,
  );
}

function colourOf(word: Word, index: number): string {
  return word.is_spanning ? SPANNING : (COLOURS[index % COLOURS.length] ?? SPANNING);
}
