//! Difficulty, from the length of the shortest win, and the fours along it that tempt but fail.

use gridwright_runtime::data::stones::{Side, Stones};

use super::check::search;
use crate::effort::{Control, DEFAULT_EFFORT, Effort};
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;

// All in seconds. They are a design choice, and have not been fitted to real players.
/// To take in one stone of the position.
const LOOK: f64 = 0.3;
/// To read a four and its block.
const READ: f64 = 2.0;
/// To place a stone and see the answer.
const PLACE: f64 = 1.5;

pub(super) const MEASURES: &[Measure] = &[SHORTEST_WIN, FAILING_FOURS];
const SHORTEST_WIN: Measure = Measure { name: "shortest_win", label: phrase!("shortest-win") };
const FAILING_FOURS: Measure = Measure { name: "failing_fours", label: phrase!("failing-fours") };

pub fn rate(stones: &Stones, solution: &Solution, control: &Control) -> Option<Rating> {
    let (Solution::Stones(line), Some(moves)) = (solution, stones.win_in) else { return None };
    let side = stones.to_move;
    let mut search = search(stones);
    let effort = &mut Effort::quiet(DEFAULT_EFFORT, control);
    let mut failing = 0;
    let depth = (line.len() / 2 + 1) as f64;
    let mut seconds = LOOK * (stones.count(Side::Black) + stones.count(Side::White)) as f64;
    seconds += PLACE * depth;
    for (turn, played) in line.chunks_exact(2).zip(0..) {
        let winners =
            search.winning_moves(side, moves - played, effort).map_or(1, |winners| winners.len());
        let fail = search.board.four_points(side).len().saturating_sub(winners);
        failing += fail;
        // A player reads the fours in random order, each to the depth that is left, until one wins.
        let read = 1.0 + fail as f64 / (winners + 1) as f64;
        seconds += READ * read * (depth - f64::from(played) - 1.0);
        search.board.toggle(turn[0], side);
        search.board.toggle(turn[1], side.other());
    }
    let figures = vec![
        (SHORTEST_WIN, Figure::Number(depth)),
        (FAILING_FOURS, Figure::Number(failing as f64)),
    ];
    Some(Rating::new(score(depth, failing), seconds, figures))
}

pub(super) fn score(shortest_win: f64, failing_fours: usize) -> f64 {
    0.5 * shortest_win + 0.45 * (1.0 + failing_fours as f64).log2() - 0.4
}
