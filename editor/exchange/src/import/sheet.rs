//! Excel workbooks. Each sheet is read like a text with tabs.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use gridwright_runtime::data::MAX_BYTES;

use super::collector::Collector;
use super::reason::{Place, Reason};
use super::table;

/// Cells further right are moved here. A sheet has 16,384 columns, and a stray cell may be in the
/// last.
const LAST_COLUMN: u32 = 255;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// The cells that are not empty, by row and column from 0.
type Cells = BTreeMap<(u32, u32), String>;

/// How many more bytes a workbook may expand to.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, bytes: usize) -> Result<(), Reason> {
        self.0 = self.0.checked_sub(bytes).ok_or(Reason::UnpacksTooLarge)?;
        Ok(())
    }
}

fn faulty(error: impl ToString) -> Reason {
    Reason::FaultyWorkbook { cause: error.to_string() }
}

pub fn read(bytes: &[u8], collector: &mut Collector) -> Result<(), Reason> {
    refuse_zip_bomb(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(faulty)?;
    let wanted = collector.options.dialect.board.as_deref();
    let mut budget = Budget(MAX_BYTES);
    let parts_seen =
        |collector: &Collector| collector.boards.len() + collector.reading.passed_over.len();
    for sheet in workbook.sheets_metadata().to_vec() {
        let place = Place::Sheet(sheet.name.clone());
        if wanted.is_none() && sheet.visible != SheetVisible::Visible {
            collector.pass_over(place, Reason::Hidden);
        } else if wanted.is_none_or(|wanted| sheet.name.eq_ignore_ascii_case(wanted)) {
            let seen_before = parts_seen(collector);
            if sheet.typ == SheetType::WorkSheet {
                let cells = read_cells(&mut workbook, &sheet.name, &mut budget)?;
                require_formula_values(&mut workbook, &sheet.name, &cells)?;
                table::read(&tab_separated(cells, &mut budget)?, Some(&sheet.name), collector)?;
            }
            if parts_seen(collector) == seen_before {
                collector.pass_over(place, Reason::NotABoard);
            }
        }
    }
    Ok(())
}

/// Measures the archive by unpacking it, since the sizes that it states may be false.
fn refuse_zip_bomb(bytes: &[u8]) -> Result<(), Reason> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(faulty)?;
    let mut budget = Budget(MAX_BYTES);
    for index in 0..archive.len() {
        let mut member = archive.by_index(index).map_err(faulty)?.take(budget.0 as u64 + 1);
        let size = std::io::copy(&mut member, &mut std::io::sink()).map_err(faulty)?;
        budget.spend(size as usize)?;
    }
    Ok(())
}

fn read_cells(workbook: &mut Workbook, sheet: &str, budget: &mut Budget) -> Result<Cells, Reason> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(faulty)?;
    let mut cells = Cells::new();
    while let Some(cell) = reader.next_cell().map_err(faulty)? {
        if *cell.get_value() != DataRef::Empty {
            let value = Data::from(cell.get_value().clone()).to_string();
            budget.spend(value.len())?;
            let (row, col) = cell.get_position();
            cells.insert((row, col.min(LAST_COLUMN)), value.replace(['\t', '\n', '\r', '"'], " "));
        }
    }
    Ok(cells)
}

/// Libraries write formulas without their values, and such a cell must not be read as empty.
fn require_formula_values(
    workbook: &mut Workbook,
    sheet: &str,
    cells: &Cells,
) -> Result<(), Reason> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(faulty)?;
    while let Some(formula) = reader.next_formula().map_err(faulty)? {
        let (row, col) = formula.get_position();
        if !formula.get_value().is_empty() && !cells.contains_key(&(row, col.min(LAST_COLUMN))) {
            let place = Place::SheetRow { sheet: sheet.into(), row: row as usize + 1 };
            return Err(Reason::FormulaWithoutValue.at(place));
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
        text.extend(["\n".repeat(line_ends), "\t".repeat(tabs), value]);
        (last_row, last_col) = (row, col);
    }
    Ok(text)
}
