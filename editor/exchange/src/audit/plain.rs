//! Reports as text, with each faulty board drawn.

use std::collections::HashSet;
use std::path::Path;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::{Finding, Severity};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::{Report, Tally};
use gridwright_puzzles::text;
use gridwright_runtime::Cell;

use gridwright_workshop::contents::Entry;

use super::Checked;
use crate::plain_board::{board, joined};

/// The pack's own findings, and then its levels.
pub fn pack(pack: &Checked) -> String {
    let own =
        pack.findings.iter().map(|own| format!("{}: {}", text::shown(&pack.path), finding(own)));
    joined(own) + &levels(&pack.path, pack.levels())
}

pub fn levels<'a>(path: &Path, checked: impl Iterator<Item = (&'a Entry, &'a Report)>) -> String {
    joined(checked.flat_map(|(entry, report)| level(path, entry, report)))
}

/// A line for each finding that is not allowed, and nothing else.
pub fn findings_alone(pack: &Checked) -> String {
    let path = text::shown(&pack.path);
    let own = pack.findings.iter().map(|own| format!("{path}: {}", finding(own)));
    let of_levels = pack.levels().flat_map(|(entry, report)| {
        let draft =
            if entry.level.draft { format!(" ({})", text!("draft")) } else { String::new() };
        let place = format!("{path}:{}: {}{draft}", entry.line(), entry.level.id);
        let counted = report.findings.iter().filter(|own| !own.is_allowed);
        counted.map(move |own| format!("{place}: {}", finding(own)))
    });
    joined(own.chain(of_levels))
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
        lines.extend(board(level.puzzle.size(), |cell| level.puzzle.symbol(cell), &marked));
        lines.push(String::new());
    }
    lines
}
