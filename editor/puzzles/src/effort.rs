//! Search steps as a budget, so that every machine reaches the same verdict.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub use gridwright_runtime::data::Spent;
use gridwright_runtime::data::{Budget, Level};

/// The steps that a check may take when neither the level nor the caller says otherwise.
pub const DEFAULT_EFFORT: u64 = 4_000_000;

/// The steps that a level gets: its own or those `asked` for, whichever are more.
pub fn effort_for(level: &Level, asked: Option<u64>) -> u64 {
    level.effort.max(asked).unwrap_or(DEFAULT_EFFORT)
}

/// Lets another thread watch and stop a piece of work.
#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
    /// Set where several searches share it, so that none of them reports progress.
    is_shared: bool,
}

impl Control {
    pub fn shared() -> Self {
        Self { is_shared: true, ..Self::default() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn set_progress(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32
    }
}

#[derive(Debug)]
pub struct Effort<'a> {
    limit: u64,
    used: u64,
    control: &'a Control,
    shows_progress: bool,
}

impl<'a> Effort<'a> {
    pub fn new(limit: u64, control: &'a Control) -> Self {
        Self { limit, used: 0, control, shows_progress: !control.is_shared }
    }

    /// A budget that leaves the control's progress to the caller.
    pub fn quiet(limit: u64, control: &'a Control) -> Self {
        Self { shows_progress: false, ..Self::new(limit, control) }
    }

    /// A separate budget for side work, which stops when this one is cancelled.
    pub fn aside(&self, limit: u64) -> Self {
        Self::quiet(limit, self.control)
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.used = self.used.saturating_add(steps);
        if self.shows_progress {
            self.control.set_progress(self.used, self.limit);
        }
        if self.used > self.limit || self.control.is_cancelled() { Err(Spent) } else { Ok(()) }
    }

    /// Runs `work` on at most `steps` of this budget. `Ok(None)` means that it needed more than
    /// those, and `Err` that this whole budget is spent.
    pub fn share<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<Option<T>, Spent> {
        let mut part = self.aside(steps.min(self.limit.saturating_sub(self.used)));
        let result = work(&mut part);
        match (result, self.spend(part.used)) {
            (Ok(value), _) => Ok(Some(value)),
            (Err(Spent), left) => left.map(|()| None),
        }
    }
}

impl Budget for Effort<'_> {
    fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        Effort::spend(self, steps)
    }
}
