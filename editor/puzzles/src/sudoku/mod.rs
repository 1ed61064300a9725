//! Sudoku: is there exactly one solution?

mod canonical;
mod check;
pub mod draw;
pub mod export;
pub mod generate;
pub mod layers;
mod mends;
pub mod rate;
pub mod settings;

mod bit_sets;
pub mod classic;
mod classic_canonical;
pub mod clues;
mod combinations;
mod digits;
mod explain;
mod general;
pub mod grader;
mod innies;
pub mod insight;
pub mod naming;
mod narrowing;
mod solutions;
pub mod solver;
mod time;
pub mod wording;

use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::sudoku::{Given, Sudoku};

pub use digits::{Digits, givens};
pub use solutions::{Found, Order};

use crate::definition::{Declaration, Definition};
use crate::phrase;

pub static KIND: Definition<Sudoku> = Definition {
    declaration: Declaration {
        variant: "Sudoku",
        label: phrase!("sudoku"),
        blank: layers::blank,
        max_side: Given::MAX_SIDE,
        settings: settings::ALL,
        settings_in_canonical_form: &[],
        layers: layers::ALL,
        inks: layers::INKS,
        modes: layers::MODES,
        measures: rate::MEASURES,
        reads_lexicon: false,
    },
    summary: layers::summary,
    typed: layers::typed,
    why_no_effect: |_, _| None,
    mask: layers::mask,
    canonical_form: canonical::form,
    check: check::check,
    suggest: mends::suggest,
    rate: |own, solution, _, control| rate::rate(own, solution, control),
    fill: generate::fill,
    draw: draw::level,
    draw_unsolved: draw::level,
    draw_solved: draw::solution,
    thumbnail: draw::thumbnail,
    export: export::add,
    flip_rows: export::flip_rows,
};
