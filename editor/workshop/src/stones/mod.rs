//! Stones: is the position legal, and does a puzzle have its win by fours?

pub mod draw;
pub mod generate;
pub mod search;

use gridwright_runtime::Cell;
use gridwright_runtime::data::stones::{Fault, Stones, winning_point};

use crate::effort::{Control, DEFAULT_EFFORT, Effort, Spent};
use crate::mend::{Edit, Mend};
use crate::rating::{Figure, Rating};
use crate::report::{Finding, Outcome, Solution, Verdict};
use crate::setting::Setting;
use crate::text;
use search::Search;

/// Steps for each search whose result cannot change the verdict.
const STEPS_TO_EXPLAIN: u64 = 400_000;

pub fn check(stones: &Stones, effort: &mut Effort) -> Outcome {
    let faults = stones.faults();
    match stones.win_in {
        _ if !faults.is_empty() => Outcome::failed(faults.iter().map(explain)),
        None => stones
            .start(&[])
            .map(|_| Outcome::solved(Solution::Stones(Vec::new())))
            .unwrap_or_default(),
        Some(moves) => solve(stones, moves, effort)
            .unwrap_or_else(|Spent| Outcome::failed([Finding::out_of_effort(effort.limit())])),
    }
}

fn solve(stones: &Stones, moves: u32, effort: &mut Effort) -> Result<Outcome, Spent> {
    let (mut search, aside) = (Search::new(stones), &mut effort.aside(STEPS_TO_EXPLAIN));
    let set_win_in = |fours: &[Cell]| {
        let moves = fours.len() as u32 + 1;
        [Mend::new(text!("mend-win-in", moves = moves), Edit::Set(Setting::WinIn(Some(moves))))]
    };
    let Some(fours) = search.shortest(moves, effort)? else {
        let unsolvable = |text: text::Text| Finding::error(Verdict::Unsolvable, text.key, text);
        return Ok(Outcome::failed([match search.shortest(u32::MAX, aside) {
            Ok(Some(fours)) => {
                unsolvable(text!("only-longer-win", moves = moves, needed = fours.len() + 1))
                    .mended_by(set_win_in(&fours))
                    .at(fours)
            }
            _ => unsolvable(text!("no-win", moves = moves)).at(search.fours()),
        }]));
    };
    let mut outcome = replay(stones, &fours).map(Outcome::solved).unwrap_or_default();
    if fours.len() as u32 + 1 < moves {
        let text = text!("shorter-win", moves = moves, needed = fours.len() + 1);
        outcome
            .findings
            .push(Finding::warning("shorter-win", text).mended_by(set_win_in(&fours)).at(fours));
    }
    if let Ok(winners @ [_, _, ..]) = search.winning_moves(moves, aside).as_deref() {
        let text = text!("several-first-moves", count = winners.len(), cells = winners);
        outcome.findings.push(Finding::warning("several-first-moves", text).at(winners));
    }
    Ok(outcome)
}

/// Plays the fours and then the five, and returns both sides' moves.
pub(crate) fn replay(stones: &Stones, fours: &[Cell]) -> Option<Solution> {
    let (mut game, mut line) = (stones.start(&[]).ok()?, Vec::new());
    for &four in fours {
        line.extend([four, game.place(four).ok()?.reply?]);
    }
    let five = winning_point(&draw::position(&game), stones.to_move)?;
    line.push(five);
    (game.place(five).is_ok() && game.is_won()).then_some(Solution::Stones(line))
}

fn explain(fault: &Fault) -> Finding {
    let invalid = |text| Finding::error(Verdict::Invalid, fault.code(), text);
    let clear = |cells: &[Cell]| [Mend::clear(text!("mend-clear", count = cells.len()), cells)];
    match fault {
        Fault::Unfinished(cells) => invalid(text!("unfinished-stones", cells = cells))
            .at(&cells[..])
            .mended_by(clear(cells)),
        Fault::NoFreePoint => invalid(text!("no-free-point")),
        Fault::AlreadyWon(cells) => invalid(text!("already-won", cells = cells)).at(&cells[..]),
        Fault::NoLiberties(cells) => {
            invalid(text!("no-liberties", cells = cells)).at(&cells[..]).mended_by(clear(cells))
        }
        Fault::BadWinIn => invalid(text!("bad-win-in"))
            .mended_by([Mend::new(text!("mend-free-play"), Edit::Set(Setting::WinIn(None)))]),
    }
}

/// From the length of the shortest win, and the fours along it that tempt but fail.
pub fn rate(stones: &Stones, solution: &Solution, control: &Control) -> Option<Rating> {
    let (Solution::Stones(line), Some(moves)) = (solution, stones.win_in) else { return None };
    let (mut search, effort, mut failing) =
        (Search::new(stones), &mut Effort::quiet(DEFAULT_EFFORT, control), 0);
    for (turn, played) in line.chunks_exact(2).zip(0..) {
        let winners =
            search.winning_moves(moves - played, effort).map_or(1, |winners| winners.len());
        failing += search.fours().len().saturating_sub(winners);
        search.play(turn[0], turn[1]);
    }
    let depth = line.len().div_ceil(2) as f64;
    let figures = vec![
        ("shortest-win", Figure::Number(depth)),
        ("failing-fours", Figure::Number(failing as f64)),
    ];
    Some(Rating::new(0.5 * depth + 0.45 * (1.0 + failing as f64).log2() - 0.4, figures))
}
