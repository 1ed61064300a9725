//! Variant sudoku, from a template to a game that teaches.

use gridwright_runtime::sudoku::{Stage, Unit};
use gridwright_runtime::{Game, Pack};

use crate::Folder;

const VARIANTS: &str = include_str!("../../levels/sudoku-variants.ron");
const TINY: &str = r#"Pack(format: 1, id: "p", levels: [
    Level(id: "a", puzzle: Sudoku(rows: ["1...", "..1.", ".3..", "...4"])),
])"#;

#[test]
fn lessons_alone_win_every_shipped_variant_flipped_and_disguised() {
    let folder = Folder::with(VARIANTS);
    assert_eq!(folder.run("export pack.ron -o out.ron --explain --flip-rows").code, 0);
    let pack = Pack::parse(&folder.read("out.ron").unwrap()).unwrap();
    for (level, seed) in pack.levels().iter().zip(0..) {
        let Ok(Game::Sudoku(mut game)) = level.disguised(seed).start(0) else {
            panic!("not a sudoku")
        };
        let blanks = game.judge().unwrap_err().blanks.len();
        while let Ok(lesson) = game.teach() {
            let step = &lesson.step;
            // These name the unit in which all their cells lie.
            if lesson.stage == Stage::Technique
                && ["pointing", "naked-pair", "cage-combinations"].contains(&&*step.technique)
            {
                let unit: Unit = step.units[0];
                assert!(
                    step.cells.iter().all(|cell| game.cells_of(unit).contains(cell)),
                    "{step:?}"
                );
            }
        }
        assert!(game.is_won() && game.counts().hints as usize == blanks, "{}", level.id());
    }
}

#[test]
fn steps_are_exported_only_on_request_and_make_a_ron_file_format_2() {
    let folder = Folder::with(TINY);
    folder.run("export pack.ron -o plain.ron");
    assert!(!folder.read("plain.ron").unwrap().contains("explanation"));
    assert!(folder.run("export pack.ron -o out.ron --explain").err.contains("format 2"));
    assert!(folder.read("out.ron").unwrap().contains("format: 2"));
    let refused = folder.run("export pack.ron -o old.ron --explain --max-format 1");
    assert!(refused.code == 1 && refused.err.contains("`explanation`"), "{}", refused.err);
    assert_eq!(folder.run("export pack.ron -o out.csv --explain").code, 2);

    assert_eq!(folder.run("export pack.ron -o out.json --explain --max-format 1").code, 0);
    let json: serde_json::Value = serde_json::from_str(&folder.read("out.json").unwrap()).unwrap();
    let steps = json["levels"][0]["explanation"].as_array().unwrap();
    assert!(json["format"] == 1 && steps.len() == 12 && steps[0]["units"][0]["kind"] == "region");
}

#[test]
fn a_pack_of_variants_survives_the_links_of_both_sites() {
    let folder = Folder::with(VARIANTS);
    for format in ["f-puzzles", "f-puzzles-links", "sudokupad-links"] {
        let ran = folder.run(&format!("export pack.ron -o out.txt --format {format}"));
        assert!(ran.code == 0 && !ran.err.contains("warning"), "{}", ran.err);
        assert_eq!(folder.run(&format!("import out.txt -o {format}.ron --strict")).code, 0);
        let report = folder.json(&format!("check pack.ron {format}.ron --format json"));
        let levels = report["packs"][1]["levels"].as_array().unwrap();
        assert_eq!(levels.len(), VARIANTS.matches("Level(").count());
        assert!(
            levels.iter().all(|level| level["findings"].to_string().contains("duplicate-level")),
            "{format}"
        );
    }
    let link = folder.read("out.txt").unwrap().lines().next().unwrap().to_owned();
    assert_eq!(folder.run(&format!("import {link} -o one.ron")).code, 0);
    assert!(folder.read("one.ron").unwrap().contains("id: \"sudoku\""));
}

#[test]
fn the_wishes_for_a_sudoku_are_flags() {
    let folder = Folder::with(TINY);
    assert_eq!(
        folder
            .run("generate sudoku --needs XY-Wing --givens 30 --symmetry diagonal -o out.ron")
            .code,
        0
    );
    let report = folder.json("check out.ron --format json");
    assert_eq!(report["packs"][0]["levels"][0]["difficulty"]["score"], 4.2);
    assert_eq!(folder.run("generate heart --givens 30 -o link.ron").code, 2);
    assert_eq!(folder.run("generate sudoku --needs x-wing --difficulty easy -o easy.ron").code, 1);
}

#[test]
fn a_diff_names_the_sum_that_has_changed() {
    let with_sum =
        |sum| TINY.replace("\"]))", &format!("\"], cages: [(cells: [(0, 1)], sum: {sum})]))"));
    let folder = Folder::with(&with_sum(2));
    folder.write("new.ron", &with_sum(4));
    let out = folder.run("diff pack.ron new.ron").out;
    assert!(out.contains("- (cells: [(0, 1)], sum: 2)\n    + (cells: [(0, 1)], sum: 4)"), "{out}");
}
