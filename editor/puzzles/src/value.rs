//! What a setting or a layer holds, in a form that every writer can spell.

use std::fmt;

use gridwright_runtime::Cell;

use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    Number(u32),
    /// A number that may be absent, which usually means "no limit".
    Limit(Option<u32>),
    Choice(Choice),
    Text(String),
    Cells(Vec<Cell>),
    /// A grid's rows of symbols. `None` if nothing is painted on an overlay.
    Rows(Option<Vec<String>>),
    List(Vec<Value>),
    Record(Record),
}

/// One variant of an enum that is a setting.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The variant's name, which is how a pack spells it.
    pub name: &'static str,
    pub label: Phrase,
    /// The first pack format that has it.
    pub format: u32,
    /// Every variant of its enum, in order.
    pub all: fn() -> Vec<Choice>,
}

impl PartialEq for Choice {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Choice {}

/// A struct, such as an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The type's name in the JSON schema.
    pub name: &'static str,
    pub fields: Vec<(&'static str, Value)>,
    /// Fields that a pack holds for the editor's sake, and that JSON and Lua leave out.
    pub editor_fields: Vec<(&'static str, Value)>,
}

impl Value {
    /// Whether a layer or a record's field with this value is left out of a pack.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Switch(is_on) => !is_on,
            Self::Limit(limit) => limit.is_none(),
            Self::Text(text) => text.is_empty(),
            Self::Cells(cells) => cells.is_empty(),
            Self::Rows(rows) => rows.is_none(),
            Self::List(items) => items.is_empty(),
            Self::Number(_) | Self::Choice(_) | Self::Record(_) => false,
        }
    }
}

/// The value as a pack spells it, on one line.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Number(number) | Self::Limit(Some(number)) => number.fmt(f),
            Self::Limit(None) | Self::Rows(None) => f.write_str("None"),
            Self::Choice(choice) => f.write_str(choice.name),
            Self::Text(text) => f.write_str(&quote(text)),
            Self::Cells(cells) => {
                let pairs = cells.iter().map(|cell| format!("({}, {})", cell.row, cell.col));
                write!(f, "[{}]", commas(pairs))
            }
            Self::Rows(Some(rows)) => write!(f, "[{}]", commas(rows.iter().map(|row| quote(row)))),
            Self::List(items) => write!(f, "[{}]", commas(items.iter().map(Self::to_string))),
            Self::Record(Record { fields, editor_fields, .. }) => {
                let stated = fields.iter().chain(editor_fields).filter(|(_, own)| !own.is_empty());
                write!(f, "({})", commas(stated.map(|(name, value)| format!("{name}: {value}"))))
            }
        }
    }
}

pub fn commas(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// A RON string. Unlike ron's own writer, this leaves combining marks and apostrophes readable.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        if c.is_control() || matches!(c, '"' | '\\') {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}
