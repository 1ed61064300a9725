//! Fills templates.

pub mod batch;

use std::collections::HashMap;

use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle, Rng};

use crate::board::Board;
use crate::board::symmetry::Symmetry;
use crate::check::no_time;
use crate::effort::Control;
use crate::text::Text;
use crate::word_path::list::WordList;
use crate::{link, stones, sudoku, templates, word_path};

#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    pub grade: Option<Grade>,
    /// Whether a link mask may get more or fewer kinds than it asks for, to reach the grade.
    pub may_change_kinds: bool,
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

/// One filling of `template`, under the same id.
pub fn generate(
    template: &Level,
    request: Request,
    seed: u64,
    control: &Control,
) -> Result<Level, Unfilled> {
    if let Some(finding) = no_time(template) {
        return Err(Unfilled::Impossible(finding.text));
    }
    let rng = &mut Rng::new(seed);
    let puzzle = match &template.puzzle {
        Puzzle::Link(link) => {
            return link::generate::generate(template, link, request, rng, control);
        }
        Puzzle::Sudoku(sudoku) => {
            Puzzle::Sudoku(sudoku::generate::generate(sudoku, request, rng, control)?)
        }
        Puzzle::WordPath(words) => {
            let request = Request { words: list_for(template, request), ..request };
            Puzzle::WordPath(word_path::lay::generate(words, request, rng, control)?)
        }
        Puzzle::Stones(stones) => {
            Puzzle::Stones(stones::generate::generate(stones, request, rng, control)?)
        }
    };
    Ok(Level { puzzle, ..template.clone() })
}

/// The list from which a word board is filled. A bare shape falls back on the starter words.
fn list_for<'a>(template: &Level, request: Request<'a>) -> Option<&'a WordList> {
    let Puzzle::WordPath(words) = &template.puzzle else { return None };
    request.words.or_else(|| words.answers.is_empty().then(templates::starter_words))
}

pub fn count_uses(level: &Level, uses: &mut HashMap<String, usize>) {
    for answer in level.puzzle.answers() {
        *uses.entry(answer.word.clone()).or_default() += 1;
    }
}
