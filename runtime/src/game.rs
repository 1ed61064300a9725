use std::collections::BTreeMap;

use crate::data::{self, stable_hash};
use crate::record::Origin;
use crate::session::{Session, SessionState};
use crate::{
    Action, Allowance, Cell, Counts, Effect, Event, Kind, Prop, Record, Refusal, Size, Snapshot,
    Status, link, stones, sudoku, word_path,
};

/// A level in play. It owns its data, so the pack may be dropped.
///
/// Its own methods play and draw any kind. Each variant holds that kind's typed session, and the
/// two ways of playing may be mixed.
///
/// ```
/// use gridwright_runtime::{Action, Cell, Pack, Status};
///
/// let pack = Pack::parse(r#"Pack(format: 1, id: "demo", levels: [
///     Level(id: "one", puzzle: Link(rows: ["A.A"])),
/// ])"#)?;
/// let mut game = pack.levels()[0].start(7)?;
/// let effect = game.apply(&Action::Link(Cell::new(0, 0), Cell::new(0, 2)))?;
/// println!("animate {:?}, then draw {:?}", effect.events, game.snapshot());
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Carries out an action, and says what it did. A refusal changes nothing but the [`Counts`].
    pub fn apply(&mut self, action: &Action) -> Result<Effect, Refusal> {
        let events = match action {
            Action::Undo => self.undo_with_events().ok_or(Refusal::NothingToUndo)?,
            Action::Restart => self.restart_with_events(),
            _ => for_any_kind!(self, game => game.play(action))?,
        };
        Ok(Effect { events })
    }

    fn undo_with_events(&mut self) -> Option<Vec<Event>> {
        let events = for_any_kind!(&*self, game => game.undo_events());
        self.undo().then_some(events)
    }

    fn restart_with_events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(undone) = self.undo_with_events() {
            events.extend(undone);
        }
        self.restart();
        events
    }

    /// A copy of the position, with all that is needed to draw it.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = for_any_kind!(self, game => game.snapshot());
        for (name, Cell { row, col }) in self.marks() {
            snapshot.cells[(row * snapshot.size.cols + col) as usize].marks.push(name.into());
        }
        snapshot
    }

    /// The game's own marks, each with its name and the cell that it is on now. On a link board, a
    /// mark on a tile or a rock travels with it, and goes when the tile does.
    pub fn marks(&self) -> Vec<(&str, Cell)> {
        for_any_kind!(self, game => game.marks())
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.allowance().is_out_of_time() {
            Status::Lost
        } else {
            for_any_kind!(self, game => game.status_unless_won())
        }
    }

    /// The moves, refused moves and hints since the game was started, restored or restarted.
    pub fn counts(&self) -> Counts {
        for_any_kind!(self, game => game.counts())
    }

    /// Which game is being played.
    pub fn kind(&self) -> Kind {
        for_any_kind!(self, game => game.kind())
    }

    /// The rules in force, defaults included, by the names and values that they have in a pack.
    /// Later releases may add names and values.
    ///
    /// | kind | rules |
    /// |---|---|
    /// | link | `border`, `gravity`, `gravities`, `settle` |
    /// | sudoku | `diagonals`, `anti_knight` |
    /// | word path | `steps`, `filler`, `straight`, `shared` |
    /// | stones | `rules`, `to_move` (the side that began), `win_in` ([`Prop::Null`] in free play) |
    ///
    /// ```
    /// # use gridwright_runtime::{Pack, Prop};
    /// # let pack = Pack::parse(r#"Pack(format: 1, id: "p", levels: [
    /// #     Level(id: "l", puzzle: Link(rows: ["AA"], gravity: Down))])"#)?;
    /// let rules = pack.levels()[0].start(0)?.rules();
    /// assert_eq!(rules["gravity"], Prop::Text("Down".into()));
    /// assert_eq!(rules["border"], Prop::Bool(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> BTreeMap<&'static str, Prop> {
        let mut rules = BTreeMap::new();
        // `collect` would link a sort, which costs kilobytes of WebAssembly.
        rules.extend(for_any_kind!(self, game => game.rules()));
        rules
    }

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

    /// The record with the refused moves and the hints too, for a bug report. If there are any it
    /// has format 2, which the first release cannot read.
    pub fn full_record(&self) -> Record {
        for_any_kind!(self, game => game.full_record())
    }

    /// The player's time, hints and shuffles.
    pub fn allowance(&self) -> &Allowance {
        for_any_kind!(self, game => game.allowance())
    }

    /// The player's time, hints and shuffles, to top them up.
    pub fn allowance_mut(&mut self) -> &mut Allowance {
        for_any_kind!(self, game => game.allowance_mut())
    }

    /// Gives a game that has just been dealt its origin, and its level's limits and marks.
    pub(crate) fn begin(&mut self, origin: Origin, level: &data::Level) {
        let allowance = for_any_kind!(&*self, game => game.with_own_limits(Allowance::of(level)));
        *self.state_mut() = SessionState::new(origin, allowance, level.marks.clone());
    }

    pub(crate) fn state_mut(&mut self) -> &mut SessionState {
        for_any_kind!(self, game => &mut game.state)
    }

    pub(crate) fn records_hints(&self) -> bool {
        for_any_kind!(self, game => game.records_hints())
    }

    /// Identifies the puzzle of a game in which no move has been made. Saved games hold it, so it
    /// can never change.
    pub(crate) fn fingerprint(&self) -> String {
        let lines = for_any_kind!(self, game => game.fingerprint_lines());
        format!("{:016x}", stable_hash(&lines.join("\n")))
    }
}
