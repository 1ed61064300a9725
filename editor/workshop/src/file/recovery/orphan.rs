//! Recovery files that no running editor owns.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

use super::{FOLDER, Journal, LockedFile, Stored, Typed, VERSION};
use crate::contents::Contents;
use crate::file::pack_file::PackFile;
use crate::file::read::{Loaded, parse};
use crate::file::{LoadError, cause, extension, read_text, temporaries};

/// A lock gets its recovery file well within this time, unless its editor was killed.
const FIRST_WRITE: Duration = Duration::from_secs(60);

/// What an editor left behind. It stays on disk until it is discarded.
#[derive(Debug)]
pub struct Orphan {
    pub path: PathBuf,
    pub written_at: SystemTime,
    /// The unsaved work, or why it cannot be read.
    pub work: Result<Work, Text>,
    /// `None` if its lock could not be made.
    locked: Option<LockedFile>,
}

#[derive(Debug)]
pub struct Work {
    pub contents: Contents,
    pub file: Option<PackFile>,
    pub typed: Vec<Typed>,
}

impl Orphan {
    /// All that no running editor owns: the readable first, and then the newest.
    pub fn find(data_folder: &Path) -> Result<Vec<Self>, Text> {
        let folder = data_folder.join(FOLDER);
        let unreadable = |error| text!("cannot-open", path = &*folder, cause = cause(&error));
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        temporaries::sweep(&folder);
        let mut orphans = Vec::new();
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            match &*extension(&path) {
                "json" => orphans.extend(Self::adopt(path)),
                "lock" => clear_if_unused(&path),
                _ => {}
            }
        }
        orphans.sort_by_key(|orphan| (orphan.work.is_err(), std::cmp::Reverse(orphan.written_at)));
        Ok(orphans)
    }

    fn adopt(path: PathBuf) -> Option<Self> {
        let locked = match LockedFile::claim(&path) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return None,
            claimed => claimed.ok(),
        };
        // If the file is gone by now, its editor has just saved the pack and removed it.
        let written_at = fs::metadata(&path).and_then(|metadata| metadata.modified()).ok()?;
        Some(Self { work: read(&path), path, written_at, locked })
    }

    pub fn discard(self) -> Result<(), Text> {
        let removed = self.locked.map_or_else(|| fs::remove_file(&self.path), LockedFile::remove);
        removed.map_err(|error| text!("cannot-remove", path = &*self.path, cause = cause(&error)))
    }

    /// Returns the work with a journal that writes to this same file, so that the work stays on
    /// disk throughout.
    pub fn resume(
        self,
        data_folder: &Path,
        wake: impl Fn() + Send + 'static,
    ) -> Result<(Journal, Work), Text> {
        let work = self.work?;
        Ok((Journal::start(data_folder, self.locked, wake), work))
    }
}

fn read(path: &Path) -> Result<Work, Text> {
    let bytes = fs::read(path).map_err(|error| cause(&error))?;
    let record: Stored = serde_json::from_slice(&bytes)
        .map_err(|error| text!("recovery-damaged", cause = error.to_string()))?;
    if record.version > VERSION {
        return Err(text!("recovery-newer"));
    }
    let contents = parse(&record.work).map_err(|error| {
        text!("recovery-damaged", cause = LoadError::in_text(path, &record.work, error).cause())
    })?;
    // Without its base the work cannot be merged, and is offered as a pack that was never saved.
    let file = record.path.zip(record.base).and_then(|(path, base)| {
        let contents = parse(&base).ok().or_else(|| base.is_empty().then(Contents::default))?;
        let has_crlf = read_text(&path).is_ok_and(|decoded| decoded.has_crlf);
        let seen = Loaded { contents, text: base.into(), has_crlf, guessed_encoding: None };
        Some(PackFile { path, seen })
    });
    Ok(Work { contents, file, typed: record.typed })
}

/// Removes a lock whose editor died before it wrote anything. Errors are ignored, since a stray
/// lock does no harm.
fn clear_if_unused(lock: &Path) {
    let record = lock.with_extension("json");
    if !record.exists() && temporaries::is_older_than(lock, FIRST_WRITE) {
        _ = LockedFile::claim(&record).and_then(LockedFile::remove);
    }
}
