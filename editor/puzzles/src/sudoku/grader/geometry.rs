//! A layout as the grader needs it.

use std::cell::OnceCell;

use gridwright_runtime::data::sudoku::{Layout, Rule, Unit};

use crate::sudoku::bit_sets::{Cells, index_of, peers};
use crate::sudoku::combinations::Combinations;
use crate::sudoku::innies::{Area, areas};
use crate::sudoku::narrowing::is_about_values;

#[derive(Debug)]
pub struct House {
    pub unit: Unit,
    pub cells: Cells,
    pub list: Vec<usize>,
    /// The houses with which it shares several cells.
    pub crossing: Vec<usize>,
}

impl House {
    pub fn is_region(&self) -> bool {
        matches!(self.unit, Unit::Region(_))
    }

    /// Whether both are rows, or both columns, and so on.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.unit) == std::mem::discriminant(&other.unit)
    }
}

/// A constraint that says more than that its digits differ.
#[derive(Debug)]
pub struct Clue {
    pub rule: Rule,
    /// Its place among the layout's constraints.
    pub index: usize,
    pub cells: Cells,
    pub list: Vec<usize>,
}

#[derive(Debug)]
pub struct Geometry {
    pub houses: Vec<House>,
    pub houses_of: Vec<Vec<usize>>,
    pub peers: Vec<Cells>,
    pub clues: Vec<Clue>,
    /// The cells of the clues.
    pub clued: Cells,
    /// The cells of all constraints, whose digits no uniqueness technique may swap.
    pub constrained: Cells,
    pub is_anti_knight: bool,
    layout: Layout,
    areas: OnceCell<Vec<Area>>,
}

impl Geometry {
    pub fn new(layout: &Layout) -> Self {
        let side = layout.side() as usize;
        let list = |cells: &[_]| Vec::from_iter(cells.iter().map(|&cell| index_of(cell, side)));
        let mut houses = Vec::new();
        for house in &layout.houses {
            let cells = Cells::of(&house.cells, side);
            houses.push(House {
                unit: house.unit,
                cells,
                list: list(&house.cells),
                crossing: Vec::new(),
            });
        }
        let mut houses_of = vec![Vec::new(); side * side];
        for at in 0..houses.len() {
            let cells = houses[at].cells;
            houses[at].crossing = (0..houses.len())
                .filter(|&other| other != at && (houses[other].cells & cells).len() > 1)
                .collect();
            for cell in cells {
                houses_of[cell].push(at);
            }
        }
        let mut clues = Vec::new();
        let mut constrained = Cells::NONE;
        for (index, constraint) in layout.constraints.iter().enumerate() {
            let rule = constraint.rule;
            let cells = Cells::of(&constraint.cells, side);
            // A cage as large as a house is one, whatever its sum.
            if !matches!(rule, Rule::Cage(_)) || cells.len() < side {
                constrained = constrained | cells;
                let clue = || Clue { rule, index, cells, list: list(&constraint.cells) };
                clues.extend(is_about_values(rule).then(clue));
            }
        }
        Self {
            houses,
            houses_of,
            peers: peers(layout),
            clued: clues.iter().fold(Cells::NONE, |all, clue| all | clue.cells),
            clues,
            constrained,
            is_anti_knight: layout.constraints.iter().any(|one| one.rule == Rule::KnightsMove),
            layout: layout.clone(),
            areas: OnceCell::new(),
        }
    }

    pub fn combinations(&self) -> &'static Combinations {
        Combinations::up_to(self.layout.side() as usize)
    }

    pub fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| areas(&self.layout))
    }

    /// The cages that have a sum, each with it.
    pub fn cages(&self) -> impl Iterator<Item = (&Clue, i32)> {
        self.clues.iter().filter_map(|clue| match clue.rule {
            Rule::Cage(Some(sum)) => Some((clue, sum as i32)),
            _ => None,
        })
    }
}
