//! The numbers and headlines that games of every kind word alike.

use gridwright_puzzles::setting::clock;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Allowance;

/// A number of the game's, and what it counts.
pub type Figure = (Text, String);

pub fn supply(name: Text, left: Option<u32>) -> Figure {
    (name, left.map_or_else(|| text!("unlimited").to_string(), |left| left.to_string()))
}

/// The headline of a game that is won.
pub fn won(allowance: &Allowance) -> (Text, Option<bool>) {
    (text!("won", time = clock(allowance.elapsed() / 1000)), Some(true))
}
