//! Packs, without a window.
#![cfg(test)]

mod curve;
mod declarations;
mod diff;
mod document;
mod files;
mod findings;
#[path = "../../../../tests/support/levels.rs"]
mod levels;
mod merge;
mod packs;
mod project;
mod props;
#[path = "../../../../tests/support/samples.rs"]
mod samples;
mod table;

use gridwright_workshop::CATALOGUE;
use levels::{expect, expect_mends, level, mended, seeded};
