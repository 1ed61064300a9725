//! Checks a document's levels on one worker thread, the open level first.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use gridwright_puzzles::check::suggest;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::{Code, Finding, Verdict};
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::link::pictured::Pictured;
use gridwright_puzzles::report::{Outcome, Report};
use gridwright_puzzles::request::{Request, Unfilled};
use gridwright_puzzles::sudoku::insight::Insight;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Puzzle;

use crate::compare::Comparison;
use crate::contents::{Contents, Entry, get_or_compute};
use crate::crash;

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
    /// The pack as it was last scheduled.
    pack: Arc<Contents>,
    pictured: Pictured,
    comparison: Arc<Comparison>,
    /// The first panic that has not been shown yet.
    crash: Option<Text>,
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
    Bonus,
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
            Stage::Insight => {
                matches!(entry.level.puzzle, Puzzle::Sudoku(_)) && results.insight.get().is_none()
            }
            _ if entry.is_template => false,
            Stage::Bonus => results.lexicon.has_dictionary() && results.bonus.get().is_none(),
            Stage::Verdict => results.report.get().is_none(),
            Stage::Mends => results.mends.get().is_none(),
            Stage::Rating => results.rating.get().is_none(),
        }
    }
}

impl Task {
    fn is_same(&self, other: &Self) -> bool {
        self.stage == other.stage && Arc::ptr_eq(&self.entry.results, &other.entry.results)
    }

    fn run(&self, control: &Control) {
        let Entry { level, results, .. } = &*self.entry;
        let lexicon = results.lexicon.get();
        match self.stage {
            Stage::Verdict => _ = self.entry.check(None, control),
            Stage::Rating => _ = self.entry.rate(None, control),
            Stage::Mends if let Some(report) = results.report.get() => {
                get_or_compute(&results.mends, control, || {
                    suggest(level, report, lexicon, control)
                });
            }
            Stage::Insight if let Puzzle::Sudoku(sudoku) = &level.puzzle => {
                get_or_compute(&results.insight, control, || Insight::of(sudoku, control));
            }
            Stage::Bonus => {
                get_or_compute(&results.bonus, control, || match &level.puzzle {
                    Puzzle::WordPath(words) => results.lexicon.bonus_words(words, control),
                    _ => Ok(Vec::new()),
                });
            }
            Stage::Sample => {
                let request = Request { lexicon, ..Request::default() };
                get_or_compute(&results.sample, control, || {
                    generate(level, request, 1, control).into()
                });
            }
            Stage::Mends | Stage::Insight | Stage::Compare => {}
        }
    }

    /// Stores an empty result for a task that panicked, so that it is neither awaited nor run again.
    fn give_up(&self, crash: &Text) {
        let results = &self.entry.results;
        match self.stage {
            Stage::Verdict => {
                let finding = Finding::error(Verdict::Undecided, Code::CheckCrashed, crash.clone());
                results.report.get_or_init(|| Report::new(Outcome::failed([finding]), &[]));
            }
            Stage::Rating => _ = results.rating.get_or_init(|| None),
            Stage::Mends => _ = results.mends.get_or_init(Vec::new),
            Stage::Insight => _ = results.insight.get_or_init(Insight::default),
            Stage::Bonus => _ = results.bonus.get_or_init(|| Err(crash.clone())),
            Stage::Sample => {
                _ = results.sample.get_or_init(|| Err(Unfilled::NotFound(crash.clone())).into())
            }
            Stage::Compare => {}
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, run: fn(&Task, &Control), wake: impl Fn()) {
        // Freeing a large comparison would hold up a frame, so this thread drops the last reference.
        let mut published: Vec<Arc<Comparison>> = Vec::new();
        let mut queue = self.lock();
        while !queue.is_closed {
            let Some(task) = queue.waiting.pop() else {
                queue = self.has_work.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let control = Arc::new(Control::default());
            queue.running = Some((task.clone(), control.clone()));
            let pack = (task.stage == Stage::Compare).then(|| queue.pack.clone());
            let pictured = queue.pictured;
            drop(queue);
            published.retain(|comparison| Arc::strong_count(comparison) > 1);
            let outcome = crash::catch(|| {
                if task.stage.is_due(&task.entry) {
                    run(&task, &control);
                }
                pack.map(|pack| Arc::new(Comparison::of(&pack.entries, &pack.header, pictured)))
            });
            queue = self.lock();
            queue.running = None;
            match outcome {
                Ok(Some(comparison)) => {
                    published.push(comparison.clone());
                    queue.comparison = comparison;
                }
                Ok(None) => {}
                // A panic in one level's check must not stop the checks of the others.
                Err(crash) => {
                    task.give_up(&crash);
                    queue.crash.get_or_insert(crash.about(task.entry.name()));
                }
            }
            if task.is_open_level || queue.waiting.is_empty() {
                wake();
            }
        }
    }
}

impl Checker {
    /// `wake` is called when the open level has a new result, and when all work is done.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self::start(Task::run, wake)
    }

    fn start(run: fn(&Task, &Control), wake: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let worker = shared.clone();
        std::thread::spawn(move || worker.work(run, wake));
        Self(shared)
    }

    /// Replaces all waiting work: first everything about the open level, then the verdicts of the
    /// rest, then their grades. The running task is cancelled unless it is still the most urgent.
    pub fn schedule(&self, contents: &Contents, open: Option<&Arc<Entry>>) {
        let mut waiting = Vec::new();
        let mut add = |entry: &Arc<Entry>, stage: Stage, is_open_level| {
            if stage.is_due(entry) {
                waiting.push(Task { entry: entry.clone(), stage, is_open_level });
            }
        };
        // The queue is a stack, so the least urgent work is added first.
        if let Some(any) = open.or(contents.entries.first()) {
            add(any, Stage::Compare, false);
        }
        for stage in [Stage::Rating, Stage::Verdict] {
            for entry in contents.entries.iter().rev() {
                add(entry, stage, false);
            }
        }
        if let Some(open) = open {
            use Stage::*;
            for stage in [Insight, Bonus, Compare, Rating, Mends, Verdict, Sample] {
                add(open, stage, true);
            }
        }
        let mut queue = self.0.lock();
        if let Some((running, control)) = &queue.running
            && !waiting.last().is_some_and(|next| next.is_same(running))
        {
            control.cancel();
        }
        queue.waiting = waiting;
        queue.pack = Arc::new(contents.clone());
        self.0.has_work.notify_one();
    }

    /// Sets which tiles have pictures, for the comparisons that are scheduled from now on.
    pub fn set_pictured(&self, pictured: Pictured) {
        self.0.lock().pictured = pictured;
    }

    pub fn comparison(&self) -> Arc<Comparison> {
        self.0.lock().comparison.clone()
    }

    /// The message of the worker's first panic since the last call.
    pub fn take_crash(&self) -> Option<Text> {
        self.0.lock().crash.take()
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
        if let Some((_, control)) = &queue.running {
            control.cancel();
        }
        self.0.has_work.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use gridwright_puzzles::kind::Kind;
    use gridwright_runtime::data::Level;

    use super::*;

    #[test]
    fn a_panic_is_reported_once_and_the_other_levels_are_still_checked() {
        let entry = |id| Arc::new(Entry::new(Level::new(id, Kind::Stones.blank())));
        let pack =
            Contents { entries: vec![entry("cursed"), entry("sound")], ..Contents::new("p") };
        let run = |task: &Task, control: &Control| {
            assert!(task.entry.level.id != "cursed" || task.stage != Stage::Verdict, "bad index");
            task.run(control);
        };
        let (woken, wakes) = mpsc::channel();
        let checker = Checker::start(run, move || _ = woken.send(()));
        checker.schedule(&pack, None);
        wakes.recv().unwrap();

        let report = pack.entries[0].report().unwrap();
        assert_eq!(
            (report.verdict, report.findings[0].code),
            (Verdict::Undecided, Code::CheckCrashed)
        );
        assert_eq!(pack.entries[1].report().unwrap().verdict, Verdict::Solvable);
        let message = checker.take_crash().unwrap().in_full();
        assert!(message.contains("cursed") && message.contains("bad index"), "{message}");
        assert_eq!(checker.take_crash(), None);
    }
}
