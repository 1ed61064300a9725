/** What `gridwright export` writes into the page. `export/playtest.rs` has the other half. */

export interface Embedded {
  /** The export, as RON. */
  pack: string;
  /** The WebAssembly module, in base 64. */
  module: string;
  /** In the pack's order. */
  levels: LevelFacts[];
  /** By the kind of tile. Those that have a picture or are not used are absent. */
  figures: Record<string, Figure | undefined>;
  /** Data URLs, by the kind of tile, or `wall`, `rock`, `ice` and `ground`. */
  pictures: Record<string, string | undefined>;
  marks: MarkStyle[];
}

export interface LevelFacts {
  /** What an ordinary player needs. */
  seconds: number | null;
  /** A link level's limit. */
  shuffles: number | null;
  /** It changes when the puzzle does. */
  puzzle_hash: string;
  /** The level's id as a cell of CSV that no spreadsheet takes for a formula. */
  csv_id: string;
}

export interface Figure {
  /** An SVG path within a circle of radius 100. */
  outline: string;
  colour: string;
}

export interface MarkStyle {
  name: string;
  colour: string;
  is_light: boolean;
  picture: string | null;
}

export const embedded = JSON.parse(document.getElementById("data")?.textContent ?? "") as Embedded;
