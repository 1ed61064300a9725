//! The settings of a link level.

use gridwright_runtime::data::link::{Gravity, Link};

use crate::phrase;
use crate::setting::{Input, Role, Setting, choices, field};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&KINDS, &BORDER, &GRAVITY, &SHUFFLES];

pub static KINDS: Setting = Setting {
    field: field!(Link.kinds),
    label: phrase!("field-kinds"),
    role: Role::Dealing,
    input: Input::Within(1, gridwright_runtime::data::link::KINDS as u32),
    format: 1,
    description: "How many kinds of tile the slots are dealt from.",
};

pub static BORDER: Setting = Setting {
    field: field!(Link.border),
    label: phrase!("switch-border"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "Whether paths may run round the outside of the board.",
};

pub static GRAVITY: Setting = Setting {
    field: field!(Link.gravity),
    label: phrase!("gravity"),
    role: Role::Rule,
    input: Input::Plain,
    format: 1,
    description: "Where tiles slide after a move.",
};

choices!(Gravity {
    Off => (phrase!("gravity-off"), 1),
    Down => (phrase!("gravity-down"), 1),
    Up => (phrase!("gravity-up"), 1),
    Left => (phrase!("gravity-left"), 1),
    Right => (phrase!("gravity-right"), 1),
    ApartHorizontal => (phrase!("gravity-apart-horizontal"), 1),
    ApartVertical => (phrase!("gravity-apart-vertical"), 1),
    TogetherHorizontal => (phrase!("gravity-together-horizontal"), 1),
    TogetherVertical => (phrase!("gravity-together-vertical"), 1),
});

pub static SHUFFLES: Setting = Setting {
    field: field!(Link.shuffles),
    label: phrase!("field-shuffles"),
    role: Role::Allowance,
    input: Input::Plain,
    format: 1,
    description: "Null for no limit.",
};
