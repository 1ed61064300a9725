//! The value of one cell or field in someone else's file.

use std::fmt;

use gridwright_runtime::Prop;
use unicode_normalization::UnicodeNormalization;

/// More than a board has kinds of value.
const MAX_RANGE: usize = 256;

/// A cell's value, before it has a meaning on any board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Blank,
    Number(i64),
    Text(Box<str>),
}

impl Datum {
    /// Trims the text, and reads it as a number if it can.
    pub fn of(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
        if let Ok(number) = text.parse() {
            return Self::Number(number);
        }
        // Spreadsheets and input methods have many ways to write a whole number.
        let plain = text.nfkc().collect::<String>().replace('−', "-").to_lowercase();
        let plain = plain.trim_start_matches(['\'', '=']).trim_matches('"');
        let whole = plain.split_once(['.', ',']).filter(|(_, tail)| ["0", "00"].contains(tail));
        match whole.map_or(plain, |(whole, _)| whole) {
            _ if text.is_empty() => Self::Blank,
            "true" => Self::Number(1),
            "false" => Self::Number(0),
            _ if plain.contains("e+")
                && let Ok(number @ -1e6..1e6) = plain.parse::<f64>()
                && number.fract() == 0.0 =>
            {
                Self::Number(number as i64)
            }
            digits => digits
                .parse()
                .map_or_else(|_| Self::Text(text.nfc().collect::<String>().into()), Self::Number),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether it is one of the usual ways to write an empty cell.
    pub fn is_usually_empty(&self) -> bool {
        matches!(self, Self::Blank | Self::Number(0))
            || matches!(self.text(), Some("." | "_" | "-" | "·" | "□" | "⬜"))
    }

    /// One value, or all those of a range such as `101..108` or `A..Z`.
    pub fn range(text: &str) -> Vec<Self> {
        let ends = text.split_once("..").map(|(first, last)| (Self::of(first), Self::of(last)));
        let Some((first, last)) = ends else { return vec![Self::of(text)] };
        let run = Vec::from_iter(std::iter::successors(Some(first), Self::next).take(MAX_RANGE));
        match run.iter().position(|value| *value == last) {
            Some(end) if last != Self::Blank => run[..=end].into(),
            _ => vec![Self::of(text)],
        }
    }

    /// The values as text, with a range in place of each run of more than three.
    pub fn ranges(values: &[Self]) -> Vec<String> {
        let spell = |run: &[Self]| match run {
            [first, _, _, .., last] => vec![format!("{first}..{last}")],
            short => short.iter().map(Self::to_string).collect(),
        };
        values.chunk_by(|a, b| a.next().as_ref() == Some(b)).flat_map(spell).collect()
    }

    /// The following number, or letter of the Latin alphabet.
    fn next(&self) -> Option<Self> {
        match self {
            Self::Number(number) => number.checked_add(1).map(Self::Number),
            Self::Text(text) if let [letter @ (b'a'..=b'y' | b'A'..=b'Y')] = text.as_bytes() => {
                Some(Self::Text(char::from(letter + 1).to_string().into()))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A prop that is a single value, as text.
pub fn scalar_text(prop: &Prop) -> Option<String> {
    match prop {
        Prop::Bool(value) => Some(value.to_string()),
        Prop::Int(value) => Some(value.to_string()),
        Prop::Float(value) => Some(value.to_string()),
        Prop::Text(text) => Some(text.clone()),
        _ => None,
    }
}

/// A prop that is a single value or a list of them, as a setting is typed.
pub(crate) fn setting_text(prop: &Prop) -> Option<String> {
    let Prop::List(items) = prop else { return scalar_text(prop) };
    Some(items.iter().map(scalar_text).collect::<Option<Vec<_>>>()?.join(", "))
}

/// A number if it would be written back the same, and otherwise text.
pub fn prop_from_text(text: &str) -> Prop {
    let float = || {
        text.parse::<f64>()
            .ok()
            .filter(|float: &f64| float.is_finite() && format!("{float:?}") == text)
    };
    let int = text.parse::<i64>().ok().filter(|int: &i64| int.to_string() == text);
    int.map(Prop::Int)
        .or_else(|| float().map(Prop::Float))
        .unwrap_or_else(|| Prop::Text(text.into()))
}
