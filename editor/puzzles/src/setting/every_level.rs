//! The settings that a level of any kind has.

use super::{Input, Role, Setting, field};
use crate::phrase;

pub static ALL: &[&Setting] = &[&TIME_LIMIT, &HINTS];

pub static TIME_LIMIT: Setting = Setting {
    field: field!(Level.time_limit),
    label: phrase!("field-time-limit"),
    role: Role::Allowance,
    input: Input::Seconds,
    format: 1,
    description: "Seconds, or null for no limit.",
};

pub static HINTS: Setting = Setting {
    field: field!(Level.hints),
    label: phrase!("field-hints"),
    role: Role::Allowance,
    input: Input::Plain,
    format: 1,
    description: "Null for no limit.",
};
