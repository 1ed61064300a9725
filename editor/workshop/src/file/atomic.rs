//! The one way in which Gridwright writes a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where `path` really leads, even through a link to a file that does not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name(target);
    }
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

/// Replaces the file whole or not at all, whenever the process or the machine may stop.
/// Follows links, and keeps the file's permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe cannot be replaced, only written to.
        Some(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        // A rename would succeed, and so defeat the protection.
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let path = real_path(path);
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let create = |path: &Path| fs::File::create_new(path);
    let mut temporary =
        tempfile::Builder::new().prefix(".gridwright-").suffix(".tmp").make_in(folder, create)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    // Makes the rename itself durable. Not every system lets a folder be opened.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
