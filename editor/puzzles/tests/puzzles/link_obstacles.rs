//! Ice, rocks, voids, and every way to state gravity.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::{Transform, content, transform};
use gridwright_puzzles::check::{check_plainly, suggest};
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::export::flipped;
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::geometry::{Area, Orientation};
use gridwright_puzzles::link::search::{Searched, search};
use gridwright_puzzles::link::{layers, settings};
use gridwright_runtime::data::link::{
    Direction, Gravity, Ice, Link, Settle, Slope, Spot, pin_counts, tiles,
};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng, finish};
use gridwright_runtime::link::Game;
use gridwright_runtime::{Cell, Size};
use proptest::prelude::*;

use crate::naive_link::{Naive, State};
use crate::{expect, expect_mends, level, seeded};

fn board(fields: &str) -> Level {
    level(&format!("Link({fields})"))
}

/// A small board with any mix of the rules, and with up to `most_slots` slots.
fn random_link(seed: u64, most_slots: usize) -> Link {
    let rng = &mut Rng::new(seed);
    let size = Size::new(3 + rng.below(3) as i32, 3 + rng.below(3) as i32);
    let cells = size.cells().count();
    let kinds = Vec::from_iter(tiles().take(4).map(Spot::Tile));
    let pairs = (2 + rng.below(5)).min(cells / 2 - 1);
    let mut spots = Vec::from_iter((0..pairs).flat_map(|_| [kinds[rng.below(4)]; 2]));
    let others = [Spot::Empty, Spot::Empty, Spot::Empty, Spot::Wall, Spot::Void, Spot::Rock];
    spots.resize_with(cells, || others[rng.below(others.len())]);
    rng.shuffle(&mut spots);
    let mut link = Link::new(Grid::from_fn(size, |_| spots.pop().unwrap()));
    if rng.below(2) == 0 {
        link.counts = pin_counts(&link.rows)[..4].iter().map(|&count| count.into()).collect();
    }
    let mut tile_cells = link.rows.cells_where(Spot::holds_tile);
    rng.shuffle(&mut tile_cells);
    for &cell in tile_cells.iter().take(rng.below(2 * most_slots + 1).saturating_sub(most_slots)) {
        link.rows[cell] = Spot::Slot;
    }
    if rng.below(3) > 0 {
        let mut hits = || [1, 1, 2, 3].get(rng.below(28)).copied().unwrap_or(0);
        link.ice = Some(link.rows.map(|spot| Ice(if spot.ends_lane() { 0 } else { hits() })));
    }
    let gravity = |rng: &mut Rng| Gravity::ALL[rng.below(9)];
    let slope = |rng: &mut Rng| Slope(Direction::ALL.get(rng.below(5)).copied());
    let zones = [slope(rng), slope(rng)];
    match rng.below(5) {
        0 => {}
        1 => link.gravity = gravity(rng),
        2 => link.gravities = (0..=rng.below(3)).map(|_| gravity(rng)).collect(),
        3 => link.slopes = Some(Grid::from_fn(size, |cell| zones[usize::from(cell.col < 2)])),
        _ => link.slopes = Some(Grid::from_fn(size, |_| slope(rng))),
    }
    Link {
        kinds: 1 + rng.below(4) as u32,
        border: rng.below(3) > 0,
        settle: Settle::ALL[rng.below(3)],
        ..link
    }
}

fn shown(game: &Game) -> (Grid<Spot>, Grid<u8>) {
    let spot = |cell| match game.tile(cell) {
        Some(tile) => Spot::Tile(tile),
        None if game.is_wall(cell) => Spot::Wall,
        None if game.is_void(cell) => Spot::Void,
        None if game.is_rock(cell) => Spot::Rock,
        None => Spot::Empty,
    };
    (Grid::from_fn(game.size(), spot), Grid::from_fn(game.size(), |cell| game.ice(cell)))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_agrees_with_a_naive_one_under_any_mix_of_rules(seed: u64) {
        let link = random_link(seed, 4);
        let clears = Naive::new(&link).some_deal_clears(&link.rows);
        let verdict = check_plainly(&Level::new("l", Puzzle::Link(link.clone()))).verdict;
        prop_assert_eq!(verdict, if clears { Solvable } else { Unsolvable }, "{:?}", link);
        // The dealer and the refutations hide the search on most boards, so it is tested by itself too.
        let searched = search(&link, &mut Effort::new(1 << 20, &Control::default()));
        prop_assert_eq!(matches!(searched, Ok(Searched::Cleared(_))), clears, "{:?}", link);
    }

    #[test]
    fn a_session_plays_and_undoes_as_the_naive_rules_do(seed: u64) {
        let link = random_link(seed, 0);
        let naive = Naive::new(&link);
        let mut game = finish(link.start(0, None, &[])).unwrap();
        let mut states: Vec<State> = vec![naive.opening(&link.rows)];
        let rng = &mut Rng::new(seed);
        while let Some(state) = states.last() {
            prop_assert_eq!(shown(&game), (state.spots.clone(), state.ice.clone()));
            prop_assert_eq!(game.moves(), naive.moves(state));
            let Some(pair) = rng.pick(&game.moves()) else { break };
            game.link(pair[0], pair[1]).unwrap();
            states.push(naive.after(state, pair));
        }
        for state in states.into_iter().rev() {
            prop_assert_eq!(shown(&game), (state.spots, state.ice));
            game.undo();
        }
    }

    #[test]
    fn hints_clear_every_deal_and_every_shuffle(seed: u64) {
        let mut link = random_link(seed, 0);
        link.rows = link.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
        if check_plainly(&Level::new("l", Puzzle::Link(link.clone()))).verdict != Solvable {
            return Ok(());
        }
        let mut game = finish(link.start(seed, None, &[])).unwrap();
        let dealt = pin_counts(&shown(&game).0).map(u32::from);
        prop_assert_eq!(&dealt[..link.counts.len()], &link.counts[..]);
        while !game.is_won() {
            let [a, b] = game.hint().unwrap();
            game.link(a, b).unwrap();
            if game.tiles_left() == 4 {
                let kindless = |(spots, ice): (Grid<Spot>, _)| (spots.map(|spot| spot.tile().map_or(*spot, |_| Spot::Slot)), ice);
                let before = kindless(shown(&game));
                game.shuffle().unwrap();
                prop_assert_eq!(kindless(shown(&game)), before);
            }
        }
    }

    #[test]
    fn a_level_upside_down_is_a_duplicate_with_the_same_verdict(seed: u64) {
        let level = Level::new("l", Puzzle::Link(random_link(seed, 4)));
        let Ok(flipped) = flipped(&level) else { return Ok(()) };
        prop_assert_eq!(flipped.puzzle.canonical_hash(), level.puzzle.canonical_hash());
        prop_assert_eq!(check_plainly(&flipped).verdict, check_plainly(&level).verdict);
    }
}

#[test]
fn the_random_boards_are_a_fair_mix() {
    let clears = |link: Link| Naive::new(&link).some_deal_clears(&link.rows);
    let solvable = (0..300).filter(|&seed| clears(random_link(seed, 4))).count();
    assert!((75..225).contains(&solvable), "{solvable}");
}

#[test]
fn each_fault_is_invalid_and_has_a_mend() {
    for (fields, code, cells) in [
        (r#"rows: ["AA"], ice: ["."]"#, "layer-size", ""),
        (r#"rows: ["AA"], slopes: ["v"]"#, "layer-size", ""),
        (r#"rows: ["A_A#"], ice: [".1.2"]"#, "misplaced-ice", "r1c2 r1c4"),
        (r#"rows: ["AA"], gravity: Down, slopes: ["vv"]"#, "two-gravities", ""),
        (r#"rows: ["AA"], gravity: Down, gravities: [Up]"#, "two-gravities", ""),
        (r#"rows: ["****"], counts: [3, 1]"#, "bad-counts", ""),
        (r#"rows: ["AA"], counts: [4294967294, 4]"#, "bad-counts", ""),
        (r#"rows: ["AAAA**"], counts: [2, 4]"#, "bad-counts", ""),
        (r#"rows: ["CC**"], counts: [4]"#, "bad-counts", ""),
    ] {
        let level = board(&format!("kinds: 1, {fields}"));
        expect(&level, Invalid, code, cells);
        assert!(!expect_mends(&level).is_empty(), "{fields}");
    }
}

#[test]
fn ice_that_can_never_thaw_is_named_and_thinned() {
    let level = board(r#"rows: ["BABA"], ice: [".3.."]"#);
    expect(&level, Unsolvable, "ice-never-thaws", "r1c2");
    assert_eq!(expect_mends(&level)[0], "Thin the ice at r1c2 to 2");
    // Under gravity more tiles come past, but not from behind a rock.
    let under = |top| {
        let ice = r#"["..", "..", "..", "2.", "..", ".."]"#;
        board(&format!(
            r###"rows: ["BB", "{top}#", "CC", "A#", "##", "A."], ice: {ice}, gravity: Down"###
        ))
    };
    expect(&under("."), Solvable, "", "");
    expect(&under("%"), Unsolvable, "ice-never-thaws", "r4c1");
}

#[test]
fn ice_thaws_only_if_one_of_the_gravities_brings_tiles_to_it() {
    let fields = r#"rows: ["A.CC", "..BB", "...A"], ice: ["1...", "....", "...."]"#;
    let under = |gravities| board(&format!("{fields}, gravities: {gravities}"));
    expect(&under("[Left, Down]"), Solvable, "", "");
    expect(&under("[Right, Down]"), Unsolvable, "ice-never-thaws", "r1c1");
}

#[test]
fn ice_on_several_cells_is_thinned_no_more_than_it_must_be() {
    let corners = board(r#"rows: ["****", "****"], ice: ["3..3", "3..3"], kinds: 2"#);
    assert_eq!(expect_mends(&corners)[0], "Thin the ice at r1c1, r1c4, r2c1, r2c4 to 1");
    let frozen = board(r#"rows: ["AA"], ice: ["11"]"#);
    expect(&frozen, Unsolvable, "ice-never-thaws", "r1c1 r1c2");
}

#[test]
fn a_search_that_gives_up_on_ice_points_at_it() {
    let rows = ["********"; 8];
    let mut ice = ["........"; 8];
    ice[1] = ".333333.";
    let fields = format!("rows: {rows:?}, ice: {ice:?}, gravity: Down");
    let level = Level { effort: Some(5_000), ..board(&fields) };
    expect(&level, Undecided, "out-of-effort", "r2c2 r2c3 r2c4 r2c5 r2c6 r2c7");
    let mends = suggest(&level, &check_plainly(&level), Default::default(), &Control::default());
    assert!(mends[0].label.to_string().contains("the ice at r2c"));
}

#[test]
fn an_empty_list_states_no_layer() {
    let stated = board(r#"rows: ["AA"], ice: [], slopes: [], gravity: Down"#);
    assert_eq!(stated, board(r#"rows: ["AA"], gravity: Down"#));
}

#[test]
fn voids_round_a_shape_are_cropped_away() {
    let level = board(r#"rows: ["____", "_AA_"]"#);
    assert_eq!(content(&level), Some(Area::between(Cell::new(1, 1), Cell::new(1, 2))));
}

#[test]
fn a_tile_that_rocks_bury_is_named_and_dug_out() {
    let level = board(r##"rows: ["A%A"], border: false"##);
    expect(&level, Unsolvable, "buried-tile", "r1c1 r1c3");
    assert_eq!(expect_mends(&level)[0], "Remove the rock at r1c2");
    // The rock falls into the pit's mouth as soon as the Bs have gone.
    let pit = board(r####"rows: [".%.", "ABB", "#A#", "###"], gravity: Down"####);
    expect(&pit, Unsolvable, "buried-tile", "r2c1 r3c2");
}

#[test]
fn slopes_turn_with_the_board_and_with_a_mirrored_stroke() {
    let mut puzzle = board(r#"rows: ["AA", "BB"], slopes: ["v<", ".."]"#).puzzle;
    let slopes = |puzzle: &Puzzle| layers::SLOPES.content.value(puzzle).to_string();
    transform(&mut puzzle, Transform::Clockwise);
    assert_eq!(slopes(&puzzle), r#"[".<", ".^"]"#);
    let left = Direction::ALL.iter().position(|&way| way == Direction::Left).unwrap();
    layers::SLOPE_INK.apply(&mut puzzle, Cell::new(0, 0), left, Orientation::FLIP_COLS);
    assert_eq!(slopes(&puzzle), r#"["><", ".^"]"#);
}

#[test]
fn ice_stays_off_walls_and_voids_and_is_absent_once_erased() {
    let plain = board(r#"rows: ["A#A."]"#).puzzle;
    let mut puzzle = plain.clone();
    for col in [1, 3] {
        layers::ICE_INK.apply(&mut puzzle, Cell::new(0, col), 1, Orientation::default());
    }
    assert_eq!(layers::ICE.content.value(&puzzle).to_string(), r#"["...2"]"#);
    layers::VOIDS.apply(&mut puzzle, Cell::new(0, 3), 0, Orientation::default());
    assert_eq!(puzzle, board(r#"rows: ["A#A_"]"#).puzzle);
}

#[test]
fn a_setting_without_effect_says_so() {
    let is_moot = |fields, setting| board(fields).puzzle.why_no_effect(setting).is_some();
    assert!(is_moot(r#"rows: ["AA"]"#, &settings::KINDS));
    assert!(is_moot(r#"rows: ["**"], counts: [2]"#, &settings::KINDS));
    assert!(!is_moot(r#"rows: ["**"]"#, &settings::KINDS));
    assert!(is_moot(r#"rows: ["AA"]"#, &settings::SETTLE));
    assert!(!is_moot(r#"rows: ["AA"], slopes: ["<<"]"#, &settings::SETTLE));
}

#[test]
fn a_list_is_read_as_people_type_it() {
    for typed in ["14,12,2", "14 12 2", "[14, 12, 2]", "14；12；２"] {
        assert_eq!(settings::COUNTS.parse(typed).unwrap().field_text(), "14, 12, 2");
    }
    assert_eq!(
        settings::GRAVITIES.parse("down, apart_horizontal").unwrap().field_text(),
        "Down, ApartHorizontal"
    );
    assert!(settings::COUNTS.parse("14, twelve").is_err());
    assert!(settings::GRAVITIES.parse("Down, Sideways").is_err());
}
