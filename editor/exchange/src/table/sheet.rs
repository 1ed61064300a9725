//! A sheet as people save it: CSV with any separator or xlsx, with a title or blank rows above its
//! headings.

use std::collections::BTreeMap;
use std::path::Path;

use calamine::{Data, SheetType, SheetVisible};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{MAX_LEVELS, plain_text};
use gridwright_workshop::file::{decode, read_bytes};
use gridwright_workshop::table::Column;

use super::delimited;
use crate::workbook::Workbook;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The headings are looked for in so many rows.
const TOP_ROWS: usize = 50;
const LAST_COLUMN: u32 = 1023;
/// Room for a blank row after each level.
const MAX_ROWS: usize = 2 * MAX_LEVELS + TOP_ROWS;

/// The cells that are not blank, by their column from 0. An `Err` is a date or a time of day.
pub type Line = BTreeMap<usize, Result<String, Text>>;

pub struct Sheet {
    pub headings: BTreeMap<usize, String>,
    /// The rows beneath them that are not blank, by their numbers from 1.
    pub lines: BTreeMap<usize, Line>,
    pub guessed_encoding: Option<&'static str>,
}

/// How the headings of one sort of sheet are recognised.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// Whether the column with this heading is the one that every such sheet must have. `None` for
    /// an unknown heading.
    pub is_key_column: fn(&str) -> Option<bool>,
    pub no_headings: fn() -> Text,
    /// Whether a date is read, as in 2027-01-31. If not, it is taken for a spreadsheet's misreading.
    pub has_dates: bool,
}

const TABLE: Form = Form {
    is_key_column: |name| Some(Column::named(name, &[])? == Column::Id),
    no_headings: || text!("table-no-headings"),
    has_dates: false,
};

impl Sheet {
    pub fn read(path: &Path) -> Result<Self, Text> {
        Self::read_as(path, TABLE)
    }

    pub(crate) fn read_as(path: &Path, form: Form) -> Result<Self, Text> {
        let bytes = read_bytes(path).map_err(|error| error.cause())?;
        match bytes[..] {
            [b'P', b'K', 3, 4, ..] => Self::of_workbook(&bytes, form),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(text!("old-workbook")),
            _ => {
                let decoded = decode(&bytes).undamaged(path).map_err(|error| error.cause())?;
                Ok(Self {
                    guessed_encoding: decoded.guessed,
                    ..Self::of_text(&decoded.text, form)?
                })
            }
        }
    }

    /// Cells from a spreadsheet's clipboard, if they begin with their headings.
    pub fn pasted(text: &str) -> Option<Self> {
        let text = plain_text(text);
        let first = Self::of_text(text.lines().next()?, TABLE).ok()?;
        (first.headings.len() > 1).then(|| Self::of_text(&text, TABLE).ok())?
    }

    fn of_text(text: &str, form: Form) -> Result<Self, Text> {
        let read = |text, separator, limit| {
            let rows = delimited::read(text, separator, limit)?;
            let line = |row: Vec<String>| {
                let cells = row.into_iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty());
                Line::from_iter(cells.map(|(column, cell)| (column, Ok(cell))))
            };
            Ok((1..).zip(rows.into_iter().map(line)).filter(|(_, line)| !line.is_empty()).collect())
        };
        // Line by line, so that no fault further down hides the headings.
        let evidence = |&separator: &u8| {
            let top = text.lines().take(TOP_ROWS).filter_map(|line| read(line, separator, 1).ok());
            top.filter_map(|lines| Some(heading_row(&lines, form)?.1)).max()
        };
        let separator = SEPARATORS.into_iter().rev().max_by_key(evidence).unwrap_or(b',');
        let lines = read(text, separator, MAX_ROWS + 1)
            .map_err(|row: usize| text!("table-open-quote").about(text!("table-row", row = row)))?;
        if text.lines().nth(MAX_ROWS).is_some() {
            return Err(text!("table-too-long", limit = MAX_ROWS));
        }
        Self::of_lines(lines, form).ok_or_else(form.no_headings)
    }

    fn of_workbook(bytes: &[u8], form: Form) -> Result<Self, Text> {
        let mut workbook = Workbook::open(bytes)?;
        let mut found = Vec::new();
        for sheet in workbook.sheets() {
            if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
                continue;
            }
            let mut lines = BTreeMap::<usize, Line>::new();
            for ((row, column), data) in workbook.cells(&sheet.name, LAST_COLUMN)? {
                let cell = match data {
                    Data::DateTime(date)
                        if form.has_dates && date.is_datetime() && date.as_f64().fract() == 0.0 =>
                    {
                        let (year, month, day, ..) = date.to_ymd_hms_milli();
                        Ok(format!("{year:04}-{month:02}-{day:02}"))
                    }
                    Data::DateTimeIso(date) if form.has_dates => {
                        Ok(date.trim_end_matches("T00:00:00").into())
                    }
                    Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
                        Err(text!("table-date"))
                    }
                    Data::String(text) if text.trim().is_empty() => continue,
                    other => Ok(other.to_string()),
                };
                lines.entry(row as usize + 1).or_default().insert(column as usize, cell);
            }
            found.extend(Self::of_lines(lines, form).map(|table| (sheet.name, table)));
        }
        if found.len() > 1 {
            let names = Vec::from_iter(found.iter().map(|(name, _)| name));
            return Err(text!("table-several-sheets", names = text::list(&names)));
        }
        found.pop().map(|(_, table)| table).ok_or_else(form.no_headings)
    }

    fn of_lines(mut lines: BTreeMap<usize, Line>, form: Form) -> Option<Self> {
        let (row, _) = heading_row(&lines, form)?;
        let headings = lines.remove(&row)?.into_iter();
        Some(Self {
            headings: headings.map(|(column, cell)| (column, cell.unwrap_or_default())).collect(),
            lines: lines.split_off(&row),
            guessed_encoding: None,
        })
    }
}

/// The number of the row of headings, and how many known headings it has. That is the first row
/// with the key column and another known one, or else the first with the key column alone.
fn heading_row(lines: &BTreeMap<usize, Line>, form: Form) -> Option<(usize, usize)> {
    let named = |(&row, line): (&usize, &Line)| {
        let cells = line.values().flatten().take(LAST_COLUMN as usize);
        let columns = Vec::from_iter(cells.filter_map(|name| (form.is_key_column)(name)));
        columns.contains(&true).then_some((row, columns.len()))
    };
    let mut candidates = lines.iter().take(TOP_ROWS).filter_map(named);
    candidates.clone().find(|(_, count)| *count > 1).or_else(|| candidates.next())
}
