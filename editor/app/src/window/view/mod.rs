//! The parts from which both programs' views are built. Each is generic over its message.

pub mod cards;
mod context;
pub mod controls;
pub mod difference;
pub mod file_status;
pub mod panes;
pub mod technique;

pub use context::ViewContext;
