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
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::contents::Entry;
use serde_json::Value;

use super::cells::cells;
use super::format::Format;
use super::records::{self, Record};
use super::{json, lua};
use crate::f_puzzles::{self, Site};
use crate::legacy::{DataPath, Dialect, LayerTarget, RowsAs, Selector, Target};

/// Below this share of random deals that can be cleared, players will notice.
const MIN_CLEARABLE_SHARE: f64 = 0.9;
/// A CSV file's longer heading could be read back as a sudoku on one line.
const MAX_HEADING_CHARS: usize = 78;

pub fn write(levels: &[Level], format: Format, dialect: &Dialect) -> Result<String, Text> {
    let writer =
        Writer { unflipped: levels, levels: &in_game_row_order(levels, dialect), format, dialect };
    let board_path = dialect.boards.first();
    Ok(match format {
        Format::ArraysJson => json::to_text(&writer.arrays()?),
        Format::ArraysLua
            if board_path.is_some_and(|path| path.selectors().contains(&Selector::AnyKey)) =>
        {
            lua::module_with_numbered_keys(&writer.arrays()?)
        }
        Format::ArraysLua => lua::module(&writer.arrays()?),
        Format::Answers => {
            let records = writer.records(writer.each(|level| answers(&level.puzzle))?)?;
            let path = dialect.answers.first().or(board_path);
            json::to_text(&records::write(records, path, "answers", dialect)?)
        }
        Format::LevelMap => {
            let size = levels.first().map(|first| first.puzzle.size()).unwrap_or_default();
            let boards = writer.each(|level| {
                if level.puzzle.size() != size {
                    return Err(text!("holds-one-size", rows = size.rows, cols = size.cols));
                }
                bare_rows(&level.puzzle, dialect)
            })?;
            level_map(&boards, size, board_path.and_then(DataPath::name).unwrap_or("levelMap"))
        }
        Format::Csv => csv(levels, &writer.each(|level| bare_rows(&level.puzzle, dialect))?)
            .map_err(|error| text!("io-other", cause = error.to_string()))?,
        Format::FPuzzles => match &writer.each(f_puzzles::write)?[..] {
            [only] => json::to_text(only),
            several => json::to_text(&several),
        },
        Format::FPuzzlesLinks => writer.links(Site::FPuzzles)?,
        Format::SudokupadLinks => writer.links(Site::SudokuPad)?,
        _ => writer.each(|level| sudoku_line(&level.puzzle))?.concat(),
    })
}

struct Writer<'a> {
    /// With their rows in the game's order.
    levels: &'a [Level],
    /// The source of the layers. Flipping a level turns its slopes, but a game's slope means its
    /// direction on the screen.
    unflipped: &'a [Level],
    format: Format,
    dialect: &'a Dialect,
}

impl<'a> Writer<'a> {
    /// Converts every level. Fails on the first that the format cannot hold.
    fn each<T>(&self, convert: impl Fn(&Level) -> Result<T, Text>) -> Result<Vec<T>, Text> {
        let mut converted = Vec::new();
        for level in self.levels {
            let cannot_hold = |why: Text| {
                text!("cannot-hold", format = self.format.name(), id = &level.id, why = why)
            };
            converted.push(convert(level).map_err(cannot_hold)?);
            refuse_lost_fields(level, self.format, self.dialect).map_err(cannot_hold)?;
        }
        Ok(converted)
    }

    fn links(&self, site: Site) -> Result<String, Text> {
        let lines =
            self.each(|level| Ok(f_puzzles::link(&f_puzzles::write(level)?, site) + "\n"))?;
        Ok(lines.concat())
    }

    fn arrays(&self) -> Result<Value, Text> {
        let dialect = self.dialect;
        let boards = self.each(|level| {
            refuse_upper_layers(&level.puzzle, Some(dialect))?;
            Ok(records::rows(&cells(&level.puzzle, dialect)?, dialect.rows_as.unwrap_or_default()))
        })?;
        records::write(self.records(boards)?, dialect.boards.first(), "map", dialect)
    }

    /// Joins each of the `boards` with its level and its layers.
    fn records(&self, boards: Vec<Value>) -> Result<Vec<Record<'a>>, Text> {
        let dialect = self.dialect;
        let mut all = Vec::new();
        for ((level, unflipped), board) in self.levels.iter().zip(self.unflipped).zip(boards) {
            let mut layers = Vec::new();
            for layer in &dialect.layers {
                let cells = layer.give(unflipped).map_err(|why| why.about(&level.id))?;
                layers.push(records::rows(
                    &dialect.reorder_rows(cells),
                    dialect.rows_as.unwrap_or_default(),
                ));
            }
            all.push(Record { level, board, layers });
        }
        Ok(all)
    }
}

/// The board as lists of values, for a format that has no place for layers.
fn bare_rows(puzzle: &Puzzle, dialect: &Dialect) -> Result<Value, Text> {
    refuse_upper_layers(puzzle, None)?;
    Ok(records::rows(&cells(puzzle, dialect)?, RowsAs::Lists))
}

/// The levels with their rows in the game's order.
fn in_game_row_order<'a>(levels: &'a [Level], dialect: &Dialect) -> Cow<'a, [Level]> {
    let mut levels = Cow::Borrowed(levels);
    if dialect.flips_rows {
        for level in levels.to_mut() {
            transform(level, Transform::FlipVertical);
            level.solution.reverse();
        }
    }
    levels
}

/// Fails if the file would lose marks or a setting newer than format 1. Losing a theme or a setting
/// of format 1 is only a warning: the first changes no play, and a game may have the second built
/// in.
fn refuse_lost_fields(level: &Level, format: Format, dialect: &Dialect) -> Result<(), Text> {
    let has_fields = format.has_fields();
    let is_in_layer = |name: &String| {
        format != Format::Answers && dialect.layers.iter().any(|layer| layer.holds_mark(name))
    };
    let holds_marks =
        has_fields && (dialect.binds(Target::Marks) || level.marks.keys().all(is_in_layer));
    let marks = (!level.marks.is_empty() && !holds_marks).then_some(Target::Marks.name());
    let setting = lost_settings(level, format, dialect)
        .into_iter()
        .find(|own| own.format() > 1 && own.setting.role != Role::Wording);
    match marks.or(setting.map(|own| own.setting.name())) {
        Some(name) if has_fields => Err(text!("needs-binding", name = name)),
        Some(name) => Err(text!("holds-no-field", name = name)),
        None => Ok(()),
    }
}

/// The settings that make a difference to the level, and that the file does not say.
fn lost_settings(level: &Level, format: Format, dialect: &Dialect) -> Vec<Assignment> {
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

/// Fails if the file would lose a layer, since the game would get another puzzle than the one that
/// was checked. With a `dialect`, the file holds the layers that it binds.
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

fn sudoku_line(puzzle: &Puzzle) -> Result<String, Text> {
    match puzzle {
        Puzzle::Sudoku(_) => {
            refuse_upper_layers(puzzle, None)?;
            // A reader of such lines assumes the classic rules.
            let settings = Kind::Sudoku.declaration().settings;
            match settings.iter().find(|setting| setting.get_in(puzzle) != Some(setting.default()))
            {
                Some(setting) => Err(text!("holds-no-field", name = setting.name())),
                None => Ok(puzzle.row_strings().concat() + "\n"),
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
    let lost = lost_settings(level, format, dialect);
    if !lost.is_empty() {
        warnings.push(text!("settings-not-written", settings = Assignment::list(&lost)));
    }
    warnings
}
