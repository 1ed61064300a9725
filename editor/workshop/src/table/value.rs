//! What one cell holds.

use std::cmp::Ordering;
use std::fmt;

use gridwright_puzzles::value::{Value, commas};
use gridwright_runtime::Prop;

use crate::file::find::natural_order;
use crate::props;

/// A spreadsheet keeps this many digits of a number.
const EXACT: i64 = 10_i64.pow(15);

#[derive(Clone, Debug, PartialEq)]
pub enum CellValue {
    Blank,
    Switch(bool),
    Number(f64),
    Text(String),
}

impl CellValue {
    pub fn text(text: impl Into<String>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Blank, Self::Text)
    }

    /// What a formula takes it for.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Switch(is_on) => Some(f64::from(*is_on)),
            Self::Number(number) => Some(*number),
            Self::Blank | Self::Text(_) => None,
        }
    }

    /// A value that sorts as people expect: without case, and with `w1-9` before `w1-10`.
    pub fn for_sorting(self) -> Self {
        let Self::Text(text) = self else { return self };
        Self::Text(natural_order(&text).concat())
    }

    /// Numbers come first, then text, then blanks.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            _ if let (Some(a), Some(b)) = (self.number(), other.number()) => a.total_cmp(&b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            _ => {
                let rank = |value: &Self| (*value == Self::Blank, value.number().is_none());
                rank(self).cmp(&rank(other))
            }
        }
    }
}

impl fmt::Display for CellValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl From<Value> for CellValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Switch(is_on) => Self::Switch(is_on),
            Value::Number(number) | Value::Limit(Some(number)) => Self::Number(number.into()),
            Value::Limit(None) => Self::Blank,
            Value::Text(text) => Self::text(text),
            Value::List(items) => Self::text(commas(items.iter().map(Value::to_string))),
            other => Self::text(other.to_string()),
        }
    }
}

impl From<&Prop> for CellValue {
    fn from(prop: &Prop) -> Self {
        match *prop {
            Prop::Bool(is_on) => Self::Switch(is_on),
            Prop::Int(number) if (-EXACT..EXACT).contains(&number) => Self::Number(number as f64),
            Prop::Float(number) => Self::Number(number),
            _ => Self::text(props::show(prop)),
        }
    }
}
