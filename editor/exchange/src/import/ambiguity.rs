//! The cases in which a file has several plausible readings, and the flags that choose one.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use strum::VariantArray;

use crate::legacy::{BlankRows, Flag, Numbering};

/// What the user must decide before a file can be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Ambiguity {
    pub question: Text,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub meaning: Text,
    /// What it adds to the recipe. The user must supply an empty value.
    pub flags: Vec<(Flag, String)>,
}

impl Choice {
    pub(super) fn new(meaning: Text, flag: Flag, value: impl ToString) -> Self {
        Self { meaning, flags: vec![(flag, value.to_string())] }
    }

    pub(super) fn board(path: &str) -> Self {
        Self::new(text!("means-board", name = path), Flag::Board, path)
    }
}

impl Ambiguity {
    /// Which of the grids at these paths is the board.
    pub(super) fn board(paths: impl Iterator<Item = String>) -> Self {
        let paths = Vec::from_iter(paths);
        let mut choices = Vec::from_iter(paths.iter().map(|path| Choice::board(path)));
        let flags = paths.into_iter().map(|path| (Flag::Board, path)).collect();
        choices.push(Choice { meaning: text!("means-each-a-level"), flags });
        Self { question: text!("several-boards"), choices }
    }

    /// Whether a flat array has the rows and columns stated beside it, or those of its lines.
    pub(super) fn size((rows, cols): (usize, usize)) -> Self {
        let choices = vec![
            Choice::new(text!("means-stated-size"), Flag::Size, format!("{rows}x{cols}")),
            Choice::new(text!("means-laid-size"), Flag::Size, format!("{cols}x{rows}")),
        ];
        Self { question: text!("sizes-disagree"), choices }
    }

    pub(super) fn blank_rows() -> Self {
        let choice = |rule: &BlankRows| Choice::new(rule.meaning(), Flag::BlankRows, rule.name());
        Self {
            question: text!("blank-rows-unclear"),
            choices: BlankRows::VARIANTS.iter().map(choice).collect(),
        }
    }

    /// All of these spell the words.
    pub(super) fn numbering(numberings: impl Iterator<Item = Numbering>) -> Self {
        let choice = |way: Numbering| Choice::new(way.meaning(), Flag::Numbering, way.name());
        Self { question: text!("numbering-unclear"), choices: numberings.map(choice).collect() }
    }

    /// How many cells a picture of this many pixels has.
    pub(super) fn picture_size(width: u32, height: u32) -> Self {
        let question = text!("picture-has-no-grid", width = width, height = height);
        Self { question, choices: vec![Choice::new(text!("means-sampled"), Flag::Size, "")] }
    }
}
