//! One spelling for what people type in many ways.

use unicode_normalization::UnicodeNormalization;

/// Typed text with narrow digits and punctuation, where an input method for Chinese sent the
/// full-width forms.
pub fn narrow(text: &str) -> String {
    text.nfkc().map(|c| if c == '。' { '.' } else { c }).collect()
}

/// Typed text in capitals and NFC. A letter stays as it is where its capital would be longer (ß)
/// or would be another letter's too (ı).
pub fn even_case(text: &str) -> String {
    let capital = |letter: char| {
        let mut capitals = letter.to_uppercase();
        match (capitals.next(), capitals.next()) {
            (Some(capital), None) if letter == 'ς' || capital.to_lowercase().eq([letter]) => {
                capital
            }
            _ => letter,
        }
    };
    text.nfc().map(capital).nfc().collect()
}
