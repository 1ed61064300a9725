//! The editor without a display: real messages and real widgets, but no window.
#![cfg(test)]

mod desk;
mod files;
mod focus;
mod layouts;
mod levels;
mod link;
mod packs;
mod painting;
mod playing;
mod sudoku;
mod tutorial;
