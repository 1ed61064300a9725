//! What differs between the kinds outside their checks: names, new boards and summaries.

use gridwright_runtime::data::link::{Link, Spot};
use gridwright_runtime::data::stones::{Point, Side, Stones};
use gridwright_runtime::data::sudoku::{Given, Sudoku};
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};
use schemars::JsonSchema;
use serde::Serialize;

use crate::board::arrange::{Anchor, resize};
use crate::board::{Board, EMPTY, Layer, SLOT};
use crate::text;
use crate::text::Text;

/// The kind of a level. A later format may add more.
// Closed, unlike the runtime's, so that the compiler finds every place that a new kind touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Link,
    Sudoku,
    WordPath,
    Stones,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Link, Self::Sudoku, Self::WordPath, Self::Stones];

    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Link(_) => Self::Link,
            Puzzle::Sudoku(_) => Self::Sudoku,
            Puzzle::WordPath(_) => Self::WordPath,
            Puzzle::Stones(_) => Self::Stones,
        }
    }

    /// Its name in running text. The key is also its name in JSON.
    pub fn word(self) -> Text {
        match self {
            Self::Link => text!("link"),
            Self::Sudoku => text!("sudoku"),
            Self::WordPath => text!("word-path"),
            Self::Stones => text!("stones"),
        }
    }

    /// A board with a `*` wherever the mask is set, cut down to the kind's limit.
    pub fn with_slots(self, mask: &Grid<bool>) -> Puzzle {
        let mut puzzle = self.blank();
        resize(&mut puzzle, mask.size(), Anchor::default());
        mask.iter().for_each(|(cell, &is_slot)| {
            puzzle.put(Layer::Cells, cell, if is_slot { SLOT } else { EMPTY })
        });
        puzzle
    }

    /// The board of a new level.
    pub fn blank(self) -> Puzzle {
        match self {
            Self::Link => Puzzle::Link(Link::new(Grid::filled(Size::new(8, 10), Spot::Empty))),
            Self::Sudoku => {
                Puzzle::Sudoku(Sudoku::new(Grid::filled(Size::new(9, 9), Given::Blank)))
            }
            Self::Stones => {
                Puzzle::Stones(Stones::new(Grid::filled(Size::new(15, 15), Point::Empty)))
            }
            Self::WordPath => {
                Puzzle::WordPath(WordPath::new(Grid::filled(Size::new(6, 6), Letter::Slot)))
            }
        }
    }
}

/// The counts that a designer watches while painting.
pub fn summary(puzzle: &Puzzle) -> Text {
    match puzzle {
        Puzzle::Link(link) => {
            let tiles = link.tile_count();
            text!("link-summary", tiles = tiles, pinned = tiles - link.slot_count())
        }
        Puzzle::Stones(stones) => text!(
            "stones-summary",
            black = stones.count(Side::Black),
            white = stones.count(Side::White)
        ),
        Puzzle::Sudoku(sudoku) => {
            let cells = sudoku.rows.values();
            let givens = cells.iter().filter_map(Given::digit).count();
            text!("sudoku-summary", givens = givens, blanks = cells.len() - givens)
        }
        Puzzle::WordPath(words)
            if let (letters @ 1.., cells) = crate::word_path::lay::balance(words) =>
        {
            text!("word-balance", letters = letters, cells = cells)
        }
        Puzzle::WordPath(words) => {
            let owners = crate::word_path::owners(words);
            let cells: Vec<Cell> = words.rows.cells_where(|letter| *letter != Letter::Hole);
            let covered = cells.iter().filter(|&&cell| owners[cell].is_some()).count();
            text!(
                "word-summary",
                covered = covered,
                cells = cells.len(),
                answers = words.answers.len()
            )
        }
    }
}
