//! Writes a pack's table.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::PropType;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::{Output, extension, unwritable};
use gridwright_workshop::props::undeclared;
use gridwright_workshop::table::{CellValue, Column, columns, rows};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::delimited;

/// Without it, Excel reads CSV in the system's code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
const WIDEST_COLUMN: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    Xlsx,
    Csv,
}

impl TableFormat {
    pub const ALL: [Self; 2] = [Self::Xlsx, Self::Csv];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }

    pub fn of(path: &Path) -> Result<Self, Text> {
        let named = Self::ALL.into_iter().find(|format| format.extension() == extension(path));
        named.ok_or_else(|| text!("table-extension", path = path))
    }
}

/// The table of the levels that `takes`, with the figures that they have so far.
pub fn output(
    pack: &Contents,
    takes: impl Fn(&Entry) -> bool,
    path: &Path,
) -> Result<Output, Text> {
    let columns = columns(pack);
    let levels = rows(pack).filter(|row| !row.entry.is_template && takes(row.entry));
    let cells = levels.map(|row| Vec::from_iter(columns.iter().map(|column| column.value(row))));
    let bytes = match TableFormat::of(path)? {
        TableFormat::Csv => {
            let headings = columns.iter().map(|column| CellValue::Text(column.name())).collect();
            let lines =
                delimited::write([headings].into_iter().chain(cells), b',', csv::Terminator::CRLF);
            format!("{BYTE_ORDER_MARK}{lines}").into_bytes()
        }
        TableFormat::Xlsx => workbook(pack, &columns, cells)
            .map_err(|error| unwritable(path, text!("io-other", cause = error.to_string())))?,
    };
    Ok(Output { path: path.into(), bytes, warnings: Vec::new() })
}

fn workbook(
    pack: &Contents,
    columns: &[Column],
    cells: impl Iterator<Item = Vec<CellValue>>,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // The same pack gives the same bytes.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let sheet = workbook.add_worksheet().set_name("levels")?;
    let undeclared = undeclared(pack);
    for (place, column) in (0..).zip(columns) {
        let usual = if let Column::Prop(name) = column { undeclared.get(name) } else { None };
        let cell_type = column.cell_type(&pack.header).or(usual.cloned().flatten());
        let format = match cell_type {
            _ if column.is_read_only() => Format::new().set_font_color(0x69727f),
            // What is typed into these cells later stays text too.
            Some(own) if own.list || own.item == PropType::Text => {
                Format::new().set_num_format("@")
            }
            _ => Format::new(),
        };
        sheet.set_column_format(place, &format)?;
        sheet.write_string_with_format(0, place, column.name(), &format.set_bold())?;
    }
    for (row, values) in (1..).zip(cells) {
        for (place, value) in (0..).zip(values) {
            match value {
                CellValue::Blank => continue,
                CellValue::Switch(is_on) => sheet.write_boolean(row, place, is_on),
                CellValue::Number(number) => sheet.write_number(row, place, number),
                CellValue::Text(text) => sheet.write_string(row, place, text),
            }?;
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN).autofit();
    workbook.save_to_buffer()
}
