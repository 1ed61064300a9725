use gridwright_runtime::Size;
use gridwright_workshop::file::write::props;
use gridwright_workshop::import::Options;
use gridwright_workshop::legacy::Dialect;
use gridwright_workshop::setting::Setting;

use super::{MASK, SUDOKU, expect_all, expect_refusal, import, outcome, values};

pub const NESTED: &[(&str, &str)] = &[
    ("a.json", "[[1,1,0,1],[0,1,1,1],[1,0,0,1]]"),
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
        outcome("a.js", bare, &Options { size: Some(Size::new(3, 4)), ..Options::default() }),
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
    expect_refusal("a.js", walled, "--tile 1 --wall 2 --tile 2 --wall 1");
    assert_eq!(outcome("a.js", walled, &values("1", "", "2")), "**.# .*** #..*");
    assert_eq!(outcome("a.js", walled, &values("", "0", "")), "AA.B .AAA B..A");
    assert_eq!(
        outcome("a.js", "m = [[0,0,-1,0],[-1,0,0,0],[0,-1,-1,0]]", &values("", "-1", "")),
        MASK
    );
    expect_all("ABCD .DC. A..B", &[("a.js", "m = [[1,2,3,4],[0,4,3,0],[1,0,0,2]]")]);
    let layers =
        r#"{"ice": [[0,0,0,1],[0,0,0,0],[1,0,0,0]], "gems": [[1,1,0,1],[0,1,1,1],[1,0,0,1]]}"#;
    let file = format!("[{layers}, {layers}]");
    expect_refusal("a.json", &file, "--board ice --board gems");
    let options = Options {
        dialect: Dialect { board: Some("gems".into()), ..Dialect::default() },
        ..Options::default()
    };
    assert_eq!(outcome("a.json", &file, &options), format!("{MASK} / {MASK}"));
}

#[test]
fn other_fields_go_to_props_unless_they_are_bound() {
    let file = r#"return {{n = 7, icons = 3, dir = 2, stars = {1, 2.5}, map = {{1,1,0,1},{0,1,1,1},{1,0,0,1}}}}"#;
    let bound = |bindings: &[&str]| {
        let dialect = Dialect {
            bindings: bindings.iter().map(|binding| binding.parse().unwrap()).collect(),
            ..Dialect::default()
        };
        import("a.lua", file, &Options { dialect, ..Options::default() })
    };
    let plain = bound(&[]).unwrap();
    assert_eq!(
        props(&plain.levels[0].props.0),
        r#"{"dir": 2, "icons": 3, "n": 7, "stars": [1, 2.5]}"#
    );
    assert_eq!(Setting::list(&plain.defaults), "kinds=8, border=true, gravity=Off");
    let reading = bound(&["n=id", "icons=kinds", "dir=gravity:1=off,2=down"]).unwrap();
    let level = &reading.levels[0];
    assert_eq!(
        (&*level.id, level.props.0.len(), &*Setting::list(&reading.defaults)),
        ("7", 1, "border=true")
    );
    assert_eq!(Setting::list(&Setting::of(level)[..3]), "kinds=3, border=true, gravity=Down");
    assert!(bound(&["dir=gravity:1=Off"]).unwrap_err().reason.in_full().contains("dir is 2"));
}

#[test]
fn a_faulty_board_is_named_and_hides_no_other() {
    let good = "[[1,1,0,1],[0,1,1,1],[1,0,0,1]]";
    let reading = import(
        "a.js",
        format!("maps = [{good},\n[[1,1,0,1],[0,1,1],[1,0,0,1]],\n{good}]"),
        &Options::default(),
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
