//! Templates: the built-in gallery, and the user's library.

mod titles;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::{Language, Text};
use gridwright_runtime::data::Level;

use crate::contents::{Contents, Entry, free_id, slug};
use crate::file::pack_file::PackFile;
use crate::file::read::{load, parse};
use crate::file::replace::{Replaced, Replacer, WriteError};
use crate::file::{LoadError, LoadFault};
pub use titles::translated;

/// A small pack that shows the editor off.
pub const TOUR: &str = include_str!("../../assets/tour.ron");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Pack,
    Library,
    BuiltIn,
}

impl Origin {
    pub fn name(self) -> Text {
        match self {
            Self::Pack => text!("origin-pack"),
            Self::Library => text!("origin-library"),
            Self::BuiltIn => text!("origin-built-in"),
        }
    }
}

/// Their titles and notes are in English, so that what is made of them is the same in any language.
pub fn built_in() -> Contents {
    let mut pack = parse(include_str!("../../assets/templates.ron")).unwrap_or_default();
    let language = Language::current();
    Language::English.adopt();
    for entry in &mut pack.entries {
        if let Some(words) = translated(&entry.level.id) {
            let notes = words.detail().unwrap_or_default();
            let level = Level { title: words.to_string(), notes, ..entry.level.clone() };
            *entry = Arc::new(entry.with_level(level));
        }
    }
    language.adopt();
    pack
}

/// The library is an ordinary pack, which the editor can open.
pub fn library_path(data_folder: &Path) -> PathBuf {
    data_folder.join("templates.ron")
}

pub fn library(data_folder: &Path) -> Result<Contents, LoadError> {
    match load(&library_path(data_folder)) {
        Err(_) if !data_folder.is_dir() => Ok(Contents::new("library")),
        Err(LoadError { fault: LoadFault::Missing, .. }) => Ok(Contents::new("library")),
        loaded => loaded.map(|loaded| loaded.contents),
    }
}

/// Adds a template under an id made from its title. A library that does not load is left alone.
pub fn add_to_library(template: Level, replacer: Replacer) -> Result<Replaced, WriteError> {
    let path = &*library_path(replacer.data_folder);
    let add = |library: &mut Contents| {
        let id = free_id(&slug(&template.title), &mut (&library.ids() | &built_in().ids()));
        library
            .entries
            .push(Arc::new(Entry::new(Level { id, ..template }).marked_as_template(true)));
        Ok(())
    };
    PackFile::amend(path, Contents::new("library"), replacer, add).map(|((), replaced)| replaced)
}
