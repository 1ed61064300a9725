//! What is asked of a generator, and why it may fail.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use gridwright_runtime::Grade;

use crate::geometry::Symmetry;
use crate::lexicon::Lexicon;
use crate::setting::{number, with_ascii_signs};
use crate::technique::Technique;
use crate::text;
use crate::text::Text;
use crate::word_list::WordList;

#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    pub grade: Option<Grade>,
    /// A score to come near, inside the grade's band.
    pub aim: Option<f64>,
    /// Whether a link mask may get more or fewer kinds than it asks for, to reach the grade.
    pub may_change_kinds: bool,
    /// A hard cap on the kinds of a link level, whatever its template asks for.
    pub max_kinds: Option<u32>,
    /// Whether a link mask stays a mask, which the game deals afresh. Only its `kinds` are tuned.
    pub keeps_slots: bool,
    /// Of a sudoku's givens, where no pattern is painted.
    pub symmetry: Symmetry,
    pub givens: Option<GivensRange>,
    /// A technique that a sudoku's solve must use. Without a grade, the solve needs nothing harder.
    pub technique: Option<Technique>,
    /// For word boards: words to choose from, and how often each has been used.
    pub words: Option<&'a WordList>,
    pub uses: Option<&'a HashMap<String, usize>>,
    pub share: Share,
    pub lexicon: &'a Lexicon,
}

/// Boards that are made side by side each prefer their own part of a word list: every `count`th word
/// from `index` on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub index: usize,
    pub count: usize,
}

/// The fewest and the most givens of a sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivensRange(pub usize, pub usize);

impl GivensRange {
    pub fn contains(self, count: usize) -> bool {
        (self.0..=self.1).contains(&count)
    }
}

impl fmt::Display for GivensRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == self.1 { self.0.fmt(f) } else { write!(f, "{}..{}", self.0, self.1) }
    }
}

/// Such as `30`, `28..32` or `28-32`.
impl FromStr for GivensRange {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        let typed = with_ascii_signs(typed).replace(['-', '–', '~'], "..");
        let (low, high) = typed.split_once("..").unwrap_or((&typed, &typed));
        match (number(low), number(high)) {
            (Ok(Some(low)), Ok(Some(high))) if low <= high => Ok(Self(low, high)),
            _ => Err(text!("want-givens-range")),
        }
    }
}

/// Why a template was not filled.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfilled {
    /// No search could fill it.
    Impossible(Text),
    /// None was found, or none of the grade. That proves nothing about the template.
    NotFound(Text),
}

impl Unfilled {
    pub fn reason(&self) -> &Text {
        let (Self::Impossible(reason) | Self::NotFound(reason)) = self;
        reason
    }
}

impl From<Unfilled> for Text {
    fn from(unfilled: Unfilled) -> Self {
        unfilled.reason().clone()
    }
}
