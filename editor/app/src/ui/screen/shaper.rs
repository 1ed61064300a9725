//! A mask from a picture or from typed characters, which follows its settings as they change.

use std::path::Path;

use gridwright_runtime::data::{Level, MAX_SIDE, Puzzle};
use gridwright_workshop::board::{Board, SLOT};
use gridwright_workshop::contents::{fresh_id, slug};
use gridwright_workshop::import::parse_size;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::shape::{Cut, Stencil};
use gridwright_workshop::text::Text;
use iced::widget::Id;

pub const TEXT: Id = Id::new("shape-text");
pub const SIDES: std::ops::RangeInclusive<i32> = 4..=MAX_SIDE / 2;
const FIRST_SIDE: i32 = 14;
/// The cells across that a Latin letter needs to be read.
const CHARACTER_WIDTH: i32 = 7;

pub struct Shaper {
    /// The characters, or the picture's name.
    pub name: String,
    pub is_picture: bool,
    pub size_text: String,
    pub cut: Cut,
    pub kind: Kind,
    pub puzzle: Puzzle,
    stencil: Stencil,
}

#[derive(Clone, Debug)]
pub enum Change {
    Text(String),
    AskPicture,
    /// The longer side. The other follows from the figure.
    Side(i32),
    Size(String),
    Threshold(f32),
    Invert(bool),
    Even(bool),
    Kind(Kind),
}

impl Default for Shaper {
    fn default() -> Self {
        Self::new("7".into(), false, Stencil::of_text("7"))
    }
}

impl Shaper {
    fn new(name: String, is_picture: bool, stencil: Stencil) -> Self {
        let cut = Cut {
            size: stencil.fitting(FIRST_SIDE),
            threshold: 0.5,
            is_inverted: false,
            is_even: true,
        };
        let mut shaper = Self {
            name,
            is_picture,
            size_text: String::new(),
            cut,
            kind: Kind::Link,
            puzzle: Kind::Link.blank(),
            stencil,
        };
        shaper.change(Change::Side(FIRST_SIDE));
        shaper
    }

    pub fn of_picture(path: &Path) -> Result<Self, Text> {
        Ok(Self::new(
            path.file_stem().unwrap_or_default().to_string_lossy().into(),
            true,
            Stencil::load(path)?,
        ))
    }

    pub fn side(&self) -> i32 {
        self.cut.size.rows.max(self.cut.size.cols)
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Text(text) => {
                let legible = (CHARACTER_WIDTH * text.trim().chars().take(99).count() as i32)
                    .min(*SIDES.end());
                (self.stencil, self.name, self.is_picture) = (Stencil::of_text(&text), text, false);
                return self.change(Change::Side(self.side().max(legible)));
            }
            Change::Side(side) => {
                self.cut.size = self.stencil.fitting(side);
                self.size_text = format!("{} × {}", self.cut.size.rows, self.cut.size.cols);
            }
            Change::Size(text) => {
                (self.cut.size, self.size_text) = (parse_size(&text).unwrap_or(self.cut.size), text)
            }
            Change::Threshold(threshold) => self.cut.threshold = threshold,
            Change::Invert(is_on) => self.cut.is_inverted = is_on,
            Change::Even(is_on) => self.cut.is_even = is_on,
            Change::Kind(kind) => self.kind = kind,
            Change::AskPicture => {}
        }
        self.puzzle = self.stencil.cut(self.cut, self.kind);
    }

    pub fn has_slots(&self) -> bool {
        self.puzzle.row_strings().iter().any(|row| row.contains(SLOT))
    }

    pub fn level(&self) -> Level {
        Level {
            title: self.name.trim().into(),
            ..Level::new(fresh_id(&slug(&self.name), &mut Default::default()), self.puzzle.clone())
        }
    }
}
