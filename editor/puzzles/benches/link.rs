//! The link solver beside a plain search, and the dealer beside chance, on one core:
//! `cargo bench -p gridwright-workshop --bench link`.

mod timing;

use std::time::{Duration, Instant};

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::link::random_deal;
use gridwright_runtime::Size;
use gridwright_runtime::data::link::{Gravity, Link, Spot};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::link::Game;

use timing::Times;

fn mask(rows: i32, cols: i32, kinds: u32, border: bool, gravity: Gravity) -> Link {
    Link { kinds, border, gravity, ..Link::new(Grid::filled(Size::new(rows, cols), Spot::Slot)) }
}

fn verdict(link: &Link) -> Verdict {
    check_plainly(&Level::new("", Puzzle::Link(link.clone()))).verdict
}

/// Tries every move in turn through a play session. `None` if the time runs out.
fn depth_first(game: &mut Game, deadline: Instant) -> Option<bool> {
    for [a, b] in game.moves() {
        (Instant::now() < deadline).then(|| game.link(a, b))?.ok()?;
        if depth_first(game, deadline)? {
            return Some(true);
        }
        game.undo();
    }
    Some(game.is_won())
}

fn compare(name: &str, limit: Duration, masks: impl Iterator<Item = Link>) {
    let mut rng = Rng::new(1);
    let boards: Vec<Link> =
        masks.map(|mask| Link { rows: random_deal(&mask, &mut rng), ..mask }).collect();
    let mut times = Times::default();
    let verdicts: Vec<Verdict> = boards.iter().map(|board| times.of(|| verdict(board))).collect();
    let percent = |wanted| {
        100.0 * verdicts.iter().filter(|&&verdict| verdict == wanted).count() as f64
            / boards.len() as f64
    };
    let decides = |board: &&Link| {
        board
            .start(0, None, &[])
            .is_ok_and(|mut game| depth_first(&mut game, Instant::now() + limit).is_some())
    };
    let baseline = boards.iter().take(100).filter(decides).count();
    println!(
        "{name:<26} {times}, within {limit:?}: {:.1}% (plain search {baseline}%), solvable {:.1}%, undecided {:.1}%",
        times.percent_within(limit),
        percent(Verdict::Solvable),
        percent(Verdict::Undecided),
    );
}

fn adjacent_pairs(deal: &Grid<Spot>) -> usize {
    let twins = |(cell, spot): (gridwright_runtime::Cell, &Spot)| {
        [cell.offset(0, 1), cell.offset(1, 0)].map(|next| deal.get(next) == Some(spot))
    };
    deal.iter().flat_map(twins).filter(|&is_twin| is_twin).count()
}

fn main() {
    let mut rng = Rng::new(2);
    let small = (0..4000).map(|at| {
        let (rows, cols) = (4 + 2 * rng.below(3) as i32, 4 + rng.below(5) as i32);
        mask(
            rows,
            cols,
            2 + rng.below((rows * cols / 2 - 1) as usize) as u32,
            at % 2 == 0,
            Gravity::ALL[at % 9],
        )
    });
    compare("up to 8×8, all rules", Duration::from_millis(16), small);
    compare(
        "8×8, 16 kinds, all rules",
        Duration::from_millis(16),
        (0..2000).map(|at| mask(8, 8, 16, at % 2 == 0, Gravity::ALL[at % 9])),
    );
    for (border, gravity) in
        [(true, Gravity::Off), (false, Gravity::Off), (true, Gravity::Down), (false, Gravity::Down)]
    {
        let shisen = mask(8, 18, 36, border, gravity);
        compare(
            &format!("18×8, border {border}, {gravity:?}"),
            Duration::from_millis(100),
            std::iter::repeat_n(shisen.clone(), 1000),
        );
        let mut times = Times::default();
        let dealt: usize = (0..1000)
            .filter_map(|seed| times.of(|| shisen.deal(&mut Rng::new(seed))))
            .map(|(deal, _)| adjacent_pairs(&deal))
            .sum();
        let random: usize =
            (0..1000).map(|_| adjacent_pairs(&random_deal(&shisen, &mut rng))).sum();
        let share = |pairs: usize| pairs as f64 / 1000.0 / 72.0 * 100.0;
        println!(
            "{:<26} {times}, adjacent pairs {:.1}% (random {:.1}%)",
            "  its dealer",
            share(dealt),
            share(random)
        );
    }
    let mut times = Times::default();
    for (gravity, border) in
        Gravity::ALL.into_iter().flat_map(|gravity| [(gravity, true), (gravity, false)])
    {
        assert_eq!(times.of(|| verdict(&mask(64, 64, 62, border, gravity))), Verdict::Solvable);
    }
    println!("{:<26} {times}", "64×64 mask, all rules");
}
