//! The target curve, in a batch and over a pack.

use gridwright::window::Application;
use gridwright::window::editor::Message;
use gridwright::window::editor::screen::{batch, gallery, overview};
use gridwright::window::widget::plot::Event;

use crate::desk::Desk;

/// The first letter of each level's grade.
pub fn grades(desk: &Desk) -> String {
    let levels = desk.app.contents().levels();
    levels.map(|entry| &entry.rating().unwrap().grade().name()[..1]).collect()
}

pub fn drag(desk: &mut Desk, number: usize, height: f32) {
    let stroke = Event::Drawn([(number - 1, height); 2]);
    desk.tell(Message::Gallery(gallery::Message::Plot(stroke)));
    desk.tell(Message::Overview(overview::Message::Plot(stroke)));
    desk.tell(Message::Overview(overview::Message::Plot(Event::Released)));
}

fn order(count: &str, repeat: &str) -> Desk {
    let mut desk = Desk::with(&[]);
    desk.command("Template: Sudoku");
    desk.fill("batch-count", count);
    desk.fill("batch-seed", "1");
    desk.fill("curve-repeat", repeat);
    desk
}

#[test]
fn a_batch_follows_a_pattern_whose_peaks_are_no_spikes() {
    let mut desk = order("8", "easy*3, hard");
    desk.fill("batch-ids", "w1-{n:02}");
    desk.keys("Enter");
    desk.keys("Enter");
    assert_eq!(grades(&desk), "eeeheeeh");
    assert!(desk.each(|level| level.id.clone()).ends_with("w1-07 w1-08"));
    assert_eq!(desk.level().title, "Sudoku");
    desk.keys("F8");
    assert!(desk.shows("No checked level has"));
    desk.keys("Ctrl+z");
    assert!(desk.app.contents().header.curve.is_empty() && !desk.is_dirty());
}

#[test]
fn a_plain_ramp_leaves_the_pack_in_format_1() {
    let mut desk = order("3", "");
    desk.keys("Enter");
    desk.keys("Enter Ctrl+s");
    assert!(grades(&desk) == "emh" && desk.on_disk().contains("format: 1"));
}

#[test]
fn one_card_is_rolled_again_and_the_others_stay() {
    let rows = |is_rolled| {
        let mut desk = order("2", "easy, medium");
        desk.keys("Enter");
        if is_rolled {
            desk.tell(Message::Batch(batch::Message::Hover(1)));
            desk.click("Re-roll");
        }
        desk.keys("Enter");
        assert_eq!(grades(&desk), "em");
        Vec::from_iter(desk.app.contents().levels().map(|entry| entry.level.puzzle.clone()))
    };
    let (plain, rolled) = (rows(false), rows(true));
    assert!(plain[0] == rolled[0] && plain[1] != rolled[1]);
}

#[test]
fn levels_are_arranged_to_a_curve_that_is_dragged_and_repeats() {
    let mut desk = order("6", "easy, easy, medium");
    desk.keys("Enter");
    desk.keys("Enter");
    desk.click("Target curve");
    desk.fill("curve-repeat", "3");
    drag(&mut desk, 1, 2.5);
    desk.click("Arrange to the curve");
    assert_eq!(grades(&desk), "meemee");
    desk.keys("Ctrl+z Ctrl+z");
    assert_eq!(desk.app.contents().header.target(4), desk.app.contents().header.target(5));
}

#[test]
fn ids_that_are_taken_are_refused_before_anything_is_made() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AA"])"#; 2]);
    desk.command("Template: Heart");
    desk.fill("batch-ids", "l{n}");
    desk.keys("Enter");
    assert!(desk.shows("has the id l1 already") && desk.shows("Start from a template"));
}
