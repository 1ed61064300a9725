//! The shapes in which games store a word board's answers.

use super::names;
use crate::import::grid::characters;
use crate::import::tree::{Node, Value};
use crate::import::word_board::{RawAnswer, RawPath, digit_paths};

const WORD_FIELDS: [&str; 4] = ["word", "text", "answer", "name"];
const PATH_FIELDS: [&str; 8] =
    ["path", "cells", "indices", "indexes", "coords", "coordinates", "positions", "route"];

/// One answer, or a list or a map of them. Each has a word, a path, or both.
pub fn read(value: &Value) -> Option<Vec<RawAnswer>> {
    let several = || value.group()?.items.iter().map(item).collect();
    let single = || single(value).map(|answer| vec![answer]);
    as_digits(value).or_else(single).or_else(several)
}

/// A list such as `["020100"]`, with a row and a column digit for each cell.
pub fn as_digits(value: &Value) -> Option<Vec<RawAnswer>> {
    digit_paths(&value.list()?.iter().map(|item| item.value.text()).collect::<Option<Vec<_>>>()?)
}

/// Reads the value only if it is certainly answers: most must have a path as long as their word.
pub fn with_paths(value: &Value) -> Option<Vec<RawAnswer>> {
    // In `{"rows": ["1101", …]}`, four rows would be the path of the word ROWS.
    if let [only] = &value.group()?.items[..]
        && (names::is_rows(only.key()) || names::is_board(only.key()).is_some())
    {
        return None;
    }
    let with_word = |node| item(node).filter(|answer| !answer.word.is_empty());
    let answers: Vec<_> = value.group()?.items.iter().map(with_word).collect::<Option<_>>()?;
    let fits = |answer: &&RawAnswer| {
        let letters = characters(&answer.word.replace(' ', "")).len();
        answer.path.as_ref().is_some_and(|path| path.cell_count() == letters)
    };
    (2 * answers.iter().filter(fits).count() > answers.len()).then_some(answers)
}

fn item(node: &Node) -> Option<RawAnswer> {
    let answer = single(&node.value)?;
    match node.name.as_deref().filter(|name| name.contains(char::is_alphabetic)) {
        Some(word) if answer.word.is_empty() => Some(RawAnswer { word: word.into(), ..answer }),
        Some(_) if node.value.text().is_some() => None,
        _ => Some(answer),
    }
}

fn single(value: &Value) -> Option<RawAnswer> {
    let mut answer = RawAnswer { path: path(value), ..RawAnswer::default() };
    match value {
        Value::Text(word) => answer.word = word.trim().into(),
        Value::Group(record) if answer.path.is_none() => {
            answer.word =
                record.field(&WORD_FIELDS).and_then(Value::text).unwrap_or_default().into();
            answer.path = match record.field(&PATH_FIELDS) {
                Some(cells) => Some(path(cells)?),
                None => None,
            };
            answer.clue =
                record.field(&["clue", "hint"]).and_then(Value::text).unwrap_or_default().into();
            answer.is_spanning =
                record.field(&["spanning", "spangram", "isSpangram"]) == Some(&Value::Bool(true));
        }
        _ => {}
    }
    (answer.path.is_some() || answer.word.contains(char::is_alphabetic)).then_some(answer)
}

/// A list of indices, of pairs, or of records with a row and a column.
fn path(value: &Value) -> Option<RawPath> {
    let pair = |value: &Value| match value.list() {
        Some([first, second]) => first.value.int().zip(second.value.int()),
        _ => {
            let record = value.group()?;
            let row = record.field(&["row", "r", "y"])?.int();
            row.zip(record.field(&["col", "column", "c", "x"])?.int())
        }
    };
    let values = value.list().filter(|items| !items.is_empty())?.iter().map(|item| &item.value);
    let indices = values.clone().map(Value::int).collect::<Option<_>>().map(RawPath::Indices);
    indices.or_else(|| values.map(pair).collect::<Option<_>>().map(RawPath::Pairs))
}
