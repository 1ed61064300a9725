//! Layers that are lists of paths or groups.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;

use super::content::{Content, Movement, Place};
use crate::geometry::Area;
use crate::value::Value;

/// Something that lies on several cells, such as an answer.
pub trait CellList: Clone + Default + 'static {
    fn cells(&self) -> &[Cell];

    fn cells_mut(&mut self) -> &mut Vec<Cell>;

    /// What a pack holds for it.
    fn value(&self) -> Value;

    /// Whether the two are the same on the board, whatever notes they carry.
    fn looks_like(&self, other: &Self) -> bool {
        self.value() == other.value()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The cells follow one another. A path that a crop cuts loses them all, and waits for new ones.
    Path,
    /// The cells are a set, listed row by row. A group that a crop cuts keeps the rest of them.
    Group,
}

pub struct CellLists<T: 'static> {
    pub place: Place<Vec<T>>,
    pub order: Order,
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
        Value::List(self.lists(puzzle).iter().map(T::value).collect())
    }

    fn example(&self) -> Value {
        Value::List(vec![T::default().value()])
    }

    fn format(&self, puzzle: &Puzzle) -> Option<u32> {
        self.lists(puzzle).first().map(|_| 1)
    }

    fn carry(&self, puzzle: &mut Puzzle, movement: &Movement) {
        for list in (self.place.get_mut)(puzzle).into_iter().flatten() {
            let cells = list.cells_mut();
            for cell in cells.iter_mut() {
                *cell = (movement.image)(*cell).unwrap_or(*cell);
            }
            if self.order == Order::Group {
                cells.sort_unstable();
                cells.dedup();
            }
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

    /// Each list of the clip replaces those with which it shares a cell.
    fn stamp(&self, puzzle: &mut Puzzle, clip: &Puzzle, area: Area) {
        let Some(lists) = (self.place.get_mut)(puzzle) else { return };
        let mut pasted = self.lists(clip).to_vec();
        for list in &mut pasted {
            for cell in list.cells_mut() {
                *cell = area.global(*cell);
            }
            lists.retain(|old| !old.cells().iter().any(|cell| list.cells().contains(cell)));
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
        for cells in lists.iter_mut().map(T::cells_mut) {
            match self.order {
                Order::Group => cells.retain(|&cell| size.contains(cell)),
                Order::Path if cells.iter().all(|&cell| size.contains(cell)) => {}
                Order::Path => cells.clear(),
            }
        }
        if self.order == Order::Group {
            self.drop_unplaced(puzzle);
        }
    }

    fn drop_unplaced(&self, puzzle: &mut Puzzle) {
        if let Some(lists) = (self.place.get_mut)(puzzle) {
            lists.retain(|list| !list.cells().is_empty());
        }
    }
}

#[cfg(test)]
mod tests {
    use gridwright_runtime::Size;
    use gridwright_runtime::data::Grid;
    use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};

    use super::*;
    use crate::layer::place;

    /// The cells of each list, after one that began on `cols` of a 1×3 board has been moved.
    fn moved(order: Order, cols: &[i32], image: fn(i32) -> i32) -> Vec<Vec<i32>> {
        let layer = CellLists { place: place!(WordPath.answers), order };
        let size = Size::new(1, 3);
        let path = cols.iter().map(|&col| Cell::new(0, col)).collect();
        let answers = vec![Answer { path, ..Answer::default() }];
        let mut puzzle = Puzzle::WordPath(WordPath {
            answers,
            ..WordPath::new(Grid::filled(size, Letter::Slot))
        });
        layer.carry(
            &mut puzzle,
            &Movement {
                size,
                image: &|cell| Some(Cell::new(0, image(cell.col))),
                orientation: Default::default(),
            },
        );
        layer.trim(&mut puzzle);
        let cols = |list: &Answer| list.path.iter().map(|cell| cell.col).collect();
        layer.lists(&puzzle).iter().map(cols).collect()
    }

    #[test]
    fn a_mirrored_path_keeps_its_direction_and_a_group_is_sorted_again() {
        assert_eq!(moved(Order::Path, &[0, 1], |col| 2 - col), [[2, 1]]);
        assert_eq!(moved(Order::Group, &[0, 1], |col| 2 - col), [[1, 2]]);
    }

    #[test]
    fn a_cut_path_loses_all_its_cells_and_a_group_only_those_that_are_cut_off() {
        assert_eq!(moved(Order::Path, &[0, 1], |col| col - 1), [[0; 0]]);
        assert_eq!(moved(Order::Group, &[0, 1], |col| col - 1), [[0]]);
        assert!(moved(Order::Group, &[0, 1], |col| col - 2).is_empty());
    }
}
