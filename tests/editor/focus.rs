//! Keys and commands go to what has the focus, and typed text is never lost unasked.

use gridwright::window::Application;
use iced::keyboard::Modifiers;

use crate::desk::{Desk, pack};

const BOARDS: [&str; 4] = [
    r#"Link(rows: ["AA"])"#,
    r#"Link(rows: ["BB"])"#,
    r#"Link(rows: ["CC"])"#,
    r#"Link(rows: ["DD"])"#,
];

fn hints(desk: &Desk) -> Vec<Option<u32>> {
    desk.app.contents().entries.iter().map(|entry| entry.level.hints).collect()
}

#[test]
fn a_setting_typed_for_one_level_and_then_for_several_is_two_steps() {
    let mut desk = Desk::with(&BOARDS[..3]);
    desk.fill("field-hints", "3");
    desk.click_holding(Modifiers::SHIFT, "l2");
    desk.fill("field-hints", "5");
    assert_eq!(hints(&desk), [Some(5); 3]);
    desk.keys("Ctrl+z");
    assert!(hints(&desk) == [Some(3), None, None] && desk.is_dirty());
    desk.keys("Ctrl+z");
    assert!(hints(&desk) == [None; 3] && !desk.is_dirty());
}

#[test]
fn leaving_with_unstored_text_asks_and_names_the_level() {
    for leave in ["Ctrl+q", "Ctrl+n"] {
        let mut desk = Desk::with(&BOARDS);
        desk.keys("Ctrl+Down");
        desk.fill("field-props", "stars: [40, 58]");
        desk.keys(&format!("Ctrl+Down Ctrl+d Ctrl+z {leave}"));
        assert!(desk.shows("Other props of “l1”"));
        desk.click("Show it");
        assert!(desk.level().id == "l1" && desk.shows("Not stored yet"));
        desk.keys("Ctrl+n");
        desk.click("Discard the text");
        assert!(desk.app.entry().is_none());
    }
}

#[test]
fn words_that_are_typed_but_not_entered_wait_in_their_level() {
    let mut desk = Desk::with(&[r#"WordPath(rows: ["***"])"#, BOARDS[0]]);
    desk.fill("field-new-words", "cat");
    desk.keys("Ctrl+Down Ctrl+q");
    assert!(desk.shows("New words of “l0”"));
    desk.click("Show it");
    desk.submit("field-new-words");
    assert!(desk.shows("CAT"));
}

#[test]
fn cut_and_delete_take_whole_levels_in_the_list_and_the_overview() {
    for (key, is_overview) in [("Ctrl+x", false), ("Ctrl+x", true), ("Delete", false)] {
        let mut desk = Desk::with(&BOARDS);
        if is_overview {
            desk.click("Overview");
        }
        desk.click("l1");
        desk.click_holding(Modifiers::SHIFT, "l2");
        desk.keys(key);
        assert_eq!(desk.ids(), "l0 l3");
        desk.keys("Ctrl+z");
        assert!(desk.ids() == "l0 l1 l2 l3" && desk.rows() == "BB" && !desk.is_dirty());
    }
}

#[test]
fn cut_takes_cells_once_the_board_is_clicked() {
    let mut desk = Desk::with(&BOARDS);
    desk.click("l1");
    desk.drag(&[(0, 0)]);
    desk.keys("Ctrl+x");
    assert!(desk.ids() == "l0 l1 l2 l3" && desk.rows() == "..");
}

#[test]
fn a_paste_is_of_levels_in_the_list_and_of_cells_on_the_board() {
    let one = r#"Level(id: "zz", puzzle: Link(rows: ["ZZ"])),"#;
    let mut desk = Desk::with(&BOARDS[..2]);
    desk.paste(one);
    assert!(desk.ids() == "l0 l1" && desk.rows() == "ZZ");
    desk.click("l1");
    desk.paste("YY");
    assert!(desk.ids() == "l0 l1" && desk.rows() == "YY");
    desk.click("l0");
    desk.paste(one);
    desk.paste(&pack(&BOARDS[2..]));
    assert!(desk.ids() == "l0 zz l0 l1 l1" && desk.app.contents().ids().len() == 5);
    desk.paste("XX");
    assert!(desk.shows("holds no levels") && desk.rows() == "CC");
    desk.paste(&one.replace("ZZ", "Z?"));
    assert!(desk.shows("Nothing was pasted") && desk.ids() == "l0 zz l0 l1 l1");
}

#[test]
fn selecting_all_levels_leaves_the_templates_out() {
    let template = r#"], templates: [Level(id: "tt", puzzle: Link(rows: ["**"]))])"#;
    let mut desk = Desk::open(&pack(&BOARDS[..2]).replace("\n])", template));
    desk.click("tt");
    desk.keys("Ctrl+Shift+a");
    desk.fill("field-hints", "2");
    assert_eq!(hints(&desk), [Some(2), Some(2), None]);
}

#[test]
fn unstored_text_is_recovered_with_its_level() {
    let mut desk = Desk::with(&BOARDS);
    desk.keys("Ctrl+Down");
    desk.fill("field-props", "stars: [40, 58]");
    // The first editor lets go of its recovery file only once the second has replaced it.
    desk.relaunch(&Default::default());
    desk.relaunch(&Default::default());
    desk.click("Recover");
    desk.keys("Ctrl+q");
    desk.click("Show it");
    assert!(desk.level().id == "l1" && desk.shows("Recovered, and not stored yet"));
}

#[test]
fn selected_levels_keep_the_focus_until_the_board_is_asked_for() {
    let mut desk = Desk::with(&BOARDS);
    desk.click("l0");
    desk.keys("Down Shift+Down Ctrl+b Escape");
    desk.keys("F6 F6 Ctrl+x");
    assert_eq!(desk.ids(), "l0 l3");
    desk.keys("Enter");
    assert_eq!(desk.rows(), "DD");
    desk.keys("Space");
    assert_eq!(desk.rows(), "*D");
}
