//! Earlier saves of a pack, kept in the user's data folder.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use gridwright_runtime::data::{MAX_BYTES, stable_hash};

use super::{real_path, write_atomically};

/// The number of versions kept for each pack.
const KEPT: usize = 50;

pub struct Backups {
    pack: PathBuf,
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
    pub fn of(pack: &Path, data_folder: &Path) -> Self {
        let pack = real_path(pack);
        let hash = stable_hash(&pack.to_string_lossy());
        Self { pack, folder: data_folder.join("saves").join(format!("{hash:016x}")) }
    }

    /// The newest first.
    pub fn list(&self) -> Vec<Backup> {
        let backup = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let (number, seconds) = name.strip_suffix(".ron")?.split_once('-')?;
            let saved_at = UNIX_EPOCH.checked_add(Duration::from_secs(seconds.parse().ok()?))?;
            let bytes = entry.metadata().ok()?.len();
            Some(Backup { path: entry.path(), saved_at, bytes, number: number.parse().ok()? })
        };
        let mut list: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(backup).collect();
        list.sort_by_key(|backup| std::cmp::Reverse(backup.number));
        list
    }

    /// Copies the pack as it now is on disk, unless that is the newest version already.
    pub fn keep_current(&self) -> io::Result<()> {
        let metadata = fs::metadata(&self.pack)?;
        if !metadata.is_file() || metadata.len() > MAX_BYTES as u64 {
            return Ok(());
        }
        let (bytes, list) = (fs::read(&self.pack)?, self.list());
        if list.first().is_some_and(|newest| fs::read(&newest.path).is_ok_and(|kept| kept == bytes))
        {
            return Ok(());
        }
        let number = list.first().map_or(1, |newest| newest.number.saturating_add(1));
        let seconds = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        fs::create_dir_all(&self.folder)?;
        write_atomically(&self.folder.join(format!("{number}-{seconds}.ron")), &bytes)?;
        list.iter().skip(KEPT - 1).try_for_each(|oldest| fs::remove_file(&oldest.path))
    }
}
