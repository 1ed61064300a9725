//! The file behind a document, and what was last seen in it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text::Text;
use gridwright_runtime::data::plain_text;

use super::read::{EXPORT_MARK, Loaded, comments, drop_export_mark, load_decoded, load_whole};
use super::replace::{Replaced, Replacer, WriteError};
use super::write::file_text;
use super::{LoadError, LoadFault, folder_of, read_text, rebase_paths};
use crate::contents::{Contents, Header};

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
    Changed(Box<Loaded>),
}

#[derive(Debug)]
pub enum SaveError {
    /// Someone else has written the file. Nothing was saved.
    Unseen(Box<OnDisk>),
    Write(WriteError),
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
            Ok(Some(loaded)) => OnDisk::Changed(loaded.into()),
            Err(LoadError { fault: LoadFault::Missing, .. }) => OnDisk::Gone,
            Err(error) => OnDisk::Unreadable(error),
        }
    }

    /// The file's comments that saving `contents` would remove.
    pub fn comments_lost(&self, contents: &Contents) -> Vec<String> {
        let mut kept = HashMap::<&str, usize>::new();
        let of_levels = contents.entries.iter().flat_map(|entry| entry.comments.all());
        for comment in contents.header.comments.values().flatten().chain(of_levels) {
            *kept.entry(comment).or_default() += 1;
        }
        let mut lost = Vec::new();
        for comment in comments(&self.seen.text).filter(|comment| *comment != EXPORT_MARK) {
            match kept.get_mut(comment) {
                Some(left @ 1..) => *left -= 1,
                _ => lost.push(comment.to_owned()),
            }
        }
        lost
    }

    /// Saves, unless the file holds a change that has not been seen.
    pub fn save(&mut self, contents: &Contents, replacer: Replacer) -> Result<Replaced, SaveError> {
        let _lock = lock_saving(replacer.data_folder);
        if let unseen @ (OnDisk::Unreadable(_) | OnDisk::Changed(_)) = self.look() {
            return Err(SaveError::Unseen(Box::new(unseen)));
        }
        let (file, replaced) = Self::write(&self.path, contents, self.seen.has_crlf, |bytes| {
            replacer.update_pack(&self.path, bytes)
        })
        .map_err(SaveError::Write)?;
        *self = file;
        Ok(replaced)
    }

    /// Saves over whatever is at `path`.
    pub fn save_as(
        path: &Path,
        contents: &Contents,
        replacer: Replacer,
    ) -> Result<(Self, Replaced), WriteError> {
        let _lock = lock_saving(replacer.data_folder);
        Self::write(path, contents, false, |bytes| replacer.write_pack(path, bytes))
    }

    /// Changes the pack at `path`, or else `new`, with no other save between reading and writing.
    /// An export that is changed so is a designer's pack from then on.
    pub fn amend<T>(
        path: &Path,
        new: Contents,
        replacer: Replacer,
        change: impl FnOnce(&mut Contents) -> Result<T, Text>,
    ) -> Result<(T, Replaced), WriteError> {
        let _lock = lock_saving(replacer.data_folder);
        let (mut contents, has_crlf) = match load_whole(path) {
            Err(LoadError { fault: LoadFault::Missing, .. }) => (new, false),
            Err(error) => return Err(error.cause().into()),
            Ok(loaded) => {
                loaded.require_known_encoding()?;
                (loaded.contents, loaded.has_crlf)
            }
        };
        drop_export_mark(&mut contents);
        let result = change(&mut contents)?;
        let (_, replaced) =
            Self::write(path, &contents, has_crlf, |bytes| replacer.update_pack(path, bytes))?;
        Ok((result, replaced))
    }

    fn write(
        path: &Path,
        contents: &Contents,
        has_crlf: bool,
        put: impl FnOnce(&[u8]) -> Result<Replaced, WriteError>,
    ) -> Result<(Self, Replaced), WriteError> {
        let on_disk = file_text(contents, has_crlf)?;
        let text: Arc<str> = plain_text(&on_disk).into();
        let replaced = put(on_disk.as_bytes())?;
        let seen = Loaded { contents: contents.clone(), text, has_crlf, guessed_encoding: None };
        Ok((Self { path: path.into(), seen }, replaced))
    }
}

/// A pack from which levels or templates are taken.
#[derive(Clone, Debug)]
pub struct SourcePack {
    pub path: PathBuf,
    pub header: Header,
}

impl SourcePack {
    /// Its header as a pack in `folder` would write it.
    pub fn header_in(&self, folder: &Path) -> Header {
        let own = folder_of(&self.path).unwrap_or_default();
        let mut header = self.header.clone();
        rebase_paths(&mut header, &own, folder);
        header
    }
}

/// Keeps this user's other editors from saving between our reading a file and our writing it.
fn lock_saving(data_folder: &Path) -> Option<File> {
    fs::create_dir_all(data_folder).ok()?;
    let lock = File::create(data_folder.join("saving.lock")).ok()?;
    lock.lock().ok().map(|()| lock)
}
