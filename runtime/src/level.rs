use crate::data::{self, Puzzle};
use crate::record::Origin;
use crate::replay;
use crate::search::finish;
use crate::{
    Allowance, Cell, Game, Grade, Kind, Prop, Record, RestoreError, Size, StartError, sudoku,
};

/// One puzzle and its settings.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) data: data::Level,
    /// The seeds of the disguises that were applied to it, in order.
    pub(crate) disguises: Vec<u64>,
}

impl Level {
    /// The level's stable name, unique in its pack. Keep a player's progress under it.
    pub fn id(&self) -> &str {
        &self.data.id
    }

    /// The name to show, if it has one.
    pub fn title(&self) -> Option<&str> {
        Some(self.data.title.as_str()).filter(|title| !title.is_empty())
    }

    /// The designer's labels.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.data.tags.iter().map(String::as_str)
    }

    /// The milliseconds that the player has, if they are limited.
    pub fn time_limit(&self) -> Option<u64> {
        Allowance::of(&self.data).time_left()
    }

    /// The hints that the player has, if they are limited.
    pub fn hints(&self) -> Option<u32> {
        self.data.hints
    }

    /// A piece of the game's own data.
    pub fn prop(&self, name: &str) -> Option<&Prop> {
        self.data.props.0.get(name)
    }

    /// All of the game's own data, in the order of the names.
    pub fn props(&self) -> impl Iterator<Item = (&str, &Prop)> {
        self.data.props.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The game's own data on cells: each mark's name, with the cells that it begins on.
    pub fn marks(&self) -> impl Iterator<Item = (&str, &[Cell])> {
        self.data.marks.iter().map(|(name, cells)| (name.as_str(), cells.as_slice()))
    }

    /// The grade that export gave it, if any.
    pub fn grade(&self) -> Option<Grade> {
        let difficulty = self.data.difficulty.as_ref()?;
        Grade::ALL.into_iter().find(|grade| grade.name() == difficulty.grade)
    }

    /// The score behind its grade, from 1 upwards.
    pub fn score(&self) -> Option<f64> {
        self.data
            .difficulty
            .as_ref()
            .map(|difficulty| difficulty.score)
            .filter(|score| score.is_finite())
    }

    /// The seconds that an ordinary player is estimated to need. Only an export in format 2 has
    /// them.
    pub fn seconds(&self) -> Option<u32> {
        self.data.difficulty.as_ref()?.seconds
    }

    /// Which game the level belongs to.
    pub fn kind(&self) -> Kind {
        self.data.puzzle.kind()
    }

    /// The board's size, without starting the level.
    pub fn size(&self) -> Size {
        self.data.puzzle.size()
    }

    /// The same sudoku with its digits relabelled and its lines permuted, as far as its rules
    /// allow: a killer is only turned and mirrored. It has as many solutions and takes the same
    /// reasoning. One seed gives one disguise on every platform and in every release. Other kinds
    /// of level come back unchanged.
    pub fn disguised(&self, seed: u64) -> Self {
        let mut level = self.clone();
        level.disguise(seed);
        level
    }

    /// [`Self::disguised`] in place.
    pub(crate) fn disguise(&mut self, seed: u64) {
        if let Puzzle::Sudoku(sudoku) = &self.data.puzzle {
            self.data = sudoku::disguise::disguise(&self.data, sudoku, seed);
            self.disguises.push(seed);
        }
    }

    /// Starts a session. `seed` picks the deal of a link level with slots; one seed gives one
    /// deal on every platform and in every release.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        finish(self.start_in_steps(seed))
    }

    /// [`Self::start`], for the engines' interface to spread over frames.
    #[doc(hidden)]
    pub async fn start_in_steps(&self, seed: u64) -> Result<Game, StartError> {
        let level = &self.data;
        let mut game = match &level.puzzle {
            Puzzle::Link(link) => {
                let proof = level.proof.as_deref();
                Game::Link(link.start(seed, proof, &level.fallback).await?)
            }
            Puzzle::Sudoku(sudoku) => {
                Game::Sudoku(sudoku.start(&level.solution, &level.explanation)?)
            }
            Puzzle::WordPath(words) => Game::WordPath(words.start(&level.bonus)?),
            Puzzle::Stones(stones) => Game::Stones(stones.start(&level.solution)?),
        };
        let origin = Origin {
            level_id: level.id.clone(),
            fingerprint: game.fingerprint(),
            seed,
            disguises: self.disguises.clone(),
        };
        game.begin(origin, level);
        Ok(game)
    }

    /// Carries on a recorded game, with its undo history and what was left of its allowance. A
    /// sudoku gets the disguise that it had. The level's title, clues and limits may have changed,
    /// but not its puzzle. The game's [`Counts`](crate::Counts) start from zero.
    pub fn restore(&self, record: &Record) -> Result<Game, RestoreError> {
        finish(replay::restore(self, record))
    }
}
