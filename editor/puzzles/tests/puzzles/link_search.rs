//! The searches for dealt boards, on boards crowded enough for their pruning to matter.

use gridwright_puzzles::effort::{Control, DEFAULT_EFFORT, Effort};
use gridwright_puzzles::link::random_deal;
use gridwright_puzzles::link::search::{Searched, search, search_with_ghosts};
use gridwright_runtime::Size;
use gridwright_runtime::data::link::{Direction, Gravity, Ice, Link, Settle, Slope, Spot};
use gridwright_runtime::data::{Grid, Rng};
use proptest::prelude::*;

use crate::naive_link::Naive;
use crate::seeded;

/// A random deal of 12 to 22 tiles, about four of a kind. Half of the boards have ice, and half have
/// other things between their tiles.
fn crowded(rng: &mut Rng) -> Link {
    let size = Size::new(4 + rng.below(2) as i32, 4 + rng.below(2) as i32);
    let cells = size.cells().count();
    let tiles = (cells - rng.below(2) * rng.below(5)).min(22) / 2 * 2;
    let others = [Spot::Empty, Spot::Empty, Spot::Wall, Spot::Void, Spot::Rock];
    let mut spots = vec![Spot::Slot; tiles];
    spots.resize_with(cells, || others[rng.below(others.len())]);
    rng.shuffle(&mut spots);
    let mut link = Link {
        kinds: (tiles / 4 + rng.below(3) - 1) as u32,
        border: rng.below(2) == 0,
        settle: Settle::ALL[rng.below(3)],
        ..Link::new(Grid::from_fn(size, |_| spots.pop().unwrap()))
    };
    if rng.below(2) == 0 {
        let mut hits = || [1, 1, 2].get(rng.below(30)).copied().unwrap_or(0);
        link.ice = Some(link.rows.map(|spot| Ice(if spot.ends_lane() { 0 } else { hits() })));
    }
    Link { rows: random_deal(&link, rng), ..link }
}

fn with_steady_gravity(mut link: Link, rng: &mut Rng) -> Link {
    let zones = [(); 2].map(|()| Slope(Direction::ALL.get(rng.below(5)).copied()));
    if rng.below(3) == 0 {
        link.slopes =
            Some(Grid::from_fn(link.rows.size(), |cell| zones[usize::from(cell.col < 2)]));
    } else {
        link.gravity = Gravity::ALL[1 + rng.below(8)];
    }
    link
}

/// Whether the search clears the board. Its moves must do so by the naive rules.
fn clears(link: &Link, searched: Searched) -> bool {
    let Searched::Cleared(moves) = searched else { return false };
    let naive = Naive::new(link);
    let mut state = naive.opening(&link.rows);
    for [a, b] in moves {
        assert!(naive.moves(&state).contains(&[a.min(b), a.max(b)]), "{link:?}");
        state = naive.after(&state, [a, b]);
    }
    assert!(!state.spots.values().iter().any(Spot::holds_tile), "{link:?}");
    true
}

fn agrees_with_the_naive_solver(link: &Link) {
    let mut naive = Naive::new(link);
    let expected = naive.clears(&naive.opening(&link.rows));
    for method in [search, search_with_ghosts] {
        let searched = method(link, &mut Effort::new(1 << 22, &Control::default())).unwrap();
        assert_eq!(clears(link, searched), expected, "{link:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn learnt_clauses_lose_no_win(seed: u64) {
        agrees_with_the_naive_solver(&crowded(&mut Rng::new(seed)));
    }

    #[test]
    fn ghosts_lose_no_win(seed: u64) {
        let rng = &mut Rng::new(seed);
        agrees_with_the_naive_solver(&with_steady_gravity(crowded(rng), rng));
    }

    #[test]
    fn giving_up_on_ice_loses_no_win_where_gravities_take_turns(seed: u64) {
        let rng = &mut Rng::new(seed);
        let gravities = (0..2 + rng.below(2)).map(|_| Gravity::ALL[rng.below(9)]).collect();
        agrees_with_the_naive_solver(&Link { gravities, ..crowded(rng) });
    }
}

#[test]
fn nearly_all_deals_of_144_tiles_are_decided_in_a_twentieth_of_the_default_effort() {
    let rng = &mut Rng::new(0);
    for gravity in [Gravity::Off, Gravity::Down] {
        for border in [true, false] {
            let slots = Grid::filled(Size::new(8, 18), Spot::Slot);
            let mask = Link { kinds: 36, border, gravity, ..Link::new(slots) };
            let is_decided = |_: &usize| {
                let link = Link { rows: random_deal(&mask, rng), ..mask.clone() };
                let searched =
                    search(&link, &mut Effort::new(DEFAULT_EFFORT / 20, &Control::default()));
                searched.map(|searched| clears(&link, searched)).is_ok()
            };
            let decided = (0..100).filter(is_decided).count();
            assert!(decided >= 98, "{decided} with {gravity:?}, border {border}");
        }
    }
}
