//! Excel workbooks. Each sheet is read like a text with tabs.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use gridwright_runtime::data::MAX_BYTES;

use super::{Doubt, Harvest, table};
use crate::text;
use crate::text::Text;

/// Far to the right of any board. A sheet has 16,384 columns, and a stray cell may be in the last.
const LAST_COLUMN: u32 = 255;

fn faulty(error: impl ToString) -> Text {
    text!("not-a-workbook", cause = error.to_string())
}

fn too_large() -> Text {
    text!("unpacks-too-large", limit = MAX_BYTES >> 20)
}

pub(super) fn read(bytes: &[u8], harvest: &mut Harvest) -> Result<(), Doubt> {
    refuse_oversized(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(faulty)?;
    let (wanted, mut room) = (harvest.options.dialect.board.as_deref(), MAX_BYTES);
    for sheet in workbook.sheets_metadata().to_vec() {
        let place = text!("whole-sheet", name = &sheet.name);
        if wanted.is_none() && sheet.visible != SheetVisible::Visible {
            harvest.pass_over(place, text!("is-hidden"));
        } else if wanted.is_none_or(|wanted| sheet.name.eq_ignore_ascii_case(wanted)) {
            let before = (harvest.found.len(), harvest.reading.passed_over.len());
            if sheet.typ == SheetType::WorkSheet {
                table::read(
                    &as_text(&mut workbook, &sheet.name, &mut room)?,
                    Some(&sheet.name),
                    harvest,
                )?;
            }
            if before == (harvest.found.len(), harvest.reading.passed_over.len()) {
                harvest.pass_over(place, text!("not-a-board"));
            }
        }
    }
    Ok(())
}

/// Unpacks everything into nothing, since the sizes that an archive states may be false.
fn refuse_oversized(bytes: &[u8]) -> Result<(), Text> {
    let (mut archive, mut left) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(faulty)?, MAX_BYTES as u64);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(faulty)?.take(left + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(faulty)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// `room` is the number of bytes that the workbook's sheets may still come to.
fn as_text(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    room: &mut usize,
) -> Result<String, Text> {
    let (mut reader, mut cells) =
        (workbook.worksheet_cells_reader(sheet).map_err(faulty)?, BTreeMap::new());
    let mut spend =
        |bytes: usize| room.checked_sub(bytes).map(|left| *room = left).ok_or_else(too_large);
    while let Some(cell) = reader.next_cell().map_err(faulty)? {
        if *cell.get_value() != DataRef::Empty {
            let (value, (row, col)) =
                (Data::from(cell.get_value().clone()).to_string(), cell.get_position());
            spend(value.len())?;
            cells.insert((row, col.min(LAST_COLUMN)), value.replace(['\t', '\n', '\r', '"'], " "));
        }
    }
    drop(reader);
    let mut formulas = workbook.worksheet_cells_reader(sheet).map_err(faulty)?;
    while let Some(cell) = formulas.next_formula().map_err(faulty)? {
        let (row, col) = cell.get_position();
        if !cell.get_value().is_empty() && !cells.contains_key(&(row, col.min(LAST_COLUMN))) {
            return Err(text!("formula-without-value").about(text!(
                "in-sheet",
                name = sheet,
                row = row as usize + 1
            )));
        }
    }
    let (mut text, mut last) = (String::new(), (0, 0));
    for ((row, col), value) in cells {
        let (down, right) =
            ((row - last.0) as usize, (col - if row == last.0 { last.1 } else { 0 }) as usize);
        spend(down + right)?;
        text.extend(["\n".repeat(down), "\t".repeat(right), value]);
        last = (row, col);
    }
    Ok(text)
}
