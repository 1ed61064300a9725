//! All that Gridwright knows about one level, with no files and no threads.
//!
//! This crate is internal to Gridwright: its API may change in any release. Games link
//! `gridwright-runtime` instead.

// What the kinds are written in. None of these knows a kind's folder.
pub mod canonical_hash;
pub mod definition;
pub mod effort;
pub mod finding;
pub mod geometry;
pub mod layer;
pub mod lexicon;
pub mod marks;
pub mod mend;
pub mod rating;
pub mod report;
pub mod request;
pub mod scene;
pub mod setting;
pub mod spelling;
pub mod technique;
pub mod text;
pub mod time_limit;
pub mod value;
pub mod word_list;

// The kinds. None of them knows another.
pub mod link;
pub mod stones;
pub mod sudoku;
pub mod word_path;

// The one list of the kinds.
pub mod kind;

// What can be done to a level of any kind.
pub mod board;
pub mod check;
pub mod draw;
pub mod export;
pub mod format;
pub mod generate;

pub static CATALOGUE: text::Catalogue =
    catalogue!(None, ["core", "link", "sudoku", "word-path", "stones"]);
