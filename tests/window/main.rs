//! The real program in a real window: `cargo test -p gridwright --test window`.
//!
//! Needs Xvfb, xdotool, xclip, setxkbmap, ImageMagick and prlimit.
#![cfg(test)]

mod authoring;
#[path = "../player.rs"]
mod player;
mod safety;
mod screen;
mod typing;
mod words;
