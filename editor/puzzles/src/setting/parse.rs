//! A setting's value as people type it.

use std::str::FromStr;

use super::{Assignment, Input, Setting};
use crate::text;
use crate::text::Text;
use crate::value::{Value, commas};

impl Setting {
    /// Reads the text of the inspector's field. A blank field means the default.
    pub fn parse_field(&'static self, text: &str) -> Result<Assignment, Text> {
        if text.trim().is_empty() {
            return Ok(self.with(self.default()));
        }
        let value = self.parse_value(text).ok_or(if self.is_list() {
            text!("want-numbers")
        } else {
            text!("want-number")
        })?;
        if let Input::Within(low, high) = self.input
            && let Value::Number(number) | Value::Limit(Some(number)) = value
            && !(low..=high).contains(&number)
        {
            return Err(text!("want-range", low = low, high = high));
        }
        Ok(self.with(value))
    }

    /// Reads the value of a flag, or of a field in a game's file. It takes all that the inspector
    /// takes but a blank, and ignores letter case, spaces and underscores. A number out of range is
    /// left for the check to find.
    pub fn parse(&'static self, text: &str) -> Result<Assignment, Text> {
        let ignored: &[char] = match self.default() {
            Value::Text(_) => &[],
            // In a list, spaces set items apart.
            Value::List(_) => &['_'],
            _ => &['_', ' '],
        };
        if let Some(value) = self.parse_value(&text.replace(ignored, "")) {
            return Ok(self.with(value));
        }
        let known = commas(self.item_choices().iter().map(Value::to_string));
        Err(if known.is_empty() && self.is_list() {
            text!("setting-wants-numbers", setting = self.name(), value = text)
        } else if known.is_empty() {
            text!("setting-wants-number", setting = self.name(), value = text)
        } else {
            text!("setting-wants-one-of", setting = self.name(), value = text, known = known)
        })
    }

    fn parse_value(&'static self, text: &str) -> Option<Value> {
        if !self.is_list() {
            return self.parse_item(text);
        }
        let is_separator = |c: char| c.is_whitespace() || ",;，；、".contains(c);
        let items = text.trim().trim_matches(['[', ']']).split(is_separator);
        let items = items.filter(|item| !item.is_empty()).map(|item| self.parse_item(item));
        items.collect::<Option<_>>().map(Value::List)
    }

    fn item_choices(&'static self) -> Vec<Value> {
        if self.is_list() {
            self.variants().into_iter().map(Value::Choice).collect()
        } else {
            self.choices().into_iter().map(|choice| choice.value).collect()
        }
    }

    fn parse_item(&'static self, text: &str) -> Option<Value> {
        let text = text.trim();
        let amount =
            || if self.input == Input::Seconds { seconds(text) } else { number(text).ok()? };
        match self.item_example() {
            Value::Limit(_) if text.eq_ignore_ascii_case("none") => Some(Value::Limit(None)),
            Value::Limit(_) => Some(Value::Limit(Some(amount()?))),
            Value::Number(_) => Some(Value::Number(amount()?)),
            Value::Text(_) => Some(Value::Text(text.into())),
            Value::Switch(_) if matches!(text, "0" | "1") => Some(Value::Switch(text == "1")),
            _ => {
                let name = text.replace('-', "");
                let mut values = self.item_choices().into_iter();
                values.find(|value| value.to_string().eq_ignore_ascii_case(&name))
            }
        }
    }
}

impl Assignment {
    /// The value as the inspector's field shows it.
    pub fn field_text(&self) -> String {
        match self.value {
            Value::Limit(None) => String::new(),
            Value::Text(ref text) => text.clone(),
            Value::List(ref items) => commas(items.iter().map(Value::to_string)),
            Value::Number(seconds @ 60..36_000) | Value::Limit(Some(seconds @ 60..36_000))
                if self.setting.input == Input::Seconds =>
            {
                clock(seconds.into())
            }
            _ => self.value.to_string(),
        }
    }
}

/// A whole number in narrow or full-width digits. `None` for a blank.
pub fn number<T: FromStr>(text: &str) -> Result<Option<T>, Text> {
    let digits = with_ascii_signs(text.trim());
    if digits.is_empty() {
        return Ok(None);
    }
    digits.parse().map(Some).map_err(|_| text!("want-number"))
}

/// The text with ASCII in place of the full-width signs that an input method gives.
pub fn with_ascii_signs(text: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// Such as `2:30`.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Reads `150` or `2:30`.
fn seconds(text: &str) -> Option<u32> {
    let Some((minutes, seconds)) = text.split_once([':', '：']) else { return number(text).ok()? };
    let part = |text| Some(u32::from(number::<u16>(text).ok()?.unwrap_or(0)));
    Some(part(minutes)? * 60 + part(seconds).filter(|seconds| *seconds < 60)?)
}
