//! One deduction, as data that a game words and draws in its own way.

use super::layout::Unit;
use crate::Cell;

/// One deduction of a solve. What its units, cells, digits and sums stand for depends on its
/// technique, and is listed in the manual's page on explanations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Such as `hidden-single`. Later releases may add techniques.
    pub technique: String,
    /// Where to look.
    pub units: Vec<Unit>,
    /// The cells that the reasoning rests on.
    pub cells: Vec<Cell>,
    /// The digits that it is about.
    pub digits: Vec<u8>,
    /// The sums that it is about.
    pub sums: Vec<i32>,
    /// A chain's links, each after those that it follows from.
    pub links: Vec<Link>,
    /// The digit that it finds, if it finds one.
    pub placed: Option<Candidate>,
    /// Otherwise, the candidates that it rules out.
    pub removed: Vec<Candidate>,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// From 1.
    pub digit: u8,
}

/// One arrow of a chain. An end is one candidate, or one digit in any of several cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where the arrow begins.
    pub from: Vec<Candidate>,
    /// Where it points.
    pub to: Vec<Candidate>,
    /// A strong link says that `to` is true if `from` is false, and a weak one that `to` is false
    /// if `from` is true.
    pub is_strong: bool,
}

impl Step {
    /// The same step on a board whose cells have moved, and whose digits have other names.
    pub(super) fn disguised(
        &self,
        image: &dyn Fn(Cell) -> Cell,
        relabel: &dyn Fn(u8) -> u8,
        unit_image: &dyn Fn(Unit) -> Unit,
    ) -> Self {
        let moved =
            |old: &Candidate| Candidate { cell: image(old.cell), digit: relabel(old.digit) };
        let all = |old: &[Candidate]| old.iter().map(moved).collect();
        let link = |old: &Link| Link { from: all(&old.from), to: all(&old.to), ..*old };
        Self {
            technique: self.technique.clone(),
            units: self.units.iter().map(|&unit| unit_image(unit)).collect(),
            cells: self.cells.iter().map(|&cell| image(cell)).collect(),
            digits: self.digits.iter().map(|&digit| relabel(digit)).collect(),
            sums: self.sums.clone(),
            links: self.links.iter().map(link).collect(),
            placed: self.placed.as_ref().map(moved),
            removed: all(&self.removed),
        }
    }
}
