//! Layers with a symbol on every cell.

use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use super::content::{Content, Movement, Place};
use crate::geometry::{Area, Orientation};
use crate::value::Value;

/// A kind's `rows`, which give the board its size.
pub struct BaseGrid<T: 'static> {
    pub place: Place<Grid<T>>,
    /// What new and cleared cells hold.
    pub fresh: T,
    /// The first pack format that has a symbol.
    pub format_of: fn(&T) -> u32,
}

impl<T: Symbol + Sync> Content for BaseGrid<T> {
    fn name(&self) -> &'static str {
        self.place.name
    }

    fn value(&self, puzzle: &Puzzle) -> Value {
        Value::Rows((self.place.get)(puzzle).map(Grid::row_strings))
    }

    fn example(&self) -> Value {
        Value::Rows(Some(Vec::new()))
    }

    fn format(&self, puzzle: &Puzzle) -> Option<u32> {
        (self.place.get)(puzzle)?.values().iter().map(self.format_of).max()
    }

    fn carry(&self, puzzle: &mut Puzzle, movement: &Movement) {
        if let Some(grid) = (self.place.get_mut)(puzzle) {
            *grid = carried(grid, movement, &self.fresh, |symbol, _| symbol);
        }
    }

    fn clear(&self, puzzle: &mut Puzzle, area: Area) {
        if let Some(grid) = (self.place.get_mut)(puzzle) {
            fill(grid, area, |_| Some(self.fresh.clone()));
        }
    }

    fn stamp(&self, puzzle: &mut Puzzle, clip: &Puzzle, area: Area) {
        if let Some((grid, clip)) = (self.place.get_mut)(puzzle).zip((self.place.get)(clip)) {
            fill(grid, area, |cell| clip.get(cell).cloned());
        }
    }

    fn copy(&self, puzzle: &mut Puzzle, source: &Puzzle) {
        self.place.copy(puzzle, source);
    }

    fn differing_cells(&self, puzzle: &Puzzle, other: &Puzzle) -> Vec<Cell> {
        let differs = |&cell: &Cell| self.symbol(puzzle, cell) != self.symbol(other, cell);
        puzzle.size().cells().filter(differs).collect()
    }

    fn symbol(&self, puzzle: &Puzzle, cell: Cell) -> Option<String> {
        (self.place.get)(puzzle)?.get(cell).map(T::to_string)
    }

    fn put(&self, puzzle: &mut Puzzle, cell: Cell, symbol: &str) {
        if let Some(grid) = (self.place.get_mut)(puzzle) {
            fill(grid, Area::between(cell, cell), |_| T::parse(symbol));
        }
    }

    fn is_clear(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        (self.place.get)(puzzle).and_then(|grid| grid.get(cell)) == Some(&self.fresh)
    }

    fn knows(&self, symbol: &str) -> bool {
        T::parse(symbol).is_some()
    }
}

/// A grid that lies over the base grid, and is absent until something is painted on it.
pub struct Overlay<T: 'static> {
    pub place: Place<Option<Grid<T>>>,
    /// What its absence means on a board of this size, such as a sudoku's boxes. An overlay that is
    /// painted back to this is absent again. `None` shows as empty cells.
    pub implied: fn(Size) -> Option<Grid<T>>,
    /// Whether it is part of the board's frame, and so outlasts clearing cells or pasting a clip
    /// without it.
    pub is_frame: bool,
    /// What a symbol becomes when it is mirrored or turned.
    pub oriented: fn(T, Orientation) -> T,
}

impl<T: Symbol> Overlay<T> {
    /// One whose absence means empty cells, which is cleared with them, and has no directions.
    pub const fn plain(place: Place<Option<Grid<T>>>) -> Self {
        Self { place, implied: |_| None, is_frame: false, oriented: |symbol, _| symbol }
    }

    /// The overlay as the designer sees it, at the board's size.
    pub fn shown(&self, stated: Option<&Grid<T>>, size: Size) -> Grid<T> {
        let known = stated.cloned().or_else(|| (self.implied)(size)).unwrap_or_default();
        Grid::from_fn(size, |cell| known.get(cell).cloned().unwrap_or(T::EMPTY))
    }

    fn shown_on(&self, puzzle: &Puzzle) -> Option<Grid<T>> {
        Some(self.shown((self.place.get)(puzzle)?.as_ref(), puzzle.size()))
    }

    fn stated<'a>(&self, puzzle: &'a Puzzle) -> Option<&'a Grid<T>> {
        (self.place.get)(puzzle)?.as_ref()
    }

    fn is_implied(&self, grid: &Grid<T>) -> bool {
        match (self.implied)(grid.size()) {
            Some(implied) => implied == *grid,
            None => !self.is_frame && grid.values().iter().all(|symbol| *symbol == T::EMPTY),
        }
    }

    fn paint(&self, puzzle: &mut Puzzle, area: Area, symbol: impl Fn(Cell) -> Option<T>) {
        let size = puzzle.size();
        if let Some(stated) = (self.place.get_mut)(puzzle) {
            let mut grid = match stated.take() {
                Some(grid) if grid.size() == size => grid,
                other => self.shown(other.as_ref(), size),
            };
            fill(&mut grid, area, symbol);
            *stated = Some(grid).filter(|grid| !self.is_implied(grid));
        }
    }
}

impl<T: Symbol> Content for Overlay<T> {
    fn name(&self) -> &'static str {
        self.place.name
    }

    fn value(&self, puzzle: &Puzzle) -> Value {
        Value::Rows(self.stated(puzzle).map(Grid::row_strings))
    }

    fn example(&self) -> Value {
        Value::Rows(None)
    }

    fn format(&self, puzzle: &Puzzle) -> Option<u32> {
        self.stated(puzzle).map(|_| 1)
    }

    fn carry(&self, puzzle: &mut Puzzle, movement: &Movement) {
        if let Some(Some(grid)) = (self.place.get_mut)(puzzle) {
            *grid = carried(grid, movement, &T::EMPTY, self.oriented);
        }
    }

    fn trim(&self, puzzle: &mut Puzzle) {
        if let Some(stated) = (self.place.get_mut)(puzzle).filter(|_| !self.is_frame) {
            stated.take_if(|grid| self.is_implied(grid));
        }
    }

    fn clear(&self, puzzle: &mut Puzzle, area: Area) {
        if !self.is_frame && self.stated(puzzle).is_some() {
            self.paint(puzzle, area, |_| Some(T::EMPTY));
        }
    }

    fn stamp(&self, puzzle: &mut Puzzle, clip: &Puzzle, area: Area) {
        match self.stated(clip) {
            Some(stated) => {
                let shown = self.shown(Some(stated), clip.size());
                self.paint(puzzle, area, |cell| shown.get(cell).cloned());
            }
            None => self.clear(puzzle, area),
        }
    }

    fn copy(&self, puzzle: &mut Puzzle, source: &Puzzle) {
        self.place.copy(puzzle, source);
    }

    fn differing_cells(&self, puzzle: &Puzzle, other: &Puzzle) -> Vec<Cell> {
        let own = self.shown_on(puzzle).unwrap_or_default();
        let others = self.shown_on(other).unwrap_or_default();
        puzzle.size().cells().filter(|&cell| own.get(cell) != others.get(cell)).collect()
    }

    fn symbol(&self, puzzle: &Puzzle, cell: Cell) -> Option<String> {
        let symbol = match (self.place.get)(puzzle)? {
            Some(stated) => stated.get(cell).cloned(),
            None => (self.implied)(puzzle.size()).and_then(|implied| implied.get(cell).cloned()),
        };
        puzzle.size().contains(cell).then(|| symbol.unwrap_or(T::EMPTY).to_string())
    }

    fn orient(&self, puzzle: &mut Puzzle, cell: Cell, orientation: Orientation) {
        if let Some(Some(grid)) = (self.place.get_mut)(puzzle)
            && let Some(symbol) = grid.get_mut(cell)
        {
            *symbol = (self.oriented)(symbol.clone(), orientation);
        }
    }

    fn put(&self, puzzle: &mut Puzzle, cell: Cell, symbol: &str) {
        if self.symbol(puzzle, cell).as_deref() != Some(symbol) {
            self.paint(puzzle, Area::between(cell, cell), |_| T::parse(symbol));
        }
    }

    fn is_clear(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        let symbol = self.stated(puzzle).and_then(|grid| grid.get(cell));
        self.is_frame || symbol.is_none_or(|symbol| *symbol == T::EMPTY)
    }

    fn knows(&self, symbol: &str) -> bool {
        T::parse(symbol).is_some()
    }
}

/// Writes to each cell of `area` that is on the grid. `symbol` counts from the area's corner.
fn fill<T>(grid: &mut Grid<T>, area: Area, symbol: impl Fn(Cell) -> Option<T>) {
    for cell in area.size.cells() {
        if let Some((place, symbol)) = grid.get_mut(area.global(cell)).zip(symbol(cell)) {
            *place = symbol;
        }
    }
}

fn carried<T: Clone>(
    old: &Grid<T>,
    &Movement { size, image, orientation }: &Movement,
    fresh: &T,
    oriented: fn(T, Orientation) -> T,
) -> Grid<T> {
    let mut new = Grid::filled(size, fresh.clone());
    for (cell, symbol) in old.iter() {
        if image(cell).is_none() && size.contains(cell) {
            new[cell] = symbol.clone();
        }
    }
    for (cell, symbol) in old.iter() {
        if let Some(to) = image(cell).filter(|&to| size.contains(to)) {
            new[to] = oriented(symbol.clone(), orientation);
        }
    }
    new
}
