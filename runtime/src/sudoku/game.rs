use std::sync::Arc;

use super::constraint::{Constraint, Rule};
use super::layout::{Layout, Unit};
use super::lesson::Teacher;
use super::level::{Fault, Sudoku};
use super::refusal::Refusal;
use super::squares::{Square, Squares};
use super::step::Step;
use super::symbols::Given;
use crate::data::{Grid, parse_rows};
use crate::session::{SessionState, session_methods};
use crate::{Action, Cell, Size, StartError};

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
    pub(super) level: Box<Sudoku>,
    pub(super) squares: Squares,
    pub(super) solution: Option<Grid<u8>>,
    pub(super) layout: Arc<Layout>,
    pub(super) teacher: Box<Teacher>,
    pub(crate) state: SessionState,
}

/// Why a board is not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// The cells without a digit.
    pub blanks: Vec<Cell>,
    /// The cells whose digit is repeated where it may not be, or breaks a constraint.
    pub conflicts: Vec<Cell>,
}

impl Sudoku {
    /// A session, or every reason why there can be none. A `solution` that does not solve the
    /// level is ignored, and so are `steps` that do not lead to it.
    pub fn start(&self, solution: &[String], steps: &[Step]) -> Result<Game, StartError> {
        let refuse = |faults: Vec<Fault>| StartError::new(faults.iter().map(Fault::code));
        let layout = self.validate().map_err(refuse)?;
        let solves = |rows: &Grid<Given>| {
            rows.size() == self.rows.size()
                && rows.values().iter().zip(self.rows.values()).all(|(solved, given)| {
                    solved.digit().is_some() && (given == solved || *given == Given::Blank)
                })
                && Self { rows: rows.clone(), ..self.clone() }.validate().is_ok()
        };
        let solution = parse_rows(solution)
            .ok()
            .filter(solves)
            .map(|rows| rows.map(|given| given.digit().unwrap_or(0)));
        Ok(Game {
            level: self.clone().into(),
            squares: Squares::new(&self.rows),
            teacher: Teacher::new(steps, solution.as_ref()).into(),
            solution,
            layout,
            state: SessionState::default(),
        })
    }
}

impl Game {
    session_methods!(|game: &mut Self| game.teacher.forget());

    /// The board's size. It is square, and its side is the largest digit.
    pub fn size(&self) -> Size {
        self.squares.grid().size()
    }

    /// The digit on `cell`, given or placed.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.squares.grid().get(cell)?.digit
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.level.rows.get(cell).is_some_and(|given| given.digit().is_some())
    }

    /// Whether two cells lie in one box or jigsaw region. Draw a thick line where they do not.
    pub fn same_region(&self, a: Cell, b: Cell) -> bool {
        let regions = &self.layout.regions;
        regions.get(a).is_some_and(|region| regions.get(b) == Some(region))
    }

    /// Whether the two long diagonals must hold each digit once too.
    pub fn has_diagonals(&self) -> bool {
        self.level.diagonals
    }

    /// Whether cells a knight's move apart must differ.
    pub fn is_anti_knight(&self) -> bool {
        self.level.anti_knight
    }

    /// The constraints to draw: the cages, then the thermometers, dots, and odd and even cells.
    pub fn clues(&self) -> impl Iterator<Item = &Constraint> {
        self.layout.constraints.iter().take_while(|one| one.rule != Rule::KnightsMove)
    }

    /// The cells of a unit that a [`Step`] names.
    pub fn cells_of(&self, unit: Unit) -> &[Cell] {
        self.layout.cells_of(unit)
    }

    /// The cells whose digit is repeated where it may not be, or breaks a constraint, in order. A
    /// cage's sum is broken if the full cage misses it, or if a part of the cage already reaches
    /// it.
    pub fn conflicts(&self) -> Vec<Cell> {
        let digit_at = |cell| self.squares.grid()[cell].digit;
        let clashes = self.layout.clashes(digit_at);
        let mut cells: Vec<Cell> = clashes.into_iter().flat_map(|clash| clash.cells).collect();
        for constraint in &self.layout.constraints {
            cells.extend(constraint.violations(digit_at));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether every cell is filled without a conflict.
    pub fn is_won(&self) -> bool {
        self.squares.is_full() && self.conflicts().is_empty()
    }

    /// Judges the board by the rules, for a "Finish" button.
    pub fn judge(&self) -> Result<(), Mistakes> {
        let mistakes = Mistakes {
            blanks: self.squares.grid().cells_where(|square| square.digit.is_none()),
            conflicts: self.conflicts(),
        };
        if mistakes.blanks.is_empty() && mistakes.conflicts.is_empty() {
            Ok(())
        } else {
            Err(mistakes)
        }
    }

    /// Writes a digit, and takes it out of the notes of every cell that must differ from this
    /// one. A wrong digit is not refused: see [`Self::conflicts`].
    pub fn place(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        let result = self.try_place(cell, digit);
        self.counted(result, || Action::Digit(cell, digit))
    }

    pub(super) fn try_place(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        let bit = self.digit_bit(digit)?;
        self.writable(cell)?;
        let mut struck = Vec::new();
        if self.squares.has_notes() {
            for peer in self.layout.peers(cell) {
                let square = self.squares.grid()[peer];
                if square.notes & bit != 0 {
                    struck.push((peer, Square { notes: square.notes & !bit, ..square }));
                }
            }
        }
        let placed = (cell, Square { digit: Some(digit), notes: 0 });
        self.change(Action::Digit(cell, digit), std::iter::once(placed).chain(struck));
        Ok(())
    }

    /// Removes a placed digit, or the notes.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        let result = self.try_erase(cell);
        self.counted(result, || Action::Erase(cell))
    }

    fn try_erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.writable(cell)?;
        self.change(Action::Erase(cell), [(cell, Square::default())]);
        Ok(())
    }

    /// The digits noted in `cell`, in order.
    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = u8> {
        self.squares.grid().get(cell).copied().unwrap_or_default().noted_digits()
    }

    /// Notes a digit in a blank cell, or removes that note.
    pub fn toggle_note(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        let result = self.try_toggle_note(cell, digit);
        self.counted(result, || Action::Note(cell, digit))
    }

    pub(super) fn try_toggle_note(&mut self, cell: Cell, digit: u8) -> Result<(), Refusal> {
        let bit = self.digit_bit(digit)?;
        let square = self.writable(cell)?;
        if square.digit.is_some() {
            return Err(Refusal::Filled);
        }
        let toggled = Square { notes: square.notes ^ bit, ..square };
        self.change(Action::Note(cell, digit), [(cell, toggled)]);
        Ok(())
    }

    /// Notes in every blank cell its candidates, as one move: the digits that none of its peers
    /// holds. Its peers are the cells from which it must differ.
    pub fn fill_notes(&mut self) -> Result<(), Refusal> {
        let result = self.try_fill_notes();
        self.counted(result, || Action::FillNotes)
    }

    fn try_fill_notes(&mut self) -> Result<(), Refusal> {
        self.require_play()?;
        let blanks = self.squares.grid().cells_where(|square| square.digit.is_none());
        let noted = |cell| (cell, Square { digit: None, notes: self.candidates(cell) });
        self.change(Action::FillNotes, Vec::from_iter(blanks.into_iter().map(noted)));
        Ok(())
    }

    /// For one hint, corrects a wrong digit or else fills the blank with the fewest candidates.
    /// Returns the cell. It needs the solution, which export writes into the level.
    pub fn hint(&mut self) -> Result<Cell, Refusal> {
        self.require_play()?;
        if self.state.allowance.is_out_of_hints() {
            return Err(Refusal::NoHints);
        }
        let solution = self.solution.as_ref().ok_or(Refusal::NoSolution)?;
        let unsolved = solution.iter().filter(|&(cell, &digit)| self.digit(cell) != Some(digit));
        let rank = |&(cell, _): &(Cell, &u8)| {
            if self.digit(cell).is_some() { 0 } else { self.candidates(cell).count_ones() }
        };
        let (cell, &digit) = unsolved.min_by_key(rank).ok_or(Refusal::GameOver)?;
        self.try_place(cell, digit)?;
        self.state.hinted(Action::Digit(cell, digit));
        Ok(cell)
    }

    fn digit_bit(&self, digit: u8) -> Result<u16, Refusal> {
        if (1..=self.size().rows).contains(&digit.into()) {
            Ok(1 << (digit - 1))
        } else {
            Err(Refusal::NoSuchDigit)
        }
    }

    /// What `cell` holds, if the player may change it now.
    fn writable(&self, cell: Cell) -> Result<Square, Refusal> {
        self.require_play()?;
        if self.is_given(cell) {
            Err(Refusal::Given)
        } else {
            self.squares.grid().get(cell).copied().ok_or(Refusal::OffBoard)
        }
    }

    /// The digits that no peer holds, as bits.
    pub(super) fn candidates(&self, cell: Cell) -> u16 {
        let all = u16::MAX >> (16 - self.size().rows);
        self.layout
            .peers(cell)
            .filter_map(|peer| self.digit(peer))
            .fold(all, |left, digit| left & !(1 << (digit - 1)))
    }

    /// Records `action` and writes `squares`.
    fn change(&mut self, action: Action, squares: impl IntoIterator<Item = (Cell, Square)>) {
        self.state.made(action);
        self.squares.change(squares);
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.squares.changes() > 0
    }

    fn take_back(&mut self) -> bool {
        self.squares.undo()
    }
}
