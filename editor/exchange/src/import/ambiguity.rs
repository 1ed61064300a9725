//! The cases in which a file has several plausible readings, and the flags that choose one.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Text, list};
use strum::VariantArray;

use super::options::{BlankRows, Numbering};
use crate::legacy::Datum;

/// What the user must decide before a file can be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Ambiguity {
    /// What these values of a board's cells stand for.
    Values { values: Vec<Datum>, meanings: Vec<Meaning> },
    /// Which of the grids with these names is the board.
    Board(Vec<String>),
    /// Whether a flat array has the rows and columns stated beside it, or those of its lines.
    Size { stated: (usize, usize), laid_out: (usize, usize) },
    /// What the blank rows within a board mean.
    BlankRows,
    /// Which of these numberings the paths use. All of them spell the words.
    Numbering(Vec<Numbering>),
    /// How many cells a picture of this many pixels has.
    PictureSize { width: u32, height: u32 },
}

/// One way to read the values of a board's cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    TileAndWall {
        tile: Datum,
        wall: Datum,
    },
    TileAndEmpty {
        tile: Datum,
        empty: Datum,
    },
    /// Letters on which a list's words are to be found.
    LettersWithWords,
    /// Kinds of link tile, apart from this value.
    Tiles {
        empty: Datum,
    },
    /// A sudoku's givens, apart from this value.
    Givens {
        empty: Datum,
    },
    /// The usual symbols of this kind.
    Kind(Kind),
}

/// One answer to an [`Ambiguity`], as it is offered to the user.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub meaning: Text,
    /// The flags that choose it, without their dashes. The user must supply an empty value.
    pub flags: Vec<(&'static str, String)>,
}

impl Choice {
    fn new(meaning: Text, flag: &'static str, value: impl ToString) -> Self {
        Self { meaning, flags: vec![(flag, value.to_string())] }
    }
}

impl Ambiguity {
    pub fn text(&self) -> Text {
        match self {
            Self::Values { values, .. } => text!("values-unclear", values = list(values)),
            Self::Board(_) => text!("several-boards"),
            Self::Size { .. } => text!("sizes-disagree"),
            Self::BlankRows => text!("blank-rows-unclear"),
            Self::Numbering(_) => text!("numbering-unclear"),
            &Self::PictureSize { width, height } => {
                text!("picture-has-no-grid", width = width, height = height)
            }
        }
    }

    pub fn choices(&self) -> Vec<Choice> {
        match self {
            Self::Values { meanings, .. } => meanings.iter().map(Meaning::choice).collect(),
            Self::Board(names) => names
                .iter()
                .map(|name| Choice::new(text!("means-board", name = name), "board", name))
                .collect(),
            Self::Size { stated, laid_out } => {
                let size = |(rows, cols): &(usize, usize)| format!("{rows}x{cols}");
                vec![
                    Choice::new(text!("means-stated-size"), "size", size(stated)),
                    Choice::new(text!("means-laid-size"), "size", size(laid_out)),
                ]
            }
            Self::BlankRows => BlankRows::VARIANTS
                .iter()
                .map(|rule| Choice::new(rule.meaning(), "blank-rows", rule.name()))
                .collect(),
            Self::Numbering(numberings) => numberings
                .iter()
                .map(|numbering| Choice::new(numbering.meaning(), "numbering", numbering.name()))
                .collect(),
            Self::PictureSize { .. } => vec![Choice::new(text!("means-sampled"), "size", "")],
        }
    }
}

impl Meaning {
    fn choice(&self) -> Choice {
        match self {
            Self::TileAndWall { tile, wall } => Choice {
                meaning: text!("means-tile-and-wall", a = tile.to_string(), b = wall.to_string()),
                flags: vec![("tile", tile.to_string()), ("wall", wall.to_string())],
            },
            Self::TileAndEmpty { tile, empty } => Choice {
                meaning: text!("means-tile-and-empty", a = tile.to_string(), b = empty.to_string()),
                flags: vec![("tile", tile.to_string()), ("empty", empty.to_string())],
            },
            Self::LettersWithWords => Choice::new(text!("means-words"), "words", ""),
            Self::Tiles { empty } => Choice::new(text!("means-tiles"), "empty", empty),
            Self::Givens { empty } => Choice::new(text!("means-sudoku"), "empty", empty),
            Self::Kind(kind) => {
                let meaning = match kind {
                    Kind::Link => text!("means-tiles"),
                    Kind::Sudoku => text!("means-sudoku"),
                    Kind::WordPath => text!("means-bare-letters"),
                    Kind::Stones => text!("means-stones"),
                };
                Choice::new(meaning, "kind", kind.name())
            }
        }
    }
}
