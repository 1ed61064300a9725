//! Reading and writing any file, with no knowledge of packs.

pub mod atomic;
pub mod decode;
pub mod temporaries;
pub mod word_list;

use std::io;
use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::ParseError;

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadError {
    pub path: PathBuf,
    pub fault: LoadFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LoadFault {
    Missing,
    Io(Text),
    /// The error, and the text of its line.
    Pack(ParseError, String),
}

impl LoadError {
    pub(crate) fn io(path: &Path, error: &io::Error) -> Self {
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        Self {
            path: path.into(),
            fault: if is_missing { LoadFault::Missing } else { LoadFault::Io(cause(error)) },
        }
    }

    pub fn in_text(path: &Path, text: &str, error: ParseError) -> Self {
        let line = text.lines().nth(error.line() - 1).unwrap_or_default();
        let line = line.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect();
        Self { path: path.into(), fault: LoadFault::Pack(error, line) }
    }

    pub fn text(&self) -> Text {
        text!("cannot-open", path = &*self.path, cause = self.cause())
    }

    /// The line and the column, if the fault is in the text.
    pub fn place(&self) -> Option<(usize, usize)> {
        let LoadFault::Pack(error, _) = &self.fault else { return None };
        Some((error.line(), error.column()))
    }

    /// The place and the cause, without the file's name.
    pub fn cause(&self) -> Text {
        match &self.fault {
            LoadFault::Missing => text!("io-missing"),
            LoadFault::Io(cause) => cause.clone(),
            LoadFault::Pack(error, _) => {
                text!(
                    "fault-at",
                    line = error.line(),
                    column = error.column(),
                    cause = error.cause()
                )
            }
        }
    }
}

/// An error of the system in plain words.
pub fn cause(error: &io::Error) -> Text {
    use io::ErrorKind::*;
    match error.kind() {
        _ if atomic::is_sharing_violation(error) => text!("io-held"),
        NotFound | NotADirectory => text!("io-no-folder"),
        PermissionDenied | ReadOnlyFilesystem => text!("io-denied"),
        StorageFull | QuotaExceeded | FileTooLarge => text!("io-full"),
        IsADirectory => text!("io-folder"),
        _ => text!("io-other", cause = error.to_string()),
    }
}
