//! Keys as a number pad and an AZERTY keyboard report them.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{Event, Key, Location, Modifiers};

use crate::desk::Desk;

const SUDOKU: &str = r#"Sudoku(rows: [".234", "3412", "2143", "4321"])"#;

fn pressed(
    code: Code,
    key: Key,
    modified_key: Key,
    location: Location,
    modifiers: Modifiers,
) -> Event {
    let text = if let Key::Character(text) = &modified_key { Some(text.clone()) } else { None };
    Event::KeyPressed {
        key,
        modified_key,
        physical_key: Physical::Code(code),
        location,
        modifiers,
        text,
        repeat: false,
    }
}

fn azerty(code: Code, plain: &str, typed: &str, modifiers: Modifiers) -> Event {
    let [key, modified] = [plain, typed].map(|text| Key::Character(text.into()));
    pressed(code, key, modified, Location::Standard, modifiers)
}

#[test]
fn the_number_pad_types_with_num_lock_and_moves_without() {
    let down = Key::Named(Named::ArrowDown);
    let two = |modified| {
        pressed(Code::Numpad2, down.clone(), modified, Location::Numpad, Modifiers::empty())
    };
    let mut desk = Desk::with(&[SUDOKU]);
    desk.press(two(Key::Character("2".into())));
    assert_eq!(desk.rows(), "2234 3412 2143 4321");
    desk.press(two(down.clone()));
    desk.keys("1");
    assert_eq!(desk.rows(), "2234 1412 2143 4321");
}

#[test]
fn azertys_top_row_gives_digits_in_shortcuts_givens_and_play() {
    let mut desk = Desk::with(&[SUDOKU]);
    desk.press(azerty(Code::Digit2, "é", "é", Modifiers::empty()));
    assert!(desk.rows().starts_with("2234"));
    desk.press(azerty(Code::Digit3, "\"", "3", Modifiers::SHIFT));
    assert!(desk.rows().starts_with("3234"));
    desk.keys("Delete Tab");
    desk.press(azerty(Code::Digit1, "&", "&", Modifiers::empty()));
    assert!(desk.shows("Solved"));
    for (typed, modifiers) in
        [("\"", Modifiers::COMMAND), ("3", Modifiers::COMMAND | Modifiers::SHIFT)]
    {
        let mut desk = Desk::with(&[SUDOKU]);
        desk.press(azerty(Code::Digit3, "\"", typed, modifiers));
        assert_eq!(desk.ids(), "l0 wo");
    }
}

#[test]
fn alt_gr_with_the_top_row_types_no_digit() {
    let mut desk = Desk::with(&[SUDOKU]);
    desk.press(azerty(Code::Digit4, "'", "{", Modifiers::empty()));
    assert!(!desk.is_dirty());
}

#[test]
fn a_held_enter_acts_once() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AA"])"#]);
    for (repeats, rows) in [(true, "AA"), (false, "*A")] {
        let enter = Key::Named(Named::Enter);
        let mut event =
            pressed(Code::Enter, enter.clone(), enter, Location::Standard, Modifiers::empty());
        if let Event::KeyPressed { repeat, .. } = &mut event {
            *repeat = repeats;
        }
        desk.press(event);
        assert_eq!(desk.rows(), rows);
    }
}
