use crate::data::{self, Puzzle};
use crate::record::{Record, Recorded, Replay, RestoreError, replay};
use crate::{Allowance, ParseError, Prop, Size, StartError, link, stones, sudoku, word_path};

/// A list of levels in play order.
#[derive(Clone, Debug)]
pub struct Pack {
    id: String,
    title: String,
    levels: Vec<Level>,
}

impl Pack {
    /// Reads a pack from RON text, with or without a byte order mark.
    ///
    /// ```
    /// let error = gridwright_runtime::Pack::parse("Pack(\n  fromat: 1").unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let pack = data::read(text)?;
        let levels = pack
            .levels
            .into_iter()
            .filter(|level| !level.draft)
            .map(|data| Level { data, disguises: Vec::new() })
            .collect();
        Ok(Self { id: pack.id, title: pack.title, levels })
    }

    /// The pack's stable name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name to show, if it has one.
    pub fn title(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty())
    }

    /// The levels, without any drafts.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The levels of one grade, in play order.
    ///
    /// ```
    /// # use gridwright_runtime::{Grade, Pack};
    /// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
    /// #     Level(id: "l", puzzle: Link(rows: ["AA"]), difficulty: (score: 1.0, grade: "easy"))])"#)?;
    /// assert_eq!(pack.levels_of_grade(Grade::Easy).count(), 1);
    /// assert_eq!(pack.levels_of_grade(Grade::Hard).count(), 0);
    /// # Ok::<(), gridwright_runtime::ParseError>(())
    /// ```
    pub fn levels_of_grade(&self, grade: Grade) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(move |level| level.grade() == Some(grade))
    }

    /// The level with this id.
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.id() == id)
    }
}

/// One puzzle and its settings.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) data: data::Level,
    /// The seeds of the disguises that it has been through.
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

    /// Which game the level belongs to.
    pub fn kind(&self) -> Kind {
        self.data.puzzle.kind()
    }

    /// The same sudoku with its digits relabelled and its lines permuted, as far as its rules
    /// allow. It has as many solutions and takes the same reasoning. One seed gives one disguise on
    /// every platform and in every release. Other kinds of level come back unchanged.
    pub fn disguised(&self, seed: u64) -> Self {
        match &self.data.puzzle {
            Puzzle::Sudoku(sudoku) => Self {
                data: sudoku::disguise::disguise(&self.data, sudoku, seed),
                disguises: [&self.disguises[..], &[seed]].concat(),
            },
            _ => self.clone(),
        }
    }

    /// Starts a session. `seed` picks the deal of a link level with slots; one seed gives one
    /// deal on every platform and in every release.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        let level = &self.data;
        let mut game = match &level.puzzle {
            Puzzle::Link(link) => {
                Game::Link(link.start(seed, level.proof.as_deref(), &level.fallback)?)
            }
            Puzzle::Sudoku(sudoku) => Game::Sudoku(sudoku.start(&level.solution)?),
            Puzzle::WordPath(words) => Game::WordPath(words.start()?),
            Puzzle::Stones(stones) => Game::Stones(stones.start(&level.solution)?),
        };
        *game.allowance_mut() = Allowance::of(level);
        *game.recorded() = Recorded::opening(self, seed, &game);
        Ok(game)
    }

    /// Carries on a recorded game, with its undo history and what was left of its allowance. A
    /// sudoku gets the disguise that it had. The level's title, clues and limits may have changed,
    /// but not its puzzle.
    pub fn restore(&self, record: &Record) -> Result<Game, RestoreError> {
        match replay(self, record).map_err(RestoreError::Start)? {
            Replay { is_same_puzzle: false, .. } => Err(RestoreError::PuzzleChanged),
            Replay { refused: Some((index, ..)), .. } => Err(RestoreError::Refused { index }),
            Replay { game, .. } => Ok(game),
        }
    }
}

/// The kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// See [`link`].
    Link,
    /// See [`sudoku`].
    Sudoku,
    /// See [`word_path`].
    WordPath,
    /// See [`stones`].
    Stones,
}

/// A level in play. It owns its data, so the pack may be dropped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Game {
    /// A link game.
    Link(link::Game),
    /// A sudoku.
    Sudoku(sudoku::Game),
    /// A word path.
    WordPath(word_path::Game),
    /// Gomoku or go.
    Stones(stones::Game),
}

macro_rules! for_any_kind {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            Game::Link($game) => $body,
            Game::Sudoku($game) => $body,
            Game::WordPath($game) => $body,
            Game::Stones($game) => $body,
        }
    };
}

impl Game {
    /// The board's size.
    pub fn size(&self) -> Size {
        for_any_kind!(self, game => game.size())
    }

    /// Whether the level is won.
    pub fn is_won(&self) -> bool {
        for_any_kind!(self, game => game.is_won())
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        for_any_kind!(self, game => game.can_undo())
    }

    /// Takes back the last move, without a refund. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        for_any_kind!(self, game => game.undo())
    }

    /// Returns to the opening position, with the level's own allowance.
    pub fn restart(&mut self) {
        for_any_kind!(self, game => game.restart());
    }

    /// Lets `ms` milliseconds pass. Call it every frame.
    pub fn tick(&mut self, ms: u64) {
        for_any_kind!(self, game => game.tick(ms));
    }

    /// The game so far, to save or to attach to a bug report.
    pub fn record(&self) -> Record {
        for_any_kind!(self, game => game.record())
    }

    pub(crate) fn recorded(&mut self) -> &mut Recorded {
        for_any_kind!(self, game => &mut game.recorded)
    }

    /// The player's time, hints and shuffles.
    pub fn allowance(&self) -> &Allowance {
        for_any_kind!(self, game => game.allowance())
    }

    /// The same, to top them up.
    pub fn allowance_mut(&mut self) -> &mut Allowance {
        for_any_kind!(self, game => game.allowance_mut())
    }
}

/// How hard a level is. Grades of different kinds are meant to feel alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// A score up to 1.5.
    Easy,
    /// Up to 2.8.
    Medium,
    /// Up to 4.4.
    Hard,
    /// Below 7.0.
    Expert,
    /// 7.0 and above.
    Extreme,
}

impl Grade {
    /// All five, the easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in a pack, such as `easy`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}
