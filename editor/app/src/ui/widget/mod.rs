//! The widgets that iced lacks.

pub mod board;
pub mod icon;
pub mod keys;
mod painter;
pub mod picture;
pub mod plot;
