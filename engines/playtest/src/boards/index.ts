import type { Board, Table } from "./board.js";
import { LinkBoard } from "./link.js";
import { StonesBoard } from "./stones.js";
import { SudokuBoard } from "./sudoku.js";
import { WordBoard } from "./word-path.js";

export function boardFor(table: Table): Board {
  switch (table.game.kind) {
    case "link":
      return new LinkBoard(table);
    case "sudoku":
      return new SudokuBoard(table);
    case "word-path":
      return new WordBoard(table);
    case "stones":
      return new StonesBoard(table);
  }
}
