//! The settings of a link level.

use gridwright_runtime::data::link::{Gravity, Link, Pull, Settle};

use crate::setting::{Input, Role, Setting, choices, field};
use crate::text::Text;
use crate::{phrase, text};

/// In the order in which a pack lists them.
pub static ALL: &[&Setting] = &[&KINDS, &COUNTS, &BORDER, &GRAVITY, &GRAVITIES, &SETTLE, &SHUFFLES];

pub static KINDS: Setting = Setting {
    field: field!(Link.kinds),
    label: phrase!("field-kinds"),
    role: Role::Dealing,
    input: Input::Within(1, gridwright_runtime::data::link::KINDS as u32),
    format: 1,
    description: "How many kinds of tile the slots are dealt from.",
};

pub static COUNTS: Setting = Setting {
    field: field!(Link.counts),
    label: phrase!("field-counts"),
    role: Role::Dealing,
    input: Input::Plain,
    format: 2,
    description: "The tiles of each kind, pins included. If it is not empty, `kinds` is ignored.",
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

pub static GRAVITIES: Setting = Setting {
    field: field!(Link.gravities),
    label: phrase!("gravities"),
    role: Role::Rule,
    input: Input::Plain,
    format: 2,
    description: "Gravities that take turns, the first after the first move.",
};

pub static SETTLE: Setting = Setting {
    field: field!(Link.settle),
    label: phrase!("settle"),
    role: Role::Rule,
    input: Input::Plain,
    format: 2,
    description: "What slides after a move.",
};

choices!(Settle {
    Board => (phrase!("settle-board"), 2),
    Line => (phrase!("settle-line"), 2),
    Step => (phrase!("settle-step"), 2),
});

pub static SHUFFLES: Setting = Setting {
    field: field!(Link.shuffles),
    label: phrase!("field-shuffles"),
    role: Role::Allowance,
    input: Input::Plain,
    format: 1,
    description: "Null for no limit.",
};

pub(super) fn why_no_effect(link: &Link, setting: &Setting) -> Option<Text> {
    if *setting == KINDS && !link.counts.is_empty() {
        Some(text!("moot-with-counts"))
    } else if *setting == COUNTS && !link.counts.is_empty() && link.slot_count() == 0 {
        Some(text!("moot-but-checked"))
    } else if *setting == SETTLE && link.ways_of_gravity() == 0 {
        Some(text!("moot-without-gravity"))
    } else if *setting == SETTLE && !Pull::of(link).acts() {
        Some(text!("moot-without-lanes"))
    } else {
        None
    }
}
