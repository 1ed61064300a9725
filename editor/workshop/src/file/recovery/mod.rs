//! Unsaved work, kept in the user's data folder.
//!
//! Each document has a file of its own, and holds a lock beside it. The system drops the lock
//! when the process dies, which is how the next start tells lost work from another editor's.

mod journal;
mod orphan;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use journal::{Journal, Unsaved, flush_all};
pub use orphan::{Orphan, Work};

/// Within the data folder.
const FOLDER: &str = "recovery";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// The pack's file, unless it was never saved.
    path: Option<PathBuf>,
    /// That file's text when it was last seen, so that later changes to it can be merged.
    base: Option<String>,
    work: String,
    #[serde(default)]
    typed: Vec<Typed>,
}

/// Text in a field that the pack does not hold yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// Its id. `None` for a field of the pack.
    pub level: Option<String>,
    pub field: String,
    pub text: String,
}

/// A recovery file that this process has locked.
#[derive(Debug)]
struct LockedFile {
    path: PathBuf,
    _lock: File,
}

impl LockedFile {
    fn create(folder: &Path) -> io::Result<Self> {
        let (_, lock) =
            tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
        Self::claim(&lock.with_extension("json"))
    }

    /// Fails with `WouldBlock` if a running editor has it.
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
