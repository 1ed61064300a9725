//! Scores, times, and what a time limit makes of them.

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Code;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::link::rate::{RANDOM_DEALS_CLEAR, RANDOM_DEALS_UNDECIDED};
use gridwright_puzzles::rating::{Rating, grade_of, height, score_at, tenths};
use gridwright_puzzles::request::Request;
use gridwright_puzzles::time_limit::FINISH_CHANCE;
use gridwright_runtime::Grade;
use gridwright_runtime::data::Level;

use crate::level;

fn rating(level: &Level) -> Rating {
    rate(level, &check_plainly(level), Default::default(), &Control::default()).unwrap()
}

fn link(rows: &[&str], rules: &str) -> Rating {
    rating(&level(&format!("Link(rows: {rows:?}, {rules})")))
}

fn made(puzzle: &str, grade: Option<Grade>) -> Level {
    generate(&level(puzzle), Request { grade, ..Request::default() }, 1, &Control::default())
        .unwrap()
}

fn sudoku(side: usize, grade: Grade) -> Level {
    made(&format!("Sudoku(rows: {:?})", vec![".".repeat(side); side]), Some(grade))
}

fn words(side: usize, rules: &str) -> Level {
    made(&format!("WordPath(rows: {:?}, {rules})", vec!["*".repeat(side); side]), None)
}

fn stones(moves: u32) -> Level {
    made(&format!("Stones(rows: {:?}, win_in: {moves})", vec![".".repeat(11); 11]), None)
}

#[track_caller]
fn assert_rises(ratings: &[Rating]) {
    let all = Vec::from_iter(ratings.iter().map(|rating| (rating.score, rating.seconds)));
    assert!(all.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{all:?}");
}

#[test]
fn each_grade_is_one_high_and_a_height_gives_its_score_back() {
    for score in (10..=100).map(|tenth| f64::from(tenth) / 10.0) {
        assert_eq!(height(score) as usize, grade_of(score) as usize, "{score}");
        assert_eq!(score_at(height(score)), score);
    }
    assert_eq!(
        [-1.0, f32::NAN, 1.0, 2.0, 5.0, 9.0].map(score_at),
        [1.0, 1.0, 1.6, 2.9, 10.0, 10.0]
    );
    assert_eq!(height(20.0), 5.0);
}

#[test]
fn a_time_is_shown_as_on_a_clock() {
    let clock = |seconds| Rating::new(1.0, seconds, Vec::new()).clock();
    assert_eq!([0.2, 125.0, 4200.0].map(clock), ["0:01", "2:05", "1:10:00"]);
}

#[test]
fn random_deals_that_stay_undecided_are_not_counted_as_clearing() {
    let row = "*".repeat(30);
    let rating = link(&[row.as_str(); 20], "kinds: 62, gravity: Down, border: false");
    let cleared = rating.share(RANDOM_DEALS_CLEAR).unwrap();
    let undecided = rating.share(RANDOM_DEALS_UNDECIDED).unwrap();
    // With more than half undecided, counting those twice must exceed the whole.
    assert!(undecided > 0.5, "{undecided}");
    assert!(cleared + undecided <= 1.0, "{cleared} + {undecided}");
}

#[test]
fn a_link_level_gets_harder_and_longer_with_its_size_and_its_kinds() {
    assert_rises(&[4, 6, 8].map(|rows| link(&vec!["********"; rows], "kinds: 10")));
    assert_rises(&[4, 8, 16].map(|kinds| link(&["********"; 6], &format!("kinds: {kinds}"))));
    let small = link(&["******"; 4], "kinds: 6");
    let large = link(&["***********"; 8], "kinds: 35");
    assert!((15..35).contains(&small.seconds), "{}", small.seconds);
    assert!((200..400).contains(&large.seconds), "{}", large.seconds);
    assert_eq!((small.grade(), large.grade()), (Grade::Easy, Grade::Expert));
}

#[test]
fn obstacles_make_a_link_level_harder_and_longer() {
    let with = |gap: &str| {
        let middle = format!("**{}**", gap.repeat(4));
        link(&["********", "********", &middle, &middle, "********", "********"], "kinds: 10")
    };
    assert_rises(&[with("."), with("#")]);
    assert_rises(&[with("."), with("%")]);
    let ice = ["........", ".1.11.1.", "........", "........", ".1.11.1.", "........"];
    let rules = ["kinds: 10".into(), format!("kinds: 10, ice: {ice:?}")];
    assert_rises(&rules.map(|rules| link(&["********"; 6], &rules)));
}

#[test]
fn dead_ends_count_as_far_as_shuffles_are_limited() {
    let [unlimited, one, none] = ["", "shuffles: 1", "shuffles: 0"]
        .map(|shuffles| link(&["********"; 6], &format!("kinds: 18, border: false, {shuffles}")));
    assert!(unlimited.score < one.score && one.score < none.score);
    assert_eq!(unlimited.seconds, none.seconds);
    let lost = |rating: &Rating| rating.figures[1].1.to_string();
    assert_eq!((none.figures[1].0.name, lost(&unlimited)), ("games_lost", "0%".into()));
    let cleared = none.share(none.figures[0].0).unwrap();
    assert!((none.score - unlimited.score - 4.0 * (1.0 - cleared)).abs() <= 0.1);
}

#[test]
fn stranded_ice_loses_a_game_in_spite_of_shuffles() {
    // If the As go first, the Bs fall away from the ice, and nothing is left to break it.
    let rating = link(&["CBB", "#AA", "C##"], r#"ice: ["1..", "...", "..."], gravity: Down"#);
    let lost = rating.share(rating.figures[1].0).unwrap();
    assert!((0.3..0.7).contains(&lost), "{lost}");
}

#[test]
fn a_sudoku_takes_longer_with_its_size_and_its_grade() {
    let seconds = [(4, Grade::Easy), (6, Grade::Easy), (9, Grade::Easy), (9, Grade::Extreme)]
        .map(|(side, grade)| rating(&sudoku(side, grade)).seconds);
    let plausible = [20..70, 50..200, 150..600, 600..3000];
    assert!(seconds.iter().zip(plausible).all(|(own, range)| range.contains(own)), "{seconds:?}");
}

#[test]
fn words_and_stones_take_longer_with_more_to_search() {
    let seconds = |level: Level| rating(&level).seconds;
    let boards = [words(4, ""), words(7, ""), words(7, "steps: Diagonal")].map(seconds);
    assert!(boards.is_sorted_by(|a, b| a < b) && (15..90).contains(&boards[0]), "{boards:?}");
    let wins = [2, 5].map(stones).map(seconds);
    assert!((5..30).contains(&wins[0]) && 2 * wins[0] < wins[1], "{wins:?}");
}

#[test]
fn every_kind_warns_of_a_tight_limit_and_mends_it() {
    let mask = level(&format!("Link(rows: {:?}, kinds: 12)", ["********"; 6]));
    for level in [mask, sudoku(6, Grade::Easy), words(5, ""), stones(3)] {
        let free = rating(&level);
        assert_eq!(free.share(FINISH_CHANCE), None);
        let within = |share: f64| {
            let limit = (f64::from(free.seconds) * share).round() as u32;
            let own = rating(&Level { time_limit: Some(limit), ..level.clone() });
            assert_eq!((own.score, own.seconds), (free.score, free.seconds));
            (tenths(own.share(FINISH_CHANCE).unwrap()), own.findings)
        };
        assert_eq!(within(1.5), (0.8, Vec::new()));
        assert_eq!(within(1.0), (0.5, Vec::new()));
        let (chance, findings) = within(0.55);
        assert_eq!((chance, findings[0].code), (0.1, Code::TimeTooShort));
        let fair = (f64::from(free.seconds) * 0.3).ceil() * 5.0;
        assert_eq!(findings[0].mends[0].label.to_string(), format!("Give {fair} seconds"));
    }
}

#[test]
fn forty_seconds_are_too_few_for_31_pairs_and_one_warning_says_so() {
    let mut rows = ["********"; 8];
    rows[0] = ".******.";
    let mask = level(&format!("Link(rows: {rows:?}, kinds: 14)"));
    for (limit, without_rating) in [(40, 0), (20, 1)] {
        let level = Level { time_limit: Some(limit), ..mask.clone() };
        let (report, findings) = (check_plainly(&level), rating(&level).findings);
        assert_eq!((report.findings.len(), findings.len()), (without_rating, 1));
        assert_eq!(report.with(findings.clone(), &[]).findings, findings);
    }
}

#[test]
fn a_sudoku_comes_nearer_to_an_aim() {
    let blank = level(&format!("Sudoku(rows: {:?})", ["........."; 9]));
    let total = |aim| -> f64 {
        let request = Request { grade: Some(Grade::Medium), aim: Some(aim), ..Request::default() };
        let made = |seed| generate(&blank, request, seed, &Control::default()).unwrap();
        (0..8).map(|seed| rating(&made(seed)).score).sum()
    };
    assert!(total(1.7) + 8.0 * 0.3 < total(2.6));
}
