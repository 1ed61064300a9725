//! What the sessions of all kinds have in common.

use crate::data::{Grid, Marks};
use crate::record::{Origin, Step};
use crate::{
    Action, Allowance, Cell, Counts, Event, Kind, Prop, Record, Refusal, Size, Snapshot, Status,
};

/// What [`Game`](crate::Game) needs of a typed session. Each kind implements it in its
/// `uniform.rs`, by calling the session's typed methods, so that rules and counts exist once.
pub(crate) trait Session {
    fn kind(&self) -> Kind;

    /// Carries out any action but `Undo` and `Restart`.
    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal>;

    /// What an undo would do now: nothing, if there is nothing to undo.
    fn undo_events(&self) -> Vec<Event>;

    fn snapshot(&self) -> Snapshot;

    /// For a kind whose pieces move: maps each cell to the cell that its first content is on now,
    /// or to `None` if that has left the board.
    fn moved_cells(&self) -> Option<Grid<Option<Cell>>> {
        None
    }

    /// The status of a game that is not won and has time left.
    fn status_unless_won(&self) -> Status {
        Status::Playing
    }

    /// The rules, by their names in a pack. Destructure the level without `..`, so that a new
    /// field cannot be overlooked.
    fn rules(&self) -> Vec<(&'static str, Prop)>;

    /// The text that a record's fingerprint hashes, asked for before the first move. It covers all
    /// that decides whether a move holds, and no title, clue or limit.
    ///
    /// It can never change for a level that could be written before, so a new rule adds a line
    /// only where it differs from its default. Destructure the level without `..` here too.
    fn fingerprint_lines(&self) -> Vec<String>;

    /// Adds the limits that only this kind has.
    fn with_own_limits(&self, allowance: Allowance) -> Allowance {
        allowance
    }

    /// Whether a `Hint` is recorded and replayed like a move. That is needed if the session
    /// remembers what its hints have revealed.
    fn records_hints(&self) -> bool {
        false
    }
}

/// The part of a session that does not depend on its kind.
#[derive(Clone, Debug)]
pub(crate) struct SessionState {
    pub(crate) origin: Origin,
    pub(crate) allowance: Allowance,
    pub(crate) counts: Counts,
    /// The marks on the cells that they began on.
    pub(crate) marks: Marks,
    /// What has happened since the last restart, for the record.
    pub(crate) steps: Vec<Step>,
}

impl Default for SessionState {
    /// For a session that belongs to no level, such as the trial of a solution.
    fn default() -> Self {
        Self::new(Origin::default(), Allowance::unlimited(), Marks::new())
    }
}

impl SessionState {
    pub(crate) fn new(origin: Origin, allowance: Allowance, marks: Marks) -> Self {
        Self { origin, allowance, marks, counts: Counts::default(), steps: Vec::new() }
    }

    /// Each mark that is on the board, with its cell now. `moved_cells` is called only if there are
    /// marks.
    pub(crate) fn marks_now(
        &self,
        size: Size,
        moved_cells: impl FnOnce() -> Option<Grid<Option<Cell>>>,
    ) -> Vec<(&str, Cell)> {
        let moved = if self.marks.is_empty() { None } else { moved_cells() };
        let mut marks = Vec::new();
        for (name, cells) in &self.marks {
            for &cell in cells.iter().filter(|&&cell| size.contains(cell)) {
                if let Some(now) = moved.as_ref().map_or(Some(cell), |moved| moved[cell]) {
                    marks.push((name.as_str(), now));
                }
            }
        }
        marks
    }

    /// Records an action that a restore must replay.
    pub(crate) fn made(&mut self, action: Action) {
        self.steps.push(Step::Made(action));
    }

    /// Spends a hint that has suggested this move, or has just made it.
    pub(crate) fn hinted(&mut self, action: Action) {
        self.spend_hint();
        self.steps.push(Step::Hinted(action));
    }

    pub(crate) fn spend_hint(&mut self) {
        self.allowance.spend_hint();
        self.counts.hints = self.counts.hints.saturating_add(1);
    }

    pub(crate) fn restart(&mut self) {
        self.allowance.refill();
        self.counts = Counts::default();
        self.steps.clear();
    }

    pub(crate) fn record(&self, is_won: bool, is_full: bool) -> Record {
        let is_kept = |step: &&Step| is_full || matches!(step, Step::Made(_) | Step::Bonus(_));
        Record {
            origin: self.origin.clone(),
            allowance: self.allowance.saved(),
            is_won,
            steps: self.steps.iter().filter(is_kept).cloned().collect(),
        }
    }
}

/// The methods that every typed session has: the clock, the allowance, undo and the record.
///
/// The session needs a field `state`, the methods `is_won`, `is_over` and `take_back`, and its own
/// `Refusal` in scope. The optional argument resets what undoing everything does not.
macro_rules! session_methods {
    ($($also_restart:expr)?) => {
        /// Lets `ms` milliseconds pass. Call it every frame.
        pub fn tick(&mut self, ms: u64) {
            if !self.is_over() {
                self.state.allowance.tick(ms);
            }
        }

        /// The player's time, hints and shuffles.
        pub fn allowance(&self) -> &$crate::Allowance {
            &self.state.allowance
        }

        /// The player's time, hints and shuffles, to top them up.
        pub fn allowance_mut(&mut self) -> &mut $crate::Allowance {
            &mut self.state.allowance
        }

        /// The moves, refused moves and hints since the game was started, restored or restarted.
        pub fn counts(&self) -> $crate::Counts {
            self.state.counts
        }

        /// The game's own marks, each with its name and the cell that it is on now. On a link
        /// board, a mark on a tile or a rock travels with it, and goes when the tile does.
        pub fn marks(&self) -> Vec<(&str, $crate::Cell)> {
            self.state.marks_now(self.size(), || $crate::session::Session::moved_cells(self))
        }

        /// Takes back the last move, without a refund. Returns `false` if there is none.
        pub fn undo(&mut self) -> bool {
            let is_undone = self.take_back();
            if is_undone {
                self.state.made($crate::Action::Undo);
            }
            is_undone
        }

        /// Returns to the opening position of the same deal, with the level's own allowance and
        /// without any top-ups.
        pub fn restart(&mut self) {
            while self.take_back() {}
            $($also_restart(self);)?
            self.state.restart();
        }

        /// The game so far, to save or to attach to a bug report.
        pub fn record(&self) -> $crate::Record {
            self.state.record(self.is_won(), false)
        }

        /// The record with the refused moves and the hints too, for a bug report. If there are
        /// any it has format 2, which the first release cannot read.
        pub fn full_record(&self) -> $crate::Record {
            self.state.record(self.is_won(), true)
        }

        pub(super) fn require_play(&self) -> Result<(), Refusal> {
            if self.is_over() {
                Err(Refusal::GameOver)
            } else if self.state.allowance.is_out_of_time() {
                Err(Refusal::OutOfTime)
            } else {
                Ok(())
            }
        }

        /// Counts the result of a player's move, and passes it on. Every move goes through here.
        fn counted<T>(
            &mut self,
            result: Result<T, Refusal>,
            action: impl FnOnce() -> $crate::Action,
        ) -> Result<T, Refusal> {
            if let Err(refusal) = &result
                && !self.is_over()
            {
                let step = $crate::record::Step::Refused(action(), refusal.code().into());
                self.state.steps.push(step);
            }
            if result.is_ok() {
                self.state.counts.moves = self.state.counts.moves.saturating_add(1);
            } else if self.require_play().is_ok() {
                self.state.counts.refused = self.state.counts.refused.saturating_add(1);
            }
            result
        }
    };
}

pub(crate) use session_methods;
