//! Filling a link template to a grade, an aim and a cap on its kinds.

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::rating::{Rating, grade_of};
use gridwright_puzzles::request::{Request, Unfilled};
use gridwright_runtime::Grade;
use gridwright_runtime::data::link::{Link, pin_counts};
use gridwright_runtime::data::{Level, Puzzle};

use crate::level;

fn mask(rows: &[&str], rules: &str) -> Level {
    level(&format!("Link(rows: {rows:?}, {rules})"))
}

fn made(template: &Level, request: Request) -> Result<Level, Unfilled> {
    generate(template, request, 1, &Control::default())
}

fn capped(cap: u32) -> Request<'static> {
    Request { max_kinds: Some(cap), ..Request::default() }
}

fn link(level: &Level) -> &Link {
    let Puzzle::Link(link) = &level.puzzle else { panic!("no link level") };
    link
}

fn kinds(level: &Level) -> usize {
    pin_counts(&link(level).rows).iter().filter(|&&count| count > 0).count()
}

fn rating(level: &Level) -> Rating {
    rate(level, &check_plainly(level), Default::default(), &Control::default()).unwrap()
}

#[test]
fn a_level_comes_near_its_aim_within_the_cap() {
    let template = mask(&["**********"; 8], "kinds: 20");
    for aim in [1.4, 1.8, 2.6, 3.2] {
        let grade = Some(grade_of(aim));
        let request = Request { grade, aim: Some(aim), may_change_kinds: true, ..capped(12) };
        let level = made(&template, request).unwrap();
        let rating = rating(&level);
        assert_eq!(Some(rating.grade()), grade);
        assert!((rating.score - aim).abs() < 0.15, "{} for {aim}", rating.score);
        assert!(kinds(&level) <= 12);
    }
}

#[test]
fn swaps_alone_reach_the_grades_on_either_side() {
    let template = mask(&["********"; 7], "kinds: 13");
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let level = made(&template, Request { grade: Some(grade), ..Request::default() }).unwrap();
        assert_eq!((rating(&level).grade(), kinds(&level)), (grade, 13));
    }
}

#[test]
fn a_grade_that_is_far_out_of_reach_is_given_up_after_one_round() {
    let request = Request { grade: Some(Grade::Extreme), may_change_kinds: true, ..capped(12) };
    let Err(Unfilled::NotFound(why)) = made(&mask(&["******"; 4], ""), request) else { panic!() };
    assert!(why.to_string().contains("in 37 tries"), "{why}");
}

#[test]
fn the_cap_holds_without_a_grade_and_counts_the_pins() {
    let rows = ["XY****", "******", "******", "****YX"];
    assert_eq!(kinds(&made(&mask(&["******"; 4], "kinds: 10"), capped(5)).unwrap()), 5);
    assert_eq!(kinds(&made(&mask(&["******"; 4], "kinds: 4"), capped(5)).unwrap()), 4);
    assert_eq!(kinds(&made(&mask(&rows, "kinds: 10"), capped(5)).unwrap()), 5);
    assert_eq!(kinds(&made(&mask(&["X*Y*"], ""), capped(2)).unwrap()), 2);
}

#[test]
fn pins_or_counts_above_the_cap_are_impossible() {
    for (template, cap, reason) in [
        (mask(&["AABBCC**"], ""), 2, "needs 3 or more kinds, but the cap is 2"),
        (mask(&["******"], "counts: [2, 0, 2, 2]"), 2, "name 3 kinds, but the cap is 2"),
        (mask(&["**"], ""), 0, "the cap is 0"),
    ] {
        let Err(Unfilled::Impossible(why)) = made(&template, capped(cap)) else { panic!() };
        assert!(why.to_string().contains(reason), "{why}");
    }
}

#[test]
fn a_mask_that_keeps_its_slots_gets_only_other_kinds() {
    let template = mask(&["********"; 7], "kinds: 13");
    let keeping = |grade, cap| Request { grade, keeps_slots: true, ..capped(cap) };
    let tuned = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
        let level = made(&template, keeping(Some(grade), 24)).unwrap();
        assert_eq!((rating(&level).grade(), &link(&level).rows), (grade, &link(&template).rows));
        link(&level).kinds
    });
    assert!(tuned[0] < 13 && tuned[1] == 13 && tuned[2] > 13, "{tuned:?}");
    assert_eq!(link(&made(&template, keeping(None, 6)).unwrap()).kinds, 6);
    assert!(matches!(made(&template, keeping(Some(Grade::Hard), 6)), Err(Unfilled::NotFound(_))));
}
