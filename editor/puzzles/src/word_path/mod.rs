//! Word paths: are the answers sound, and can each be traced only on its own cells?

pub mod bonus;
mod canonical;
mod check;
pub mod draw;
mod export;
pub mod generate;
pub mod layers;
mod mends;
pub mod rate;
pub mod settings;

mod answers;
mod explain;
mod letters;
pub mod open_paths;
mod pointer;
mod scan;
mod shape;
mod tracer;
mod warnings;

use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::word_path::{Letter, WordPath};

pub use answers::{add_answer, can_trace, owners};
pub use letters::{casing_for, in_capitals, normalised};
pub use pointer::{follow, line_towards};

use crate::definition::{Declaration, Definition};
use crate::phrase;

pub static KIND: Definition<WordPath> = Definition {
    declaration: Declaration {
        variant: "WordPath",
        label: phrase!("word-path"),
        blank: layers::blank,
        max_side: Letter::MAX_SIDE,
        settings: settings::ALL,
        settings_in_canonical_form: &[],
        layers: layers::ALL,
        inks: layers::INKS,
        modes: layers::MODES,
        measures: rate::MEASURES,
        reads_lexicon: true,
    },
    summary: layers::summary,
    typed: layers::typed,
    why_no_effect: settings::why_no_effect,
    mask: layers::mask,
    canonical_form: canonical::form,
    check: check::check,
    suggest: mends::suggest,
    rate: rate::rate,
    fill: generate::fill,
    draw: draw::level,
    draw_unsolved: draw::unsolved,
    draw_solved: draw::solution,
    thumbnail: draw::thumbnail,
    export: export::add,
    flip_rows: export::flip_rows,
};
