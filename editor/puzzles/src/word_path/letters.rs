//! The forms in which the letters of a word board are compared.

use gridwright_runtime::data::word_path::{Letter, WordPath};
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

use crate::spelling::Casing;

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

/// The pack's casing. If the pack names no language, it is guessed from the board's letters and
/// `more`.
pub fn casing_for(words: &WordPath, casing: &Casing, more: &str) -> Casing {
    let letters = words.rows.values().iter().filter_map(Letter::text);
    let answers = words.answers.iter().map(|answer| &*answer.word);
    casing.suited_to(&String::from_iter(letters.chain(answers).chain([more])))
}

/// The level with its letters and words in capitals, the form in which they meet a list's.
pub fn in_capitals(words: &WordPath, casing: &Casing) -> WordPath {
    // Saves allocating each letter anew on most boards.
    let is_settled = |text: &str| text.chars().all(|c| matches!(c, 'A'..='Z' | '一'..='鿿'));
    let mut capitals = words.clone();
    let unsettled = words.rows.cells_where(|letter| !letter.text().is_none_or(is_settled));
    if unsettled.is_empty() && words.answers.iter().all(|answer| is_settled(&answer.word)) {
        return capitals;
    }
    let casing = casing_for(words, casing, "");
    for cell in unsettled {
        capitals.rows[cell] = Letter::Text(casing.capitals(&words.rows[cell].to_string()).into());
    }
    for answer in &mut capitals.answers {
        answer.word = casing.capitals(&answer.word);
    }
    capitals
}

/// Writes an answer's word along its path, which lies on the board.
pub fn write_out(words: &mut WordPath, index: usize) {
    let answer = &words.answers[index];
    for (&cell, letter) in answer.path.iter().zip(letters_of(&answer.word)) {
        words.rows[cell] = letter;
    }
}

pub fn letters_of(word: &str) -> Vec<Letter> {
    word.graphemes(true).map(|letter| Letter::Text(letter.into())).collect()
}
