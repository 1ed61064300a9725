//! Loads a Gridwright pack and plays its levels by the rules that the editor checked.
//!
//! The crate has no threads, clock, file system or drawing: hand it text, feed it moves, and draw
//! what it reports.
//!
//! [`Game::apply`] and [`Game::snapshot`] play and draw a level of any kind. A game of one kind can
//! use that kind's typed session instead:
//!
//! ```
//! use gridwright_runtime::{Cell, Game, Pack};
//!
//! let pack = Pack::parse(r#"Pack(format: 1, id: "demo", levels: [
//!     Level(id: "one", puzzle: Link(rows: ["A.A"])),
//! ])"#)?;
//! if let Game::Link(mut game) = pack.levels()[0].start(7)? {
//!     game.link(Cell::new(0, 0), Cell::new(0, 2))?;
//!     assert!(game.is_won());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod action;
mod allowance;
mod counts;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod data;
mod effect;
mod error;
mod game;
mod geometry;
mod grade;
mod kind;
mod level;
pub mod link;
mod pack;
#[allow(missing_docs)]
mod prepared;
mod prop;
mod record;
mod refusal;
#[allow(missing_docs)]
mod replay;
#[allow(missing_docs)]
mod search;
mod session;
mod snapshot;
mod status;
pub mod stones;
pub mod sudoku;
pub mod word_path;

pub use action::Action;
pub use allowance::Allowance;
pub use counts::Counts;
pub use effect::{Effect, Event};
pub use error::{ParseError, RestoreError, StartError};
pub use game::Game;
pub use geometry::{Cell, Size};
pub use grade::Grade;
pub use kind::Kind;
pub use level::Level;
pub use pack::Pack;
pub use prop::Prop;
pub use record::Record;
pub use refusal::Refusal;
pub use snapshot::{CellState, Piece, Snapshot, WordState};
pub use status::Status;
