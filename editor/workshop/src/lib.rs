//! Packs, in memory and on disk: editing, undo, merging, comparing, batches and background checks.
//!
//! This crate is internal to Gridwright: its API may change in any release. Games link
//! `gridwright-runtime` instead.

pub mod batch;
pub mod checker;
pub mod compare;
pub mod contents;
pub mod crash;
pub mod curve;
pub mod diff;
mod disk;
pub mod document;
pub mod file;
pub mod merge;
pub mod naming;
pub mod players;
pub mod project;
pub mod props;
pub mod replay;
pub mod sheet;
pub mod table;
pub mod templates;

use gridwright_puzzles::catalogue;
use gridwright_puzzles::text::Catalogue;

pub static CATALOGUE: Catalogue =
    catalogue!(Some(&gridwright_puzzles::CATALOGUE), ["packs", "table", "team", "templates"]);
