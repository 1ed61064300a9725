//! Other people's formats: import, export, pictures and reports.
//!
//! This crate is internal to Gridwright: its API may change in any release. Games link
//! `gridwright-runtime` instead.

pub mod art;
pub mod audit;
pub mod changes;
pub mod export;
pub mod f_puzzles;
pub mod import;
pub mod legacy;
pub mod paste;
mod picture_file;
mod plain_board;
pub mod position;
pub mod render;
pub mod results;
pub mod shape;
pub mod table;
pub mod word_sheet;
mod workbook;

use gridwright_puzzles::catalogue;
use gridwright_puzzles::text::Catalogue;

pub static CATALOGUE: Catalogue = catalogue!(Some(&gridwright_workshop::CATALOGUE), ["exchange"]);
