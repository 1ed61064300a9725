//! Columns, formulas and filters.

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry, Key};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::table::{
    CellEdit, CellValue, Column, Figure, Filter, Formula, apply, columns, rows,
};
use gridwright_workshop::templates::built_in;

use crate::samples::{Change, every_change};

fn pack() -> Contents {
    parse(
        r#"Pack(format: 2, id: "p", props: {"coins": (type: Int, default: 10)}, levels: [
        Level(id: "a", tags: ["intro"], props: {"stars": [30, 60], "boss": false}, puzzle: Link(rows: ["AA"])),
        Level(id: "b", draft: true, puzzle: Sudoku(rows: ["1...", "....", "....", "...."])),
        Level(id: "c", props: {"boss": true, "coins": 50, "music": "calm"}, puzzle: Link(rows: ["AABB"], gravity: Down)),
    ])"#,
    )
    .unwrap()
}

#[test]
fn no_two_columns_have_one_name() {
    let all = Vec::from_iter(Column::fixed());
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(Column::name)).len(), all.len());
}

#[test]
fn every_figure_of_a_rating_has_its_column() {
    for template in built_in().entries.iter().filter(|entry| {
        ["ring", "sudoku-4", "word-square-4", "gomoku-win-2"].contains(&&*entry.level.id)
    }) {
        let filled = generate(&template.level, Default::default(), 1, &Control::default());
        for mut level in [template.level.clone(), filled.unwrap()] {
            level.time_limit = Some(100);
            let entry = Entry::new(level);
            for (measure, _) in
                entry.rate(None, &Control::default()).iter().flat_map(|rating| &rating.figures)
            {
                assert_eq!(
                    Column::named(measure.name, &[]),
                    Some(Column::Figure(Figure::Measure(*measure)))
                );
            }
        }
    }
}

#[test]
fn every_setting_is_written_as_it_is_read_or_shown_and_a_blank_restores_it() {
    for Change { before, assignment, after } in every_change() {
        let column = Column::Setting(assignment.setting);
        let pack_of =
            |level| Contents { entries: vec![Arc::new(Entry::new(level))], ..Contents::default() };
        let changed = pack_of(after.clone());
        let row = rows(&changed).next().unwrap();
        for text in [column.value(row).to_string(), column.shown(row)] {
            let mut pack = pack_of(before.clone());
            apply(&mut pack, &[CellEdit { entry: 0, column: column.clone(), text }]).unwrap();
            assert_eq!(pack.entries[0].level.puzzle, after.puzzle);
            assert_eq!(assignment.setting.of(&pack.entries[0].level), Some(assignment.clone()));
            apply(&mut pack, &[CellEdit { entry: 0, column: column.clone(), text: String::new() }])
                .unwrap();
            assert!(assignment.setting.of(&pack.entries[0].level).unwrap().is_default());
        }
    }
}

#[test]
fn a_formula_reads_figures_settings_and_props() {
    let pack = pack();
    let value = |formula: &str, at: usize| {
        let formula =
            Formula::parse(formula, &columns(&pack)).map_err(|fault| fault.to_string())?;
        let column = Column::Prop("new".into());
        formula.text_for(&column, rows(&pack).nth(at).unwrap()).map_err(|fault| fault.to_string())
    };
    for (formula, at, expected) in [
        ("4 * pairs", 2, "8"),
        ("=Number*10 - 3 + 1", 2, "18"),
        ("coins + props.coins", 0, "20"),
        ("stars(2) / 4", 0, "15"),
        ("round(10 / 3, 1)", 0, "3.3"),
        ("round(176, -1)", 0, "180"),
        ("if(mod(number, 2) == 0, max(1, 2, 3), 0)", 2, "3"),
        ("［pairs，min（pairs，0）］", 2, "[2, 0]"),
        ("0.1 + 0.2", 0, "0.3"),
    ] {
        assert_eq!(value(formula, at).as_deref(), Ok(expected), "{formula}");
    }
    let nested = format!("{}1{}", "(".repeat(99), ")".repeat(99));
    for (formula, fault) in [
        ("pair", "Did you mean pairs"),
        ("5m", "no column m"),
        ("pairs *", "not finished"),
        ("1 / 0", "divides by 0"),
        ("givens", "givens has no number"),
        ("pairs = 2", "=="),
        ("if(1)", "arguments"),
        (&nested, "too long"),
    ] {
        assert!(
            value(formula, 0).unwrap_err().contains(fault),
            "{formula}: {:?}",
            value(formula, 0)
        );
    }
}

#[test]
fn a_filter_finds_settings_props_and_numbers() {
    let pack = pack();
    for (typed, expected) in [
        ("boss", "c"),
        ("calm", "c"),
        ("down", "c"),
        ("#2", "c"),
        ("Gravity = Down", "c"),
        ("gravity!=down", "ab"),
        ("coins<20", "ab"),
        ("props.boss=no", "a"),
        ("music=", "ab"),
        ("tags=intro link", "a"),
        ("stars:60", "a"),
        ("mod(number,2)=0", "c"),
        ("coins>pairs*20", "c"),
        ("nonsense>1", ""),
    ] {
        let filter = Filter::new(typed, &pack);
        let found = rows(&pack).filter(|row| filter.passes(*row)).map(|row| &*row.entry.level.id);
        assert_eq!(String::from_iter(found), expected, "{typed}");
    }
}

#[test]
fn text_sorts_by_the_numbers_in_it_and_blanks_come_last() {
    let mut sorted = ["", "w1-10", "W1-9", "a"];
    sorted.sort_by(|a, b| {
        CellValue::text(*a).for_sorting().order(&CellValue::text(*b).for_sorting())
    });
    assert_eq!(sorted, ["a", "W1-9", "w1-10", ""]);
}

#[test]
fn a_new_time_limit_keeps_the_rating_that_a_fresh_check_gives() {
    let control = &Control::default();
    let mut entry = Entry::new(crate::level(r#"Link(rows: ["ABCD", "DCBA"])"#));
    for time_limit in [Some(1), Some(500), None, Some(0), Some(9)] {
        let had_rating = entry.rate(None, control).is_some();
        let level = Level { time_limit, ..entry.level.clone() };
        entry = entry.with_level(level.clone());
        assert_eq!(entry.rating().is_some(), had_rating && time_limit != Some(0));
        assert_eq!(entry.rate(None, control), Entry::new(level).rate(None, control));
    }
}

#[test]
fn round_takes_any_digits_and_leaves_longer_names_alone() {
    let pack = parse(
        r#"Pack(format: 1, id: "p", levels: [
        Level(id: "a", props: {"background": [4, 7.6]}, puzzle: Link(rows: ["AA"])),
    ])"#,
    )
    .unwrap();
    let value =
        |text| Formula::parse(text, &columns(&pack)).unwrap().evaluate(rows(&pack).next().unwrap());
    assert_eq!(value("round (background(2))"), Ok(vec![8.0]));
    assert!(value("round(1, -9999999999)").is_err());
}

#[test]
fn a_copy_is_found_by_its_new_id() {
    let found = |text: &str, pack: &Contents| {
        let filter = Filter::new(text, pack);
        rows(pack).filter(|&row| filter.passes(row)).count()
    };
    let pack = pack();
    assert_eq!(found("intro", &pack), 1);
    let mut copy = Entry::clone(&pack.entries[0]);
    copy.key = Key::fresh();
    let mut document = Document::new(pack);
    document.insert(0, text!("step-sort"), vec![copy]).unwrap();
    let pack = document.contents();
    assert_eq!(found(&pack.entries[0].level.id, pack), 1);
}
