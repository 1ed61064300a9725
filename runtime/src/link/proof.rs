//! A list of moves as compact text: a character for each row and column, four to a move.

use serde::Deserialize;

use super::route::Pair;
use crate::Cell;

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// A deal of a level's slots with the moves that clear it, as export writes them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Deal", deny_unknown_fields)]
pub struct ProvenDeal {
    pub rows: Vec<String>,
    pub proof: String,
}

pub fn write_proof(moves: &[Pair]) -> String {
    let numbers = moves.iter().flatten().flat_map(|cell| [cell.row, cell.col]);
    numbers
        .filter_map(|number| DIGITS.get(number as usize))
        .map(|&digit| char::from(digit))
        .collect()
}

pub fn read_proof(proof: &str) -> Option<Vec<Pair>> {
    let number = |digit: u8| Some(DIGITS.iter().position(|&known| known == digit)? as i32);
    let cell = |row, col| Some(Cell::new(number(row)?, number(col)?));
    let pair = |digits: &[u8]| match *digits {
        [a, b, c, d] => Some([cell(a, b)?, cell(c, d)?]),
        _ => None,
    };
    proof.as_bytes().chunks(4).map(pair).collect()
}
