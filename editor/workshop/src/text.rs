//! Sentences for people, put into a language only when they are shown.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gridwright_runtime::Cell;

/// A [`Text`] from its Fluent key and arguments: `text!("level-count", count = 4)`.
#[macro_export]
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text { key: $key, args: vec![$((stringify!($name), $value.into())),*] }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
    Korean,
}

thread_local! {
    static LANGUAGE: std::cell::Cell<Language> = std::cell::Cell::default();
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Korean];

    /// Reads a tag such as `zh`, `ko-KR` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_lowercase);
        Self::ALL.into_iter().find(|language| primary(language.tag()) == primary(tag))
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-CN", "ko"][self as usize]
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        ["English", "简体中文", "한국어"][self as usize]
    }

    pub fn current() -> Self {
        LANGUAGE.get()
    }

    /// Makes this thread print every [`Text`] in this language.
    pub fn adopt(self) {
        LANGUAGE.set(self);
    }

    /// The Fluent sources.
    pub fn catalogue(self) -> &'static [&'static str] {
        macro_rules! sources {
            ($tag:literal) => {
                sources!($tag: "core", "editor", "link", "sudoku", "word-path", "stones", "packs", "exchange")
            };
            ($tag:literal: $($file:literal),*) => {
                &[$(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),*]
            };
        }
        match self {
            Self::English => sources!("en"),
            Self::Chinese => sources!("zh-CN"),
            Self::Korean => sources!("ko"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            for &source in self.catalogue() {
                // A test rejects faulty catalogues; here, whatever parsed will do.
                let parsed = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

impl Text {
    /// The second sentence, which some messages have.
    pub fn detail(&self) -> Option<String> {
        self.format(Some("detail"))
    }

    /// The same, after the id or the name of what it is about.
    pub fn about(self, subject: impl Into<Arg>) -> Self {
        text!("at-place", place = subject, reason = Arg::InFull(self))
    }

    /// Both sentences.
    pub fn in_full(&self) -> String {
        self.detail().map_or_else(|| self.to_string(), |detail| format!("{self} {detail}"))
    }

    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let bundle = Language::current().bundle();
        let message = bundle.get_message(self.key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut args = FluentArgs::new();
        for (name, value) in &self.args {
            match value {
                Arg::Number(number) => args.set(*name, *number),
                words => args.set(*name, words.to_string()),
            }
        }
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        Some(sentence)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.format(None).as_deref().unwrap_or(self.key))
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
