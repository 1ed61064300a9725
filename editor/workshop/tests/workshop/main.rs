//! Packs, without a window.
#![cfg(test)]

mod declarations;
mod document;
mod files;
mod findings;
#[path = "../../../../tests/support/levels.rs"]
mod levels;
mod merge;
mod packs;
#[path = "../../../../tests/support/samples.rs"]
mod samples;

use gridwright_workshop::CATALOGUE;
use levels::{expect, expect_mends, level, mended, seeded};
