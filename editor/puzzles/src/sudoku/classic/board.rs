//! The candidates of a classic board, and what follows from them without a guess.
//!
//! A *triad* is a row or a column of one box. In a band, a digit must take one triad in each box,
//! all in different rows; in a stack, likewise with columns. Keeping only the triads of such a
//! matching gives pointing and claiming, and with the singles of each box, those of every line.
//! Reasoning on the triads of both bands and stacks is the idea of Tom Dillon's tdoku.
//!
//! Each rule is applied to all boxes and digits at once, since that is cheaper than the
//! mispredicted branches of asking what has changed.

use super::boxes::Boxes;

/// Where a cell is.
#[derive(Clone, Copy)]
pub struct Spot {
    pub band: usize,
    pub stack: usize,
    /// Within the box, row by row.
    pub place: usize,
}

impl Spot {
    /// On the board, row by row.
    #[inline(always)]
    pub fn index(self) -> usize {
        27 * self.band + 9 * (self.place / 3) + 3 * self.stack + self.place % 3
    }
}

/// How much is deduced within a stack.
#[derive(Clone, Copy)]
pub enum Stacks {
    /// Only that a box with one column left for a digit takes that column.
    Pointing,
    /// As much as within a band.
    Matching,
}

/// The board has no solution.
pub struct Contradiction;

#[derive(Clone)]
pub struct Board {
    /// By a cell's place in its box, the digits that it may hold.
    pub cells: [Boxes; 9],
}

impl Board {
    pub fn new(givens: &[u8; 81]) -> Self {
        const CANDIDATES: [u32; 16] = [511, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let candidates = |spot: Spot| CANDIDATES[usize::from(givens[spot.index()].min(15))];
        let mut cells = [Boxes::NONE; 9];
        for (place, cell) in cells.iter_mut().enumerate() {
            *cell = Boxes::from_fn(|band, stack| candidates(Spot { band, stack, place }));
        }
        Self { cells }
    }

    pub fn candidates(&self, spot: Spot) -> u32 {
        self.cells[spot.place].get(spot.band, spot.stack)
    }

    pub fn remove(&mut self, spot: Spot, digits: u32) {
        let cell = &mut self.cells[spot.place];
        *cell = *cell & !Boxes::only(spot.band, spot.stack, digits);
    }

    /// The digits row by row, once each cell has only one.
    pub fn solution(&self) -> Vec<u8> {
        let mut digits = vec![0; 81];
        for place in 0..9 {
            for band in 0..3 {
                for stack in 0..3 {
                    let spot = Spot { band, stack, place };
                    digits[spot.index()] = self.candidates(spot).trailing_zeros() as u8 + 1;
                }
            }
        }
        digits
    }

    /// Applies the rules until none changes anything. If each cell then has one digit, the board is
    /// solved.
    pub fn propagate(&mut self, stacks: Stacks) -> Result<(), Contradiction> {
        match stacks {
            Stacks::Pointing => while self.sweep(pointed_columns)? {},
            Stacks::Matching => while self.sweep(matched_columns)? {},
        }
        Ok(())
    }

    /// Applies each rule once, and says whether any candidate has gone.
    #[inline(always)]
    fn sweep(&mut self, narrow: impl Fn([Boxes; 3]) -> [Boxes; 3]) -> Result<bool, Contradiction> {
        let before = self.cells;
        let cells = &mut self.cells;

        // Naked singles: a cell's last digit leaves the rest of its box.
        let mut is_open = [Boxes::NONE; 9];
        let mut placed = Boxes::NONE;
        let mut is_alive = Boxes::ALL;
        for place in 0..9 {
            is_open[place] = cells[place].without_lowest().if_any();
            placed = placed | cells[place] & !is_open[place];
            is_alive = is_alive & cells[place].if_any();
        }
        for place in 0..9 {
            cells[place] = cells[place] & !(placed & is_open[place]);
        }

        // The stacks see what the bands have just removed, which saves a sixth of the sweeps.
        let row = |left: usize| cells[left] | cells[left + 1] | cells[left + 2];
        let rows = matched([row(0), row(3), row(6)], Boxes::others_in_band);
        for place in 0..9 {
            cells[place] = cells[place] & rows[place / 3];
        }
        let column = |top: usize| cells[top] | cells[top + 3] | cells[top + 6];
        let columns = narrow([column(0), column(1), column(2)]);

        // Each cell needs a digit, each digit a place in each box, and a placed digit only one.
        let has_place = (rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]);
        let has_choice = in_several(rows) | in_several(columns);
        if is_alive & has_place & !(placed & has_choice) != Boxes::ALL {
            return Err(Contradiction);
        }

        // Hidden singles: a digit's last cell in a box loses its other digits. Of two such digits
        // the lower stays, and the next sweep finds the other without a place.
        let mut removed = Boxes::NONE;
        for place in 0..9 {
            let cell = cells[place] & columns[place % 3];
            let hidden = cell & !has_choice;
            cells[place] = cell & !(hidden.if_any() & (has_choice | hidden.without_lowest()));
            removed = removed | cells[place] ^ before[place];
        }
        Ok(removed != Boxes::NONE)
    }
}

/// The digits that are in at least two of a box's three triads.
#[inline(always)]
fn in_several([a, b, c]: [Boxes; 3]) -> Boxes {
    a & b | c & (a | b)
}

/// Keeps a digit in a triad only if the two `others` boxes can each hold it in one of the other two
/// lines.
#[inline(always)]
fn matched([a, b, c]: [Boxes; 3], others: impl Fn(Boxes) -> [Boxes; 2]) -> [Boxes; 3] {
    let shared_out = |one: [Boxes; 2], other: [Boxes; 2]| one[0] & other[1] | one[1] & other[0];
    let line_a = others(a);
    let line_b = others(b);
    let line_c = others(c);
    [a & shared_out(line_b, line_c), b & shared_out(line_a, line_c), c & shared_out(line_a, line_b)]
}

#[inline(always)]
fn matched_columns(columns: [Boxes; 3]) -> [Boxes; 3] {
    matched(columns, Boxes::others_in_stack)
}

#[inline(always)]
fn pointed_columns(columns: [Boxes; 3]) -> [Boxes; 3] {
    let has_choice = in_several(columns);
    let unclaimed = |column: Boxes| {
        let [one, other] = (column & !has_choice).others_in_stack();
        column & !(one | other)
    };
    [unclaimed(columns[0]), unclaimed(columns[1]), unclaimed(columns[2])]
}
