//! All that a designer can do to a pack, with no window.
//!
//! This crate is internal to Gridwright: its API may change in any release. Games link
//! `gridwright-runtime` instead.

pub mod audit;
pub mod board;
pub mod check;
pub mod checker;
pub mod compare;
pub mod contents;
pub mod document;
pub mod effort;
pub mod export;
pub mod file;
pub mod generate;
pub mod import;
pub mod kind;
pub mod legacy;
pub mod link;
pub mod mend;
pub mod merge;
mod prehashed;
pub mod rating;
pub mod render;
pub mod replay;
pub mod report;
pub mod scene;
pub mod setting;
pub mod shape;
pub mod stones;
pub mod sudoku;
pub mod templates;
pub mod text;
pub mod word_path;
