//! Out to other engines, and back in.

use gridwright_runtime::Pack;
use mlua::{Lua, Table};
use serde_json::{Value, json};

use crate::{FROZEN, Folder, TOUR};

const HOSTILE: &str = "\"]] --[[ \\ </script><b>&\n\u{1}9 =cmd() ' end 福";

fn hostile_pack() -> String {
    format!(
        r#"Pack(format: 1, id: {HOSTILE:?}, levels: [Level(id: {HOSTILE:?}, title: {HOSTILE:?},
        props: {{{HOSTILE:?}: [1.5, true], "end": "x", "1a": 2}}, puzzle: Link(rows: ["AA"]))])"#
    )
}

impl Folder {
    #[track_caller]
    pub fn ok(&self, args: &str) -> String {
        let ran = self.run(args);
        assert_eq!(ran.code, 0, "{args}: {}", ran.err);
        ran.out + &ran.err
    }

    pub fn parsed(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name).unwrap()).unwrap()
    }

    /// What a game gets of a pack.
    pub fn content(&self, pack: &str) -> Value {
        self.ok(&format!("export {pack} -o content.json --unchecked"));
        self.parsed("content.json")["levels"].take()
    }

    pub fn boards(&self, pack: &str) -> Vec<Value> {
        self.content(pack).as_array().unwrap().iter().map(|level| level["rows"].clone()).collect()
    }
}

#[test]
fn lua_loads_the_module_and_finds_hostile_text_unchanged() {
    let (folder, lua) = (Folder::with(&hostile_pack()), Lua::new());
    let load = |args: &str| {
        folder.ok(&format!("export pack.ron -o out.lua {args}"));
        lua.load(folder.read("out.lua").unwrap()).eval::<Table>().unwrap()
    };
    let level: Table = load("").get::<Table>("levels").unwrap().get(1).unwrap();
    assert_eq!(level.get::<String>("title").unwrap(), HOSTILE);
    assert_eq!(
        level.get::<Table>("props").unwrap().get::<Table>(HOSTILE).unwrap().get::<f64>(1).unwrap(),
        1.5
    );
    let record: Table = load("--format arrays-lua --map name=title").get(1).unwrap();
    assert_eq!(["name", "end"].map(|key| record.get::<String>(key).unwrap()), [HOSTILE, "x"]);
    assert_eq!(record.get::<Vec<Vec<i32>>>("map").unwrap(), [[1, 1]]);
    let table = load("--format level-map");
    assert_eq!(
        (table.get::<i32>("colNumber").unwrap(), table.get::<Vec<Vec<i32>>>("levelMap").unwrap()),
        (2, vec![vec![1, 1]])
    );
}

#[test]
fn our_own_formats_come_back_whole_also_upside_down() {
    for pack in [FROZEN, &hostile_pack()] {
        let folder = Folder::with(pack);
        let played = |pack| {
            let mut levels = folder.content(pack);
            // A deal or a route may differ once a proof or an allowed finding is left behind.
            for level in levels.as_array_mut().unwrap() {
                for key in ["fallback", "difficulty"] {
                    level[key].take();
                }
            }
            levels
        };
        for (name, flags) in [
            ("out.json", ""),
            ("out.lua", ""),
            ("out.ron", "--flip-rows"),
            ("out.json", "--flip-rows"),
        ] {
            folder.ok(&format!("export pack.ron -o {name} {flags}"));
            folder.ok(&format!("import {name} -o back.ron --force {flags}"));
            assert_eq!(played("back.ron"), played("pack.ron"), "{name} {flags}");
        }
    }
}

#[test]
fn a_flipped_export_is_the_same_puzzle_with_its_last_row_first() {
    let folder = Folder::with(TOUR);
    folder.ok("export pack.ron -o out.ron --flip-rows");
    assert_eq!(crate::player::win_every_level(&folder.read("out.ron").unwrap()), 4);
    assert_eq!(folder.boards("out.ron")[1], json!(["CB", "AC", "B.", "A."]));
    assert_eq!(Pack::parse(&folder.read("out.ron").unwrap()).unwrap().levels().len(), 4);
}

#[test]
fn each_legacy_format_imports_back() {
    let folder = Folder::with(TOUR);
    folder.ok("generate ring courtyard -o dealt.ron --count 2");
    folder.ok("generate sudoku sudoku-6 sudoku-12 -o digits.ron --count 3");
    folder.write("masks.ron", r##"Pack(format: 1, id: "m", levels: [Level(id: "=a", puzzle: Link(rows: ["**.*", ".***", "*#.*"])),
        Level(id: "b", puzzle: Link(rows: ["****", "....", "*..*"]))])"##);
    for (pack, formats, flags) in [
        (
            "masks.ron",
            "arrays-json arrays-lua csv level-map",
            "--tile 0 --empty -1 --wall 9 --flip-rows",
        ),
        ("dealt.ron", "arrays-json csv", "--wall -1"),
        ("digits.ron", "arrays-json arrays-lua csv sudoku-lines", ""),
    ] {
        for format in formats.split(' ') {
            let name = format!("out.{}", format.rsplit('-').next().unwrap().replace("map", "lua"));
            folder.ok(&format!("export {pack} -o {name} --format {format} {flags}"));
            folder.ok(&format!("import {name} -o back.ron --force {flags}"));
            assert_eq!(folder.boards("back.ron"), folder.boards(pack), "{pack} {format}");
        }
    }
    let words = &folder.content("pack.ron")[3];
    folder.write(
        "letters.txt",
        &Vec::from_iter(words["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()))
            .join("\n"),
    );
    folder.ok("export pack.ron --level tv-dramas -o out.json --format answers --flip-rows");
    assert_eq!(folder.parsed("out.json")[0][0], "61607071");
    folder.ok("import out.json -o back.ron --force --letters letters.txt --flip-rows");
    assert_eq!(folder.content("back.ron")[0]["answers"], words["answers"]);
}

#[test]
fn a_games_own_file_comes_back_equal_with_or_without_bindings() {
    let level = |index: u32, dir: u32| json!({"index": index, "map": [[0, 1, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0]], "icons": 2, "dir": dir, "stars": [4, 5.5], "boss": null});
    let (folder, game) = (Folder::with(""), json!([level(7, 2), level(8, 5)]));
    folder.write("game.json", &game.to_string());
    for flags in ["", "--map index=id --map icons=kinds --map dir=gravity:2=Down,5=Left"] {
        folder.ok(&format!("import game.json -o pack.ron --force {flags}"));
        folder.ok(&format!("export pack.ron -o out.json --format arrays-json {flags}"));
        assert_eq!(folder.parsed("out.json"), game);
    }
    assert_eq!(folder.run("import game.json -o pack.ron --force --map icon=kinds").code, 2);
}

#[test]
fn a_legacy_format_refuses_what_it_cannot_hold_and_warns_of_what_it_loses() {
    let wide = format!(
        r#"WordPath(rows: ["{}GO"], answers: [(word: "GO", path: [(0, 10), (0, 11)])])"#,
        ".".repeat(10)
    );
    let routes = r#"WordPath(rows: ["AB", "BA"], answers: [(word: "ABAB", path: [(0, 0), (0, 1), (1, 1), (1, 0)])])"#;
    for (puzzle, format, code, part) in [
        (&*wide, "answers", 1, "10×10"),
        (r##"Link(rows: ["*#*"])"##, "csv", 1, "--wall"),
        (r#"Link(rows: ["A**A"])"#, "csv", 1, "--tile and --values"),
        (r#"Link(rows: ["**"])"#, "sudoku-lines", 1, "only sudoku"),
        (r#"Link(rows: ["******"], kinds: 3, border: false)"#, "csv", 0, "random deals"),
        (r#"Link(rows: ["AA"], gravity: Down)"#, "csv", 0, "gravity=Down"),
        (routes, "answers", 0, "stored path"),
    ] {
        let folder = Folder::with(&format!(
            r#"Pack(format: 1, id: "p", levels: [Level(id: "l", puzzle: {puzzle})])"#
        ));
        let ran = folder.run(&format!("export pack.ron -o out --format {format}"));
        assert!(
            ran.code == code
                && ran.err.contains(part)
                && folder.read("out").is_some() == (code == 0),
            "{}",
            ran.err
        );
    }
}

#[test]
fn import_tells_what_it_read_passed_over_and_found_broken() {
    let folder = Folder::with(FROZEN);
    folder.write("old/a.js", "dirs = [[0,1],[1,0]]\nmaps = [[[1,1,0,1],[0,1,1,1],[1,0,0,1]], [[1,1,0,1],[0,1,1,1],[1,0,0,0]]]");
    folder.write("old/walls.txt", "1 1 2 0\n0 1 1 2\n1 1 0 0");
    assert_eq!(folder.run("import old -o pack.ron").code, 1);
    let told = folder.ok("import old -o pack.ron --append");
    for part in [
        "a-2 (link): unsolvable",
        "old/a.js: 2 link levels",
        "line 1, dirs: it is not a board",
        "--tile 1 --empty 0 --wall 2",
        "kinds=8, border=true, gravity=Off",
    ] {
        assert!(told.contains(part), "{part} in {told}");
    }
    folder.ok("import old/a.js -o pack.ron --append");
    assert!(folder.read("pack.ron").unwrap().contains("// kept as it was typed"));
    assert_eq!(folder.run("import old/a.js old/walls.txt -o new.ron").code, 2);
    assert_eq!(
        (folder.run("import old/a.js -o old/a.js --force").code, folder.read("new.ron")),
        (2, None)
    );
}

#[test]
fn real_output_follows_the_schemas() {
    let folder = Folder::with(FROZEN);
    folder.write("mixed.ron", crate::MIXED);
    folder.write("torn.ron", "Pack(");
    folder.ok("export pack.ron -o out.json");
    for (name, mut output) in
        [("pack", folder.parsed("out.json")), ("report", folder.json("check . --format json"))]
    {
        let (mut schemas, path) = (
            boon::Schemas::new(),
            format!("{}/../../schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR")),
        );
        let schema = boon::Compiler::new().compile(&path, &mut schemas).unwrap();
        schemas.validate(&output, schema).unwrap();
        output["levels"] = 1.into();
        output["packs"] = 1.into();
        assert!(schemas.validate(&output, schema).is_err());
    }
}

#[test]
fn pictures_and_reports_keep_hostile_text_as_text() {
    let folder = Folder::with(&hostile_pack().replace("\"AA\"", "\"AB\""));
    folder.write(
        "two.ron",
        &hostile_pack()
            .replace("levels: [", r#"levels: [Level(id: "con", puzzle: WordPath(rows: ["<&"])),"#),
    );
    folder.ok("render two.ron -o sheet.svg");
    folder.ok("render two.ron -o sheet.png --cell 16");
    for text in [
        folder.read("sheet.svg").unwrap(),
        folder.run("check pack.ron --format junit").out,
        folder.run("check pack.ron --format html").out,
    ] {
        assert!(
            text.contains("&lt;/script&gt;")
                && !text.contains("</script>")
                && !text.contains('\u{1}'),
            "{text}"
        );
    }
    folder.ok("render two.ron -o each --each svg");
    let mut names: Vec<_> = std::fs::read_dir(folder.0.path().join("each"))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, ["con-level.svg", "script-b-9-cmd-end-福.svg"]);
}

#[test]
fn the_letters_alone_lie_on_a_transparent_ground_one_to_a_cell() {
    let folder = Folder::with(TOUR);
    folder.ok("render pack.ron --level tv-dramas --show letters --cell 40 -o out.png");
    let picture = image::open(folder.0.path().join("out.png")).unwrap().into_rgba8();
    let ink = |cell: u32| {
        (0..1600)
            .filter(|at| picture.get_pixel(cell % 8 * 40 + at % 40, cell / 8 * 40 + at / 40)[3] > 0)
            .count()
    };
    assert!(
        picture.dimensions() == (320, 320) && (0..64).all(|cell| (40..700).contains(&ink(cell)))
    );
    assert_eq!(folder.run("render pack.ron --level ladder --show letters -o out.svg").code, 1);
}

/// Exports with more tables than one function of LuaJIT's may hold, each with a Lua condition on
/// what it returns.
fn large_lua_exports(folder: &Folder) -> [(&'static str, &'static str); 4] {
    let pack = |count, rows: &[String]| {
        let level = |at| format!("Level(id: \"l{at}\", puzzle: Link(rows: {rows:?}, kinds: 2)),\n");
        format!(
            "Pack(format: 1, id: \"p\", levels: [{}])",
            String::from_iter((0..count).map(level))
        )
    };
    folder.write("one.ron", &pack(1, &vec!["*".repeat(18); 8]));
    folder.write("many.ron", &pack(70_000, &["AA".into(), "..".into()]));
    folder.ok("export one.ron -o deals.lua --deals 320");
    folder.ok("export many.ron -o levels.lua");
    folder.ok("export many.ron -o arrays.lua --format arrays-lua");
    folder.ok("export many.ron -o map.lua --format level-map");
    [
        ("deals.lua", "#it.levels[1].fallback == 320 and #it.levels[1].fallback[320].moves == 72"),
        ("levels.lua", "#it.levels == 70000 and it.levels[30001].id == 'l30000'"),
        ("arrays.lua", "#it == 70000 and it[70000][1][2] == 1"),
        ("map.lua", "#it.levelMap == 70000 and #it.levelMap[70000] == 4"),
    ]
}

#[test]
#[ignore = "needs luajit and lua5.1"]
fn large_lua_exports_load_in_luajit_and_import_back() {
    let folder = Folder::with("");
    for (file, condition) in large_lua_exports(&folder) {
        for lua in ["luajit", "lua5.1"] {
            let script = format!("local it = dofile('{file}') assert({condition})");
            let ran = std::process::Command::new(lua)
                .args(["-e", &script])
                .current_dir(&folder.0)
                .output()
                .unwrap();
            assert!(ran.status.success(), "{lua} {file}: {}", String::from_utf8_lossy(&ran.stderr));
        }
        let count = if file == "deals.lua" { "1 level: " } else { "70000 levels: " };
        assert!(
            folder.ok(&format!("import {file} -o back.ron --force --strict")).contains(count),
            "{file}"
        );
    }
}

#[test]
fn empty_maps_and_lists_in_props_come_back_as_they_were() {
    let folder = Folder::with("");
    let levels =
        json!([{"drops": [], "rewards": {}, "nested": [{}, {"a": {}}], "map": [[1, 1], [1, 1]]}]);
    folder.write("game.json", &levels.to_string());
    folder.ok("import game.json -o game.ron");
    folder.ok("export game.ron -o own.json");
    folder.ok("import own.json -o again.ron");
    folder.ok("export again.ron -o back.json --format arrays-json");
    assert_eq!(folder.parsed("back.json"), levels);
}

#[test]
fn csv_brings_every_level_back_whatever_its_id() {
    let ids = ["", " ", "\"", "\u{200b}", "---", "#", ",", "1", "a,b", "\t", &"0".repeat(81)];
    for rows in [r#"["**", "**"]"#, r#"["*.*", "...", "*.*"]"#] {
        let levels =
            ids.map(|id| format!("Level(id: {id:?}, puzzle: Link(rows: {rows})),")).concat();
        let folder = Folder::with(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#));
        folder.ok("export pack.ron -o all.csv");
        folder.ok("import all.csv -o back.ron --strict");
        assert_eq!(folder.boards("back.ron"), folder.boards("pack.ron"));
    }
    let folder = Folder::with("");
    folder.write("first-release.csv", "# \n1,1\n1,1\n# b\n1,0\n0,1\n");
    assert!(folder.ok("import first-release.csv -o back.ron --strict").contains("2 link levels"));
}

#[test]
fn a_time_of_zero_is_pointed_out_and_can_be_read_as_none() {
    let folder = Folder::with("");
    let levels =
        json!([{"time": 0, "map": [[1, 1], [1, 1]]}, {"time": 60, "map": [[1, 1], [1, 1]]}]);
    folder.write("game.json", &levels.to_string());
    let said = folder.ok("import game.json -o zero.ron --map time=time_limit");
    assert!(said.contains("1 invalid") && said.contains("--map time=time_limit:0=none"));
    assert!(
        folder
            .ok("import game.json -o none.ron --map time=time_limit:0=none")
            .contains("2 solvable")
    );
    folder.ok("export none.ron -o back.json --format arrays-json --map time=time_limit:0=none");
    assert_eq!(folder.parsed("back.json"), levels);
}

#[test]
fn a_picture_with_boxes_for_letters_says_so() {
    // No font has a character that Unicode has not assigned.
    let level = |id, row| format!(r#"Level(id: "{id}", puzzle: WordPath(rows: ["{row}"])),"#);
    let levels = [level("known", "A福한"), level("unknown", "A\u{50000}")].concat();
    let folder = Folder::with(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#));
    let said = folder.ok("render pack.ron --each png -o all");
    assert!(
        said.matches("warning").count() == 1
            && said.contains("unknown.png shows boxes for \u{50000},"),
        "{said}"
    );
}

#[test]
fn a_time_limit_is_set_as_the_inspector_takes_it() {
    let folder = Folder::with(crate::MIXED);
    folder.write("board.csv", "1,1\n1,1\n");
    for (index, typed) in ["3:00", "180", "３：００"].into_iter().enumerate() {
        let ran = folder.run(&format!("import board.csv -o {index}.ron --set time_limit={typed}"));
        assert_eq!(ran.code, 0, "{}", ran.err);
        assert!(folder.read(&format!("{index}.ron")).unwrap().contains("time_limit: 180,"));
    }
    let ran = folder.run("import board.csv -o no.ron --set hints=3:00");
    assert!(ran.code == 2 && ran.err.contains("hints"), "{}", ran.err);
}

#[test]
fn an_import_tells_of_the_ids_that_it_had_to_change() {
    let folder = Folder::with(&crate::diff::pack("p", &[("a", "", "AA")]));
    folder.write("other.ron", &crate::diff::pack("q", &[("a", "", "A.A")]));
    assert!(folder.run("import pack.ron other.ron -o all.ron").err.contains("are now: a-2"));
}
