//! The shapes in which games already keep their levels, so that their loaders need not change.

use std::borrow::Cow;
use std::error::Error;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::{Transform, transform};
use gridwright_puzzles::finding::Code;
use gridwright_puzzles::kind::{Kind, changed_settings};
use gridwright_puzzles::link::rate::{RANDOM_DEALS_CLEAR, RANDOM_DEALS_UNDECIDED};
use gridwright_puzzles::setting::{Assignment, Role, Setting};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::{Link, Spot};
use gridwright_runtime::data::stones::{Point, Side};
use gridwright_runtime::data::sudoku::Given;
use gridwright_runtime::data::{Grid, Level, Puzzle};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::contents::Entry;
use serde_json::Value;

use super::format::Format;
use super::{json, lua, records};
use crate::f_puzzles::{self, Site};
use crate::legacy::{DataPath, Datum, Dialect, LayerTarget, RowsAs, Selector, Target};

/// Below this share of random deals that can be cleared, players will notice.
const MIN_CLEARABLE_SHARE: f64 = 0.9;
/// A CSV file's longer heading could be read back as a sudoku on one line.
const MAX_HEADING_CHARS: usize = 78;

pub fn write(levels: &[Level], format: Format, dialect: &Dialect) -> Result<String, Text> {
    let painted = levels;
    let levels = &*upright(levels, dialect);
    let records = |boards, path| records::write(levels, painted, boards, path, dialect);
    let board_path = dialect.boards.first();
    let each_level = |write: &dyn Fn(&Level) -> Result<Value, Text>| {
        let one = |level: &Level| {
            let written = write(level)
                .and_then(|board| refuse_unsaid(level, format, dialect).map(|()| board));
            written.map_err(|why| {
                text!("cannot-hold", format = format.name(), id = &level.id, why = why)
            })
        };
        levels.iter().map(one).collect::<Result<Vec<Value>, Text>>()
    };
    let each =
        |write: &dyn Fn(&Puzzle) -> Result<Value, Text>| each_level(&|level| write(&level.puzzle));
    let links = |site| {
        let line = |puzzle: &Value| f_puzzles::link(puzzle, site) + "\n";
        each_level(&f_puzzles::write).map(|all| all.iter().map(line).collect())
    };
    let laid_out = |puzzle: &Puzzle| {
        refuse_upper_layers(puzzle, Some(dialect))?;
        Ok(records::rows(&cells(puzzle, dialect)?, dialect.rows_as.unwrap_or_default()))
    };
    let cells = |puzzle: &Puzzle| {
        refuse_upper_layers(puzzle, None)?;
        Ok(records::rows(&cells(puzzle, dialect)?, RowsAs::Lists))
    };
    Ok(match format {
        Format::ArraysJson => json::to_text(&records(each(&laid_out)?, (board_path, "map"))?),
        Format::ArraysLua
            if board_path.is_some_and(|path| path.selectors().contains(&Selector::AnyKey)) =>
        {
            lua::module_with_numbered_keys(&records(each(&laid_out)?, (board_path, "map"))?)
        }
        Format::ArraysLua => lua::module(&records(each(&laid_out)?, (board_path, "map"))?),
        Format::Answers => json::to_text(&records(
            each(&answers)?,
            (dialect.answers.first().or(board_path), "answers"),
        )?),
        Format::LevelMap => {
            let size = levels.first().map(|first| first.puzzle.size()).unwrap_or_default();
            let same_size = |puzzle: &Puzzle| {
                if puzzle.size() == size {
                    cells(puzzle)
                } else {
                    Err(text!("holds-one-size", rows = size.rows, cols = size.cols))
                }
            };
            level_map(
                &each(&same_size)?,
                size,
                board_path.and_then(DataPath::name).unwrap_or("levelMap"),
            )
        }
        Format::Csv => csv(levels, &each(&cells)?)
            .map_err(|error| text!("io-other", cause = error.to_string()))?,
        Format::FPuzzles => match &each_level(&f_puzzles::write)?[..] {
            [only] => json::to_text(only),
            several => json::to_text(&several),
        },
        Format::FPuzzlesLinks => links(Site::FPuzzles)?,
        Format::SudokupadLinks => links(Site::SudokuPad)?,
        _ => each(&sudoku_line)?
            .iter()
            .map(|line| format!("{}\n", line.as_str().unwrap_or_default()))
            .collect(),
    })
}

/// The levels with their rows in the game's order.
fn upright<'a>(levels: &'a [Level], dialect: &Dialect) -> Cow<'a, [Level]> {
    let mut levels = Cow::Borrowed(levels);
    if dialect.flips_rows {
        for level in levels.to_mut() {
            transform(level, Transform::FlipVertical);
            level.solution.reverse();
        }
    }
    levels
}

/// A game may know a setting of format 1 by itself, so losing that is only a warning. Nothing newer
/// is left out, but for a theme, without which a level plays the same.
fn refuse_unsaid(level: &Level, format: Format, dialect: &Dialect) -> Result<(), Text> {
    let has_fields = format.has_fields();
    let is_in_layer = |name: &String| {
        format != Format::Answers && dialect.layers.iter().any(|layer| layer.holds_mark(name))
    };
    let holds_marks =
        has_fields && (dialect.binds(Target::Marks) || level.marks.keys().all(is_in_layer));
    let marks = (!level.marks.is_empty() && !holds_marks).then_some(Target::Marks.name());
    let setting = unsaid(level, format, dialect)
        .into_iter()
        .find(|own| own.format() > 1 && own.setting.role != Role::Wording);
    match marks.or(setting.map(|own| own.setting.name())) {
        Some(name) if has_fields => Err(text!("needs-binding", name = name)),
        Some(name) => Err(text!("holds-no-field", name = name)),
        None => Ok(()),
    }
}

/// The settings that make a difference to the level, and that the file does not say.
fn unsaid(level: &Level, format: Format, dialect: &Dialect) -> Vec<Assignment> {
    let is_written = |setting: &'static Setting| match setting.role {
        Role::Generating => true,
        Role::Rule if format.is_of_f_puzzles() => true,
        _ => format.has_fields() && dialect.binds(Target::Setting(setting)),
    };
    let mut lost = changed_settings(level);
    lost.retain(|own| !is_written(own.setting) && level.puzzle.is_affected_by(own.setting));
    lost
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

/// The board in the game's values.
fn cells(puzzle: &Puzzle, dialect: &Dialect) -> Result<Grid<Datum>, Text> {
    let is_zero_taken = matches!(puzzle, Puzzle::Link(_))
        && dialect.tile.first() == Some(&Datum::Number(0))
        || dialect.values.first() == Some(&Datum::Number(0));
    let empty = dialect.empty.first().cloned().unwrap_or(Datum::Number(is_zero_taken.into()));
    // The value of the tile, digit or side with this index.
    let listed = |index: usize, first: i64| match &dialect.values[..] {
        [] => Ok(Datum::Number(index as i64 + first)),
        values => values.get(index).cloned().ok_or(text!("needs-more-values", count = index + 1)),
    };
    let counted = |index: Option<usize>| match index.map(|index| listed(index, 1)).transpose()? {
        Some(value) if value == empty => Err(text!("value-used-twice", value = value.to_string())),
        value => Ok(value.unwrap_or_else(|| empty.clone())),
    };
    match puzzle {
        Puzzle::Link(link) => {
            link_cells(link, &empty, dialect, |index| listed(index, dialect.first_tile()))
        }
        Puzzle::Sudoku(sudoku) if !sudoku.rows.values().contains(&Given::Slot) => {
            try_map(&sudoku.rows, |given| {
                counted(given.digit().map(|digit| usize::from(digit) - 1))
            })
        }
        Puzzle::Stones(stones) if !stones.rows.values().contains(&Point::Slot) => {
            try_map(&stones.rows, |point| {
                counted(point.side().map(|side| usize::from(side == Side::White)))
            })
        }
        _ => Err(text!("holds-only-numbers")),
    }
}

fn try_map<T>(
    grid: &Grid<T>,
    value: impl Fn(&T) -> Result<Datum, Text>,
) -> Result<Grid<Datum>, Text> {
    let mut values = Grid::filled(grid.size(), Datum::Blank);
    for (cell, symbol) in grid.iter() {
        values[cell] = value(symbol)?;
    }
    Ok(values)
}

/// Without such a layer, a game would get another puzzle than the one that was checked. A format
/// with a `dialect` holds the layers that this names.
fn refuse_upper_layers(puzzle: &Puzzle, dialect: Option<&Dialect>) -> Result<(), Text> {
    for &layer in Kind::of(puzzle).upper_layers() {
        let target = LayerTarget::Overlay(layer);
        match dialect.filter(|_| LayerTarget::all().contains(&target)) {
            _ if layer.content.value(puzzle).is_empty() => {}
            Some(dialect) if dialect.binds_layer(target) => {}
            Some(_) => return Err(text!("needs-layer", name = layer.name())),
            None => return Err(text!("holds-no-field", name = layer.name())),
        }
    }
    Ok(())
}

fn link_cells(
    link: &Link,
    empty: &Datum,
    dialect: &Dialect,
    tile: impl Fn(usize) -> Result<Datum, Text>,
) -> Result<Grid<Datum>, Text> {
    let is_mixed = link.slot_count() > 0 && link.slot_count() < link.tile_count();
    if is_mixed && (dialect.tile.is_empty() || dialect.values.is_empty()) {
        return Err(text!("holds-no-mix"));
    }
    try_map(&link.rows, |spot| {
        let value = match spot {
            Spot::Empty => return Ok(empty.clone()),
            Spot::Wall => dialect.wall.first().cloned().ok_or(text!("needs-wall-value"))?,
            Spot::Void => dialect.void.first().cloned().ok_or(text!("holds-no-voids"))?,
            Spot::Rock => dialect.rock.first().cloned().ok_or(text!("holds-no-rocks"))?,
            Spot::Slot => {
                dialect.tile.first().cloned().unwrap_or(Datum::Number(dialect.first_tile()))
            }
            Spot::Tile(kind) => tile(kind.index())?,
        };
        let is_other = |other: Spot| other != *spot && (is_mixed || !other.holds_tile());
        if value == *empty || dialect.spot(&value).is_some_and(is_other) {
            return Err(text!("value-used-twice", value = value.to_string()));
        }
        Ok(value)
    })
}

fn answers(puzzle: &Puzzle) -> Result<Value, Text> {
    let Puzzle::WordPath(words) = puzzle else {
        return Err(text!("holds-only", kind = Kind::WordPath.label()));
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
        Puzzle::Sudoku(_) => {
            refuse_upper_layers(puzzle, None)?;
            // A reader of such lines assumes the classic rules.
            let settings = Kind::Sudoku.declaration().settings;
            match settings.iter().find(|setting| setting.get_in(puzzle) != Some(setting.default()))
            {
                Some(setting) => Err(text!("holds-no-field", name = setting.name())),
                None => Ok(puzzle.row_strings().concat().into()),
            }
        }
        _ => Err(text!("holds-only", kind = Kind::Sudoku.label())),
    }
}

/// A single board has only its rows. Several have their ids above them, after a `#` that
/// keeps a spreadsheet from running one as a formula.
fn csv(levels: &[Level], boards: &[Value]) -> Result<String, Box<dyn Error>> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for ((level, board), number) in levels.iter().zip(boards).zip(1..) {
        if levels.len() > 1 {
            // A heading without a word in it would be read back as a row of cells.
            let name = if level.id.contains(char::is_alphanumeric) {
                let id = String::from_iter(level.id.chars().take(MAX_HEADING_CHARS));
                id.replace(|c: char| c.is_control() || c == ';', " ")
            } else {
                format!("level {number}")
            };
            writer.write_record([format!("# {name}")])?;
        }
        for row in items(board) {
            writer.write_record(
                items(row)
                    .map(|value| value.as_str().map_or_else(|| value.to_string(), Into::into)),
            )?;
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// What a game that loads only this format will get wrong about a checked and graded level.
pub fn warnings(entry: &Entry, format: Format, dialect: &Dialect) -> Vec<Text> {
    let level = &entry.level;
    let mut warnings = Vec::new();
    if let Some(rating) = entry.rating()
        && let Some(cleared @ ..MIN_CLEARABLE_SHARE) = rating.share(RANDOM_DEALS_CLEAR)
    {
        let percent = |share: f64| (100.0 * share).round() as u32;
        warnings.push(match rating.share(RANDOM_DEALS_UNDECIDED) {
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
            .filter(|finding| finding.code == Code::SecondRoute)
            .map(|finding| text!("only-one-route", finding = finding.text.clone())),
    );
    let lost = unsaid(level, format, dialect);
    if !lost.is_empty() {
        warnings.push(text!("settings-not-written", settings = Assignment::list(&lost)));
    }
    warnings
}
