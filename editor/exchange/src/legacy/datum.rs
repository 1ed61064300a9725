//! The value of one cell in someone else's file.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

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
