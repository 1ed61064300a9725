use gridwright_exchange::legacy::Dialect;
use gridwright_exchange::legacy::Recipe;
use gridwright_puzzles::kind::settings_of;
use gridwright_puzzles::setting::Assignment;
use gridwright_runtime::Size;
use gridwright_workshop::file::write::props;

use super::{MASK, SUDOKU, expect_all, expect_refusal, flags, import, outcome, values};

pub const NESTED: &[(&str, &str)] = &[
    ("a.json", "[[1,1,0,1],[0,1,1,1],[1,0,0,1]]"),
    ("a.json", "```json\n[[1,1,0,1],[0,1,1,1],[1,0,0,1]]\n```\n"),
    ("a.json", r#"{"map": ["1101", "0111", "1001"], "stars": [[1, 2, 3], [4, 5, 6]]}"#),
    (
        "a.js",
        "const dirs = [[0,1],[1,0],[0,-1],[-1,0]]; /* [[1]] */ const re = /['[]/;\nexport default [[1,1,0,1],[0,1,1,1],[1,0,0,1],]",
    ),
    (
        "a.ts",
        "export const L: ReadonlyArray<number[]> = Object.freeze([[1,1,0,1],[0,1,1,1],[1,0,0,1]] as const);",
    ),
    (
        "a.ts",
        "const X = 1, _ = 0\nlet m: number[][] = [[X,X,_,X],[_,X,X,X],[X,_,_,X]]\nif (m[0][1] === 1) { go(m[2]) }",
    ),
    (
        "a.lua",
        "--[[ {{0}} ]]\nlocal M = {}\nM.maps = {[1] = {[2]={0,1,1,1},[1]={1,1,0,1},[3]={1,0,0,1}}}\nfunction M.n() return #M.maps end",
    ),
    (
        "a.py",
        "'''[[1, 0]]'''\nblank = [[0] * 4 for _ in range(3)]  # it's\nm = np.array([(1,1,0,1),(0,1,1,1),(1,0,0,1)], dtype=int)",
    ),
    (
        "a.py",
        "LEVEL = \"\"\"\n##.#\n.###\n#..#\n\"\"\"\nCOLORS = [[255,0,0,255],[0,255,0,255],[0,0,255,255]]",
    ),
    (
        "a.gd",
        "extends Node\nvar board := [[true,true,false,true],[false,true,true,true],[true,false,false,true]]\nfunc f(a):\n\treturn a[0]",
    ),
    (
        "a.cs",
        "namespace G {\n#region x\nclass L\n{\n public static readonly int[,] Map = new int[3, 4]\n {\n {1,1,0,1},{0,1,1,1},{1,0,0,1}\n };\n}}",
    ),
    ("a.cs", "var m = new int[][] { new int[] {1,1,0,1}, new[] {0,1,1,1}, new int[] {1,0,0,1} };"),
    (
        "a.cpp",
        "#include <vector>\nstd::vector<std::vector<int>> m{{1,1,0,1},{0,1,1,1},{1,0,0,1}};\nint main() { char c = '}'; }",
    ),
    ("a.lua", "local X, _ = 1, 0\nmap[1] = {X,X,_,X}\nmap[3] = {X,_,_,X}\nmap[2] = {_,X,X,X}"),
    ("a.c", "m[3][4] = {{0x1u,0x1u,0x0u,0x1u},\n#if 0\n{1,1,1,1},\n#endif\n{0,1,1,1},{1,0,0,1}};"),
    ("a.json", r#"{"grid": [{"row": [1,1,0,1]}, {"row": [0,1,1,1]}, {"row": [1,0,0,1]}]}"#),
    ("a.txt", "[1, 1, 0, 1]\n[0, 1, 1, 1]\n[1, 0, 0, 1]"),
];

#[test]
fn a_nested_array_is_found_in_every_language_and_its_neighbours_are_not() {
    expect_all(MASK, NESTED);
}

#[test]
fn a_flat_array_takes_the_size_beside_it() {
    expect_all(
        MASK,
        &[
            (
                "a.json",
                r#"{"tilewidth": 2, "data": [1,1,0,1,0,1,1,1,1,0,0,1], "width": 4, "height": 3}"#,
            ),
            (
                "a.lua",
                "return {rowNumber = 3, colNumber = 4, levelMap = {{1,1,0,1,0,1,1,1,1,0,0,1}}}",
            ),
            ("a.py", "rows, cols = 3, 4\nm = [1,1,0,1,0,1,1,1,1,0,0,1]"),
            ("a.h", "#define R 3\n#define C 4\nconst int m[R][C] = {1,1,0,1,0,1,1,1,1,0,0,1};"),
            ("a.js", "m = {size: {w: 4, h: 3}, cells: '110101111001'}"),
            ("a.js", "m = [\n1,1,0,1,\n0,1,1,1,\n1,0,0,1]"),
        ],
    );
    let bare = "m = [1,1,0,1,0,1,1,1,1,0,0,1]";
    expect_refusal("a.js", bare, "--size");
    assert_eq!(
        outcome("a.js", bare, &Recipe { size: Some(Size::new(3, 4)), ..Recipe::default() }),
        MASK
    );
    expect_refusal(
        "a.js",
        "rows = 4; cols = 3; m = [\n1,1,0,1,\n0,1,1,1,\n1,0,0,1]",
        "--size 4x3 --size 3x4",
    );
}

#[test]
fn sudokus_are_found_as_arrays_and_strings_without_their_solutions() {
    let line = SUDOKU.replace(' ', "").replace('.', "0");
    let flat = Vec::from_iter(line.chars().map(String::from)).join(",");
    let solution =
        "156792843498365127732148695687521934219634758305987216841276359973815462365459178"
            .replace('0', "4");
    expect_all(
        SUDOKU,
        &[
            ("a.js", &format!("const easy = [{flat}]")),
            ("a.py", &format!("P = [('{}'\n'{}')]", &line[..40], &line[40..])),
            ("a.json", &format!(r#"[{{"puzzle": "{line}", "solution": "{solution}"}}]"#)),
        ],
    );
}

#[test]
fn values_that_could_mean_two_things_are_never_guessed() {
    let walled = "m = [[1,1,0,2],[0,1,1,1],[2,0,0,1]]";
    expect_refusal("a.js", walled, "--tile 1 --empty 0 --wall 2 --tile 2 --empty 0 --wall 1");
    assert_eq!(outcome("a.js", walled, &values("1", "", "2")), "**.# .*** #..*");
    assert_eq!(outcome("a.js", walled, &values("", "0", "")), "AA.B .AAA B..A");
    assert_eq!(
        outcome("a.js", "m = [[0,0,-1,0],[-1,0,0,0],[0,-1,-1,0]]", &values("", "-1", "")),
        MASK
    );
    expect_all("ABCD .DC. A..B", &[("a.js", "m = [[1,2,3,4],[0,4,3,0],[1,0,0,2]]")]);
    let layers =
        r#"{"keys": [[0,0,0,1],[0,0,0,0],[1,0,0,0]], "gems": [[1,1,0,1],[0,1,1,1],[1,0,0,1]]}"#;
    let file = format!("[{layers}, {layers}]");
    expect_refusal("a.json", &file, "--board keys --board gems");
    assert_eq!(outcome("a.json", &file, &flags("--board gems")), format!("{MASK} / {MASK}"));
}

#[test]
fn other_fields_go_to_props_unless_they_are_bound() {
    let file = r#"return {{n = 7, icons = 3, dir = 2, stars = {1, 2.5}, map = {{1,1,0,1},{0,1,1,1},{1,0,0,1}}}}"#;
    let bound = |bindings: &[&str]| {
        let dialect = Dialect {
            bindings: bindings.iter().map(|binding| binding.parse().unwrap()).collect(),
            ..Dialect::default()
        };
        import("a.lua", file, &Recipe { dialect, ..Recipe::default() })
    };
    let plain = bound(&[]).unwrap();
    assert_eq!(
        props(&plain.levels[0].props.0),
        r#"{"dir": 2, "icons": 3, "n": 7, "stars": [1, 2.5]}"#
    );
    assert_eq!(Assignment::list(&plain.defaults), "kinds=8, border=true, gravity=Off");
    let reading = bound(&["n=id", "icons=kinds", "dir=gravity:1=off,2=down"]).unwrap();
    let level = &reading.levels[0];
    assert_eq!(
        (&*level.id, level.props.0.len(), &*Assignment::list(&reading.defaults)),
        ("7", 1, "border=true, settle=Board")
    );
    assert_eq!(
        Assignment::list(&settings_of(level)[..4]),
        "kinds=3, counts=[], border=true, gravity=Down"
    );
    assert!(bound(&["dir=gravity:1=Off"]).unwrap_err().text().in_full().contains("dir is 2"));
}

#[test]
fn a_faulty_board_is_named_and_hides_no_other() {
    let good = "[[1,1,0,1],[0,1,1,1],[1,0,0,1]]";
    let reading = import(
        "a.js",
        format!("maps = [{good},\n[[1,1,0,1],[0,1,1],[1,0,0,1]],\n{good}]"),
        &Recipe::default(),
    )
    .unwrap();
    assert_eq!(reading.levels.len(), 2);
    assert_eq!(
        reading.passed_over[0].to_string(),
        "line 2, maps: its row 2 has 3 cells, but the others have 4"
    );
    expect_refusal("a.json", format!("[{good},\n[[1,1"), "line 2: the `[` here is never closed");
    expect_refusal("a.json", "[".repeat(100_000), "nests deeper");
}

#[test]
fn each_flat_array_takes_its_own_size_and_not_a_neighbours() {
    let files = [
        ("a.lua", "a.rows=3\na.cols=4\na.map={M}\nb.rows=4\nb.cols=3\nb.map={M}"),
        ("a.lua", "a.map={M}\na.rows=3\na.cols=4\nb.map={M}\nb.rows=4\nb.cols=3"),
        (
            "a.lua",
            "function a()\n local rows, cols, n = 3, 4, 9\n return {M}\nend\nfunction b()\n local cols, rows = 3, 4\n return {M}\nend",
        ),
        (
            "a.py",
            "class A:\n map_h=3\n map_w=4\n map_data=[M]\nclass B:\n map_h, map_w = 4, 3\n map_data=[M]",
        ),
        ("a.h", "int L1_H=3, L1_W=4, L2_H=4, L2_W=3;\nint L1_MAP[]={M};\nint L2_MAP[]={M};"),
        (
            "a.js",
            "const easyRows=3, easyCols=4, hardRows=4, hardCols=3\nlet easyMap=[M]\nlet hardMap=[M]",
        ),
        (
            "a.cs",
            "switch(n){\ncase 1: rows=3;cols=4;map=new int[]{M};break;\ndefault: rows=4;cols=3;map=new int[]{M};}",
        ),
    ];
    for (name, text) in files {
        let text = text
            .replace("{M}", "{1,1,0,1,0,1,1,1,1,0,0,1}")
            .replace("[M]", "[1,1,0,1,0,1,1,1,1,0,0,1]");
        expect_all(&format!("{MASK} / **. *.* *** ..*"), &[(name, &text)]);
    }
}

#[test]
fn a_board_with_code_in_it_is_named_and_never_read_in_part() {
    let boards = [
        ("a.js", "[[1,1,0,1],[1,hard?1:0,1,1],[1,0,1,1]]"),
        ("a.js", "[...top,[1,0,0,1],[1,0,1,0],[1,1,0,0]]"),
        ("a.js", "[EDGE,[1,0,0,1],[1,0,1,0],EDGE]"),
        ("a.js", "[[1,1,0,1],[1,1,1,0] [1,0,1,1],[0,1,1,1]]"),
        ("a.js", "[1,1,0,1,0,1,1,f(2),1,0,0,1,1,1,1,1]"),
        ("a.py", "[[1]*4,[1,0,0,1],[1]*4]"),
        ("a.py", "['1101','0'*4,'1001','0110']"),
        ("a.py", "[[1,0,0,1],[1,0,1,0]] + [[1,1,0,0],[1,1,1,1]]"),
        ("a.c", "{{1,1,0,0},\n#ifdef HARD\n{1,0,0,1},\n#else\n{1,1,1,1},\n#endif\n{0,1,1,0}}"),
    ];
    for (name, board) in boards {
        let text = format!("map1 = [[1,1,0,1],[0,1,1,1],[1,0,0,1]];\nmap2 = {board};");
        let reading = import(name, &text, &Recipe::default()).unwrap();
        let passed_over = String::from_iter(reading.passed_over.iter().map(ToString::to_string));
        assert!(
            reading.levels.len() == 1 && passed_over.contains("is computed"),
            "{board}: {passed_over}"
        );
    }
}
