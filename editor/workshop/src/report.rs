//! What a check says about a level.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{Pair, Spot};
use gridwright_runtime::data::sudoku::Given;
use schemars::JsonSchema;
use serde::Serialize;

use crate::mend::Mend;
use crate::text;
use crate::text::Text;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Solvable,
    Undecided,
    Ambiguous,
    Unsolvable,
    Invalid,
}

impl Verdict {
    pub const ALL: [Self; 5] =
        [Self::Solvable, Self::Undecided, Self::Ambiguous, Self::Unsolvable, Self::Invalid];

    /// Its name in running text. The key is also its name in JSON.
    pub fn word(self) -> Text {
        text!(["solvable", "undecided", "ambiguous", "unsolvable", "invalid"][self as usize])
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
        let present = Verdict::ALL.into_iter().zip(self.0).filter(|(_, count)| *count > 0);
        let part = |(verdict, count): (Verdict, usize)| {
            text!("tally", count = count, verdict = verdict.word()).to_string()
        };
        f.write_str(&present.map(part).collect::<Vec<_>>().join(" · "))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Severity {
    pub fn word(self) -> Text {
        text!(["error", "warning", "note"][self as usize])
    }
}

/// Every code that a finding may have. They are a promise, and a test holds the manual to this list.
pub const CODES: &str = "\
    out-of-effort replay-failed unfinished no-time unknown-allow no-levels \
    duplicate-level difficulty-spike no-tiles hard-to-deal split-region \
    kinds-out-of-range odd-tile-count no-partner unreachable-tile sealed-room no-opening-move \
    blocked-pairs dead-end too-many-kinds time-too-short several-solutions clashing-givens \
    no-solution digit-too-large bad-size regions-mismatch no-region region-size word-elsewhere \
    no-answers no-path no-word path-off-board path-on-hole path-skips path-revisits \
    path-misspells paths-overlap uncovered-letters not-spanning repeated-word steps-cross \
    blocked-word second-route already-won no-free-point no-liberties bad-win-in no-win \
    only-longer-win shorter-win several-first-moves";

pub const WORD_ELSEWHERE: &str = "word-elsewhere";
pub const OUT_OF_EFFORT: &str = "out-of-effort";

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub code: &'static str,
    pub severity: Severity,
    /// The verdict that it forces. `Solvable` for all but errors.
    pub verdict: Verdict,
    pub text: Text,
    pub cells: Vec<Cell>,
    /// Whether `cells` are the steps of a route, to be drawn as a line.
    pub is_route: bool,
    pub is_allowed: bool,
    pub mends: Vec<Mend>,
}

impl Finding {
    pub fn error(verdict: Verdict, code: &'static str, text: Text) -> Self {
        debug_assert!(CODES.split(' ').any(|known| known == code), "{code} is not among the codes");
        Self {
            code,
            severity: Severity::Error,
            verdict,
            text,
            cells: Vec::new(),
            is_route: false,
            is_allowed: false,
            mends: Vec::new(),
        }
    }

    pub fn warning(code: &'static str, text: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(Verdict::Solvable, code, text) }
    }

    pub fn note(code: &'static str, text: Text) -> Self {
        Self { severity: Severity::Note, ..Self::warning(code, text) }
    }

    pub fn out_of_effort(limit: u64) -> Self {
        Self::error(Verdict::Undecided, OUT_OF_EFFORT, text!("out-of-effort", steps = limit))
    }

    /// A solver's answer that the runtime would not accept. It is never shown as a verdict.
    pub fn failed_replay() -> Self {
        Self::error(Verdict::Undecided, "replay-failed", text!("replay-failed"))
    }

    pub fn at(self, cells: impl Into<Vec<Cell>>) -> Self {
        Self { cells: cells.into(), ..self }
    }

    pub fn along(self, route: Vec<Cell>) -> Self {
        Self { is_route: true, ..self.at(route) }
    }

    pub fn mended_by(mut self, mends: impl IntoIterator<Item = Mend>) -> Self {
        self.mends.extend(mends);
        self
    }

    /// Whether a level's `allow` list can waive it.
    pub fn can_be_allowed(&self) -> bool {
        self.severity == Severity::Warning || self.code == WORD_ELSEWHERE && !self.is_allowed
    }
}

/// A way to win, which the runtime has replayed.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    Link {
        deal: Grid<Spot>,
        moves: Vec<Pair>,
    },
    Sudoku(Grid<Given>),
    WordPath(Vec<Vec<Cell>>),
    /// Both sides' moves up to the five. Free play has none.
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
    pub fn new(Outcome { mut findings, solution }: Outcome, allow: &[String]) -> Self {
        for finding in &mut findings {
            if finding.can_be_allowed() && allow.iter().any(|code| code == finding.code) {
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
        Self::new(
            Outcome {
                findings: [self.findings.clone(), more].concat(),
                solution: self.solution.clone(),
            },
            allow,
        )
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
