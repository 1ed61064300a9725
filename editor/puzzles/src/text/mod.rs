//! Sentences for people, put into a language only when they are shown.

mod catalogue;
mod language;

use std::fmt;

use fluent_bundle::FluentArgs;
use gridwright_runtime::Cell;

pub use catalogue::{Catalogue, Phrase};
pub use language::Language;

/// A [`Text`] from its Fluent key, or a [`Phrase`], and arguments: `text!("level-count", count = 4)`.
#[macro_export]
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::new($crate::phrase!($key), vec![$((stringify!($name), $value.into())),*])
    };
    ($phrase:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::new($phrase, vec![$((stringify!($name), $value.into())),*])
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    phrase: Phrase,
    args: Vec<(&'static str, Arg)>,
}

impl Text {
    pub fn new(phrase: Phrase, args: Vec<(&'static str, Arg)>) -> Self {
        Self { phrase, args }
    }

    /// The second sentence, which some messages have.
    pub fn detail(&self) -> Option<String> {
        self.format(Some("detail"))
    }

    /// Both sentences, after the id or the name of what they are about.
    pub fn about(self, subject: impl Into<Arg>) -> Self {
        text!("at-place", place = subject, reason = Arg::InFull(self))
    }

    /// Both sentences.
    pub fn in_full(&self) -> String {
        self.detail().map_or_else(|| self.to_string(), |detail| format!("{self} {detail}"))
    }

    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let mut args = FluentArgs::new();
        for (name, value) in &self.args {
            match value {
                Arg::Number(number) => args.set(*name, *number),
                words => args.set(*name, words.to_string()),
            }
        }
        self.phrase.format(attribute, &args)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.format(None) {
            Some(sentence) => f.write_str(&sentence),
            None => write!(f, "{:?}", self.phrase),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(f64),
    Plain(String),
    Text(Text),
    /// With its second sentence.
    InFull(Text),
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Plain(plain) => plain.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::InFull(text) => text.in_full().fmt(f),
        }
    }
}

macro_rules! args_from {
    ($($source:ty),* => |$value:ident| $arg:expr) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )*};
}

args_from!(usize, u64, u32, i32 => |number| Arg::Number(number as f64));
args_from!(&str, &String, String, Cell => |value| Arg::Plain(value.to_string()));
args_from!(&std::path::Path => |path| Arg::Plain(shown(path)));
args_from!(Text => |text| Arg::Text(text));
args_from!(&[Cell], &Vec<Cell> => |cells| Arg::Plain(list(cells)));

/// A path without the control characters that could steer a terminal or begin a line.
pub fn shown(path: &std::path::Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

/// The first few of `items`, with commas between them.
pub fn list(items: &[impl fmt::Display]) -> String {
    const SHOWN: usize = 6;
    let shown: Vec<String> = items.iter().take(SHOWN).map(ToString::to_string).collect();
    match items.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} (+{more})", shown.join(", ")),
    }
}
