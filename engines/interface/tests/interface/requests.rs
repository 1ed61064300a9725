use gridwright_engine::Host;
use serde_json::json;

use crate::{Client, pack_of};

#[test]
fn the_manuals_example_is_true() {
    let page = include_str!("../../../../docs/engines/interface.md");
    let example = page.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let lines = Vec::from_iter(example.lines());
    let mut host = Host::default();
    assert!(lines.len() >= 10);
    for pair in lines.chunks(2) {
        assert_eq!(host.call(pair[0].trim_start_matches("> ").as_bytes()), pair[1]);
    }
}

#[test]
fn a_levels_own_data_comes_through_whole() {
    let title = "\"\\\n\u{0}连 🀄";
    let level = format!(
        r#"title: {title:?}, tags: ["a"], time_limit: 9, marks: {{"bomb": [(0, 1)]}},
        props: {{"all": [None, true, -3, 2.0, 1e20, {{"": "{{"}}]}}, puzzle: Link(rows: ["AA"])"#
    );
    let pack = Client::default().ok(&format!("load \u{feff}{}", pack_of(&level)));
    let level = json!({
        "id": "l", "title": title, "kind": "link", "rows": 1, "cols": 2, "tags": ["a"], "time_limit": 9000,
        "props": { "all": [null, true, -3, 2.0, 1e20, { "": "{" }] }, "marks": { "bomb": [[0, 1]] },
    });
    assert_eq!(pack["levels"], json!([level]));
}

#[test]
fn a_move_tells_its_path_its_ice_and_its_slides() {
    let mut client =
        Client::playing(r#"puzzle: Link(rows: ["AAB%B"], ice: ["..1.."], gravity: Left)"#);
    let tile = json!({ "type": "tile", "tile": 0 });
    let slide = |from, to| json!({ "from": [0, from], "to": [0, to] });
    let events = json!([
        { "type": "linked", "path": [[0, 0], [0, 1]] },
        { "type": "removed", "cell": [0, 0], "piece": tile },
        { "type": "removed", "cell": [0, 1], "piece": tile },
        { "type": "ice", "cell": [0, 2], "hits": 0 },
        { "type": "moved", "slides": [slide(2, 0), slide(3, 1), slide(4, 2)] },
    ]);
    assert_eq!(client.ok("apply 2 link 0 0 0 1")["events"], events);
    assert_eq!(client.ok("moves 2"), json!([[[0, 0], [0, 2]]]));
    let rock = json!({ "piece": { "type": "rock" }, "gravity": "left" });
    assert_eq!(client.ok("snapshot 2")["cells"][1], rock);
}

#[test]
fn a_hint_that_cannot_lead_to_a_win_is_not_proven() {
    let is_proven = |rows: &str| {
        let mut client = Client::playing(&format!("puzzle: Link(rows: {rows})"));
        client.ok("apply 2 hint")["events"][0]["is_proven"] == true
    };
    assert!(is_proven(r#"["ABCC", "AB.."]"#));
    assert!(!is_proven(r#"["ABCC", "BA.."]"#));
}

#[test]
fn time_runs_out_and_can_be_topped_up() {
    let mut client = Client::playing(r#"time_limit: 1, hints: 0, puzzle: Link(rows: ["AA"])"#);
    assert_eq!(
        client.ok("tick 2 5000"),
        json!({ "elapsed": 1000, "time_left": 0, "hints_left": 0 })
    );
    assert_eq!(client.ok("status 2"), "lost");
    client.ok("add 2 time 10");
    assert_eq!(client.failure("apply 2 hint"), "no-hints");
    assert_eq!(client.ok("add 2 hints 2")["hints_left"], 2);
    assert_eq!(client.ok("apply 2 link 0 0 0 1")["status"], "won");
}

#[test]
fn a_record_says_why_it_does_not_fit() {
    let mut client = Client::playing(r#"puzzle: Link(rows: ["AABB"])"#);
    client.ok("apply 2 link 0 0 0 1");
    let record = client.ok("record 2").as_str().unwrap().to_owned();
    let mut restore = |level, old, new| {
        client.failure(&format!("restore 1 {level} {}", record.replace(old, new)))
    };
    assert_eq!(restore("-", r#""l""#, r#""gone""#), "no-such-level");
    assert!(restore("0", r#""l""#, r#""renamed""#).starts_with(r#"{"ok":"#));
    assert_eq!(restore("-", "puzzle: \"", "puzzle: \"0"), "puzzle-changed");
    assert_eq!(restore("-", "(0, 1)", "(0, 2)"), "damaged-record");
    assert_eq!(restore("-", "format: 1", "format: 99"), "newer-format");
    assert_eq!(restore("-", "won", "lost"), "unreadable");
}

#[test]
fn a_wrong_request_changes_nothing() {
    let mut client = Client::playing(r#"puzzle: Link(rows: ["AA"])"#);
    let before = client.ok("snapshot 2");
    for (request, code) in [
        ("apply 2 link 0 0 0 1 0", "bad-request"),
        ("apply 2 link 0 0 0", "bad-request"),
        ("apply 2 link 0 0 0 4294967297", "bad-request"),
        ("tick 2 16.6", "bad-request"),
        ("tick 2 -1", "bad-request"),
        ("start 1 0 18446744073709551616", "bad-request"),
        ("start 1 1 0", "no-such-level"),
        ("apply 1 undo", "stale-handle"),
        ("start 2 0 0", "stale-handle"),
        ("apply 2 pass", "no-such-action"),
        ("opponent 2 weak 0", "no-opponent"),
    ] {
        assert_eq!(client.failure(request), code, "{request}");
    }
    assert_eq!(client.ok("snapshot 2"), before);
}

#[test]
fn a_game_outlives_its_pack_and_no_handle_comes_back() {
    let mut client = Client::playing(r#"puzzle: Link(rows: ["AA"])"#);
    assert_eq!([client.ok("free 1"), client.ok("free 1")], [true, false]);
    assert_eq!(client.ok("copy 2")["handle"], 3);
    client.ok("apply 2 link 0 0 0 1");
    client.ok("free 2");
    assert_eq!(client.ok("copy 3")["handle"], 4);
    assert_eq!(client.failure("status 2"), "stale-handle");
    assert_eq!(client.ok("status 3"), "playing");
}

#[test]
fn a_removed_tile_names_its_marks_if_it_has_any() {
    let mut client = Client::playing(r#"marks: {"bomb": [(0, 1)]}, puzzle: Link(rows: ["AA"])"#);
    let events = client.ok("apply 2 link 0 0 0 1")["events"].clone();
    assert_eq!(events[1].get("marks"), None);
    assert_eq!(events[2]["marks"], serde_json::json!(["bomb"]));
}
