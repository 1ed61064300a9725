//! Patterns of grades and of names, and fitting levels to a curve.

use std::collections::HashSet;

use gridwright_runtime::data::Level;
use gridwright_workshop::curve::{Goal, Pattern, fit};
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::write;
use gridwright_workshop::merge::{Choice, merge};
use gridwright_workshop::naming::NamePattern;
use proptest::prelude::*;

use crate::{level, seeded};

fn grades(pattern: &str, count: usize) -> String {
    let goals = pattern.parse::<Pattern>().unwrap().goals(count);
    goals.iter().map(|goal| (goal.grade().unwrap() as u8 + 1).to_string()).collect()
}

#[test]
fn a_pattern_repeats_and_its_ramps_run_over_the_whole_batch() {
    assert_eq!(grades("Easy，easy; HARD", 7), "1131131");
    assert_eq!(grades("easy..hard", 6), "112233");
    assert_eq!(grades("hard..easy", 2), "31");
    assert_eq!(grades("easy..medium*2, hard..expert", 12), "113113224224");
    assert_eq!(
        "hard".parse::<Pattern>().unwrap().goals(1),
        [Goal::Grade(gridwright_runtime::Grade::Hard)]
    );
    for wrong in ["", ",", "tough", "easy*0", "easy..", "easy*99999999999", "easy*60000,hard*60000"]
    {
        assert!(wrong.parse::<Pattern>().is_err(), "{wrong}");
    }
}

#[test]
fn a_name_pattern_counts_pads_and_drops_an_old_position() {
    let tree = Level { title: "Fir tree #42".into(), ..level(r#"Link(rows: [])"#) };
    let name = |pattern: &str| pattern.parse::<NamePattern>().unwrap().name(8, &tree);
    assert_eq!(
        ["w1-{n:02}", "{N+60:3}", "{n-1}", "{title} ({id})"].map(name),
        ["w1-09", "069", "8", "Fir tree (l)"]
    );
    for wrong in ["{", "n}", "{m}", "{n*2}", "{n:999}", "{{n}}"] {
        assert!(wrong.parse::<NamePattern>().is_err(), "{wrong}");
    }
    let ids = |pattern: &str| {
        pattern.parse::<NamePattern>().unwrap().ids([&tree, &tree], &HashSet::from(["b2".into()]))
    };
    assert_eq!(ids("a{n}").unwrap(), ["a1", "a2"]);
    assert!(["b{n}", "{id}", " "].into_iter().all(|pattern| ids(pattern).is_err()));
}

#[test]
fn a_curve_is_saved_and_merged_score_by_score() {
    let pack =
        |curve: &str| parse(&format!(r#"Pack(format: 2, id: "p", curve: [{curve}], levels: [])"#));
    let [base, mine, theirs] =
        ["1, None, 3", "2, None, 3", "1, None, 3, 4.5"].map(|curve| pack(curve).unwrap());
    let merged = merge(&base, &mine, &theirs, |_| panic!("no conflict")).contents;
    assert!(write(&merged).contains("2.0, None, 3.0, 4.5,"));
    assert_eq!(
        merge(&base, &mine, &pack("5").unwrap(), |_| Choice::Theirs).contents.header.curve[..],
        [Some(5.0)]
    );
    assert!(["0", "NaN", "13"].into_iter().all(|curve| pack(curve).is_err()));
}

fn least_miss(scores: &[f64], targets: &[f64]) -> f64 {
    let Some((target, rest)) = targets.split_first() else { return 0.0 };
    let with_first = |index: usize| {
        let mut others = scores.to_vec();
        (others.remove(index) - target).powi(2) + least_miss(&others, rest)
    };
    (0..scores.len()).map(with_first).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_order_fits_a_curve_better(pairs in prop::collection::vec((1_u8..9, 1_u8..9), 0..6)) {
        let (mut scores, targets): (Vec<f64>, Vec<f64>) = pairs.iter().map(|&(a, b)| (f64::from(a), f64::from(b))).unzip();
        let best = least_miss(&scores, &targets);
        fit(&mut scores, &Vec::from_iter(targets.iter().copied().map(Some)), |score| Some(*score));
        prop_assert_eq!(scores.iter().zip(&targets).map(|(a, b)| (a - b).powi(2)).sum::<f64>(), best);
    }
}
