//! Where the readers put what they find.

use std::collections::BTreeMap;

use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Grid, Level, MAX_LEVELS, Puzzle};

use super::classify::BoardClass;
use super::reading::{Branch, Reading};
use super::reason::{Place, Reason};
use super::word_board::WordBoard;
use crate::legacy::{DataPath, Datum, Recipe, Role, Step};

const MAX_REMARKS: usize = 12;

/// A board that a reader has found.
#[derive(Clone, Debug)]
pub struct FoundBoard {
    pub place: Place,
    /// Its key in a map of levels. Without one, it is named after its file.
    pub id: String,
    pub title: String,
    /// For the designer.
    pub notes: String,
    /// The game's own fields beside the board, which become props.
    pub fields: BTreeMap<String, Prop>,
    pub content: Content,
    /// Grids of its size, each with its index among the recipe's layers.
    pub layers: Vec<(usize, Grid<Datum>)>,
    /// How many boards before it could not be read. Ids skip their numbers.
    pub unread_before: usize,
}

#[derive(Clone, Debug)]
pub enum Content {
    Cells(RawBoard),
    /// Letters and answers that are not matched yet.
    Words(WordBoard),
    /// A puzzle, and the names of the settings that the file states for it.
    Puzzle(Puzzle, Vec<&'static str>),
    /// A whole level, from a file that states all its rules. It may lack an id.
    Level(Box<Level>),
}

/// Values whose meaning is not known yet.
#[derive(Clone, Debug)]
pub struct RawBoard {
    pub cells: Grid<Datum>,
    /// The boards of one list are a family, and are read alike.
    pub family: usize,
    pub class: BoardClass,
    /// The tile sets that the board uses, if it is from a Tiled map.
    pub tile_sets: Vec<TileSet>,
}

#[derive(Clone, Debug)]
pub struct TileSet {
    pub name: String,
    pub first_id: i64,
}

impl From<Grid<Datum>> for RawBoard {
    fn from(cells: Grid<Datum>) -> Self {
        Self { cells, family: 0, class: BoardClass::Unknown, tile_sets: Vec::new() }
    }
}

impl FoundBoard {
    pub fn new(place: Place, content: Content) -> Self {
        Self {
            place,
            id: String::new(),
            title: String::new(),
            notes: String::new(),
            fields: BTreeMap::new(),
            content,
            layers: Vec::new(),
            unread_before: 0,
        }
    }

    pub fn cells(place: Place, cells: Grid<Datum>) -> Self {
        Self::new(place, Content::Cells(cells.into()))
    }

    pub fn raw(&self) -> Option<&RawBoard> {
        if let Content::Cells(raw) = &self.content { Some(raw) } else { None }
    }
}

/// The state of one file's import.
#[derive(Default)]
pub struct Collector {
    /// The user's, and what has been detected so far.
    pub recipe: Recipe,
    pub outline: Vec<Branch>,
    /// In the file's order.
    pub boards: Vec<FoundBoard>,
    /// The remarks and omissions so far. The levels are added at the end.
    pub reading: Reading,
    /// How many boards the current pass over the file could not read.
    pub unread_in_pass: usize,
}

impl Collector {
    pub fn new(recipe: &Recipe) -> Self {
        Self { recipe: recipe.clone(), ..Self::default() }
    }

    /// Adds a sheet or a Tiled layer to the outline, and says what the recipe makes of it.
    pub fn role_of_named(&mut self, name: &str) -> Option<Role> {
        let selected = self.recipe.select(&[Step::Key(name)]);
        let path = selected.map_or_else(|| DataPath::parse(name), |(path, _)| path.clone());
        let role = selected.map(|(_, role)| role);
        self.outline.push(Branch { path, role, count: 1, size: None });
        role
    }

    pub fn raw_boards(&self) -> impl Iterator<Item = &RawBoard> + Clone {
        self.boards.iter().filter_map(FoundBoard::raw)
    }

    pub fn raw_boards_mut(&mut self) -> impl Iterator<Item = &mut RawBoard> {
        self.boards.iter_mut().filter_map(|board| match &mut board.content {
            Content::Cells(raw) => Some(raw),
            _ => None,
        })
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
        }
        if reason.is_unread_board() {
            self.unread_in_pass += 1;
        }
        self.reading.passed_over.push(reason.at(place));
    }
}
