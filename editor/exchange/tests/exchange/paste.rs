use gridwright_exchange::paste;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;

fn read(kind: Kind, text: &str) -> String {
    match paste::read(text, &kind.blank(), &Default::default()) {
        Ok(pasted) => pasted.clip.row_strings().join(" "),
        Err(reason) => reason.to_string(),
    }
}

#[test]
fn a_mask_reads_alike_from_anywhere() {
    for text in [
        "*.*\n.**",
        "\u{feff}*.*\r\n\r\n.**\r\n",
        "```\n  * . *\n  . * *\n```",
        "Level 3:\n*.*\n.**",
        "1\t\t1\n\t1\t1\n",
        "1;0;1\n0;1;1",
        "Heart,,\n1,0,1\n0,1,1",
        "1,0,1,\n0,1,1,",
        "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"1\"",
        "101\n011",
        "Try this:\n```text\n*.*\n.**\n```\nthanks",
        "🟦⬜🟦\n⬜🟦🟦",
        "rows: [\n  \"*.*\", // top\n  \".**\",\n],",
        "\"*.*\",\n\".**\",",
        "local map = {{1, 0, 1}, {0, 1, 1}}",
        "int map[2][3] = {\n {1, 0, 1},\n {0, 1, 1},\n};",
        "var map = [\n  1, 0, 1,\n  0, 1, 1\n];",
        "[['*', '.', '*'], ['.', '*', '*']]",
        "| * | . | * |\n|---|---|---|\n| . | * | * |",
        "＊．＊\n．＊＊",
    ] {
        assert_eq!(read(Kind::Link, text), "*.* .**", "{text}");
    }
}

#[test]
fn numbered_tiles_become_kinds() {
    assert_eq!(read(Kind::Link, "[[1, 2, 0], [-1, 2, 1]]"), "AB. #BA");
}

#[test]
fn a_sudoku_may_be_boxed_or_on_one_line() {
    assert_eq!(
        read(Kind::Sudoku, "1 . | . 4\n0 0 | 1 .\n----+----\n. . | . .\n4 . | . 1"),
        "1..4 ..1. .... 4..1"
    );
    assert_eq!(read(Kind::Sudoku, &"120000003".repeat(9)), ["12......3"; 9].join(" "));
    assert_eq!(read(Kind::Sudoku, "10\t16\n\t9"), "AG .9");
}

#[test]
fn letters_of_any_script_land_as_cells() {
    assert_eq!(read(Kind::WordPath, "云间庆\n雨墨余"), "云间庆 雨墨余");
    assert_eq!(read(Kind::WordPath, "p e p\nr e\u{301} p"), "PEP RÉP");
    assert_eq!(read(Kind::WordPath, "कि|ता\nब|."), "कि|ता ब.");
}

#[test]
fn what_is_no_board_is_refused_with_the_reason() {
    assert!(read(Kind::Link, "**\n*\n**").contains("row 2 has length 1"));
    assert!(read(Kind::Link, "*?").contains("\"?\" at r1c2"));
    assert!(read(Kind::Link, &"*".repeat(65)).contains("64 × 64"));
    assert!(read(Kind::Link, " \n").contains("no board"));
}

#[test]
fn a_fragment_keeps_its_margins_and_its_rows_of_letters() {
    assert_eq!(read(Kind::Link, "\t\t\n\t1\t\n\t\t"), "... .*. ...");
    assert_eq!(read(Kind::Link, "AB\n..\n.."), "AB .. ..");
    assert_eq!(read(Kind::Link, "[[1, null], [null, null]]"), "*. ..");
    assert_eq!(read(Kind::Stones, "+++\n+X+\n+++"), "... .X. ...");
}

#[test]
fn code_that_is_cut_short_or_computed_is_refused() {
    assert!(read(Kind::Link, "{{1, 0},\n{0, 1}").contains("never closed"));
    assert!(read(Kind::Link, "[[1, 0],\n[n + 1, 1]]").contains("line 2 is computed"));
}

#[test]
fn rocks_and_voids_are_pasted_and_a_doubtful_void_is_mentioned() {
    assert_eq!(read(Kind::Link, "*%_\n.**"), "*%_ .**");
    let remark = |text| paste::read(text, &Kind::Link.blank(), &Default::default()).unwrap().remark;
    assert!(remark("*_\n_*").is_some() && remark("*_\n.*").is_none());
}
