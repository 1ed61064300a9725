//! One deduction. Cells and digits are counted from 0 here.

use gridwright_runtime::sudoku::{self as shipped, Candidate, Unit};

use crate::sudoku::bit_sets::{Cells, cell_at};
use crate::technique::Technique;

/// A cell and a digit.
pub type PencilMark = (usize, usize);

/// The manual's page on explanations says what the lists hold for each technique.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// In tenths.
    pub score: u8,
    pub technique: Technique,
    pub units: Vec<Unit>,
    pub cells: Vec<usize>,
    pub digits: Vec<usize>,
    pub sums: Vec<i32>,
    pub links: Vec<Link>,
    pub placed: Option<PencilMark>,
    pub removed: Vec<PencilMark>,
    /// The cells and digits whose candidates it relies on. Earlier removals elsewhere cannot matter
    /// to it.
    pub(super) basis: (Cells, u16),
}

/// A strong link leads from a false end to a true one, and a weak link from a true end to a false.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// Each is a digit in any of some cells.
    pub ends: [(Cells, usize); 2],
    pub is_strong: bool,
}

impl Link {
    pub fn between(from: PencilMark, to: PencilMark, is_strong: bool) -> Self {
        Self { ends: [from, to].map(|(cell, digit)| (Cells::one(cell), digit)), is_strong }
    }
}

impl Step {
    pub(super) fn placing(score: u8, technique: Technique, (cell, digit): PencilMark) -> Self {
        let placed = Some((cell, digit));
        Self { placed, cells: vec![cell], digits: vec![digit], ..Self::empty(score, technique) }
    }

    /// `None` if there is nothing to remove.
    pub(super) fn removing(
        score: u8,
        technique: Technique,
        removed: Vec<PencilMark>,
    ) -> Option<Self> {
        (!removed.is_empty()).then(|| Self { removed, ..Self::empty(score, technique) })
    }

    fn empty(score: u8, technique: Technique) -> Self {
        debug_assert!(technique.scores().contains(&score), "{technique:?} cannot score {score}");
        Self {
            score,
            technique,
            units: Vec::new(),
            cells: Vec::new(),
            digits: Vec::new(),
            sums: Vec::new(),
            links: Vec::new(),
            placed: None,
            removed: Vec::new(),
            basis: (Cells::ALL, u16::MAX),
        }
    }

    pub(super) fn within(self, units: impl Into<Vec<Unit>>) -> Self {
        Self { units: units.into(), ..self }
    }

    pub(super) fn based_on(self, cells: Cells, digits: u16) -> Self {
        Self { basis: (cells, digits), ..self }
    }

    /// Whether it may need what an earlier step has removed.
    pub(super) fn follows_from(&self, earlier: &Self) -> bool {
        let (cells, digits) = self.basis;
        // Without the earlier step, this one would seem to overlook marks in the cells that it clears.
        let is_cleared = |cell| self.removed.iter().any(|&(own, _)| own == cell);
        earlier
            .removed
            .iter()
            .any(|&(cell, digit)| cells.has(cell) && digits >> digit & 1 == 1 || is_cleared(cell))
    }

    /// The step as games get it.
    pub fn shipped(&self, side: usize) -> shipped::Step {
        let candidate = |(cell, digit): PencilMark| Candidate {
            cell: cell_at(cell, side),
            digit: digit as u8 + 1,
        };
        let link = |own: &Link| {
            let mut link = shipped::Link::default();
            [link.from, link.to] =
                own.ends.map(|(cells, digit)| cells.map(|cell| candidate((cell, digit))).collect());
            link.is_strong = own.is_strong;
            link
        };
        let mut step = shipped::Step::default();
        step.technique = self.technique.name().into();
        step.units.clone_from(&self.units);
        step.cells = self.cells.iter().map(|&cell| cell_at(cell, side)).collect();
        step.digits = self.digits.iter().map(|&digit| digit as u8 + 1).collect();
        step.sums.clone_from(&self.sums);
        step.links = self.links.iter().map(link).collect();
        step.placed = self.placed.map(candidate);
        step.removed = self.removed.iter().copied().map(candidate).collect();
        step
    }
}
