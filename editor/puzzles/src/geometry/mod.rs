//! Cells in relation to one another, whatever is on them.

mod area;
mod orientation;
pub mod stroke;
mod symmetry;

pub use area::Area;
pub use orientation::Orientation;
pub use symmetry::Symmetry;
