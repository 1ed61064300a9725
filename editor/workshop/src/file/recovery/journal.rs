//! Writes a document's recovery file: about once a second, and at once when the process ends.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{fs, io};

use gridwright_puzzles::text::Text;

use super::{FOLDER, LockedFile, Stored, Typed, VERSION};
use crate::contents::Contents;
use crate::crash;
use crate::file::write::write;
use crate::file::{cause, write_atomically};

const PAUSE: Duration = Duration::from_secs(1);

static JOURNALS: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

/// A document with unsaved changes.
pub struct Unsaved {
    pub contents: Contents,
    /// Its file and that file's last known text.
    pub origin: Option<(PathBuf, Arc<str>)>,
    pub typed: Vec<Typed>,
}

/// Keeps one document's recovery file up to date. Dropping it keeps the file.
pub struct Journal {
    shared: Arc<Shared>,
    worker: Option<JoinHandle<()>>,
}

struct Shared {
    folder: PathBuf,
    queue: Mutex<Queue>,
    has_task: Condvar,
    /// Held for the length of a write.
    locked: Mutex<Option<LockedFile>>,
    failure: Mutex<Option<Text>>,
}

#[derive(Default)]
struct Queue {
    /// Only the latest counts.
    task: Option<Task>,
    is_closed: bool,
}

enum Task {
    Write(Box<Unsaved>),
    Remove,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes what waits in every journal, for a process that is about to end without dropping them.
pub fn flush_all() {
    let journals = Vec::from_iter(lock(&JOURNALS).iter().filter_map(Weak::upgrade));
    for journal in journals {
        journal.flush();
    }
}

impl Journal {
    /// `wake` is called when writing begins or ceases to fail.
    pub fn new(data_folder: &Path, wake: impl Fn() + Send + 'static) -> Self {
        Self::start(data_folder, None, wake)
    }

    pub(super) fn start(
        data_folder: &Path,
        locked: Option<LockedFile>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            folder: data_folder.join(FOLDER),
            queue: Mutex::default(),
            has_task: Condvar::new(),
            locked: Mutex::new(locked),
            failure: Mutex::default(),
        });
        let mut journals = lock(&JOURNALS);
        journals.retain(|journal| journal.strong_count() > 0);
        journals.push(Arc::downgrade(&shared));
        let own = shared.clone();
        Self { shared, worker: Some(std::thread::spawn(move || own.work(wake))) }
    }

    /// `None` says that there is nothing to recover any more.
    pub fn update(&self, unsaved: Option<Unsaved>) {
        let mut queue = lock(&self.shared.queue);
        if !queue.is_closed {
            queue.task = Some(unsaved.map(Box::new).map_or(Task::Remove, Task::Write));
            self.shared.has_task.notify_one();
        }
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<Text> {
        lock(&self.shared.failure).clone()
    }

    /// Waits until all updates are on disk, and takes no more.
    pub fn finish(&mut self) {
        lock(&self.shared.queue).is_closed = true;
        self.shared.has_task.notify_one();
        // A write that panics is a `failure`, so joining has nothing more to tell.
        _ = self.worker.take().map(JoinHandle::join);
        self.shared.flush();
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Shared {
    fn work(&self, wake: impl Fn()) {
        loop {
            let is_idle = |queue: &mut Queue| queue.task.is_none() && !queue.is_closed;
            let queue = self.has_task.wait_while(lock(&self.queue), is_idle);
            if queue.unwrap_or_else(PoisonError::into_inner).is_closed {
                return;
            }
            let failure = lock(&self.failure).clone();
            self.flush();
            if *lock(&self.failure) != failure {
                wake();
            }
            let can_wait =
                |queue: &mut Queue| !queue.is_closed && !matches!(queue.task, Some(Task::Remove));
            drop(self.has_task.wait_timeout_while(lock(&self.queue), PAUSE, can_wait));
        }
    }

    /// Carries out the waiting task, after any write that is under way. A write that the system
    /// refuses is queued again, unless a newer task is waiting.
    fn flush(&self) {
        let mut locked = lock(&self.locked);
        let task = lock(&self.queue).task.take();
        let Some(task) = task else { return };
        let result = crash::catch(|| match &task {
            Task::Write(unsaved) => record(&self.folder, &mut locked, unsaved),
            Task::Remove => locked.take().map_or(Ok(()), LockedFile::remove),
        });
        if let (Task::Write(_), Ok(Err(_))) = (&task, &result) {
            lock(&self.queue).task.get_or_insert(task);
        }
        *lock(&self.failure) = result.and_then(|done| done.map_err(|error| cause(&error))).err();
    }
}

fn record(folder: &Path, locked: &mut Option<LockedFile>, unsaved: &Unsaved) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let locked = match locked {
        Some(locked) => locked,
        None => locked.insert(LockedFile::create(folder)?),
    };
    // JSON cannot hold every path. Such work is offered as a pack that was never saved.
    let origin = unsaved.origin.as_ref().filter(|(path, _)| path.to_str().is_some());
    let (path, base) = origin.map(|(path, base)| (path.clone(), base.to_string())).unzip();
    let work = write(&unsaved.contents);
    let typed = unsaved.typed.clone();
    let record = Stored { version: VERSION, path, base, work, typed };
    write_atomically(&locked.path, &serde_json::to_vec(&record)?[..])
}
