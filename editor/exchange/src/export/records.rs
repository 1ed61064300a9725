//! Puts boards, layers and fields where a game's paths say that they are.

use std::collections::{BTreeMap, HashMap};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Grid, Level};
use serde_json::{Map, Value};

use super::json;
use crate::legacy::{Binding, DataPath, Datum, Dialect, KEY_PROP, RowsAs, Selector, scalar_text};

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
#[derive(Clone, Copy)]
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

    /// Whether levels stand in groups, as in `worlds[*].levels[*]`.
    fn has_groups(self) -> bool {
        let is_any = |selector: &Selector| matches!(selector, Selector::AnyKey | Selector::AnyItem);
        self.level.split_last().is_some_and(|(_, outer)| outer.iter().any(is_any))
    }
}

/// A level with its board and its layers, both already in the game's values and layout.
pub struct Record<'a> {
    pub level: &'a Level,
    pub board: Value,
    /// One for each of the dialect's layers.
    pub layers: Vec<Value>,
}

/// The whole file, with each board at `path`. Without a path, it is a list of records that have
/// the board under `default_name`, or a list of bare boards if no level has another field.
pub fn write(
    records: Vec<Record>,
    path: Option<&DataPath>,
    default_name: &str,
    dialect: &Dialect,
) -> Result<Value, Text> {
    let path =
        path.filter(|path| path.selectors().iter().any(|selector| *selector != Selector::AnyItem));
    let has_fields = !dialect.bindings.is_empty()
        || !dialect.layers.is_empty()
        || dialect.size_fields.is_some()
        || records.iter().any(|record| !record.level.props.0.is_empty());
    if path.is_none() && !has_fields || records.is_empty() {
        return Ok(records.into_iter().map(|record| record.board).collect());
    }
    let path = path.cloned().unwrap_or_else(|| DataPath::parse(default_name));
    // A path from the root with no wildcard is that of a file with one level.
    let is_whole_file = records.len() == 1 && !path.is_bare_name();
    let board_path = Split::of(&path, if is_whole_file { &[] } else { &[Selector::AnyItem] });
    let mut root = Value::Null;
    let mut group_sizes = HashMap::<Option<String>, usize>::new();
    for Record { level, board, layers } in records {
        let mut props = level.props.0.clone();
        let key = if board_path.has_groups() { props.remove(KEY_PROP) } else { None };
        let group = key.as_ref().and_then(scalar_text).filter(|key| !key.is_empty());
        let group_size = group_sizes.entry(group.clone()).or_default();
        let mut writer =
            Writer { root: &mut root, board_path, level, group, position: *group_size };
        *group_size += 1;

        writer.put_fields(props, &dialect.bindings)?;
        if let Some(names) = &dialect.size_fields {
            writer.put_size(names)?;
        }
        writer.put(board_path, board)?;
        for (binding, cells) in dialect.layers.iter().zip(layers) {
            writer.put_layer(&binding.path, cells)?;
        }
    }
    Ok(root)
}

/// Writes the parts of one level into the file's `root`.
struct Writer<'a> {
    root: &'a mut Value,
    board_path: Split<'a>,
    level: &'a Level,
    /// The key of the level's group, such as its world.
    group: Option<String>,
    /// Within the group, from 0.
    position: usize,
}

impl Writer<'_> {
    /// Writes the props, and the fields that are bound to parts of the level.
    fn put_fields(
        &mut self,
        mut fields: BTreeMap<String, Prop>,
        bindings: &[Binding],
    ) -> Result<(), Text> {
        for binding in bindings {
            if let Some(value) =
                binding.give(self.level).map_err(|why| why.about(&self.level.id))?
            {
                fields.insert(binding.field.clone(), value);
            }
        }
        for (name, value) in &fields {
            // Import names a tuple's fields by their positions.
            let position = name
                .strip_prefix("field")
                .and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
            let field = match (position, self.board_path.within) {
                (Some(at), [Selector::Item(_), ..]) => Selector::Item(at.into()),
                _ => Selector::Key(name.clone()),
            };
            self.put(Split { level: self.board_path.level, within: &[field] }, json::value(value))?;
        }
        Ok(())
    }

    /// Writes the numbers of rows and columns beside the board, or beside the list of bare boards.
    fn put_size(&mut self, names: &[String; 2]) -> Result<(), Text> {
        let Split { level, within } = self.board_path;
        let parent = match within.split_last() {
            Some((_, within)) => Split { level, within },
            None => {
                let list = level.iter().rposition(|selector| !is_wildcard(selector)).unwrap_or(0);
                Split { level: &[], within: &level[..list] }
            }
        };
        let size = self.level.puzzle.size();
        for (name, length) in names.iter().zip([size.rows, size.cols]) {
            let within = [parent.within, &[Selector::Key(name.clone())]].concat();
            self.put(Split { level: parent.level, within: &within }, length.into())?;
        }
        Ok(())
    }

    fn put_layer(&mut self, path: &DataPath, cells: Value) -> Result<(), Text> {
        let mut selectors = path.selectors().to_vec();
        // Beside a list of bare boards, a layer is a list too.
        if self.board_path.within.is_empty() && !selectors.iter().any(is_wildcard) {
            selectors.extend(self.board_path.level.last().cloned());
        }
        self.put(Split::of(&DataPath::from_selectors(selectors), self.board_path.level), cells)
    }

    /// Fails if another value is at `path` already.
    fn put(&mut self, path: Split, value: Value) -> Result<(), Text> {
        let id = &self.level.id;
        let taken = || {
            let whole = DataPath::from_selectors([path.level, path.within].concat());
            text!("place-taken", id = id, path = whole.to_string())
        };
        let selectors = self.resolve(path);
        let mut place = &mut *self.root;
        for selector in selectors {
            if place.is_null() {
                *place = match selector {
                    Selector::Key(_) => Value::Object(Map::new()),
                    _ => Value::Array(Vec::new()),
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

    /// The path without wildcards. The last one stands for this level, and any others for its group.
    fn resolve(&self, path: Split) -> Vec<Selector> {
        let id = &self.level.id;
        let group = self.group.as_deref().unwrap_or_default();
        // Import puts the group's key before the level's own.
        let own_key = self.group.as_ref().and_then(|group| id.strip_prefix(&format!("{group}-")));
        let mut selectors = Vec::new();
        for (selector, depth) in path.level.iter().chain(path.within).zip(1..) {
            let (key, position, number) = if depth == path.level.len() {
                (own_key.unwrap_or(id), self.position, self.position + 1)
            } else {
                (group, group.parse().unwrap_or(0), 1)
            };
            selectors.push(match selector {
                Selector::AnyItem => Selector::Item(position),
                Selector::AnyKey => Selector::Key(key.into()),
                Selector::Key(name) if depth <= path.level.len() => {
                    Selector::Key(name.replace('#', &number.to_string()))
                }
                exact => exact.clone(),
            });
        }
        selectors
    }
}
