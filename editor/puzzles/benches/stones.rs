//! Checking gomoku puzzles on one core: `cargo bench -p gridwright-workshop --bench stones`.
//!
//! The positions are random 15×15 boards with some 80 stones, on which short wins are blocked until
//! the shortest takes six to ten moves. Each is checked as it is, and
//! as a near miss with one move too few.

mod timing;

use std::time::Duration;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT, Effort};
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::stones::generate::generate;
use gridwright_puzzles::stones::search::Search;
use gridwright_runtime::Size;
use gridwright_runtime::data::stones::{Point, Side, Stones, winning_point};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};

use timing::Times;

fn main() {
    let mut rng = Rng::new(1);
    let control = Control::default();
    let size = Size::new(15, 15);
    let mut crowded = || {
        let stone = |_| {
            [Side::Black, Side::White]
                .get(rng.below(100) / 17)
                .map_or(Point::Empty, |&side| Point::Stone(side))
        };
        let mut stones = Stones::new(Grid::from_fn(size, stone));
        loop {
            stones.faults().is_empty().then_some(())?;
            let five = [Side::Black, Side::White]
                .into_iter()
                .find_map(|side| Some((winning_point(&stones.rows, side)?, side.other())));
            let (cell, blocker) = match five {
                Some(block) => block,
                None => match Search::new(&stones)
                    .shortest(10, &mut Effort::quiet(DEFAULT_EFFORT, &control))
                    .ok()??
                {
                    fours if fours.len() >= 5 => return Some((stones, fours.len() as u32 + 1)),
                    fours => (*fours.last()?, Side::White),
                },
            };
            stones.rows[cell] = Point::Stone(blocker);
        }
    };
    let mut deciding = Times::default();
    let mut times = Times::default();
    for (stones, moves) in std::iter::repeat_with(&mut crowded).flatten().take(500) {
        for (moves, verdict) in [(moves, Verdict::Solvable), (moves - 1, Verdict::Unsolvable)] {
            let level =
                Level::new("", Puzzle::Stones(Stones { win_in: Some(moves), ..stones.clone() }));
            _ = deciding.of(|| {
                Search::new(&stones).shortest(moves, &mut Effort::quiet(DEFAULT_EFFORT, &control))
            });
            assert_eq!(times.of(|| check_plainly(&level)).verdict, verdict);
        }
    }
    for (name, times) in [("the verdict", deciding), ("with its findings", times)] {
        println!(
            "{name}: {times}; {:.1}% within 16 ms",
            times.percent_within(Duration::from_millis(16))
        );
    }
    for moves in [3, 5, 8] {
        let template =
            Stones { win_in: Some(moves), ..Stones::new(Grid::filled(size, Point::Empty)) };
        let mut times = Times::default();
        let failed = (0..10)
            .filter(|_| {
                times.of(|| generate(&template, Default::default(), &mut rng, &control)).is_err()
            })
            .count();
        println!("generating a win in {moves}: {times}; {failed} failed");
    }
}
