use gridwright_runtime::Pack;
use serde_json::Value;

use crate::{Client, pack_of};

const LINK: &str = r#"hints: 3, puzzle: Link(rows: ["********", "********", "********", "********"], gravity: Down)"#;
const GOMOKU: &str =
    r#"puzzle: Stones(rows: ["........", "..XO....", "..OXX...", "...O....", "........"])"#;

/// The last reply, and the number of calls.
fn to_the_end(client: &mut Client, request: &str) -> (Value, usize) {
    let mut reply = client.call(request);
    let mut calls = 1;
    while let Some(search) = reply.get("pending") {
        reply = client.call(&format!("resume {search}"));
        calls += 1;
    }
    (reply, calls)
}

#[test]
fn a_search_finds_the_same_however_it_is_divided() {
    for (level, request) in [
        (LINK, "apply 2 hint"),
        (LINK, "apply 2 shuffle"),
        (GOMOKU, "apply 2 hint"),
        (GOMOKU, "opponent 2 strong 5"),
    ] {
        let (mut at_once, mut divided) = (Client::playing(level), Client::playing(level));
        divided.ok("budget 1");
        let (reply, calls) = to_the_end(&mut divided, request);
        assert!(calls > 3, "{request} never paused");
        assert_eq!(reply["ok"], at_once.ok(request));
        assert_eq!(divided.ok("full-record 2"), at_once.ok("full-record 2"));
    }
}

#[test]
fn a_deal_over_many_frames_is_that_of_a_rust_game() {
    let mut client = Client::playing(LINK);
    client.ok("budget 1");
    let pack = Pack::parse(&pack_of(LINK)).unwrap();
    for seed in [0, 7, u64::MAX] {
        let (started, calls) = to_the_end(&mut client, &format!("start 1 0 {seed}"));
        let record = pack.levels()[0].start(seed).unwrap().record().to_string();
        assert!(calls > 3);
        assert_eq!(client.ok(&format!("record {}", started["ok"]["handle"])), record);
    }
}

#[test]
fn a_record_with_many_disguises_is_restored_over_many_frames() {
    let sudoku = r#"puzzle: Sudoku(rows: ["1...", "..2.", "....", "...."])"#;
    let mut level = Pack::parse(&pack_of(sudoku)).unwrap().levels()[0].clone();
    for seed in 0..200 {
        level = level.disguised(seed);
    }
    let record = level.start(0).unwrap().record().to_string();
    let mut client = Client::playing(sudoku);
    client.ok("budget 1000");
    let (restored, calls) = to_the_end(&mut client, &format!("restore 1 0 {record}"));
    assert!(calls > 3);
    assert_eq!(client.ok(&format!("record {}", restored["ok"]["handle"])), record);
}

#[test]
fn a_player_who_follows_the_hints_waits_only_for_the_first() {
    let mut client = Client::playing(LINK);
    client.ok("budget 1");
    let mut follow_hint = || {
        let (reply, calls) = to_the_end(&mut client, "apply 2 hint");
        let action = reply["ok"]["events"][0]["action"]["text"].as_str().unwrap().to_owned();
        client.ok(&format!("apply 2 {action}"));
        calls
    };
    assert!(follow_hint() > 1);
    assert_eq!([follow_hint(), follow_hint()], [1, 1]);
}

#[test]
fn a_proof_does_not_outlive_a_move_that_leaves_it() {
    // Each A of the pair on the right must take one of the crossed ones.
    let mut client = Client::playing(r#"puzzle: Link(rows: ["AB.AA", "BA.CC"])"#);
    assert_eq!(client.ok("apply 2 hint")["events"][0]["is_proven"], true);
    client.ok("apply 2 link 0 3 0 4");
    assert_eq!(client.ok("apply 2 hint")["events"][0]["is_proven"], false);
    client.ok("apply 2 undo");
    assert_eq!(client.ok("apply 2 hint")["events"][0]["is_proven"], true);
}

#[test]
fn time_and_top_ups_during_a_search_are_kept() {
    let mut client = Client::playing(LINK);
    client.ok("budget 1");
    assert_eq!(client.call("apply 2 hint")["pending"], 3);
    assert_eq!(client.ok("tick 2 500")["hints_left"], 3);
    client.ok("add 2 hints 4");
    to_the_end(&mut client, "resume 3");
    let allowance = client.ok("tick 2 0");
    assert_eq!([&allowance["elapsed"], &allowance["hints_left"]], [500, 6]);
}

#[test]
fn a_search_that_is_outdated_or_given_up_spends_nothing() {
    let mut client = Client::playing(LINK);
    client.ok("budget 1");
    for _ in 3..=5 {
        client.call("apply 2 hint");
    }
    client.ok("free 3");
    assert_eq!(client.failure("resume 3"), "stale-handle");
    let pair = &client.ok("moves 2")[0];
    client.ok(&format!("apply 2 link {} {} {} {}", pair[0][0], pair[0][1], pair[1][0], pair[1][1]));
    assert_eq!(client.failure("resume 4"), "outdated");
    assert_eq!(client.ok("tick 2 0")["hints_left"], 3);
    client.ok("free 2");
    assert_eq!(client.failure("resume 5"), "stale-handle");
}
