//! Word boards from sheets and lists, with dictionaries and in other languages.

use gridwright_runtime::{Game, Pack};
use serde_json::{Value, json};

use crate::Folder;

const MONTH: &str = include_str!("../../docs/examples/month.csv");
const STAR: &str = r#"Pack(format: 2, id: "p", dictionary: "words/all.txt", levels: [
    Level(id: "a", puzzle: WordPath(rows: ["STAR"], answers: [(word: "STAR", path: [(0, 0), (0, 1), (0, 2), (0, 3)])])),
])"#;

fn levels(folder: &Folder, pack: &str) -> Vec<Value> {
    assert_eq!(folder.run(&format!("export {pack} -o out.json --unchecked")).code, 0);
    let export: Value = serde_json::from_str(&folder.read("out.json").unwrap()).unwrap();
    export["levels"].as_array().unwrap().clone()
}

fn words(level: &Value) -> String {
    let answers = level["answers"].as_array().unwrap().iter();
    Vec::from_iter(answers.map(|answer| answer["word"].as_str().unwrap())).join(" ")
}

#[test]
fn a_month_comes_out_clean_and_one_row_does_not_change_the_others() {
    let folder = Folder::with("");
    folder.write("month.csv", MONTH);
    assert_eq!(folder.run("generate strands --sheet month.csv -o a.ron").code, 0);
    let report = folder.json("check a.ron --format json");
    let reports = report["packs"][0]["levels"].as_array().unwrap();
    let mut findings = reports.iter().flat_map(|level| level["findings"].as_array().unwrap());
    assert!(
        findings
            .all(|finding| finding["severity"] == "note" || finding["code"] == "difficulty-spike")
    );
    let month = levels(&folder, "a.ron");
    assert_eq!(
        (month.len(), &month[30]["id"], &month[30]["theme"]),
        (31, &json!("2027-01-31"), &json!("Curtain call"))
    );

    let without_first = MONTH.lines().enumerate().filter(|(at, _)| *at != 1).map(|(_, line)| line);
    folder.write("month.csv", &Vec::from_iter(without_first).join("\n"));
    folder.run("generate strands --sheet month.csv -o b.ron --jobs 1");
    assert_eq!(levels(&folder, "b.ron"), month[1..]);
}

#[test]
fn a_sheet_reads_alike_however_its_words_are_kept() {
    for sheet in [
        "id,theme,spanning,words,Desk\n007,=Wild,Li-on,\"wolf, duck, frog\",12\n",
        "\u{feff}May;;\r\n\r\nDesk;WORDS;ID;Spangram;Theme\r\n12;wolf duck frog;007;lion;=Wild\r\n;;;;\r\n",
        "id\tDesk\ttheme\tspanning\twords\n007\t12\t=Wild\tlion\twolf\tduck\tfrog\tlion\n",
    ] {
        let folder = Folder::with("");
        folder.write("sheet.csv", sheet);
        assert_eq!(
            folder.run("generate word-square-4 --sheet sheet.csv -o a.ron").code,
            0,
            "{sheet}"
        );
        let level = &levels(&folder, "a.ron")[0];
        assert_eq!(words(level), "LION WOLF DUCK FROG");
        assert_eq!(
            json!([level["id"], level["theme"], level["props"]]),
            json!(["007", "=Wild", {"Desk": 12}])
        );
        assert_eq!(level["answers"][0]["spanning"], true);
    }
}

#[test]
fn every_row_that_cannot_be_laid_is_named_and_nothing_is_written() {
    let folder = Folder::with("");
    let sheet = "id;words\nok;lion,wolf,duck,frog\nlong;lion,wolf,duck,giraffe\nok;a,b\nsign;R&B,jazz\nnone;\n";
    folder.write("sheet.csv", sheet);
    let ran = folder.run("generate word-square-4 --sheet sheet.csv -o a.ron");
    assert!(ran.code == 1 && folder.read("a.ron").is_none());
    for part in [
        "Row 3 (long): 3 letters too many",
        "Row 4 (ok): Row 2 has the same id",
        "R&B",
        "Row 6 (none): It has no words",
    ] {
        assert!(ran.err.contains(part), "{}", ran.err);
    }
}

#[test]
fn boards_from_a_list_are_the_same_on_any_number_of_cores() {
    let folder = Folder::with("");
    for jobs in [1, 3] {
        folder.run(&format!(
            "generate words word-search-small --count 24 --jobs {jobs} -o {jobs}.ron"
        ));
    }
    assert!(folder.read("1.ron").is_some() && folder.read("1.ron") == folder.read("3.ron"));
}

#[test]
fn export_lists_bonus_words_and_refuses_to_ship_without_its_dictionary() {
    let folder = Folder::with(STAR);
    assert!(folder.run("check pack.ron").out.contains("dictionary-unreadable"));
    assert!(
        folder.run("export pack.ron -o game.ron").code != 0 && folder.read("game.ron").is_none()
    );
    folder.write("words/all.txt", "star\nrats\nmoon\n");
    assert_eq!(levels(&folder, "pack.ron")[0]["bonus"], json!(["RATS"]));
    assert!(folder.run("export pack.ron -o game.ron --max-format 1").err.contains("`bonus`"));
    folder.run("export pack.ron -o game.ron");
    let pack = Pack::parse(&folder.read("game.ron").unwrap()).unwrap();
    assert!(
        matches!(pack.levels()[0].start(0), Ok(Game::WordPath(game)) if game.bonus_count() == 1)
    );
}

#[test]
fn a_project_gives_its_packs_a_language_and_a_dictionary() {
    let folder = Folder::with("");
    folder.write(
        "game/gridwright.toml",
        "language = \"tr\"\ndictionary = \"all.txt\"\nwords = \"list.txt\"\n",
    );
    folder.write("game/all.txt", "idek\n");
    folder.write("game/list.txt", "kedi\n");
    folder.write(
        "pack.ron",
        r#"Pack(format: 1, id: "t", levels: [Level(id: "t", puzzle: WordPath(rows: ["****"]))])"#,
    );
    assert_eq!(folder.run("generate t --from pack.ron -o game/a.ron").code, 0);
    let level = &levels(&folder, "game/a.ron")[0];
    assert_eq!((words(level), &level["bonus"]), ("KEDİ".into(), &json!(["İDEK"])));
}

#[test]
fn import_matches_turkish_and_german_words_without_being_told() {
    for (rows, list, found) in [
        ("K,E,D,İ\nF,İ,L,M", "kedi\nfilm", "KEDİ FİLM"),
        ("K,A,P,I\nK,E,D,İ", "kapı\nkedi", "KAPI KEDİ"),
        ("G,R,O,ẞ\nM,A,S,S", "groß\nMaß", "GROẞ MASS"),
    ] {
        let folder = Folder::with("");
        folder.write("board.csv", rows);
        folder.write("list.txt", list);
        folder.run("import board.csv --kind word-path --words list.txt -o a.ron");
        assert_eq!(words(&levels(&folder, "a.ron")[0]), found);
        assert_eq!(folder.run("check a.ron").code, 0);
    }
}

#[test]
fn import_gives_a_lists_words_to_paths_in_order() {
    let folder = Folder::with("");
    let level = r#"{"answers": ["000102", "121110"]}"#;
    folder.write("levels.json", &format!("[{level}, {level}]"));
    folder.write("list.txt", "cat, dog\nowl, cat\n");
    folder.run("import levels.json --words list.txt -o a.ron");
    let rows = Vec::from_iter(levels(&folder, "a.ron").iter().map(|level| level["rows"].clone()));
    assert_eq!(rows, [json!(["CAT", "GOD"]), json!(["OWL", "TAC"])]);
}

#[test]
fn import_knows_a_word_search_by_its_crossing_words() {
    let folder = Folder::with("");
    folder.write("board.csv", "C,A,T\nO,X,Z\nW,Y,Q");
    folder.write("list.txt", "cat\ncow");
    folder.run("import board.csv --kind word-path --words list.txt -o a.ron");
    assert_eq!(levels(&folder, "a.ron")[0]["shared"], true);
    assert_eq!(folder.run("check a.ron").code, 0);
}

#[test]
fn a_word_that_is_not_on_an_imported_board_is_the_only_one_named() {
    let folder = Folder::with("");
    folder.write("board.txt", "LIONX\nAQZEW\nMVKSP\nBUJTY");
    folder.write("list.txt", "lion\nlamb\nnest\nzebra");
    folder.run("import board.txt --kind word-path --words list.txt -o a.ron");
    assert_eq!(words(&levels(&folder, "a.ron")[0]), "LION LAMB NEST ZEBRA");
    assert_eq!(folder.run("check a.ron").out.matches("no-path").count(), 1);
}

#[test]
fn a_workbook_is_refused_as_a_word_list() {
    let folder = Folder::with(STAR);
    folder.run("table pack.ron -o list.xlsx");
    assert!(folder.run("generate words --words list.xlsx -o a.ron").err.contains("Save it as CSV"));
}

#[test]
fn flipped_rows_flip_the_directions() {
    let folder = Folder::with("");
    folder.run("generate word-search-small -o a.ron");
    assert_eq!(levels(&folder, "a.ron --flip-rows")[0]["directions"], json!(["Right", "Up"]));
}

#[test]
fn a_sheets_dates_are_its_ids_and_a_private_column_stays_out() {
    let folder = Folder::with("");
    folder.write("days.csv", "Date,Theme words,#legal\n2027-02-01,cat;dog;owl,secret\n");
    let ran = folder.run("generate word-search-small --sheet days.csv -o days.ron");
    let pack = folder.read("days.ron").unwrap_or(ran.err);
    assert!(pack.contains(r#"id: "2027-02-01""#) && !pack.contains("secret"), "{pack}");
}

#[test]
fn appending_a_sheet_again_lays_its_new_rows_and_names_those_that_have_changed() {
    let folder = Folder::with("");
    let append = |rows: &str| {
        folder.write("days.csv", &format!("id,words\n{rows}"));
        folder.run("generate word-search-small --sheet days.csv -o days.ron --append")
    };
    assert_eq!(append("mon,cat;dog").code, 0);
    assert_eq!(append("mon,cat;dog\ntue,owl;hen").code, 0);
    assert_eq!(folder.read("days.ron").unwrap().matches("Level(").count(), 2);
    let changed = append("mon,cat;cow\ntue,owl;hen");
    assert!(changed.code == 1 && changed.err.contains("differ from their levels: mon."));
}
