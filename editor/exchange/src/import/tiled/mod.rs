//! Tiled maps, as XML or JSON, finite or infinite, in every encoding of their tiles.

mod encoding;
pub mod json;
mod map;
pub mod xml;
