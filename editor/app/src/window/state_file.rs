//! The JSON files in which preferences and a player's progress are stored.

use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::replace::Replaced;
use gridwright_workshop::file::{cause, read_text, write_atomically};

/// A file that exists but cannot be read or parsed.
#[derive(Debug)]
pub struct Damaged(PathBuf);

/// A missing file gives the default.
pub fn load<T: serde::de::DeserializeOwned + Default>(path: &Path) -> Result<T, Damaged> {
    if !path.is_file() {
        return Ok(T::default());
    }
    let parsed = read_text(path).ok().and_then(|file| serde_json::from_str(&file.text).ok());
    parsed.ok_or_else(|| Damaged(path.into()))
}

/// Nothing in these files is a designer's work, so a failure is not worth an interruption.
pub fn save(path: &Path, json: serde_json::Result<Vec<u8>>) {
    if let (Some(folder), Ok(json)) = (path.parent(), json) {
        _ = std::fs::create_dir_all(folder).and_then(|()| write_atomically(path, &json[..]));
    }
}

impl Damaged {
    /// Copies the file, which the next save will replace, and returns what to tell the user.
    pub fn back_up(&self, data_folder: &Path) -> Text {
        let replaced = match Backups::of(&self.0, data_folder).back_up_current() {
            Ok(copy) => Replaced::KeptAt(copy),
            Err(error) => Replaced::NotKept(cause(&error)),
        };
        let notes = replaced.text(&self.0).map(|text| text.to_string()).unwrap_or_default();
        text!("with-detail", done = text!("state-damaged"), notes = notes)
    }
}
