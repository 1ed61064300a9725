//! The records and fields of CSV or TSV.

/// More than a line with one whole board of the largest size has.
pub const MAX_COLUMNS: usize = 5000;
/// A longer record is taken to have a stray quote.
const MAX_RECORD_BYTES: usize = 4096;

/// The fields, trimmed and unquoted, up to `MAX_COLUMNS` of them.
pub fn split_line(line: &str, separator: char) -> Vec<String> {
    if !line.contains('"') || !separator.is_ascii() {
        return line.split(separator).take(MAX_COLUMNS).map(|cell| cell.trim().into()).collect();
    }
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    // The first record of valid UTF-8 in memory is never an error.
    let record = reader.into_records().flatten().next().unwrap_or_default();
    record.iter().take(MAX_COLUMNS).map(|cell| cell.trim().trim_matches('"').into()).collect()
}

/// The lines with their numbers from 1. A quoted field keeps its line ends within its record.
pub fn records(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut rest = text;
    let mut number = 1;
    std::iter::from_fn(move || {
        let line_end = |from: usize| rest[from..].find('\n').map_or(rest.len(), |at| from + at + 1);
        let mut end = Some(line_end(0)).filter(|&end| end > 0)?;
        while let Some(close) = closing_quote(&rest[..end], &rest[end..]) {
            end = line_end(end + close);
        }
        let (record, after) = rest.split_at(end);
        let first = number;
        number += record.matches('\n').count();
        rest = after;
        Some((record.trim_end_matches(['\n', '\r']), first))
    })
}

/// Where in `after` a field that `record` leaves open ends. A stray quote has no such end.
fn closing_quote(record: &str, after: &str) -> Option<usize> {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];
    let is_open = record.len() < MAX_RECORD_BYTES && record.matches('"').count() % 2 == 1;
    if !is_open {
        return None;
    }
    let mut quotes =
        after.bytes().take(MAX_RECORD_BYTES).enumerate().filter(|(_, byte)| *byte == b'"');
    loop {
        let (at, _) = quotes.next()?;
        match after[at + 1..].chars().next() {
            Some('"') => _ = quotes.next(),
            next => return next.is_none_or(|next| SEPARATORS.contains(&next)).then_some(at),
        }
    }
}
