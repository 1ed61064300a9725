//! Reads a level's `explanation`. The types here mirror the text, and keep serde out of the public
//! API.

use serde::{Deserialize, Deserializer};

use super::constraint;
use super::layout::Unit;
use super::step::{Candidate, Link, Step};
use crate::Cell;
use crate::data::at_most;

/// Each step places or removes a candidate, and a 16×16 has this many candidates.
const MAX_STEPS: usize = 16 * 16 * 16;

/// Unknown fields are ignored, so that a game still teaches from a later release's export.
#[derive(Default, Deserialize)]
#[serde(rename = "Step", default)]
struct WrittenStep {
    technique: String,
    units: Vec<WrittenUnit>,
    #[serde(deserialize_with = "constraint::cells")]
    cells: Vec<Cell>,
    digits: Vec<u8>,
    sums: Vec<i32>,
    links: Vec<WrittenLink>,
    placed: Option<WrittenCandidate>,
    removed: Vec<WrittenCandidate>,
}

#[derive(Deserialize)]
#[serde(rename = "Unit")]
enum WrittenUnit {
    Row(usize),
    Column(usize),
    Region(usize),
    Diagonal(usize),
    Cage(usize),
}

#[derive(Default, Deserialize)]
#[serde(rename = "Link", default)]
struct WrittenLink {
    from: Vec<WrittenCandidate>,
    to: Vec<WrittenCandidate>,
    is_strong: bool,
}

/// A row, a column and a digit.
type WrittenCandidate = (i32, i32, u8);

pub(crate) fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Step>, D::Error> {
    let written: Vec<WrittenStep> = at_most(from, MAX_STEPS, "steps")?;
    Ok(written.into_iter().map(step).collect())
}

fn step(written: WrittenStep) -> Step {
    Step {
        technique: written.technique,
        units: written.units.iter().map(unit).collect(),
        cells: written.cells,
        digits: written.digits,
        sums: written.sums,
        links: written.links.iter().map(link).collect(),
        placed: written.placed.as_ref().map(candidate),
        removed: candidates(&written.removed),
    }
}

fn unit(written: &WrittenUnit) -> Unit {
    match *written {
        WrittenUnit::Row(index) => Unit::Row(index),
        WrittenUnit::Column(index) => Unit::Column(index),
        WrittenUnit::Region(index) => Unit::Region(index),
        WrittenUnit::Diagonal(index) => Unit::Diagonal(index),
        WrittenUnit::Cage(index) => Unit::Cage(index),
    }
}

fn link(WrittenLink { from, to, is_strong }: &WrittenLink) -> Link {
    Link { from: candidates(from), to: candidates(to), is_strong: *is_strong }
}

fn candidates(written: &[WrittenCandidate]) -> Vec<Candidate> {
    written.iter().map(candidate).collect()
}

fn candidate(&(row, col, digit): &WrittenCandidate) -> Candidate {
    Candidate { cell: Cell::new(row, col), digit }
}
