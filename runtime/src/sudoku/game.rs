use std::fmt;

use super::level::{Fault, Given, Layout, Shape, Sudoku, clashes};
use crate::allowance::{Allowance, allowance_methods};
use crate::data::Grid;
use crate::{Cell, Size, StartError};

/// A sudoku in play.
///
/// ```
/// # use gridwright_runtime::{Cell, Game, Pack};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Sudoku(rows: [".234", "3412", "2143", "4321"]))])"#)?;
/// # let Game::Sudoku(mut game) = pack.levels()[0].start(0)? else { unreachable!() };
/// game.place(Cell::new(0, 0), 4)?;
/// assert!(game.conflicts().contains(&Cell::new(0, 3)));
/// game.place(Cell::new(0, 0), 1)?;
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    givens: Grid<Given>,
    digits: Grid<Option<u8>>,
    layout: Layout,
    allowance: Allowance,
    /// Each changed cell, with what it held before.
    played: Vec<(Cell, Option<u8>)>,
}

/// Why a cell cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The time has run out.
    OutOfTime,
    /// The cell is not on the board.
    OffBoard,
    /// The cell holds a given.
    Given,
    /// The digit is 0, or larger than the board's side.
    NoSuchDigit,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "the time has run out",
            Self::OffBoard => "the cell is not on the board",
            Self::Given => "a given cannot be changed",
            Self::NoSuchDigit => "this board has no such digit",
        })
    }
}

impl std::error::Error for Refusal {}

impl Sudoku {
    /// A session, or every reason why there can be none.
    pub fn start(&self) -> Result<Game, StartError> {
        let refuse = |faults: Vec<Fault>| StartError::new(faults.iter().map(Fault::code));
        let layout = self.validate().map_err(refuse)?;
        let digits = self.rows.map(Given::digit);
        Ok(Game {
            givens: self.rows.clone(),
            digits,
            layout,
            played: Vec::new(),
            allowance: Allowance::unlimited(),
        })
    }
}

impl Game {
    allowance_methods!();

    /// The board's size. It is square, and its side is the largest digit.
    pub fn size(&self) -> Size {
        self.digits.size()
    }

    /// The digit on `cell`, given or placed.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        *self.digits.get(cell)?
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some_and(|given| given.digit().is_some())
    }

    /// Whether two cells lie in one box or jigsaw region. Draw a thick line where they do not.
    pub fn same_region(&self, a: Cell, b: Cell) -> bool {
        let regions = &self.layout.regions;
        regions.get(a).is_some_and(|region| regions.get(b) == Some(region))
    }

    /// Whether the two long diagonals must hold each digit once too.
    pub fn has_diagonals(&self) -> bool {
        self.layout.units.iter().any(|unit| unit.shape == Shape::Diagonal)
    }

    /// The cells whose digit is repeated where it may not be, in order.
    pub fn conflicts(&self) -> Vec<Cell> {
        let clashes = clashes(&self.layout.units, |cell| self.digits[cell]);
        let mut cells: Vec<Cell> = clashes.into_iter().flat_map(|clash| clash.cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether every cell is filled without a conflict.
    pub fn is_won(&self) -> bool {
        self.digits.values().iter().all(Option::is_some) && self.conflicts().is_empty()
    }

    /// Writes a digit. As on paper, it may be wrong: see [`Self::conflicts`].
    pub fn place(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        if !(1..=self.size().rows).contains(&digit.into()) {
            return Err(Refusal::NoSuchDigit);
        }
        self.write(cell, Some(digit))
    }

    /// Rubs out a placed digit.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.write(cell, None)
    }

    fn write(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), Refusal> {
        if self.allowance.is_out_of_time() {
            return Err(Refusal::OutOfTime);
        }
        if self.is_given(cell) {
            return Err(Refusal::Given);
        }
        let before = std::mem::replace(self.digits.get_mut(cell).ok_or(Refusal::OffBoard)?, digit);
        if before != digit {
            self.played.push((cell, before));
        }
        Ok(())
    }

    /// Takes back the last change. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.played.pop().map(|(cell, before)| self.digits[cell] = before).is_some()
    }

    /// Returns to the givens alone, with the level's own allowance.
    pub fn restart(&mut self) {
        self.allowance.refill();
        while self.undo() {}
    }
}
