//! The replies that no shipped level gives.

use crate::Result;
use crate::recorder::{Recorder, text};

const PACK: &str = r#"Pack(format: 2, id: "rare", title: "\"连\\\n🀄", levels: [
    Level(id: "odd", props: {"all": [None, true, -3, 2.0, {"a": "b"}]}, puzzle: Link(rows: ["***"])),
    Level(id: "pairs", marks: {"bomb": [(0, 0)]}, puzzle: Link(rows: ["AABB"])),
    Level(id: "bonus", bonus: ["OG"],
        puzzle: WordPath(rows: ["GO"], answers: [(word: "GO", path: [(0, 0), (0, 1)])])),
    Level(id: "chain", puzzle: Sudoku(rows: ["....", "....", "....", "...."]),
        solution: ["1234", "3412", "2143", "4321"],
        explanation: [(technique: "x-chain", units: [Row(0)], removed: [(0, 0, 2)],
            links: [(from: [(0, 1, 2), (0, 2, 2)], to: [(0, 0, 2)], is_strong: true)])]),
])"#;

const WRONG_REQUESTS: [&str; 8] = [
    "",
    "snapshot 1",
    "resume 99999",
    "start -1 0 0",
    "连连看 \"\\ 🀄",
    "load Pack(format: 999)",
    "load Pack(format: 1, id: \"한글\"，levels: [])",
    "read-record Record(",
];

pub fn play(host: &mut Recorder) -> Result {
    let pack = host.ok(&format!("load {PACK}"))?["handle"].clone();
    let mut game = pack.clone();
    for (level, action) in [(3, "teach"), (2, "trace 0 1 0 0"), (1, "link 0 2 0 3")] {
        game = host.ok(&format!("start {pack} {level} 0"))?["handle"].clone();
        host.ok(&format!("apply {game} {action}"))?;
        host.ok(&format!("snapshot {game}"))?;
    }
    let record = text(&host.ok(&format!("record {game}"))?).to_owned();
    let about_the_pack = [
        format!("start {pack} 0 0"),
        format!("start {pack} 9 0"),
        format!("restore {pack} 2 {record}"),
        format!("restore {pack} - {}", record.replace("(0, 3)", "(0, 0)")),
    ];
    for wrong in about_the_pack.iter().map(String::as_str).chain(WRONG_REQUESTS) {
        host.call(wrong)?.get("error").ok_or(format!("`{wrong}` was not an error"))?;
    }
    Ok(())
}
