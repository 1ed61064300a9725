use super::level::{Answer, Fault, Steps, WordPath};
use super::refusal::Refusal;
use crate::data::Grid;
use crate::record::Step;
use crate::session::{SessionState, session_methods};
use crate::{Action, Cell, Size, StartError};

// The stages of an answer's hints.
const CLUE: u8 = 0;
const FIRST_CELL: u8 = 1;
const ALL_CELLS: u8 = 2;

/// So many bonus words earn a hint.
const BONUS_WORDS_FOR_A_HINT: usize = 3;

/// A word board in play.
///
/// ```
/// # use gridwright_runtime::{Cell, Game, Pack, word_path::Refusal};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [Level(id: "l", puzzle:
/// #     WordPath(rows: ["GO"], answers: [(word: "GO", path: [(0, 0), (0, 1)])]))])"#)?;
/// # let Game::WordPath(mut game) = pack.levels()[0].start(0)? else { unreachable!() };
/// let (g, o) = (Cell::new(0, 0), Cell::new(0, 1));
/// assert_eq!(game.trace(&[o, g]).unwrap_err(), Refusal::Reversed);
/// assert_eq!(game.trace(&[g, o])?.text(), "GO");
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) level: WordPath,
    /// The index of the answer that covers each cell, unless answers may share cells.
    owners: Grid<Option<usize>>,
    /// The other words that can be traced, as export has listed them.
    bonus: Vec<String>,
    /// The indices of the answers that are found, in the order of finding.
    found: Vec<usize>,
    /// For each answer, whether it is in `found`.
    is_found: Vec<bool>,
    /// For each answer, the stage of its next hint. It is 0 until a hint has been given.
    next_stages: Vec<u8>,
    pub(crate) state: SessionState,
}

/// One of a board's answers.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    index: usize,
    answer: &'a Answer,
}

impl<'a> Word<'a> {
    /// Its place among the level's answers, from 0. Pick its colour with it.
    pub fn index(self) -> usize {
        self.index
    }

    /// The word itself.
    pub fn text(self) -> &'a str {
        &self.answer.word
    }

    /// Its cells, from the first letter to the last.
    pub fn path(self) -> &'a [Cell] {
        &self.answer.path
    }

    /// The designer's clue, if it has one.
    pub fn clue(self) -> Option<&'a str> {
        Some(self.answer.clue.as_str()).filter(|clue| !clue.is_empty())
    }

    /// Whether it is marked as joining two opposite sides of the board.
    pub fn is_spanning(self) -> bool {
        self.answer.spanning
    }
}

/// What a trace has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Traced<'a> {
    /// One of the answers.
    Answer(Word<'a>),
    /// Another word of the pack's dictionary. It is no move, and stays counted after an undo.
    #[non_exhaustive]
    Bonus {
        /// The word.
        text: String,
        /// Whether it has added a hint to the allowance, as every third does where hints are
        /// limited.
        earns_hint: bool,
    },
}

/// What a hint tells about an answer that has not been found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Its clue.
    #[non_exhaustive]
    Clue {
        /// The answer's [`Word::index`].
        word: usize,
        /// The designer's words.
        clue: String,
    },
    /// Where it begins.
    #[non_exhaustive]
    FirstCell {
        /// The answer's [`Word::index`].
        word: usize,
        /// The cell of its first letter.
        cell: Cell,
    },
    /// Where it lies.
    #[non_exhaustive]
    Cells {
        /// The answer's [`Word::index`].
        word: usize,
        /// Row by row, which does not give their order away.
        cells: Vec<Cell>,
    },
}

impl WordPath {
    /// A session, or every reason why there can be none.
    pub fn start(&self, bonus: &[String]) -> Result<Game, StartError> {
        StartError::unless_empty(self.faults().iter().map(Fault::code))?;
        let mut owners = self.rows.map(|_| None);
        if !self.shared {
            for (index, answer) in self.answers.iter().enumerate() {
                for &cell in &answer.path {
                    owners[cell] = Some(index);
                }
            }
        }
        Ok(Game {
            level: self.clone(),
            owners,
            bonus: bonus.into(),
            found: Vec::new(),
            is_found: vec![false; self.answers.len()],
            next_stages: vec![0; self.answers.len()],
            state: SessionState::default(),
        })
    }
}

impl Game {
    session_methods!(|game: &mut Self| game.next_stages.fill(0));

    /// The board's size.
    pub fn size(&self) -> Size {
        self.owners.size()
    }

    /// The letter on `cell`, or `None` for a hole.
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.level.rows.get(cell)?.text()
    }

    /// Whether a trace may step to all eight neighbours, and not only to four.
    pub fn has_diagonal_steps(&self) -> bool {
        self.level.steps == Steps::Diagonal
    }

    /// Whether a trace must keep its direction, as in a word search.
    pub fn is_straight(&self) -> bool {
        self.level.straight
    }

    /// What the answers have in common, if the designer has said.
    pub fn theme(&self) -> Option<&str> {
        Some(self.level.theme.as_str()).filter(|theme| !theme.is_empty())
    }

    /// How many bonus words the board has. Export lists them if the pack names a dictionary.
    pub fn bonus_count(&self) -> usize {
        self.bonus.len()
    }

    /// The bonus words found so far, in the order of finding.
    pub fn bonus_found(&self) -> impl Iterator<Item = String> {
        self.state.steps.iter().filter_map(|step| match step {
            Step::Bonus(Action::Trace(cells)) => self.level.spell(cells),
            _ => None,
        })
    }

    /// Every answer, found or not.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        (0..self.level.answers.len()).map(|index| self.word(index))
    }

    /// The answers found so far, in the order of finding.
    pub fn found(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        self.found.iter().map(|&index| self.word(index))
    }

    fn word(&self, index: usize) -> Word<'_> {
        Word { index, answer: &self.level.answers[index] }
    }

    /// Whether every answer has been found.
    pub fn is_won(&self) -> bool {
        self.found.len() == self.level.answers.len()
    }

    /// Whether `cell` may come next in an unfinished trace, which may be empty.
    pub fn can_extend(&self, trace: &[Cell], cell: Cell) -> bool {
        self.judge_step(trace, cell).is_ok()
    }

    fn judge_step(&self, trace: &[Cell], cell: Cell) -> Result<(), Refusal> {
        let is_joined = trace.last().is_none_or(|&last| self.level.steps.join(last, cell));
        if !self.size().contains(cell) {
            Err(Refusal::OffBoard)
        } else if self.letter(cell).is_none() || !is_joined || trace.contains(&cell) {
            Err(Refusal::NotAPath)
        } else if !self.level.may_step(trace, cell) {
            Err(Refusal::NotStraight)
        } else if self.owners[cell].is_some_and(|owner| self.is_found[owner]) {
            Err(Refusal::AlreadyFound)
        } else {
            Ok(())
        }
    }

    /// Submits a finished trace, which may find an answer or a bonus word.
    pub fn submit(&mut self, cells: &[Cell]) -> Result<Traced<'_>, Refusal> {
        use Refusal::{NoAnswer, Reversed, TooLong, TooShort};
        let is_other_word =
            matches!(self.judge_trace(cells), Err(NoAnswer | Reversed | TooLong | TooShort));
        let spelt = if is_other_word { self.level.spell(cells) } else { None };
        let Some(text) = spelt.filter(|spelt| self.bonus.contains(spelt)) else {
            return self.trace(cells).map(Traced::Answer);
        };
        let action = || Action::Trace(cells.to_vec());
        if self.bonus_found().any(|found| found == text) {
            return self.counted(Err(Refusal::RepeatedBonus), action);
        }
        self.state.steps.push(Step::Bonus(action()));
        let earns_hint = self.bonus_found().count().is_multiple_of(BONUS_WORDS_FOR_A_HINT)
            && self.state.allowance.hints_left().is_some();
        if earns_hint {
            self.state.allowance.add_hints(1);
        }
        Ok(Traced::Bonus { text, earns_hint })
    }

    /// Submits a finished trace, which may find only an answer. A bonus word is refused like any
    /// wrong trace.
    pub fn trace(&mut self, cells: &[Cell]) -> Result<Word<'_>, Refusal> {
        let judged = self.judge_trace(cells);
        let index = self.counted(judged, || Action::Trace(cells.to_vec()))?;
        self.found.push(index);
        self.is_found[index] = true;
        self.state.made(Action::Trace(cells.to_vec()));
        Ok(self.word(index))
    }

    /// The index of the answer that a finished trace finds.
    fn judge_trace(&self, cells: &[Cell]) -> Result<usize, Refusal> {
        self.require_play()?;
        let first = *cells.first().ok_or(Refusal::NotAPath)?;
        for (at, &cell) in cells.iter().enumerate() {
            self.judge_step(&cells[..at], cell)?;
        }
        let mut refusal = Refusal::NoAnswer;
        for (index, answer) in self.level.answers.iter().enumerate() {
            if answer.path.contains(&first) {
                match (self.judge_against(answer, cells), self.is_found[index]) {
                    (Ok(()), false) => return Ok(index),
                    (Ok(()), true) => refusal = Refusal::AlreadyFound,
                    (Err(miss), false) if refusal == Refusal::NoAnswer => refusal = miss,
                    (Err(_), _) => {}
                }
            }
        }
        Err(refusal)
    }

    /// Whether `cells` trace this answer, or how they miss it.
    fn judge_against(
        &self,
        Answer { word, path, .. }: &Answer,
        cells: &[Cell],
    ) -> Result<(), Refusal> {
        let own = cells.iter().take_while(|cell| path.contains(cell)).count();
        let letters = || cells[..own].iter().filter_map(|&cell| self.letter(cell));
        let spelt: String = letters().collect();
        let is_whole = own == path.len();
        let stays_inside = own == cells.len();
        match (is_whole, stays_inside) {
            (true, true) if spelt == *word => Ok(()),
            (true, true) if letters().rev().collect::<String>() == *word => Err(Refusal::Reversed),
            (true, false) if spelt == *word => Err(Refusal::TooLong),
            (false, true) if word.starts_with(&spelt) => Err(Refusal::TooShort),
            _ => Err(Refusal::NoAnswer),
        }
    }

    /// Tells a little more about the first answer that is not found yet: its clue if it has one,
    /// then its first cell, then all its cells. Repeating that last hint costs nothing.
    pub fn hint(&mut self) -> Result<Hint, Refusal> {
        self.require_play()?;
        let index = (0..self.next_stages.len())
            .find(|&index| !self.is_found[index])
            .ok_or(Refusal::GameOver)?;
        let stage = self.next_stages[index].max(self.first_stage(index));
        if stage <= ALL_CELLS {
            if self.state.allowance.is_out_of_hints() {
                return Err(Refusal::NoHints);
            }
            self.state.spend_hint();
            self.next_stages[index] = stage + 1;
            self.state.made(Action::Hint);
        }
        Ok(self.hint_at(index, stage))
    }

    /// What hints have told about the answers that are not found yet, also after a restore.
    pub fn hints_given(&self) -> impl Iterator<Item = Hint> {
        let with_hints = (0..self.next_stages.len())
            .filter(|&index| self.next_stages[index] > 0 && !self.is_found[index]);
        with_hints.flat_map(move |index| {
            (self.first_stage(index)..self.next_stages[index])
                .map(move |stage| self.hint_at(index, stage))
        })
    }

    fn first_stage(&self, word: usize) -> u8 {
        if self.level.answers[word].clue.is_empty() { FIRST_CELL } else { CLUE }
    }

    fn hint_at(&self, word: usize, stage: u8) -> Hint {
        let Answer { clue, path, .. } = &self.level.answers[word];
        match stage {
            CLUE => Hint::Clue { word, clue: clue.clone() },
            FIRST_CELL => Hint::FirstCell { word, cell: path[0] },
            _ => Hint::Cells {
                word,
                cells: self.size().cells().filter(|cell| path.contains(cell)).collect(),
            },
        }
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.found.is_empty()
    }

    fn take_back(&mut self) -> bool {
        let Some(index) = self.found.pop() else { return false };
        self.is_found[index] = false;
        true
    }
}
