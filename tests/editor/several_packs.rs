//! The shell holds several packs, and guards those behind like the one in front.

use std::fs;
use std::path::PathBuf;

use gridwright::window::chrome::Message::Window;
use gridwright::window::command::{Command, ProjectCommand};
use gridwright::window::shell::Message::OpenBeside;
use gridwright::window::{Application, editor};
use iced::window::Event::CloseRequested;

use crate::desk::{Desk, pack};

const BLANK: &str = r#"Link(rows: [".."])"#;
const THEIRS: &str = r#"Link(rows: ["TT"])"#;

/// `pack.ron` with an unsaved slot on the left, behind `other.ron` with one on the right.
fn two_dirty_packs() -> (Desk, PathBuf) {
    let mut desk = Desk::with(&[BLANK, BLANK]);
    desk.drag(&[(0, 0)]);
    let other = desk.path().with_file_name("other.ron");
    fs::write(&other, pack(&[BLANK])).unwrap();
    desk.send(OpenBeside(other.clone()));
    assert!(desk.rows() == ".." && !desk.is_dirty());
    desk.drag(&[(0, 1)]);
    (desk, other)
}

/// Ends the editor without a question, and starts another that can see its recovery files.
fn crash(desk: &mut Desk) {
    desk.relaunch(&Default::default());
    desk.relaunch(&Default::default());
}

#[test]
fn each_pack_has_its_own_undo_and_unsaved_mark() {
    let (mut desk, other) = two_dirty_packs();
    desk.keys("Ctrl+z Ctrl+z");
    assert!(desk.rows() == ".." && desk.app.title().starts_with("other.ron"));
    desk.command("pack.ron");
    assert!(desk.rows() == "*." && desk.app.title().starts_with("*pack.ron"));
    desk.keys("Ctrl+s");
    desk.send(OpenBeside(other));
    desk.keys("Ctrl+y");
    assert!(desk.rows() == ".*" && desk.is_dirty() && desk.on_disk().contains("\"*.\""));
}

#[test]
fn quitting_asks_about_every_pack() {
    let (mut desk, other) = two_dirty_packs();
    desk.send(Window(CloseRequested));
    assert!(desk.shows("Save your changes to other.ron?"));
    desk.keys("Enter");
    assert!(desk.shows("Save your changes to pack.ron?"));
    desk.keys("Enter");
    assert!(fs::read_to_string(other).unwrap().contains("\".*\""));
    assert!(desk.on_disk().contains("\"*.\""));
}

#[test]
fn after_a_cancelled_quit_every_pack_can_still_be_recovered() {
    let (mut desk, _) = two_dirty_packs();
    desk.keys("Ctrl+q");
    desk.click("Discard");
    desk.keys("Escape");
    crash(&mut desk);
    desk.click("Later");
    desk.click("Recover");
    assert!(desk.is_dirty() && desk.rows().contains('*'));
}

#[test]
fn closing_a_pack_asks_and_leaves_the_other_as_it_was() {
    let (mut desk, _) = two_dirty_packs();
    desk.keys("Ctrl+w");
    desk.tell(editor::Message::Command(Command::Project(ProjectCommand::GoTo(0))));
    desk.click("Discard");
    assert!(desk.rows() == "*." && desk.app.title().starts_with("*pack.ron"));
}

#[test]
fn a_pack_behind_takes_in_changes_and_results() {
    let (mut desk, _) = two_dirty_packs();
    fs::write(desk.path(), pack(&[BLANK, THEIRS])).unwrap();
    desk.refocus();
    assert_eq!(desk.rows(), ".*");
    desk.command("pack.ron");
    let second = &desk.app.contents().entries[1];
    assert!(second.report().is_some() && desk.rows() == "*.");
    desk.keys("Ctrl+Down");
    assert_eq!(desk.rows(), "TT");
}

#[test]
fn a_conflict_behind_is_asked_about_when_its_pack_comes_to_the_front() {
    let (mut desk, _) = two_dirty_packs();
    fs::write(desk.path(), pack(&[THEIRS, BLANK])).unwrap();
    desk.refocus();
    assert!(!desk.shows("Conflict") && desk.rows() == ".*");
    desk.command("pack.ron");
    desk.settle();
    desk.click("Take theirs");
    assert_eq!(desk.rows(), "TT");
}
