//! The file behind a document, and what was last seen in it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_runtime::data::plain_text;

use super::backups::Backups;
use super::read::{EXPORT_MARK, Loaded, comments, load_decoded, load_whole};
use super::write::file_text;
use super::{LoadError, LoadFault, cause, read_text, write_atomically};
use crate::contents::Contents;

use crate::text::Text;

#[derive(Clone, Debug)]
pub struct PackFile {
    pub path: PathBuf,
    /// What the file held when it was last read or written: the base of any merge.
    pub seen: Loaded,
}

/// The file as it is now, beside what was last seen.
#[derive(Debug)]
pub enum OnDisk {
    Same,
    Gone,
    Unreadable(LoadError),
    Changed(Loaded),
}

#[derive(Debug)]
pub enum SaveError {
    /// Someone else has written the file. Nothing was saved.
    Unseen(Box<OnDisk>),
    Failed(Text),
}

impl PackFile {
    pub fn look(&self) -> OnDisk {
        let changed = read_text(&self.path).and_then(|decoded| {
            (decoded.text.is_empty() || decoded.text != *self.seen.text)
                .then(|| load_decoded(&self.path, decoded))
                .transpose()
        });
        match changed {
            Ok(None) => OnDisk::Same,
            Ok(Some(loaded)) => OnDisk::Changed(loaded),
            Err(LoadError { fault: LoadFault::Missing, .. }) => OnDisk::Gone,
            Err(error) => OnDisk::Unreadable(error),
        }
    }

    /// The file's comments that saving `contents` would remove.
    pub fn comments_lost(&self, contents: &Contents) -> Vec<String> {
        let mut kept = HashMap::<&str, usize>::new();
        let of_levels = contents.entries.iter().flat_map(|entry| {
            [&entry.comments.above, &entry.comments.inside, &entry.comments.beside]
        });
        for comment in contents.header.comments.values().chain(of_levels).flatten() {
            *kept.entry(comment).or_default() += 1;
        }
        let mut is_kept = |comment: &str| {
            kept.get_mut(comment).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        comments(&self.seen.text)
            .filter(|comment| *comment != EXPORT_MARK && !is_kept(comment))
            .map(str::to_owned)
            .collect()
    }

    /// Saves, unless the file holds a change that has not been seen.
    pub fn save(&mut self, contents: &Contents, data_folder: &Path) -> Result<(), SaveError> {
        let _turn = wait_for_turn(data_folder);
        if let unseen @ (OnDisk::Unreadable(_) | OnDisk::Changed(_)) = self.look() {
            return Err(SaveError::Unseen(Box::new(unseen)));
        }
        *self = Self::replace(&self.path, contents, self.seen.has_crlf, data_folder)
            .map_err(SaveError::Failed)?;
        Ok(())
    }

    /// Saves over whatever is at `path`, which is first kept as an earlier save.
    pub fn save_as(path: &Path, contents: &Contents, data_folder: &Path) -> Result<Self, Text> {
        let _turn = wait_for_turn(data_folder);
        Self::replace(path, contents, false, data_folder)
    }

    /// Changes the pack at `path`, or else `new`, with no other save between reading and writing.
    pub fn amend<T>(
        path: &Path,
        new: Contents,
        data_folder: &Path,
        change: impl FnOnce(&mut Contents) -> Result<T, Text>,
    ) -> Result<T, Text> {
        let _turn = wait_for_turn(data_folder);
        let (mut contents, has_crlf) = match load_whole(path) {
            Err(LoadError { fault: LoadFault::Missing, .. }) => (new, false),
            Err(error) => return Err(error.cause()),
            Ok(loaded) => {
                loaded.require_known_encoding().map(|()| (loaded.contents, loaded.has_crlf))?
            }
        };
        let result = change(&mut contents)?;
        Self::replace(path, &contents, has_crlf, data_folder).map(|_| result)
    }

    fn replace(
        path: &Path,
        contents: &Contents,
        has_crlf: bool,
        data_folder: &Path,
    ) -> Result<Self, Text> {
        let on_disk = file_text(contents, has_crlf)?;
        let text: Arc<str> = plain_text(&on_disk).into();
        // A full or missing data folder must not stand in the way of the save itself.
        let backups = Backups::of(path, data_folder);
        _ = backups.keep_current();
        write_atomically(path, on_disk.as_bytes()).map_err(|error| cause(&error))?;
        _ = backups.keep_current();
        let seen = Loaded { contents: contents.clone(), text, has_crlf, guessed_encoding: None };
        Ok(Self { path: path.into(), seen })
    }
}

/// Keeps this user's other editors from saving between our look at a file and our write.
fn wait_for_turn(data_folder: &Path) -> Option<File> {
    fs::create_dir_all(data_folder).ok()?;
    let lock = File::create(data_folder.join("saving.lock")).ok()?;
    lock.lock().ok().map(|()| lock)
}
