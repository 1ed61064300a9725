//! The editor without a display: real messages and real widgets, but no window.
#![cfg(test)]

mod curve;
mod declarations;
mod desk;
mod files;
mod focus;
mod handling;
mod importing;
mod layouts;
mod levels;
mod link;
mod marks;
mod packs;
mod painting;
mod playing;
mod project;
mod props;
mod repainting;
mod review;
#[path = "../support/samples.rs"]
mod samples;
#[path = "../support/screen.rs"]
mod screen;
mod several_packs;
mod sudoku;
mod table;
mod tutorial;
mod words;
