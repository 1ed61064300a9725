//! What a CI job and a tester lean on.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use gridwright_runtime::{Cell, Game, Pack};

use crate::{FROZEN, Folder, MIXED, TOUR};

#[test]
fn a_duplicate_is_a_warning_that_quick_skips_and_a_level_can_allow() {
    let pack = r#"Pack(format: 1, id: "p", levels: [Level(id: "a", puzzle: Link(rows: ["AAB", "..B"])),
        Level(id: "b", puzzle: Link(rows: ["CD", "C.", "D."])), Level(id: "c", puzzle: Link(rows: ["D..", "DCC"]))])"#;
    let folder = Folder::with(pack);
    let ran = folder.run("check pack.ron --deny-warnings --level c");
    assert!(
        ran.code == 1 && ran.out.contains("warning[duplicate-level]: This level is a in disguise"),
        "{}",
        ran.out
    );
    assert_eq!(folder.run("check pack.ron --deny-warnings --quick").code, 0);
    folder.write("pack.ron", &pack.replace("\"c\",", "\"c\", allow: [\"duplicate-level\"],"));
    assert_eq!(folder.run("check pack.ron --deny-warnings").code, 0);
}

#[test]
fn junit_counts_failures_drafts_and_unreadable_files() {
    let folder = Folder::with(MIXED);
    folder.write("torn.ron", "Pack(");
    let ran = folder.run("check . --format junit");
    assert!(
        ran.code == 2
            && ran.out.contains(
                r#"<testsuites name="gridwright" tests="5" failures="1" errors="1" skipped="1">"#
            )
    );
    assert!(ran.out.contains(r#"line="3"><failure type="blocked-pairs""#), "{}", ran.out);
    assert!(
        folder.run("check pack.ron --format junit --deny-warnings").out.contains(r#"failures="2""#)
    );
}

#[test]
fn fmt_keeps_comments_line_ends_and_what_export_added() {
    let folder =
        Folder::with(&MIXED.replace("levels: [", "levels: [ // first\n").replace('\n', "\r\n"));
    let before = folder.read("pack.ron");
    assert_eq!((folder.run("fmt --check .").code, folder.read("pack.ron")), (1, before));
    assert_eq!((folder.run("fmt .").code, folder.run("fmt --check .").code), (0, 0));
    assert!(folder.read("pack.ron").unwrap().contains("// first\r\n"));
    folder.write("pack.ron", FROZEN);
    folder.run("export pack.ron -o out.ron");
    assert_eq!(folder.run("fmt --check out.ron").code, 0);
}

#[test]
fn replay_names_the_first_move_that_no_longer_holds() {
    let pack = r#"Pack(format: 1, id: "p", levels: [Level(id: "l", puzzle: Link(rows: ["AAB.B"], border: false))])"#;
    let (folder, Ok(Game::Link(mut game))) =
        (Folder::with(pack), Pack::parse(pack).unwrap().levels()[0].start(0))
    else {
        panic!("no link game")
    };
    for (a, b) in [(0, 1), (2, 4)] {
        game.link(Cell::new(0, a), Cell::new(0, b)).unwrap();
    }
    folder.write("bug.record", &game.record().to_string());
    for (rows, code, part) in [
        ("AAB.B", 0, "the level is won"),
        ("AAB#B", 1, "Move 2 of 2 no longer holds: Link r1c3 r1c5 is refused. No path"),
        ("AAB.BCC", 1, "no longer win"),
    ] {
        folder.write("pack.ron", &pack.replace("AAB.B", rows));
        let ran = folder.run("replay pack.ron bug.record");
        assert!(
            ran.code == code
                && ran.out.contains(part)
                && ran.out.contains("has changed") == (code == 1),
            "{}",
            ran.out
        );
    }
    assert_eq!(folder.run("replay pack.ron pack.ron").code, 2);
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts a command that watches, and returns what waits for its next round and gives its messages.
fn watch(folder: &Folder, args: &str) -> impl FnMut() -> String + use<> {
    let mut running =
        Running(folder.command(args).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(running.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    move || {
        let _alive = &running;
        lines.by_ref().take_while(|line| !line.starts_with("Watching")).collect()
    }
}

#[test]
fn watching_follows_the_pack_and_keeps_the_last_good_export() {
    let folder = Folder::with(TOUR);
    let (mut export, mut check) = (
        watch(&folder, "export pack.ron -o out.json --watch"),
        watch(&folder, "check . -o report.txt --watch"),
    );
    assert!(export().contains("Exported 4") && check().contains("4 solvable"));
    let good = folder.read("out.json");
    folder.write("pack.ron", &TOUR.replace("\"CB\"", "\"CD\""));
    assert!(export().contains("Nothing was exported") && check().contains("1 unsolvable"));
    folder.write("pack.ron", &TOUR[..400]);
    assert!(export().contains("error") && check().contains("error"));
    assert_eq!(folder.read("out.json"), good);
    folder.write("pack.ron", &TOUR.replace("\"Ladder\"", "\"Rungs\""));
    assert!(export().contains("Exported 4") && folder.read("out.json").unwrap().contains("Rungs"));
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let folder = Folder::with(TOUR);
    for args in ["check pack.ron", "check pack.ron --watch", "templates", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{args}");
    }
}

#[test]
fn a_report_takes_its_format_from_its_name_and_a_mistyped_command_gets_a_suggestion() {
    let folder = Folder::with(TOUR);
    folder.run("check pack.ron -o report.json");
    assert!(folder.read("report.json").unwrap().starts_with('{'));
    let ran = folder.run("chekc");
    assert!(ran.code == 2 && ran.err.contains("'check'"), "{}", ran.err);
}

#[test]
fn an_export_beside_its_pack_has_no_spike_of_its_own() {
    let folder = Folder::with(
        r#"Pack(format: 1, id: "p", levels: [
        Level(id: "a", puzzle: Link(rows: ["AA"])),
        Level(id: "b", puzzle: Link(rows: ["AABB"])),
        Level(id: "z", puzzle: Link(rows: ["A.", "B.", "AC", "CB"], gravity: Down, shuffles: 0)),
    ])"#,
    );
    assert_eq!(folder.run("export pack.ron -o game.ron").code, 0);
    let spikes =
        |paths| folder.run(&format!("check {paths}")).out.matches("difficulty-spike").count();
    assert_eq!(["pack.ron", "game.ron", "."].map(spikes), [1, 1, 1]);
}

#[test]
fn a_chosen_level_has_its_spike_whatever_drafts_come_before_it() {
    let level = |(id, more): (&str, &str)| format!(r#"Level(id: "{id}", {more}),"#);
    let draft = r#"draft: true, puzzle: Link(rows: ["A"])"#;
    let levels = [
        ("a", r#"puzzle: Link(rows: ["AA"])"#),
        ("b", r#"puzzle: Link(rows: ["AABB"])"#),
        ("c", draft),
        ("d", draft),
        ("z", r#"puzzle: Link(rows: ["A.", "B.", "AC", "CB"], gravity: Down, shuffles: 0)"#),
    ];
    let pack = format!(r#"Pack(format: 1, id: "p", levels: [{}])"#, levels.map(level).concat());
    assert!(Folder::with(&pack).run("check pack.ron --level z").out.contains("difficulty-spike"));
}

#[test]
fn a_pack_without_levels_is_a_warning_in_every_report_unless_it_is_a_library() {
    let folder = Folder::with(r#"Pack(format: 1, id: "p", levels: [])"#);
    assert_eq!(folder.run("check pack.ron").code, 0);
    for format in ["text", "json", "junit", "html"] {
        let ran = folder.run(&format!("check pack.ron --deny-warnings --format {format}"));
        assert!(ran.code == 1 && ran.out.contains("no-levels"), "{}", ran.out);
    }
    folder.write("pack.ron", &folder.run("templates heart").out);
    assert_eq!(folder.run("check pack.ron --deny-warnings").code, 0);
}

#[test]
fn the_html_headline_counts_unreadable_files() {
    let folder = Folder::with(crate::TOUR);
    folder.write("broken.ron", "Pack(");
    let page = folder.run("check . --quick --format html").out;
    assert!(
        page.split("</header>").next().unwrap().contains("4 solvable · 1 of the files not read")
    );
}

#[test]
fn jenkins_gets_a_class_for_each_pack() {
    let folder = Folder::with(crate::TOUR);
    folder.write("levels/world.1.ron", crate::TOUR);
    let report = folder.run("check ./pack.ron levels --quick --format junit").out;
    assert!(
        report.contains(r#"classname="pack""#) && report.contains(r#"classname="levels.world_1""#)
    );
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal_or_forge_a_line() {
    let folder = Folder::with("");
    let name = "x\u{1b}[2J\u{9b}\u{7}\nFORGED";
    folder.write(&format!("in/{name}.ron"), crate::MIXED);
    folder.write(&format!("in/{name}-broken.ron"), "Pack(");
    for args in [
        "check in",
        "check in --format json",
        "check in --format junit",
        "fmt --check in",
        "fmt in",
        "import in -o out.ron",
    ] {
        let ran = folder.run(args);
        let said = ran.out + &ran.err;
        assert!(
            said.contains("FORGED") && !said.contains(['\u{1b}', '\u{9b}', '\u{7}']),
            "{args}: {said:?}"
        );
        assert!(!said.contains("\nFORGED"), "{args}: {said:?}");
    }
    for argument in [name.to_owned(), format!("--{name}")] {
        let said =
            folder.command("").arg(argument).env("CLICOLOR_FORCE", "1").output().unwrap().stderr;
        assert!(
            !said.is_empty() && !String::from_utf8(said).unwrap().contains(['\u{1b}', '\u{9b}'])
        );
    }
}
