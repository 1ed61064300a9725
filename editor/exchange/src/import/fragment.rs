//! Reads one block of cells from copied text: a chat message, a spreadsheet's range or code.
//!
//! Unlike a file, a fragment is not searched for boards. It may be a single cell, and its blank
//! margins are cells too.

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Symbol, plain_text};

use super::classify::is_word;
use super::delimited::split_line;
use super::grid::characters;
use super::literal::{Syntax, scan, scan_lines};
use super::reason::Reason;
use super::table::lines::{detect_separator, is_rule, tokens};
use super::tree::{Group, Node, Value};
use crate::legacy::Datum;

type Rows = Vec<Vec<Datum>>;

pub struct Fragment {
    /// They may differ in length.
    pub rows: Rows,
    /// Whether a first line was left out as a title.
    pub had_title: bool,
}

/// `kind` is that of the board which the cells are for.
pub fn read(text: &str, kind: Kind) -> Result<Fragment, Reason> {
    let text = plain_text(text);
    // In a chat message, the cells are what stands between the fences.
    let fenced = text.split("```").nth(1).and_then(|fenced| fenced.split_once('\n'));
    let text = fenced.map_or(&*text, |(_language, code)| code);
    let mut rows = rows_in_code(text)?;
    if rows.is_empty() {
        rows = rows_in_lines(text, kind);
    }
    let had_title = begins_with_title(&rows);
    if had_title {
        rows.remove(0);
    }
    Ok(Fragment { rows, had_title })
}

/// The first list of strings, or else a row for each innermost list, or for each line of the only
/// one. Empty if the text has no list.
fn rows_in_code(text: &str) -> Result<Rows, Reason> {
    let root = if text.contains(['[', '{']) {
        scan(text, Syntax::Any)?
    } else if text.trim_start().starts_with(['"', '\'']) && !text.contains('\t') {
        // Strings with no comma between them would otherwise be joined.
        scan_lines(text, Syntax::Any)?
    } else {
        return Ok(Vec::new());
    };
    let mut lists = Vec::new();
    find_innermost_lists(&root, false, &mut lists);
    let is_string_row = |item: &Node| item.value.text().is_some_and(|row| symbols(row).len() > 1);
    if let Some(list) = lists.iter().find(|list| list.iter().all(is_string_row)) {
        return Ok(list.iter().filter_map(|item| item.value.text()).map(symbols).collect());
    }
    if let [only] = lists[..] {
        lists = only.chunk_by(|a, b| a.line == b.line).collect();
    }
    let value =
        |item: &Node| item.value.datum().ok_or(Reason::HoldsCode { line: item.line as usize });
    lists.iter().map(|list| list.iter().map(value).collect()).collect()
}

/// Adds the bracketed lists that hold no array. Unless it `is_in_array`, a list must hold a number
/// or a string, since it might otherwise be a block of code or the arguments of a call.
fn find_innermost_lists<'a>(group: &'a Group, is_in_array: bool, lists: &mut Vec<&'a [Node]>) {
    let is_literal = |item: &Node| {
        !matches!(item.value, Value::Group(_) | Value::Name(_) | Value::Code | Value::Null)
    };
    let is_array = |group: &Group| "[{".contains(group.bracket) && group.list().is_some();
    let inner = || group.items.iter().filter_map(|item| item.value.group());
    if let Some(list @ [_, ..]) = group.list()
        && group.bracket != ' '
        && inner().all(|inner| inner.bracket == '(')
        && (list.iter().any(is_literal) || is_in_array && is_array(group))
    {
        return lists.push(list);
    }
    for inner in inner() {
        find_innermost_lists(inner, is_array(group), lists);
    }
}

/// The cells of a row as a pack writes it.
fn symbols(row: &str) -> Vec<Datum> {
    Letter::split(row).map(Datum::of).collect()
}

fn rows_in_lines(text: &str, kind: Kind) -> Rows {
    let is_blank = |line: &str| line.trim().is_empty() && !line.contains('\t');
    let is_short_rule =
        |line: &str| line.contains(['-', '=']) && line.chars().all(|c| "-=+|: ".contains(c));
    let lines =
        text.lines().filter(|line| !is_blank(line) && !is_rule(line) && !is_short_rule(line));
    let lines = Vec::from_iter(lines);
    // A title may hold any punctuation, but the last line is certainly a row.
    let last = lines.last().copied().unwrap_or_default();
    let separator = if last.contains('\t') { Some('\t') } else { detect_separator(&[last]) };
    let mut rows = Rows::from_iter(lines.iter().map(|line| cells(line, separator, kind)));
    // The commas that end lines of code begin no cell.
    if separator == Some(',') && rows.iter().rev().skip(1).all(|row| row.ends_with(&[Datum::Blank]))
    {
        for row in &mut rows {
            row.pop_if(|value| *value == Datum::Blank);
        }
    }
    rows
}

fn cells(line: &str, separator: Option<char>, kind: Kind) -> Vec<Datum> {
    let fields = |line, separator| {
        Vec::from_iter(split_line(line, separator).iter().map(|field| Datum::of(field)))
    };
    let trimmed = line.trim();
    match separator {
        Some(separator) => fields(line, separator),
        // Bars and spaces only group a sudoku's digits, unless it is large enough to need two each.
        None if kind == Kind::Sudoku => match tokens(line) {
            tokens if tokens.len() > 9 => tokens.into_iter().map(Datum::of).collect(),
            tokens => characters(&tokens.concat()),
        },
        None if trimmed.contains('|') => symbols(trimmed.trim_start_matches('|')),
        None if trimmed.contains(char::is_whitespace) => {
            trimmed.split_whitespace().map(Datum::of).collect()
        }
        None => characters(trimmed),
    }
}

/// Whether the rest is a rectangle, of which the first row cannot be part.
fn begins_with_title(rows: &Rows) -> bool {
    let [first, rest @ ..] = &rows[..] else { return false };
    let Some(width) = rest.first().map(Vec::len) else { return false };
    let stands_out = first.len() != width && rest.len() > 1
        || first.last().and_then(Datum::text).is_some_and(|last| last.ends_with([':', '：']))
        || first.iter().any(is_word) && !rest.iter().flatten().any(is_word);
    stands_out && rest.iter().all(|row| row.len() == width)
}
