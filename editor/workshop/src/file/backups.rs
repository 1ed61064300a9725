//! Earlier saves of a file, kept in the user's data folder.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use gridwright_runtime::data::{MAX_BYTES, stable_hash};

use super::atomic::open_with_retry;
use super::{real_path, write_atomically};

/// The number of versions kept for each file.
const KEPT: usize = 50;

pub struct Backups {
    file: PathBuf,
    folder: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub saved_at: SystemTime,
    pub bytes: u64,
    number: u64,
}

impl Backups {
    pub fn of(file: &Path, data_folder: &Path) -> Self {
        Self { file: real_path(file), folder: data_folder.join("saves").join(name_for(file)) }
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Backup> {
        let backup = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let (number, seconds) = name.split('.').next()?.split_once('-')?;
            let saved_at = UNIX_EPOCH.checked_add(Duration::from_secs(seconds.parse().ok()?))?;
            let bytes = entry.metadata().ok()?.len();
            Some(Backup { path: entry.path(), saved_at, bytes, number: number.parse().ok()? })
        };
        let mut list: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(backup).collect();
        list.sort_by_key(|backup| std::cmp::Reverse(backup.number));
        list
    }

    /// Copies the file as it now is, unless that is the newest version already. Returns the copy.
    pub fn back_up_current(&self) -> io::Result<PathBuf> {
        let metadata = fs::metadata(&self.file)?;
        let list = self.list();
        if let Some(newest) = list.first()
            && newest.bytes == metadata.len()
            && newest.bytes <= MAX_BYTES as u64
            && fs::read(&newest.path)
                .is_ok_and(|kept| fs::read(&self.file).is_ok_and(|now| now == kept))
        {
            return Ok(newest.path.clone());
        }
        let number = list.first().map_or(1, |newest| newest.number.saturating_add(1));
        let seconds = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let mut copy = self.folder.join(format!("{number}-{seconds}"));
        copy.add_extension(self.file.extension().unwrap_or_default());
        let mut folder = fs::DirBuilder::new();
        // The file may be private, and its copy must not be less so.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder)?;
        write_atomically(&copy, open_with_retry(&self.file)?)?;
        for oldest in list.iter().skip(KEPT - 1) {
            // A failure only leaves one copy too many, and the next save tries again.
            _ = fs::remove_file(&oldest.path);
        }
        Ok(copy)
    }
}

/// The name under which the data folder keeps things about a file: a hash of its real path.
pub fn name_for(file: &Path) -> String {
    format!("{:016x}", stable_hash(&real_path(file).to_string_lossy()))
}
