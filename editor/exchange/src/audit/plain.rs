//! Reports as text, with each faulty board drawn.

use std::collections::HashSet;
use std::path::Path;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::{Finding, Severity};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::{Report, Tally};
use gridwright_puzzles::text;
use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::contents::Entry;
use unicode_width::UnicodeWidthStr;

use super::Checked;

/// The pack's own findings, and then its levels.
pub fn pack(pack: &Checked) -> String {
    let own =
        pack.findings.iter().map(|own| format!("{}: {}", text::shown(&pack.path), finding(own)));
    joined(own) + &levels(&pack.path, pack.levels())
}

pub fn levels<'a>(path: &Path, checked: impl Iterator<Item = (&'a Entry, &'a Report)>) -> String {
    joined(checked.flat_map(|(entry, report)| level(path, entry, report)))
}

/// Replaces control characters, so that a pack's text cannot send commands to the terminal.
fn joined(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line.replace(char::is_control, " ").trim_end().to_owned() + "\n").collect()
}

fn finding(finding: &Finding) -> String {
    let label = if finding.is_allowed { text!("allowed") } else { finding.severity.label() };
    format!("{label}[{}]: {}", finding.code, finding.text.in_full())
}

pub fn summary(tally: Tally) -> String {
    let count = text!("level-count", count = tally.total());
    if tally.total() == 0 { count.to_string() } else { format!("{count}: {tally}") }
}

fn level(path: &Path, entry: &Entry, report: &Report) -> Vec<String> {
    let level = &entry.level;
    let line = entry.line();
    let draft = if level.draft { format!(", {}", text!("draft")) } else { String::new() };
    let kind = Kind::of(&level.puzzle).label();
    let verdict = report.verdict.label();
    let mut lines =
        vec![format!("{}:{line}: {} ({kind}{draft}): {verdict}", text::shown(path), level.id)];
    if let Some(rating) = entry.rating() {
        let figures = rating.labelled_figures().map(|(label, figure)| format!("{label}: {figure}"));
        lines[0] += &format!(", {}", rating.summary());
        lines.push(format!("  {}", figures.collect::<Vec<_>>().join(" · ")));
    }
    lines.extend(report.findings.iter().map(|own| format!("  {}", finding(own))));
    let marked: HashSet<Cell> = report.faulty_cells().collect();
    if !marked.is_empty() || report.has(Severity::Error) {
        lines.push(String::new());
        lines.extend(board(&level.puzzle, &marked));
        lines.push(String::new());
    }
    lines
}

/// The board with numbered rows and columns, and brackets around the `marked` cells.
fn board(puzzle: &Puzzle, marked: &HashSet<Cell>) -> Vec<String> {
    let size = puzzle.size();
    let symbol = |cell| puzzle.symbol(cell).unwrap_or_default();
    let width = size.cells().map(|cell| symbol(cell).width()).fold(1, usize::max);
    let draw = |cell: Cell| {
        let symbol = symbol(cell);
        let (open, close) = if marked.contains(&cell) { ('[', ']') } else { (' ', ' ') };
        format!("{open}{symbol}{close}{}", " ".repeat(width - symbol.width()))
    };
    let numbers: String =
        (1..=size.cols).map(|col| format!("{col:>2}{}", " ".repeat(width))).collect();
    let row = |row| {
        format!(
            "    {:>2} {}",
            row + 1,
            (0..size.cols).map(|col| draw(Cell::new(row, col))).collect::<String>()
        )
    };
    std::iter::once(format!("       {numbers}")).chain((0..size.rows).map(row)).collect()
}
