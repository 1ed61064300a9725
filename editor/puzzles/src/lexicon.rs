//! What a pack knows about words: their capitals, which to avoid, and which there are.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::spelling::Casing;
use crate::word_list::WordList;

#[derive(Clone, Debug)]
pub struct Lexicon {
    pub casing: Casing,
    /// The pack's own blocked words, and the built-in ones unless it has turned them off.
    pub blocked: SortedWords,
    own_blocked: SortedWords,
    /// Built-in ones of three letters, which the generator keeps out of a word search.
    pub short_blocked: Vec<String>,
    /// Those that count as bonus words.
    pub dictionary: SortedWords,
    /// From 0 for a list's most frequent word to 1 for its rarest.
    rarities: HashMap<String, f32>,
}

impl Lexicon {
    pub fn new(casing: Casing, block_list: &[String], has_built_in: bool) -> Self {
        let own_casing = casing.suited_to(&block_list.concat());
        let own = Vec::from_iter(block_list.iter().map(|word| own_casing.capitals(word)));
        let mut all = own.clone();
        let (short_blocked, built_in): (Vec<_>, Vec<_>) =
            built_in_blocked().filter(|_| has_built_in).partition(|word| word.len() < 4);
        for word in built_in {
            // On a Turkish board, both of its capitals read as an English I.
            all.extend([Casing::TURKISH.capitals(&word.to_lowercase()), word]);
        }
        Self {
            casing,
            blocked: all.into(),
            own_blocked: own.into(),
            short_blocked,
            dictionary: SortedWords::default(),
            rarities: HashMap::new(),
        }
    }

    /// That of a pack which says nothing about words.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon::new(Casing::default(), &[], true));
        &PLAIN
    }

    pub fn with_dictionary(self, list: &WordList) -> Self {
        let words = Vec::from_iter(list.words.iter().map(|word| word.text.clone()));
        Self { dictionary: words.into(), ..self }.with_frequencies(list)
    }

    /// Takes the list's frequencies, unless it has some already. Two lists' scales do not mix.
    pub fn with_frequencies(mut self, list: &WordList) -> Self {
        let counted = list.words.iter().filter_map(|word| {
            Some((&word.text, word.frequency.filter(|&frequency| frequency > 0.0)?.ln()))
        });
        let highest = counted.clone().map(|(_, log)| log).fold(f64::MIN, f64::max);
        let lowest = counted.clone().map(|(_, log)| log).fold(f64::MAX, f64::min);
        // A stray number in a list of words is no count.
        let is_counted = 2 * counted.clone().count() >= list.words.len();
        if !self.has_frequencies() && is_counted && lowest < highest {
            let rarity = |log: f64| ((highest - log) / (highest - lowest)) as f32;
            self.rarities = counted.map(|(word, log)| (word.clone(), rarity(log))).collect();
        }
        self
    }

    pub fn has_frequencies(&self) -> bool {
        !self.rarities.is_empty()
    }

    /// From 0 to 1, on a logarithmic scale. `None` for a word whose frequency is not known.
    pub fn rarity(&self, capitals: &str) -> Option<f64> {
        self.rarities.get(capitals).copied().map(f64::from)
    }

    /// Whether the pack's or its project's own list has the word.
    pub fn is_own_blocked(&self, capitals: &str) -> bool {
        self.own_blocked.contains(capitals)
    }

    /// The blocked words that lie within this one, forwards or backwards.
    pub fn blocked_within(&self, capitals: &str) -> Vec<&str> {
        let mut found = Vec::new();
        for word in [capitals, &String::from_iter(capitals.chars().rev())] {
            for (start, _) in word.char_indices() {
                let mut prefix = Some(self.blocked.all());
                for letter in word[start..].split_inclusive(|_| true) {
                    prefix = prefix.and_then(|prefix| prefix.followed_by(letter));
                    found.extend(prefix.and_then(Prefix::word));
                }
            }
        }
        found
    }
}

impl Default for &Lexicon {
    fn default() -> Self {
        Lexicon::plain()
    }
}

fn built_in_blocked() -> impl Iterator<Item = String> {
    let rot13 = |letter: u8| char::from(b'A' + (letter - b'A' + 13) % 26);
    let lines = include_str!("../assets/blocked-words.rot13").lines();
    let words = lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    words.map(move |word| word.bytes().map(rot13).collect())
}

/// Words in order, so that those which begin alike stand together, as in a trie.
#[derive(Clone, Debug, Default)]
pub struct SortedWords(Vec<String>);

impl From<Vec<String>> for SortedWords {
    fn from(mut words: Vec<String>) -> Self {
        words.retain(|word| !word.is_empty());
        words.sort_unstable();
        words.dedup();
        Self(words)
    }
}

impl SortedWords {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, word: &str) -> bool {
        self.0.binary_search_by(|own| own.as_str().cmp(word)).is_ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// The empty prefix.
    pub fn all(&self) -> Prefix<'_> {
        Prefix { words: &self.0, length: 0 }
    }
}

/// The words that share their first `length` bytes.
#[derive(Clone, Copy)]
pub struct Prefix<'a> {
    words: &'a [String],
    length: usize,
}

impl<'a> Prefix<'a> {
    /// `None` if no word goes on with `letter`.
    pub fn followed_by(mut self, letter: &str) -> Option<Self> {
        for byte in letter.bytes() {
            let next = |word: &String| word.as_bytes().get(self.length).copied();
            let rest = &self.words[self.words.partition_point(|word| next(word) < Some(byte))..];
            if next(rest.first()?) != Some(byte) {
                return None;
            }
            let words = &rest[..rest.partition_point(|word| next(word) == Some(byte))];
            self = Self { words, length: self.length + 1 };
        }
        Some(self)
    }

    /// The word that ends here, if one does.
    pub fn word(self) -> Option<&'a str> {
        self.words.first().filter(|word| word.len() == self.length).map(String::as_str)
    }
}
