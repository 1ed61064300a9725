//! One spelling for each letter.

use gridwright_runtime::data::word_path::{Letter, WordPath};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The level in NFC, the form in which it is checked and exported.
pub fn normalised(words: &WordPath) -> WordPath {
    let rows = words.rows.map(|letter| match letter {
        Letter::Text(text) if !is_nfc(text) => Letter::Text(text.nfc().collect::<String>().into()),
        _ => letter.clone(),
    });
    let mut normal = WordPath { rows, answers: Vec::new(), ..*words };
    let answers = words.answers.iter().cloned().map(|mut answer| {
        // Neighbouring cells may compose into one character, but the runtime joins their bytes.
        let spelt = normal.spell(&answer.path).filter(|spelt| spelt.nfc().eq(answer.word.nfc()));
        answer.word = spelt.unwrap_or_else(|| answer.word.nfc().collect());
        answer
    });
    normal.answers = answers.collect();
    normal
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
