//! What is asked of a generator, and why it may fail.

use std::collections::HashMap;

use gridwright_runtime::Grade;

use crate::geometry::Symmetry;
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
    /// For word boards: words to choose from, how often each has been used, and words to avoid.
    pub words: Option<&'a WordList>,
    pub uses: Option<&'a HashMap<String, usize>>,
    pub block_list: &'a [String],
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
