use gridwright_runtime::{Cell, Size};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self { corner: Cell::default(), size }
    }

    pub fn between(a: Cell, b: Cell) -> Self {
        let corner = Cell::new(a.row.min(b.row), a.col.min(b.col));
        Self { corner, size: Size::new((a.row - b.row).abs() + 1, (a.col - b.col).abs() + 1) }
    }

    /// The least area that holds `cells`.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let corners =
            cells.into_iter().map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
                let low = Cell::new(low.row.min(cell.row), low.col.min(cell.col));
                (low, Cell::new(high.row.max(cell.row), high.col.max(cell.col)))
            });
        corners.map(|(low, high)| Self::between(low, high))
    }

    /// The part of it that is on a board.
    pub fn within(self, size: Size) -> Option<Self> {
        Self::around(self.cells().filter(|&cell| size.contains(cell)))
    }

    /// `cell` as counted from the corner.
    pub fn local(self, cell: Cell) -> Cell {
        cell.offset(-self.corner.row, -self.corner.col)
    }

    /// The inverse of [`Self::local`].
    pub fn global(self, cell: Cell) -> Cell {
        cell.offset(self.corner.row, self.corner.col)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size.contains(self.local(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |cell| self.global(cell))
    }
}
