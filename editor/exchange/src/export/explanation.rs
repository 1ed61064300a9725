//! A sudoku's steps in the JSON and Lua exports.

use gridwright_runtime::sudoku::{self, Candidate};
use schemars::JsonSchema;
use serde::Serialize;

use super::point::points;

/// One deduction. What its lists stand for depends on its technique.
#[derive(Serialize, JsonSchema)]
pub struct Step<'a> {
    /// Such as `hidden-single`. Later releases may add techniques.
    technique: &'a str,
    /// Where to look.
    units: Vec<Unit>,
    /// Each is `[row, column]`.
    cells: Vec<[i32; 2]>,
    digits: &'a [u8],
    sums: &'a [i32],
    /// A chain's links, each after those that it follows from.
    links: Vec<Link>,
    /// The digit that it finds, as `[row, column, digit]`.
    placed: Option<[i32; 3]>,
    /// The candidates that it rules out, likewise.
    removed: Vec<[i32; 3]>,
}

#[derive(Serialize, JsonSchema)]
struct Unit {
    /// `row`, `column`, `region`, `diagonal` or `cage`.
    kind: &'static str,
    /// From 0. Regions count in the order of their first cells.
    index: usize,
}

/// Each end is one digit in any of some cells.
#[derive(Serialize, JsonSchema)]
struct Link {
    from: Vec<[i32; 3]>,
    to: Vec<[i32; 3]>,
    /// A strong link leads from a false end to a true one, and a weak one from a true end to a false.
    is_strong: bool,
}

pub fn step(step: &sudoku::Step) -> Step<'_> {
    let candidate = |one: &Candidate| [one.cell.row, one.cell.col, one.digit.into()];
    let candidates = |all: &[Candidate]| all.iter().map(candidate).collect();
    let link = |link: &sudoku::Link| Link {
        from: candidates(&link.from),
        to: candidates(&link.to),
        is_strong: link.is_strong,
    };
    Step {
        technique: &step.technique,
        units: step.units.iter().copied().filter_map(unit).collect(),
        cells: points(&step.cells),
        digits: &step.digits,
        sums: &step.sums,
        links: step.links.iter().map(link).collect(),
        placed: step.placed.as_ref().map(candidate),
        removed: candidates(&step.removed),
    }
}

fn unit(unit: sudoku::Unit) -> Option<Unit> {
    let (kind, index) = match unit {
        sudoku::Unit::Row(index) => ("row", index),
        sudoku::Unit::Column(index) => ("column", index),
        sudoku::Unit::Region(index) => ("region", index),
        sudoku::Unit::Diagonal(index) => ("diagonal", index),
        sudoku::Unit::Cage(index) => ("cage", index),
        _ => return None,
    };
    Some(Unit { kind, index })
}
