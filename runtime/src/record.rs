//! A game as its seed and moves: a saved game and a bug report in one.

use std::fmt;

use serde::Deserialize;

use crate::data::{self, Action, Puzzle, stable_hash};
use crate::{Allowance, Cell, Game, Level, ParseError, StartError};

/// The newest format of records that this release reads.
const FORMAT: u32 = 1;

/// A game as its level, its seed and its moves. It prints as text that every later release reads.
///
/// ```
/// # use gridwright_runtime::{Cell, Game, Pack, Record};
/// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
/// #     Level(id: "l", puzzle: Link(rows: ["AABB"]))])"#)?;
/// # let Game::Link(mut game) = pack.levels()[0].start(7)? else { unreachable!() };
/// game.link(Cell::new(0, 0), Cell::new(0, 1))?;
/// let saved = game.record().to_string();
///
/// let record = Record::parse(&saved)?;
/// let level = pack.level(record.level_id()).ok_or("the level is gone")?;
/// let Game::Link(restored) = level.restore(&record)? else { unreachable!() };
/// assert_eq!(restored.tiles_left(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(pub(crate) Recorded);

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
pub(crate) struct Recorded {
    format: u32,
    level: String,
    /// The fingerprint.
    puzzle: String,
    seed: u64,
    #[serde(default)]
    disguises: Vec<u64>,
    pub(crate) elapsed: u64,
    pub(crate) time_left: Option<u64>,
    pub(crate) hints_left: Option<u32>,
    pub(crate) shuffles_left: Option<u32>,
    won: bool,
    pub(crate) moves: Vec<Action>,
}

impl Recorded {
    /// The record of a game that has just been dealt.
    pub(crate) fn opening(level: &Level, seed: u64, game: &Game) -> Self {
        Self {
            format: FORMAT,
            level: level.id().into(),
            puzzle: fingerprint(&level.data.puzzle, game),
            seed,
            disguises: level.disguises.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn with(&self, allowance: &Allowance, won: bool) -> Record {
        Record(Self {
            elapsed: allowance.elapsed(),
            time_left: allowance.time_left(),
            hints_left: allowance.hints_left(),
            shuffles_left: allowance.shuffles_left(),
            won,
            ..self.clone()
        })
    }
}

impl Record {
    /// Reads the text that a record printed as.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let extensions = ron::extensions::Extensions::IMPLICIT_SOME;
        let recorded: Recorded = data::read_versioned(text, "record", FORMAT, extensions)?;
        Ok(Self(recorded))
    }

    /// The id of the level that was played.
    pub fn level_id(&self) -> &str {
        &self.0.level
    }

    /// The seed that the game was started with.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = &self.0;
        writeln!(f, "Record(\n    format: {FORMAT},\n    level: {:?},", record.level)?;
        writeln!(f, "    puzzle: {:?},\n    seed: {},", record.puzzle, record.seed)?;
        if !record.disguises.is_empty() {
            writeln!(f, "    disguises: {:?},", record.disguises)?;
        }
        writeln!(f, "    elapsed: {},", record.elapsed)?;
        record.time_left.iter().try_for_each(|left| writeln!(f, "    time_left: {left},"))?;
        record.hints_left.iter().try_for_each(|left| writeln!(f, "    hints_left: {left},"))?;
        record
            .shuffles_left
            .iter()
            .try_for_each(|left| writeln!(f, "    shuffles_left: {left},"))?;
        writeln!(f, "    won: {},\n    moves: [", record.won)?;
        record.moves.iter().try_for_each(|action| writeln!(f, "        {action:?},"))?;
        writeln!(f, "    ],\n)")
    }
}

/// Why a recorded game cannot be carried on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// The level's board, rules or deal are not those that were played. Start it afresh.
    PuzzleChanged,
    /// The level cannot be started at all.
    Start(StartError),
    /// The rules refuse a move, so the record has been damaged.
    #[non_exhaustive]
    Refused {
        /// The move's place in the record, from 0.
        index: usize,
    },
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PuzzleChanged => f.write_str("the puzzle has changed since the game was saved"),
            Self::Start(error) => error.fmt(f),
            Self::Refused { index } => write!(f, "move {} of the record is refused", index + 1),
        }
    }
}

impl std::error::Error for RestoreError {}

/// What came of running a record against a level, whether or not it is the same puzzle.
#[derive(Debug)]
pub struct Replay {
    /// As it stands after the last move that held.
    pub game: Game,
    pub is_same_puzzle: bool,
    pub moves: usize,
    /// The index of the first move that did not hold, the move, and why.
    pub refused: Option<(usize, Action, String)>,
    pub was_won: bool,
}

pub fn replay(level: &Level, Record(record): &Record) -> Result<Replay, StartError> {
    let due = record.disguises.strip_prefix(&level.disguises[..]).unwrap_or_default();
    let level = due.iter().fold(level.clone(), |level, &seed| level.disguised(seed));
    let mut game = level.start(record.seed)?;
    let is_same_puzzle = game.recorded().puzzle == record.puzzle;
    // Top-ups are not among the moves, so nothing may run out on the way.
    *game.allowance_mut() = Allowance::unlimited();
    let refused = record.moves.iter().enumerate().find_map(|(index, action)| {
        act(&mut game, action).err().map(|reason| (index, action.clone(), reason.to_string()))
    });
    *game.allowance_mut() = Allowance::of(&level.data).resumed(record);
    Ok(Replay { game, is_same_puzzle, moves: record.moves.len(), refused, was_won: record.won })
}

fn act(game: &mut Game, action: &Action) -> Result<(), Box<dyn std::error::Error>> {
    let cell = |&(row, col): &(i32, i32)| Cell::new(row, col);
    match (game, action) {
        (game, Action::Undo) => game.undo().then_some(()).ok_or("there is nothing to undo")?,
        (Game::Link(game), Action::Link(a, b)) => _ = game.link(cell(a), cell(b))?,
        (Game::Link(game), Action::Shuffle) => _ = game.shuffle()?,

        (Game::Sudoku(game), Action::Digit(at, digit)) => game.place(cell(at), *digit)?,
        (Game::Sudoku(game), Action::Note(at, digit)) => game.toggle_note(cell(at), *digit)?,
        (Game::Sudoku(game), Action::Erase(at)) => game.erase(cell(at))?,
        (Game::Sudoku(game), Action::FillNotes) => game.fill_notes()?,
        (Game::WordPath(game), Action::Trace(path)) => {
            game.trace(&Vec::from_iter(path.iter().map(cell)))?;
        }
        (Game::WordPath(game), Action::Hint) => _ = game.hint()?,
        (Game::Stones(game), Action::Stone(at)) => _ = game.place(cell(at))?,
        (Game::Stones(game), Action::Pass) => game.pass()?,
        _ => return Err("this kind of level has no such move".into()),
    }
    Ok(())
}

/// Covers all that decides whether a move holds, and nothing else: no title, clue or allowance.
/// Saved games depend on it, so it can never change.
fn fingerprint(puzzle: &Puzzle, game: &Game) -> String {
    let (mut parts, numbers): (_, Vec<i64>) = match puzzle {
        Puzzle::Link(link) => {
            let rows = if let Game::Link(game) = game { game.board() } else { &link.rows };
            (rows.row_strings(), vec![0, link.border.into(), link.gravity as i64])
        }
        Puzzle::Sudoku(sudoku) => {
            let regions = sudoku.regions.iter().flat_map(|regions| regions.row_strings());
            let rows = sudoku.rows.row_strings().into_iter().chain(regions);
            (rows.collect(), vec![1, sudoku.diagonals.into()])
        }
        Puzzle::WordPath(words) => {
            let paths = words
                .answers
                .iter()
                .map(|answer| answer.path.iter().map(Cell::to_string).collect::<String>());
            let rows = words.rows.rows().map(|row| row.iter().map(|l| format!("{l}|")).collect());
            (rows.chain(paths).collect(), vec![2, words.steps as i64])
        }
        Puzzle::Stones(stones) => {
            let win_in = stones.win_in.map_or(-1, i64::from);
            (stones.rows.row_strings(), vec![3, stones.rules as i64, stones.to_move as i64, win_in])
        }
    };
    parts.extend(numbers.iter().map(i64::to_string));
    format!("{:016x}", stable_hash(&parts.join("\n")))
}
