//! The classic 9×9 board as bitboards: 27 bits for each digit in each band of three rows.
//!
//! Within a band, a digit must pick one of the three boxes for each row. Tables over those nine
//! row-and-box triples give pointing, claiming and hidden singles in a few look-ups. The idea is
//! that of the JCZSolve family of solvers.

use gridwright_runtime::data::Rng;

use super::solutions::Found;
use crate::effort::{Effort, Spent};

const ROW: u32 = 0o777;
const BAND: u32 = 0o777_777_777;
const COLUMN: u32 = 0o001_001_001;

/// A table over nine bits.
macro_rules! table {
    (|$bits:ident| $value:expr) => {{
        let mut table = [0; 512];
        let mut $bits = 0_u32;
        while $bits < 512 {
            table[$bits as usize] = $value;
            $bits += 1;
        }
        table
    }};
}

/// A row's cells, to the boxes that hold any of them.
static BOXES: [u8; 512] = table!(|row| (row & 0o7 != 0) as u8
    | ((row & 0o70 != 0) as u8) << 1
    | ((row & 0o700 != 0) as u8) << 2);

/// A band's triples, to the cells of those that fit some way of giving each row its own box.
static FEASIBLE: [u32; 512] = table!(|triples| {
    let ways = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let mut kept = 0;
    let mut way = 0;
    while way < ways.len() {
        kept |= if triples & ways[way] == ways[way] { ways[way] } else { 0 };
        way += 1;
    }
    let mut cells = 0;
    let mut triple = 0;
    while triple < 9 {
        cells |= (kept >> triple & 1) * (0o7 << (3 * triple));
        triple += 1;
    }
    cells
});

/// A band's columns, to the cells of other bands that stay possible: a box that has one column
/// left claims it.
static UNCLAIMED: [u32; 512] = table!(|columns| {
    let mut claimed = 0;
    let mut stack = 0;
    while stack < 3 {
        let own = columns & 0o7 << (3 * stack);
        claimed |= if own.is_power_of_two() { own } else { 0 };
        stack += 1;
    }
    BAND ^ (claimed * COLUMN)
});

/// A row's cells, if there is exactly one.
static LONE: [u16; 512] = table!(|row| if row.is_power_of_two() { row as u16 } else { 0 });

fn rows(band: u32) -> [usize; 3] {
    [(band & ROW) as usize, (band >> 9 & ROW) as usize, (band >> 18 & ROW) as usize]
}

#[derive(Clone, Copy)]
struct Board {
    /// By band and digit, the cells where the digit is or may be.
    places: [[u32; 9]; 3],
    /// `places` as they were when they were last propagated.
    settled: [[u32; 9]; 3],
    open: [u32; 3],
}

/// The board contradicts itself.
struct Contradiction;

impl Board {
    fn new(givens: &[u8; 81]) -> Self {
        // By band and digit; the blanks come first.
        let mut given = [[0_u32; 16]; 3];
        for (given, cells) in given.iter_mut().zip(givens.chunks_exact(27)) {
            for (at, &digit) in cells.iter().enumerate() {
                given[usize::from(digit & 15)] |= 1 << at;
            }
        }
        let mut board =
            Self { places: [[0; 9]; 3], settled: [[0; 9]; 3], open: given.map(|given| given[0]) };
        for digit in 0..9 {
            let columns = given.map(|given| {
                rows(given[digit + 1]).into_iter().fold(0, |all, row| all | row as u32)
            });
            for band in 0..3 {
                let own = given[band][digit + 1];
                let crossing = (columns[(band + 1) % 3] | columns[(band + 2) % 3]) * COLUMN;
                let [top, middle, bottom] = rows(own).map(|row| u32::from(row != 0));
                let boxes = BOXES[columns[band] as usize & 511];
                let stacks =
                    [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777][usize::from(boxes & 7)];
                let taken =
                    ((top | middle << 9 | bottom << 18) * ROW) | (stacks * COLUMN) | crossing;
                board.places[band][digit] = own | given[band][0] & !taken;
            }
        }
        board
    }

    /// Clears the rest of the cell's row and box. `settle` does all else.
    #[inline(always)]
    fn place(&mut self, band: usize, digit: usize, cell: u32) {
        static ROW_AND_BOX: [u32; 512] = table!(|at| if at < 27 {
            (ROW << (at / 9 * 9) | (0o7 * COLUMN) << (at % 9 / 3 * 3)) ^ 1 << at
        } else {
            0
        });
        self.places[band][digit] &= !ROW_AND_BOX[cell.trailing_zeros() as usize];
    }

    /// Propagates the constraints of one digit in one band, if it has changed.
    #[inline(always)]
    fn settle<const BAND: usize>(
        &mut self,
        digit: usize,
        is_changing: &mut bool,
    ) -> Result<(), Contradiction> {
        let mut places = self.places[BAND][digit];
        if places == self.settled[BAND][digit] {
            return Ok(());
        }
        let [top, middle, bottom] = rows(places).map(|row| usize::from(BOXES[row]));
        places &= FEASIBLE[(top | middle << 3 | bottom << 6) & 511];
        if places == 0 {
            return Err(Contradiction);
        }
        let [top, middle, bottom] = rows(places);
        let unclaimed = UNCLAIMED[top | middle | bottom];
        self.places[(BAND + 1) % 3][digit] &= unclaimed;
        self.places[(BAND + 2) % 3][digit] &= unclaimed;
        let solved =
            u32::from(LONE[top]) | u32::from(LONE[middle]) << 9 | u32::from(LONE[bottom]) << 18;
        self.open[BAND] &= !solved;
        for other in self.places[BAND].iter_mut() {
            *other &= !solved;
        }
        self.places[BAND][digit] = places;
        self.settled[BAND][digit] = places;
        *is_changing = true;
        Ok(())
    }

    /// Propagates to a fixed point, and returns the cells with exactly two digits left.
    fn propagate(&mut self) -> Result<[u32; 3], Contradiction> {
        loop {
            let mut is_changing = true;
            while std::mem::take(&mut is_changing) {
                macro_rules! settle {
                    ($($digit:literal)*) => {$(
                        self.settle::<0>($digit, &mut is_changing)?;
                        self.settle::<1>($digit, &mut is_changing)?;
                        self.settle::<2>($digit, &mut is_changing)?;
                    )*};
                }
                settle!(0 1 2 3 4 5 6 7 8);
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let mut once = 0;
                let mut twice = 0;
                let mut thrice = 0;
                for places in self.places[band] {
                    (once, twice, thrice) =
                        (once | places, twice | once & places, thrice | twice & places);
                }
                if once != BAND {
                    return Err(Contradiction);
                }
                *pairs = twice & !thrice;
                let mut singles = self.open[band] & !twice;
                while singles != 0 {
                    let cell = singles & singles.wrapping_neg();
                    singles ^= cell;
                    let digit = self.places[band]
                        .iter()
                        .position(|places| places & cell != 0)
                        .ok_or(Contradiction)?;
                    self.place(band, digit, cell);
                    is_changing = true;
                }
            }
            if !is_changing {
                return Ok(pairs);
            }
        }
    }

    /// The first cell with two digits, or failing that one with the fewest. Choosing with more
    /// care saves no more time than it costs.
    fn cell_to_guess(&self, pairs: [u32; 3]) -> (usize, u32) {
        if let Some(band) = pairs.iter().position(|&cells| cells != 0) {
            return (band, pairs[band] & pairs[band].wrapping_neg());
        }
        let cells = (0..3).flat_map(|band| (0..27).map(move |at| (band, 1 << at)));
        let digits = |&(band, cell): &(usize, u32)| {
            self.places[band].iter().filter(|&places| places & cell != 0).count()
        };
        cells
            .filter(|&(band, cell)| self.open[band] & cell != 0)
            .min_by_key(digits)
            .unwrap_or_default()
    }

    fn digits(&self) -> Vec<u8> {
        let mut digits = vec![0; 81];
        for (band, places) in self.places.iter().enumerate() {
            for (mut cells, digit) in places.iter().copied().zip(1..) {
                while cells != 0 {
                    digits[27 * band + cells.trailing_zeros() as usize] = digit;
                    cells &= cells - 1;
                }
            }
        }
        digits
    }

    fn explore(
        &mut self,
        rng: &mut Rng,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        while let Ok(pairs) = self.propagate() {
            if self.open == [0; 3] {
                found.add(|| self.digits());
                break;
            }
            effort.spend(1)?;
            let (band, cell) = self.cell_to_guess(pairs);
            let first = rng.below(9);
            let digit = (first..9)
                .chain(0..first)
                .find(|&digit| self.places[band][digit] & cell != 0)
                .unwrap_or(0);
            let mut guessed = *self;
            guessed.place(band, digit, cell);
            guessed.explore(rng, found, effort)?;
            if found.is_full() {
                break;
            }
            self.places[band][digit] ^= cell;
        }
        Ok(())
    }
}

pub fn search(
    givens: &[u8; 81],
    seed: u64,
    found: &mut Found,
    effort: &mut Effort,
) -> Result<(), Spent> {
    Board::new(givens).explore(&mut Rng::new(seed), found, effort)
}
