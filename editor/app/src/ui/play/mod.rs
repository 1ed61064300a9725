//! The playtest. It loads the exported form of a level, and knows it only as a game would.

mod link;
mod stones;
mod sudoku;
mod word_path;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwright_runtime::{Cell, Game, Level, Record, Size};
use gridwright_workshop::board::arrange::keep_inside;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::export::ship;
use gridwright_workshop::replay::playable;
use gridwright_workshop::scene::{Palette, Scene, centre};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

use super::command::PlayCommand;
use super::fields::clock;
use super::keymap::BoardKey;
use super::overlay::frame;
use super::theme::Look;
use super::widget::board::{Pointer, cell_at};

const FRAME: Duration = Duration::from_millis(16);
/// How long a refusal stays on screen.
const REFUSAL: Duration = Duration::from_millis(2500);

pub struct Play {
    entry: Arc<Entry>,
    pub seed: u64,
    /// `None` if the level is too broken to start.
    pub game: Option<Game>,
    hand: Hand,
    is_disguised: bool,
    clock: Instant,
    /// Whether the game was started with the level's solution, which its hints need.
    is_checked: bool,
}

/// What the player is in the middle of.
#[derive(Default)]
struct Hand {
    cursor: Cell,
    shows_cursor: bool,
    refusal: Option<(Text, Instant)>,
    link: link::Hand,
    words: word_path::Hand,
    sudoku: sudoku::Hand,
    hinted_point: Option<Cell>,
}

impl Hand {
    fn refuse(&mut self, reason: Text) {
        self.refusal = Some((reason, Instant::now()));
    }
}

/// Short enough to read off the screen and type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// A number of the game's, and what it counts.
pub type Figure = (Text, String);

fn supply(name: &'static str, left: Option<u32>) -> Figure {
    (text!(name), left.map_or_else(|| text!("unlimited").to_string(), |left| left.to_string()))
}

fn shipped(entry: &Entry) -> Option<Level> {
    playable(ship(&entry.level, entry.report(), None, 1))
}

impl Play {
    pub fn new(entry: Arc<Entry>, seed: Option<u64>) -> Self {
        Self::start(entry, seed.unwrap_or_else(random_seed), false)
    }

    fn start(entry: Arc<Entry>, seed: u64, is_disguised: bool) -> Self {
        let game = shipped(&entry).and_then(|level| {
            if is_disguised { level.disguised(seed) } else { level }.start(seed).ok()
        });
        Self {
            is_checked: entry.report().is_some(),
            entry,
            seed,
            game,
            hand: Hand::default(),
            is_disguised,
            clock: Instant::now(),
        }
    }

    /// Carries on a recorded game, if it is of this very puzzle.
    pub fn resume(&mut self, record: &Record) {
        if let Some(game) = shipped(&self.entry).and_then(|level| level.restore(record).ok()) {
            (self.game, self.seed) = (Some(game), record.seed());
        }
    }

    /// A game that began before its level was checked gets the solution once that is in.
    pub fn take_results(&mut self, entry: &Arc<Entry>) {
        if !self.is_checked && entry.report().is_some() {
            (self.entry, self.is_checked) = (entry.clone(), true);
            match self.game.as_ref().map(Game::record) {
                Some(record) => self.resume(&record),
                None => *self = Self::new(entry.clone(), Some(self.seed)),
            }
        }
    }

    pub fn is_of(&self, entry: &Entry) -> bool {
        self.entry.key == entry.key && self.entry.level == entry.level
    }

    pub fn is_dealt(&self) -> bool {
        matches!(&self.entry.level.puzzle, gridwright_runtime::data::Puzzle::Link(link) if link.slot_count() > 0)
    }

    pub fn offers(&self, command: PlayCommand) -> bool {
        match (command, &self.game) {
            (PlayCommand::Restart, _) => true,
            (PlayCommand::NewDeal, _) => self.is_dealt(),
            (PlayCommand::Disguise, game) => matches!(game, Some(Game::Sudoku(_))),
            (_, Some(game)) if game.is_won() => false,
            (PlayCommand::Hint | PlayCommand::Shuffle, Some(Game::Link(_))) => true,
            (PlayCommand::Hint, Some(Game::WordPath(_))) => true,
            (_, Some(Game::Stones(game))) => {
                game.outcome().is_none()
                    && (command == PlayCommand::Hint
                        || command == PlayCommand::Pass && game.is_go())
            }
            (_, Some(Game::Sudoku(_))) => {
                !matches!(command, PlayCommand::Shuffle | PlayCommand::Pass)
            }
            _ => false,
        }
    }

    pub fn writes_notes(&self) -> bool {
        self.hand.sudoku.writes_notes
    }

    pub fn command(&mut self, command: PlayCommand) {
        self.tick();
        match (command, &mut self.game) {
            (PlayCommand::Restart, Some(game)) => {
                game.restart();
                self.hand = Hand::default();
            }
            (PlayCommand::Restart, None) => *self = Self::new(self.entry.clone(), Some(self.seed)),
            (PlayCommand::NewDeal, _) => *self = Self::new(self.entry.clone(), None),
            (PlayCommand::Disguise, _) => {
                *self = Self::start(self.entry.clone(), random_seed(), true)
            }
            (_, Some(Game::Stones(game))) => stones::command(game, &mut self.hand, command),
            (_, Some(Game::Sudoku(game))) => sudoku::command(game, &mut self.hand, command),
            (PlayCommand::Hint, Some(Game::Link(game))) => link::hint(game, &mut self.hand),
            (PlayCommand::Hint, Some(Game::WordPath(game))) => {
                word_path::hint(game, &mut self.hand)
            }
            (PlayCommand::Shuffle, Some(Game::Link(game))) => link::shuffle(game, &mut self.hand),
            _ => {}
        }
    }

    pub fn undo(&mut self) {
        self.tick();
        self.game.as_mut().map(Game::undo);
        self.hand = Hand {
            cursor: self.hand.cursor,
            shows_cursor: self.hand.shows_cursor,
            sudoku: self.hand.sudoku,
            ..Hand::default()
        };
    }

    pub fn tick(&mut self) {
        let ms = self.clock.elapsed().as_millis() as u64;
        self.clock += Duration::from_millis(ms);
        self.game.iter_mut().for_each(|game| game.tick(ms));
        self.hand.refusal.take_if(|(_, since)| since.elapsed() > REFUSAL);
        self.hand.link.tick();
    }

    /// How soon the next tick is due, if any is.
    pub fn pace(&self) -> Option<Duration> {
        let is_running = self
            .game
            .as_ref()
            .is_some_and(|game| !game.is_won() && !game.allowance().is_out_of_time());
        let slow =
            (is_running || self.hand.refusal.is_some()).then_some(Duration::from_millis(250));
        self.hand.link.is_moving().then_some(FRAME).or(slow)
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.tick();
        let (Some(game), hand) = (&mut self.game, &mut self.hand) else { return };
        if let Pointer::Down { at, .. } = pointer {
            hand.shows_cursor = false;
            hand.cursor =
                Some(cell_at(at)).filter(|&cell| game.size().contains(cell)).unwrap_or(hand.cursor);
        }
        match (game, pointer) {
            (Game::Link(game), Pointer::Down { at, .. }) => link::pick(game, hand, cell_at(at)),
            (Game::Stones(game), Pointer::Down { at, .. }) => {
                stones::place(game, hand, cell_at(at))
            }
            (Game::WordPath(game), _) => word_path::point(game, hand, pointer),
            _ => {}
        }
    }

    /// Says whether the game took the key.
    pub fn key(&mut self, key: BoardKey, shift: bool) -> bool {
        self.tick();
        let Some(game) = &mut self.game else { return false };
        let cursor = self.hand.cursor;
        match (key, game) {
            (BoardKey::Step((rows, cols)), game) => {
                self.hand.cursor =
                    keep_inside(cursor.offset(rows, cols), Size::new(1, 1), game.size());
            }

            (BoardKey::Space | BoardKey::Enter, _) => {
                self.point(Pointer::Down { at: centre(cursor), is_secondary: false });
                self.point(Pointer::Up);
            }
            (BoardKey::Escape, _) => self.hand = Hand { cursor, ..Hand::default() },
            (BoardKey::Back, Game::Sudoku(game)) => {
                sudoku::write(game, &mut self.hand, None, false)
            }
            (BoardKey::Text(text), Game::Sudoku(game))
                if let Some(digit) = sudoku::typed(&self.entry.level.puzzle, text) =>
            {
                sudoku::write(game, &mut self.hand, digit, shift);
            }
            _ => return false,
        }
        self.hand.shows_cursor = true;
        true
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        match &self.game {
            Some(Game::Link(game)) => link::scene(game, &self.hand.link, palette),
            Some(Game::Sudoku(game)) => sudoku::scene(game, &self.hand, palette),
            Some(Game::Stones(game)) => stones::scene(game, palette),
            Some(Game::WordPath(game)) => word_path::scene(game, &self.hand.words, palette),
            _ => gridwright_workshop::scene::draw(&self.entry.level.puzzle, palette),
        }
    }

    pub fn overlay(&self, hover: Option<Cell>, look: &Look) -> Scene {
        let mut scene = match &self.game {
            Some(Game::Link(_)) => link::overlay(&self.hand.link, look),
            Some(Game::WordPath(game)) => word_path::overlay(game, look),
            Some(Game::Stones(game)) => stones::overlay(game, &self.hand, hover, look),
            _ => Scene::default(),
        };
        scene.plates.extend(
            self.hand.shows_cursor.then(|| frame(self.hand.cursor, 0.04, look.board.accent)),
        );
        scene
    }

    /// How the game stands, and whether that is good news, bad news or neither.
    pub fn headline(&self) -> (Text, Option<bool>) {
        match &self.game {
            None => (text!("cannot-start"), Some(false)),
            Some(Game::Stones(game)) => stones::headline(game),
            Some(game) if game.is_won() => (text!("won"), Some(true)),
            Some(game) if game.allowance().is_out_of_time() => (text!("time-is-up"), Some(false)),
            Some(Game::Link(game)) if game.is_stuck() => (text!("stuck"), Some(false)),
            Some(Game::Link(_)) => (text!("playing-link"), None),
            Some(Game::Sudoku(_)) => (text!("playing-sudoku"), None),
            Some(_) => (text!("playing-words"), None),
        }
    }

    /// What the hints have told so far.
    pub fn hints(&self) -> impl Iterator<Item = Text> {
        let words = if let Some(Game::WordPath(game)) = &self.game { Some(game) } else { None };
        words.into_iter().flat_map(|game| game.hints_given()).map(word_path::describe)
    }

    pub fn refusal(&self) -> Option<&Text> {
        self.hand.refusal.as_ref().map(|(reason, _)| reason)
    }

    pub fn figures(&self) -> Vec<Figure> {
        let Some(game) = &self.game else { return Vec::new() };

        let time = match game.allowance().time_left() {
            Some(left) => (text!("time-left"), clock(left.div_ceil(1000))),
            None => (text!("time-played"), clock(game.allowance().elapsed() / 1000)),
        };
        let own = match game {
            Game::Link(game) => link::figures(game),
            Game::Sudoku(game) => sudoku::figures(game),
            Game::Stones(game) => stones::figures(game),
            Game::WordPath(game) => word_path::figures(game),
            _ => Vec::new(),
        };
        let seed =
            (self.is_dealt() || self.is_disguised).then(|| (text!("seed"), self.seed.to_string()));
        [time].into_iter().chain(own).chain(seed).collect()
    }
}
