//! Splits plain text into cells, and tells the rows of a board from the prose around it.

use crate::import::classify::{is_letter_of_word, is_word};
use crate::import::delimited::{MAX_COLUMNS, records, split_line};
use crate::import::grid::characters;
use crate::legacy::Datum;

/// The first cell of a spreadsheet's row of totals.
const TOTALS: [&str; 6] = ["total", "totals", "sum", "合计", "总计", "합계"];

#[derive(Debug)]
pub enum Line {
    /// A spreadsheet's blank row still has its separators.
    Blank {
        is_sheet_row: bool,
    },
    /// With a tab between its cells, if it has any.
    Prose(String),
    Cells(Vec<Datum>),
}

/// What boxes are drawn with, apart from dashes.
fn is_bar(c: char) -> bool {
    c == '|' || c == '!' || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The parts of a line between spaces and bars.
pub fn tokens(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || is_bar(c))
        .filter(|token| !token.is_empty())
        .take(MAX_COLUMNS)
        .collect()
}

/// Whether it is a horizontal rule, as between a sudoku's bands or beneath a heading.
pub fn is_rule(line: &str) -> bool {
    let is_dash = |c: char| "-=─━═".contains(c);
    let joints = line.chars().filter(|&c| !is_dash(c) && c != ' ').count();
    let has_dashes = line.contains("---")
        || line.contains("===")
        || line.contains("- - -") && line.contains('+')
        || line.contains(['─', '━', '═']);
    has_dashes
        && joints * 2 < line.chars().count()
        && line.chars().all(|c| is_dash(c) || is_bar(c) || "+*:.' ".contains(c))
}

/// The most common separator, if two fifths of the lines have it.
pub fn detect_separator(lines: &[&str]) -> Option<char> {
    let lines_with =
        |separator: &char| lines.iter().filter(|line| line.trim().contains(*separator)).count();
    let most_common = ['，', ',', ';', '\t'].into_iter().max_by_key(lines_with);
    most_common.filter(|separator| 5 * lines_with(separator) >= 2 * lines.len())
}

/// Each line with its number from 1. A sheet is known to be separated by tabs.
pub fn split(text: &str, is_sheet: bool, has_dash_cells: bool) -> Vec<(usize, Line)> {
    let written = content_lines(text, has_dash_cells);
    let filled = written.iter().map(|(_, line)| *line).filter(|line| !line.trim().is_empty());
    let filled = Vec::from_iter(filled);
    let separator = if is_sheet { Some('\t') } else { detect_separator(&filled) };
    let is_spaced = 2 * filled.iter().filter(|line| spaced_cells(line).is_some()).count()
        > filled.iter().filter(|line| !is_prose(line)).count();

    let read = |line: &str| match separator {
        _ if line.trim_matches(' ').is_empty() => Line::Blank { is_sheet_row: is_sheet },
        Some(separator) => separated(line, separator),
        None if line.trim().is_empty() => Line::Blank { is_sheet_row: false },
        None if is_spaced && let Some(cells) = spaced_cells(line) => Line::Cells(cells),
        None if is_prose(line) => Line::Prose(line.into()),
        None if line.contains(|c: char| c.is_numeric() || is_bar(c) || c == '.') => {
            Line::Cells(characters(&tokens(line).concat()))
        }
        // A mask may be drawn with spaces for its empty cells.
        None => Line::Cells(characters(line.trim_end())),
    };
    let mut lines = Vec::from_iter(written.iter().map(|&(number, line)| (number, read(line))));

    // Among rows of digits or signs, a row of letters is a title or a heading.
    if !most_rows_have_letters(&lines) {
        for ((_, line), &(_, text)) in lines.iter_mut().zip(&written) {
            if matches!(line, Line::Cells(cells) if is_mostly_letters(cells)) {
                *line = Line::Prose(text.into());
            }
        }
    }
    lines
}

/// The numbered lines without markup. The rules of a boxed grid are dropped, and any other rule
/// becomes a blank line.
fn content_lines(text: &str, has_dash_cells: bool) -> Vec<(usize, &str)> {
    // In a mask that is drawn with dashes, a line of them is a row.
    let is_mask_row = |line: &str| {
        line.contains('-')
            && !line.contains(['|', '+'])
            && line.chars().all(|c| c.is_ascii_punctuation() || "xXoO ".contains(c))
    };
    let has_dash_cells = has_dash_cells && !text.contains(is_bar)
        || text.lines().any(|line| is_mask_row(line) && !is_rule(line));
    let is_markup_rule = |line: &str| is_rule(line) && !has_dash_cells;
    let rules_every_row = || {
        let alternate = text.lines().zip(text.lines().skip(2));
        let mut triples = alternate.zip(text.lines().skip(4));
        triples.any(|((a, b), c)| [a, b, c].into_iter().all(is_markup_rule))
    };
    let is_boxed = text.contains(is_bar) || text.contains('+') || rules_every_row();

    let mut lines = Vec::new();
    for (line, number) in records(text) {
        // The rest of a .sdk file is a player's progress.
        if line.trim().eq_ignore_ascii_case("[state]") {
            break;
        }
        if is_markup_rule(line) {
            lines.extend((!is_boxed).then_some((number, "")));
        } else if !line.starts_with("sep=") && !line.starts_with("```") {
            lines.push((number, line));
        }
    }
    lines
}

/// A row of dots or dashes fits any board, and does not count.
fn most_rows_have_letters(lines: &[(usize, Line)]) -> bool {
    let mut rows = 0;
    let mut with_letters = 0;
    for (_, line) in lines {
        let is_gap = |value: &Datum| value.text().is_some() && value.is_usually_empty();
        if let Line::Cells(cells) = line
            && !cells.iter().all(is_gap)
        {
            rows += 1;
            with_letters += usize::from(cells.iter().any(is_letter_of_word));
        }
    }
    2 * with_letters > rows
}

fn is_mostly_letters(cells: &[Datum]) -> bool {
    2 * cells.iter().filter(|value| is_letter_of_word(value)).count()
        > cells.iter().filter(|value| **value != Datum::Blank).count()
}

/// Whether a line without separators has words in it, and so is no row of single characters.
fn is_prose(line: &str) -> bool {
    let tokens = tokens(line);
    // Masks and large sudokus are written with the other letters.
    let has_letters = |token: &&str| {
        token.chars().filter(|c| c.is_alphabetic() && !"xXoOABCDEFG".contains(*c)).count() > 1
    };
    tokens.iter().any(has_letters) && (tokens.len() > 1 || line.contains([':', '：', '[', '(']))
        || line.starts_with('#') && tokens.len() > 1 && line.contains(char::is_alphanumeric)
}

/// The cells of a line such as `1 0 12 | -1`. `None` for `530 070 000`, where each digit is a cell.
fn spaced_cells(line: &str) -> Option<Vec<Datum>> {
    let tokens = tokens(line);
    let is_cell = |token: &&str| match Datum::of(token) {
        Datum::Number(_) => tokens.len() > 4 || token.trim_start_matches('-').chars().count() < 3,
        other => !is_word(&other),
    };
    (tokens.len() > 1 && tokens.iter().all(is_cell))
        .then(|| tokens.into_iter().map(Datum::of).collect())
}

/// A line with separators is prose if it gives totals, or half of its values are words.
fn separated(line: &str, separator: char) -> Line {
    let cells = Vec::from_iter(split_line(line, separator).iter().map(|cell| Datum::of(cell)));
    let filled = Vec::from_iter(cells.iter().filter(|value| **value != Datum::Blank));
    let Some(first) = filled.first() else { return Line::Blank { is_sheet_row: cells.len() > 1 } };
    let is_total = first.text().is_some_and(|first| TOTALS.contains(&&*first.to_lowercase()));
    let words = filled.iter().filter(|value| is_word(value)).count();
    if line.trim() == "#" {
        // The heading of a board without a name. A row with one wall would have separators.
        Line::Prose(String::new())
    } else if is_total || 2 * words >= filled.len() {
        Line::Prose(Vec::from_iter(filled.iter().map(ToString::to_string)).join("\t"))
    } else {
        Line::Cells(cells)
    }
}
