//! What each rule leaves of its cells' candidates. The solver and the grader both reason by this.
//!
//! A solved cell has its digit as its one candidate. That the digits differ is left to the callers,
//! which treat a constraint's cells as peers.

use std::ops::RangeInclusive;

use gridwright_runtime::sudoku::Rule;

use super::bit_sets::{bits, greatest, is_single, least};
use super::combinations::Combinations;

const ODD_DIGITS: u16 = 0x5555;

/// No digits satisfy the rule. The candidates are then left in any state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

/// Whether the rule says more than that digits differ.
pub fn is_about_values(rule: Rule) -> bool {
    !matches!(rule, Rule::Cage(None) | Rule::KnightsMove)
}

/// Removes the candidates that the rule forbids. Returns digits that some open cell must hold.
pub fn narrow(rule: Rule, table: &Combinations, cells: &mut [u16]) -> Result<u16, Contradiction> {
    match (rule, &mut *cells) {
        (Rule::Cage(Some(sum)), _) => return cage(table, cells, sum as i32..=sum as i32, 0),
        (Rule::Thermometer, _) => rise(cells),
        (Rule::WhiteDot, [a, b]) => pair(a, b, |digits| digits << 1 | digits >> 1),
        (Rule::BlackDot, [a, b]) => pair(a, b, doubles_and_halves),
        (Rule::Odd, [only]) => *only &= ODD_DIGITS,
        (Rule::Even, [only]) => *only &= !ODD_DIGITS,
        _ => {}
    }
    if cells.contains(&0) { Err(Contradiction) } else { Ok(0) }
}

fn rise(cells: &mut [u16]) {
    let mut above = u16::MAX;
    for digits in cells.iter_mut() {
        *digits &= above;
        above = u16::MAX.checked_shl(least(*digits) as u32).unwrap_or(0);
    }
    let mut below = u16::MAX;
    for digits in cells.iter_mut().rev() {
        *digits &= below;
        below = u16::MAX.checked_shr(17 - greatest(*digits) as u32).unwrap_or(0);
    }
}

fn pair(a: &mut u16, b: &mut u16, partners: fn(u16) -> u16) {
    *a &= partners(*b);
    *b &= partners(*a);
}

fn doubles_and_halves(digits: u16) -> u16 {
    let mut partners = 0;
    for half in 0..8 {
        let double = 2 * half + 1;
        partners |= (digits >> half & 1) << double | (digits >> double & 1) << half;
    }
    partners
}

/// Narrows `cells` to different digits that add up to one of `sums` and include all of `needed`.
/// Returns the digits that every remaining combination puts in the open cells.
pub fn cage(
    table: &Combinations,
    cells: &mut [u16],
    sums: RangeInclusive<i32>,
    needed: u16,
) -> Result<u16, Contradiction> {
    let mut open = [0; 16];
    let mut count = 0;
    let mut placed = 0;
    let mut placed_sum = 0;
    let mut offered = 0;
    for &digits in cells.iter() {
        if !is_single(digits) {
            open[count] = digits;
            count += 1;
            offered |= digits;
        } else if digits & !placed == 0 {
            return Err(Contradiction);
        } else {
            placed |= digits;
            placed_sum += least(digits);
        }
    }
    let unusable = !offered | placed;
    let needed = needed & !placed;

    let mut kept = [0; 16];
    let mut in_all = None;
    for &combination in table.of(count, sums.start() - placed_sum..=sums.end() - placed_sum) {
        if combination & unusable == 0
            && needed & !combination == 0
            && keep_placements(combination, &open[..count], &mut kept[..count])
        {
            in_all = Some(in_all.unwrap_or(u16::MAX) & combination);
        }
    }
    for (digits, kept) in cells.iter_mut().filter(|digits| !is_single(**digits)).zip(kept) {
        *digits = kept;
    }
    in_all.ok_or(Contradiction)
}

/// Adds to `kept` the digits of `combination` that each cell can take, as far as one round of naked
/// and hidden singles shows. Says whether the combination fits at all.
#[inline]
fn keep_placements(combination: u16, cells: &[u16], kept: &mut [u16]) -> bool {
    let mut once = 0;
    let mut twice = 0;
    let mut naked = 0;
    for &digits in cells {
        let own = digits & combination;
        if is_single(own) {
            if own & !naked == 0 {
                return false;
            }
            naked |= own;
        }
        twice |= once & own;
        once |= own;
    }
    if once != combination {
        return false;
    }
    let hidden = once & !twice;
    let left_of = |digits: u16| match digits & combination {
        own if is_single(own) => own,
        own if own & hidden == 0 => own & !naked,
        own if is_single(own & hidden) => own & hidden,
        _ => 0,
    };
    if cells.iter().any(|&digits| left_of(digits) == 0) {
        return false;
    }
    for (&digits, kept) in cells.iter().zip(kept) {
        *kept |= left_of(digits);
    }
    true
}

/// Cells whose digits differ, within a sum whose other cells may repeat them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub cells: usize,
    pub is_subtracted: bool,
}

/// The most terms of a sum.
const MAX_TERMS: usize = 8;

/// Narrows `cells` so that the `terms` come to `total`, by bounds propagation. Each term covers the
/// next `term.cells` of them.
pub fn linear_sum(
    table: &Combinations,
    cells: &mut [u16],
    terms: &[Term],
    total: i32,
) -> Result<(), Contradiction> {
    let mut ranges = [(0, 0); MAX_TERMS];
    // How far the total is above the least that the terms can come to, and below the greatest.
    let mut above = total;
    let mut below = -total;
    let mut rest = &*cells;
    for (term, range) in terms.iter().zip(&mut ranges) {
        let own;
        (own, rest) = rest.split_at(term.cells);
        *range = sum_range(own);
        let (low, high) = if term.is_subtracted { (-range.1, -range.0) } else { *range };
        above -= low;
        below += high;
    }
    if above < 0 || below < 0 {
        return Err(Contradiction);
    }
    let mut rest = cells;
    for (term, (low, high)) in terms.iter().zip(ranges) {
        let own;
        (own, rest) = rest.split_at_mut(term.cells);
        let (up, down) = if term.is_subtracted { (below, above) } else { (above, below) };
        if up.min(down) < high - low {
            cage(table, own, low.max(high - down)..=high.min(low + up), 0)?;
        }
    }
    Ok(())
}

/// Bounds for the sum of cells whose digits differ.
fn sum_range(cells: &[u16]) -> (i32, i32) {
    let mut low = 0;
    let mut high = 0;
    let mut offered = 0;
    for &digits in cells {
        low += least(digits);
        high += greatest(digits);
        offered |= digits;
    }
    if cells.len() > 1 {
        let first = |digits| bits(digits).take(cells.len()).map(|digit| digit as i32);
        low = low.max(first(offered).map(|digit| digit + 1).sum());
        high = high.min(first(offered.reverse_bits()).map(|digit| 16 - digit).sum());
    }
    (low, high)
}
