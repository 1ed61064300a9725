//! Layers that are lists of paths or groups.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;

use super::content::{Content, Movement, Place};
use crate::geometry::Area;
use crate::value::Value;

/// Something that lies on one cell or several, such as an answer or a cage.
pub trait CellList: Clone + Default + 'static {
    fn cells(&self) -> &[Cell];

    fn cells_mut(&mut self) -> &mut [Cell];

    /// What a pack holds for it.
    fn value(&self) -> Value;

    /// What a pack holds for a layer of these.
    fn value_of_all(all: &[Self]) -> Value {
        Value::List(all.iter().map(Self::value).collect())
    }

    /// Whether the two are the same on the board, whatever notes they carry.
    fn looks_like(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    /// Whether it takes the place of an old one when it is pasted.
    fn displaces(&self, old: &Self) -> bool {
        old.cells().iter().any(|cell| self.cells().contains(cell))
    }

    /// Puts cells that have moved back in order, if it has one.
    fn sort(&mut self) {}

    /// What is left of it when a crop cuts it.
    fn when_cut(self) -> Option<Self> {
        None
    }
}

/// A set of cells.
impl CellList for Cell {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(self)
    }

    fn cells_mut(&mut self) -> &mut [Cell] {
        std::slice::from_mut(self)
    }

    fn value(&self) -> Value {
        Value::Cells(vec![*self])
    }

    fn value_of_all(all: &[Self]) -> Value {
        Value::Cells(all.into())
    }
}

/// Paths that may cross.
impl CellList for Vec<Cell> {
    fn cells(&self) -> &[Cell] {
        self
    }

    fn cells_mut(&mut self) -> &mut [Cell] {
        self
    }

    fn value(&self) -> Value {
        Value::Cells(self.clone())
    }

    fn displaces(&self, old: &Self) -> bool {
        self == old
    }
}

pub struct CellLists<T: 'static> {
    pub place: Place<Vec<T>>,
    /// Whether each is a shape drawn on the board, which moves whole or not at all, and goes when
    /// other cells are put over it. If not, it follows each of its cells, as an answer its letters.
    pub is_rigid: bool,
}

impl<T: CellList> CellLists<T> {
    fn lists<'a>(&self, puzzle: &'a Puzzle) -> &'a [T] {
        (self.place.get)(puzzle).map_or(&[], Vec::as_slice)
    }
}

impl<T: CellList> Content for CellLists<T> {
    fn name(&self) -> &'static str {
        self.place.name
    }

    fn value(&self, puzzle: &Puzzle) -> Value {
        T::value_of_all(self.lists(puzzle))
    }

    fn example(&self) -> Value {
        T::value_of_all(&[T::default()])
    }

    fn format(&self, puzzle: &Puzzle) -> Option<u32> {
        self.lists(puzzle).first().map(|_| 1)
    }

    fn carry(&self, puzzle: &mut Puzzle, movement: &Movement) {
        let size = puzzle.size();
        let Some(lists) = (self.place.get_mut)(puzzle) else { return };
        let has_image = |&cell: &Cell| (movement.image)(cell).is_some();
        let moves = |list: &T| !self.is_rigid || list.cells().iter().all(has_image);
        if self.is_rigid && movement.size == size {
            let covered = Vec::from_iter(
                size.cells()
                    .filter(|&cell| (movement.image)(cell) != Some(cell))
                    .filter_map(movement.image),
            );
            let is_covered = |cell: &Cell| covered.contains(cell) && !has_image(cell);
            lists.retain(|list| moves(list) || !list.cells().iter().all(is_covered));
        }
        for list in lists.iter_mut().filter(|list| moves(list)) {
            for cell in list.cells_mut() {
                *cell = (movement.image)(*cell).unwrap_or(*cell);
            }
            list.sort();
        }
    }

    /// Only the lists that lie wholly in the area go.
    fn clear(&self, puzzle: &mut Puzzle, area: Area) {
        let is_inside =
            |cells: &[Cell]| !cells.is_empty() && cells.iter().all(|&cell| area.contains(cell));
        if let Some(lists) = (self.place.get_mut)(puzzle) {
            lists.retain(|list| !is_inside(list.cells()));
        }
    }

    fn stamp(&self, puzzle: &mut Puzzle, clip: &Puzzle, area: Area) {
        if self.is_rigid {
            self.clear(puzzle, area);
        }
        let Some(lists) = (self.place.get_mut)(puzzle) else { return };
        let mut pasted = self.lists(clip).to_vec();
        for list in &mut pasted {
            for cell in list.cells_mut() {
                *cell = area.global(*cell);
            }
            lists.retain(|old| !list.displaces(old));
        }
        lists.append(&mut pasted);
    }

    fn copy(&self, puzzle: &mut Puzzle, source: &Puzzle) {
        self.place.copy(puzzle, source);
    }

    fn differing_cells(&self, puzzle: &Puzzle, other: &Puzzle) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (own, others) in [(puzzle, other), (other, puzzle)] {
            for list in self.lists(own) {
                if !self.lists(others).iter().any(|same| same.looks_like(list)) {
                    cells.extend(list.cells().iter().filter(|&&cell| puzzle.size().contains(cell)));
                }
            }
        }
        cells
    }

    fn trim(&self, puzzle: &mut Puzzle) {
        let size = puzzle.size();
        let Some(lists) = (self.place.get_mut)(puzzle) else { return };
        let is_whole = |list: &T| list.cells().iter().all(|&cell| size.contains(cell));
        let left = |list: T| if is_whole(&list) { Some(list) } else { list.when_cut() };
        *lists = std::mem::take(lists).into_iter().filter_map(left).collect();
    }

    fn drop_unplaced(&self, puzzle: &mut Puzzle) {
        if let Some(lists) = (self.place.get_mut)(puzzle) {
            lists.retain(|list| !list.cells().is_empty());
        }
    }
}
