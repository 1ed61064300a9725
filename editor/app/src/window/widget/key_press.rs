//! A key as the editor understands it, on any layout.

use iced::advanced::widget::Id;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Key, Location, Modifiers};

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// Letters are Latin and lower case on any layout.
    pub key: Key,
    pub modifiers: Modifiers,
    pub text: Option<String>,
    /// The digit that the key bears. In AZERTY's top row it takes Shift to type it.
    pub digit: Option<char>,
    /// The text field that the key was meant for, even if that is not on show now.
    pub field: Option<Id>,
}

impl KeyPress {
    pub fn of(event: &keyboard::Event, field: Option<Id>) -> Option<Self> {
        let keyboard::Event::KeyPressed {
            key,
            modified_key,
            physical_key,
            location,
            modifiers,
            text,
            ..
        } = event
        else {
            return None;
        };
        // `key` ignores NumLock, and calls the number pad's digits arrows.
        let key = if *location == Location::Numpad { modified_key } else { key };
        let latin = key.to_latin(*physical_key);
        // X11 reports no modifier for AltGr, but it shows in the sign that the key gives.
        let is_alt_gr = match (key, modified_key) {
            (Key::Character(plain), Key::Character(given)) => {
                !modifiers.shift() && plain.to_lowercase() != given.to_lowercase()
            }
            (plain, given) => !modifiers.shift() && plain != given,
        };
        let digit = latin.filter(char::is_ascii_digit).or_else(|| top_row_digit(*physical_key));
        Some(Self {
            key: latin.map_or_else(
                || key.clone(),
                |c| Key::Character(c.to_lowercase().to_string().into()),
            ),
            modifiers: *modifiers,
            text: text.as_deref().filter(|text| !text.contains(char::is_control)).map(Into::into),
            digit: digit.filter(|_| !is_alt_gr),
            field,
        })
    }

    pub fn named(&self) -> Option<Named> {
        if let Key::Named(named) = self.key { Some(named) } else { None }
    }

    pub fn is_plain(&self) -> bool {
        !self.modifiers.command() && !self.modifiers.alt() && !self.modifiers.control()
    }

    /// What the key writes. AltGr, which Windows reports as Ctrl and Alt, writes too.
    pub fn typed(&self) -> Option<&str> {
        let is_alt_gr = self.modifiers.control() && self.modifiers.alt();
        self.text.as_deref().filter(|_| self.is_plain() || is_alt_gr)
    }

    /// Rows and columns. The keys at the corners of a number pad go diagonally.
    pub fn direction(&self) -> Option<(i32, i32)> {
        Some(match self.named().filter(|_| self.is_plain())? {
            Named::ArrowUp => (-1, 0),
            Named::ArrowDown => (1, 0),
            Named::ArrowLeft => (0, -1),
            Named::ArrowRight => (0, 1),
            Named::Home => (-1, -1),
            Named::PageUp => (-1, 1),
            Named::End => (1, -1),
            Named::PageDown => (1, 1),
            _ => return None,
        })
    }

    /// The shortcuts that it may stand for, the likeliest first: by its digit, by its key, and by
    /// the sign that it types, which some layouts put behind Shift or AltGr.
    pub fn spellings(&self) -> Vec<String> {
        // Alt and a letter is that letter's shortcut, even while the board takes letters.
        let alt = self.modifiers.alt() && self.named().is_some();
        let held = [
            (self.modifiers.command(), "Ctrl+"),
            (alt, "Alt+"),
            (self.modifiers.shift(), "Shift+"),
        ];
        let held: String =
            held.iter().filter(|(is_held, _)| *is_held).map(|(_, name)| *name).collect();
        let key = match &self.key {
            Key::Character(letter) => Some(letter.to_uppercase()),
            Key::Named(named) => Some(format!("{named:?}").replace("Arrow", "")),
            Key::Unidentified => None,
        };
        let digit = self.digit.map(|digit| format!("{held}{digit}"));
        let shifted_digit = self
            .text
            .as_deref()
            .filter(|text| self.digit.is_some_and(|digit| text.starts_with(digit)));
        let shifted_digit = shifted_digit.map(|digit| held.replace("Shift+", "") + digit);
        let sign = self.typed().filter(|text| !text.contains(char::is_alphanumeric));
        [digit, shifted_digit, key.map(|key| held + &key), sign.map(Into::into)]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn top_row_digit(key: Physical) -> Option<char> {
    use Code::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    row.into_iter().zip('0'..='9').find(|(code, _)| key == *code).map(|(_, digit)| digit)
}

/// What a key means on a board, in the editor and in play alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKey<'a> {
    Step((i32, i32)),
    Space,
    Enter,
    Escape,
    Back,
    Text(&'a str),
}

impl<'a> BoardKey<'a> {
    pub fn of(press: &'a KeyPress) -> Option<Self> {
        match press.named().filter(|_| press.is_plain()) {
            Some(Named::Space) => Some(Self::Space),
            Some(Named::Enter) => Some(Self::Enter),
            Some(Named::Escape) => Some(Self::Escape),
            Some(Named::Backspace) => Some(Self::Back),
            _ => press.direction().map(Self::Step).or_else(|| press.typed().map(Self::Text)),
        }
    }

    /// The digit that the key bears, whatever sign the layout has there.
    pub fn digit(press: &KeyPress) -> Option<Self> {
        let digit = press.digit.filter(|_| press.is_plain())?.to_digit(10)? as usize;
        "0123456789".get(digit..=digit).map(Self::Text)
    }
}
