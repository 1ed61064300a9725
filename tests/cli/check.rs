use serde_json::json;

use crate::{FROZEN, Folder, MIXED};

#[test]
fn the_text_report_draws_the_board_and_marks_the_faulty_cells() {
    let ran = Folder::with(MIXED).run("check pack.ron --level crossed");
    let expected = "\
pack.ron:3: crossed (link): unsolvable
  error[blocked-pairs]: 4 tiles block each other: r1c1, r1c2, r2c1, r2c2. Each is waiting for another to go first.

        1  2  3
     1 [A][B] C
     2 [B][A] C

1 level: 1 unsolvable
";
    assert_eq!((ran.code, &*ran.out), (1, expected));
}

#[test]
fn the_exit_code_follows_the_chosen_levels() {
    let folder = Folder::with(MIXED);
    for (args, code) in [
        ("", 1),
        ("--tag easy", 0),
        ("--level sketch", 0),
        ("--level doubtful", 0),
        ("--level doubtful --deny-warnings", 1),
        ("--tag easy --level crossed", 1),
        ("--level goood", 2),
        ("--tag esy", 2),
        ("--tag easy missing.ron", 2),
    ] {
        assert_eq!(folder.run(&format!("check pack.ron {args}")).code, code, "{args}");
    }
}

#[test]
fn a_folder_is_searched_and_one_bad_file_hides_no_other() {
    let folder = Folder::with(FROZEN);
    folder.write("a/broken.RON", "Pack(\n  fromat: 1");
    let ran = folder.run("check .");
    assert!(
        ran.code == 2
            && ran.err.contains("broken.RON:2:3: error:")
            && ran.out.contains("5 solvable"),
        "{}",
        ran.err
    );
    let packs = &folder.json("check . --format json")["packs"];
    assert_eq!(
        (&packs[0]["error"]["line"], &packs[1]["levels"][1]["solution"]["moves"][0]),
        (&json!(2), &json!([[0, 0], [1, 0]]))
    );
}

#[test]
fn the_language_changes_messages_but_no_code_or_key() {
    let folder = Folder::with(MIXED);
    let [english, chinese] = ["en", "zh"].map(|tag| {
        folder.json(&format!("check pack.ron --format json --level crossed --lang {tag}"))
    });
    let [english, chinese] = [&english, &chinese].map(|report| &report["packs"][0]["levels"][0]);
    assert_eq!(
        (&chinese["verdict"], &chinese["findings"][0]["code"]),
        (&json!("unsolvable"), &json!("blocked-pairs"))
    );
    assert_ne!(chinese["findings"][0]["message"], english["findings"][0]["message"]);
}

#[test]
fn the_shipped_levels_have_no_warning() {
    let ran = Folder::with("")
        .run(&format!("check --deny-warnings {}/../../levels", env!("CARGO_MANIFEST_DIR")));
    assert_eq!(ran.code, 0, "{}", ran.out);
}
