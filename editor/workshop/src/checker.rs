//! Checks a document's levels on one worker thread, the open level first.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use gridwright_runtime::data::Puzzle;
use std::panic::AssertUnwindSafe;

use crate::check::suggest;
use crate::compare::Comparison;
use crate::contents::{Contents, Entry, keep};
use crate::effort::Control;
use crate::generate::{Request, generate};

use crate::sudoku::insight::Insight;

pub struct Checker(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
}

#[derive(Default)]
struct Queue {
    /// The next task is last.
    waiting: Vec<Task>,
    running: Option<(Task, Arc<Control>)>,
    is_closed: bool,
    /// The pack as it was last scheduled, and the latest that comparing its levels has found.
    entries: Arc<[Arc<Entry>]>,
    comparison: Arc<Comparison>,
}

#[derive(Clone)]
struct Task {
    entry: Arc<Entry>,
    stage: Stage,
    is_open_level: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Verdict,
    Mends,
    Rating,
    Insight,
    Sample,
    /// Concerns the whole pack, whichever entry its task has.
    Compare,
}

impl Stage {
    fn is_due(self, entry: &Entry) -> bool {
        let results = &entry.results;
        match self {
            Stage::Compare => true,
            Stage::Sample => entry.is_template && results.sample.get().is_none(),
            _ if entry.is_template => false,
            Stage::Verdict => results.report.get().is_none(),
            Stage::Mends => results.mends.get().is_none(),
            Stage::Rating => results.rating.get().is_none(),
            Stage::Insight => {
                matches!(entry.level.puzzle, Puzzle::Sudoku(_)) && results.insight.get().is_none()
            }
        }
    }
}

impl Task {
    fn is_same(&self, other: &Self) -> bool {
        self.stage == other.stage && Arc::ptr_eq(&self.entry.results, &other.entry.results)
    }

    fn run(&self, control: &Control) {
        let Entry { level, results, .. } = &*self.entry;
        let block_list = &results.block_list;
        match (self.stage, results.report.get()) {
            (Stage::Verdict, _) => _ = self.entry.check(None, control),
            (Stage::Rating, _) => _ = self.entry.rate(None, control),
            (Stage::Mends, Some(report)) => {
                _ = keep(&results.mends, control, || suggest(level, report, block_list, control))
            }
            (Stage::Insight, _) if let Puzzle::Sudoku(sudoku) = &level.puzzle => {
                _ = keep(&results.insight, control, || Insight::of(sudoku, control))
            }
            (Stage::Sample, _) => {
                let request = Request { block_list, ..Request::default() };
                keep(&results.sample, control, || generate(level, request, 1, control));
            }
            _ => {}
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, wake: impl Fn()) {
        // Freeing a large comparison would hold up a frame, so this thread has the last word on each.
        let mut published: Vec<Arc<Comparison>> = Vec::new();
        let mut queue = self.lock();
        while !queue.is_closed {
            let Some(task) = queue.waiting.pop() else {
                queue = self.has_work.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let control = Arc::new(Control::default());
            queue.running = Some((task.clone(), control.clone()));
            let entries = (task.stage == Stage::Compare).then(|| queue.entries.clone());
            drop(queue);
            published.retain(|comparison| Arc::strong_count(comparison) > 1);
            let comparison = entries.map(|entries| Arc::new(Comparison::of(&entries)));
            published.extend(comparison.clone());
            if task.stage.is_due(&task.entry) {
                // One level's fault must not leave all others without a verdict.
                _ = std::panic::catch_unwind(AssertUnwindSafe(|| task.run(&control)));
            }
            queue = self.lock();
            queue.running = None;
            comparison.into_iter().for_each(|found| queue.comparison = found);
            if task.is_open_level || queue.waiting.is_empty() {
                wake();
            }
        }
    }
}

impl Checker {
    /// `wake` is called when the open level has a new result, and when all work is done.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let worker = shared.clone();
        std::thread::spawn(move || worker.work(wake));
        Self(shared)
    }

    /// Replaces all waiting work: first everything about the open level, then the verdicts of the
    /// rest, then their grades. The running task is cancelled unless it is still the most urgent.
    pub fn schedule(&self, contents: &Contents, open: Option<&Arc<Entry>>) {
        let mut waiting = Vec::new();
        let mut add = |entry: &Arc<Entry>, stage: Stage, is_open_level| {
            waiting.extend(stage.is_due(entry).then(|| Task {
                entry: entry.clone(),
                stage,
                is_open_level,
            }));
        };
        let any = open.or(contents.entries.first());
        any.into_iter().for_each(|entry| add(entry, Stage::Compare, false));
        for stage in [Stage::Rating, Stage::Verdict] {
            contents.entries.iter().rev().for_each(|entry| add(entry, stage, false));
        }
        for stage in [
            Stage::Insight,
            Stage::Compare,
            Stage::Rating,
            Stage::Mends,
            Stage::Verdict,
            Stage::Sample,
        ] {
            open.into_iter().for_each(|entry| add(entry, stage, true));
        }
        let mut queue = self.0.lock();
        if let Some((running, control)) = &queue.running
            && !waiting.last().is_some_and(|next| next.is_same(running))
        {
            control.cancel();
        }
        (queue.waiting, queue.entries) = (waiting, contents.entries[..].into());
        self.0.has_work.notify_one();
    }

    pub fn comparison(&self) -> Arc<Comparison> {
        self.0.lock().comparison.clone()
    }

    pub fn is_busy(&self) -> bool {
        let queue = self.0.lock();
        queue.running.is_some() || !queue.waiting.is_empty()
    }

    /// How much of its effort the running check has spent, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.lock().running.as_ref().map_or(0.0, |(_, control)| control.progress())
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        let mut queue = self.0.lock();
        queue.is_closed = true;
        queue.running.iter().for_each(|(_, control)| control.cancel());
        self.0.has_work.notify_one();
    }
}
