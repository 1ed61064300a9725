//! The rules of variant sudoku, each on a few cells. Whatever the rule, their digits differ.

use serde::{Deserialize, Deserializer};

use crate::data::{at_most, cells_at_most};
use crate::{Cell, Size};

/// The most clues of one sort in a level. A 16×16 has 480 edges for dots.
pub const MAX_CLUES: usize = 512;
pub const MAX_CLUE_CELLS: usize = 256;

/// A rule with the cells that it holds for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constraint {
    /// What it asks, besides that the digits of its cells differ.
    pub rule: Rule,
    /// Its cells. A thermometer's are in order from its bulb.
    pub cells: Vec<Cell>,
}

/// What a [`Constraint`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The digits add up to this sum, if there is one.
    Cage(Option<u32>),
    /// The digits rise from the first cell on.
    Thermometer,
    /// The two digits differ by one.
    WhiteDot,
    /// One of the two digits is twice the other.
    BlackDot,
    /// The cell's digit is odd.
    Odd,
    /// The cell's digit is even.
    Even,
    /// Two cells a knight's move apart. It is not drawn, so no game is ever given one.
    #[doc(hidden)]
    KnightsMove,
}

/// The relabellings of the digits that keep a rule, from the fewest to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relabelling {
    None,
    /// The odd digits among themselves, and the even ones.
    WithinParity,
    Any,
}

impl Relabelling {
    /// The relabellings that keep all of `constraints`.
    pub fn keeping(constraints: &[Constraint]) -> Self {
        constraints.iter().map(Constraint::relabelling).min().unwrap_or(Self::Any)
    }

    /// The class of `digit`. A relabelling swaps digits only within a class.
    pub fn class_of(self, digit: u8) -> u8 {
        match self {
            Self::None => digit,
            Self::WithinParity => digit % 2,
            Self::Any => 0,
        }
    }
}

/// Why a clue cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    Empty,
    OffBoard,
    Repeats,
    /// A thermometer skips a cell, or a dot is not between two cells side by side.
    Apart,
}

// Every rule here is kept by turning and mirroring the board, and none by reordering its lines.
#[doc(hidden)]
impl Constraint {
    pub fn new(rule: Rule, cells: impl Into<Vec<Cell>>) -> Self {
        Self { rule, cells: cells.into() }
    }

    pub fn relabelling(&self) -> Relabelling {
        match self.rule {
            Rule::Cage(None) | Rule::KnightsMove => Relabelling::Any,
            Rule::Odd | Rule::Even => Relabelling::WithinParity,
            Rule::Cage(Some(_)) | Rule::Thermometer | Rule::WhiteDot | Rule::BlackDot => {
                Relabelling::None
            }
        }
    }

    pub fn malformed(&self, size: Size) -> Option<Malformed> {
        let cells = &self.cells[..];
        if cells.is_empty() {
            return Some(Malformed::Empty);
        } else if !cells.iter().all(|&cell| size.contains(cell)) {
            return Some(Malformed::OffBoard);
        } else if (1..cells.len()).any(|at| cells[..at].contains(&cells[at])) {
            return Some(Malformed::Repeats);
        }
        let mut gaps = cells
            .windows(2)
            .map(|pair| ((pair[0].row - pair[1].row).abs(), (pair[0].col - pair[1].col).abs()));
        let is_joined = match self.rule {
            Rule::Thermometer => gaps.all(|(rows, cols)| rows.max(cols) == 1),
            Rule::WhiteDot | Rule::BlackDot => {
                cells.len() == 2 && gaps.all(|(rows, cols)| rows + cols == 1)
            }
            _ => true,
        };
        (!is_joined).then_some(Malformed::Apart)
    }

    /// The least and the greatest sum of its cells, unless there are more of them than digits.
    pub fn sum_range(&self, side: i32) -> Option<(u32, u32)> {
        let count = self.cells.len() as u32;
        let least = count * (count + 1) / 2;
        Some((least, least + count * (side as u32).checked_sub(count)?))
    }

    /// Whether any digits at all satisfy it.
    pub fn is_possible(&self, side: i32) -> bool {
        self.sum_range(side).is_some_and(|(least, most)| match self.rule {
            Rule::Cage(Some(sum)) => (least..=most).contains(&sum),
            _ => true,
        })
    }

    /// The filled cells that break it, in its own order.
    pub fn violations(&self, digit_at: impl Fn(Cell) -> Option<u8>) -> Vec<Cell> {
        let filled = || {
            let cells = self.cells.iter().enumerate();
            cells.filter_map(|(at, &cell)| Some((at, digit_at(cell)?)))
        };
        let total: u32 = filled().map(|(_, digit)| u32::from(digit)).sum();
        let is_full = filled().count() == self.cells.len();
        let breaks_rule = |digit: u8| match self.rule {
            Rule::Cage(Some(sum)) if is_full => total != sum,
            Rule::Cage(Some(sum)) => total >= sum,
            Rule::Odd => digit.is_multiple_of(2),
            Rule::Even => !digit.is_multiple_of(2),
            _ => false,
        };
        let is_at_fault = |&(at, digit): &(usize, u8)| {
            breaks_rule(digit)
                || filled().any(|(other_at, other)| {
                    at < other_at && !self.allows(digit, other)
                        || other_at < at && !self.allows(other, digit)
                })
        };
        filled().filter(is_at_fault).map(|(at, _)| self.cells[at]).collect()
    }

    /// Whether two of its cells may hold these digits.
    fn allows(&self, earlier: u8, later: u8) -> bool {
        match self.rule {
            Rule::Thermometer => earlier < later,
            Rule::WhiteDot => earlier.abs_diff(later) == 1,
            Rule::BlackDot => earlier == 2 * later || later == 2 * earlier,
            _ => earlier != later,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    #[serde(deserialize_with = "cells")]
    pub cells: Vec<Cell>,
    pub sum: Option<u32>,
}

pub(super) fn cages<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Cage>, D::Error> {
    at_most(from, MAX_CLUES, "cages")
}

pub(super) fn cells<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Cell>, D::Error> {
    cells_at_most(from, MAX_CLUE_CELLS, "cells")
}

pub(super) fn lists_of_cells<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<Vec<Cell>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Cells(#[serde(deserialize_with = "cells")] Vec<Cell>);

    let lists: Vec<Cells> = at_most(from, MAX_CLUES, "clues of one sort")?;
    Ok(lists.into_iter().map(|Cells(cells)| cells).collect())
}

/// A constraint for each two cells that are a knight's move apart.
pub(super) fn knights_moves(size: Size) -> impl Iterator<Item = Constraint> {
    let from = |cell: Cell| {
        [(1, -2), (1, 2), (2, -1), (2, 1)].map(|(rows, cols)| [cell, cell.offset(rows, cols)])
    };
    let on_board = size.cells().flat_map(from).filter(move |[_, to]| size.contains(*to));
    on_board.map(|cells| Constraint::new(Rule::KnightsMove, cells))
}
