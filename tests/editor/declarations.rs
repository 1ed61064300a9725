//! Walks over every declared setting and ink, so that the window cannot forget a new one.

use std::sync::Arc;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text::{Phrase, Text};
use gridwright_puzzles::value::Value;
use gridwright_runtime::Cell;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::write::write;

use crate::desk::Desk;
use crate::samples::{Change, every_change};

fn desk_with(level: &Level) -> Desk {
    let entries = vec![Arc::new(Entry::new(level.clone()))];
    Desk::open(&write(&Contents { entries, ..Contents::new("p") }))
}

fn english(phrase: Phrase) -> String {
    Text::new(phrase, Vec::new()).to_string()
}

#[test]
fn every_setting_is_in_the_inspector_and_can_be_changed_and_undone() {
    let mut changes = every_change();
    changes.dedup_by_key(|change| change.assignment.setting);
    for Change { before, assignment, after } in changes {
        let mut desk = desk_with(&before);
        let label = english(assignment.setting.label);
        assert!(desk.shows(&label), "{label}");
        let item =
            if let Value::List(items) = &assignment.value { &items[0] } else { &assignment.value };
        match item {
            Value::Switch(_) => desk.click(&label),
            Value::Choice(choice) => {
                desk.keys("Ctrl+Shift+p");
                desk.fill("dialog-input", &format!("{label}:"));
                desk.click(&format!("{label}: {}", english(choice.label)));
            }
            _ => {
                // Recovery files have these names.
                let field = format!("field-{}", assignment.setting.name().replace('_', "-"));
                desk.fill(field.leak(), &assignment.field_text());
            }
        }
        assert_eq!(*desk.level(), after);
        desk.command("Undo");
        assert_eq!(*desk.level(), before);
    }
}

#[test]
fn every_ink_is_chosen_by_its_key_and_paints_its_layer() {
    for kind in Kind::ALL {
        for ink in kind.declaration().inks {
            let mut level = Level::new("l", kind.blank());
            let cell = Cell::new(5, 5);
            kind.base_grid().content.put(&mut level.puzzle, cell, ".");
            let mut desk = desk_with(&level);
            desk.command("Brush");
            desk.keys(&ink.shortcut.to_lowercase());
            desk.drag(&[(cell.row, cell.col)]);
            let painted = ink.layer.content.symbol(&desk.level().puzzle, cell);
            assert_ne!(*desk.level(), level, "{ink:?}");
            assert_eq!(
                painted,
                Some(ink.symbol(&level.puzzle, 0)),
                "is the shortcut taken? {ink:?}"
            );
        }
    }
}
