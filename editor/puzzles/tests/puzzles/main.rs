//! One level at a time.
#![cfg(test)]

mod board;
mod difficulty;
#[path = "../../../../tests/support/levels.rs"]
mod levels;
mod link;
mod link_generate;
mod link_obstacles;
mod link_rework;
mod link_search;
mod marks;
mod naive_link;
mod settings;
mod stones;
mod sudoku;
mod sudoku_classic;
mod sudoku_generate;
mod sudoku_techniques;
mod sudoku_variants;
mod word_generate;
mod word_lexicon;
mod word_path;

use levels::{expect, expect_mends, level, mended, seeded};
