//! The output of `check --format json`. Its keys are a promise.

use std::collections::BTreeMap;

use gridwright_puzzles::finding::{self, Severity, Verdict};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::{Figure, Measure, Rating};
use gridwright_puzzles::report;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::LoadError;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Audit, Checked};
use crate::export::json::to_text;
use crate::export::point::{Point, points};

/// What `gridwright check` found.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    packs: Vec<Pack>,
}

#[derive(Serialize, JsonSchema)]
struct Pack {
    path: String,
    /// In pack order. Empty if the file could not be read.
    levels: Vec<Level>,
    /// About the pack as a whole.
    findings: Vec<Finding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<FileError>,
}

/// Why a file could not be read.
#[derive(Serialize, JsonSchema)]
struct FileError {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
struct Level {
    id: String,
    kind: Kind,
    /// The line of the file on which the level begins.
    line: Option<usize>,
    /// A draft's findings never fail the check.
    draft: bool,
    verdict: Verdict,
    /// Null with `--quick`, and unless the level is solvable and its kind is graded.
    difficulty: Option<Difficulty>,
    /// Null unless the level is solvable.
    solution: Option<Solution>,
    findings: Vec<Finding>,
}

#[derive(Serialize, JsonSchema)]
struct Difficulty {
    score: f64,
    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    grade: &'static str,
    /// The time that an ordinary player is estimated to need.
    seconds: u32,
    /// What the score is made of, as docs/difficulty.md describes. Shares run from 0 to 1.
    figures: BTreeMap<&'static str, serde_json::Value>,
}

#[derive(Serialize, JsonSchema)]
struct Solution {
    /// A link level's deal, or the filled sudoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Moves {
    /// A link level's pairs, each on the board as it then stands, or a word board's paths.
    Paths(Vec<Vec<Point>>),
    /// Both sides' stones up to the five. Free play has none.
    Stones(Vec<Point>),
}

#[derive(Serialize, JsonSchema)]
struct Finding {
    code: &'static str,
    severity: Severity,
    /// For people. Its wording and language may change.
    message: String,
    cells: Vec<Point>,
}

pub fn write(audit: &Audit) -> String {
    let pack = |pack: &Checked| Pack {
        path: pack.path.display().to_string(),
        levels: pack.levels().map(|(entry, report)| level(entry, report)).collect(),
        findings: pack.findings.iter().map(finding).collect(),
        error: pack.error.as_ref().map(file_error),
    };
    to_text(&Report { packs: audit.packs.iter().map(pack).collect() })
}

fn file_error(error: &LoadError) -> FileError {
    let (line, column) = error.place().unzip();
    FileError { message: error.cause().to_string(), line, column }
}

fn finding(finding: &finding::Finding) -> Finding {
    Finding {
        code: finding.code.name(),
        severity: finding.severity,
        message: finding.text.in_full(),
        cells: points(&finding.cells),
    }
}

fn level(entry: &Entry, report: &report::Report) -> Level {
    Level {
        id: entry.level.id.clone(),
        kind: Kind::of(&entry.level.puzzle),
        line: entry.source.as_ref().map(|source| source.line),
        draft: entry.level.draft,
        verdict: report.verdict,
        difficulty: entry.rating().map(difficulty),
        solution: report.solution.as_ref().map(solution),
        findings: report.findings.iter().map(finding).collect(),
    }
}

fn difficulty(rating: &Rating) -> Difficulty {
    let figure = |(measure, figure): &(Measure, Figure)| {
        let value = match figure {
            Figure::Share(number) | Figure::Number(number) => {
                ((number * 1000.0).round() / 1000.0).into()
            }
            Figure::Name(name, _) => (*name).into(),
        };
        (measure.name, value)
    };
    Difficulty {
        score: rating.score,
        grade: rating.grade().name(),
        seconds: rating.seconds,
        figures: rating.figures.iter().map(figure).collect(),
    }
}

fn solution(solution: &report::Solution) -> Solution {
    let (rows, moves) = match solution {
        report::Solution::Link { deal, moves } => (
            Some(deal.row_strings()),
            Some(Moves::Paths(moves.iter().map(|pair| points(pair)).collect())),
        ),
        report::Solution::Sudoku(filled) => (Some(filled.row_strings()), None),
        report::Solution::WordPath(paths) => {
            (None, Some(Moves::Paths(paths.iter().map(|path| points(path)).collect())))
        }
        report::Solution::Stones(line) => (None, Some(Moves::Stones(points(line)))),
    };
    Solution { rows, moves }
}
