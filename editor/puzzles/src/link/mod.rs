//! Link levels: can the board, or some deal of it, be cleared?

mod canonical;
mod check;
pub mod draw;
mod export;
pub mod generate;
pub mod layers;
mod mends;
pub mod rate;
pub mod settings;

pub mod arrows;
mod explain;
mod gravity;
mod kinds;
mod mark_moves;
pub mod pictured;
mod player;
mod position;
mod refutations;
mod relaxation;
pub mod rework;
pub mod scatter;
pub mod search;
pub mod shape;
mod solve;
mod tune;

use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::link::{Link, Spot};

pub use mark_moves::marks_after;
pub use solve::{Proven, random_deal};

use crate::definition::{Declaration, Definition};
use crate::phrase;

pub static KIND: Definition<Link> = Definition {
    declaration: Declaration {
        variant: "Link",
        label: phrase!("link"),
        blank: layers::blank,
        max_side: Spot::MAX_SIDE,
        settings: settings::ALL,
        settings_in_canonical_form: &[&settings::GRAVITY, &settings::GRAVITIES, &settings::COUNTS],
        layers: layers::ALL,
        inks: layers::INKS,
        modes: layers::MODES,
        measures: rate::MEASURES,
        reads_lexicon: false,
    },
    summary: layers::summary,
    typed: layers::typed,
    why_no_effect: settings::why_no_effect,
    mask: layers::mask,
    canonical_form: canonical::form,
    check: check::check,
    suggest: mends::suggest,
    rate: |own, solution, _, control| rate::rate(own, solution, control),
    fill: generate::fill,
    draw: draw::level,
    draw_unsolved: draw::unsolved,
    draw_solved: draw::solution,
    thumbnail: draw::thumbnail,
    export: export::add,
    flip_rows: export::flip_rows,
};
