use gridwright_exchange::f_puzzles::{Site, link, unpack, write};
use gridwright_exchange::legacy::Recipe;
use gridwright_puzzles::kind::Kind;
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Level, Puzzle, read};
use serde_json::{Value, json};

use super::{SUDOKU, expect_all, expect_refusal, import};
use crate::samples::sample;

fn blank(side: usize) -> Value {
    json!({"size": side, "grid": vec![vec![json!({}); side]; side]})
}

fn with(key: &str, value: Value) -> Value {
    let mut puzzle = blank(4);
    puzzle[key] = value;
    puzzle
}

fn imported(name: &str, text: &str) -> Sudoku {
    let Puzzle::Sudoku(sudoku) =
        import(name, text, &Recipe::default()).unwrap().levels.remove(0).puzzle
    else {
        panic!("not a sudoku")
    };
    sudoku
}

fn rules(fields: &str) -> Sudoku {
    let text = format!(
        r#"Pack(format: 2, id: "p", levels: [(id: "l", puzzle: Sudoku(rows: ["....", "....", "....", "...."], {fields}))])"#
    );
    let Puzzle::Sudoku(sudoku) = read(&text).unwrap().levels.remove(0).puzzle else {
        panic!("not a sudoku")
    };
    sudoku
}

#[test]
fn every_rule_goes_out_and_comes_back_as_json_and_as_either_link() {
    let Puzzle::Sudoku(sudoku) = sample(Kind::Sudoku).puzzle else { panic!("not a sudoku") };
    let sudoku = Sudoku { diagonals: true, anti_knight: true, ..sudoku };
    let level =
        Level { title: "风车 \"1\"".into(), ..Level::new("l", Puzzle::Sudoku(sudoku.clone())) };
    let json = write(&level).unwrap();
    assert_eq!(json["killercage"][0], json!({"cells": ["R3C1", "R3C2"], "value": "5"}));
    assert_eq!(json["grid"][0][1], json!({"value": 1, "given": true, "region": 0}));
    assert_eq!(imported("a.json", &json.to_string()), sudoku);
    for site in [Site::FPuzzles, Site::SudokuPad] {
        let text = format!("\u{feff}Today's puzzle\r\n\r\n[Play it]({})\r\n", link(&json, site));
        assert_eq!(imported("links.md", &text), sudoku);
        assert_eq!(unpack(&link(&json, site)).unwrap()["title"], level.title);
    }
}

#[test]
fn a_link_is_packed_as_lz_string_packs_it() {
    // Made by lz-string 1.5.0 for JavaScript.
    let theirs = "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uyyooA";
    assert_eq!(unpack(theirs), Ok(blank(4)));
    assert_eq!(link(&blank(4), Site::FPuzzles).trim_end_matches('='), theirs.trim_end_matches('='));
}

#[test]
fn the_sites_habits_are_read_as_the_rules_that_they_mean() {
    for (key, value, expected) in [
        ("diagonal+", json!(true), "cages: [(cells: [(0, 3), (1, 2), (2, 1), (3, 0)])]"),
        (
            "killercage",
            json!([{"cells": ["R1C2", "r1c1"], "value": ""}]),
            "cages: [(cells: [(0, 0), (0, 1)])]",
        ),
        (
            "thermometer",
            json!([{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"]]}]),
            "thermos: [[(0, 0), (0, 1)], [(0, 0), (1, 0)]]",
        ),
        (
            "ratio",
            json!([{"cells": ["R1C1", "R1C2"], "value": "2"}]),
            "black_dots: [[(0, 0), (0, 1)]]",
        ),
        ("antiking", json!(false), ""),
        ("arrow", json!([]), ""),
        ("cage", json!([{"value": "msgcorrect: Well done"}]), ""),
    ] {
        assert_eq!(imported("a.json", &with(key, value).to_string()), rules(expected), "{key}");
    }
    let mut traded = blank(4);
    traded["grid"][1][1] = json!({"region": 1, "value": 3});
    traded["grid"][0][2]["region"] = 0.into();
    assert_eq!(
        imported("a.json", &traded.to_string()),
        rules(r#"regions: ["aaab", "abbb", "ccdd", "ccdd"]"#)
    );
    let regions = imported("a.json", &blank(10).to_string()).regions.unwrap().row_strings();
    assert_eq!(regions[1..3], ["aaaaabbbbb", "cccccddddd"]);
}

#[test]
fn a_rule_that_we_lack_is_refused_by_its_name() {
    for (key, value, part) in [
        ("arrow", json!([{"cells": ["R1C1"]}]), "`arrow`"),
        ("antiking", json!(true), "`antiking`"),
        ("negative", json!(["ratio"]), "`negative`"),
        ("line", json!([{"lines": [["R1C1", "R1C2"]]}]), "`line`"),
        ("difference", json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]), "`difference: \"3\"`"),
        ("killercage", json!([{"cells": ["R1C1"], "value": "<5"}]), "`killercage`"),
        ("odd", json!([{"cell": "A1"}]), "`odd`"),
        ("killercage", json!([{"cells": ["R1C1"], "unique": false}]), "`killercage.unique`"),
        ("antiknight", json!("false"), "`antiknight`"),
        ("size", json!(3), "`size`"),
        ("size", json!(6), "`grid`"),
    ] {
        expect_refusal("a.json", with(key, value).to_string(), part);
    }
    expect_refusal("a.json", blank(4).to_string().replace("]]}", "]],}"), "trailing comma");
    let mut marked = blank(4);
    marked["grid"][2][2]["givenPencilMarks"] = json!([1, 2]);
    expect_refusal("a.json", marked.to_string(), "`givenPencilMarks`");
}

#[test]
fn a_link_that_carries_no_whole_puzzle_says_so() {
    let whole = link(&blank(9), Site::SudokuPad);
    expect_refusal("a.txt", &whole[..whole.len() - 20], "cut short");
    expect_refusal("a.txt", "https://sudokupad.app/abc123", "short link");
    expect_refusal("a.txt", format!("https://f-puzzles.com/?load={}", "A".repeat(20_001)), "limit");
}

#[test]
fn a_link_that_only_credits_a_board_leaves_it_to_be_read_as_ever() {
    let rows = SUDOKU.replace(' ', "\n");
    let whole = link(&blank(4), Site::FPuzzles);
    expect_all(
        SUDOKU,
        &[
            ("a.sdk", &format!("#U {whole}\n{rows}")),
            ("a.txt", &format!("From https://sudokupad.app/abc123\n{rows}")),
            ("a.csv", &format!("{},{whole}", SUDOKU.replace(' ', ""))),
        ],
    );
}

#[test]
fn a_stated_solution_that_breaks_the_rules_is_remarked_on() {
    let remarks = |digits: &str| {
        let solution = json!(Vec::from_iter(digits.chars().filter_map(|digit| digit.to_digit(10))));
        import("a.json", with("solution", solution).to_string(), &Recipe::default())
            .unwrap()
            .remarks
            .len()
    };
    assert_eq!(
        ["1234 3412 2143 4321", "1234 2341 3412 4123", "0000 0000 0000 0000"].map(remarks),
        [0, 1, 0]
    );
}
