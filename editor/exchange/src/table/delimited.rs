//! Rows of cells as CSV, or with tabs as a spreadsheet copies them.

use gridwright_runtime::data::plain_text;
use gridwright_workshop::table::CellValue;

use super::guard::{guarded, unguarded};

/// A last line, which a field with an unclosed quote swallows.
const SENTINEL: &str = "\0";

pub fn write(
    rows: impl IntoIterator<Item = Vec<CellValue>>,
    separator: u8,
    line_end: csv::Terminator,
) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(separator).terminator(line_end).flexible(true).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        _ = writer.write_record(row.iter().map(guarded));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// Up to `limit` rows, blank ones too, of text with Unix line ends. The error is the number of a row
/// in which a quote is never closed.
pub fn read(text: &str, separator: u8, limit: usize) -> Result<Vec<Vec<String>>, usize> {
    let text = format!("{}\n{SENTINEL}", text.strip_suffix('\n').unwrap_or(text));
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    while rows.len() < limit {
        // The reader skips blank lines, but each is a row of a spreadsheet.
        let ahead = &text.as_bytes()[reader.position().byte() as usize..];
        let blank_lines = ahead.iter().take_while(|&&byte| byte == b'\n').take(limit).count();
        rows.resize(rows.len() + blank_lines, Vec::new());
        if !matches!(reader.read_record(&mut record), Ok(true)) {
            return Err(rows.len());
        }
        if record.iter().eq([SENTINEL]) {
            break;
        }
        rows.push(record.iter().map(|field| unguarded(field).to_owned()).collect());
    }
    Ok(rows)
}

pub fn to_clipboard(rows: impl IntoIterator<Item = Vec<CellValue>>) -> String {
    write(rows, b'\t', csv::Terminator::Any(b'\n'))
}

/// A spreadsheet leaves a lone quote as it is, so where one is not closed, quotes are text.
pub fn from_clipboard(text: &str, limit: usize) -> Vec<Vec<String>> {
    let text = plain_text(text);
    let split = |line: &str| line.split('\t').map(|field| unguarded(field).to_owned()).collect();
    read(&text, b'\t', limit).unwrap_or_else(|_| text.lines().take(limit).map(split).collect())
}
