//! The manual's lines for git, in real repositories.

use std::path::Path;
use std::process::Command;

use crate::Folder;
use crate::diff::pack;

const MANUAL: &str = include_str!("../../docs/review.md");

/// The manual's block of shell lines that has this text.
fn lines(part: &str) -> &'static str {
    let mut blocks = MANUAL.split("```").filter_map(|block| block.strip_prefix("bash\n"));
    blocks.find(|block| block.contains(part)).unwrap()
}

/// Whether it succeeded, and what it printed.
fn shell(folder: &Folder, place: &str, script: &str) -> (bool, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridwright")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-ec", script])
        .current_dir(folder.0.path().join(place))
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .env("GRIDWRIGHT_DATA", folder.0.path().join(".data"))
        .env("GIT_CONFIG_GLOBAL", folder.0.path().join("gitconfig"))
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
#[ignore = "needs git"]
fn two_clones_merge_a_pack_and_the_gate_stops_a_breaking_change() {
    let folder = Folder::with("");
    let run = |place, script: &str| {
        let (is_done, output) = shell(&folder, place, script);
        assert!(is_done, "{script}: {output}");
        output
    };
    let commit = |place, levels: &[_]| {
        folder.write(&format!("{place}/levels/world.ron"), &pack("world", levels));
        run(place, "git add -A; git commit -qm edit");
    };
    folder.write(
        "gitconfig",
        "[user]\nname = Test\nemail = test@example.com\n[pull]\nrebase = false\n",
    );
    run(".", "git init -q one");
    run("one", lines(".gitattributes"));
    commit("one", &[("a", "", "AA"), ("b", "", "AABB")]);
    run(".", "git -C one tag released; git clone -q one two");
    run("two", lines("git config"));

    // By its lines, git would find a conflict.
    commit("one", &[("a", "hints: 1,", "AA"), ("b", "", "ABBA")]);
    commit("two", &[("a", "time_limit: 9,", "AA"), ("b", "", "AABB")]);
    run("two", "git pull -q --no-edit");
    let merged = folder.read("two/levels/world.ron").unwrap();
    assert!(
        ["hints: 1", "time_limit: 9", "ABBA"].iter().all(|part| merged.contains(part)),
        "{merged}"
    );
    assert_eq!(run("two", "git status --short"), "");
    assert!(run("two", lines("git difftool")).contains("b: puzzle changed"));
    let (passes, output) = shell(&folder, "two", lines("git worktree"));
    assert!(!passes && output.contains("would no longer fit 1 level"), "{output}");

    commit("one", &[("a", "hints: 2,", "AA"), ("b", "", "ABBA")]);
    commit("two", &[("a", "hints: 3,", "AA"), ("b", "", "ABBA")]);
    assert!(!shell(&folder, "two", "git pull -q --no-edit").0);
    assert!(folder.read("two/levels/world.ron").unwrap().contains("<<<<<<<"));
}
