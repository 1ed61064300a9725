//! The settings of a word board.

use gridwright_runtime::data::word_path::{Steps, WordPath};

use crate::phrase;
use crate::setting::{Input, Role, Setting, choices, field};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&STEPS, &FILLER];

pub static STEPS: Setting = Setting {
    field: field!(WordPath.steps),
    label: phrase!("steps"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "The neighbours to which a trace may step.",
};

choices!(Steps {
    Orthogonal => (phrase!("steps-orthogonal"), 1),
    Diagonal => (phrase!("steps-diagonal"), 1),
});

pub static FILLER: Setting = Setting {
    field: field!(WordPath.filler),
    label: phrase!("switch-filler"),
    role: Role::Check,
    input: Input::Plain,
    format: 1,
    description: "Whether a letter may belong to no answer.",
};
