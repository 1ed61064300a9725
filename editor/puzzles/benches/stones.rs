//! Gomoku on one core: `cargo bench -p gridwright-puzzles --bench stones`. Name `check`, `opponent`
//! or `generate` after `--` for one part.

mod timing;

use std::time::Duration;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT};
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::stones::generate::generate;
use gridwright_runtime::data::stones::{
    Board, FourSearch, Point, Rules, Side, Stones, winning_points,
};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::stones::{Opponent, Strength};
use gridwright_runtime::{Action, Cell, Size};

use timing::Times;

const SIZE: Size = Size::new(15, 15);

fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|part| part != "--bench"));
    let all = [("check", check as fn(Rules)), ("opponent", opponent), ("generate", generating)];
    for (name, part) in all {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            for rules in [Rules::Gomoku, Rules::ExactFive, Rules::Renju] {
                println!("{name}, {rules:?}");
                part(rules);
            }
        }
    }
}

fn empty(rules: Rules) -> Stones {
    Stones { rules, ..Stones::new(Grid::filled(SIZE, Point::Empty)) }
}

fn shortest(stones: &Stones, moves: u32) -> Option<Vec<Cell>> {
    let mut search = FourSearch::new(Board::new(&stones.rows, stones.rules));
    search.shortest(stones.to_move, moves, &mut { DEFAULT_EFFORT }).ok()?
}

/// A random board with some 80 stones, on which short wins are blocked until the shortest takes six
/// to ten moves.
fn crowded(rules: Rules, rng: &mut Rng) -> Option<(Stones, u32)> {
    let sides = [Side::Black, Side::White];
    let to_move = sides[rng.below(2)];
    let stone = |_| sides.get(rng.below(100) / 17).map_or(Point::Empty, |&side| Point::Stone(side));
    let mut stones = Stones { rows: Grid::from_fn(SIZE, stone), to_move, ..empty(rules) };
    while stones.faults().is_empty() {
        let five = sides.into_iter().find_map(|side| {
            Some((*winning_points(&stones.rows, side, rules).first()?, side.other()))
        });
        let (cell, blocker) = match five {
            Some(block) => block,
            None => match shortest(&stones, 10)? {
                fours if fours.len() >= 5 => return Some((stones, fours.len() as u32 + 1)),
                fours => (*fours.last()?, to_move.other()),
            },
        };
        stones.rows[cell] = Point::Stone(blocker);
    }
    None
}

/// Checks each position as it is, and as a near miss with one move too few.
fn check(rules: Rules) {
    let mut rng = Rng::new(1);
    let mut deciding = Times::default();
    let mut checking = Times::default();
    for (stones, moves) in std::iter::repeat_with(|| crowded(rules, &mut rng)).flatten().take(1000)
    {
        for (moves, verdict) in [(moves, Verdict::Solvable), (moves - 1, Verdict::Unsolvable)] {
            let puzzle = Stones { win_in: Some(moves), ..stones.clone() };
            let level = Level::new("", Puzzle::Stones(puzzle));
            deciding.of(|| shortest(&stones, moves));
            assert_eq!(checking.of(|| check_plainly(&level)).verdict, verdict);
        }
    }
    for (name, times) in [("the verdict", deciding), ("with its findings", checking)] {
        let within = times.percent_within(Duration::from_millis(16));
        println!("  {name}: {times}; {within:.1}% within 16 ms");
    }
}

/// 100 games for each pair of strengths, with the colours in turn.
fn opponent(rules: Rules) {
    use Strength::{Medium, Strong, Weak};
    for (first, second) in [(Strong, Weak), (Strong, Medium), (Medium, Weak), (Strong, Strong)] {
        let mut times = Times::default();
        let mut winners = Vec::new();
        for seed in 0..100 {
            let side = if seed % 2 == 0 { Side::Black } else { Side::White };
            let mut game = empty(rules).start(&[]).expect("an empty board starts");
            while game.outcome().is_none() {
                let chosen = match game.to_move() == side {
                    true => times.of(|| Opponent::new(first, seed).choose(&game)),
                    false => Opponent::new(second, seed).choose(&game),
                };
                match chosen.expect("the game is in play") {
                    Action::Stone(cell) => game.place(cell).map(drop),
                    _ => game.pass(),
                }
                .expect("the opponent keeps the rules");
            }
            winners.extend(game.winner().map(|winner| winner == side));
        }
        let won = winners.iter().filter(|&&is_first| is_first).count();
        let lost = winners.len() - won;
        println!("  {first:?} against {second:?}: won {won}, lost {lost}; a move: {times}");
    }
}

fn generating(rules: Rules) {
    let mut rng = Rng::new(1);
    for moves in [2, 3, 5, 8] {
        let template = Stones { win_in: Some(moves), ..empty(rules) };
        let mut times = Times::default();
        let mut generate =
            || generate(&template, Default::default(), &mut rng, &Control::default());
        let failed = (0..20).filter(|_| times.of(&mut generate).is_err()).count();
        println!("  a win in {moves}: {times}; {failed} failed");
    }
}
