//! Unsaved work, written to the user's data folder about once a second.
//!
//! Each document has a file of its own, and holds a lock beside it. The system drops the lock
//! when the process dies, which is how the next start tells lost work from another editor's.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::pack_file::PackFile;
use super::read::{Loaded, parse};
use super::write::write;
use super::{cause, write_atomically};
use crate::contents::Contents;
use crate::text::Text;

const PAUSE: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// The pack's file, unless it was never saved.
    path: Option<PathBuf>,
    /// That file's text when it was last seen, so that later changes to it can be merged.
    base: Option<String>,
    work: String,
}

/// A document with unsaved changes.
pub struct Unsaved {
    pub contents: Contents,
    /// Its file and that file's last known text.
    pub origin: Option<(PathBuf, Arc<str>)>,
}

/// Keeps one document's recovery file up to date. Dropping it keeps the file.
pub struct Journal {
    orders: Option<Sender<Option<Unsaved>>>,
    worker: Option<JoinHandle<()>>,
    failure: Arc<Mutex<Option<Text>>>,
}

impl Journal {
    /// `wake` is called when writing begins or ceases to fail.
    pub fn new(data_folder: &Path, wake: impl Fn() + Send + 'static) -> Self {
        Self::start(data_folder, None, wake)
    }

    fn start(data_folder: &Path, mut slot: Option<Slot>, wake: impl Fn() + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel::<Option<Unsaved>>();
        let failure = Arc::new(Mutex::new(None));
        let (folder, shared) = (data_folder.join("recovery"), failure.clone());
        let worker = std::thread::spawn(move || {
            let mut not_before = Instant::now();
            while let Ok(mut order) = inbox.recv() {
                while order.is_some()
                    && let Ok(newer) =
                        inbox.recv_timeout(not_before.saturating_duration_since(Instant::now()))
                {
                    order = newer;
                }
                let result = match order {
                    Some(unsaved) => record(&folder, &mut slot, &unsaved),
                    None => slot.take().map_or(Ok(()), Slot::remove),
                };
                not_before = Instant::now() + PAUSE;
                let failure = result.err().map(|error| cause(&error));
                let mut known = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if std::mem::replace(&mut *known, failure) != *known {
                    wake();
                }
            }
        });
        Self { orders: Some(orders), worker: Some(worker), failure }
    }

    /// `None` says that there is nothing to recover any more.
    pub fn update(&self, unsaved: Option<Unsaved>) {
        if let Some(orders) = &self.orders {
            _ = orders.send(unsaved);
        }
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<Text> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits until all updates are on disk, and takes no more.
    pub fn finish(&mut self) {
        self.orders = None;
        _ = self.worker.take().map(JoinHandle::join);
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.finish();
    }
}

fn record(folder: &Path, slot: &mut Option<Slot>, unsaved: &Unsaved) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let slot = match slot {
        Some(slot) => slot,
        None => {
            let (_, lock) = tempfile::Builder::new()
                .prefix("work-")
                .suffix(".lock")
                .tempfile_in(folder)?
                .keep()?;
            slot.insert(Slot::claim(&lock.with_extension("json"))?)
        }
    };
    // JSON cannot hold every path. Such work is offered as a pack that was never saved.
    let origin = unsaved.origin.as_ref().filter(|(path, _)| path.to_str().is_some());
    let (path, base) = origin.map(|(path, base)| (path.clone(), base.to_string())).unzip();
    let record = Record { version: 1, path, base, work: write(&unsaved.contents) };
    write_atomically(&slot.path, &serde_json::to_vec(&record)?)
}

/// A recovery file that this process has locked.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn claim(path: &Path) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path: path.into(), _lock: lock })
    }

    fn remove(self) -> io::Result<()> {
        let removed = fs::remove_file(&self.path);
        _ = fs::remove_file(self.path.with_extension("lock"));
        removed.or_else(|error| if self.path.exists() { Err(error) } else { Ok(()) })
    }
}

/// Work that an editor left behind. It stays on disk until it is discarded.
#[derive(Debug)]
pub struct Orphan {
    pub contents: Contents,
    pub file: Option<PackFile>,
    pub written_at: SystemTime,
    slot: Slot,
}

impl Orphan {
    /// All that no running editor owns, the newest first. Files that this release cannot read
    /// are left alone.
    pub fn find(data_folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(data_folder.join("recovery"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|e| e.path());
        let records =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        let mut orphans: Vec<Self> = records.filter_map(|path| Self::adopt(&path)).collect();
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.written_at));
        orphans
    }

    fn adopt(path: &Path) -> Option<Self> {
        let slot = Slot::claim(path).ok()?;
        let record: Record = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        let file = record.path.zip(record.base).and_then(|(path, base)| {
            let contents = parse(&base).ok()?;
            let has_crlf = super::read_text(&path).is_ok_and(|decoded| decoded.has_crlf);
            let seen = Loaded { contents, text: base.into(), has_crlf, guessed_encoding: None };
            Some(PackFile { path, seen })
        });
        let written_at = fs::metadata(path).and_then(|metadata| metadata.modified()).ok()?;
        Some(Self { contents: parse(&record.work).ok()?, file, written_at, slot })
    }

    pub fn discard(self) {
        _ = self.slot.remove();
    }

    /// Carries on in the same file, so that the work is never without one.
    pub fn resume(
        self,
        data_folder: &Path,
        wake: impl Fn() + Send + 'static,
    ) -> (Journal, Contents, Option<PackFile>) {
        (Journal::start(data_folder, Some(self.slot), wake), self.contents, self.file)
    }
}
