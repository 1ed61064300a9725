//! Gridwright's own JSON and Lua exports, read back.

use gridwright_runtime::data::link::Link;
use gridwright_runtime::data::stones::Stones;
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::word_path::{Answer, MAX_ANSWER_CELLS, WordPath};
use gridwright_runtime::data::{FORMAT, Level, Puzzle, parse_rows};
use gridwright_runtime::{Cell, Prop};

use super::literal::{Group, Value};
use super::{Content, Doubt, Found, Harvest, at, on_line};
use crate::legacy::parse_setting;
use crate::setting::Setting;
use crate::text;
use crate::text::Text;

pub fn is_export(pack: &Group) -> bool {
    let is_ours = |level: &Group| {
        !level.text_of("kind").is_empty()
            && level.field(&["rows"]).is_some()
            && level.items_of("rows").all(|row| row.text().is_some())
    };
    pack.field(&["format"]).and_then(Value::int).is_some()
        && pack.items_of("levels").next().and_then(Value::group).is_some_and(is_ours)
}

pub(super) fn read(pack: &Group, harvest: &mut Harvest) -> Result<(), Doubt> {
    if pack.field(&["format"]).and_then(Value::int) > Some(FORMAT.into()) {
        return Err(text!("export-is-newer").into());
    }
    for record in pack.items_of("levels").filter_map(Value::group) {
        let place = on_line(record.items.first().map_or(1, |first| first.line as usize));
        let level = level(record).map_err(|why| at(place.clone(), why))?;
        harvest.add(Found::new(place, Content::Level(level.into())))?;
    }
    Ok(())
}

fn level(record: &Group) -> Result<Level, Text> {
    let texts = |name| Vec::from_iter(record.items_of(name).filter_map(Value::text));
    let (rows, regions) = (texts("rows"), texts("regions"));
    let puzzle = match record.text_of("kind") {
        "link" => parse_rows(&rows).map(|rows| Puzzle::Link(Link::new(rows))),
        "sudoku" => parse_rows(&rows).and_then(|rows| {
            let regions = (!regions.is_empty()).then(|| parse_rows(&regions)).transpose()?;
            Ok(Puzzle::Sudoku(Sudoku { regions, ..Sudoku::new(rows) }))
        }),
        "word-path" => {
            let answers = record
                .items_of("answers")
                .filter_map(Value::group)
                .map(answer)
                .collect::<Result<_, _>>()?;
            parse_rows(&rows)
                .map(|rows| Puzzle::WordPath(WordPath { answers, ..WordPath::new(rows) }))
        }
        "stones" => parse_rows(&rows).map(|rows| Puzzle::Stones(Stones::new(rows))),
        _ => return Err(text!("not-a-board")),
    };
    let mut level =
        Level::new(record.text_of("id"), puzzle.map_err(|cause| text!("io-other", cause = cause))?);
    (level.title, level.tags) =
        (record.text_of("title").into(), texts("tags").into_iter().map(Into::into).collect());
    if let Some(Prop::Map(props)) = record.field(&["props"]).and_then(|props| props.prop(0)) {
        level.props.0 = props;
    }
    for setting in Setting::of(&level) {
        if let Some(value) = record.field(&[setting.field()]).and_then(Value::scalar) {
            parse_setting(&format!("{}={value}", setting.field()))?.apply(&mut level);
        }
    }
    Ok(level)
}

fn answer(record: &Group) -> Result<Answer, Text> {
    let cell = |pair: &Value| match pair.list()? {
        [row, col] => {
            Some(Cell::new(row.value.int()?.try_into().ok()?, col.value.int()?.try_into().ok()?))
        }
        _ => None,
    };
    let path: Vec<Cell> =
        record.items_of("path").map(cell).collect::<Option<_>>().ok_or(text!("not-a-board"))?;
    if path.len() > MAX_ANSWER_CELLS {
        return Err(text!("answer-too-long", limit = MAX_ANSWER_CELLS));
    }
    let spanning = record.field(&["spanning"]) == Some(&Value::Bool(true));
    Ok(Answer {
        word: record.text_of("word").into(),
        path,
        clue: record.text_of("clue").into(),
        spanning,
        locked: false,
    })
}
