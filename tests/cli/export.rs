use serde_json::{Value, json};

use crate::player::win_every_level;
use crate::{FROZEN, Folder, MIXED, TOUR};

#[test]
fn an_export_is_won_with_the_runtime_alone() {
    for (pack, levels) in [(TOUR, 4), (FROZEN, 5)] {
        let folder = Folder::with(pack);
        assert_eq!(folder.run("export pack.ron -o out.ron").code, 0);
        assert_eq!(win_every_level(&folder.read("out.ron").unwrap()), levels);
    }
}

#[test]
fn an_error_stops_the_export_unless_it_is_unchecked() {
    let folder = Folder::with(MIXED);
    let ran = folder.run("export pack.ron -o out.ron");
    assert!(ran.code == 1 && ran.err.contains("crossed") && folder.read("out.ron").is_none());
    assert_eq!(folder.run("export pack.ron -o out.ron --unchecked").code, 0);
    let exported = folder.read("out.ron").unwrap();
    assert!(exported.contains("crossed") && exported.contains("fallback"));
    assert!(!exported.contains("secret") && !exported.contains("sketch"));
    assert_eq!(folder.run("export pack.ron -o easy.json --tag easy").code, 0);
}

#[test]
fn an_export_never_replaces_a_source_pack() {
    let folder = Folder::with(FROZEN);
    assert_eq!(folder.run("export pack.ron -o ./pack.ron").code, 2);
    folder.write("tour.ron", TOUR);
    assert_eq!(folder.run("export tour.ron -o pack.ron").code, 2);
    assert_eq!(folder.read("pack.ron").unwrap(), FROZEN);
}

#[test]
fn the_json_export_is_flat_and_has_every_default() {
    let folder = Folder::with(FROZEN);
    folder.run("export pack.ron -o out.txt --format json");
    let pack: Value = serde_json::from_str(&folder.read("out.txt").unwrap()).unwrap();
    let fixed = json!({
        "id": "fixed", "title": "", "tags": [], "time_limit": null, "hints": null, "props": {}, "rows": ["AB", "AB"],
        "kind": "link", "kinds": 8, "border": true, "gravity": "Off", "shuffles": null, "fallback": [],
    });
    for (key, value) in fixed.as_object().unwrap() {
        assert_eq!(pack["levels"][1].get(key), Some(value), "{key}");
    }
    assert_eq!(pack["levels"][0]["props"]["stars"], json!([40, 58.5, -1]));
    assert_eq!(pack["levels"][3]["cells"][0], json!(["कि", "ता", "."]));
}

#[test]
fn the_time_is_in_every_report_and_export_but_ron_in_format_1() {
    for (format, rows) in [(1, "AABB"), (2, "AABB%")] {
        let folder = Folder::with(&format!(
            r#"Pack(format: {format}, id: "p", levels: [Level(id: "l", puzzle: Link(rows: ["{rows}"]))])"#
        ));
        let report: Value =
            serde_json::from_str(&folder.run("check pack.ron --format json").out).unwrap();
        assert_eq!(report["packs"][0]["levels"][0]["difficulty"]["seconds"], 3);
        assert!(folder.run("check pack.ron").out.contains("Ordinary player's time: 0:03"));
        assert!(folder.run("check pack.ron --format html").out.contains("about 0:03"));
        let exported = |name: &str| {
            assert_eq!(folder.run(&format!("export pack.ron -o {name}")).code, 0);
            folder.read(name).unwrap()
        };
        let json: Value = serde_json::from_str(&exported("out.json")).unwrap();
        assert_eq!(json["levels"][0]["difficulty"]["seconds"], 3);
        assert!(exported("out.lua").contains("seconds = 3"));
        let ron = exported("out.ron");
        assert_eq!(ron.contains("seconds"), format == 2);
        let pack = gridwright_runtime::Pack::parse(&ron).unwrap();
        assert_eq!(pack.levels()[0].seconds(), (format == 2).then_some(3));
    }
}

#[test]
fn a_game_with_its_own_dealer_can_have_several_proven_deals() {
    let folder = Folder::with(TOUR);
    folder.run("export pack.ron -o out.json --level ladder --deals 5");
    let pack: Value = serde_json::from_str(&folder.read("out.json").unwrap()).unwrap();
    let deals = pack["levels"][0]["fallback"].as_array().unwrap();
    assert_eq!(
        deals
            .iter()
            .map(|deal| deal["rows"].to_string())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        5
    );
}

#[test]
fn an_export_replaces_only_another_export() {
    let folder = Folder::with(TOUR);
    let plain = r#"Pack(format: 1, id: "p", levels: [Level(id: "l", puzzle: Link(rows: ["AA"]))])"#;
    for theirs in [plain, &plain.replacen(',', "", 1)] {
        folder.write("theirs.ron", theirs);
        assert_eq!(folder.run("export pack.ron -o theirs.ron").code, 2);
        assert_eq!(folder.read("theirs.ron").unwrap(), theirs);
    }
    folder.write("out.ron", include_str!("../frozen/export-1.ron"));
    for _ in 0..2 {
        assert_eq!(folder.run("export pack.ron -o out.ron").code, 0);
    }
    assert_eq!(folder.run("fmt --check out.ron").code, 0);
}

#[test]
fn an_export_of_drafts_alone_is_refused() {
    let folder = Folder::with(MIXED);
    assert_eq!(folder.run("export pack.ron -o out.ron --level sketch").code, 1);
    assert_eq!(folder.read("out.ron"), None);
}

#[test]
fn upside_down_every_kind_is_still_won_by_its_hints() {
    let folder = Folder::with(FROZEN);
    assert_eq!(folder.run("generate gomoku-small --count 6 -o pack.ron --append").code, 0);
    assert_eq!(folder.run("export pack.ron -o out.ron --flip-rows").code, 0);
    assert_eq!(win_every_level(&folder.read("out.ron").unwrap()), 11);
}

#[test]
fn an_empty_value_that_is_also_a_digit_is_refused() {
    let folder = Folder::with(TOUR);
    folder.run("generate sudoku -o s.ron");
    assert!(folder.run("export s.ron -o s.csv --empty 2").err.contains("two things"));
    assert_eq!(folder.run("export s.ron -o s.csv --tile 0").code, 0);
    assert!(folder.read("s.csv").unwrap().contains('0'));
}

#[test]
fn a_compact_export_differs_only_by_its_indentation() {
    let folder = Folder::with(&TOUR.replace("Ladder", "Two\\n  lines"));
    for name in ["out.ron", "out.lua", "out.json"] {
        folder.run(&format!("export pack.ron -o {name}"));
        let wide = folder.read(name).unwrap();
        assert_eq!(folder.run(&format!("export pack.ron -o {name} --compact")).code, 0);
        let compact = folder.read(name).unwrap();
        assert!(
            compact.lines().eq(wide.lines().map(str::trim_start)) && compact.contains("  lines")
        );
    }
    assert_eq!(win_every_level(&folder.read("out.ron").unwrap()), 4);
    assert_eq!(folder.run("export pack.ron -o out.ron").code, 0, "it is still marked as an export");
    assert_eq!(folder.run("export pack.ron -o out.csv --compact").code, 2);
}

#[test]
fn a_playtest_holds_the_export_and_keeps_its_text_as_text() {
    let markup = "</script></title><!--data--><b>";
    let folder = Folder::with(&TOUR.replace("Ladder", markup).replace("A tour of", markup));
    let ran = folder.run("export pack.ron -o play.html");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let page = folder.read("play.html").unwrap();
    assert!(!page.contains("<b>") && page.matches("</script>").count() == 2);
    let data = page.split(r#"id="data">"#).nth(1).unwrap().split("</script>").next().unwrap();
    let data: Value = serde_json::from_str(data).unwrap();
    assert!(data["pack"].as_str().unwrap().contains(markup));
    assert_eq!(win_every_level(data["pack"].as_str().unwrap()), 4);
    assert!(data["levels"][2]["seconds"].as_u64() > Some(60));
    for flag in ["--explain", "--flip-rows"] {
        assert_eq!(folder.run(&format!("export pack.ron -o play.html {flag}")).code, 2);
    }
}
