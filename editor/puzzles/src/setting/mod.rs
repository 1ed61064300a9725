//! Settings, each declared once.
//!
//! The writer, the JSON and Lua exports and their schema, the inspector, `--set`, `--map`, merging,
//! duplicate finding and the lowest format all work from these declarations.

pub mod every_level;
mod field;
mod parse;

use std::fmt;
use std::hash::{Hash, Hasher};

use gridwright_runtime::data::{Level, Puzzle};

pub(crate) use field::{Access, choices, field};
pub use field::{Field, SettingType};
pub use parse::{clock, number, with_ascii_signs};

use crate::text;
use crate::text::{Phrase, Text};
use crate::value::{Choice, Value};

#[derive(Clone, Copy)]
pub struct Setting {
    /// Where the level holds it. This gives its name, its type and its default.
    pub field: Field,
    /// Its name in the inspector. The detail is a text field's placeholder.
    pub label: Phrase,
    pub role: Role,
    pub input: Input,
    /// The first pack format that has it.
    pub format: u32,
    /// For the JSON schema.
    pub description: &'static str,
}

/// What a setting has a say in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Whether a move holds. A saved game does not survive its change.
    Rule,
    /// What the check accepts. Play never reads it.
    Check,
    /// How slots are filled. It has no effect on a board without slots.
    Dealing,
    /// What the generator adds to the board. Neither play nor the check reads it.
    Generating,
    /// What a player reads. Only the rating asks whether there is any.
    Wording,
    /// What a player may use up.
    Allowance,
}

/// How a number is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// As any value of its type is.
    Plain,
    /// As seconds, or as minutes and seconds.
    Seconds,
    /// The inspector takes only the numbers from the first to the second.
    Within(u32, u32),
}

impl Setting {
    /// Its name in a pack, in JSON and on the command line.
    pub fn name(&self) -> &'static str {
        self.field.name
    }

    pub fn default(&self) -> Value {
        (self.field.default)()
    }

    /// A value that shows its whole type. A list has one item.
    pub fn example(&self) -> Value {
        (self.field.example)()
    }

    pub fn is_list(&self) -> bool {
        matches!(self.default(), Value::List(_))
    }

    /// An example of a list's items, or of the setting itself if it is no list.
    pub fn item_example(&self) -> Value {
        match self.example() {
            Value::List(mut items) => items.pop().unwrap_or(Value::List(items)),
            whole => whole,
        }
    }

    /// `None` if the level's kind lacks this setting.
    pub fn get(&self, level: &Level) -> Option<Value> {
        match self.field.access {
            Access::Level { get, .. } => Some(get(level)),
            Access::Puzzle { get, .. } => get(&level.puzzle),
        }
    }

    /// `None` unless this setting is one of the puzzle's own kind.
    pub fn get_in(&self, puzzle: &Puzzle) -> Option<Value> {
        match self.field.access {
            Access::Level { .. } => None,
            Access::Puzzle { get, .. } => get(puzzle),
        }
    }

    pub fn with(&'static self, value: Value) -> Assignment {
        Assignment { setting: self, value }
    }

    /// This setting with a value of its field's own type.
    pub fn set_to(&'static self, value: impl SettingType) -> Assignment {
        self.with(value.to_value())
    }

    /// This setting as the level has it.
    pub fn of(&'static self, level: &Level) -> Option<Assignment> {
        self.get(level).map(|value| self.with(value))
    }

    /// The variants of an enum, or of those in a list. Empty for any other type.
    pub fn variants(&self) -> Vec<Choice> {
        if let Value::Choice(choice) = self.item_example() { (choice.all)() } else { Vec::new() }
    }

    /// Every value of a switch or a choice. A number or a list has too many to list.
    pub fn choices(&'static self) -> Vec<Assignment> {
        let values = match self.default() {
            Value::Switch(is_on) => vec![Value::Switch(is_on), Value::Switch(!is_on)],
            Value::List(_) => Vec::new(),
            _ => self.variants().into_iter().map(Value::Choice).collect(),
        };
        values.into_iter().map(|value| self.with(value)).collect()
    }
}

/// No two settings have the same name, even in different kinds.
impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Setting {}

impl Hash for Setting {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A setting with a value, as in `gravity=Down`: what a mend, a bulk change and an import apply.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub setting: &'static Setting,
    pub value: Value,
}

impl Assignment {
    /// Does nothing to a level whose kind lacks the setting.
    pub fn apply(&self, level: &mut Level) {
        match self.setting.field.access {
            Access::Level { set, .. } => set(level, &self.value),
            Access::Puzzle { set, .. } => set(&mut level.puzzle, &self.value),
        }
    }

    pub fn is_default(&self) -> bool {
        self.value == self.setting.default()
    }

    /// The lowest pack format that holds it. A default is not written, so any format holds that.
    pub fn format(&self) -> u32 {
        match self.value {
            _ if self.is_default() => 1,
            Value::Choice(choice) => choice.format.max(self.setting.format),
            Value::List(ref items) => {
                let of_item = |item: &Value| self.setting.with(item.clone()).format();
                items.iter().map(of_item).fold(self.setting.format, u32::max)
            }
            _ => self.setting.format,
        }
    }

    /// The translated name of a choice.
    pub fn choice_label(&self) -> Option<Text> {
        if let Value::Choice(choice) = self.value { Some(text!(choice.label)) } else { None }
    }

    /// Such as `kinds=8, border=true`.
    pub fn list(assignments: &[Self]) -> String {
        let spell = |one: &Self| format!("{}={}", one.setting.name(), one.value);
        Vec::from_iter(assignments.iter().map(spell)).join(", ")
    }
}
