//! Which cells can reach each other, as bit masks, for the dealer and the solver.

use super::board::Board;
use crate::{Cell, Size};

/// The occupied cells of a board, by row and by column.
#[derive(Clone, Debug)]
pub struct LineOfSight {
    by_row: Lines,
    by_col: Lines,
}

/// The free positions that a cell sees along its row and its column, as bits, with its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rays {
    cell: Cell,
    across: u64,
    down: u64,
}

impl Rays {
    /// Whether a straight line or a single corner joins the two cells.
    pub fn is_within_one_turn(&self, other: &Self) -> bool {
        let a = self.cell;
        let b = other.cell;
        let has = |run: u64, at: i32| run >> at & 1 == 1;
        let touches = |run: u64, at| has(run << 1 | run >> 1, at);
        match (a.row == b.row, a.col == b.col) {
            (true, _) => touches(self.across, b.col),
            (_, true) => touches(self.down, b.row),
            _ => {
                has(self.across, b.col) && has(other.down, a.row)
                    || has(self.down, b.row) && has(other.across, a.col)
            }
        }
    }
}

impl LineOfSight {
    pub fn of(board: &Board, border: bool) -> Self {
        Self::new(board.spots.size(), border, |cell| board.blocks_paths(cell))
    }

    pub fn new(size: Size, border: bool, is_occupied: impl Fn(Cell) -> bool) -> Self {
        let by_row = Lines::new(size.rows, size.cols, border);
        let mut sight = Self { by_row, by_col: Lines::new(size.cols, size.rows, border) };
        for cell in size.cells().filter(|&cell| is_occupied(cell)) {
            sight.toggle(cell);
        }
        sight
    }

    /// Frees an occupied cell, or occupies a free one.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        self.by_row.taken[cell.row as usize] ^= 1 << cell.col;
        self.by_col.taken[cell.col as usize] ^= 1 << cell.row;
    }

    #[inline]
    pub fn rays(&self, cell: Cell) -> Rays {
        let across = self.by_row.run(cell.row, cell.col);
        Rays { cell, across, down: self.by_col.run(cell.col, cell.row) }
    }

    /// Whether a path with at most two turns joins two different cells.
    #[inline]
    pub fn linked(&self, a: &Rays, b: &Rays) -> bool {
        self.by_row.crosses(a.across & b.across, a.cell.row, b.cell.row)
            || self.by_col.crosses(a.down & b.down, a.cell.col, b.cell.col)
    }

    /// Whether no path can leave the cell, so that it is linked only to its neighbours.
    #[inline]
    pub fn is_shut_in(&self, rays: &Rays) -> bool {
        let is_shut = |run: u64, lines: &Lines| run.is_power_of_two() && run & lines.exits == 0;
        is_shut(rays.across, &self.by_row) && is_shut(rays.down, &self.by_col)
    }

    /// The occupied cells, walls too, to which a path leads from `from`, in order.
    pub fn reachable_from(&self, from: Cell) -> Vec<Cell> {
        let mut found = Vec::new();
        self.by_row.reach(from.row, from.col, |row, col| found.push(Cell::new(row, col)));
        self.by_col.reach(from.col, from.row, |col, row| found.push(Cell::new(row, col)));
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// A board's rows, or its columns, as bitboards. It finds the paths of up to three legs
/// whose first and last legs run along these lines, and whose middle leg crosses them.
#[derive(Clone, Debug)]
struct Lines {
    taken: Vec<u64>,
    length: i32,
    /// The bits of all positions on a line.
    whole: u64,
    /// The bits of a line's two ends if paths may use the ring beyond them, else 0.
    exits: u64,
}

impl Lines {
    fn new(count: i32, length: i32, border: bool) -> Self {
        let whole = u64::MAX.unbounded_shr(64 - length as u32);
        let exits = if border { 1 | (whole ^ (whole >> 1)) } else { 0 };
        Self { taken: vec![0; count as usize], length, whole, exits }
    }

    /// The position `at` and the free positions on either side of it.
    #[inline]
    fn run(&self, line: i32, at: i32) -> u64 {
        let taken = self.taken[line as usize];
        let below = taken & !(u64::MAX << at);
        let above = taken & (!1 << at);
        let from = u64::MAX << (64 - below.leading_zeros());
        let until = (above & above.wrapping_neg()).wrapping_sub(1);
        from & until & self.whole
    }

    /// Whether a path can go from line `a` to line `b` at one of the `shared` positions.
    #[inline]
    fn crosses(&self, shared: u64, a: i32, b: i32) -> bool {
        if shared == 0 || a == b {
            return false;
        }
        let between = &self.taken[a.min(b) as usize + 1..a.max(b) as usize];
        shared & self.exits != 0 || between.iter().fold(shared, |open, taken| open & !taken) != 0
    }

    /// Calls `hit` with each occupied position on another line that a path from `at` ends on,
    /// possibly several times.
    fn reach(&self, line: i32, at: i32, mut hit: impl FnMut(i32, i32)) {
        let start = self.run(line, at);
        for step in [-1, 1] {
            let mut open = start;
            let mut line = line + step;
            while let Some(&taken) = self.taken.get(line as usize) {
                let mut entries = open | start & self.exits;
                if entries == 0 {
                    break;
                }
                while entries != 0 {
                    let at = entries.trailing_zeros() as i32;
                    if taken >> at & 1 == 1 {
                        hit(line, at);
                        entries &= entries - 1;
                    } else {
                        let run = self.run(line, at);
                        let ends =
                            [run.trailing_zeros() as i32 - 1, 64 - run.leading_zeros() as i32];
                        for end in ends {
                            if (0..self.length).contains(&end) {
                                hit(line, end);
                            }
                        }
                        entries &= !run;
                    }
                }
                open &= !taken;
                line += step;
            }
        }
    }
}
