//! The link solver beside a plain search, and the dealer beside chance, on one core:
//! `cargo bench -p gridwright-puzzles --bench link`.

mod timing;

use std::time::{Duration, Instant};

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT};
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::link::random_deal;
use gridwright_puzzles::request::Request;
use gridwright_runtime::data::link::{Direction, Gravity, Ice, Link, Settle, Slope, Spot};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng, finish};
use gridwright_runtime::link::Game;
use gridwright_runtime::{Grade, Size};

use timing::Times;

/// Well over 100 ms of search. It keeps the boards that stay undecided from taking hours.
const SHORT_EFFORT: u64 = 150_000;

fn mask(rows: i32, cols: i32, kinds: u32, border: bool, gravity: Gravity) -> Link {
    Link { kinds, border, gravity, ..Link::new(Grid::filled(Size::new(rows, cols), Spot::Slot)) }
}

fn verdict(link: &Link, effort: u64) -> Verdict {
    check_plainly(&Level { effort: Some(effort), ..Level::new("", Puzzle::Link(link.clone())) })
        .verdict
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

fn compare(name: &str, limit: Duration, effort: u64, masks: impl Iterator<Item = Link>) {
    let mut rng = Rng::new(1);
    let boards: Vec<Link> =
        masks.map(|mask| Link { rows: random_deal(&mask, &mut rng), ..mask }).collect();
    let mut times = Times::default();
    let mut verdicts = Vec::new();
    let mut in_time = 0;
    for board in &boards {
        let began = Instant::now();
        let verdict = times.of(|| verdict(board, effort));
        in_time += usize::from(verdict != Verdict::Undecided && began.elapsed() <= limit);
        verdicts.push(verdict);
    }
    let percent = |wanted| {
        100.0 * verdicts.iter().filter(|&&verdict| verdict == wanted).count() as f64
            / boards.len() as f64
    };
    let decides = |board: &&Link| {
        finish(board.start(0, None, &[]))
            .is_ok_and(|mut game| depth_first(&mut game, Instant::now() + limit).is_some())
    };
    let baseline = boards.iter().take(100).filter(decides).count();
    println!(
        "{name:<26} {times}, decided within {limit:?}: {:.1}% (plain search {baseline}%), solvable {:.1}%, undecided {:.1}%",
        100.0 * in_time as f64 / boards.len() as f64,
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

/// A full board with a random mix of the rules of format 2: a few rocks and voids, ice on one tile in
/// twenty, and gravity stated in any of its ways.
fn with_new_rules(rows: i32, cols: i32, tiles: usize, kinds: u32, rng: &mut Rng) -> Link {
    let size = Size::new(rows, cols);
    let mut spots = vec![Spot::Slot; tiles];
    spots.resize_with(size.cells().count(), || [Spot::Rock, Spot::Void][rng.below(2)]);
    rng.shuffle(&mut spots);
    let mut link = Link::new(Grid::from_fn(size, |_| spots.pop().unwrap_or(Spot::Void)));
    let mut hits = || [1, 1, 2].get(rng.below(60)).copied().unwrap_or(0);
    link.ice = Some(link.rows.map(|spot| Ice(if spot.holds_tile() { hits() } else { 0 })));
    let gravity = |rng: &mut Rng| Gravity::ALL[1 + rng.below(8)];
    let zones = [(); 2].map(|()| Slope(Some(Direction::ALL[rng.below(4)])));
    match rng.below(4) {
        0 => {}
        1 => link.gravity = gravity(rng),
        2 => link.gravities = (0..2 + rng.below(3)).map(|_| gravity(rng)).collect(),
        _ => {
            link.slopes = Some(Grid::from_fn(size, |cell| zones[usize::from(cell.col < cols / 2)]))
        }
    }
    Link { kinds, settle: Settle::ALL[rng.below(3)], ..link }
}

fn new_rules() {
    let rng = &mut Rng::new(3);
    let small = (0..3000).map(|_| {
        let (rows, cols) = (4 + rng.below(7) as i32, 4 + rng.below(7) as i32);
        let tiles = (rows * cols) as usize * 15 / 32 * 2;
        // From four to eight tiles of each kind.
        let kinds = tiles / (4 + rng.below(5));
        with_new_rules(rows, cols, tiles, kinds.max(2) as u32, rng)
    });
    compare("up to 10×10, new rules", Duration::from_millis(16), SHORT_EFFORT, small);
    for kinds in [18, 24, 36] {
        let large = Vec::from_iter((0..300).map(|_| with_new_rules(8, 19, 144, kinds, rng)));
        let name = format!("144 tiles, {kinds} kinds, new rules");
        compare(&name, Duration::from_millis(100), SHORT_EFFORT, large.iter().cloned());
        let mut times = Times::default();
        let dealt = large.iter().filter_map(|mask| times.of(|| mask.deal(rng))).count();
        let quick = times.percent_within(Duration::from_millis(16));
        println!(
            "{:<26} {times}, {quick:.0}% within 16 ms, dealt {dealt} of {}",
            "  its dealer",
            large.len()
        );
    }
}

/// Rates deals and masks, and generates each grade with at most 24 kinds.
fn difficulty() {
    let control = &Control::default();
    for (rows, cols, kinds, gravity) in [
        (6, 8, 12, Gravity::Off),
        (8, 11, 24, Gravity::Off),
        (8, 18, 36, Gravity::Off),
        (8, 18, 36, Gravity::Down),
    ] {
        let template = Level::new("", Puzzle::Link(mask(rows, cols, kinds, true, gravity)));
        let name = format!("{cols}×{rows}, {kinds} kinds, {gravity:?}");
        let deals = (0..50).flat_map(|seed| generate(&template, Request::default(), seed, control));
        for (what, levels) in [("deal", deals.collect()), ("mask", vec![template.clone(); 5])] {
            let mut times = Times::default();
            for level in &levels {
                let report = check_plainly(level);
                times.of(|| rate(level, &report, Default::default(), control));
            }
            println!("{name:<26} rating a {what}: {times}");
        }
        for grade in Grade::ALL {
            let request = Request {
                grade: Some(grade),
                may_change_kinds: true,
                max_kinds: Some(24),
                ..Request::default()
            };
            let mut times = Times::default();
            let made =
                (0..20).flat_map(|seed| times.of(|| generate(&template, request, seed, control)));
            let made = made.count();
            println!("{:<26} {times}, made {made} of 20", format!("  {}", grade.name()));
        }
    }
}

/// With the argument `plain`, `new` or `difficulty`, only that part.
fn main() {
    let parts: [(_, fn()); 3] =
        [("new", new_rules), ("plain", plain_rules), ("difficulty", difficulty)];
    let is_named = |name| std::env::args().any(|argument| argument == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(*name));
    for (name, run) in parts {
        if runs_all || is_named(name) {
            run();
        }
    }
}

fn plain_rules() {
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
    compare("up to 8×8, all rules", Duration::from_millis(16), DEFAULT_EFFORT, small);
    compare(
        "8×8, 16 kinds, all rules",
        Duration::from_millis(16),
        DEFAULT_EFFORT,
        (0..2000).map(|at| mask(8, 8, 16, at % 2 == 0, Gravity::ALL[at % 9])),
    );
    for (border, gravity) in
        [(true, Gravity::Off), (false, Gravity::Off), (true, Gravity::Down), (false, Gravity::Down)]
    {
        let shisen = mask(8, 18, 36, border, gravity);
        compare(
            &format!("18×8, border {border}, {gravity:?}"),
            Duration::from_millis(100),
            DEFAULT_EFFORT,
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
        assert_eq!(
            times.of(|| verdict(&mask(64, 64, 62, border, gravity), DEFAULT_EFFORT)),
            Verdict::Solvable
        );
    }
    println!("{:<26} {times}", "64×64 mask, all rules");
}
