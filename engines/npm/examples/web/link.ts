// Draws and plays the first level of an export, which is a link level.

import { type Cell, Gridwright, type Result } from "gridwright";

const FACES = ["♠", "♥", "♦", "♣", "★", "●", "▲", "■"];

const gridwright = await Gridwright.load("gridwright.wasm");
const pack = gridwright.loadPack(await (await fetch("example-pack.ron")).text());
const game = await pack.beginStart(0, Date.now()).acrossFrames(requestAnimationFrame);
let chosen: Cell[] = [];
/** A move would make a hint that is under way fail as `outdated`, so clicks wait for it. */
let isHinting = false;

element("hint").onclick = async () => {
  if (!isHinting) {
    isHinting = true;
    show(await game.beginHint().acrossFrames(requestAnimationFrame));
    isHinting = false;
  }
};
draw();

function choose(cell: Cell): void {
  if (isHinting) {
    return;
  }
  const first = chosen[0];
  if (first && chosen.length === 1) {
    show(game.link(first, cell));
  } else {
    chosen = [cell];
    draw();
  }
}

function show(result: Result): void {
  const event = result.ok ? result.events[0] : undefined;
  chosen = event?.type === "suggested" ? event.action.cells : [];
  if (result.ok && result.status === "stuck") {
    // If no shuffle can help, the game is lost.
    game.shuffle();
  }
  element("message").textContent = result.ok ? game.status() : result.message;
  draw();
}

function draw(): void {
  const { cells, cols } = game.snapshot();
  const buttons = cells.map(({ piece }, index) => {
    const cell: Cell = [Math.floor(index / cols), index % cols];
    const button = document.createElement("button");
    button.disabled = piece?.type !== "tile";
    button.textContent = piece?.type === "tile" ? (FACES[piece.tile] ?? String(piece.tile)) : "";
    button.ariaPressed = String(chosen.some(([row, col]) => row === cell[0] && col === cell[1]));
    button.onclick = () => choose(cell);
    return button;
  });
  element("board").style.gridTemplateColumns = `repeat(${cols}, auto)`;
  element("board").replaceChildren(...buttons);
}

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}
