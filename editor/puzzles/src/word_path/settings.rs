//! The settings of a word board.

use gridwright_runtime::data::word_path::{Direction, Steps, WordPath};

use crate::setting::{Input, Role, Setting, choices, field};
use crate::text::Text;
use crate::{phrase, text};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&THEME, &STEPS, &FILLER, &STRAIGHT, &SHARED, &DIRECTIONS];

pub static THEME: Setting = Setting {
    field: field!(WordPath.theme),
    label: phrase!("field-theme"),
    role: Role::Wording,
    input: Input::Plain,
    format: 2,
    description: "What the answers have in common, for the player to read.",
};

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

pub static STRAIGHT: Setting = Setting {
    field: field!(WordPath.straight),
    label: phrase!("switch-straight"),
    role: Role::Rule,
    input: Input::Plain,
    format: 2,
    description: "Whether no path or trace may turn.",
};

pub static SHARED: Setting = Setting {
    field: field!(WordPath.shared),
    label: phrase!("switch-shared"),
    role: Role::Rule,
    input: Input::Plain,
    format: 2,
    description: "Whether answers may share cells, so that a found one's can be entered again.",
};

pub static DIRECTIONS: Setting = Setting {
    field: field!(WordPath.directions),
    label: phrase!("field-directions"),
    role: Role::Generating,
    input: Input::Plain,
    format: 2,
    description: "The ways in which the generator lays straight answers: all, if it is empty.",
};

choices!(Direction {
    Right => (phrase!("runs-right"), 2),
    Down => (phrase!("runs-down"), 2),
    DownRight => (phrase!("runs-down-right"), 2),
    UpRight => (phrase!("runs-up-right"), 2),
    Left => (phrase!("runs-left"), 2),
    Up => (phrase!("runs-up"), 2),
    DownLeft => (phrase!("runs-down-left"), 2),
    UpLeft => (phrase!("runs-up-left"), 2),
});

pub(super) fn why_no_effect(words: &WordPath, setting: &Setting) -> Option<Text> {
    (*setting == DIRECTIONS && !words.straight).then(|| text!("moot-without-straight"))
}
