//! Workbooks. Each sheet is read like a text with tabs.

use std::collections::{BTreeMap, BTreeSet};

use calamine::{Data, Dimensions, SheetType, SheetVisible};
use gridwright_puzzles::text;
use gridwright_runtime::data::MAX_SIDE;

use super::classify::is_word;
use super::collector::Collector;
use super::reason::{Place, Reason};
use super::table;
use crate::legacy::{Datum, Recipe, Role};
use crate::workbook::{Budget, Cells, Workbook};

const LAST_COLUMN: u32 = 255;
/// The start of a private use area of Unicode.
const FIRST_SIGN: u32 = 0xf0000;

/// The boards of a layer's sheet lie on those of the other sheets, in their order.
pub fn read(bytes: &[u8], collector: &mut Collector) -> Result<(), Reason> {
    let mut workbook = Workbook::open(bytes)?;
    let detects_boards = collector.recipe.dialect.boards.is_empty();
    let mut layers = Vec::new();
    for sheet in workbook.sheets() {
        let place = Place::Sheet(sheet.name.clone());
        match collector.role_of_named(&sheet.name) {
            Some(Role::Skipped) => {}
            _ if sheet.typ != SheetType::WorkSheet => collector.pass_over(place, Reason::NotABoard),
            Some(Role::Board) => read_sheet(&mut workbook, &sheet.name, collector)?,
            None if sheet.visible != SheetVisible::Visible => {
                collector.pass_over(place, Reason::Hidden)
            }
            None if detects_boards => read_sheet(&mut workbook, &sheet.name, collector)?,
            Some(Role::Layer(index)) => layers.push((index, sheet.name)),
            _ => collector.pass_over(place, Reason::NotChosen),
        }
    }
    for (index, sheet) in layers {
        // Any value counts, since slopes are drawn with punctuation.
        let mut recipe = Recipe { blank_rows: collector.recipe.blank_rows, ..Recipe::default() };
        recipe.dialect.empty = vec![Datum::Number(0), Datum::of(".")];
        let mut own = Collector::new(&recipe);
        read_sheet(&mut workbook, &sheet, &mut own)?;
        let sizes = |collector: &Collector| {
            Vec::from_iter(collector.raw_boards().map(|board| board.cells.size()))
        };
        if sizes(&own) != sizes(collector) {
            return Err(Reason::LayerMisfit.at(Place::Sheet(sheet)));
        }
        for (board, layer) in collector.boards.iter_mut().zip(own.raw_boards()) {
            board.layers.push((index, layer.cells.clone()));
        }
    }
    Ok(())
}

/// Its colours are read only if its values hold no board.
fn read_sheet(
    workbook: &mut Workbook,
    sheet: &str,
    collector: &mut Collector,
) -> Result<(), Reason> {
    let boards_before = collector.boards.len();
    let listed_before = collector.reading.passed_over.len();
    let merged = workbook.merged_ranges(sheet)?;
    let mut cells = workbook.cells(sheet, LAST_COLUMN)?;
    let mut colours = workbook.colours(sheet, LAST_COLUMN)?;
    for range in &merged {
        unmerge(range, &mut cells, &mut colours, &mut workbook.budget).map_err(|reason| {
            reason.at(Place::SheetRow { sheet: sheet.into(), row: range.start.0 as usize + 1 })
        })?;
    }
    colours.retain(|cell, _| !cells.get(cell).is_some_and(is_text));
    let has_blank_painted_cells = colours.keys().any(|cell| !cells.contains_key(cell));
    let is_title = |&(&(row, _), value): &(&(u32, u32), &Data)| {
        is_text(value) && colours.range((row, 0)..=(row, LAST_COLUMN)).next().is_none()
    };
    let titles = cells.iter().filter(is_title).map(|(&cell, value)| (cell, value.clone()));
    let mut signs = Cells::from_iter(titles.filter(|_| has_blank_painted_cells));
    table::read(&tab_separated(cells, &mut workbook.budget)?, Some(sheet), collector)?;
    if has_blank_painted_cells && collector.boards.len() > boards_before {
        collector.remark(text!("colours-not-read", name = sheet));
    } else if has_blank_painted_cells {
        let palette = Vec::from_iter(BTreeSet::from_iter(colours.values()));
        // Each colour becomes a private-use character, which the reader of tables takes for neither
        // a word nor a number.
        let sign = |index: usize| {
            char::from_u32(FIRST_SIGN + index as u32).unwrap_or_default().to_string()
        };
        let signed = |(cell, colour)| {
            (cell, Data::String(sign(palette.partition_point(|other| *other < colour))))
        };
        signs.extend(colours.iter().map(|(&cell, colour)| signed((cell, colour))));
        table::read(&tab_separated(signs, &mut workbook.budget)?, Some(sheet), collector)?;
        let colour = |value: &Datum| {
            palette.get((value.text()?.chars().next()? as u32).checked_sub(FIRST_SIGN)? as usize)
        };
        for board in collector.raw_boards_mut().skip(boards_before) {
            board.cells = board
                .cells
                .map(|value| colour(value).map_or(Datum::Blank, |colour| Datum::of(colour)));
        }
    }
    if collector.boards.len() == boards_before
        && collector.reading.passed_over.len() == listed_before
    {
        let reason =
            if workbook.tells_colours() { Reason::NotABoard } else { Reason::ColoursUnknown };
        collector.pass_over(Place::Sheet(sheet.into()), reason);
    }
    Ok(())
}

fn is_text(value: &Data) -> bool {
    is_word(&Datum::of(&value.to_string()))
}

/// Gives each cell of a merged range the value and the colour of its first, unless that is a title.
fn unmerge(
    range: &Dimensions,
    cells: &mut Cells,
    colours: &mut BTreeMap<(u32, u32), String>,
    budget: &mut Budget,
) -> Result<(), Reason> {
    let value = cells.get(&range.start).cloned();
    let colour = colours.get(&range.start).cloned();
    let row = range.start.0;
    let is_alone =
        range.end.0 == row && cells.range((row, 0)..=(row, LAST_COLUMN)).nth(1).is_none();
    let is_title = value.as_ref().is_some_and(|value| is_text(value) || is_alone);
    // A number above a board may be its title, or a whole row of it.
    let mut below =
        cells.range((row.saturating_add(1), 0)..(row.saturating_add(3), 0)).map(|(_, below)| below);
    let mut above = cells.range((row.saturating_sub(1), 0)..(row, 0)).map(|(_, above)| above);
    if let Some(value) = value.as_ref().filter(|value| is_alone && !is_text(value))
        && (below.any(|other| other == value) || above.any(|other| other == value))
    {
        return Err(Reason::MergedCells);
    }
    for row in row..=range.end.0.min(row.saturating_add(MAX_SIDE as u32)) {
        for col in range.start.1..=range.end.1.min(LAST_COLUMN) {
            budget.spend(size_of::<Data>())?;
            if is_title {
                colours.remove(&(row, col));
            } else {
                cells.extend(value.clone().map(|value| ((row, col), value)));
                colours.extend(colour.clone().map(|colour| ((row, col), colour)));
            }
        }
    }
    Ok(())
}

fn tab_separated(cells: Cells, budget: &mut Budget) -> Result<String, Reason> {
    let mut text = String::new();
    let mut last_row = 0;
    let mut last_col = 0;
    for ((row, col), value) in cells {
        let line_ends = (row - last_row) as usize;
        let tabs = if row == last_row { col - last_col } else { col } as usize;
        budget.spend(line_ends + tabs)?;
        let value = value.to_string().replace(['\t', '\n', '\r', '"'], " ");
        text.extend(["\n".repeat(line_ends), "\t".repeat(tabs), value]);
        (last_row, last_col) = (row, col);
    }
    Ok(text)
}
