//! The widgets that iced lacks.

pub mod board;
pub mod drop_down;
mod focus;
pub mod icon;
pub mod key_press;
pub mod keys;
pub mod one_line;
pub mod painter;
pub mod picture;
pub mod plot;
pub mod repaint;
mod routing;
pub mod text_area;
