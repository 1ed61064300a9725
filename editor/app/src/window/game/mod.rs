//! A level in play, for the playtest and the player alike. It loads the exported form of the
//! level, and knows it only as a game would.

mod curtain;
mod display;
mod figures;
mod input;
mod lesson;
mod link;
mod log;
mod opponent;
mod refusals;
mod stones;
mod sudoku;
mod view;
pub mod viewer;
mod word_path;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwright_puzzles::board::arrange::keep_inside;
use gridwright_puzzles::export::ship;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::scene::centre;
use gridwright_puzzles::text;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Action as GameAction, Event, Game, Level, Record, Size};
use gridwright_workshop::contents::Entry;
use gridwright_workshop::replay::playable;
use iced::keyboard::key::Named;

use crate::window::command::{Command, LevelCommand, PlayCommand};
use crate::window::widget::board::{Pointer, Viewport, cell_at};
use crate::window::widget::key_press::{BoardKey, KeyPress};
use input::PlayerInput;
use opponent::Opponent;

pub use log::Log;
pub use opponent::SavedOpponent;
pub use view::{Surroundings, view};

const FRAME: Duration = Duration::from_millis(16);
/// How long a refusal stays on screen.
const REFUSAL: Duration = Duration::from_millis(2500);

pub struct Play {
    entry: Arc<Entry>,
    seed: u64,
    /// `None` if the level is too broken to start.
    pub game: Option<Game>,
    input: PlayerInput,
    /// `None` where two players share a board of stones, and in every other game.
    opponent: Option<Opponent>,
    is_disguised: bool,
    /// The clock stands, and the board is hidden.
    is_paused: bool,
    clock: Instant,
    /// Which of the check's results the game was given. Its hints and lessons need them.
    known: Known,
    /// `None` for a pack that has no file.
    log: Option<Log>,
}

impl Drop for Play {
    fn drop(&mut self) {
        let is_won = self.is_won();
        if let (Some(log), Some(game)) = (&mut self.log, &self.game) {
            log.leave(&self.entry.level, game, is_won);
        }
    }
}

/// Short enough to read off the screen and type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn shipped(entry: &Entry) -> Option<Level> {
    let mut level = ship(&entry.level, entry.report(), None, 1);
    let steps = entry.results.insight.get().and_then(|insight| insight.steps.as_deref());
    let side = level.puzzle.size().rows as usize;
    level.explanation = steps.unwrap_or_default().iter().map(|step| step.shipped(side)).collect();
    if let Some(Ok(bonus)) = entry.results.bonus.get() {
        level.bonus = bonus.iter().map(|word| word.text.clone()).collect();
    }
    playable(level)
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Known {
    Nothing,
    Solution,
    /// A sudoku's steps, or a word board's bonus words.
    Extras,
}

impl Known {
    fn of(entry: &Entry) -> Self {
        match (entry.report(), entry.results.insight.get()) {
            (None, _) => Self::Nothing,
            (_, Some(insight)) if insight.steps.is_some() => Self::Extras,
            _ if entry.results.bonus.get().is_some() => Self::Extras,
            _ => Self::Solution,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Pointer(Pointer),
    /// A key of the keypad on screen.
    Keypad(String),
}

pub enum Action {
    None,
    Run(Command),
    /// The board was pressed, which gives it the focus.
    Pressed,
    /// A move may have been made.
    Moved,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Play {
    pub fn new(entry: Arc<Entry>, seed: Option<u64>, log: Option<Log>) -> Self {
        Self::start(entry, seed.unwrap_or_else(random_seed), false, log)
    }

    /// Ends the attempt, and begins one with a new game.
    fn start_again(&mut self, seed: u64, is_disguised: bool) {
        self.end_attempt();
        let log = self.log.take().map(|log| log.for_next_attempt());
        *self = Self::start(self.entry.clone(), seed, is_disguised, log);
    }

    fn end_attempt(&mut self) {
        let is_won = self.is_won();
        if let (Some(log), Some(game)) = (&mut self.log, &self.game) {
            log.end_attempt(&self.entry.level, game, is_won);
        }
    }

    fn start(entry: Arc<Entry>, seed: u64, is_disguised: bool, log: Option<Log>) -> Self {
        let game = shipped(&entry).and_then(|level| {
            if is_disguised { level.disguised(seed) } else { level }.start(seed).ok()
        });
        Self {
            known: Known::of(&entry),
            entry,
            seed,
            game,
            input: PlayerInput::default(),
            opponent: None,
            is_disguised,
            is_paused: false,
            clock: Instant::now(),
            log,
        }
    }

    /// Carries on a recorded game, if it is of this very puzzle.
    pub fn resume(&mut self, record: &Record) {
        if let Some(game) = shipped(&self.entry).and_then(|level| level.restore(record).ok()) {
            self.game = Some(game);
            self.seed = record.seed();
        }
    }

    pub fn saved_opponent(&self) -> Option<SavedOpponent> {
        self.opponent?.saved()
    }

    pub fn resume_opponent(&mut self, saved: SavedOpponent) {
        self.opponent = Opponent::restored(saved).filter(|_| self.takes_opponent());
        self.let_opponent_move();
    }

    /// A game that began before its level was checked gets its results as they come in.
    pub fn take_results(&mut self, entry: &Arc<Entry>) {
        if Known::of(entry) > self.known {
            self.entry = entry.clone();
            self.known = Known::of(entry);
            match self.game.as_ref().map(Game::full_record) {
                Some(record) => self.resume(&record),
                None => self.start_again(self.seed, false),
            }
        }
    }

    pub fn update(&mut self, message: Message, viewport: &mut Viewport) -> Action {
        match message {
            Message::Command(command) => Action::Run(command),
            Message::Keypad(text) => self.type_text(&text),
            Message::Pointer(pointer) => {
                if viewport.follow(pointer) {
                    self.point(pointer);
                }
                match pointer {
                    Pointer::Down { .. } => Action::Pressed,
                    Pointer::Up => Action::Moved,
                    _ => Action::None,
                }
            }
        }
    }

    /// `None` if the game has no use for the key. Enter in a won game asks for the next level.
    pub fn key(&mut self, press: &KeyPress) -> Option<Action> {
        // Shift and a digit writes a note, whatever sign the layout has there.
        let key = match BoardKey::digit(press) {
            Some(digit) if Kind::of(&self.entry.level.puzzle) == Kind::Sudoku => digit,
            _ if press.named() == Some(Named::Delete) => BoardKey::Back,
            _ => BoardKey::of(press)?,
        };
        if key == BoardKey::Enter && self.is_won() {
            return Some(Action::Run(Command::Level(LevelCommand::Step(1))));
        }
        let action = if matches!(key, BoardKey::Step(_)) { Action::None } else { Action::Moved };
        self.board_key(key, press.modifiers.shift()).then_some(action)
    }

    /// Text from an input method or the keypad.
    pub fn type_text(&mut self, text: &str) -> Action {
        if self.board_key(BoardKey::Text(text), false) { Action::Moved } else { Action::None }
    }

    /// Whether the player has won, and not the opponent.
    pub fn is_won(&self) -> bool {
        match (&self.game, self.opponent) {
            (Some(Game::Stones(game)), Some(opponent)) if opponent.has_won(game) => false,
            (game, _) => game.as_ref().is_some_and(Game::is_won),
        }
    }

    /// Whether it is a game that the runtime's opponent can play.
    fn takes_opponent(&self) -> bool {
        matches!(&self.entry.level.puzzle, Puzzle::Stones(stones) if stones.takes_opponent())
    }

    fn let_opponent_move(&mut self) {
        if let (Some(Game::Stones(game)), Some(opponent)) = (&self.game, self.opponent)
            && let Some(action) = opponent.next_move(game)
        {
            self.apply(action);
        }
    }

    /// Whether this is a game of the level as `entry` has it.
    pub fn is_of(&self, entry: &Entry) -> bool {
        self.entry.key == entry.key && self.entry.level == entry.level
    }

    pub fn is_dealt(&self) -> bool {
        matches!(&self.entry.level.puzzle, Puzzle::Link(link) if link.slot_count() > 0)
    }

    pub fn offers(&self, command: PlayCommand) -> bool {
        use PlayCommand::{Disguise, NewDeal, Pause, Restart};
        let works_in_a_pause = matches!(command, Restart | NewDeal | Disguise | Pause);
        (works_in_a_pause || !self.is_paused) && self.has_button(command)
    }

    /// A pause leaves the buttons in their places.
    fn has_button(&self, command: PlayCommand) -> bool {
        match (command, &self.game) {
            (PlayCommand::Restart, _) => true,
            (PlayCommand::NewDeal, _) => self.is_dealt(),
            (PlayCommand::Disguise, game) => matches!(game, Some(Game::Sudoku(_))),
            (PlayCommand::Pause, _) => self.is_paused || self.is_running(),
            (PlayCommand::Opponent(_), game) => game.is_some() && self.takes_opponent(),
            (PlayCommand::PlayAs(_), _) => self.opponent.is_some(),
            (_, Some(game)) if game.is_won() => false,
            (PlayCommand::Hint | PlayCommand::Shuffle, Some(Game::Link(_))) => true,
            (PlayCommand::Hint, Some(Game::WordPath(_))) => true,
            (_, Some(Game::Stones(game))) => {
                game.outcome().is_none()
                    && (command == PlayCommand::Hint
                        || command == PlayCommand::Pass && game.can_pass())
            }
            (_, Some(Game::Sudoku(_))) => {
                !matches!(command, PlayCommand::Shuffle | PlayCommand::Pass)
            }
            _ => false,
        }
    }

    /// `None` if the command is no switch.
    pub fn is_ticked(&self, command: PlayCommand) -> Option<bool> {
        match command {
            PlayCommand::Notes => Some(self.input.sudoku.writes_notes),
            PlayCommand::Pause => Some(self.is_paused),
            PlayCommand::Opponent(strength) => {
                Some(self.opponent.map(|opponent| opponent.strength) == strength)
            }
            PlayCommand::PlayAs(side) => {
                Some(self.opponent.is_some_and(|other| other.side != side))
            }
            _ => None,
        }
    }

    fn is_running(&self) -> bool {
        let is_on = |game: &Game| !game.is_won() && !game.allowance().is_out_of_time();
        !self.is_paused && self.game.as_ref().is_some_and(is_on)
    }

    pub fn command(&mut self, command: PlayCommand) {
        self.tick();
        if command == PlayCommand::Restart {
            self.end_attempt();
            self.log = self.log.as_ref().map(Log::for_next_attempt);
        }
        match (command, &mut self.game) {
            (PlayCommand::Restart, Some(game)) => {
                game.restart();
                self.is_paused = false;
                self.input = PlayerInput::default();
                self.opponent = self.opponent.map(|was| Opponent::new(was.strength, was.side));
            }
            (PlayCommand::Opponent(strength), Some(Game::Stones(game))) => {
                let side = self.opponent.map_or(game.to_move().other(), |was| was.side);
                self.opponent = strength.map(|strength| Opponent::new(strength, side));
            }
            (PlayCommand::PlayAs(side), _) => {
                self.opponent = self.opponent.map(|was| Opponent::new(was.strength, side.other()));
            }
            (PlayCommand::Restart, None) => self.start_again(self.seed, false),
            (PlayCommand::Pause, _) => self.is_paused ^= true,
            (PlayCommand::NewDeal, _) => self.start_again(random_seed(), false),
            (PlayCommand::Disguise, _) => self.start_again(random_seed(), true),
            // Asking again for the hint on show costs nothing.
            (PlayCommand::Hint, _)
                if self.input.link.shows_hint() || self.input.hinted_point.is_some() => {}
            (PlayCommand::Hint, _) => self.apply(GameAction::Hint),
            (PlayCommand::Teach, _) => self.apply(GameAction::Teach),
            (PlayCommand::Shuffle, _) => self.apply(GameAction::Shuffle),
            (PlayCommand::Pass, _) => self.apply(GameAction::Pass),
            (PlayCommand::FillNotes, _) => self.apply(GameAction::FillNotes),
            (PlayCommand::Notes, _) => self.input.sudoku.writes_notes ^= true,
            (PlayCommand::Finish, Some(Game::Sudoku(game))) if let Err(mistakes) = game.judge() => {
                self.input.refuse(text!(
                    "not-finished",
                    blanks = mistakes.blanks.len(),
                    conflicts = mistakes.conflicts.len()
                ));
                self.input.sudoku.shows_blanks = true;
            }
            (PlayCommand::Finish | PlayCommand::Opponent(_), _) => {}
        }
        self.let_opponent_move();
    }

    /// Makes a move of any kind, and shows its effect or why it was refused.
    fn apply(&mut self, action: GameAction) {
        let Some(game) = &mut self.game else { return };
        // A word that is clicked cell by cell is tried after each, and is no refused move or bonus word
        // until it is ended.
        if matches!(action, GameAction::Trace(_))
            && self.input.words.waits_for_cells()
            && !game
                .clone()
                .apply(&action)
                .is_ok_and(|effect| matches!(effect.events[..], [Event::Found { .. }]))
        {
            return;
        }
        match game.apply(&action) {
            Ok(effect) => self.input.show_effect(game, &action, effect),
            Err(refusal) => self.input.show_refusal(&action, refusal),
        }
        if game.is_won() {
            self.end_attempt();
        }
    }

    pub fn undo(&mut self) {
        self.tick();
        if let Some(game) = self.game.as_mut().filter(|_| !self.is_paused) {
            game.undo();
            if let (Game::Stones(game), Some(opponent)) = (game, self.opponent)
                && game.to_move() == opponent.side
            {
                game.undo();
            }
            self.let_opponent_move();
        }
        self.input = PlayerInput {
            cursor: self.input.cursor,
            shows_cursor: self.input.shows_cursor,
            sudoku: self.input.sudoku,
            ..PlayerInput::default()
        };
    }

    pub fn tick(&mut self) {
        let ms = self.clock.elapsed().as_millis() as u64;
        self.clock += Duration::from_millis(ms);
        if let Some(game) = self.game.as_mut().filter(|_| !self.is_paused) {
            game.tick(ms);
        }
        self.input.refusal.take_if(|(_, since)| since.elapsed() > REFUSAL);
        self.input.link.tick();
    }

    /// How soon the next tick is due, if any is.
    pub fn pace(&self) -> Option<Duration> {
        let slow = (self.is_running() || self.input.refusal.is_some())
            .then_some(Duration::from_millis(250));
        self.input.link.is_moving().then_some(FRAME).or(slow)
    }

    fn point(&mut self, pointer: Pointer) {
        self.tick();
        let Self { game: Some(game), input, is_paused: false, .. } = self else { return };
        if let Pointer::Down { at, .. } = pointer {
            input.shows_cursor = false;
            input.cursor = Some(cell_at(at))
                .filter(|&cell| game.size().contains(cell))
                .unwrap_or(input.cursor);
        }
        let action = match (game, pointer) {
            (Game::Link(game), Pointer::Down { at, .. }) if game.ice(cell_at(at)) > 0 => {
                input.refuse(text!("refused-frozen"));
                None
            }
            (Game::Link(game), Pointer::Down { at, .. }) => input.link.pick(game, cell_at(at)),
            (Game::Stones(_), Pointer::Down { at, .. }) => Some(GameAction::Stone(cell_at(at))),
            (Game::WordPath(game), _) => input.words.point(game, pointer),
            _ => None,
        };
        if let Some(action) = action {
            self.apply(action);
            self.let_opponent_move();
        }
    }

    /// Says whether the game took the key.
    fn board_key(&mut self, key: BoardKey, shift: bool) -> bool {
        self.tick();
        if self.is_paused {
            self.is_paused = !matches!(key, BoardKey::Space | BoardKey::Enter | BoardKey::Escape);
            return !self.is_paused;
        }
        let Some(game) = &mut self.game else { return false };
        let cursor = self.input.cursor;
        match (key, game) {
            (BoardKey::Step((rows, cols)), game) => {
                self.input.cursor =
                    keep_inside(cursor.offset(rows, cols), Size::new(1, 1), game.size());
            }

            (BoardKey::Space | BoardKey::Enter, _) => {
                self.point(Pointer::Down { at: centre(cursor), is_secondary: false });
                self.point(Pointer::Up);
            }
            (BoardKey::Escape, _) => self.input = PlayerInput { cursor, ..PlayerInput::default() },
            (BoardKey::Back, Game::Sudoku(_)) => self.apply(GameAction::Erase(cursor)),
            (BoardKey::Text(text), Game::Sudoku(_))
                if let Some(digit) = sudoku::typed(&self.entry.level.puzzle, text) =>
            {
                self.apply(self.input.sudoku.write(cursor, digit, shift));
            }
            _ => return false,
        }
        self.input.shows_cursor = true;
        true
    }
}
