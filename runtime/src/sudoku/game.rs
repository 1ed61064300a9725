use std::fmt;

use super::level::{Fault, Given, Layout, Shape, Sudoku, clashes};
use crate::allowance::Allowance;
use crate::data::Action;
use crate::data::{Grid, parse_rows};
use crate::record::Recorded;
use crate::session::session_methods;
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
    squares: Grid<Square>,
    solution: Option<Grid<u8>>,
    layout: Layout,
    /// Each cell's units, as bits.
    units_of: Grid<u64>,
    allowance: Allowance,
    pub(crate) recorded: Recorded,
    /// For each change, its cells with what they held before.
    played: Vec<Vec<(Cell, Square)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Square {
    digit: Option<u8>,
    /// As bits, the lowest for 1.
    notes: u16,
}

/// Why a board is not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// The cells without a digit.
    pub blanks: Vec<Cell>,
    /// The cells whose digit is repeated where it may not be.
    pub conflicts: Vec<Cell>,
}

/// Why a change or a hint was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The time has run out.
    OutOfTime,
    /// The level is won.
    GameOver,
    /// The cell is not on the board.
    OffBoard,
    /// The cell holds a given.
    Given,
    /// The digit is 0, or larger than the board's side.
    NoSuchDigit,
    /// A note needs a blank cell.
    Filled,
    /// The hints are used up.
    NoHints,
    /// The level carries no valid solution to hint from.
    NoSolution,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "the time has run out",
            Self::GameOver => "the game has ended",
            Self::OffBoard => "the cell is not on the board",
            Self::Given => "a given cannot be changed",
            Self::NoSuchDigit => "this board has no such digit",
            Self::Filled => "the cell is filled already",
            Self::NoHints => "no hints are left",
            Self::NoSolution => "the level carries no solution",
        })
    }
}

impl std::error::Error for Refusal {}

impl Sudoku {
    /// A session, or every reason why there can be none. A `solution` that is none is ignored.
    pub fn start(&self, solution: &[String]) -> Result<Game, StartError> {
        let refuse = |faults: Vec<Fault>| StartError::new(faults.iter().map(Fault::code));
        let layout = self.validate().map_err(refuse)?;
        let mut units_of = self.rows.map(|_| 0);
        for (at, unit) in layout.units.iter().enumerate() {
            unit.cells.iter().for_each(|&cell| units_of[cell] |= 1 << at);
        }
        let solves = |rows: &Grid<Given>| {
            rows.size() == self.rows.size()
                && rows.values().iter().zip(self.rows.values()).all(|(ours, given)| {
                    ours.digit().is_some() && [*ours, Given::Blank].contains(given)
                })
                && Self { rows: rows.clone(), ..self.clone() }.validate().is_ok()
        };
        Ok(Game {
            givens: self.rows.clone(),
            squares: self.rows.map(|given| Square { digit: given.digit(), notes: 0 }),
            solution: parse_rows(solution)
                .ok()
                .filter(solves)
                .map(|rows| rows.map(|given| given.digit().unwrap_or(0))),
            layout,
            units_of,
            allowance: Allowance::unlimited(),
            recorded: Recorded::default(),
            played: Vec::new(),
        })
    }
}

impl Game {
    session_methods!();

    /// The board's size. It is square, and its side is the largest digit.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// The digit on `cell`, given or placed.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.squares.get(cell)?.digit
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
        let clashes = clashes(&self.layout.units, |cell| self.squares[cell].digit);
        let mut cells: Vec<Cell> = clashes.into_iter().flat_map(|clash| clash.cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether every cell is filled without a conflict.
    pub fn is_won(&self) -> bool {
        self.squares.values().iter().all(|square| square.digit.is_some())
            && self.conflicts().is_empty()
    }

    /// Judges the board by the rules, for a "Finish" button.
    pub fn judge(&self) -> Result<(), Mistakes> {
        let mistakes = Mistakes {
            blanks: self.squares.cells_where(|square| square.digit.is_none()),
            conflicts: self.conflicts(),
        };
        if mistakes.blanks.is_empty() && mistakes.conflicts.is_empty() {
            Ok(())
        } else {
            Err(mistakes)
        }
    }

    /// Writes a digit, and takes it out of the notes of every cell that sees this one. As on
    /// paper, it may be wrong: see [`Self::conflicts`].
    pub fn place(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        let (note, _) = (self.note(digit)?, self.writable(cell)?);
        let noted = self.peers(cell).filter(|&peer| self.squares[peer].notes & note != 0);
        let without =
            |peer| (peer, Square { notes: self.squares[peer].notes & !note, ..self.squares[peer] });
        self.change(
            Action::Digit(cell.pair(), digit),
            noted.map(without).chain([(cell, Square { digit: Some(digit), notes: 0 })]).collect(),
        );
        Ok(())
    }

    /// Rubs out a placed digit, or the notes.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.writable(cell)
            .map(|_| self.change(Action::Erase(cell.pair()), vec![(cell, Square::default())]))
    }

    /// The digits noted in `cell`, in order.
    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let notes = self.squares.get(cell).map_or(0, |square| square.notes);
        (1..=16).filter(move |digit| notes >> (digit - 1) & 1 == 1)
    }

    /// Notes a digit in a blank cell, or rubs that note out.
    pub fn toggle_note(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        match (self.note(digit)?, self.writable(cell)?) {
            (_, Square { digit: Some(_), .. }) => return Err(Refusal::Filled),
            (note, square) => self.change(
                Action::Note(cell.pair(), digit),
                vec![(cell, Square { notes: square.notes ^ note, ..square })],
            ),
        }
        Ok(())
    }

    /// Notes in every blank cell the digits that no cell in its sight holds, as one change.
    pub fn fill_notes(&mut self) -> Result<(), Refusal> {
        self.require_play()?;
        let blanks = self.squares.cells_where(|square| square.digit.is_none());
        self.change(
            Action::FillNotes,
            blanks
                .into_iter()
                .map(|cell| (cell, Square { digit: None, notes: self.open_digits(cell) }))
                .collect(),
        );
        Ok(())
    }

    /// For one hint, corrects a wrong digit or else fills the blank with the fewest options.
    /// Returns the cell. It needs the solution, which export writes into the level.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        self.require_play()?;
        if self.allowance.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let solution = self.solution.as_ref().ok_or(Refusal::NoSolution)?;
        let unsolved = solution.iter().filter(|&(cell, &digit)| self.digit(cell) != Some(digit));
        let urgency = |&(cell, _): &(Cell, &u8)| {
            if self.digit(cell).is_some() { 0 } else { self.open_digits(cell).count_ones() }
        };
        let (cell, &digit) = unsolved.min_by_key(urgency).ok_or(Refusal::GameOver)?;
        self.place(cell, digit)?;
        self.allowance.spend_hint();
        Ok(cell)
    }

    fn note(&self, digit: u8) -> Result<u16, Refusal> {
        (1..=self.size().rows)
            .contains(&digit.into())
            .then(|| 1 << (digit - 1))
            .ok_or(Refusal::NoSuchDigit)
    }

    fn writable(&self, cell: Cell) -> Result<Square, Refusal> {
        self.require_play()?;
        if self.is_given(cell) {
            Err(Refusal::Given)
        } else {
            self.squares.get(cell).copied().ok_or(Refusal::OffBoard)
        }
    }

    /// The cells that share a unit with `cell`, some of them twice.
    fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let units = self.units_of[cell];
        let own = self.layout.units.iter().enumerate().filter(move |(at, _)| units >> at & 1 == 1);
        own.flat_map(|(_, unit)| unit.cells.iter().copied()).filter(move |&peer| peer != cell)
    }

    fn open_digits(&self, cell: Cell) -> u16 {
        let all = u16::MAX >> (16 - self.size().rows);
        self.peers(cell)
            .filter_map(|peer| self.digit(peer))
            .fold(all, |open, digit| open & !(1 << (digit - 1)))
    }

    fn change(&mut self, action: Action, mut squares: Vec<(Cell, Square)>) {
        self.recorded.moves.push(action);
        squares.retain_mut(|(cell, square)| {
            std::mem::swap(&mut self.squares[*cell], square);
            self.squares[*cell] != *square
        });
        self.played.extend((!squares.is_empty()).then_some(squares));
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.played.is_empty()
    }

    fn take_back(&mut self) -> bool {
        self.played
            .pop()
            .map(|squares| {
                squares.into_iter().for_each(|(cell, before)| self.squares[cell] = before)
            })
            .is_some()
    }
}
