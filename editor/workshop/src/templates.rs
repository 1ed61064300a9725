//! Templates: the built-in gallery, the user's library, and making one of a level.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use gridwright_runtime::data::link::Spot;
use gridwright_runtime::data::stones::Point;
use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Level, Puzzle};

use crate::contents::{Contents, Entry, free_id, slug};
use crate::file::pack_file::PackFile;
use crate::file::read::{load, parse};
use crate::file::replace::{Replaced, Replacer, WriteError};
use crate::file::{LoadError, LoadFault};
use crate::text;
use crate::text::Text;
use crate::word_path::list::WordList;

/// A small pack that shows the editor off.
pub const TOUR: &str = include_str!("../assets/tour.ron");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Pack,
    Library,
    BuiltIn,
}

impl Origin {
    pub fn name(self) -> Text {
        text!(["origin-pack", "origin-library", "origin-built-in"][self as usize])
    }
}

pub fn built_in() -> Contents {
    parse(include_str!("../assets/templates.ron")).unwrap_or_default()
}

pub fn starter_words<'a>() -> &'a WordList {
    static WORDS: LazyLock<WordList> =
        LazyLock::new(|| WordList::parse(include_str!("../assets/starter-words.txt")));
    &WORDS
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

/// The puzzle with a `*` for each tile, given or letter. A stones puzzle keeps only its board.
pub fn shape_of(puzzle: &Puzzle) -> Puzzle {
    let mut shape = puzzle.clone();
    match &mut shape {
        Puzzle::Link(link) => {
            link.rows = link.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
        }
        Puzzle::Sudoku(sudoku) => {
            sudoku.rows = sudoku.rows.map(|&given| given.digit().map_or(given, |_| Given::Slot));
        }
        Puzzle::WordPath(words) => {
            words.rows =
                words.rows.map(|letter| letter.text().map_or(letter.clone(), |_| Letter::Slot));
            words.answers.clear();
        }
        Puzzle::Stones(stones) => stones.rows = stones.rows.map(|_| Point::Empty),
    }
    shape
}
