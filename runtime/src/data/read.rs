//! Text to [`Pack`], or one error with its place.

use std::borrow::Cow;
use std::collections::HashMap;

use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, Deserializer};

use super::tokens::{Class, without_comments};
use super::{FORMAT, Level, MAX_BYTES, MAX_LEVELS, Outline, Pack, at_most};
use crate::ParseError;

/// A reader of RON, with the extension `implicit_some`. `unwraps_variants` turns on
/// `unwrap_variant_newtypes` too.
pub trait Syntax {
    fn read<T: DeserializeOwned>(text: &str, unwraps_variants: bool) -> Result<T, SyntaxError>;
}

/// A reader's own error, before `explain` words it for people.
pub struct SyntaxError {
    pub(super) error: ParseError,
    /// Where on the error's line it stopped.
    pub(super) end_column: usize,
}

/// All of RON.
pub struct Full;

impl Syntax for Full {
    fn read<T: DeserializeOwned>(text: &str, unwraps_variants: bool) -> Result<T, SyntaxError> {
        let mut extensions = Extensions::IMPLICIT_SOME;
        extensions.set(Extensions::UNWRAP_VARIANT_NEWTYPES, unwraps_variants);
        ron::Options::default().with_default_extension(extensions).from_str(text).map_err(|error| {
            let start = error.span.start;
            let end = error.span.end;
            let column = if start.line == end.line { start.col } else { end.col };
            let cause = error.code.to_string();
            let error = ParseError { line: end.line, column, cause, is_newer: false };
            SyntaxError { error, end_column: end.col }
        })
    }
}

pub fn read(text: &str) -> Result<Pack, ParseError> {
    read_as::<Full>(text)
}

pub fn read_as<S: Syntax>(text: &str) -> Result<Pack, ParseError> {
    let pack: Pack = read_versioned::<S, _>(text, "pack", FORMAT, true)?;
    let text = &*plain_text(text);
    refuse_repeated_ids(text, &pack)?;
    let mut levels = pack.levels.iter().chain(&pack.templates);
    if !pack.props.is_empty() || levels.any(|level| !level.props.0.is_empty()) {
        refuse_names_in_props(text)?;
    }
    Ok(pack)
}

/// Reads a pack or a record, as `what` says, of a format up to the `newest`.
pub(crate) fn read_versioned<S: Syntax, T: DeserializeOwned>(
    text: &str,
    what: &str,
    newest: u32,
    unwraps_variants: bool,
) -> Result<T, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = &*plain_text(text);
    // `format` is read first, since a newer file may have unknown fields before it.
    let format = without_comments(text)
        .skip_while(|token| (token.text, token.depth) != ("format", 1))
        .nth(2);
    if let Some(token) = format
        && !token.text.parse().is_ok_and(|format| (1..=newest).contains(&format))
    {
        let Ok(format @ 1..) = token.text.parse::<u64>() else {
            return Err(error_at(text, token.start, "the format is a whole number from 1".into()));
        };
        let cause = format!(
            "the {what} has format {format}, which is newer than this release reads ({newest}); update Gridwright"
        );
        return Err(ParseError { is_newer: true, ..error_at(text, token.start, cause) });
    }
    S::read(text, unwraps_variants).map_err(|error| explain(text, what, error))
}

pub fn too_large() -> ParseError {
    error_at("", 0, format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20))
}

/// `text` without a byte order mark, and with Unix line ends.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// An error at a byte offset of `text`.
pub fn error_at(text: &str, offset: usize, cause: String) -> ParseError {
    let before = text.get(..offset).unwrap_or(text);
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    ParseError { line: before.matches('\n').count() + 1, column, cause, is_newer: false }
}

fn explain(text: &str, what: &str, SyntaxError { error, end_column }: SyntaxError) -> ParseError {
    if without_comments(text).next().is_none() {
        return error_at(text, 0, format!("the file holds no {what}"));
    }

    let line = text.split('\n').nth(error.line - 1).unwrap_or_default();
    let is_conflict = ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|mark| line.starts_with(mark));
    let cause = match line.chars().nth(end_column - 1) {
        _ if is_conflict => "an unresolved merge conflict".into(),
        Some(found) if let Some(plain) = ascii_equivalent(found) => {
            format!("found `{found}` where RON needs the plain `{plain}`")
        }
        None if error.line > text.matches('\n').count() && !is_closed(text) => {
            format!("the file ends before the {what} does")
        }
        _ => error.cause.chars().take(400).collect(),
    };
    ParseError { cause, ..error }
}

fn is_closed(text: &str) -> bool {
    without_comments(text).last().is_some_and(|token| (token.text, token.depth) == (")", 0))
}

/// The punctuation that was meant where an input method or word processor wrote `mark`.
fn ascii_equivalent(mark: char) -> Option<char> {
    match mark {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(mark) - 0xfee0),
        '“' | '”' | '‘' | '’' => Some('"'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '\u{3000}' | '\u{a0}' => Some(' '),
        _ => None,
    }
}

pub(super) fn levels<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Level>, D::Error> {
    at_most(from, MAX_LEVELS, "levels in a pack")
}

fn refuse_repeated_ids(text: &str, pack: &Pack) -> Result<(), ParseError> {
    let mut seen = HashMap::new();
    for (index, level) in pack.levels.iter().chain(&pack.templates).enumerate() {
        if let Some(first) = seen.insert(&level.id, index) {
            let outline = Outline::of(text);
            let id_of = |index| {
                let item = outline.levels.iter().chain(&outline.templates).nth(index);
                item.map_or(0, |item| item.id)
            };
            let line = error_at(text, id_of(first), String::new()).line;
            let cause = format!("the id {:?} is already used on line {line}", level.id);
            return Err(error_at(text, id_of(index), cause));
        }
    }
    Ok(())
}

/// The parser reads an unquoted name as "no value", and the next save would then lose it.
fn refuse_names_in_props(text: &str) -> Result<(), ParseError> {
    let mut tokens = without_comments(text).peekable();
    let mut in_props = false;
    while let Some(token) = tokens.next() {
        let is_field = tokens.peek().is_some_and(|next| next.text == ":");
        if is_field && token.depth == 3 {
            // `default` is the prop value in a pack's declaration.
            in_props = matches!(token.text, "props" | "default");
        }
        in_props &= token.depth >= 3;
        let is_name = token.class == Class::Word && !token.text.starts_with(char::is_numeric);
        let is_value = matches!(token.text, "true" | "false" | "null" | "None" | "Some");
        if in_props && is_name && !is_field && !is_value {
            let cause = format!("text in props needs quotes: \"{}\"", token.text);
            return Err(error_at(text, token.start, cause));
        }
    }
    Ok(())
}
