//! Reports as text, with each faulty board drawn.

use std::collections::HashSet;
use std::path::Path;

use super::Checked;
use crate::board::{Board, Layer};
use crate::contents::Entry;
use crate::kind::Kind;
use crate::report::{Finding, Report, Severity, Tally};
use crate::text;
use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use unicode_width::UnicodeWidthStr;

/// The pack's own findings, and then its levels.
pub fn pack(pack: &Checked) -> String {
    let own =
        pack.findings.iter().map(|own| format!("{}: {}", text::shown(&pack.path), finding(own)));
    joined(own) + &levels(&pack.path, pack.levels())
}

pub fn levels<'a>(path: &Path, checked: impl Iterator<Item = (&'a Entry, &'a Report)>) -> String {
    joined(checked.flat_map(|(entry, report)| level(path, entry, report)))
}

/// A pack's own text must not be able to steer the terminal.
fn joined(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line.replace(char::is_control, " ").trim_end().to_owned() + "\n").collect()
}

fn finding(finding: &Finding) -> String {
    let label = if finding.is_allowed { text!("allowed") } else { finding.severity.word() };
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
    let (kind, verdict) = (Kind::of(&level.puzzle).word(), report.verdict.word());
    let mut lines =
        vec![format!("{}:{line}: {} ({kind}{draft}): {verdict}", text::shown(path), level.id)];
    if let Some(rating) = entry.rating() {
        let figures =
            rating.figures.iter().map(|(name, figure)| format!("{}: {figure}", text!(name)));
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

/// The board with numbered rows and columns, and brackets round the `marked` cells.
fn board(puzzle: &Puzzle, marked: &HashSet<Cell>) -> Vec<String> {
    let size = puzzle.size();
    let symbol = |cell| puzzle.symbol(Layer::Cells, cell).unwrap_or_default();
    let width = size.cells().map(|cell| symbol(cell).width()).fold(1, usize::max);
    let draw = |cell: Cell| {
        let (symbol, (open, close)) =
            (symbol(cell), if marked.contains(&cell) { ('[', ']') } else { (' ', ' ') });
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
