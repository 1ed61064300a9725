//! A pack's background checks, and what comparing its levels has found.

use std::sync::Arc;

use gridwright_exchange::art::Art;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::text::Text;
use gridwright_workshop::checker::Checker;
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry};

use super::waker::{Wake, Waker};

pub struct Checks {
    checker: Checker,
    comparison: Arc<Comparison>,
    /// Whether there may be results that have not been collected.
    is_pending: bool,
}

impl Checks {
    pub fn new(waker: &Waker) -> Self {
        let checker = Checker::new(waker.callback(Wake::Results));
        Self { checker, comparison: Arc::default(), is_pending: false }
    }

    /// Checks whatever lacks a result, the `open` level first.
    pub fn schedule(&mut self, contents: &Contents, open: Option<&Arc<Entry>>, art: &Art) {
        self.checker.set_pictured(art.pictured());
        self.checker.schedule(contents, open);
        self.is_pending = true;
    }

    /// Takes the latest comparison, and says whether any result may be new since the last call.
    pub fn collect(&mut self) -> bool {
        let was_pending = std::mem::replace(&mut self.is_pending, self.checker.is_busy());
        self.comparison = self.checker.comparison();
        was_pending
    }

    /// A panic of the worker, once, as a message for the user.
    pub fn take_crash(&self) -> Option<Text> {
        self.checker.take_crash()
    }

    pub fn is_busy(&self) -> bool {
        self.is_pending
    }

    /// How much of its effort the running check has spent, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.checker.progress()
    }

    pub fn comparison(&self) -> &Arc<Comparison> {
        &self.comparison
    }

    /// The entry's report, with the findings that compare it to other levels.
    pub fn report<'a>(&'a self, entry: &'a Entry) -> Option<&'a Report> {
        self.comparison.report(entry)
    }
}
