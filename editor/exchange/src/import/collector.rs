//! Where the readers put what they find.

use std::collections::BTreeMap;

use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Grid, Level, MAX_LEVELS, Puzzle};

use super::options::Options;
use super::reading::Reading;
use super::reason::{Place, Reason};
use super::word_board::WordBoard;
use crate::legacy::Datum;

const MAX_REMARKS: usize = 12;

/// A board that a reader has found.
#[derive(Clone, Debug)]
pub struct FoundBoard {
    pub place: Place,
    pub title: String,
    /// For the designer.
    pub notes: String,
    /// The game's own fields beside the board, which become props.
    pub fields: BTreeMap<String, Prop>,
    pub content: Content,
    /// How many boards before it could not be read. Ids skip their numbers.
    pub unread_before: usize,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Values whose meaning is not known yet. A family is the boards of one list, which are read
    /// alike.
    Cells { cells: Grid<Datum>, family: usize },
    /// Letters and answers that are not matched yet.
    Words(WordBoard),
    /// A puzzle, and the names of the settings that the file states for it.
    Puzzle(Puzzle, Vec<&'static str>),
    /// A whole level, from a file that states all its rules. It may lack an id.
    Level(Box<Level>),
}

impl FoundBoard {
    pub fn new(place: Place, content: Content) -> Self {
        Self {
            place,
            title: String::new(),
            notes: String::new(),
            fields: BTreeMap::new(),
            content,
            unread_before: 0,
        }
    }

    pub fn cells(place: Place, cells: Grid<Datum>) -> Self {
        Self::new(place, Content::Cells { cells, family: 0 })
    }
}

/// The state of one file's import.
pub struct Collector<'a> {
    pub options: &'a Options,
    /// In the file's order.
    pub boards: Vec<FoundBoard>,
    /// The account so far. Its levels are added last.
    pub reading: Reading,
    /// How many boards the current pass over the file could not read.
    pub unread_in_pass: usize,
}

impl<'a> Collector<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, boards: Vec::new(), reading: Reading::default(), unread_in_pass: 0 }
    }

    /// Fails if a pack could not hold one more level.
    pub fn add(&mut self, board: FoundBoard) -> Result<(), Reason> {
        if self.boards.len() == MAX_LEVELS {
            return Err(Reason::TooManyLevels);
        }
        self.boards.push(FoundBoard { unread_before: self.unread_in_pass, ..board });
        Ok(())
    }

    /// Tells the user of an assumption, once.
    pub fn remark(&mut self, remark: Text) {
        if self.reading.remarks.len() < MAX_REMARKS {
            self.reading.add_remark(remark);
        }
    }

    /// Tells the user that a part of the file is left out.
    pub fn pass_over(&mut self, place: Place, reason: Reason) {
        if reason.loses_a_level() {
            self.reading.unread += 1;
            self.unread_in_pass += 1;
        }
        self.reading.passed_over.push(reason.at(place));
    }
}
