//! Excel workbooks. Each sheet is read like a text with tabs.

use calamine::{SheetType, SheetVisible};

use super::collector::Collector;
use super::reason::{Place, Reason};
use super::table;
use crate::workbook::{Budget, Cells, Fault, Workbook};

const LAST_COLUMN: u32 = 255;

impl From<Fault> for Reason {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::UnpacksTooLarge => Self::UnpacksTooLarge,
            Fault::Damaged { cause } => Self::FaultyWorkbook { cause },
            Fault::FormulaWithoutValue { sheet, row } => {
                Self::FormulaWithoutValue.at(Place::SheetRow { sheet, row })
            }
        }
    }
}

pub fn read(bytes: &[u8], collector: &mut Collector) -> Result<(), Reason> {
    let mut workbook = Workbook::open(bytes)?;
    let wanted = collector.options.dialect.board.as_deref();
    let parts_seen =
        |collector: &Collector| collector.boards.len() + collector.reading.passed_over.len();
    for sheet in workbook.sheets() {
        let place = Place::Sheet(sheet.name.clone());
        if wanted.is_none() && sheet.visible != SheetVisible::Visible {
            collector.pass_over(place, Reason::Hidden);
        } else if wanted.is_none_or(|wanted| sheet.name.eq_ignore_ascii_case(wanted)) {
            let seen_before = parts_seen(collector);
            if sheet.typ == SheetType::WorkSheet {
                let cells = workbook.cells(&sheet.name, LAST_COLUMN)?;
                let text = tab_separated(cells, &mut workbook.budget)?;
                table::read(&text, Some(&sheet.name), collector)?;
            }
            if parts_seen(collector) == seen_before {
                collector.pass_over(place, Reason::NotABoard);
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
