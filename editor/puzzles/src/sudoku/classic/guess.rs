//! Chooses a cell and a digit to try, the digit as a bit. There is none on a solved board.

use std::array::from_fn;

use gridwright_runtime::data::Rng;

use super::board::{Board, Spot};
use super::boxes::{Boxes, PITCH};

/// Of the cells with the fewest digits, the one with the most open peers. On the hardest puzzles
/// that takes about half as many guesses as the first such cell does.
pub fn most_constraining(board: &Board) -> Option<(Spot, u32)> {
    let narrowest = narrowest(board)?;
    let peers = open_peers(board);
    // The bit is ranked along with the count, so that the choice takes no branch.
    let rank = |bit: u32| {
        let Spot { band, stack, place } = spot_of(bit);
        peers[place].get(band, stack) << 8 | bit
    };
    let spot = spot_of(set_bits(narrowest).map(rank).max()? & 0xff);
    let digits = board.candidates(spot);
    Some((spot, digits & digits.wrapping_neg()))
}

/// The first of the cells with the fewest digits, and any of those digits.
pub fn at_random(board: &Board, rng: &mut Rng) -> Option<(Spot, u32)> {
    let spot = set_bits(narrowest(board)?).map(spot_of).min_by_key(|spot| spot.index())?;
    let first = rng.below(9);
    let mut digits = (first..9).chain(0..first).map(|digit| 1 << digit);
    Some((spot, digits.find(|digit| board.candidates(spot) & digit != 0)?))
}

/// The open cells with the fewest digits, as the [`Boxes::bits`] of their places in each box.
#[inline(always)]
fn narrowest(board: &Board) -> Option<u128> {
    // Each round takes a digit from every cell, until an open one is down to its last.
    let mut left = board.cells;
    loop {
        let mut open = Boxes::NONE;
        let mut fewest = Boxes::NONE;
        for (place, cell) in left.iter_mut().enumerate() {
            *cell = cell.without_lowest();
            let own = cell.if_any() & Boxes::ONE.map(|word| word << place);
            open = open | own;
            fewest = fewest | own & !cell.without_lowest().if_any();
        }
        if fewest != Boxes::NONE {
            return Some(fewest.bits());
        } else if open == Boxes::NONE {
            return None;
        }
    }
}

/// For each cell, how many cells of its box, row and column have several digits.
#[inline(always)]
fn open_peers(board: &Board) -> [Boxes; 9] {
    let mut rows = [Boxes::NONE; 3];
    let mut columns = [Boxes::NONE; 3];
    for (place, cell) in board.cells.iter().enumerate() {
        let open = cell.without_lowest().if_any() & Boxes::ONE;
        rows[place / 3] = rows[place / 3] + open;
        columns[place % 3] = columns[place % 3] + open;
    }
    let in_box = rows[0] + rows[1] + rows[2];
    let sum = |[one, other]: [Boxes; 2]| one + other;
    let beside = rows.map(|row| sum(row.others_in_band()));
    let above_or_below = columns.map(|column| sum(column.others_in_stack()));
    from_fn(|place| in_box + beside[place / 3] + above_or_below[place % 3])
}

fn set_bits(mut bits: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

fn spot_of(bit: u32) -> Spot {
    let band = bit as usize / 32;
    let in_band = bit as usize % 32;
    Spot { band, stack: in_band / PITCH as usize, place: in_band % PITCH as usize }
}
