//! One standard form for a classic sudoku, however its digits are relabelled and its lines permuted.
//!
//! The method is individualisation and refinement, as in graph isomorphism. Rows, columns and digits
//! are coloured by the colours of what they meet, until no colour class splits. Lines that still tie
//! are individualised in turn. The form is the least board that any of the resulting orders gives,
//! so two sudokus with one form are truly the same.

use gridwright_runtime::data::{Grid, Rng};

use crate::canonical_hash::relabeller;

/// Orders that are tried. Only boards with a great many symmetries have more, and most are alike.
const MOST_ORDERS: usize = 400;

/// Of the rows, the columns and the digits.
type Colours = [[u64; 16]; 3];

struct Board {
    side: usize,
    /// The rows in a band and the columns in a stack.
    groups: [usize; 2],
    /// Each given's row, column and digit, all from 0.
    givens: Vec<[usize; 3]>,
}

/// The board has one of the sizes with standard boxes, and 0 for a blank.
pub fn form(digits: &Grid<u8>) -> Option<Vec<u8>> {
    let side = digits.size().rows as usize;
    let groups = [side.isqrt(), side / side.isqrt()];
    let givens = digits.iter().filter(|(_, digit)| **digit > 0);
    let givens =
        givens.map(|(cell, &digit)| [cell.row as usize, cell.col as usize, usize::from(digit - 1)]);
    let transposed = givens.clone().map(|[row, col, digit]| [col, row, digit]).collect();
    let both = [givens.collect()].into_iter().chain((groups[0] == groups[1]).then_some(transposed));
    both.filter_map(|givens| {
        let mut orders_left = MOST_ORDERS;
        Board { side, groups, givens }.least([[0; 16]; 3], &mut orders_left)
    })
    .min()
}

fn mix(a: u64, b: u64) -> u64 {
    Rng::new(a.rotate_left(21) ^ Rng::new(b).next_u64()).next_u64()
}

impl Board {
    /// The colour of the band or stack that holds `line`.
    fn group(&self, colours: &Colours, axis: usize, line: usize) -> u64 {
        let first = line - line % self.groups[axis];
        colours[axis][first..first + self.groups[axis]]
            .iter()
            .fold(0, |sum, &colour| sum.wrapping_add(colour))
    }

    fn refine(&self, colours: &mut Colours) {
        let distinct = |colours: &Colours| {
            colours.map(|axis| (0..16).filter(|&at| !axis[..at].contains(&axis[at])).count())
        };
        loop {
            let mut next = colours.map(|axis| axis.map(|colour| mix(colour, 0)));
            for axis in 0..2 {
                for line in 0..self.side {
                    next[axis][line] = mix(colours[axis][line], self.group(colours, axis, line));
                }
            }
            for given in &self.givens {
                let met = (0..3).fold(0, |met, axis| mix(met, colours[axis][given[axis]]));
                for axis in 0..3 {
                    next[axis][given[axis]] = next[axis][given[axis]].wrapping_add(met);
                }
            }
            let is_stable = distinct(&next) == distinct(colours);
            *colours = next;
            if is_stable {
                return;
            }
        }
    }

    fn least(&self, mut colours: Colours, orders_left: &mut usize) -> Option<Vec<u8>> {
        self.refine(&mut colours);
        let lines = || (0..2).flat_map(|axis| (0..self.side).map(move |line| (axis, line)));
        let shade = |(axis, line): (usize, usize)| (axis, colours[axis][line]);
        let tied = |own| lines().filter(|&line| shade(line) == own).count();
        // Splitting the largest tie tells the most.
        let Some((2.., tie)) = lines().map(shade).map(|own| (tied(own), own)).max() else {
            *orders_left = orders_left.saturating_sub(1);
            return Some(self.in_order(&colours));
        };
        let single_out = |(axis, line): (usize, usize)| {
            let mut colours = colours;
            colours[axis][line] = mix(colours[axis][line], 1);
            (*orders_left > 0).then(|| self.least(colours, orders_left))?
        };
        lines().filter(|&line| shade(line) == tie).filter_map(single_out).min()
    }

    fn in_order(&self, colours: &Colours) -> Vec<u8> {
        let [rows, cols] = [0, 1].map(|axis| {
            let rank = |line| {
                (self.group(colours, axis, line), line / self.groups[axis], colours[axis][line])
            };
            let ranks: Vec<_> = (0..self.side).map(rank).collect();
            Vec::from_iter(
                ranks.iter().map(|own| ranks.iter().filter(|other| *other < own).count()),
            )
        });
        let mut cells = vec![0; self.side * self.side];
        let mut number = relabeller();
        for &[row, col, digit] in &self.givens {
            cells[rows[row] * self.side + cols[col]] = digit as u8 + 1;
        }
        cells.into_iter().map(|digit| if digit == 0 { 0 } else { number(digit) }).collect()
    }
}
