//! The words of the pack's dictionary that a board lets a player trace besides its answers.

use std::collections::{BTreeMap, HashSet};

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::WordPath;

use super::letters::{in_capitals, normalised};
use super::scan::scan;
use crate::effort::{Control, Effort};
use crate::lexicon::Lexicon;

/// The rarity up to which a word is common.
const COMMON: f64 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub struct BonusWord {
    /// As the board spells it.
    pub text: String,
    /// One of the ways to trace it.
    pub route: Vec<Cell>,
    /// Whether a player may well take it for an answer: it is common, or as long as most answers.
    pub misleads: bool,
}

/// Those that mislead come first, and then the longer ones.
pub fn bonus_words(words: &WordPath, lexicon: &Lexicon, control: &Control) -> Vec<BonusWord> {
    let words = &normalised(words);
    let capitals = &in_capitals(words, &lexicon.casing);
    let answers = HashSet::<&str>::from_iter(capitals.answers.iter().map(|answer| &*answer.word));
    let mut lengths = Vec::from_iter(words.answers.iter().map(|answer| answer.path.len()));
    lengths.sort_unstable();
    let median = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    let mut found = BTreeMap::new();
    scan(capitals, &lexicon.dictionary, &Effort::quiet(0, control), &mut |word, route| {
        let shortest = shortest(word);
        if route.len() >= shortest
            && !answers.contains(word)
            && let Some(text) = words.spell(route).filter(|text| !found.contains_key(text))
            && !is_rude(word, lexicon)
        {
            let is_common = lexicon.rarity(word).is_some_and(|rarity| rarity <= COMMON);
            let misleads = is_common || route.len() >= median.max(shortest + 1);
            found.insert(text.clone(), BonusWord { text, route: route.into(), misleads });
        }
    });
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_key(|word| std::cmp::Reverse((word.misleads, word.route.len())));
    found
}

/// Four letters, as in Strands, or two where each cell is a syllable.
fn shortest(word: &str) -> usize {
    let is_syllable = |c| matches!(c, 'ぁ'..='ヿ' | '㐀'..='鿿' | '가'..='힣');
    if word.starts_with(is_syllable) { 2 } else { 4 }
}

/// A blocked word earns nothing, nor does one that begins with it, as its plural does.
fn is_rude(word: &str, lexicon: &Lexicon) -> bool {
    lexicon.blocked_within(word).iter().any(|blocked| word.starts_with(blocked))
}
