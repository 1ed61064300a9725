//! Unicode normalisation of a word board.

use gridwright_runtime::data::word_path::{Letter, WordPath};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The level in NFC, the form in which it is checked and exported.
pub fn normalised(words: &WordPath) -> WordPath {
    let rows = words.rows.map(|letter| match letter {
        Letter::Text(text) if !is_nfc(text) => Letter::Text(text.nfc().collect::<String>().into()),
        _ => letter.clone(),
    });
    let mut normal = WordPath { rows, answers: Vec::new(), ..words.clone() };
    let answers = words.answers.iter().cloned().map(|mut answer| {
        // Neighbouring cells may compose into one character, but the runtime joins their bytes.
        let spelt = normal.spell(&answer.path).filter(|spelt| spelt.nfc().eq(answer.word.nfc()));
        answer.word = spelt.unwrap_or_else(|| answer.word.nfc().collect());
        answer
    });
    normal.answers = answers.collect();
    normal
}
