//! The one rule for replacing a file: unless Gridwright wrote it and no one has changed it since,
//! it is first kept as an earlier save.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

use super::backups::{Backups, name_for};
use super::{cause, unwritable, write_atomically};

#[derive(Clone, Copy, Debug)]
pub struct Replacer<'a> {
    pub data_folder: &'a Path,
    pub if_no_copy: IfNoCopy,
}

/// What to do if a file needs a copy, and none can be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfNoCopy {
    Stop,
    Write,
}

/// What became of the file that a write replaced. The user is to be told of all but the first.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Replaced {
    /// There was no file, or nothing in it but what Gridwright wrote.
    NothingForeign,
    KeptAt(PathBuf),
    /// With the reason.
    NotKept(Text),
}

/// Why a write failed. The file is unchanged.
#[derive(Clone, Debug, PartialEq)]
pub enum WriteError {
    NoCopy(Text),
    Failed(Text),
}

impl From<Text> for WriteError {
    fn from(cause: Text) -> Self {
        Self::Failed(cause)
    }
}

impl WriteError {
    pub fn text(self, path: &Path) -> Text {
        match self {
            Self::NoCopy(cause) => unwritable(path, text!("no-copy", cause = cause)),
            Self::Failed(cause) => unwritable(path, cause),
        }
    }
}

impl Replaced {
    pub fn text(&self, path: &Path) -> Option<Text> {
        match self {
            Self::NothingForeign => None,
            Self::KeptAt(copy) => Some(text!("earlier-kept", path = path, copy = &**copy)),
            Self::NotKept(cause) => {
                Some(text!("earlier-not-kept", path = path, cause = cause.clone()))
            }
        }
    }
}

impl Replacer<'_> {
    /// Writes what can be made again: an export, a report, a picture.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<Replaced, WriteError> {
        let replaced = if self.is_foreign(path, bytes, Role::Output) {
            self.back_up(path)?
        } else {
            Replaced::NothingForeign
        };
        self.put(path, bytes, Role::Output)?;
        Ok(replaced)
    }

    /// Writes the next version of the pack at `path`.
    pub fn update_pack(&self, path: &Path, bytes: &[u8]) -> Result<Replaced, WriteError> {
        let is_foreign = self.is_foreign(path, bytes, Role::Pack);
        Ok(match self.write_pack(path, bytes)? {
            Replaced::KeptAt(_) if !is_foreign => Replaced::NothingForeign,
            other => other,
        })
    }

    /// Writes a pack over whatever is at `path`, which is kept whoever wrote it.
    pub fn write_pack(&self, path: &Path, bytes: &[u8]) -> Result<Replaced, WriteError> {
        let replaced =
            if has_content(path) { self.back_up(path)? } else { Replaced::NothingForeign };
        self.put(path, bytes, Role::Pack)?;
        if has_content(path) {
            // Also backs up the new version, in case another program replaces it. A failure is
            // ignored here, and reported by the next save.
            _ = Backups::of(path, self.data_folder).back_up_current();
        }
        Ok(replaced)
    }

    fn back_up(&self, path: &Path) -> Result<Replaced, WriteError> {
        let failure = match Backups::of(path, self.data_folder).back_up_current() {
            Ok(copy) => return Ok(Replaced::KeptAt(copy)),
            Err(error) => text!(
                "copy-failed",
                folder = &*self.data_folder.join("saves"),
                cause = error.to_string()
            ),
        };
        match self.if_no_copy {
            IfNoCopy::Stop => Err(WriteError::NoCopy(failure)),
            IfNoCopy::Write => Ok(Replaced::NotKept(failure)),
        }
    }

    fn put(&self, path: &Path, bytes: &[u8], role: Role) -> Result<(), Text> {
        write_atomically(path, bytes).map_err(|error| cause(&error))?;
        if path.is_file() {
            // Without its receipt a file counts as foreign, which costs a copy and loses nothing.
            _ = fs::create_dir_all(self.data_folder.join(RECEIPTS))
                .and_then(|()| fs::write(self.receipt_path(path), receipt(bytes, role)));
        }
        Ok(())
    }

    /// Whether the file holds anything but `new`, or what Gridwright last wrote to it in this role.
    fn is_foreign(&self, path: &Path, new: &[u8], role: Role) -> bool {
        if !has_content(path) {
            return false;
        }
        let written = fs::read_to_string(self.receipt_path(path)).unwrap_or_default();
        let length = fs::metadata(path).map_or(0, |metadata| metadata.len());
        // Only a file of a known length is read, since a foreign one may be of any size.
        let may_be_known = length == new.len() as u64 || written.starts_with(&format!("{length} "));
        !(may_be_known
            && fs::read(path).is_ok_and(|old| old == new || receipt(&old, role) == written))
    }

    fn receipt_path(&self, path: &Path) -> PathBuf {
        self.data_folder.join(RECEIPTS).join(name_for(path))
    }
}

/// The folder that says of each file what Gridwright last wrote to it.
const RECEIPTS: &str = "written";

/// What a file was written as. An output never replaces a pack without a backup, even if Gridwright
/// wrote that pack.
#[derive(Clone, Copy)]
enum Role {
    Output,
    Pack,
}

/// The length and a hash. If a later Rust changes the hash, the only cost is one needless backup.
fn receipt(bytes: &[u8], role: Role) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write_u8(role as u8);
    hasher.write(bytes);
    format!("{} {:016x}", bytes.len(), hasher.finish())
}

/// A device, a pipe and an empty file have nothing to lose.
fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}
