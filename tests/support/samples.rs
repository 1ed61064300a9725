//! Levels for the tests that walk over every declared setting and layer.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::{Assignment, Setting, every_level};
use gridwright_puzzles::value::Value;
use gridwright_runtime::data::{Level, Puzzle, read};

/// A level that can be played, with default settings, and with something on every layer.
pub fn sample(kind: Kind) -> Level {
    let puzzle = match kind {
        Kind::Link => {
            r#"Link(rows: ["A**A", ".**."], ice: ["....", "1..."], slopes: [".v..", ".v.."])"#
        }
        Kind::Sudoku => {
            r#"Sudoku(rows: [".1..", "....", "....", "...."], regions: ["aaab", "abbb", "cccd", "cddd"],
                cages: [(cells: [(2, 0), (2, 1)], sum: 5), (cells: [(0, 3), (3, 0)])], thermos: [[(1, 1), (2, 2)]],
                white_dots: [[(3, 2), (3, 3)]], black_dots: [[(0, 2), (1, 2)]], odd: [(1, 0)], even: [(2, 3)])"#
        }
        Kind::WordPath => {
            r#"WordPath(rows: ["GO"], answers: [(word: "GO", path: [(0, 0), (0, 1)])])"#
        }
        Kind::Stones => r#"Stones(rows: [".XXX..", "O....."])"#,
    };
    let pack = read(&format!(r#"Pack(format: 1, id: "p", levels: [(id: "l", puzzle: {puzzle})])"#));
    pack.unwrap().levels.remove(0)
}

/// Values of the setting other than its default.
fn other_values(setting: &'static Setting) -> Vec<Assignment> {
    let mut others = match setting.default() {
        Value::Number(number) => vec![setting.with(Value::Number(number + 1))],
        Value::Limit(limit) => vec![setting.with(Value::Limit(Some(limit.unwrap_or(1) + 1)))],
        Value::Text(_) => vec![setting.set_to("Rise & shine, 2=b".to_owned())],
        // The numbers are counts that fit the link sample.
        Value::List(_) if setting.variants().is_empty() => vec![setting.set_to(vec![2, 4])],
        Value::List(_) => {
            let alone = |choice| setting.with(Value::List(vec![Value::Choice(choice)]));
            setting.variants().into_iter().rev().take(3).map(alone).collect()
        }
        _ => setting.choices(),
    };
    others.retain(|other| !other.is_default());
    assert!(!others.is_empty(), "{setting:?} has a type for which this function has no values");
    others
}

pub struct Change {
    pub before: Level,
    pub assignment: Assignment,
    pub after: Level,
}

/// Each kind's sample, with each of its settings changed in turn.
pub fn every_change() -> Vec<Change> {
    let mut changes = Vec::new();
    for &kind in Kind::ALL {
        let settings = kind.declaration().settings.iter().chain(every_level::ALL);
        for assignment in settings.flat_map(|setting| other_values(setting)) {
            let mut before = sample(kind);
            if let Puzzle::Link(link) = &mut before.puzzle
                && assignment.setting.name().starts_with("gravit")
            {
                // Gravity may be stated in only one way.
                link.slopes = None;
            }
            if let Puzzle::WordPath(words) = &mut before.puzzle {
                words.straight = assignment.setting.name() == "directions";
            }
            let mut after = before.clone();
            assignment.apply(&mut after);
            assert_eq!(assignment.setting.of(&after).as_ref(), Some(&assignment));
            changes.push(Change { before, assignment, after });
        }
    }
    changes
}
