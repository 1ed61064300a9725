use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

/// A rectangle of values. Indexing panics off the board; `get` does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.rows.max(0) as usize * size.cols.max(0) as usize);
        for row in 0..size.rows {
            values.extend((0..size.cols).map(|col| value(Cell::new(row, col))));
        }
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(size, |_| value.clone())
    }

    /// `values` must have one value for each cell, row by row.
    pub(super) fn from_values(size: Size, values: Vec<T>) -> Self {
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn position(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell));
        (cell.row * self.size.cols + cell.col) as usize
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.size.contains(cell).then(|| &mut self[cell])
    }

    /// The values row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        let cols = self.size.cols;
        let mut next = Cell::default();
        self.values.iter().map(move |value| {
            let cell = next;
            next.col += 1;
            if next.col == cols {
                next = Cell::new(cell.row + 1, 0);
            }
            (cell, value)
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        let cols = self.size.cols as usize;
        (0..self.size.rows as usize).map(move |row| &self.values[row * cols..][..cols])
    }

    pub fn cells_where(&self, wanted: impl Fn(&T) -> bool) -> Vec<Cell> {
        let cols = self.size.cols;
        let found = (0..).zip(&self.values).filter(|(_, value)| wanted(value));
        found.map(|(at, _)| Cell::new(at / cols, at % cols)).collect()
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { size: Size::default(), values: Vec::new() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.position(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell);
        &mut self.values[position]
    }
}
