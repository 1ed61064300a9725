//! Gridwright's own JSON and Lua exports, read back.

use gridwright_puzzles::kind::{Kind, settings_of};
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::value::Value as Example;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{self, FORMAT, Level, Marks, Puzzle};
use serde_json::{Value as Json, json};

use super::collector::{Collector, Content, FoundBoard};
use super::reason::{Place, Reason};
use super::tree::{Group, Value};
use crate::legacy::setting_text;

pub fn is_export(pack: &Group) -> bool {
    let is_ours = |level: &Group| {
        !level.text_of("kind").is_empty()
            && level.field(&["rows"]).and_then(Value::list).is_some()
            && level.items_of("rows").all(|row| row.text().is_some())
    };
    pack.int_of("format").is_some()
        && pack.items_of("levels").next().and_then(Value::group).is_some_and(is_ours)
}

pub fn read(pack: &Group, collector: &mut Collector) -> Result<(), Reason> {
    if pack.int_of("format") > Some(FORMAT.into()) {
        return Err(Reason::NewerExport);
    }
    for record in pack.items_of("levels").filter_map(Value::group) {
        let place = Place::Line(record.items.first().map_or(1, |first| first.line as usize));
        let level = level(record).map_err(|reason| reason.at(place.clone()))?;
        collector.add(FoundBoard::new(place, Content::Level(level.into())))?;
    }
    Ok(())
}

fn level(record: &Group) -> Result<Level, Reason> {
    let kind = Kind::ALL.iter().find(|kind| kind.name() == record.text_of("kind"));
    let puzzle = puzzle(*kind.ok_or(Reason::NotABoard)?, record)?;
    let mut level = Level::new(record.text_of("id"), puzzle);
    level.title = record.text_of("title").into();
    level.tags = record.items_of("tags").filter_map(Value::text).map(Into::into).collect();
    if let Some(Prop::Map(props)) = record.field(&["props"]).and_then(|props| props.prop(0)) {
        level.props.0 = props;
    }
    for Assignment { setting, .. } in settings_of(&level) {
        if let Some(value) = record.field(&[setting.name()]).and_then(|value| value.prop(0))
            && let Some(text) = setting_text(&value)
        {
            setting.parse(&text)?.apply(&mut level);
        }
    }
    if let Some(marks) = record.field(&["marks"]).and_then(Value::group) {
        level.marks = read_marks(marks)?;
    }
    Ok(level)
}

/// The runtime holds them to the limits of a pack.
fn read_marks(marks: &Group) -> Result<Marks, Reason> {
    let cells = |(name, cells): (&str, &Value)| {
        let cells: Option<Json> = cells.list()?.iter().map(|item| cell(&item.value)).collect();
        Some((name.to_owned(), cells?))
    };
    let marks: Json = marks.named().map(cells).collect::<Option<_>>().ok_or(Reason::NotABoard)?;
    Ok(data::read_marks(marks).map_err(|cause| text!("io-other", cause = cause.to_string()))?)
}

/// Reads every layer of the kind. The runtime validates them as it does those of a pack.
fn puzzle(kind: Kind, record: &Group) -> Result<Puzzle, Reason> {
    let declaration = kind.declaration();
    let layers = declaration.layers.iter().map(|layer| (layer.name(), layer.content.example()));
    let puzzle = json!({ declaration.variant: fields(record, layers)? });
    Ok(serde_json::from_value(puzzle)
        .map_err(|cause| text!("io-other", cause = cause.to_string()))?)
}

/// The named fields of a record, each read as the type of its example.
fn fields(
    record: &Group,
    examples: impl IntoIterator<Item = (&'static str, Example)>,
) -> Result<Json, Reason> {
    let read = |(name, example)| Ok((name, read_as(&example, record.field(&[name]))?));
    examples.into_iter().map(read).collect()
}

/// An absent value reads as an empty one, since Lua has no null.
fn read_as(example: &Example, value: Option<&Value>) -> Result<Json, Reason> {
    let items = value.and_then(Value::list).into_iter().flatten().map(|item| &item.value);
    Ok(match example {
        Example::Switch(_) => (value == Some(&Value::Bool(true))).into(),
        Example::Number(_) | Example::Limit(_) => value.and_then(Value::int).into(),
        Example::Choice(_) | Example::Text(_) => {
            value.and_then(Value::text).unwrap_or_default().into()
        }
        Example::Rows(base) => {
            let rows = Vec::from_iter(items.filter_map(Value::text));
            // Only an overlay can be absent.
            if rows.is_empty() && base.is_none() { Json::Null } else { rows.into() }
        }
        Example::Cells(_) => items.map(cell).collect::<Option<_>>().ok_or(Reason::NotABoard)?,
        Example::List(examples) => {
            let read = |(item, example)| read_as(example, Some(item));
            items.zip(examples.iter().cycle()).map(read).collect::<Result<_, _>>()?
        }
        Example::Record(example) => {
            fields(value.and_then(Value::group).ok_or(Reason::NotABoard)?, example.fields.clone())?
        }
    })
}

fn cell(pair: &Value) -> Option<Json> {
    let [row, col] = pair.list()? else { return None };
    let number = |value: &Value| i32::try_from(value.int()?).ok();
    Some(json!([number(&row.value)?, number(&col.value)?]))
}
