//! `diff` and `merge`.

use crate::Folder;

/// Each level is its id, its other fields and its one row.
pub fn pack(id: &str, levels: &[(&str, &str, &str)]) -> String {
    let level = |(id, fields, row): &(&str, &str, &str)| {
        format!("    Level(id: \"{id}\", {fields} puzzle: Link(rows: [\"{row}\"])),\n")
    };
    format!(
        "Pack(format: 1, id: \"{id}\", levels: [\n{}])\n",
        String::from_iter(levels.iter().map(level))
    )
}

fn changes(folder: &Folder, paths: &str) -> String {
    let report = folder.json(&format!("diff {paths} --format json"));
    let change = |one: &serde_json::Value| {
        let mark = if one["breaking"] == true { "!" } else { "" };
        format!("{}:{}{mark}", one["id"].as_str().unwrap(), one["change"].as_str().unwrap())
    };
    Vec::from_iter(report["changes"].as_array().unwrap().iter().map(change)).join(" ")
}

#[test]
fn only_what_ends_a_save_stops_the_gate() {
    let folder = Folder::with(&pack("p", &[("a", "", "AA"), ("b", "", "AABB"), ("c", "", "A.A")]));
    for (levels, expected, code) in [
        (
            &[("c", "", "A.A"), ("a", "hints: 1,", "AA"), ("b", "", "AABB"), ("d", "", "BB")][..],
            "c:moved a:settings d:added",
            0,
        ),
        (
            &[("a", "draft: true,", "AA"), ("b2", "", "AABB"), ("c", "", "AA.")],
            "a:removed! b2:renamed! c:puzzle!",
            1,
        ),
        (
            &[("a", "", "AA"), ("b", "", "AABB"), ("c", "", "A.A"), ("d", "draft: true,", "A")],
            "",
            0,
        ),
    ] {
        folder.write("new.ron", &pack("p", levels));
        assert_eq!(changes(&folder, "pack.ron new.ron"), expected);
        assert_eq!(folder.run("diff pack.ron new.ron --deny-breaking").code, code);
        assert_eq!(folder.run("diff pack.ron new.ron").code, 0);
    }
}

#[test]
fn the_reports_show_cells_and_verdicts_and_keep_text_as_text() {
    let folder = Folder::with(&pack("p", &[("a", "", "AABB")]));
    folder.write("new.ron", &pack("p", &[("a", r#"title: "<script>\u{1b}","#, "AABC")]));
    let text = folder.run("diff pack.ron new.ron").out;
    assert!(text.contains("B [B]") && text.contains("B [C]") && !text.contains('\u{1b}'), "{text}");
    assert!(text.contains("solvable, easy") && text.contains("→ unsolvable"), "{text}");
    let page = folder.run("diff pack.ron new.ron --format html").out;
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script>"));
    assert_eq!(page.matches("<figure><svg").count(), 2);
}

#[test]
fn folders_pair_their_packs_by_path_or_id_and_pass_over_exports() {
    let folder = Folder::with("");
    folder.write("old/one.ron", &pack("one", &[("a", "", "AA")]));
    folder.write("old/two.ron", &pack("two", &[("b", "", "AABB")]));
    folder.write("new/sub/first.ron", &pack("one", &[("a", "", "AA")]));
    folder.write("new/three.ron", &pack("three", &[("c", "", "A.A")]));
    folder.write("new/scene.ron", "(entities: [])");
    assert_eq!(folder.run("export new/three.ron -o new/shipped.ron").code, 0);
    assert_eq!(changes(&folder, "old new"), "c:added b:removed!");
    assert_eq!(folder.run("export old/two.ron -o new/stale.ron").code, 0);
    assert_eq!(changes(&folder, "old new"), "c:added b:removed!");
    assert_eq!(changes(&folder, "new old"), "c:removed!");
    folder.write("empty/readme.txt", "");
    assert_eq!(
        ["empty new", "old pack.ron", "old gone"]
            .map(|paths| folder.run(&format!("diff {paths}")).code),
        [2; 3]
    );
}

#[test]
fn a_merge_keeps_comments_and_marks_only_what_is_in_conflict() {
    let folder = Folder::with("");
    let merge = |ours: &str, theirs: &str| {
        folder.write("base.ron", &pack("p", &[("a", "", "AA"), ("b", "", "AABB")]));
        folder.write(
            "ours.ron",
            &format!("// mine\n{}", pack("p", &[("a", ours, "AA"), ("b", "", "AABB")])),
        );
        folder.write("theirs.ron", &pack("p", &[("a", theirs, "AA"), ("b", "hints: 7,", "AABB")]));
        (folder.run("merge base.ron ours.ron theirs.ron").code, folder.read("ours.ron").unwrap())
    };
    let (code, merged) = merge("hints: 1,", "time_limit: 9,");
    assert!(
        code == 0
            && ["// mine", "hints: 1", "time_limit: 9", "hints: 7"]
                .iter()
                .all(|part| merged.contains(part))
    );
    let (code, merged) = merge("hints: 1,", "hints: 2,");
    let bare = Vec::from_iter(merged.lines().map(str::trim)).join("|");
    assert!(
        code == 1 && bare.contains("<<<<<<< ours|hints: 1,|=======|hints: 2,|>>>>>>> theirs"),
        "{merged}"
    );
    assert_eq!((merged.matches("<<<<<<<").count(), merged.matches("hints: 7").count()), (1, 1));
    let (code, merged) = merge("hints: 1,", "hints: ,");
    assert!(code == 2 && merged.starts_with("// mine\nPack("));
}

#[test]
fn an_intended_break_is_accepted_by_its_id_and_a_new_error_is_counted() {
    let folder = Folder::with(&pack("p", &[("a", "", "AA"), ("b", "", "AABB")]));
    folder.write("new.ron", &pack("p", &[("a", "", "A.A"), ("b", "", "AABC")]));
    let gate = |accepted| folder.run(&format!("diff pack.ron new.ron --deny-breaking {accepted}"));
    assert_eq!([gate("--accept a").code, gate("--accept a --accept b").code], [1, 0]);
    let told = gate("--accept a --accept z").err;
    assert!(
        ["of a is accepted", "names z", "1 level: b"].iter().all(|part| told.contains(part)),
        "{told}"
    );
    assert!(gate("").out.contains("with a new error: 1"));
    folder.write("new.ron", &pack("p", &[("a", "", "AA"), ("intro", "", "AABB")]));
    assert_eq!(["", "--accept b", "--accept intro"].map(|flag| gate(flag).code), [1, 0, 0]);
}

#[test]
fn a_renamed_file_and_a_changed_project_are_told() {
    let folder = Folder::with("");
    for (name, project) in [("old/one", ""), ("new/two", "language = 'tr'")] {
        folder.write(&format!("{name}.ron"), &pack("p", &[("a", "", "AA")]));
        folder.write(&format!("{}/gridwright.toml", &name[..3]), project);
    }
    let ran = folder.run("diff old new");
    assert!(ran.out.contains("one.ron → two.ron") && ran.err.contains("gridwright.toml"));
    assert_eq!(folder.run("diff old old").err, "");
}
