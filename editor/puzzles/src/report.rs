//! What a check says about a level.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Pair, Spot};
use gridwright_runtime::data::sudoku::Given;

use crate::finding::{Code, Finding, Severity, Verdict};
use crate::text;

/// A way to win, which the runtime has replayed.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    Link {
        deal: Grid<Spot>,
        moves: Vec<Pair>,
    },
    Sudoku(Grid<Given>),
    WordPath(Vec<Vec<Cell>>),
    /// Both sides' moves up to the five, before which Black may have had to pass. Free play has
    /// none.
    Stones(Vec<Cell>),
}

/// What a kind's check found, before anything is waived.
#[derive(Debug, Default)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    pub solution: Option<Solution>,
}

impl Outcome {
    pub fn solved(solution: Solution) -> Self {
        Self { findings: Vec::new(), solution: Some(solution) }
    }

    pub fn failed(findings: impl IntoIterator<Item = Finding>) -> Self {
        Self { findings: findings.into_iter().collect(), solution: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub verdict: Verdict,
    /// The worst first.
    pub findings: Vec<Finding>,
    /// Present exactly when the verdict is `Solvable`.
    pub solution: Option<Solution>,
}

impl Report {
    /// Waives what `allow` names, and takes the verdict from the worst finding.
    pub fn new(Outcome { mut findings, solution }: Outcome, allow: &[String]) -> Self {
        for finding in &mut findings {
            if finding.can_be_allowed() && finding.code.is_in(allow) {
                finding.severity = Severity::Note;
                finding.verdict = Verdict::Solvable;
                finding.is_allowed = true;
            }
        }
        if solution.is_none() && findings.iter().all(|finding| finding.severity != Severity::Error)
        {
            findings.push(Finding::failed_replay());
        }
        findings.sort_by_key(|finding| (finding.severity, std::cmp::Reverse(finding.verdict)));
        let verdict = findings.first().map_or(Verdict::Solvable, |finding| finding.verdict);
        Self { verdict, findings, solution: solution.filter(|_| verdict == Verdict::Solvable) }
    }

    /// This report with more findings, none of which is an error.
    pub fn with(&self, more: Vec<Finding>, allow: &[String]) -> Self {
        let mut findings = self.findings.clone();
        // A rating judges the time limit better than the check's rule of thumb does.
        if more.iter().any(|finding| finding.code == Code::TimeTooShort) {
            findings.retain(|finding| finding.code != Code::TimeTooShort);
        }
        findings.extend(more);
        Self::new(Outcome { findings, solution: self.solution.clone() }, allow)
    }

    /// The cells of its errors and warnings.
    pub fn faulty_cells(&self) -> impl Iterator<Item = Cell> {
        let faults = self.findings.iter().filter(|finding| finding.severity != Severity::Note);
        faults.flat_map(|finding| finding.cells.iter().copied())
    }

    /// Whether it has an error or a warning.
    pub fn has_problem(&self) -> bool {
        self.has(Severity::Error) || self.has(Severity::Warning)
    }

    pub fn has(&self, severity: Severity) -> bool {
        self.findings.iter().any(|finding| finding.severity == severity)
    }
}

/// How many levels have each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([usize; 5]);

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        self.0[verdict as usize] += 1;
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let present = Verdict::ALL.iter().copied().zip(self.0).filter(|(_, count)| *count > 0);
        let part = |(verdict, count): (Verdict, usize)| {
            text!("tally", count = count, verdict = verdict.label()).to_string()
        };
        f.write_str(&present.map(part).collect::<Vec<_>>().join(" · "))
    }
}
