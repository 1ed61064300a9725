//! The settings of a board of stones.

use gridwright_runtime::data::stones::{Rules, Side, Stones};

use crate::phrase;
use crate::setting::{Input, Role, Setting, choices, field};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&RULES, &TO_MOVE, &WIN_IN];

pub static RULES: Setting = Setting {
    field: field!(Stones.rules),
    label: phrase!("rules"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "The game that is played.",
};

choices!(Rules {
    Gomoku => (phrase!("gomoku"), 1),
    ExactFive => (phrase!("exact-five"), 2),
    Renju => (phrase!("renju"), 2),
    Go => (phrase!("go"), 1),
});

pub static TO_MOVE: Setting = Setting {
    field: field!(Stones.to_move),
    label: phrase!("to-move"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "The side that moves first.",
};

choices!(Side {
    Black => (phrase!("black"), 1),
    White => (phrase!("white"), 1),
});

pub static WIN_IN: Setting = Setting {
    field: field!(Stones.win_in),
    label: phrase!("field-win-in"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "The moves in which to make five, or null for free play.",
};
