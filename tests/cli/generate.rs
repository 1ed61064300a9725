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
