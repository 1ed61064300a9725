//! Word boards as games store them: letters in one field, and words or paths in another.

use gridwright_runtime::data::Grid;

use super::arrays;
use super::sides::Sides;
use crate::import::Options;
use crate::import::cells::{Look, characters, fold, look};
use crate::import::literal::{Group, Node, Value};
use crate::import::words::{Board, Route, Written, digit_paths};
use crate::legacy::Datum;

const WORD: [&str; 4] = ["word", "text", "answer", "name"];
const PATH: [&str; 7] = ["path", "cells", "indices", "indexes", "coords", "positions", "route"];

/// A list of answers such as `"020100"`, which is a row and a column digit for each cell.
pub fn digit_answers(value: &Value) -> Option<Vec<Written>> {
    digit_paths(&value.list()?.iter().map(|item| item.value.text()).collect::<Option<Vec<_>>>()?)
}

/// The board that a record holds, and the fields that went into it, the answers' first.
pub fn read<'a>(
    record: &'a Group,
    sides: &Sides,
    options: &Options,
) -> Option<(Board, Vec<&'a Node>)> {
    let named = || {
        record.items.iter().filter_map(|node| Some((node, node.name.as_deref()?.to_lowercase())))
    };
    let is_of_words =
        |name: &str| ["word", "answer", "solution"].iter().any(|part| name.contains(part));
    let routed = named().find_map(|(node, _)| {
        Some((node, digit_answers(&node.value).or_else(|| routes(&node.value))?))
    });
    let listed = || {
        let (node, _) =
            named().find(|(node, name)| is_of_words(name) && node.value.list().is_some())?;
        let words =
            node.value.list()?.iter().map(|item| {
                Some(Written { word: item.value.text()?.into(), ..Written::default() })
            });
        Some((node, words.collect::<Option<Vec<_>>>()?))
    };
    let (node, mut answers) = routed.or_else(listed)?;
    let mut used = vec![node];
    let others = named().filter(|(other, name)| !std::ptr::eq(*other, node) && !is_of_words(name));
    let boards =
        others.filter_map(|(other, _)| Some((other, letters(&other.value, sides, options)?)));
    let (holder, letters) = boards.max_by_key(|(_, letters)| letters.values().len()).unzip();
    used.extend(holder);
    let is_digits = answers.iter().all(|answer| answer.word.is_empty() && answer.route.is_some());
    let is_alone =
        || named().filter(|(other, _)| digit_answers(&other.value).is_some()).count() == 1;
    let awaits_letters = if is_digits {
        is_alone()
    } else {
        options.letters.is_some() && answers.iter().any(|answer| answer.route.is_some())
    };
    if letters.is_none() && !awaits_letters {
        return None;
    }
    let spanning = record.field(&["spangram"]).and_then(Value::text);
    if let Some(word) = spanning {
        let route = record
            .field(&["spangramCoords"])
            .and_then(route)
            .or_else(|| answers.iter().find(|answer| answer.word == word)?.route.clone());
        answers.retain(|answer| answer.word != word);
        answers.push(Written { word: word.into(), route, is_spanning: true, ..Written::default() });
        used.extend(
            named()
                .filter(|(_, name)| name == "themewords" || name.starts_with("spangram"))
                .map(|(node, _)| node),
        );
    }
    let sized_by = letters.as_ref().and_then(|letters| sides.fitting(letters.values().len()));
    used.extend(record.items.iter().filter(|node| {
        sized_by.iter().flatten().any(|(name, _)| node.name.as_deref() == Some(name))
    }));
    Some((Board { letters, answers, is_diagonal: spanning.is_some() }, used))
}

fn letters(value: &Value, sides: &Sides, options: &Options) -> Option<Grid<Datum>> {
    let flat = match value.text() {
        Some(text) if !text.trim().contains(char::is_whitespace) => Some(characters(text.trim())),
        _ => value.list().and_then(|items| {
            items
                .iter()
                .map(|item| {
                    item.value.text().filter(|text| characters(text).len() < 2).map(Datum::of)
                })
                .collect()
        }),
    };
    let cells = match flat {
        Some(values) => {
            let (count, root) = (values.len(), values.len().isqrt());
            let asked = options.size.map(|size| (size.rows as usize, size.cols as usize));
            let beside = sides.fitting(count).map(|[rows, cols]| (rows.1, cols.1));
            let (rows, cols) = [asked, beside, Some((root, root))]
                .into_iter()
                .flatten()
                .find(|(rows, cols)| rows * cols == count)?;
            fold(rows, cols, values).ok()?
        }
        None => arrays::read(value, &Sides::default(), options)?.boards.ok()?.pop()?,
    };
    (look(&cells, &options.dialect) == Look::Letters).then_some(cells)
}

/// Words with their cells: a map from each word, or a list of records.
fn routes(value: &Value) -> Option<Vec<Written>> {
    let answer = |node: &Node| {
        let (word, route, clue) = match node.name.as_deref().zip(route(&node.value)) {
            Some((word, route)) => (word, route, None),
            None => {
                let record = node.value.group()?;
                (
                    record.field(&WORD)?.text()?,
                    route(record.field(&PATH)?)?,
                    record.field(&["clue", "hint"]).and_then(Value::text),
                )
            }
        };
        Some(Written {
            word: word.into(),
            route: Some(route),
            clue: clue.unwrap_or_default().into(),
            is_spanning: false,
        })
    };
    let answers: Vec<Written> = value.group()?.items.iter().map(answer).collect::<Option<_>>()?;
    let is_spelt = |answer: &&Written| {
        answer.route.as_ref().is_some_and(|route| route.steps() == characters(&answer.word).len())
    };
    (2 * answers.iter().filter(is_spelt).count() > answers.len()).then_some(answers)
}

fn route(value: &Value) -> Option<Route> {
    let pair = |value: &Value| match value.list() {
        Some([first, second]) => first.value.int().zip(second.value.int()),
        _ => {
            let record = value.group()?;
            record
                .field(&["row", "r", "y"])?
                .int()
                .zip(record.field(&["col", "column", "c", "x"])?.int())
        }
    };
    let values = value.list().filter(|items| !items.is_empty())?.iter().map(|item| &item.value);
    let indices = values.clone().map(Value::int).collect::<Option<_>>().map(Route::Indices);
    indices.or_else(|| values.map(pair).collect::<Option<_>>().map(Route::Pairs))
}
