//! Word boards as games store them: letters in one field, and words or paths in another.

use gridwright_runtime::data::Grid;

use super::arrays;
use super::sizes::Sizes;
use crate::import::classify::{BoardClass, classify};
use crate::import::grid::{self, characters};
use crate::import::literal::{Group, Node, Value};
use crate::import::options::Options;
use crate::import::word_board::{RawAnswer, RawPath, WordBoard, digit_paths};
use crate::legacy::Datum;

const WORD_FIELDS: [&str; 4] = ["word", "text", "answer", "name"];
const PATH_FIELDS: [&str; 7] =
    ["path", "cells", "indices", "indexes", "coords", "positions", "route"];

/// A list of answers such as `"020100"`, which is a row and a column digit for each cell.
pub fn digit_answers(value: &Value) -> Option<Vec<RawAnswer>> {
    digit_paths(&value.list()?.iter().map(|item| item.value.text()).collect::<Option<Vec<_>>>()?)
}

/// The board that a record holds, and the fields that it was made from. The answers' field is
/// first.
pub fn read<'a>(
    record: &'a Group,
    sizes: &Sizes,
    options: &Options,
) -> Option<(WordBoard, Vec<&'a Node>)> {
    let fields = || record.items.iter().filter(|node| node.name.is_some());
    let (answers_field, mut answers) = fields()
        .find_map(|node| {
            Some((node, digit_answers(&node.value).or_else(|| answers_with_paths(&node.value))?))
        })
        .or_else(|| {
            let node =
                fields().find(|node| is_named_for_words(node) && node.value.list().is_some())?;
            Some((node, bare_words(&node.value)?))
        })?;
    let (letters_field, letters) = fields()
        .filter(|node| !std::ptr::eq(*node, answers_field) && !is_named_for_words(node))
        .filter_map(|node| Some((node, letters(&node.value, sizes, options)?)))
        .max_by_key(|(_, letters)| letters.values().len())
        .unzip();

    // Paths without letters are a level too, if `--letters` or the editor can supply those.
    if letters.is_none() {
        let are_digits =
            answers.iter().all(|answer| answer.word.is_empty() && answer.path.is_some());
        let is_level = if are_digits {
            fields().filter(|node| digit_answers(&node.value).is_some()).count() == 1
        } else {
            options.letters.is_some() && answers.iter().any(|answer| answer.path.is_some())
        };
        if !is_level {
            return None;
        }
    }

    let mut used = vec![answers_field];
    used.extend(letters_field);
    // The format of the New York Times' Strands, whose steps may be diagonal.
    let spangram = record.field(&["spangram"]).and_then(Value::text);
    if let Some(word) = spangram {
        let path = record
            .field(&["spangramCoords"])
            .and_then(path)
            .or_else(|| answers.iter().find(|answer| answer.word == word)?.path.clone());
        answers.retain(|answer| answer.word != word);
        answers.push(RawAnswer { word: word.into(), path, is_spanning: true, clue: String::new() });
        used.extend(fields().filter(|node| {
            let name = lower_case_name(node);
            name == "themewords" || name.starts_with("spangram")
        }));
    }
    if let Some(sides) = letters.as_ref().and_then(|letters| sizes.fitting(letters.values().len()))
    {
        used.extend(
            fields()
                .filter(|node| sides.iter().any(|side| node.name.as_deref() == Some(side.name))),
        );
    }
    Some((WordBoard { letters, answers, is_diagonal: spangram.is_some() }, used))
}

fn lower_case_name(node: &Node) -> String {
    node.name.as_deref().unwrap_or_default().to_lowercase()
}

fn is_named_for_words(node: &Node) -> bool {
    let name = lower_case_name(node);
    ["word", "answer", "solution"].iter().any(|part| name.contains(part))
}

/// A grid of letters in any shape. A flat one with no size is square.
fn letters(value: &Value, sizes: &Sizes, options: &Options) -> Option<Grid<Datum>> {
    let letter =
        |item: &Node| item.value.text().filter(|text| characters(text).len() < 2).map(Datum::of);
    let flat = match value.text().map(str::trim) {
        Some(text) if !text.contains(char::is_whitespace) => Some(characters(text)),
        _ => value.list().and_then(|items| items.iter().map(letter).collect()),
    };
    let cells = match flat {
        Some(values) => {
            let count = values.len();
            let asked = options.size.map(|size| (size.rows as usize, size.cols as usize));
            let in_scope = sizes.fitting(count).map(|[rows, cols]| (rows.length, cols.length));
            let square = Some((count.isqrt(), count.isqrt()));
            let (rows, cols) = [asked, in_scope, square]
                .into_iter()
                .flatten()
                .find(|(rows, cols)| rows * cols == count)?;
            grid::from_flat(rows, cols, values).ok()?
        }
        None => arrays::read(value, &Sizes::default(), options)?.boards.ok()?.pop()?,
    };
    (classify(&cells, &options.dialect) == BoardClass::Letters).then_some(cells)
}

fn bare_words(value: &Value) -> Option<Vec<RawAnswer>> {
    let answer =
        |item: &Node| Some(RawAnswer { word: item.value.text()?.into(), ..RawAnswer::default() });
    value.list()?.iter().map(answer).collect()
}

/// A map from words to paths, or a list of records. Most paths must be as long as their words.
fn answers_with_paths(value: &Value) -> Option<Vec<RawAnswer>> {
    let answers: Vec<_> = value.group()?.items.iter().map(answer).collect::<Option<_>>()?;
    let fits = |answer: &&RawAnswer| {
        answer.path.as_ref().is_some_and(|path| path.cell_count() == characters(&answer.word).len())
    };
    (2 * answers.iter().filter(fits).count() > answers.len()).then_some(answers)
}

fn answer(node: &Node) -> Option<RawAnswer> {
    if let Some((word, path)) = node.name.as_deref().zip(path(&node.value)) {
        return Some(RawAnswer { word: word.into(), path: Some(path), ..RawAnswer::default() });
    }
    let record = node.value.group()?;
    Some(RawAnswer {
        word: record.field(&WORD_FIELDS)?.text()?.into(),
        path: Some(path(record.field(&PATH_FIELDS)?)?),
        clue: record.field(&["clue", "hint"]).and_then(Value::text).unwrap_or_default().into(),
        is_spanning: false,
    })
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
