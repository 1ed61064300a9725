use crate::{FROZEN, Folder};

#[test]
fn one_seed_gives_one_pack_of_levels_of_the_grade() {
    let folder = Folder::with("");
    for name in ["a", "b"] {
        assert_eq!(
            folder
                .run(&format!(
                    "generate ladder -o {name}.ron --count 3 --seed 5 --difficulty Medium"
                ))
                .code,
            0
        );
    }
    assert_eq!(folder.read("a.ron"), folder.read("b.ron"));
    let report = folder.json("check a.ron --format json");
    let grades: Vec<_> = report["packs"][0]["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| &level["difficulty"]["grade"])
        .collect();
    assert_eq!(grades, ["medium"; 3]);
}

#[test]
fn an_existing_pack_is_added_to_or_replaced_only_when_asked() {
    let folder = Folder::with(FROZEN);
    assert_eq!(folder.run("generate ladder -o pack.ron").code, 1);
    for _ in 0..2 {
        assert_eq!(folder.run("generate ladder -o pack.ron --append").code, 0);
    }
    let appended = folder.read("pack.ron").unwrap();
    assert!(
        appended.matches("id: \"ladder-").count() == 2
            && appended.contains("// kept as it was typed")
    );
    assert_eq!(folder.run("generate ladder -o pack.ron --force").code, 0);
    assert!(!folder.read("pack.ron").unwrap().contains("frozen"));
}

#[test]
fn a_request_that_cannot_be_met_says_why_and_writes_nothing() {
    let folder = Folder::with(crate::MIXED);
    for (args, reason) in [
        ("sketch", "odd number"),
        ("good --count 2", "Only 1 different"),
        ("good --difficulty hard", "No hard deal"),
    ] {
        let ran = folder.run(&format!("generate {args} --from pack.ron -o out.ron"));
        assert!(
            ran.code == 1 && ran.err.contains(reason) && folder.read("out.ron").is_none(),
            "{}",
            ran.err
        );
    }
}

fn levels(
    folder: &Folder,
    pack: &str,
    read: fn(&serde_json::Value) -> &serde_json::Value,
) -> String {
    let report = folder.json(&format!("check {pack} --format json"));
    let levels = report["packs"][0]["levels"].as_array().unwrap().iter();
    Vec::from_iter(levels.map(|level| read(level).as_str().unwrap())).join(" ")
}

#[test]
fn a_pattern_of_grades_repeats_and_its_peaks_pass_the_gate() {
    let folder = Folder::with("");
    let ran =
        folder.run("generate sudoku -o w.ron --count 7 --difficulty easy*2,hard --ids w{n:02}");
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert_eq!(
        levels(&folder, "w.ron", |level| &level["difficulty"]["grade"]),
        "easy easy hard easy easy hard easy"
    );
    assert_eq!(folder.run("check w.ron --deny-warnings").code, 0);

    let again = folder.run("generate sudoku -o w.ron --append --ids w{n:02}");
    assert!(again.code == 1 && again.err.contains("w01 already"), "{}", again.err);
    folder.run("generate sudoku -o w.ron --append --ids w{n+7:02} --titles Day{n}");
    assert!(levels(&folder, "w.ron", |level| &level["id"]).ends_with("w06 w07 w08"));
    let pack = folder.read("w.ron").unwrap();
    assert!(pack.contains(r#""Day1""#) && !pack.contains(" #"));
}

#[test]
fn a_batch_without_a_difficulty_follows_the_rest_of_the_packs_curve() {
    let folder = Folder::with(r#"Pack(format: 2, id: "p", curve: [3.4, 1.2, 2.3], levels: [])"#);
    folder.run("generate sudoku -o pack.ron --append --count 3");
    assert_eq!(
        levels(&folder, "pack.ron", |level| &level["difficulty"]["grade"]),
        "hard easy medium"
    );
}

#[test]
fn kinds_are_capped_and_slots_are_kept_on_request() {
    let folder = Folder::with("");
    let ran = folder.run("generate heart cat -o w.ron --count 4 --max-kinds 5 --keep-slots");
    let pack = folder.read("w.ron").unwrap();
    assert!(pack.matches("kinds: 5").count() == 4 && pack.contains("***"), "{}{pack}", ran.err);
    assert_eq!(folder.run("check w.ron --deny-warnings").code, 0);
}

#[test]
fn kinds_are_capped_at_the_packs_pictures_by_default() {
    let folder = Folder::with(r#"Pack(format: 1, id: "p", tile_pictures: "art", levels: [])"#);
    folder.write("art/.keep", "");
    for number in 1..=4 {
        let picture = image::RgbaImage::from_pixel(4, 4, image::Rgba([number * 60, 0, 0, 255]));
        picture.save(folder.0.path().join(format!("art/tile_{number}.png"))).unwrap();
    }
    folder.run("generate heart -o pack.ron --append");
    assert!(folder.read("pack.ron").unwrap().contains("kinds: 4"));
}

#[test]
fn a_week_keeps_each_days_template_and_grade_and_its_ids_are_dates() {
    let folder = Folder::with("");
    let ran = folder.run(
        "generate sudoku sudoku killer -o week.ron --count 7 --difficulty easy,medium,medium --ids {date:2027-02-26}",
    );
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert_eq!(folder.run("export week.ron -o week.json").code, 0);
    let pack: serde_json::Value = serde_json::from_str(&folder.read("week.json").unwrap()).unwrap();
    let days = Vec::from_iter(pack["levels"].as_array().unwrap().iter().map(|level| {
        let is_killer = !level["cages"].as_array().unwrap().is_empty();
        (
            &level["id"].as_str().unwrap()[5..],
            level["difficulty"]["grade"].as_str().unwrap(),
            is_killer,
        )
    }));
    let week = [
        ("02-26", "easy", false),
        ("02-27", "medium", false),
        ("02-28", "medium", true),
        ("03-01", "easy", false),
        ("03-02", "medium", false),
        ("03-03", "medium", true),
        ("03-04", "easy", false),
    ];
    assert_eq!(days, week);
    assert_eq!(pack["id"], "sudoku-killer");
}
