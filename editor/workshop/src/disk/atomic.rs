//! The one way in which Gridwright writes a file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::temporaries;

/// Where `path` really leads, even through a link to a file that does not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name(target);
    }
    // Unlike the standard library, `dunce` puts no `\\?\` before a path on Windows.
    let in_real_folder = || Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    dunce::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

/// Replaces the file whole or not at all, whenever the process or the machine may stop.
/// Follows links, and keeps the file's permissions.
pub fn write_atomically(path: &Path, mut bytes: impl Read) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe cannot be replaced, only written to.
        Some(metadata) if !metadata.is_file() => {
            return io::copy(&mut bytes, &mut File::create(path)?).map(drop);
        }
        // A rename would succeed, and so defeat the protection.
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let path = real_path(path);
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut temporary = temporaries::create(folder)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    io::copy(&mut bytes, temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    // Unlike tempfile's `persist`, this can replace a file that is open on Windows.
    retry_while(is_held, || fs::rename(temporary.path(), &path))?;
    temporary.disable_cleanup(true);
    // On Windows its lock keeps readers out.
    drop(temporary);
    // Makes the rename itself durable. Not every system lets a folder be opened.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Whether Windows says that another program has the file open, as virus scanners, indexers and
/// game engines do for a moment after each change.
fn is_held(error: &io::Error) -> bool {
    cfg!(windows)
        && (error.kind() == io::ErrorKind::PermissionDenied || is_sharing_violation(error))
}

pub(crate) fn is_sharing_violation(error: &io::Error) -> bool {
    const ERROR_SHARING_VIOLATION: i32 = 32;
    const ERROR_LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION))
}

/// Opens a file for reading, and waits a moment if another program holds it.
pub(crate) fn open_with_retry(path: &Path) -> io::Result<File> {
    retry_while(is_sharing_violation, || File::open(path))
}

/// Tries again with doubling pauses, for about a second in all.
fn retry_while<T>(
    is_transient: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in (0..10).map(|doublings| Duration::from_millis(1 << doublings)) {
        match attempt() {
            Err(error) if is_transient(&error) => std::thread::sleep(pause),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many attempts are made if the first `failures` end in `kind`, and whether one succeeds.
    fn attempts(kind: io::ErrorKind, failures: usize) -> (usize, bool) {
        let mut count = 0;
        let is_transient = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        let result = retry_while(is_transient, || {
            count += 1;
            if count <= failures { Err(kind.into()) } else { Ok(()) }
        });
        (count, result.is_ok())
    }

    #[test]
    fn only_a_transient_error_is_tried_again_and_not_for_ever() {
        assert_eq!(attempts(io::ErrorKind::ResourceBusy, 3), (4, true));
        assert_eq!(attempts(io::ErrorKind::ResourceBusy, usize::MAX), (11, false));
        assert_eq!(attempts(io::ErrorKind::StorageFull, 3), (1, false));
    }
}
