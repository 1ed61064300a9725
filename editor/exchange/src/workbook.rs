//! The cells of an Excel or OpenDocument workbook, read within the limit on a file's size.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{
    Data, DataRef, Dimensions, Fill, Ods, Reader, Sheet, Sheets, Xls, XlsOptions, Xlsx,
};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_BYTES;
use quick_xml::XmlVersion;
use quick_xml::events::Event;

/// The cells that are not empty, by row and column from 0.
pub type Cells = BTreeMap<(u32, u32), Data>;

/// Why a workbook cannot be read.
#[derive(Clone, Debug, PartialEq)]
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
    file: Sheets<Cursor<&'a [u8]>>,
    /// The sheets of an OpenDocument workbook, as XML.
    open_content: Option<String>,
    pub budget: Budget,
    /// Whether it says that its formulas have still to be worked out.
    is_uncalculated: bool,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let source = Cursor::new(bytes);
        let is_archive = bytes.starts_with(b"PK");
        if is_archive {
            refuse_zip_bomb(bytes)?;
        }
        let open_content = member(bytes, "content.xml");
        let file = if open_content.is_some() {
            Sheets::Ods(Ods::new(source).map_err(damaged)?)
        } else if is_archive {
            Sheets::Xlsx(Xlsx::new(source).map_err(damaged)?)
        } else {
            let mut options = XlsOptions::default();
            options.max_cells = MAX_BYTES / size_of::<Data>();
            Sheets::Xls(Xls::new_with_options(source, options).map_err(damaged)?)
        };
        let settings = member(bytes, "xl/workbook.xml").unwrap_or_default();
        let is_uncalculated = settings.contains(r#"fullCalcOnLoad="1""#);
        Ok(Self { file, open_content, budget: Budget(MAX_BYTES), is_uncalculated })
    }

    pub fn sheets(&self) -> Vec<Sheet> {
        self.file.sheets_metadata().to_vec()
    }

    /// Cells to the right of `last_column` are moved into it. A sheet has 16,384 columns, and a stray
    /// cell may be in the last.
    pub fn cells(&mut self, sheet: &str, last_column: u32) -> Result<Cells, Fault> {
        let mut cells = Cells::new();
        let Sheets::Xlsx(file) = &mut self.file else {
            let range = self.file.worksheet_range(sheet).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, col, value) in range.used_cells() {
                self.budget.spend(value.to_string().len())?;
                cells.insert(
                    (top + row as u32, (left + col as u32).min(last_column)),
                    value.clone(),
                );
            }
            return Ok(cells);
        };
        let mut reader = file.worksheet_cells_reader(sheet).map_err(damaged)?;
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
        let mut reader = file.worksheet_cells_reader(sheet).map_err(damaged)?;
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

    pub fn tells_colours(&self) -> bool {
        matches!(self.file, Sheets::Xlsx(_))
    }

    /// The colours of the cells that are painted, and not white.
    pub fn colours(
        &mut self,
        sheet: &str,
        last_column: u32,
    ) -> Result<BTreeMap<(u32, u32), String>, Fault> {
        let mut colours = BTreeMap::new();
        let Sheets::Xlsx(file) = &mut self.file else { return Ok(colours) };
        let mut reader = file.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some((row, col, style)) = reader.next_style_id().map_err(damaged)? {
            let fill = reader.styles()[style].fill.as_ref().filter(|fill| fill.is_visible());
            let colour = fill
                .and_then(Fill::get_color)
                .map(|one| format!("#{:02x}{:02x}{:02x}", one.red, one.green, one.blue));
            colours.extend(
                colour
                    .filter(|colour| colour != "#ffffff")
                    .map(|colour| ((row, col.min(last_column)), colour)),
            );
        }
        Ok(colours)
    }

    pub fn merged_ranges(&mut self, sheet: &str) -> Result<Vec<Dimensions>, Fault> {
        match (&mut self.file, &self.open_content) {
            (Sheets::Xlsx(file), _) => file.merge_cells_by_sheet_name(sheet).map_err(damaged),
            (Sheets::Xls(file), _) => file.merge_cells_by_sheet_name(sheet).map_err(damaged),
            (_, Some(content)) if content.contains("-spanned=") => {
                open_merged_ranges(content, sheet).map_err(damaged)
            }
            _ => Ok(Vec::new()),
        }
    }
}

/// The merged ranges of an OpenDocument sheet, which calamine does not report.
fn open_merged_ranges(content: &str, sheet: &str) -> Result<Vec<Dimensions>, quick_xml::Error> {
    let mut ranges = Vec::new();
    let mut reader = quick_xml::Reader::from_str(content);
    let mut is_in_sheet = false;
    let mut row = 0_u32;
    let mut next_row = 0_u32;
    let mut col = 0_u32;
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Eof => return Ok(ranges),
            _ => continue,
        };
        let text = |name| {
            Some(
                element
                    .try_get_attribute(name)
                    .ok()??
                    .normalized_value(XmlVersion::default())
                    .ok()?
                    .into_owned(),
            )
        };
        let count = |name| {
            text(name).and_then(|count| count.parse().ok()).unwrap_or(1_u32).clamp(1, 1 << 20)
        };
        match element.name().as_ref() {
            "table:table" => {
                is_in_sheet = text("table:name").as_deref() == Some(sheet);
                next_row = 0;
            }
            "table:table-row" => {
                row = next_row;
                col = 0;
                next_row = row.saturating_add(count("table:number-rows-repeated"));
            }
            "table:table-cell" | "table:covered-table-cell" if is_in_sheet => {
                let end = (
                    row.saturating_add(count("table:number-rows-spanned") - 1),
                    col.saturating_add(count("table:number-columns-spanned") - 1),
                );
                ranges.extend((end != (row, col)).then(|| Dimensions::new((row, col), end)));
                col = col.saturating_add(count("table:number-columns-repeated"));
            }
            _ => {}
        }
    }
}

/// The text of a file in an archive.
fn member(bytes: &[u8], name: &str) -> Option<String> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).ok().filter(|_| bytes.starts_with(b"PK"))?;
    std::io::read_to_string(archive.by_name(name).ok()?).ok()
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
