//! Finds puzzles in games that the runtime's opponent plays against itself.

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::stones::{Board, Point, Side, Stones, ranked};
use gridwright_runtime::stones::{Opponent, Strength};
use gridwright_runtime::{Action, Cell};

use super::wanted::Wanted;
use crate::effort::Spent;
use crate::stones::warnings::black_surplus;

/// What a move costs, counted in search steps.
const STEPS_PER_MOVE: u64 = 200;
/// How many of the defender's likeliest moves are tried as the mistake that sets the puzzle.
const MISTAKES: usize = 10;

pub fn find(template: &Stones, wanted: &mut Wanted, rng: &mut Rng) -> Result<Stones, Spent> {
    loop {
        if let Some(puzzle) = play(template, wanted, rng)? {
            return Ok(puzzle);
        }
    }
}

/// Plays one game on from the template, until a puzzle appears or the game ends.
fn play(template: &Stones, wanted: &mut Wanted, rng: &mut Rng) -> Result<Option<Stones>, Spent> {
    // The first puzzles of a game are bare, and much alike.
    let bare = template.rows.values().len().min(225) / 16;
    let least_stones = bare + rng.below(bare + 1);
    // Whoever has a win in the template would only play it out, so the first moves may be idle.
    let given = template.count(Side::Black) + template.count(Side::White);
    let idle_until = given + rng.below(given.min(4));
    let most_moves = (template.rows.values().len() - given).min(45 + 5 * wanted.moves as usize);
    let defender = template.to_move.other();
    let mut position = template.clone();
    // Late in a game the board is blocked, and hard to read.
    for _ in 0..most_moves {
        wanted.effort.spend(STEPS_PER_MOVE)?;
        let black = position.count(Side::Black);
        let white = position.count(Side::White);
        let side = if black > white { Side::White } else { Side::Black };
        let is_in_turn = black_surplus(&Stones { to_move: side, ..position.clone() }) == 0;
        if side == defender && is_in_turn && black + white >= least_stones {
            for mistake in likely_moves(&position, side, rng) {
                let mut puzzle = position.clone();
                puzzle.rows[mistake] = Point::Stone(side);
                if wanted.cost(&puzzle)? == 0.0 {
                    return Ok(Some(puzzle));
                }
            }
        }
        let chosen = if is_in_turn && black + white >= idle_until {
            // Careless openings make the games differ. The strongest would let no long win arise.
            let strength = if black + white < 6 { Strength::Weak } else { Strength::Medium };
            opponents_move(&position, side, strength, rng)
        } else {
            idle_move(&position, side, rng)
        };
        let Some(cell) = chosen else { return Ok(None) };
        position.rows[cell] = Point::Stone(side);
    }
    Ok(None)
}

fn likely_moves(position: &Stones, side: Side, rng: &mut Rng) -> Vec<Cell> {
    let board = Board::new(&position.rows, position.rules);
    let free = position.rows.cells_where(|point| *point == Point::Empty);
    let mut moves = ranked(&board, side, free, || rng.below(40) as u32);
    moves.truncate(MISTAKES);
    moves.retain(|&cell| board.allows(cell, side));
    moves
}

/// `None` if the game is over.
fn opponents_move(
    position: &Stones,
    side: Side,
    strength: Strength,
    rng: &mut Rng,
) -> Option<Cell> {
    let game = Stones { to_move: side, win_in: None, ..position.clone() }.start(&[]).ok()?;
    let opponent = Opponent::new(strength, rng.next_u64());
    if let Action::Stone(cell) = opponent.choose(&game).ok()? { Some(cell) } else { None }
}

/// A move that makes no three. The side that a template leaves behind catches up by these, since
/// with moves in hand it would soon win.
fn idle_move(position: &Stones, side: Side, rng: &mut Rng) -> Option<Cell> {
    let board = Board::new(&position.rows, position.rules);
    let mut lively = Vec::new();
    for stones in 2..=4 {
        lively.extend(board.points_in(&board.stretches(side, stones), side, stones));
    }
    let mut calm = position.rows.cells_where(|point| *point == Point::Empty);
    calm.retain(|cell| !lively.contains(cell));
    ranked(&board, side, calm, || rng.below(400) as u32).first().copied()
}
