//! Structured data of every syntax, and what is taken of it.

use gridwright_exchange::legacy::Recipe;
use gridwright_puzzles::board::Board;
use gridwright_workshop::file::write::props;

use super::{MASK, SUDOKU, expect_all, expect_refusal, flags, import, outcome};

const GRID: &str = "[[1,1,0,1],[0,1,1,1],[1,0,0,1]]";

pub const MARKUP: &[(&str, &str)] = &[
    ("a.jsonl", "{\"n\": 1, \"map\": [[1,1,0,1],[0,1,1,1],[1,0,0,1]]}\n\n"),
    ("a.xml", "<stage><grid><row>1,1,0,1</row><row>0,1,1,1</row><row>1,0,0,1</row></grid></stage>"),
    ("a.xml", "<stage rows='3' cols='4' cells='1,1,0,1,0,1,1,1,1,0,0,1'/>"),
    ("a.xml", "<stage><map><![CDATA[\n1101\n0111\n1001\n]]></map></stage>"),
    (
        "a.plist",
        "<plist version='1.0'><dict><key>board</key><array><string>1101</string>\
         <string>0111</string><string>1001</string></array></dict></plist>",
    ),
    (
        "a.asset",
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n  m_Name: one\n  \
         grid:\n  - row: [1, 1, 0, 1]\n  - row: [0, 1, 1, 1]\n  - row: [1, 0, 0, 1]\n",
    ),
    ("a.yml", "board:\n  - 1101\n  - 0111\n  - 1001\n"),
    ("a.kt", "val map = arrayOf(intArrayOf(1,1,0,1), intArrayOf(0,1,1,1), intArrayOf(1,0,0,1))"),
    ("a.java", "class L { static final int[][] MAP = {{1,1,0,1},{0,1,1,1},{1,0,0,1}}; }"),
];

#[test]
fn markup_is_read_like_code() {
    expect_all(MASK, MARKUP);
    expect_all(MASK, &[("a.jsonl", &format!("[\n{{\"map\": {GRID}}}\n]"))]);
}

#[test]
fn a_file_may_be_nothing_but_tiny_boards() {
    expect_all("** .. / ** **", &[("a.json", "[[[1,1],[0,0]], [[1,1],[1,1]]]")]);
}

#[test]
fn four_rows_of_digits_are_no_path_of_the_word_rows() {
    let file = r#"[{"rows": ["1101", "1111", "1001", "1110"]}]"#;
    expect_all("**.* **** *..* ***.", &[("a.json", file)]);
}

#[test]
fn each_language_is_scanned_by_its_own_rules() {
    expect_all(
        MASK,
        &[
            ("a.js", "map = [[1,1,,1],[,1,1,1],[1,,,1]]"),
            ("a.js", &format!("if (ok) /[{{]\"/.test(a)\nn = a / 2; map = {GRID}")),
            ("a.lua", "n = #list; map = {{1,1,0,1},{0,1,1,1},{1,0,0,1}}"),
            ("a.cs", "var p = @\"C:\\\"; int[,] map = {{1,1,0,1},{0,1,1,1},{1,0,0,1}};"),
            (
                "a.cpp",
                "auto s = R\"x()\"{)x\"; int n = 1'000; int map[3][4] = {{1,1,0,1},{0,1,1,1},{1,0,0,1}};",
            ),
            ("a.rs", &format!("const S: &str = r#\"\"[\"#; const MAP: [[u8; 4]; 3] = {GRID};")),
            ("a.py", "map = [[1_0,10,0,10],[0,10,1_0,10],[10,0,0,10]]"),
            ("a.csv", "\"The first\nlevel\",,,\n1,1,0,1\n0,1,1,1\n1,0,0,1\n"),
        ],
    );
}

#[test]
fn a_sudoku_is_found_anywhere_in_code() {
    let line = SUDOKU.replace(' ', "");
    expect_all(
        &format!("{SUDOKU} / {SUDOKU}"),
        &[
            (
                "a.java",
                &format!(
                    "class A {{ void f() {{ put(db, 1, \"{line}\"); put(db, 2, \"{line}\"); }} }}"
                ),
            ),
            ("a.kt", &format!("val all = mapOf(\"one\" to \"{line}\", \"two\" to \"{line}\")")),
            (
                "a.cs",
                &format!(
                    "class Sudokus : Base {{ string a = \"{line}\"; string b = \"{line}\"; void F() {{ if (x) {{ Go(far); }} else {{ Stop(now); }} }} }}"
                ),
            ),
        ],
    );
}

#[test]
fn no_board_is_made_of_code_prose_or_settings() {
    for (name, text) in [
        ("a.txt", "function close()\n{\n    return;\n}\n}\n"),
        ("a.txt", "Thanks for playing!\n\n2024\n2025\n\nSee the list (and the rest, [1] too.\n"),
        ("a.txt", "hello\n"),
        ("a.c", "#define mask(n) (~((ONES << 1) << ((n) - 1)))"),
        ("a.json", r#"{"level": "easy", "answer": "open", "volume": [0, 1], "name": "menu"}"#),
        ("a.toml", "keywords = [\"gui\", \"yen\"]\nsource_map = \"deny\"\nsizes = [1, 2]"),
        ("a.yml", "lua: [lua5.1, lua5.2, lua5.3, lua5.4]\n"),
        ("a.js", "export const directions = [[0,1],[1,0],[0,-1],[-1,0]]"),
        ("a.xml", "<resources><string name='title'>Tiles</string></resources>"),
    ] {
        expect_refusal(name, text, "no board was found");
    }
}

#[test]
fn the_right_reading_is_among_those_offered() {
    let walled = "map = [[0,0,-1,0],[-1,0,0,0],[0,-1,-1,0]]";
    expect_refusal("a.js", walled, "--tile 0 --empty -1 --tile 0 --wall -1");
    let tiles = "map = [[1,2,-1,3],[0,2,1,3],[4,-1,0,4]]";
    expect_refusal("a.js", tiles, "--empty 0 --wall -1");
    assert_eq!(outcome("a.js", tiles, &flags("--empty 0 --wall -1")), "AB#C .BAC D#.D");
}

#[test]
fn what_looks_like_a_part_of_a_level_is_never_lost_in_silence() {
    let unread = |text: &str, recipe: &str| {
        let reading = import("a.json", text.replace('G', GRID), &flags(recipe)).unwrap();
        let lost = reading.passed_over.iter().filter(|reason| reason.loses_a_level());
        assert_eq!(lost.clone().count(), reading.unread);
        String::from_iter(lost.map(ToString::to_string))
    };
    assert_eq!(unread(r#"{"maps": [G], "directions": [[0,1],[1,0],[0,-1],[-1,0]]}"#, ""), "");
    let layered = "[{\"map\": G,\n\"ice\": [[0,0,0,1],[0,0,0,0],[1,0,0,0]]}]";
    assert!(unread(layered, "").starts_with("line 2, ice: it is shaped like its board"));
    assert_eq!(unread(layered, "--skip ice") + &unread(layered, "--layer ice=ice"), "");
    assert!(unread("{\"easy\": [G],\n\"hard\": [G]}", "--board easy").starts_with("line 2, hard"));
    assert!(unread("[{\"map\": G},\n{\"map\": \"todo\"}]", "").starts_with("line 2, map"));
    let short = "[{\"map\": G}, {\"map\": G, \"ice\": [[0,1],[1,0]]}]";
    assert!(unread(short, "--layer ice=ice").contains("size of its board"));
}

#[test]
fn the_keys_of_a_map_become_ids_or_props() {
    let read = |text: &str| {
        let levels = import("a.json", text.replace('G', GRID), &Recipe::default()).unwrap().levels;
        Vec::from_iter(levels.iter().map(|level| format!("{} {}", level.id, props(&level.props.0))))
    };
    assert_eq!(read(r#"{"bay": G, "cove": G}"#), ["bay {}", "cove {}"]);
    assert_eq!(
        read(r#"{"easy": [G], "hard": [G]}"#),
        [r#"a-1 {"key": "easy"}"#, r#"a-2 {"key": "hard"}"#]
    );
}

#[test]
fn a_path_says_where_the_boards_are() {
    let other = "[[1,1,1,1],[1,0,0,1],[1,1,1,1]]";
    let file = format!(r#"{{"demo": {{"grid": {other}}}, "levels": [{{"grid": {GRID}}}]}}"#);
    for path in ["levels[*].grid", "levels.grid", "$.levels[0].grid", "LEVELS[].Grid"] {
        assert_eq!(outcome("a.json", &file, &flags(&format!("--board {path}"))), MASK, "{path}");
    }
    assert_eq!(
        outcome("a.json", &file, &flags("--board grid")),
        format!("**** *..* **** / {MASK}")
    );
}

#[test]
fn a_value_is_the_same_tile_in_every_level() {
    let file =
        "maps = [[[101,102,305,306],[306,305,102,101]], [[102,305,306,400],[400,306,305,102]]]";
    assert_eq!(outcome("a.js", file, &Recipe::default()), "ABCD DCBA / BCDE EDCB");
    let quoted = r#"{"map": [["101","102","305","306"],["306","305","102","101"]]}"#;
    assert_eq!(outcome("a.json", quoted, &Recipe::default()), "ABCD DCBA");
}

#[test]
fn tiled_counts_from_its_set_and_keeps_its_properties() {
    let map = |orientation: &str| {
        format!(
            r#"<map orientation="{orientation}" width="4" height="2"><tileset firstgid="1" name="ground"/>
            <tileset firstgid="41" name="fruit"/><properties><property name="goal" type="class">
            <properties><property name="stars" type="int" value="3"/></properties></property></properties>
            <layer name="tiles" width="4" height="2"><properties><property name="mood" value="calm"/></properties>
            <data encoding="csv">42,43,44,45,45,44,43,42</data></layer></map>"#
        )
    };
    let level = import("a.tmx", map("orthogonal"), &Recipe::default()).unwrap().levels.remove(0);
    assert_eq!(level.puzzle.row_strings(), ["BCDE", "EDCB"]);
    assert_eq!(props(&level.props.0), r#"{"goal": {"stars": 3}, "mood": "calm"}"#);
    expect_refusal("a.tmx", map("hexagonal"), "hexagonal");
}

#[test]
fn a_players_progress_is_no_part_of_a_sudoku() {
    let line = SUDOKU.replace(' ', "");
    let drawn = SUDOKU.replace(' ', "\n");
    expect_all(
        SUDOKU,
        &[
            ("a.txt", &format!(":0100:5:{}:::512:", line.replacen('.', "+5", 1))),
            ("a.ss", &format!("{drawn}\n\n{}\n", drawn.replacen('.', "5", 1))),
            (
                "a.opensudoku",
                &format!(
                    "<opensudoku version='3'><folder name='f'><game data='version: 1&#10;{}'/></folder></opensudoku>",
                    String::from_iter(line.replacen('.', "?", 1).chars().map(|cell| match cell {
                        '?' => "5|-|1|".into(),
                        '.' => "0|-|1|".into(),
                        given => format!("{given}|-|0|"),
                    }))
                ),
            ),
        ],
    );
}

#[test]
fn in_a_hexadecimal_sudoku_zero_is_the_last_digit() {
    let text = format!("0123456789ABCDEF\n{}", "................\n".repeat(15));
    assert!(outcome("a.sdk", text, &Recipe::default()).starts_with("G123456789ABCDEF ...."));
}

#[test]
fn a_row_of_dashes_is_a_row_once_a_dash_is_a_value() {
    let recipe = flags("--kind link --empty -");
    assert_eq!(outcome("a.txt", "----\nABBA\n----\n", &recipe), ".... ABBA ....");
}

#[test]
fn a_list_of_layers_is_one_level() {
    let ice = "[[0,2,0,0],[0,0,0,0],[1,0,0,0]]";
    for (layers, board, layer) in [
        (format!("[{GRID}, {ice}]"), "[*].layers[0]", "[*].layers[1]"),
        (
            format!(r#"[{{"data": {GRID}}}, {{"data": {ice}}}]"#),
            "[*].layers[0].data",
            "[*].layers[1].data",
        ),
    ] {
        let file = format!(r#"[{{"n": 1, "layers": {layers}}}, {{"n": 2, "layers": {layers}}}]"#);
        expect_refusal("a.json", &file, &format!("--board {board} --board {layer}"));
        let recipe = flags(&format!("--board {board} --layer {layer}=ice"));
        let reading = import("a.json", &file, &recipe).unwrap();
        assert_eq!((reading.levels.len(), reading.unread), (2, 0));
        assert_eq!(props(&reading.levels[1].props.0), r#"{"n": 2}"#);
    }
}

#[test]
fn a_level_that_cannot_be_read_is_counted_and_nothing_takes_its_place() {
    let line = SUDOKU.replace(' ', "");
    let full = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    for (name, text) in [
        ("a.js", "maps = [G, mirror(G)]".to_owned()),
        ("a.js", "maps = [G, G.reverse()]".into()),
        ("a.json", r#"[{"id": 1, "map": G}, {"id": 2}]"#.into()),
        ("a.csv", format!("puzzle,solution\n{line},{full}\n{},{full}", &line[1..])),
    ] {
        let reading = import(name, text.replace('G', GRID), &Recipe::default()).unwrap();
        assert_eq!((reading.levels.len(), reading.unread), (1, 1), "{text}");
    }
    let short = r#"{"maps": [G, G], "ice": [G]}"#.replace('G', GRID);
    assert_eq!(import("a.json", short, &flags("--layer ice=ice")).unwrap().unread, 1);
}

#[test]
fn statements_and_positions_are_no_levels() {
    let rows = "new int[][]{{1,1,0,1},{0,1,1,1},{1,0,0,1}}";
    let java = format!(
        "class L {{ int[][] get(int n) {{ switch (n) {{ case 1: return {rows}; case 2: return {rows}; }} }} }}"
    );
    let reading = import("a.java", java, &Recipe::default()).unwrap();
    assert_eq!((reading.levels.len(), reading.unread), (2, 0));
    let taught = format!(r#"{{"tutorial": [{{"cells": [[0,0],[0,1]]}}], "maps": [{GRID}]}}"#);
    expect_all(MASK, &[("a.json", &taught)]);
}
