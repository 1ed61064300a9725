//! The fields of one line of CSV or TSV.

/// More than a line with one whole board of the largest size has.
pub const MAX_COLUMNS: usize = 5000;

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
