//! Cuts plain text into cells, and tells the rows of a board from the words round it.

use unicode_segmentation::UnicodeSegmentation;

use crate::import::cells::characters;
use crate::legacy::Datum;

const TOTALS: [&str; 6] = ["total", "totals", "sum", "合计", "总计", "합계"];
/// More than a line with one whole board of the largest size has.
const MOST_COLUMNS: usize = 5000;

#[derive(Debug)]
pub enum Line {
    /// A spreadsheet's blank row still has its separators.
    Blank {
        is_row: bool,
    },
    /// With a tab between its cells, if it has any.
    Prose(String),
    Cells(Vec<Datum>),
}

pub fn is_wordy(value: &Datum) -> bool {
    value.text().is_some_and(|text| text.graphemes(true).nth(1).is_some())
}

/// X and O do not count, since masks and stones are drawn with them.
pub fn is_letter(value: &Datum) -> bool {
    !is_wordy(value)
        && value
            .text()
            .is_some_and(|text| text.contains(|c: char| c.is_alphabetic() && !"xXoO".contains(c)))
}

fn is_bar(c: char) -> bool {
    c == '|' || c == '!' || ('\u{2500}'..='\u{257f}').contains(&c)
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || is_bar(c))
        .filter(|word| !word.is_empty())
        .take(MOST_COLUMNS)
        .collect()
}

/// A line drawn between a sudoku's bands, or beneath a heading.
fn is_ruling(line: &str) -> bool {
    let is_rule = |c: char| "-=─━═".contains(c);
    let joints = line.chars().filter(|&c| !is_rule(c) && c != ' ').count();
    let has_dashes = line.contains("---")
        || line.contains("===")
        || line.contains("- - -") && line.contains('+')
        || line.contains(['─', '━', '═']);
    has_dashes
        && joints * 2 < line.chars().count()
        && line.chars().all(|c| is_rule(c) || is_bar(c) || "+*:.' ".contains(c))
}

/// Each line with its number. A sheet is known to be parted by tabs.
pub fn split(text: &str, is_sheet: bool) -> Vec<(usize, Line)> {
    // In a mask drawn with dashes, a row of them is a row.
    let is_drawn = |line: &str| {
        line.contains('-')
            && !line.contains(['|', '+'])
            && line.chars().all(|c| c.is_ascii_punctuation() || "xXoO ".contains(c))
    };
    let has_dash_cells = text.lines().any(|line| is_drawn(line) && !is_ruling(line));
    let is_ruled = |line: &str| is_ruling(line) && !has_dash_cells;
    // Without bars, and unless every row is ruled, a ruled line says what a blank one does.
    let is_boxed = text.contains(is_bar)
        || text.contains('+')
        || text
            .lines()
            .zip(text.lines().skip(2))
            .zip(text.lines().skip(4))
            .any(|((a, b), c)| [a, b, c].into_iter().all(is_ruled));
    let is_dropped = |line: &str| {
        is_boxed && is_ruled(line) || line.starts_with("sep=") || line.starts_with("```")
    };
    // What follows a .sdk file's puzzle is a player's progress.
    let lines =
        text.lines().take_while(|line| !line.trim().eq_ignore_ascii_case("[state]")).zip(1..);
    let lines: Vec<(&str, usize)> = lines
        .filter(|(line, _)| !is_dropped(line))
        .map(|(line, number)| (if is_ruled(line) { "" } else { line }, number))
        .collect();
    let filled = || lines.iter().map(|(line, _)| *line).filter(|line| !line.trim().is_empty());
    let with = |separator: &char| {
        filled()
            .filter(|line| {
                line.trim_matches(|c| c != ',' && c != ';' && char::is_whitespace(c))
                    .contains(*separator)
            })
            .count()
    };
    let separator = ['，', ',', ';', '\t']
        .into_iter()
        .max_by_key(with)
        .filter(|separator| 5 * with(separator) >= 2 * filled().count());
    let is_spaced = 2 * filled().filter(|line| spaced(line).is_some()).count()
        > filled().filter(|line| !is_prose(line)).count();

    let read = |line: &str| match is_sheet.then_some('\t').or(separator) {
        _ if line.trim_matches(' ').is_empty() => Line::Blank { is_row: is_sheet },
        Some(separator) => separated(line, separator),
        None if line.trim().is_empty() => Line::Blank { is_row: false },
        None if is_spaced && let Some(cells) = spaced(line) => Line::Cells(cells),
        None if is_prose(line) => Line::Prose(line.into()),
        None if line.contains(|c: char| c.is_numeric() || is_bar(c) || c == '.') => {
            Line::Cells(characters(&words(line).concat()))
        }
        None => Line::Cells(characters(line.trim_end())),
    };
    let mut read: Vec<(usize, Line)> =
        lines.iter().map(|&(line, number)| (number, read(line))).collect();

    // Among rows of digits or signs, a line of letters is a title or a heading.
    let is_worded = |cells: &[Datum]| {
        2 * cells.iter().filter(|value| is_letter(value)).count()
            > cells.iter().filter(|value| **value != Datum::Blank).count()
    };
    let rows = read.iter().filter_map(|(_, line)| {
        if let Line::Cells(cells) = line { Some(cells.iter().any(is_letter)) } else { None }
    });
    let is_lettered = 2 * rows.clone().filter(|&has_letters| has_letters).count() > rows.count();
    for ((_, line), (written, _)) in read.iter_mut().zip(&lines) {
        if matches!(line, Line::Cells(cells) if !is_lettered && is_worded(cells)) {
            *line = Line::Prose((*written).into());
        }
    }
    read
}

/// Whether a line without separators has words in it, and so is no row of single characters.
fn is_prose(line: &str) -> bool {
    let words = words(line);
    let is_word = |word: &&str| {
        word.chars().filter(|c| c.is_alphabetic() && !"xXoOABCDEFG".contains(*c)).count() > 1
    };
    words.iter().any(is_word) && (words.len() > 1 || line.contains([':', '：', '[', '(']))
        || line.starts_with('#') && words.len() > 1 && line.contains(char::is_alphanumeric)
}

/// The cells of a line such as `1 0 12 | -1`. In `530 070 000` each digit is a cell instead.
fn spaced(line: &str) -> Option<Vec<Datum>> {
    let words = words(line);
    let is_cell = |word: &&str| match Datum::of(word) {
        Datum::Number(_) => words.len() > 4 || word.trim_start_matches('-').chars().count() < 3,
        other => !is_wordy(&other),
    };
    (words.len() > 1 && words.iter().all(is_cell))
        .then(|| words.into_iter().map(Datum::of).collect())
}

/// One line of CSV.
pub fn split_line(line: &str, separator: char) -> Vec<String> {
    if !line.contains('"') || !separator.is_ascii() {
        return line.split(separator).take(MOST_COLUMNS).map(|cell| cell.trim().into()).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .delimiter(separator as u8)
        .has_headers(false)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    record.iter().take(MOST_COLUMNS).map(|cell| cell.trim().trim_matches('"').into()).collect()
}

fn separated(line: &str, separator: char) -> Line {
    let cells: Vec<Datum> =
        split_line(line, separator).iter().map(|cell| Datum::of(cell)).collect();
    let filled: Vec<&Datum> = cells.iter().filter(|value| **value != Datum::Blank).collect();
    let is_total = filled
        .first()
        .and_then(|first| first.text())
        .is_some_and(|first| TOTALS.contains(&&*first.to_lowercase()));
    match filled.iter().filter(|value| is_wordy(value)).count() {
        _ if filled.is_empty() => Line::Blank { is_row: cells.len() > 1 },
        // The heading of a board without a name. A row with one wall would have its separators.
        _ if line.trim() == "#" => Line::Prose(String::new()),
        wordy if is_total || 2 * wordy >= filled.len() => {
            Line::Prose(Vec::from_iter(filled.iter().map(ToString::to_string)).join("\t"))
        }
        _ => Line::Cells(cells),
    }
}
