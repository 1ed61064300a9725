use gridwright_workshop::contents::Contents;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::merge::{Choice, merge};

/// `"a1 b2"` is a pack of the levels `a` and `b`, titled 1 and 2.
fn pack(levels: &str) -> Contents {
    let level = |level: &str| {
        format!("Level(id: {:?}, title: {:?}, puzzle: Link(rows: [])),", &level[..1], &level[1..])
    };
    parse(&format!(
        "Pack(format: 1, id: \"p\", levels: [{}])",
        levels.split(' ').map(level).collect::<String>()
    ))
    .unwrap()
}

/// The merged pack in the same notation, and the number of conflicts.
fn merged(mine: &str, theirs: &str, choice: Choice) -> (String, usize) {
    let mut conflicts = 0;
    let merged = merge(&pack("a0 b0 c0"), &pack(mine), &pack(theirs), |_| {
        conflicts += 1;
        choice
    });
    assert_eq!(merged.ids().len(), merged.entries.len());
    let levels: Vec<_> = merged
        .entries
        .iter()
        .map(|entry| format!("{}{}", &entry.level.id[..1], entry.level.title))
        .collect();
    (levels.join(" "), conflicts)
}

#[test]
fn changes_to_different_levels_merge_without_a_question() {
    for (mine, theirs, both) in [
        ("a1 b0 c0", "a0 b0 c2", "a1 b0 c2"),
        ("a1 b0 c0", "a1 b0 c0", "a1 b0 c0"),
        ("a0 c0", "a0 b0 c2", "a0 c2"),
        ("a0 x1 b0 c0", "y2 a0 b0", "y2 a0 x1 b0"),
        ("c0 a0 b0", "a0 b2 y2 c0", "c0 a0 b2 y2"),
        ("a1 b0 c0 x1", "c0 b0 a0", "c0 x1 b0 a1"),
    ] {
        assert_eq!(merged(mine, theirs, Choice::Mine), (both.into(), 0));
    }
}

#[test]
fn a_level_that_both_changed_is_the_designers_choice() {
    for (mine, theirs, choice, both) in [
        ("a1 b0 c0", "a2 b2 c0", Choice::Mine, "a1 b2 c0"),
        ("a1 b1 c0", "a2 b0 c0", Choice::Theirs, "a2 b1 c0"),
        ("a1 b0 c0", "a2 b0 c0", Choice::Both, "a2 a1 b0 c0"),
        ("a1 b0 c0", "b0 c0", Choice::Mine, "a1 b0 c0"),
        ("b0 c0", "a2 b0 c0", Choice::Theirs, "a2 b0 c0"),
        ("a0 b0 c0 x1", "a0 b0 c0 x2", Choice::Both, "a0 b0 c0 x2 x1"),
    ] {
        assert_eq!(merged(mine, theirs, choice), (both.into(), 1));
    }
}
