//! The shapes in which games already keep their levels, so that their loaders need not change.

use gridwright_runtime::data::link::{Link, Spot};
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::data::{Grid, Level, Puzzle};
use gridwright_runtime::{Cell, Size};
use serde_json::{Map, Value};

use super::{Format, json, lua};
use crate::board::Board;
use crate::board::arrange::{Turn, turn};
use crate::contents::Entry;
use crate::kind::Kind;
use crate::legacy::{Datum, Dialect};
use crate::setting::Setting;
use crate::text;
use crate::text::Text;

/// Below this share of random deals that can be cleared, players will notice.
const RELIABLE: f64 = 0.9;
/// In a CSV file. A longer one could pass for a sudoku on one line.
const LONGEST_HEADING: usize = 78;

pub fn write(levels: &[Level], format: Format, dialect: &Dialect) -> Result<String, Text> {
    let each = |write: &dyn Fn(&Puzzle) -> Result<Value, Text>| {
        let one = |level: &Level| {
            let mut puzzle = level.puzzle.clone();
            if dialect.flips_rows {
                turn(&mut puzzle, Turn::FlipVertical);
            }
            write(&puzzle).map_err(|why| {
                text!("cannot-hold", format = format.name(), id = &level.id, why = why)
            })
        };
        levels.iter().map(one).collect::<Result<Vec<Value>, Text>>()
    };
    let cells = |puzzle: &Puzzle| cells(puzzle, dialect);
    Ok(match format {
        Format::ArraysJson => json::to_text(&records(levels, each(&cells)?, "map", dialect)?),
        Format::ArraysLua => lua::module(&records(levels, each(&cells)?, "map", dialect)?),
        Format::Answers => json::to_text(&records(levels, each(&answers)?, "answers", dialect)?),
        Format::LevelMap => {
            let size = levels.first().map(|first| first.puzzle.size()).unwrap_or_default();
            let same_size = |puzzle: &Puzzle| {
                if puzzle.size() == size {
                    cells(puzzle)
                } else {
                    Err(text!("holds-one-size", rows = size.rows, cols = size.cols))
                }
            };
            level_map(&each(&same_size)?, size, dialect.board.as_deref().unwrap_or("levelMap"))
        }
        Format::Csv => csv(levels, &each(&cells)?),
        _ => each(&sudoku_line)?
            .iter()
            .map(|line| format!("{}\n", line.as_str().unwrap_or_default()))
            .collect(),
    })
}

/// Each board as one flat array, laid out a row to a line.
fn level_map(boards: &[Value], size: Size, name: &str) -> String {
    let row = |row: &Value| {
        let values = Vec::from_iter(items(row).map(lua::literal));
        (None, lua::Code::plain(values.join(","), 0))
    };
    let board = |board: &Value| lua::table(items(board).map(row).collect(), 2);
    let fields = vec![
        (Some("rowNumber"), lua::Code::plain(size.rows.to_string(), 0)),
        (Some("colNumber"), lua::Code::plain(size.cols.to_string(), 0)),
        (Some(name), lua::list(boards.iter().map(board).collect(), 1)),
    ];
    lua::table(fields, 0).module()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Each board as a field among its level's others, or bare if no level has any.
fn records(
    levels: &[Level],
    boards: Vec<Value>,
    usual_name: &str,
    dialect: &Dialect,
) -> Result<Value, Text> {
    if dialect.board.is_none()
        && dialect.bindings.is_empty()
        && levels.iter().all(|level| level.props.0.is_empty())
    {
        return Ok(boards.into());
    }
    let name = dialect.board.as_deref().unwrap_or(usual_name);
    let record = |(level, board): (&Level, Value)| {
        let mut fields = level.props.0.clone();
        for binding in &dialect.bindings {
            let value = binding.give(level).map_err(|why| why.about(&level.id))?;
            fields.extend(value.map(|value| (binding.field.clone(), value)));
        }
        let mut record: Map<String, Value> =
            fields.iter().map(|(name, prop)| (name.clone(), json::value(prop))).collect();
        match record.insert(name.into(), board) {
            None => Ok(Value::Object(record)),
            Some(_) => Err(text!("board-name-taken", id = &level.id, name = name)),
        }
    };
    levels.iter().zip(boards).map(record).collect()
}

/// The board as rows of the game's values.
fn cells(puzzle: &Puzzle, dialect: &Dialect) -> Result<Value, Text> {
    let is_zero_a_tile =
        matches!(puzzle, Puzzle::Link(_)) && dialect.tile.first() == Some(&Datum::Number(0));
    let empty = dialect.empty.first().cloned().unwrap_or(Datum::Number(is_zero_a_tile.into()));
    let numbers = |numbers: Grid<Option<i64>>| match numbers
        .values()
        .iter()
        .flatten()
        .any(|&number| Datum::Number(number) == empty)
    {
        true => Err(text!("value-used-twice", value = empty.to_string())),
        false => Ok(numbers.map(|number| number.map_or(empty.clone(), Datum::Number))),
    };
    let cells = match puzzle {
        Puzzle::Link(link) => link_cells(link, &empty, dialect)?,
        Puzzle::Sudoku(sudoku) if sudoku.regions.is_some() => {
            return Err(text!("holds-no-regions"));
        }
        Puzzle::Sudoku(sudoku) if !sudoku.rows.values().contains(&Given::Slot) => {
            numbers(sudoku.rows.map(|given| given.digit().map(i64::from)))?
        }
        Puzzle::Stones(stones) if !stones.rows.values().contains(&Point::Slot) => numbers(
            stones
                .rows
                .map(|point| point.side().map(|side| if side == Side::Black { 1 } else { 2 })),
        )?,
        _ => return Err(text!("holds-only-numbers")),
    };
    let value = |datum: &Datum| {
        if let Datum::Number(number) = datum {
            Value::from(*number)
        } else {
            datum.to_string().into()
        }
    };
    Ok(cells.rows().map(|row| row.iter().map(value).collect::<Value>()).collect())
}

fn link_cells(link: &Link, empty: &Datum, dialect: &Dialect) -> Result<Grid<Datum>, Text> {
    if link.slot_count() > 0 && link.slot_count() < link.tile_count() {
        return Err(text!("holds-no-mix"));
    }
    if dialect.wall.is_empty() && link.rows.values().contains(&Spot::Wall) {
        return Err(text!("needs-wall-value"));
    }
    let cells = link.rows.map(|spot| match spot {
        Spot::Empty => empty.clone(),
        Spot::Wall => dialect.wall[0].clone(),
        Spot::Slot => dialect.tile.first().cloned().unwrap_or(Datum::Number(dialect.first_tile())),
        Spot::Tile(tile) => Datum::Number(tile.index() as i64 + dialect.first_tile()),
    });
    let is_taken = |value: &Datum, spot: &Spot| {
        *spot != Spot::Empty && value == empty
            || spot.holds_tile() && dialect.wall.first() == Some(value)
    };
    match cells.values().iter().zip(link.rows.values()).find(|(value, spot)| is_taken(value, spot))
    {
        Some((value, _)) => Err(text!("value-used-twice", value = value.to_string())),
        None => Ok(cells),
    }
}

fn answers(puzzle: &Puzzle) -> Result<Value, Text> {
    let Puzzle::WordPath(words) = puzzle else {
        return Err(text!("holds-only", kind = Kind::WordPath.word()));
    };
    let digits = |cell: &Cell| {
        let fits = (0..10).contains(&cell.row) && (0..10).contains(&cell.col);
        fits.then(|| format!("{}{}", cell.row, cell.col)).ok_or(text!("holds-ten-by-ten"))
    };
    words
        .answers
        .iter()
        .map(|answer| answer.path.iter().map(digits).collect::<Result<String, _>>())
        .collect()
}

fn sudoku_line(puzzle: &Puzzle) -> Result<Value, Text> {
    match puzzle {
        Puzzle::Sudoku(sudoku) if sudoku.regions.is_some() || sudoku.diagonals => {
            Err(text!("holds-no-regions"))
        }
        Puzzle::Sudoku(_) => Ok(puzzle.row_strings().concat().into()),
        _ => Err(text!("holds-only", kind = Kind::Sudoku.word())),
    }
}

/// A lone board is its rows and no more. Several have their ids above them, after a `#` that
/// keeps a spreadsheet from running one as a formula.
fn csv(levels: &[Level], boards: &[Value]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for ((level, board), number) in levels.iter().zip(boards).zip(1..) {
        if levels.len() > 1 {
            // A heading without a word in it would be read back as a row of cells.
            let name = if level.id.contains(char::is_alphanumeric) {
                let id = String::from_iter(level.id.chars().take(LONGEST_HEADING));
                id.replace(|c: char| c.is_control() || c == ';', " ")
            } else {
                format!("level {number}")
            };
            _ = writer.write_record([format!("# {name}")]);
        }
        for row in items(board) {
            _ = writer.write_record(
                items(row)
                    .map(|value| value.as_str().map_or_else(|| value.to_string(), Into::into)),
            );
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// What a game that loads only this format will get wrong about a checked and graded level.
pub fn warnings(entry: &Entry, format: Format, dialect: &Dialect) -> Vec<Text> {
    let (level, mut warnings) = (&entry.level, Vec::new());
    if let Some(rating) = entry.rating()
        && let Some(cleared @ ..RELIABLE) = rating.share("random-deals-clear")
    {
        let percent = |share: f64| (100.0 * share).round() as u32;
        warnings.push(match rating.share("random-deals-undecided") {
            None => text!("deals-badly", percent = percent(1.0 - cleared)),
            Some(undecided) => text!(
                "deals-doubtfully",
                cleared = percent(cleared),
                undecided = percent(undecided)
            ),
        });
    }
    let findings = entry.report().into_iter().flat_map(|report| &report.findings);
    warnings.extend(
        findings
            .filter(|finding| finding.code == "second-route")
            .map(|finding| text!("only-one-route", finding = finding.text.clone())),
    );
    let has_fields = matches!(format, Format::ArraysJson | Format::ArraysLua | Format::Answers);
    let is_written = |setting: &Setting| {
        has_fields
            && dialect.bindings.iter().any(|binding| binding.target.field() == setting.field())
    };
    let is_pinned = matches!(&level.puzzle, Puzzle::Link(link) if link.slot_count() == 0);
    let mut lost = Setting::changed_in(level);
    lost.retain(|setting| {
        !(is_written(setting) || is_pinned && matches!(setting, Setting::Kinds(_)))
    });
    warnings.extend(
        (!lost.is_empty()).then(|| text!("settings-not-written", settings = Setting::list(&lost))),
    );
    warnings
}
