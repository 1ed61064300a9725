//! The findings of a board of stones, and its win as the runtime has replayed it.

use gridwright_runtime::Cell;
use gridwright_runtime::data::stones::{Board, Fault, FourSearch, Stones, winning_points};

use super::{draw, mends, warnings};
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::report::{Outcome, Solution};
use crate::text;

/// Steps for each search whose result cannot change the verdict.
const STEPS_TO_EXPLAIN: u64 = 400_000;

pub fn check(stones: &Stones, _: Context, effort: &mut Effort) -> Outcome {
    let faults = stones.faults();
    match stones.win_in {
        _ if !faults.is_empty() => Outcome::failed(faults.iter().map(explain)),
        None => stones
            .start(&[])
            .map(|_| Outcome::solved(Solution::Stones(Vec::new())))
            .unwrap_or_default(),
        Some(moves) => {
            let mut outcome = solve(stones, moves, effort)
                .unwrap_or_else(|Spent| Outcome::failed([Finding::out_of_effort(effort.limit())]));
            outcome.findings.extend(warnings::uneven_stones(stones));
            outcome
        }
    }
}

pub fn search(stones: &Stones) -> FourSearch {
    FourSearch::new(Board::new(&stones.rows, stones.rules))
}

fn solve(stones: &Stones, moves: u32, effort: &mut Effort) -> Result<Outcome, Spent> {
    let side = stones.to_move;
    let mut search = search(stones);
    let aside = &mut effort.aside(STEPS_TO_EXPLAIN);
    let set_win_in = |fours: &[Cell]| [mends::win_in(fours.len() as u32 + 1)];
    let Some(fours) = search.shortest(side, moves, effort)? else {
        let unsolvable = |code, text| Finding::error(Verdict::Unsolvable, code, text);
        return Ok(Outcome::failed([match search.shortest(side, u32::MAX, aside) {
            Ok(Some(fours)) => unsolvable(
                Code::OnlyLongerWin,
                text!("only-longer-win", moves = moves, needed = fours.len() + 1),
            )
            .mended_by(set_win_in(&fours))
            .at(fours),
            _ => match search.board.four_points(side) {
                fours if fours.is_empty() => unsolvable(Code::NoWin, text!("no-four-to-begin")),
                fours => unsolvable(Code::NoWin, text!("no-win", moves = moves))
                    .at(in_reading_order(fours)),
            },
        }]));
    };
    let mut outcome = replay(stones, &fours).map(Outcome::solved).unwrap_or_default();
    let length = fours.len() as u32 + 1;
    if length < moves {
        let text = text!("shorter-win", moves = moves, needed = fours.len() + 1);
        outcome
            .findings
            .push(Finding::warning(Code::ShorterWin, text).mended_by(set_win_in(&fours)).at(fours));
    }
    if let Ok(winners) = search.winning_moves(side, moves, aside)
        && winners.len() > 1
    {
        let winners = in_reading_order(winners);
        let text = text!("several-first-moves", count = winners.len(), cells = &winners);
        outcome.findings.push(Finding::warning(Code::SeveralFirstMoves, text).at(winners));
    }
    outcome.findings.extend(warnings::win_by_threes(stones, length, effort.used() + aside.used()));
    Ok(outcome)
}

fn in_reading_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells
}

/// Plays the fours and then the five, and returns both sides' moves.
pub fn replay(stones: &Stones, fours: &[Cell]) -> Option<Solution> {
    let mut game = stones.start(&[]).ok()?;
    let mut line = Vec::new();
    for &four in fours {
        line.push(four);
        line.extend(game.place(four).ok()?.reply);
    }
    let five = *winning_points(&draw::position(&game), stones.to_move, stones.rules).first()?;
    line.push(five);
    (game.place(five).is_ok() && game.is_won()).then_some(Solution::Stones(line))
}

pub fn explain(fault: &Fault) -> Finding {
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text);
    let clear = |cells: &[Cell]| [mends::clear(cells)];
    match fault {
        Fault::Unfinished(cells) => {
            invalid(Code::Unfinished, text!("unfinished-stones", cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::NoFreePoint => invalid(Code::NoFreePoint, text!("no-free-point")),
        Fault::AlreadyWon(cells) => {
            invalid(Code::AlreadyWon, text!("already-won", cells = cells)).at(&cells[..])
        }
        Fault::NoLiberties(cells) => {
            invalid(Code::NoLiberties, text!("no-liberties", cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::BadWinIn => {
            invalid(Code::BadWinIn, text!("bad-win-in")).mended_by([mends::free_play()])
        }
    }
}
