//! The `gridwright` program. This library exists for its tests and benchmarks, and is internal.

pub mod cli;
#[cfg(feature = "gui")]
pub mod window;

use gridwright_puzzles::catalogue;
use gridwright_puzzles::text::{Catalogue, Language};

pub static CATALOGUE: Catalogue =
    catalogue!(Some(&gridwright_exchange::CATALOGUE), ["cli", "window", "kinds"]);

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub pack: Option<std::path::PathBuf>,
    pub language: Option<Language>,
    /// The level that a player begins with.
    pub level: Option<String>,
    /// The seed of a player's deals.
    pub seed: Option<u64>,
}

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/runtime.md")]
#[doc = include_str!("../../../docs/explanations.md")]
struct Manual;
