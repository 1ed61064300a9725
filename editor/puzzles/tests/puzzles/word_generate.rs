//! Word searches, roomy boards, spanning answers, given paths and grades.

use std::collections::{BTreeSet, HashSet};

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::lexicon::Lexicon;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::generate::{cleared, starter_words};
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_runtime::{Cell, Grade};
use proptest::prelude::*;

use crate::word_path::{all_traces, laid};
use crate::{level, seeded};

const SPICES: &str = "SAFFRON CINNAMON PEPPER NUTMEG CLOVE GINGER CUMIN ANISE";
const SEARCH: &str = "steps: Diagonal, filler: true, straight: true, shared: true";

fn square(side: usize, words: &str, rules: &str, seed: u64) -> Result<Level, String> {
    laid(&vec![&*"*".repeat(side); side], words, rules, Request::default(), seed)
}

#[track_caller]
fn assert_clean(level: &Level) {
    let report = check_plainly(level);
    assert!(report.solution.is_some() && !report.has_problem(), "{:?}", report.findings);
}

fn score(level: &Level, lexicon: &Lexicon) -> f64 {
    rate(level, &check_plainly(level), lexicon, &Control::default()).unwrap().score
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn boards_under_every_rule_are_sound_by_the_naive_tracer(seed: u64, case in 0..6_usize) {
        let (rows, words, rules) = [
            (&["*********"; 9][..], SPICES, SEARCH),
            (&["*********"; 9], SPICES, "filler: true, straight: true"),
            (&["*******"; 7], SPICES, "steps: Diagonal, filler: true, shared: true"),
            (&["******"; 6], "STAR STARTS! MOON", SEARCH),
            (&["****"; 4], "LION WOLF DUCK FROG", "straight: true"),
            (&["****", "*..*", "****"], "WOLF WAD DUCK FLK", "straight: true, shared: true"),
        ][case];
        let level = laid(rows, words, rules, Request::default(), seed).unwrap();
        assert_clean(&level);
        let Puzzle::WordPath(board) = &level.puzzle else { panic!("not a word board") };
        for answer in &board.answers {
            let cells = BTreeSet::from_iter(&answer.path);
            let traces = all_traces(board, &answer.word);
            prop_assert!(traces.contains(&answer.path));
            prop_assert!(traces.iter().all(|trace| BTreeSet::from_iter(trace) == cells));
        }
    }
}

#[test]
fn a_word_search_crosses_its_words_in_the_allowed_directions() {
    let mut steps = HashSet::new();
    let mut crossings = 0;
    for seed in 0..10 {
        let level =
            square(10, SPICES, &format!("{SEARCH}, directions: [Right, UpRight]"), seed).unwrap();
        let paths = level.puzzle.answers().iter().map(|answer| &answer.path);
        steps.extend(
            paths.clone().map(|path| (path[1].row - path[0].row, path[1].col - path[0].col)),
        );
        crossings +=
            paths.clone().flatten().count() - HashSet::<&Cell>::from_iter(paths.flatten()).len();
    }
    assert_eq!(steps, HashSet::from([(0, 1), (-1, 1)]));
    assert!(crossings >= 30, "{crossings}");
    let aslant = "straight: true, filler: true, directions: [UpRight]";
    assert!(square(6, "CUMIN", aslant, 1).unwrap_err().starts_with("None of the directions"));
    assert!(square(6, "CINNAMON", SEARCH, 1).unwrap_err().contains("CINNAMON is too long"));
}

#[test]
fn a_word_search_has_no_short_blocked_word_in_a_line() {
    for seed in 0..10 {
        let level = square(15, "MANGO PAWN FIG OPUS CAMEL", SEARCH, seed).unwrap();
        let Puzzle::WordPath(board) = &level.puzzle else { panic!("not a word board") };
        assert!(
            Lexicon::plain().short_blocked.iter().all(|word| all_traces(board, word).is_empty())
        );
    }
}

#[test]
fn sixty_words_find_room_on_sixty_rows_with_diagonal_steps() {
    let words = starter_words()
        .words
        .iter()
        .filter(|word| word.length == 5)
        .take(60)
        .map(|word| &*word.text);
    assert_clean(
        &square(60, &Vec::from_iter(words).join(" "), "steps: Diagonal, filler: true", 1).unwrap(),
    );
}

#[test]
fn a_spanning_answer_crosses_the_board_and_keeps_off_its_edge() {
    let words = "BREAKFAST! TOAST WAFFLE BACON CEREAL YOGURT MUFFIN BAGEL";
    let on_edge = |seed| {
        let level =
            laid(&["******"; 8], words, "steps: Diagonal", Request::default(), seed).unwrap();
        let path = level.puzzle.answers()[0].path.iter();
        path.filter(|cell| [0, 7].contains(&cell.row) || [0, 5].contains(&cell.col)).count()
    };
    let counts = Vec::from_iter((0..30).map(on_edge));
    assert!(counts.iter().filter(|&&count| count <= 4).count() >= 24, "{counts:?}");
}

#[test]
fn the_wrong_number_of_letters_is_told_as_a_difference() {
    assert!(square(2, "SEVENTH", "", 1).unwrap_err().starts_with("3 letters too many"));
    assert!(square(2, "ONE", "", 1).unwrap_err().starts_with("1 letter too few"));
}

#[test]
fn given_paths_are_kept_and_filled() {
    let paths = "(path: [(0, 0), (0, 1), (1, 1), (1, 0)]), (path: [(0, 2), (1, 2), (1, 3), (0, 3), (0, 4)])";
    let fill = |more: &str| {
        let mut template =
            level(&format!(r#"WordPath(rows: ["*****", "****."], answers: [{paths}, {more}])"#));
        let given =
            Vec::from_iter(template.puzzle.answers()[..2].iter().map(|one| one.path.clone()));
        if let Puzzle::WordPath(words) = &mut template.puzzle {
            *words = cleared(words);
        }
        let filled = generate(&template, Request::default(), 1, &Control::default())
            .map_err(|why| why.reason().to_string())?;
        assert_clean(&filled);
        assert!(filled.puzzle.answers().iter().map(|answer| &answer.path).eq(&given));
        Ok::<_, String>(filled.puzzle.row_strings().join(" "))
    };
    assert!(fill("").is_ok());
    assert_eq!(fill(r#"(word: "HORSE"), (word: "DUCK")"#).unwrap(), "DUHSE KCOR.");
    assert!(
        fill(r#"(word: "HORSES"), (word: "DUCK")"#)
            .unwrap_err()
            .contains("r1c3, whose length is 5")
    );
}

#[test]
fn strands_idioms_and_word_searches_reach_easy_medium_and_hard() {
    let letters = Vec::from_iter('一'..'倀');
    let idioms = Vec::from_iter(letters.chunks(4).take(200).map(String::from_iter)).join("\n");
    let idioms = WordList::parse(&idioms, &Default::default());
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        for (rows, rules, words) in [
            (&["******"; 8][..], "steps: Diagonal", None),
            (&["******"; 8], "", Some(&idioms)),
            (&["************"; 12], SEARCH, None),
        ] {
            let level = laid(
                rows,
                "",
                rules,
                Request { grade: Some(grade), words, ..Request::default() },
                1,
            )
            .unwrap();
            assert_clean(&level);
            assert_eq!(
                gridwright_puzzles::rating::grade_of(score(&level, Lexicon::plain())),
                grade
            );
        }
    }
}

#[test]
fn size_direction_and_rarity_raise_a_score_and_a_theme_and_clues_lower_it() {
    let board = |filler_rows: usize, is_backwards: bool, answer: &str, rules: &str| {
        let mut rows = vec![if is_backwards { "TENALP" } else { "PLANET" }];
        rows.extend(vec!["XXXXXX"; filler_rows]);
        let path = Vec::from_iter((0..6).map(|col| (0, if is_backwards { 5 - col } else { col })));
        level(&format!(
            r#"WordPath(rows: {rows:?}, filler: true, answers: [(word: "PLANET", path: {path:?}, {answer})], {rules})"#
        ))
    };
    let plain = Lexicon::plain();
    let counted =
        |list| plain.clone().with_frequencies(&WordList::parse(list, &Default::default()));
    let usual = score(&board(7, true, "", ""), plain);
    let easier = [
        score(&board(2, true, "", ""), plain),
        score(&board(7, false, "", ""), plain),
        score(&board(7, true, r#"clue: "Mars""#, ""), plain),
        score(&board(7, true, "", r#"theme: "Space""#), plain),
        score(&board(7, true, "", ""), &counted("planet 900\nquasar 1")),
    ];
    assert!(easier.iter().all(|&score| score < usual), "{easier:?} against {usual}");
    assert!(score(&board(7, true, "", ""), &counted("planet 1\nhouse 900")) > usual);
}
