//! Loads a Gridwright pack and plays its levels by the rules that the editor checked.
//!
//! The crate has no threads, clock, file system or drawing: hand it text, feed it moves, and draw
//! what it reports.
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

mod allowance;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod data;
mod error;
mod geometry;
pub mod link;
mod pack;
mod prop;
#[allow(missing_docs)]
mod record;
mod session;
pub mod stones;
pub mod sudoku;
pub mod word_path;

pub use allowance::Allowance;
pub use error::{ParseError, StartError};
pub use geometry::{Cell, Size};
pub use pack::{Game, Grade, Kind, Level, Pack};
pub use prop::Prop;
pub use record::{Record, RestoreError};
