//! The binary from outside, with no display.
#![cfg(test)]

mod check;
mod diff;
mod docs;
mod exchange;
mod export;
mod frozen;
mod generate;
mod git;
mod link_rules;
#[path = "../player.rs"]
mod player;
mod project;
mod qa;
mod recipes;
mod replay;
mod sparing;
mod sudoku;
mod table;
mod translations;
mod words;

use std::process::Command;

use tempfile::TempDir;

const TOUR: &str = include_str!("../../levels/tour.ron");
const FROZEN: &str = include_str!("../frozen/format-1.ron");
const MIXED: &str = r#"Pack(format: 1, id: "mixed", levels: [
    Level(id: "good", tags: ["easy"], notes: "secret", puzzle: Link(rows: ["**"], kinds: 1)),
    Level(id: "crossed", puzzle: Link(rows: ["ABC", "BAC"])),
    Level(id: "sketch", draft: true, puzzle: Link(rows: ["*"])),
    Level(id: "doubtful", puzzle: Link(rows: ["**"])),
])"#;

/// A folder to run in, with `pack.ron` in it.
struct Folder(TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(pack: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("pack.ron", pack);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridwright"));
        command
            .args(args.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command.env("GRIDWRIGHT_DATA", self.0.path().join(".data"));
        command
    }

    fn run(&self, args: &str) -> Ran {
        let output = self.command(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self, args: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(args).out).unwrap()
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_commands_point_to_check() {
    for args in ["", "pack.ron", "play pack.ron"] {
        let ran = Folder::with(TOUR).run(args);
        assert!(
            ran.code == 1 && ran.err.lines().count() == 1 && ran.err.contains("gridwright check"),
            "{}",
            ran.err
        );
    }
}
