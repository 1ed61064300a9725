use std::collections::BTreeSet;

use gridwright_runtime::data::word_path::{Answer, Letter, Steps, WordPath};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::check::check_plainly;
use gridwright_workshop::report::Verdict::*;
use gridwright_workshop::word_path::letters::even_case;
use proptest::prelude::*;

use crate::{expect, expect_mends, level, seeded};

fn board(rows: &[&str], answers: &str) -> Level {
    level(&format!("WordPath(rows: {rows:?}, answers: [{answers}], filler: true)"))
}

#[test]
fn each_way_in_which_a_path_can_be_wrong_is_named() {
    for (answers, code, cells) in [
        ("", "no-answers", ""),
        (r#"(word: "AB")"#, "no-path", ""),
        ("(path: [(0, 0)])", "no-word", "r1c1"),
        (r#"(word: "AX", path: [(0, 0), (-1, 0)])"#, "path-off-board", "r1c1"),
        (r#"(word: "CX", path: [(0, 2), (1, 2)])"#, "path-on-hole", "r2c3"),
        (r#"(word: "AE", path: [(0, 0), (1, 1)])"#, "path-skips", "r1c1 r2c2"),
        (r#"(word: "ABA", path: [(0, 0), (0, 1), (0, 0)])"#, "path-revisits", "r1c1"),
        (r#"(word: "BA", path: [(0, 0), (0, 1)])"#, "path-misspells", "r1c1 r1c2"),
        (r#"(word: "AB", path: [(0, 0), (0, 1)], spanning: true)"#, "not-spanning", "r1c1 r1c2"),
        (
            r#"(word: "A", path: [(0, 0)]), (word: "AD", path: [(0, 0), (1, 0)])"#,
            "paths-overlap",
            "r1c1",
        ),
    ] {
        expect(&board(&["ABC", "DE."], answers), Invalid, code, cells);
    }
}

#[test]
fn one_edit_mends_a_small_slip() {
    let mends = |answer| expect_mends(&board(&["AB", "CD"], answer));
    assert_eq!(mends(r#"(word: "BA", path: [(0, 0), (0, 1)])"#), ["Reverse the path"]);
    assert_eq!(
        mends(r#"(word: "AX", path: [(0, 0), (0, 1)])"#),
        ["Make the word AB", "Write AX on the board"]
    );
    assert_eq!(mends(r#"(word: "AD", path: [(0, 0), (1, 1)])"#), ["Allow diagonal steps"]);
    let uncovered =
        level(r#"WordPath(rows: ["ABC"], answers: [(word: "AB", path: [(0, 0), (0, 1)])])"#);
    expect(&uncovered, Invalid, "uncovered-letters", "r1c3");
    expect_mends(&uncovered);
}

#[test]
fn a_word_elsewhere_is_ambiguous_unless_it_is_allowed() {
    let mut level = board(&["AB", "BC"], r#"(word: "AB", path: [(0, 0), (0, 1)])"#);
    expect(&level, Ambiguous, "word-elsewhere", "r1c1 r2c1");
    level.allow.push("word-elsewhere".into());
    assert!(expect(&level, Solvable, "word-elsewhere", "r1c1 r2c1").solution.is_some());
}

#[test]
fn a_second_route_over_the_same_cells_is_only_a_note() {
    let level = board(&["AB", "BC"], r#"(word: "ABCB", path: [(0, 0), (0, 1), (1, 1), (1, 0)])"#);
    expect(&level, Solvable, "second-route", "r1c1 r2c1 r2c2 r1c2");
}

#[test]
fn composed_and_decomposed_spellings_are_one_letter() {
    let level = level(
        "WordPath(rows: [\"e\u{301}xé\"], filler: true, answers: [(word: \"éx\", path: [(0, 0), (0, 1)])])",
    );
    expect(&level, Ambiguous, "word-elsewhere", "r1c3 r1c2");
}

#[test]
fn evening_the_case_keeps_lengths_and_distinct_letters() {
    assert_eq!(even_case("straße ёе ıi e\u{301} οδός"), "STRAßE ЁЕ ıI É ΟΔΌΣ");
}

fn all_traces(words: &WordPath, word: &str) -> Vec<Vec<Cell>> {
    word.chars().fold(vec![Vec::new()], |traces: Vec<Vec<Cell>>, letter| {
        let cells = words.rows.cells_where(|cell| cell.text() == Some(&letter.to_string()));
        let longer = traces.iter().flat_map(|trace| cells.iter().map(move |&cell| (trace, cell)));
        longer
            .filter(|(trace, cell)| {
                !trace.contains(cell)
                    && trace.last().is_none_or(|&last| words.steps.join(last, *cell))
            })
            .map(|(trace, cell)| [&trace[..], &[cell]].concat())
            .collect()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_tracer_agrees_with_a_naive_one(seed: u64) {
        let mut rng = Rng::new(seed);
        let (size, alphabet) = (Size::new(3, 4), 2 + rng.below(8));
        let rows = Grid::from_fn(size, |_| Letter::Text(["A", "B", "C", "一", "心", "Ж", "G", "H", "I"][rng.below(alphabet)].into()));
        let mut words = WordPath { steps: Steps::ALL[rng.below(2)], ..WordPath::new(rows) };
        let snake: Vec<Cell> = size.cells().map(|c| if c.row == 1 { Cell::new(1, 3 - c.col) } else { c }).collect();
        let answer = |path: &[Cell]| Answer { word: words.spell(path).unwrap(), path: path.into(), ..Answer::default() };
        words.answers = snake.chunks([3, 4, 6][rng.below(3)]).map(answer).collect();
        let is_ambiguous = words.answers.iter().any(|answer| {
            all_traces(&words, &answer.word).iter().any(|trace| BTreeSet::from_iter(trace) != BTreeSet::from_iter(&answer.path))
        });
        let verdict = check_plainly(&Level::new("l", Puzzle::WordPath(words))).verdict;
        prop_assert_eq!(verdict, if is_ambiguous { Ambiguous } else { Solvable });
    }
}
