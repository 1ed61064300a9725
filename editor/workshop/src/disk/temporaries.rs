//! The temporary files behind atomic writes, and clearing those that a killed process left.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".gridwright-";
const SUFFIX: &str = ".tmp";
/// No write takes this long.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// A new file, locked while it is open so that [`sweep`] does not take it for abandoned.
pub(crate) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    // Once a folder, or writing many files to one would take quadratic time.
    if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into()) {
        sweep(folder);
    }
    let create = |path: &Path| File::create_new(path);
    let file = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create)?;
    // Where the file system has no locks, the sweep goes by age.
    _ = file.as_file().lock();
    Ok(file)
}

/// Removes the folder's abandoned temporary files. Errors are ignored, since the next sweep tries
/// again.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file
            && name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && is_abandoned(&entry.path())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    // A writer locks its file before the first byte, so an empty one may be about to be locked.
    let is_begun = file.metadata().is_ok_and(|metadata| metadata.len() > 0);
    is_begun && file.try_lock().is_ok() || is_older_than(path, LONGEST_WRITE)
}

pub(crate) fn is_older_than(path: &Path, age: Duration) -> bool {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}
