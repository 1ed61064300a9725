//! Levels among others: duplicates, spikes, batches and templates.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::Rating;
use gridwright_puzzles::request::{Request, Unfilled};
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle, Rng};
use gridwright_workshop::batch::{Batch, fit_to_goals};
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::curve::{Goal, Pattern, Ramp};
use gridwright_workshop::templates::{TOUR, built_in};

use crate::level;

fn are_alike(a: &str, b: &str) -> bool {
    level(a).puzzle.canonical_hash() == level(b).puzzle.canonical_hash()
}

#[test]
fn a_board_is_its_mirror_image_only_where_that_keeps_its_rules() {
    let link = |rows: &str, rules: &str| {
        format!("Link(rows: {:?}, {rules})", Vec::from_iter(rows.split(' ')))
    };
    for (other, rules, is_alike) in [
        ("CBC ..B", "", true),
        (".B BC .B", "", false),
        ("B. A. BA", "", true),
        ("..A BAB", "", true),
        ("..A BAB", "gravity: Down", false),
        ("BAB A..", "gravity: Down", true),
        ("BAB A..", "gravity: ApartHorizontal", false),
        ("..A BAB", "gravity: ApartHorizontal", true),
    ] {
        assert_eq!(
            are_alike(&link("ABA ..B", rules), &link(other, rules)),
            is_alike,
            "{other} {rules}"
        );
    }
    assert!(!are_alike(&link("AA", ""), &link("AA", "border: false")));
    assert!(
        are_alike(&link("A***", "kinds: 2"), &link("***B", "kinds: 2"))
            && !are_alike(&link("A***", "kinds: 2"), &link("***C", "kinds: 2"))
    );
    assert!(are_alike(r#"Stones(rows: ["XO.", "..."])"#, r#"Stones(rows: ["..", ".O", ".X"])"#));
    let words = |rows: &str, path: &str| {
        format!("WordPath(rows: {rows}, answers: [(word: \"GO\", path: {path})])")
    };
    assert!(are_alike(
        &words(r#"["GO"]"#, "[(0, 0), (0, 1)]"),
        &words(r#"["O", "G"]"#, "[(1, 0), (0, 0)]")
    ));
}

/// The board and each gravity in all eight views, judged by playing gravity out in both.
#[test]
fn link_boards_are_alike_just_where_their_tiles_fall_alike() {
    use gridwright_puzzles::board::arrange::{Transform, transform};
    use gridwright_runtime::data::link::{Board as Position, Gravity, Pull};
    let with_gravity = |puzzle: &Puzzle, gravity| {
        let Puzzle::Link(link) = puzzle else { unreachable!() };
        Puzzle::Link(gridwright_runtime::data::link::Link { gravity, ..link.clone() })
    };
    let settled = |mut puzzle: Puzzle| {
        let Puzzle::Link(link) = &mut puzzle else { unreachable!() };
        // A move on an empty cell, which the board has in every view.
        let empty = link.rows.cells_where(|spot| !spot.holds_tile())[0];
        let mut position = Position::new(link, link.rows.clone());
        position.remove([empty; 2], &Pull::of(link));
        link.rows = position.spots;
        puzzle
    };
    let viewed = |mut puzzle: Puzzle, view: usize| {
        let turns = std::iter::repeat_n(Transform::Clockwise, view % 4)
            .chain((view >= 4).then_some(Transform::FlipVertical));
        for way in turns {
            transform(&mut puzzle, way);
        }
        puzzle
    };
    let board = level(r#"Link(rows: ["A.B.C", ".D.E.", "F.G..", ".HI.J"])"#).puzzle;
    for (view, own, other) in (0..8).flat_map(|view| {
        Gravity::ALL.into_iter().flat_map(move |own| Gravity::ALL.map(|other| (view, own, other)))
    }) {
        let first = with_gravity(&board, own);
        let second = with_gravity(&viewed(board.clone(), view), other);
        let is_alike = first.canonical_hash() == second.canonical_hash();
        let falls_alike =
            viewed(settled(first), view).row_strings() == settled(second).row_strings();
        assert_eq!(is_alike, falls_alike, "view {view}, {own:?} and {other:?}");
    }
}

#[test]
fn colours_and_the_names_of_regions_are_disguises() {
    let stones = |row, side| format!("Stones(rows: [\"{row}\"], to_move: {side}, win_in: 2)");
    assert!(are_alike(&stones("O.XXX...", "Black"), &stones("...OOO.X", "White")));
    assert!(!are_alike(&stones("O.XXX...", "Black"), &stones("X.OOO...", "Black")));
    assert!(!are_alike(&stones("O.XXX...", "Black"), &stones("O.XXX...", "White")));
    let plain = r#"Sudoku(rows: ["12....", "...3..", "......", "......", "4.....", "......"])"#;
    let painted = |regions| plain.replace("])", &format!("], regions: {regions:?})"));
    assert!(are_alike(
        plain,
        &painted(["fffaaa", "fffaaa", "cccddd", "cccddd", "eeebbb", "eeebbb"])
    ));
    let upright = ["aabbcc", "aabbcc", "aabbcc", "ddeeff", "ddeeff", "ddeeff"];
    assert!(!are_alike(plain, &painted(upright)));
    let transposed = r#"["1...4.", "2.....", "......", ".3....", "......", "......"]"#;
    assert!(are_alike(plain, &format!("Sudoku(rows: {transposed}, regions: {upright:?})")));
}

fn template(id: &str) -> Level {
    built_in().entries.iter().find(|entry| entry.level.id == id).unwrap().level.clone()
}

#[test]
fn a_sudoku_is_known_in_every_disguise_and_told_from_all_others() {
    let mut seen = HashSet::new();
    for (id, seed) in ["sudoku-6", "sudoku-8", "sudoku", "sudoku-star", "jigsaw-6"]
        .into_iter()
        .flat_map(|id| (0..12).map(move |seed| (id, seed)))
    {
        let mut made =
            generate(&template(id), Request::default(), seed, &Control::default()).unwrap();
        // A full grid gives the search for a standard form the least to go on.
        if let (
            0,
            "sudoku",
            Puzzle::Sudoku(sudoku),
            Some(gridwright_puzzles::report::Solution::Sudoku(full)),
        ) = (seed % 4, id, &mut made.puzzle.clone(), check_plainly(&made).solution)
        {
            sudoku.rows = full;
            made.puzzle = Puzzle::Sudoku(sudoku.clone());
        }
        let own = made.puzzle.canonical_hash();
        assert!(seen.insert(own));
        let playable = gridwright_workshop::replay::playable(made.clone()).unwrap();
        for disguise in 0..4 {
            let gridwright_runtime::Game::Sudoku(game) =
                playable.disguised(disguise).start(0).unwrap()
            else {
                panic!("not a sudoku")
            };
            let mut dressed = made.puzzle.clone();
            let Puzzle::Sudoku(sudoku) = &mut dressed else { panic!("not a sudoku") };
            for cell in game.size().cells() {
                use gridwright_runtime::data::sudoku::{Given, Region};
                sudoku.rows[cell] = game.digit(cell).map_or(Given::Blank, Given::Digit);
                let first =
                    game.size().cells().position(|other| game.same_region(cell, other)).unwrap();
                for regions in sudoku.regions.iter_mut() {
                    regions[cell] = Region(first as u8);
                }
            }
            assert_eq!(dressed.canonical_hash(), own, "{id} {seed} {disguise}");
        }
    }
}

/// Two 4×4 sudokus are alike exactly if one of all 128 × 24 changes turns one into the other.
#[test]
fn small_sudokus_are_alike_just_as_trying_every_disguise_says() {
    const ORDERS: [[usize; 4]; 8] = [
        [0, 1, 2, 3],
        [1, 0, 2, 3],
        [0, 1, 3, 2],
        [1, 0, 3, 2],
        [2, 3, 0, 1],
        [3, 2, 0, 1],
        [2, 3, 1, 0],
        [3, 2, 1, 0],
    ];
    let least = |cells: &[u8]| {
        let views = (0..128).map(|view: usize| {
            let mut seen = vec![b'.'];
            let at = |at: usize| (ORDERS[view % 8][at / 4], ORDERS[view / 8 % 8][at % 4]);
            let cells = (0..16).map(at).map(|(row, col)| {
                if view < 64 { cells[row * 4 + col] } else { cells[col * 4 + row] }
            });
            Vec::from_iter(cells.map(|cell| {
                if !seen.contains(&cell) {
                    seen.push(cell);
                }
                seen.iter().position(|&known| known == cell)
            }))
        });
        views.min().unwrap()
    };
    let mut rng = Rng::new(1);
    let mut forms = HashSet::new();
    let mut prints = HashSet::new();
    let mut pairs = HashSet::new();
    for _ in 0..1500 {
        let cells: Vec<u8> = b"1234341221434321"
            .iter()
            .map(|&digit| if rng.below(4) == 0 { digit } else { b'.' })
            .collect();
        let rows = Vec::from_iter(cells.chunks(4).map(String::from_utf8_lossy));
        let form = least(&cells);
        let print = level(&format!("Sudoku(rows: {rows:?})")).puzzle.canonical_hash();
        forms.insert(form.clone());
        prints.insert(print);
        pairs.insert((form, print));
    }
    assert!(
        forms.len() == pairs.len()
            && prints.len() == pairs.len()
            && (100..1000).contains(&pairs.len())
    );
}

#[test]
fn a_spike_is_two_grades_above_the_three_levels_before_it() {
    let flagged = |scores: &[f64], draft: usize| {
        let entry = |(&score, at): (&f64, usize)| {
            let entry = Entry::new(Level {
                draft: at == draft,
                hints: Some(at as u32),
                ..level(r#"Link(rows: ["AA"])"#)
            });
            entry.check(None, &Control::default());
            entry.results.rating.set(Some(Rating::new(score, 60.0, Vec::new()))).unwrap();
            Arc::new(entry)
        };
        let entries: Vec<_> = scores.iter().zip(0..).map(entry).collect();
        let comparison = Comparison::of(&entries, &Default::default(), Default::default());
        Vec::from_iter(
            (0..entries.len()).filter(|&at| comparison.report(&entries[at]).unwrap().has_problem()),
        )
    };
    assert_eq!(flagged(&[1.0, 2.0, 3.0, 5.0, 1.0, 1.2, 8.0], 99), [] as [usize; 0]);
    assert_eq!(flagged(&[5.0, 1.0, 1.0, 1.5, 3.0, 3.0, 9.0], 99), [4, 6]);
    assert_eq!(flagged(&[1.0, 1.0, 2.0, 3.0], 2), [3]);
    assert_eq!([3.0, 5.0].map(|second| flagged(&[1.0, second], 99).len()), [0, 1]);
}

fn run(
    ids: &[&str],
    count: usize,
    ramp: Option<Ramp>,
    pack: &Contents,
    threads: usize,
) -> (Vec<Entry>, Vec<String>) {
    let templates = &Vec::from_iter(ids.iter().map(|id| template(id)));
    let goals = &ramp.map_or(vec![Goal::Any; count], |ramp| Pattern::from(ramp).goals(count));
    let request = Request::default();
    let batch = Batch {
        lexicon: &Default::default(),
        others: &[],
        templates,
        goals,
        seed: 3,
        grades: true,
        may_exceed_kinds: false,
        keeps_turns: false,
        request,
    };
    let mut made = vec![None; count];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let shortfalls = pool
        .install(|| batch.run(pack, &Control::shared(), |place, entry| made[place] = Some(entry)));
    fit_to_goals(&mut made, goals);
    (made.into_iter().flatten().collect(), shortfalls.iter().map(ToString::to_string).collect())
}

#[test]
fn a_ramp_rises_through_each_grade_alike_on_any_number_of_cores() {
    let ids = ["sudoku-4", "pyramid", "sudoku", "word-square-4", "gomoku-small"];
    let [one, many] = [1, 5].map(|threads| {
        run(&ids[..3], 12, Some(Ramp(Grade::Easy, Grade::Hard)), &Contents::default(), threads).0
    });
    assert!(one.iter().map(|entry| &entry.level).eq(many.iter().map(|entry| &entry.level)));
    let grades = Vec::from_iter(one.iter().map(|entry| entry.rating().unwrap().grade()));
    assert_eq!(grades, [[Grade::Easy; 4], [Grade::Medium; 4], [Grade::Hard; 4]].concat());
    assert!(one.iter().map(|entry| entry.rating().unwrap().score).is_sorted());
    let (others, _) =
        run(&ids[3..], 4, Some(Ramp(Grade::Medium, Grade::Medium)), &Contents::default(), 2);
    assert!(
        others.len() == 4
            && others.iter().all(|entry| entry.rating().unwrap().grade() == Grade::Medium)
    );
}

#[test]
fn a_batch_repeats_no_level_of_its_own_or_of_the_pack_in_any_disguise() {
    let (first, _) = run(&["sudoku-4"], 4, None, &Contents::default(), 2);
    let pack =
        Contents { entries: first.iter().cloned().map(Arc::new).collect(), ..Contents::default() };
    let (rest, shortfalls) = run(&["sudoku-4"], 500, None, &pack, 2);
    let prints: HashSet<_> = first.iter().chain(&rest).map(Entry::canonical_hash).collect();
    assert!(
        prints.len() == 4 + rest.len()
            && !rest.is_empty()
            && shortfalls[0].starts_with("sudoku-4: Only")
    );
}

#[test]
fn every_built_in_template_can_be_filled() {
    let gallery = built_in();
    let count =
        |kind| gallery.entries.iter().filter(|entry| Kind::of(&entry.level.puzzle) == kind).count();
    assert!(
        Kind::ALL
            .iter()
            .copied()
            .map(count)
            .zip([40, 12, 8, 5])
            .all(|(count, least)| count >= least)
    );
    for entry in &gallery.entries {
        let filled = generate(&entry.level, Request::default(), 1, &Control::default()).unwrap();
        let report = check_plainly(&filled);
        assert!(
            report.verdict == Verdict::Solvable && !report.has_problem(),
            "{}: {report:?}",
            filled.id
        );
    }
    assert_eq!(TOUR, include_str!("../../../../levels/tour.ron"));
}

#[test]
fn a_template_is_called_impossible_only_when_that_is_proven() {
    let fill = |puzzle: &str, grade| {
        generate(&level(puzzle), Request { grade, ..Request::default() }, 1, &Control::default())
    };
    assert!(matches!(fill(r#"Link(rows: ["***"])"#, None), Err(Unfilled::Impossible(_))));
    assert!(matches!(
        fill(r#"WordPath(rows: ["****"], answers: [(word: "CAT")])"#, None),
        Err(Unfilled::Impossible(_))
    ));
    assert!(matches!(fill(r#"Link(rows: ["**"])"#, Some(Grade::Hard)), Err(Unfilled::NotFound(_))));
    // Other words than the starter words would do.
    assert!(matches!(fill(r#"WordPath(rows: ["**"])"#, None), Err(Unfilled::NotFound(_))));
}

#[test]
fn a_batch_favours_frequent_words_and_repeats_none_while_others_remain() {
    let list = WordList::parse(
        "ABCD 1\nEFGH 1\nIJKL 1\nMNOP 1\nQRST 1000000\nUVWX 1000000",
        &Default::default(),
    );
    let template = level(r#"WordPath(rows: ["****", "****"])"#);
    let request = Request { words: Some(&list), ..Request::default() };
    let batch = Batch {
        lexicon: &Default::default(),
        others: &[],
        templates: &[template],
        goals: &[Goal::Any; 3],
        seed: 1,
        grades: false,
        may_exceed_kinds: false,
        keeps_turns: false,
        request,
    };
    let mut levels = Vec::new();
    batch.run(&Contents::default(), &Control::default(), |_, entry| levels.push(entry.level));
    let words = |levels: &[Level]| {
        levels
            .iter()
            .flat_map(|level| level.puzzle.answers())
            .map(|answer| answer.word.clone())
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        (words(&levels[..1]), words(&levels).len()),
        (["QRST", "UVWX"].map(String::from).into(), 6)
    );
}
