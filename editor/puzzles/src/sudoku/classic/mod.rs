//! The solver for the classic 9×9 board: depth-first search, with propagation before each guess.

mod board;
mod boxes;
mod guess;

use gridwright_runtime::data::Rng;

use super::solutions::{Found, Order};
use crate::effort::{Effort, Spent};
use board::{Board, Stacks};

/// `givens` has the cells row by row, with 0 for a blank. Each guess is one step of `effort`.
pub fn search(
    givens: &[u8; 81],
    order: Order,
    found: &mut Found,
    effort: &mut Effort,
) -> Result<(), Spent> {
    let mut rng = match order {
        Order::Quickest => None,
        Order::Seeded(seed) => Some(Rng::new(seed)),
    };
    explore(&mut Board::new(givens), &mut rng, found, effort)
}

fn explore(
    board: &mut Board,
    rng: &mut Option<Rng>,
    found: &mut Found,
    effort: &mut Effort,
) -> Result<(), Spent> {
    // The levels that a seed generates depend on every guess, and so on what is deduced before it.
    let stacks = if rng.is_some() { Stacks::Pointing } else { Stacks::Matching };
    while board.propagate(stacks).is_ok() {
        let guess = match rng {
            Some(rng) => guess::at_random(board, rng),
            None => guess::most_constraining(board),
        };
        let Some((spot, digit)) = guess else {
            found.add(|| board.solution());
            break;
        };
        effort.spend(1)?;
        let mut guessed = board.clone();
        guessed.remove(spot, !digit);
        explore(&mut guessed, rng, found, effort)?;
        if found.is_full() {
            break;
        }
        board.remove(spot, digit);
    }
    Ok(())
}
