//! No request panics, which in WebAssembly would close the host.

use proptest::prelude::*;
use proptest::sample::select;

use crate::{Client, seeded};

const LEVELS: &[&str] = &[
    r#"puzzle: Link(rows: ["**%*", "*_**"], ice: ["1...", "...."], gravity: Down)"#,
    r#"puzzle: Sudoku(rows: ["..34", "3412", "2143", "432."]), solution: ["1234", "3412", "2143", "4321"]"#,
    r#"puzzle: WordPath(rows: ["GO"], straight: true, answers: [(word: "GO", path: [(0, 0), (0, 1)])])"#,
    r#"puzzle: Stones(rows: [".XXX..", "......"], rules: Renju, win_in: 2)"#,
    r#"puzzle: Stones(rows: [".....", "....."], rules: Renju)"#,
    r#"puzzle: Stones(rows: ["..", ".."], rules: Go)"#,
];
/// Each with the count of numbers that it takes.
const BEGINNINGS: &[(&str, usize)] = &[
    ("apply 2 link", 4),
    ("apply 2 digit", 3),
    ("apply 2 note", 3),
    ("apply 2 erase", 2),
    ("apply 2 trace", 4),
    ("apply 2 trace", 0),
    ("apply 2 stone", 2),
    ("apply 2 shuffle", 0),
    ("apply 2 fill-notes", 0),
    ("apply 2 pass", 0),
    ("apply 2 hint", 0),
    ("apply 2 teach", 0),
    ("apply 2 undo", 0),
    ("apply 2 restart", 0),
    ("can-extend 2", 6),
    ("opponent 2 strong", 2),
    ("tick 2", 1),
    ("add 2 time", 1),
    ("start 1 0", 3),
    ("budget", 1),
    ("resume", 1),
    ("snapshot 2", 0),
    ("full-record 2", 0),
];
const NUMBERS: &[&str] = &[
    "0",
    "0",
    "0",
    "0",
    "1",
    "1",
    "1",
    "2",
    "3",
    "4",
    "-1",
    "255",
    "2147483647",
    "-2147483648",
    "18446744073709551615",
];

fn request() -> impl Strategy<Value = String> {
    (select(BEGINNINGS), prop::collection::vec(select(NUMBERS), 6)).prop_map(
        |((beginning, count), numbers)| format!("{beginning} {}", numbers[..count].join(" ")),
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_numbers_get_a_reply_and_leave_a_game_that_restores(
        level in select(LEVELS),
        requests in prop::collection::vec(request(), 40),
    ) {
        let mut client = Client::playing(level);
        for request in requests {
            prop_assert_eq!(client.call(&request).as_object().map(|reply| reply.len()), Some(1));
        }
        let record = client.ok("full-record 2");
        client.ok("budget 0");
        let restored = client.ok(&format!("restore 1 - {}", record.as_str().unwrap_or_default()));
        let cells = client.ok(&format!("snapshot {}", restored["handle"]))["cells"].clone();
        prop_assert_eq!(&cells, &client.ok("snapshot 2")["cells"]);
    }

    #[test]
    fn any_text_gets_a_reply_in_ascii(name in "(load |read-record |restore 1 - |)", text in "\\PC{0,40}") {
        let reply = Client::playing(LEVELS[0]).0.call((name + &text).as_bytes());
        prop_assert!(reply.is_ascii() && reply.starts_with("{\"error\":"), "{}", reply);
    }
}
