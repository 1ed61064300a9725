//! Puts boards, layers and fields where a game's paths say that they are.

use std::collections::HashMap;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Grid, Level};
use serde_json::{Map, Value};

use super::json;
use crate::legacy::{DataPath, Datum, Dialect, KEY_PROP, RowsAs, Selector, scalar_text};

/// How many nulls a list may get before an item that a path names by its position.
const MAX_GAP: usize = 1000;

/// A grid as the game lays it out.
pub fn rows(cells: &Grid<Datum>, rows_as: RowsAs) -> Value {
    let list = |values: &[Datum]| {
        Value::from_iter(values.iter().map(|value| match value {
            Datum::Number(number) => Value::from(*number),
            other => other.to_string().into(),
        }))
    };
    let has_commas = match rows_as {
        RowsAs::Lists | RowsAs::Flat => false,
        RowsAs::CommaStrings | RowsAs::CommaText => true,
        RowsAs::Strings | RowsAs::Text => {
            cells.values().iter().any(|value| value.to_string().chars().count() != 1)
        }
    };
    let text = |values: &[Datum]| {
        let texts = Vec::from_iter(values.iter().map(Datum::to_string));
        Value::from(texts.join(if has_commas { "," } else { "" }))
    };
    match rows_as {
        RowsAs::Lists => cells.rows().map(list).collect(),
        RowsAs::Flat => list(cells.values()),
        RowsAs::Strings | RowsAs::CommaStrings => cells.rows().map(text).collect(),
        RowsAs::Text | RowsAs::CommaText => text(cells.values()),
    }
}

/// A path in two parts: up to the wildcard that tells levels apart, and on within a level's record.
struct Split<'a> {
    level: &'a [Selector],
    within: &'a [Selector],
}

fn is_wildcard(selector: &Selector) -> bool {
    match selector {
        Selector::Key(key) => key.contains('#'),
        Selector::Item(_) => false,
        Selector::AnyKey | Selector::AnyItem => true,
    }
}

impl<'a> Split<'a> {
    /// A path without a wildcard is one within the records at `level`.
    fn of(path: &'a DataPath, level: &'a [Selector]) -> Self {
        let selectors = path.selectors();
        match selectors.iter().rposition(is_wildcard) {
            Some(last) => Self { level: &selectors[..=last], within: &selectors[last + 1..] },
            None => Self { level, within: selectors },
        }
    }
}

/// Without a path, a list of records that have the board under `default_name`; or only the boards,
/// if no level has another field. The `levels` have their rows in the game's order. Layers come from
/// the `painted` ones, since a slope means its direction on the screen.
pub fn write(
    levels: &[Level],
    painted: &[Level],
    boards: Vec<Value>,
    (path, default_name): (Option<&DataPath>, &str),
    dialect: &Dialect,
) -> Result<Value, Text> {
    let path =
        path.filter(|path| path.selectors().iter().any(|selector| *selector != Selector::AnyItem));
    let has_fields = !dialect.bindings.is_empty()
        || !dialect.layers.is_empty()
        || dialect.size_fields.is_some()
        || levels.iter().any(|level| !level.props.0.is_empty());
    if path.is_none() && !has_fields || levels.is_empty() {
        return Ok(boards.into());
    }
    let path = path.cloned().unwrap_or_else(|| DataPath::parse(default_name));
    // A path from the root with no wildcard is that of a file with one level.
    let is_whole_file = levels.len() == 1 && !path.is_bare_name();
    let board = Split::of(&path, if is_whole_file { &[] } else { &[Selector::AnyItem] });
    let mut root = Value::Null;
    let mut counts = HashMap::<String, usize>::new();
    for ((level, painted), cells) in levels.iter().zip(painted).zip(boards) {
        let mut props = level.props.0.clone();
        let is_grouped = board.level.split_last().is_some_and(|(_, outer)| {
            outer.iter().any(|one| matches!(one, Selector::AnyKey | Selector::AnyItem))
        });
        let group =
            is_grouped.then(|| scalar_text(&props.remove(KEY_PROP)?)).flatten().unwrap_or_default();
        let count = counts.entry(group.clone()).or_default();
        let mut writer = Writer { root: &mut root, level, group, position: *count };
        *count += 1;

        for binding in &dialect.bindings {
            let value = binding.give(level).map_err(|why| why.about(&level.id))?;
            props.extend(value.map(|value| (binding.field.clone(), value)));
        }
        for (name, prop) in &props {
            // Import names a tuple's fields by their positions.
            let position = name
                .strip_prefix("field")
                .and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
            let field = match (position, board.within) {
                (Some(at), [Selector::Item(_), ..]) => Selector::Item(at.into()),
                _ => Selector::Key(name.clone()),
            };
            writer.put(&Split { within: &[field], ..board }, json::value(prop))?;
        }
        let size = level.puzzle.size();
        for (name, length) in dialect.size_fields.iter().flatten().zip([size.rows, size.cols]) {
            let field = Selector::Key(name.clone());
            // It stands beside the board, or beside the list of bare boards.
            let (level, beside) = match board.within.split_last() {
                Some((_, outer)) => (board.level, outer),
                None => (
                    &[][..],
                    &board.level
                        [..board.level.iter().rposition(|one| !is_wildcard(one)).unwrap_or(0)],
                ),
            };
            writer.put(&Split { level, within: &[beside, &[field]].concat() }, length.into())?;
        }
        writer.put(&board, cells)?;
        for layer in &dialect.layers {
            let cells =
                dialect.reorder_rows(layer.give(painted).map_err(|why| why.about(&level.id))?);
            // Beside a list of bare boards, a layer is a list too.
            let mut path = layer.path.clone();
            if board.within.is_empty() && !path.selectors().iter().any(is_wildcard) {
                let each = board.level.last().cloned();
                path = DataPath::from_selectors(
                    path.selectors().iter().cloned().chain(each).collect(),
                );
            }
            let cells = rows(&cells, dialect.rows_as.unwrap_or_default());
            writer.put(&Split::of(&path, board.level), cells)?;
        }
    }
    Ok(root)
}

struct Writer<'a> {
    root: &'a mut Value,
    level: &'a Level,
    /// The key of its group of levels, and its position there from 0.
    group: String,
    position: usize,
}

impl Writer<'_> {
    /// Fails if something else is there already.
    fn put(&mut self, path: &Split, value: Value) -> Result<(), Text> {
        let id = &self.level.id;
        let taken = || {
            let whole = DataPath::from_selectors([path.level, path.within].concat());
            text!("place-taken", id = id, path = whole.to_string())
        };
        let own_key = id.strip_prefix(&format!("{}-", self.group)).unwrap_or(id);
        let mut place = &mut *self.root;
        for (selector, depth) in path.level.iter().chain(path.within).zip(1..) {
            let is_levels = depth == path.level.len();
            let selector = match selector {
                Selector::AnyItem => Selector::Item(if is_levels {
                    self.position
                } else {
                    self.group.parse().unwrap_or(0)
                }),
                Selector::AnyKey => {
                    Selector::Key(if is_levels { own_key } else { &self.group }.into())
                }
                Selector::Key(key) if depth <= path.level.len() => Selector::Key(
                    key.replace('#', &if is_levels { self.position + 1 } else { 1 }.to_string()),
                ),
                exact => exact.clone(),
            };
            if place.is_null() {
                *place = if let Selector::Key(_) = selector {
                    Map::new().into()
                } else {
                    Value::Array(Vec::new())
                };
            }
            place = match (selector, place) {
                (Selector::Key(key), Value::Object(record)) => {
                    record.entry(key).or_insert(Value::Null)
                }
                (Selector::Item(at), Value::Array(items)) if at < items.len() + MAX_GAP => {
                    items.resize(items.len().max(at + 1), Value::Null);
                    &mut items[at]
                }
                _ => return Err(taken()),
            };
        }
        if !place.is_null() && *place != value {
            return Err(taken());
        }
        *place = value;
        Ok(())
    }
}
