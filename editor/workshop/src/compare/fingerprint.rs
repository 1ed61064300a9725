//! One number for a puzzle in all its disguises: the least hash of any of them.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridwright_runtime::data::link::{Gravity, Link, Spot};
use gridwright_runtime::data::stones::{Point, Side, Stones};
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku, boxes};
use gridwright_runtime::data::word_path::WordPath;
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};

use crate::link::gravity::{transposed, with_cols_flipped, with_rows_flipped};

/// Holds within one run of the program, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64, u64);

impl Fingerprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Link(link) => of_link(link),
            Puzzle::Sudoku(sudoku) => of_sudoku(sudoku),
            Puzzle::WordPath(words) => of_words(words),
            Puzzle::Stones(stones) => of_stones(stones),
        }
    }
}

fn hash(value: impl Hash) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    let first = hasher.finish();
    hasher.write_u8(1);
    Fingerprint(first, hasher.finish())
}

/// One of the eight ways to mirror and turn a board.
#[derive(Clone, Copy)]
struct View {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl View {
    fn grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let size = if self.transposes { Size::new(cols, rows) } else { grid.size() };
        Grid::from_fn(size, |Cell { row, col }| {
            let (row, col) = if self.transposes { (col, row) } else { (row, col) };
            let row = if self.flips_rows { rows - 1 - row } else { row };
            grid[Cell::new(row, if self.flips_cols { cols - 1 - col } else { col })].clone()
        })
    }

    /// The gravity under which this view of a board of `size` plays as the board does.
    fn gravity(self, mut gravity: Gravity, size: Size) -> Option<Gravity> {
        if self.flips_rows {
            gravity = with_rows_flipped(gravity, size.rows)?;
        }
        if self.flips_cols {
            gravity = with_cols_flipped(gravity, size.cols)?;
        }
        Some(if self.transposes { transposed(gravity) } else { gravity })
    }
}

/// `board` gives `None` for a view that would change the rules.
fn least(settings: impl Hash, board: impl Fn(View) -> Option<Fingerprint>) -> Fingerprint {
    let view = |bits: u8| View {
        flips_rows: bits & 1 != 0,
        flips_cols: bits & 2 != 0,
        transposes: bits & 4 != 0,
    };
    hash((settings, (0..8).map(view).filter_map(board).min()))
}

/// Gives labels the numbers 1, 2, 3 in the order in which they first appear.
pub(super) fn relabeller() -> impl FnMut(u8) -> u8 {
    let (mut numbers, mut last) = ([0_u8; 256], 0);
    move |label| {
        let number = &mut numbers[usize::from(label)];
        if *number == 0 {
            last += 1;
            *number = last;
        }
        *number
    }
}

fn of_link(link: &Link) -> Fingerprint {
    let kinds = if link.slot_count() > 0 { link.kinds } else { 0 };
    least(("link", kinds, link.border, link.shuffles), |view| {
        let gravity = view.gravity(link.gravity, link.rows.size())?;
        let mut number = relabeller();
        let code = |spot: &Spot| match spot {
            Spot::Empty => 0_u8,
            Spot::Wall => 64,
            Spot::Slot => 128,
            // A pin of a kind that the slots get too is not like a pin of any other kind.
            Spot::Tile(tile) => {
                number(tile.index() as u8) + 64 * u8::from((tile.index() as u32) < kinds)
            }
        };
        Some(hash((gravity as u8, view.grid(&link.rows).map(code))))
    })
}

/// Both rule sets treat the colours alike, so a stone is only the mover's or the opponent's.
fn of_stones(stones: &Stones) -> Fingerprint {
    let points = stones.rows.map(|&point| match point {
        Point::Stone(side) if stones.to_move == Side::White => Point::Stone(side.other()),
        other => other,
    });
    least(("stones", stones.rules as u8, stones.win_in), |view| Some(hash(view.grid(&points))))
}

/// Which cells share a region, whatever the regions are called.
fn partition(regions: &Grid<Region>) -> Grid<u8> {
    let mut number = relabeller();
    regions.map(|region| number(region.0))
}

fn of_sudoku(sudoku: &Sudoku) -> Fingerprint {
    let standard = boxes(sudoku.rows.size());
    let regions = sudoku.regions.as_ref().or(standard.as_ref());
    if let Some((regions, standard)) = regions.zip(standard.as_ref())
        && !sudoku.diagonals
        && !sudoku.rows.values().contains(&Given::Slot)
    {
        // Oblong boxes may be painted upright, which is the classic board transposed.
        for transposes in [false, true] {
            let view = View { flips_rows: false, flips_cols: false, transposes };
            if partition(&view.grid(regions)) == partition(standard) {
                let digits = view.grid(&crate::sudoku::givens(sudoku));
                return hash(("classic", super::sudoku::canonical(&digits)));
            }
        }
    }
    least(("sudoku", sudoku.diagonals), |view| {
        let mut digit = relabeller();
        let givens = view.grid(&sudoku.rows).map(|given| match given {
            Given::Digit(label) => Given::Digit(digit(*label)),
            other => *other,
        });
        Some(hash((givens, regions.map(|regions| partition(&view.grid(regions))))))
    })
}

fn of_words(words: &WordPath) -> Fingerprint {
    let words = crate::word_path::letters::normalised(words);
    let owners = crate::word_path::owners(&words);
    // An answer is its word and its cells, whatever its route and its place in the list.
    let cells = Grid::from_fn(owners.size(), |cell| {
        hash((&words.rows[cell], owners[cell].map(|owner| &words.answers[owner].word)))
    });
    least(("words", words.steps as u8, words.filler), |view| Some(hash(view.grid(&cells))))
}
