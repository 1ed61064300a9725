//! Folders of records, and records with refused moves.

use gridwright_runtime::{Action, Cell, Pack};

use crate::Folder;
use crate::diff::pack;

/// Of a game on `row` in which these columns were tried in pairs.
fn record(row: &str, pairs: &[(i32, i32)]) -> String {
    let mut game =
        Pack::parse(&pack("p", &[("a", "", row)])).unwrap().levels()[0].start(0).unwrap();
    for &(a, b) in pairs {
        _ = game.apply(&Action::Link(Cell::new(0, a), Cell::new(0, b)));
    }
    game.full_record().to_string()
}

#[test]
fn each_record_finds_its_own_level_among_the_packs() {
    let folder = Folder::with("");
    folder.write("packs/one.ron", &pack("one", &[("a", "", "AABB")]));
    folder.write("packs/two.ron", &pack("two", &[("a", "", "ABBA")]));
    folder.write("bugs/1.record", &record("AABB", &[(0, 1)]));
    folder.write("bugs/2.txt", &record("ABBA", &[(1, 2)]));
    folder.write("bugs/readme.txt", "From the beta.");
    let ran = folder.run("replay packs bugs --deny-changed");
    assert!(
        ran.code == 0 && ran.out.lines().count() == 2 && ran.out.contains("two.ron: Every move"),
        "{}",
        ran.out
    );
    folder.write("packs/one.ron", &pack("one", &[("a", "", "AACC")]));
    assert_eq!(
        ["", "--deny-changed"].map(|flag| folder.run(&format!("replay packs bugs {flag}")).code),
        [0, 1]
    );
}

#[test]
fn a_refusal_is_explained_and_a_failing_move_is_drawn_in_any_language() {
    let folder = Folder::with(&pack("p", &[("a", "", "AABBCC")]));
    folder.write("bug.record", &record("AABCBC", &[(0, 1), (2, 3), (2, 4)]));
    let told = folder.run("replay pack.ron bug.record").out;
    assert!(
        told.contains(
            "refused Link r1c3 r1c4. Those tiles are of different kinds. It would hold now."
        ),
        "{told}"
    );
    assert!(told.contains("Move 2 of 2") && told.contains(" .  . [B] B [C] C"), "{told}");
    assert!(
        folder
            .run("--lang zh-CN replay pack.ron bug.record")
            .out
            .contains("被拒绝。这两张牌种类不同。")
    );
}
