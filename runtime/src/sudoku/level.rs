//! A sudoku as it was painted, and what can be wrong with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::constraint::{self, Cage, Constraint, Malformed, Rule};
use super::layout::{Clash, Layout};
use super::symbols::{Given, MIN_SIDE, Region, boxes};
use crate::Cell;
use crate::data::{Grid, Symbol};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sudoku {
    pub rows: Grid<Given>,
    pub regions: Option<Grid<Region>>,
    #[serde(default)]
    pub diagonals: bool,
    #[serde(default, deserialize_with = "constraint::cages")]
    pub cages: Vec<Cage>,
    #[serde(default, deserialize_with = "constraint::lists_of_cells")]
    pub thermos: Vec<Vec<Cell>>,
    #[serde(default, deserialize_with = "constraint::lists_of_cells")]
    pub white_dots: Vec<Vec<Cell>>,
    #[serde(default, deserialize_with = "constraint::lists_of_cells")]
    pub black_dots: Vec<Vec<Cell>>,
    #[serde(default, deserialize_with = "constraint::cells")]
    pub odd: Vec<Cell>,
    #[serde(default, deserialize_with = "constraint::cells")]
    pub even: Vec<Cell>,
    #[serde(default)]
    pub anti_knight: bool,
    // Only the generator reads these two.
    #[serde(default)]
    pub random_cages: bool,
    #[serde(default)]
    pub random_regions: bool,
}

/// A reason, seen without any search, why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    BadSize,
    RegionsMismatch,
    NoRegion(Vec<Cell>),
    RegionSize(Region, Vec<Cell>),
    Unfinished(Vec<Cell>),
    DigitTooLarge(Vec<Cell>),
    Clash(Clash),
    BadClue(Constraint, Malformed),
    ImpossibleClue(Constraint),
    /// A clue, and the givens that break it.
    BrokenClue(Constraint, Vec<Cell>),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadSize => "bad-size",
            Self::RegionsMismatch => "regions-mismatch",
            Self::NoRegion(_) => "no-region",
            Self::RegionSize(..) => "region-size",
            Self::Unfinished(_) => "unfinished",
            Self::DigitTooLarge(_) => "digit-too-large",
            Self::Clash(_) => "clashing-givens",
            Self::BadClue(..) => "bad-clue",
            Self::ImpossibleClue(_) => "impossible-clue",
            Self::BrokenClue(..) => "broken-clue",
        }
    }
}

impl Sudoku {
    pub fn new(rows: Grid<Given>) -> Self {
        Self {
            rows,
            regions: None,
            diagonals: false,
            cages: Vec::new(),
            thermos: Vec::new(),
            white_dots: Vec::new(),
            black_dots: Vec::new(),
            odd: Vec::new(),
            even: Vec::new(),
            anti_knight: false,
            random_cages: false,
            random_regions: false,
        }
    }

    /// The constraints that are drawn on the board. The cages come first, in their order.
    pub fn clues(&self) -> Vec<Constraint> {
        let mut clues = Vec::new();
        for cage in &self.cages {
            clues.push(Constraint::new(Rule::Cage(cage.sum), &cage.cells[..]));
        }
        for (rule, lists) in [
            (Rule::Thermometer, &self.thermos),
            (Rule::WhiteDot, &self.white_dots),
            (Rule::BlackDot, &self.black_dots),
        ] {
            clues.extend(lists.iter().map(|cells| Constraint::new(rule, &cells[..])));
        }
        for (rule, cells) in [(Rule::Odd, &self.odd), (Rule::Even, &self.even)] {
            clues.extend(cells.iter().map(|&cell| Constraint::new(rule, [cell])));
        }
        clues
    }

    /// This sudoku with other [`Self::clues`].
    pub fn with_clues(&self, clues: impl IntoIterator<Item = Constraint>) -> Self {
        let mut changed = Self {
            regions: self.regions.clone(),
            diagonals: self.diagonals,
            anti_knight: self.anti_knight,
            random_cages: self.random_cages,
            random_regions: self.random_regions,
            ..Self::new(self.rows.clone())
        };
        for Constraint { rule, cells } in clues {
            match rule {
                Rule::Cage(sum) => changed.cages.push(Cage { cells, sum }),
                Rule::Thermometer => changed.thermos.push(cells),
                Rule::WhiteDot => changed.white_dots.push(cells),
                Rule::BlackDot => changed.black_dots.push(cells),
                Rule::Odd => changed.odd.extend(cells),
                Rule::Even => changed.even.extend(cells),
                Rule::KnightsMove => changed.anti_knight = true,
            }
        }
        changed
    }

    /// The regions, painted or standard, if each has as many cells as there are digits.
    fn valid_regions(&self) -> Result<Grid<Region>, Vec<Fault>> {
        let size = self.rows.size();
        let regions = match &self.regions {
            _ if size.rows != size.cols || size.rows < MIN_SIDE => {
                return Err(vec![Fault::BadSize]);
            }
            Some(regions) if regions.size() != size => return Err(vec![Fault::RegionsMismatch]),
            Some(regions) => regions,
            None => return boxes(size).ok_or_else(|| vec![Fault::BadSize]),
        };
        let mut groups = BTreeMap::<Region, Vec<Cell>>::new();
        for (cell, region) in regions.iter() {
            groups.entry(*region).or_default().push(cell);
        }
        let mut faults = Vec::new();
        for (region, cells) in groups {
            if region == Region::EMPTY {
                faults.push(Fault::NoRegion(cells));
            } else if cells.len() != size.rows as usize {
                faults.push(Fault::RegionSize(region, cells));
            }
        }
        if faults.is_empty() { Ok(regions.clone()) } else { Err(faults) }
    }

    /// The rules without the givens, if the regions and the clues are well formed.
    fn layout(&self) -> Result<Arc<Layout>, Vec<Fault>> {
        let size = self.rows.size();
        let mut constraints = self.clues();
        if self.regions.is_none() && !self.diagonals && !self.anti_knight && constraints.is_empty()
        {
            return Layout::classic(size).ok_or_else(|| vec![Fault::BadSize]);
        }
        let regions = self.valid_regions();
        let mut faults = regions.as_ref().err().cloned().unwrap_or_default();
        for clue in &constraints {
            faults.extend(clue.malformed(size).map(|why| Fault::BadClue(clue.clone(), why)));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let regions = regions?;
        if self.anti_knight {
            constraints.extend(constraint::knights_moves(size));
        }
        Ok(Layout::new(regions, self.regions.is_some(), self.diagonals, constraints).into())
    }

    /// The layout of a level that can be played, or all its faults.
    pub fn validate(&self) -> Result<Arc<Layout>, Vec<Fault>> {
        let size = self.rows.size();
        let layout = self.layout();
        let mut faults = layout.as_ref().err().cloned().unwrap_or_default();
        let slots = self.rows.cells_where(|given| *given == Given::Slot);
        if !slots.is_empty() {
            faults.push(Fault::Unfinished(slots));
        }
        let Ok(layout) = layout else { return Err(faults) };

        let large = self.rows.cells_where(|given| given.digit() > Some(size.rows as u8));
        if !large.is_empty() {
            faults.push(Fault::DigitTooLarge(large));
        }
        let given = |cell| self.rows[cell].digit();
        faults.extend(layout.clashes(given).into_iter().map(Fault::Clash));
        for constraint in &layout.constraints {
            if !constraint.is_possible(size.rows) {
                faults.push(Fault::ImpossibleClue(constraint.clone()));
            } else if let cells @ [_, ..] = &constraint.violations(given)[..] {
                faults.push(Fault::BrokenClue(constraint.clone(), cells.into()));
            }
        }
        if faults.is_empty() { Ok(layout) } else { Err(faults) }
    }
}
