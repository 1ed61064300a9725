use std::collections::BTreeSet;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::{check, check_plainly, rate};
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::finding::Verdict::*;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::lexicon::Lexicon;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::data::word_path::{Answer, Letter, Steps, WordPath};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};
use gridwright_runtime::{Cell, Size};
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

fn is_straight(path: &[Cell]) -> bool {
    let steps = path.windows(2).map(|step| (step[1].row - step[0].row, step[1].col - step[0].col));
    BTreeSet::from_iter(steps).len() < 2
}

pub fn all_traces(words: &WordPath, word: &str) -> Vec<Vec<Cell>> {
    word.chars().fold(vec![Vec::new()], |traces: Vec<Vec<Cell>>, letter| {
        let cells = words.rows.cells_where(|cell| cell.text() == Some(&letter.to_string()));
        let longer = traces.iter().flat_map(|trace| cells.iter().map(move |&cell| (trace, cell)));
        longer
            .filter(|(trace, cell)| {
                !trace.contains(cell)
                    && trace.last().is_none_or(|&last| words.steps.join(last, *cell))
                    && (!words.straight || is_straight(&[&trace[..], &[*cell]].concat()))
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
        let size = Size::new(3, 4);
        let alphabet = 2 + rng.below(8);
        let rows = Grid::from_fn(size, |_| Letter::Text(["A", "B", "C", "一", "心", "Ж", "G", "H", "I"][rng.below(alphabet)].into()));
        let mut words = WordPath { steps: Steps::ALL[rng.below(2)], ..WordPath::new(rows) };
        let snake: Vec<Cell> = size.cells().map(|c| if c.row == 1 { Cell::new(1, 3 - c.col) } else { c }).collect();
        let answer = |path: &[Cell]| Answer { word: words.spell(path).unwrap(), path: path.into(), ..Answer::default() };
        words.answers = snake.chunks([3, 4, 6][rng.below(3)]).map(answer).collect();
        if rng.below(2) == 0 {
            // The top row crosses the first and the last column.
            let lines = [&snake[..4], &[0, 7, 8].map(|at| snake[at]), &[11, 4, 3].map(|at| snake[at])];
            let answers = lines.map(|path| Answer { word: words.spell(path).unwrap(), path: path.into(), ..Answer::default() });
            words = WordPath { answers: answers.into(), filler: true, shared: true, straight: rng.below(3) > 0, ..words };
        }
        let is_ambiguous = words.answers.iter().any(|answer| {
            all_traces(&words, &answer.word).iter().any(|trace| BTreeSet::from_iter(trace) != BTreeSet::from_iter(&answer.path))
        });
        let verdict = check_plainly(&Level::new("l", Puzzle::WordPath(words))).verdict;
        prop_assert_eq!(verdict, if is_ambiguous { Ambiguous } else { Solvable });
    }
}

#[test]
fn answers_that_share_a_diagonal_step_do_not_cross() {
    let shared = |more: &str| {
        let answers = format!(
            r#"(word: "ADB", path: [(0, 0), (1, 1), (0, 1)]),
               (word: "DAC", path: [(1, 1), (0, 0), (1, 0)]), {more}"#
        );
        level(&format!(
            r#"WordPath(rows: ["AB", "CD"], steps: Diagonal, shared: true, answers: [{answers}])"#
        ))
    };
    expect(&shared(""), Solvable, "", "");
    let crossed = shared(r#"(word: "BC", path: [(0, 1), (1, 0)])"#);
    assert_eq!(expect(&crossed, Solvable, "steps-cross", "r1c1 r1c2 r2c1 r2c2").findings.len(), 1);
}

#[test]
fn blemishes_are_warnings() {
    let codes = |level: &Level, blocked: &[String]| -> Vec<&str> {
        check(
            level,
            &Lexicon::new(Default::default(), blocked, true),
            &mut Effort::new(10_000, &Control::default()),
        )
        .findings
        .iter()
        .map(|finding| finding.code.name())
        .collect()
    };
    let crossed = level(
        r#"WordPath(rows: ["AB", "CD"], steps: Diagonal, answers: [(word: "AD", path: [(0, 0), (1, 1)]), (word: "BC", path: [(0, 1), (1, 0)])])"#,
    );
    assert_eq!(codes(&crossed, &["cab".into(), "bad dab".into()]), ["steps-cross", "blocked-word"]);
    let twice = board(
        &["GO.GO"],
        r#"(word: "GO", path: [(0, 0), (0, 1)]), (word: "GO", path: [(0, 3), (0, 4)])"#,
    );
    assert!(codes(&twice, &[]).contains(&"repeated-word"));
}

#[test]
fn a_corner_is_laid_again_and_a_locked_answer_stays() {
    let answers = r#"(word: "CAT", path: [(0, 0), (0, 1), (0, 2)], locked: true), (word: "OAK", path: [(1, 1), (1, 0), (2, 0)]), (word: "TEN", path: [(1, 2), (2, 2), (2, 1)])"#;
    let tangled = level(&format!(
        r#"WordPath(rows: ["CAT", "AOT", "KNE"], steps: Diagonal, answers: [{answers}])"#
    ));
    assert_eq!(check_plainly(&tangled).verdict, Ambiguous);
    let (label, relaid) = &crate::mended(&tangled)[0];
    assert_eq!(
        (&**label, &relaid.puzzle.answers()[0]),
        ("Re-lay this corner", &tangled.puzzle.answers()[0])
    );
    assert!(check_plainly(relaid).findings.len() < check_plainly(&tangled).findings.len());
}

#[test]
fn a_swapped_word_takes_the_cells_of_the_old_one() {
    let kept = r#"(word: "PEAR", path: [(0, 0), (0, 1), (0, 2), (0, 3)])"#;
    let laid_with = |word: &str| {
        let swapped = board(&["PEAR", "PLUM"], &format!(r#"{kept}, (word: "{word}")"#));
        let mut mends = crate::mended(&swapped).into_iter();
        let (_, laid) = mends.find(|(label, _)| label == "Lay it over the unused letters")?;
        assert_eq!(laid.puzzle.answers()[0], swapped.puzzle.answers()[0]);
        Some(check_plainly(&laid).verdict)
    };
    assert_eq!(["KIWI", "MANGO"].map(laid_with), [Some(Solvable), None]);
}

pub fn laid(
    rows: &[&str],
    words: &str,
    rules: &str,
    request: Request,
    seed: u64,
) -> Result<Level, String> {
    let answer = |word: &str| {
        format!("(word: {:?}, spanning: {}),", word.trim_end_matches('!'), word.ends_with('!'))
    };
    let template = level(&format!(
        "WordPath(rows: {rows:?}, answers: [{}], {rules})",
        words.split_whitespace().map(answer).collect::<String>()
    ));
    generate(&template, request, seed, &Control::default())
        .map_err(|reason| reason.reason().in_full())
}

#[test]
fn the_cheap_impossibilities_are_named() {
    for (rows, words, reason) in [
        (&["***", "***"][..], "FOUR", "4 letters, but there are 6"),
        (&["**.****"], "CAT DOG", "island at r1c1"),
        (&[".*.", "***", ".*."], "SEVEN", "chessboard"),
        (&["****", "****"], "STAR RATS", "within"),
        (&["***"; 3], "GO! SOMEONE", "too short to span"),
        (&[&*"A".repeat(33), &*"A".repeat(33)], &"A".repeat(66), "more than 64 letters"),
        (&["CAT", "DOG"], "CAT COW", "COW cannot be traced"),
        (&["CAT", "XOX"], "CAT AOX", "no room for"),
    ] {
        let refusal = laid(rows, words, "", Request::default(), 1).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn paths_are_found_as_an_exact_cover() {
    // ON could take either N, but only one choice leaves NET its letters.
    let found = laid(&["NON", "..E", "..T"], "ON NET", "", Request::default(), 1).unwrap();
    assert_eq!(found.puzzle.answers()[0].path, [Cell::new(0, 1), Cell::new(0, 0)]);
}

#[test]
fn a_list_reads_alike_however_it_is_kept() {
    for text in [
        "apple\npear\nice cream",
        "Apple, PEAR，ice-cream,",
        "# fruit\r\n\r\napple // red\r\npear\r\nApple\r\nicecream",
        "Fruit:\n1. apple\n2) pear\n- ice cream",
        "word;count\n\"apple\";30\n\"pear\";20\n\"ice cream\";1,5",
        "apple \t 30\tnoun\npear\t20\tnoun\nice cream\t7",
        "count,word\n30,apple\n20,pear\n7,ice cream",
        "```\nword,count\napple,3e1\npear,NA\nice cream,７\nTotal,37\n```",
        "apple 30\npear 2.5\nice cream 7",
    ] {
        let list = WordList::parse(text, &Default::default());
        assert_eq!(
            list.words.iter().map(|word| &*word.text).collect::<Vec<_>>(),
            ["APPLE", "PEAR", "ICECREAM"],
            "{text}"
        );
    }
    assert_eq!(
        WordList::parse("apple,30\na*b,3", &Default::default()).words[0].frequency,
        Some(30.0)
    );
    assert_eq!(WordList::parse("apple\na*b", &Default::default()).passed_over, ["a*b"]);
}

#[test]
fn turns_and_false_starts_make_a_board_harder() {
    let score = |level: Level| {
        rate(&level, &check_plainly(&level), Default::default(), &Control::default()).unwrap().score
    };
    let straight = score(board(
        &["PLANET"],
        r#"(word: "PLANET", path: [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5)])"#,
    ));
    let twisted = r#"(word: "PLANET", path: [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2)])"#;
    let bent = score(board(&["PNE.XX", "LAT..X", "XXXXXX"], twisted));
    let misleading = score(board(&["PNE.PL", "LAT..A", "XXXXXX"], twisted));
    assert!(straight < bent && bent < misleading);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn laid_boards_are_sound_by_the_naive_tracer(seed: u64, shape in 0..5_usize, steps in 0..2_usize) {
        let (rows, words, rules) = [
            (&["*****"; 4][..], "LEMON MELON PEACH! MANGO", ""),
            (&["*****"; 5], "LEMON MELON PEACH", "filler: true"),
            (&["***.***", "***..**"], "墨雨云间庆余 PEACH", ""),
            (&["L****", "*****"], "LEMON PEACH", ""),
            // No single path covers this shape.
            (&["*..*", "****", "*..*"], "ABC DE FGH", ""),
        ][shape];
        let lexicon = &Lexicon::new(Default::default(), &["ONE".to_owned()], true);
        let rules = format!("steps: {:?}, {rules}", Steps::ALL[steps]);
        let level = laid(rows, words, &rules, Request { lexicon, ..Request::default() }, seed).unwrap();
        let Puzzle::WordPath(board) = &level.puzzle else { panic!("not a word board") };
        for answer in &board.answers {
            prop_assert!(all_traces(board, &answer.word).iter().all(|trace| BTreeSet::from_iter(trace) == BTreeSet::from_iter(&answer.path)));
        }
        let report = check(&level, lexicon, &mut Effort::new(100_000, &Control::default()));
        prop_assert!(report.findings.iter().all(|finding| finding.code.name() == "second-route"), "{:?}", report.findings);
        prop_assert!(shape != 3 || level.puzzle.row_strings()[0].starts_with('L'));
    }
}
