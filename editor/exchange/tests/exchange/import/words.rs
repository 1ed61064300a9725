use gridwright_exchange::legacy::Dialect;
use gridwright_exchange::legacy::Recipe;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::check_plainly;

use super::{expect_refusal, import};

/// The board, its words and its verdict.
fn read(name: &str, content: &str, letters: &str, words: &str, flips_rows: bool) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        Some(folder.path().join(name))
            .filter(|_| !text.is_empty())
            .inspect(|path| std::fs::write(path, text).unwrap())
    };
    let dialect = Dialect { flips_rows, ..Dialect::default() };
    let recipe = Recipe {
        letters: file("l.txt", letters),
        words: file("w.txt", words),
        dialect,
        ..Recipe::default()
    };
    let level = import(name, content, &recipe).unwrap().levels.remove(0);
    let words = Vec::from_iter(level.puzzle.answers().iter().map(|answer| &*answer.word));
    format!(
        "{}: {}: {}",
        level.puzzle.row_strings().join(" "),
        words.join(" "),
        check_plainly(&level).verdict.label()
    )
}

pub const RECORDS: &[(&str, &str)] = &[
    ("a.json", r#"{"cols": 3, "letters": "cowatl", "words": {"cat": [0,3,4], "owl": [1,2,5]}}"#),
    (
        "a.json",
        r#"{"rows": 2, "letters": ["c","o","w","a","t","l"], "words": {"CAT": [1,4,5], "OWL": [2,3,6]}}"#,
    ),
    ("a.json", r#"{"grid": ["cow", "atl"], "words": {"cat": [0,1,3], "owl": [2,4,5]}}"#),
    ("a.json", r#"{"grid": ["cow", "atl"], "words": {"cat": [3,0,1], "owl": [4,5,2]}}"#),
    (
        "a.json",
        r#"{"grid": [["c","o","w"],["a","t","l"]], "answers": [{"word": "cat", "path": [[0,0],[0,1],[1,1]]}, {"word": "owl", "path": [[1,0],[2,0],[2,1]]}]}"#,
    ),
    ("a.json", r#"{"board": ["cow", "atl"], "words": ["Cat", "Owl"]}"#),
    (
        "a.ts",
        r#"class L { letters = ["cow", "atl"]; answers = ["001011", "010212"]; colors = ["red"] }"#,
    ),
];

#[test]
fn paths_are_read_in_whichever_numbering_spells_the_words() {
    for (name, text) in RECORDS {
        assert_eq!(read(name, text, "", "", false), "cow atl: cat owl: solvable", "{text}");
    }
    expect_refusal(
        "a.json",
        r#"{"grid": ["ab", "ba"], "words": {"ab": [0, 1]}}"#,
        "--numbering rows-from-0 --numbering columns-from-0",
    );
}

#[test]
fn bare_paths_take_their_letters_from_another_file_or_wait_for_them() {
    let answers = r#"allAnswerArr = ["001011", "010212"]"#;
    assert_eq!(
        read("a.ts", answers, "Level 3\n庆狂飙\n余年了", "", false),
        "庆狂飙 余年了: 庆余年 狂飙了: solvable"
    );
    assert_eq!(read("a.ts", answers, "A,T,L\nC,O,W", "", true), "ATL COW: CAT OWL: solvable");
    assert_eq!(read("a.ts", answers, "", "", false), "*** ***:  : invalid");
}

#[test]
fn listed_words_are_found_in_any_case_and_a_missing_one_is_a_finding() {
    assert_eq!(read("a.csv", "c;o;w\na;t;l", "", "Cat, OWL", false), "cow atl: cat owl: solvable");
    assert_eq!(read("a.txt", "CTW\nOAL", "", "cat\nwl", false), "CTW OAL: CAT WL: invalid");
    assert_eq!(read("a.txt", "COW\nATL", "", "cat\nemu", false), "COW ATL: CAT EMU: invalid");
    expect_refusal("a.txt", "COW\nATL", "--words");
}

#[test]
fn a_strands_board_has_diagonal_steps_and_its_spangram() {
    let file = r#"{"clue": "Farm", "spangram": "CAT", "themeWords": ["OWL"], "startingBoard": ["CWT", "OAL"],
        "themeCoords": {"OWL": [[1,0],[0,1],[1,2]]}}"#;
    assert_eq!(read("a.json", file, "", "", false), "CWT OAL: OWL CAT: solvable");
    assert!(
        import("a.json", file, &Recipe::default()).unwrap().levels[0].puzzle.answers()[1].spanning
    );
}

#[test]
fn a_spanning_path_without_a_word_displaces_no_other_path() {
    for paths in [r#"[{"path": [0,3,4]}]"#, r#"[{"path": [0,3,4]}, {"path": [1,2,5]}]"#] {
        let file = format!(r#"{{"grid": ["COW", "ATL"], "paths": {paths}, "spangram": [1,2,5]}}"#);
        let level = import("a.json", file, &Recipe::default()).unwrap().levels.remove(0);
        let answers = level.puzzle.answers().iter().map(|answer| (&*answer.word, answer.spanning));
        assert_eq!(Vec::from_iter(answers), [("CAT", false), ("OWL", true)], "{paths}");
    }
}
