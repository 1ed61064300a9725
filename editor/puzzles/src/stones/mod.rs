//! Stones: is the position legal, and does a puzzle have its win by fours?

mod canonical;
mod check;
pub mod draw;
mod export;
pub mod generate;
pub mod layers;
mod mends;
pub mod rate;
pub mod settings;
mod warnings;

use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::stones::{Point, Stones};

use crate::definition::{Declaration, Definition};
use crate::phrase;

pub static KIND: Definition<Stones> = Definition {
    declaration: Declaration {
        variant: "Stones",
        label: phrase!("stones"),
        blank: layers::blank,
        max_side: Point::MAX_SIDE,
        settings: settings::ALL,
        settings_in_canonical_form: &[&settings::TO_MOVE],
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
