//! The `gridwright` program. This library exists for its tests and benchmarks, and is internal.

pub mod cli;
#[cfg(feature = "gui")]
pub mod ui;

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub pack: Option<std::path::PathBuf>,
    pub language: Option<gridwright_workshop::text::Language>,
    /// Shows the pack as a game, with nothing to edit.
    pub is_play_only: bool,
    pub level: Option<String>,
    pub seed: Option<u64>,
}

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/runtime.md")]
struct Manual;
