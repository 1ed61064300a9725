//! The cells of an Excel workbook, read within the limit on a file's size.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Sheet, Xlsx};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_BYTES;

/// The cells that are not empty, by row and column from 0.
pub type Cells = BTreeMap<(u32, u32), Data>;

pub enum Fault {
    UnpacksTooLarge,
    Damaged {
        cause: String,
    },
    /// The row counts from 1.
    FormulaWithoutValue {
        sheet: String,
        row: usize,
    },
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::UnpacksTooLarge => text!("unpacks-too-large", limit = MAX_BYTES >> 20),
            Fault::Damaged { cause } => text!("not-a-workbook", cause = cause),
            Fault::FormulaWithoutValue { sheet, row } => {
                text!("formula-without-value").about(text!("in-sheet", name = sheet, row = row))
            }
        }
    }
}

fn damaged(error: impl ToString) -> Fault {
    Fault::Damaged { cause: error.to_string() }
}

/// How many more bytes a workbook may expand to.
pub struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or(Fault::UnpacksTooLarge)?;
        Ok(())
    }
}

pub struct Workbook<'a> {
    file: Xlsx<Cursor<&'a [u8]>>,
    pub budget: Budget,
    /// Whether it says that its formulas have still to be worked out.
    is_uncalculated: bool,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        refuse_zip_bomb(bytes)?;
        Ok(Self {
            file: Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
            budget: Budget(MAX_BYTES),
            is_uncalculated: asks_for_calculation(bytes),
        })
    }

    pub fn sheets(&self) -> Vec<Sheet> {
        self.file.sheets_metadata().to_vec()
    }

    /// Cells to the right of `last_column` are moved into it. A sheet has 16,384 columns, and a stray
    /// cell may be in the last.
    pub fn cells(&mut self, sheet: &str, last_column: u32) -> Result<Cells, Fault> {
        let mut cells = Cells::new();
        let mut reader = self.file.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            if *cell.get_value() != DataRef::Empty {
                let value = Data::from(cell.get_value().clone());
                self.budget.spend(value.to_string().len())?;
                let (row, col) = cell.get_position();
                cells.insert((row, col.min(last_column)), value);
            }
        }
        drop(reader);
        // Libraries write formulas with no value or with 0, and neither must be believed.
        let mut reader = self.file.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(formula) = reader.next_formula().map_err(damaged)? {
            let (row, col) = formula.get_position();
            let has_value = cells
                .get(&(row, col.min(last_column)))
                .is_some_and(|value| !self.is_uncalculated || *value != Data::Float(0.0));
            if !formula.get_value().is_empty() && !has_value {
                return Err(Fault::FormulaWithoutValue {
                    sheet: sheet.into(),
                    row: row as usize + 1,
                });
            }
        }
        Ok(cells)
    }
}

fn asks_for_calculation(bytes: &[u8]) -> bool {
    let settings = zip::ZipArchive::new(Cursor::new(bytes)).ok().and_then(|mut archive| {
        std::io::read_to_string(archive.by_name("xl/workbook.xml").ok()?).ok()
    });
    settings.is_some_and(|settings| settings.contains(r#"fullCalcOnLoad="1""#))
}

/// Measures the archive by unpacking it, since the sizes that it states may be false.
fn refuse_zip_bomb(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut budget = Budget(MAX_BYTES);
    for index in 0..archive.len() {
        let mut member = archive.by_index(index).map_err(damaged)?.take(budget.0 as u64 + 1);
        let size = std::io::copy(&mut member, &mut std::io::sink()).map_err(damaged)?;
        budget.spend(size as usize)?;
    }
    Ok(())
}
