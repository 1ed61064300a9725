//! Word lists: one word to a line, separated by commas, or in a table with frequencies or clues.

mod plain;
mod table;

use std::collections::HashMap;

use gridwright_runtime::data::word_path::{Answer, MAX_ANSWER_CELLS};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::spelling::Casing;
use crate::text;
use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordList {
    /// In the order written.
    pub words: Vec<Word>,
    /// Entries that are no words: they have signs in them, or are longer than an answer may be.
    pub passed_over: Vec<String>,
    /// Entries that have lost a number, a space or a sign, each with the word that it became.
    pub changed: Vec<(String, String)>,
    /// Whether it was capitalised as Turkish because of its letters, with no language given.
    pub is_taken_for_turkish: bool,
    /// A frequency such as `1.200`, whose point may have been meant to group its digits.
    pub doubtful_number: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    pub text: String,
    pub length: usize,
    pub frequency: Option<f64>,
    pub clue: String,
}

impl Word {
    /// It has no path yet.
    pub fn answer(&self) -> Answer {
        Answer { word: self.text.clone(), clue: self.clue.clone(), ..Answer::default() }
    }
}

/// One word as a list has it.
#[derive(Default)]
struct Entry {
    word: String,
    /// The word with a number that was taken off it, and may have been part of it.
    with_number: Option<String>,
    frequency: Option<f64>,
    clue: String,
}

impl Entry {
    /// Of a cell that holds one word or phrase, and nothing else.
    fn of(written: &str) -> Self {
        let word = written.trim_end_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        Self {
            word: word.into(),
            with_number: (word != written).then(|| written.into()),
            ..Self::default()
        }
    }

    /// Whether it is a table's last row, whose frequency is half of the `sum` of all.
    fn is_total_of(&self, sum: f64) -> bool {
        is_one_of(&["total", "合计", "总计", "합계"], &self.word)
            && self.frequency.is_some_and(|total| 2.0 * total >= sum)
    }
}

impl WordList {
    /// Without repeats. A repeated word has the highest of its frequencies.
    pub fn parse(text: &str, casing: &Casing) -> Self {
        let mut list = Self::parse_with_repeats(text, casing);
        let mut places = HashMap::new();
        for word in std::mem::take(&mut list.words) {
            let place = *places.entry(word.text.clone()).or_insert(list.words.len());
            match list.words.get_mut(place) {
                Some(first) if first.frequency < word.frequency => first.frequency = word.frequency,
                Some(_) => {}
                None => list.words.push(word),
            }
        }
        list
    }

    pub fn parse_with_repeats(text: &str, casing: &Casing) -> Self {
        let list = Self::of(table::entries(text).unwrap_or_else(|| plain::entries(text)), casing);
        let doubtful_number = list.has_frequencies().then(|| grouped_by_points(text)).flatten();
        Self { doubtful_number, ..list }
    }

    /// The words of a sheet's cell. It has no comments, headings or frequencies, so nothing is skipped unseen.
    pub fn parse_cell(text: &str, casing: &Casing) -> Self {
        let is_separator = |c: char| SEPARATORS.contains(&c) || c.is_control();
        // A phrase alone makes no board, so here it is spaces that set the words apart.
        let by_spaces = !text.contains(is_separator) && text.split_whitespace().count() > 2;
        let pieces = text.split(|c: char| is_separator(c) || by_spaces && c.is_whitespace());
        let pieces = pieces.map(|piece| piece.trim().trim_matches(['"', '“', '”', '.']));
        Self::of(pieces.filter(|piece| !piece.is_empty()).map(Entry::of).collect(), casing)
    }

    fn of(entries: Vec<Entry>, asked: &Casing) -> Self {
        let casing = asked.suited_to(&String::from_iter(entries.iter().map(|entry| &*entry.word)));
        let mut list = Self { is_taken_for_turkish: casing != *asked, ..Self::default() };
        let mut phrases = Vec::new();
        for Entry { word, with_number, frequency, clue } in entries {
            // A phrase is traced without its gaps.
            let joined = word.replace(|c: char| c.is_whitespace() || "-'’·".contains(c), "");
            let text = casing.capitals(&joined);
            let length = text.graphemes(true).count();
            if !(1..=MAX_ANSWER_CELLS).contains(&length)
                || text.contains(|c: char| c.is_ascii_punctuation() || c.is_control())
            {
                list.passed_over.push(with_number.unwrap_or(word));
                continue;
            }
            if let Some(written) = with_number {
                list.changed.push((written, text.clone()));
            } else if joined != word {
                phrases.push((word, text.clone()));
            }
            list.words.push(Word { text, length, frequency, clue });
        }
        // Only the first few are shown, and a joined phrase is the smaller surprise.
        list.changed.append(&mut phrases);
        list
    }

    pub fn has_frequencies(&self) -> bool {
        self.words.iter().any(|word| word.frequency.is_some())
    }

    /// Fails unless some word is at least this frequent.
    pub fn require_frequency(&self, lowest: f64) -> Result<(), Text> {
        let frequencies = self.words.iter().filter_map(|word| word.frequency);
        match frequencies.reduce(f64::max) {
            None => Err(text!("list-has-no-frequencies")),
            Some(highest) if highest < lowest => {
                Err(text!("list-cut-to-nothing", highest = highest.to_string()))
            }
            Some(_) => Ok(()),
        }
    }

    /// The list without the words that are rarer than `lowest`, or have no frequency.
    pub fn cut_off(&self, lowest: f64) -> Result<Self, Text> {
        self.require_frequency(lowest)?;
        let words = self.words.iter().filter(|word| word.frequency >= Some(lowest));
        Ok(Self { words: words.cloned().collect(), ..Self::default() })
    }

    /// What its owner should be told about the entries that did not become words as they stand.
    pub fn remarks(&self) -> Vec<Text> {
        let changes =
            Vec::from_iter(self.changed.iter().map(|(old, new)| format!("{old} → {new}")));
        let passed_over = (!self.passed_over.is_empty())
            .then(|| text!("list-passed-over", entries = text::list(&self.passed_over)));
        let changed =
            (!changes.is_empty()).then(|| text!("list-changed", entries = text::list(&changes)));
        let number = self
            .doubtful_number
            .as_ref()
            .map(|number| text!("list-point-unclear", number = number));
        let turkish = self.is_taken_for_turkish.then(|| text!("list-is-turkish"));
        passed_over.into_iter().chain(changed).chain(turkish).chain(number).collect()
    }
}

/// A frequency as lists write it, such as `1,200` or `0.5%`.
pub fn frequency(text: &str) -> Option<f64> {
    let bare = text.trim().trim_matches('"').trim_end_matches('%');
    if bare.starts_with(char::is_alphabetic) {
        return None;
    }
    let digits = String::from_iter(bare.nfkc()).replace([',', ' '], "");
    let is_number =
        |number: &f64| number.is_finite() && digits.starts_with(|c: char| c.is_ascii_digit());
    digits.parse().ok().filter(is_number)
}

/// The first number with a point, if each of those has three digits after it.
fn grouped_by_points(text: &str) -> Option<String> {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit() && c != '.').map(|run| run.trim_matches('.'));
    let mut dotted = numbers.filter(|number| number.contains('.'));
    let is_grouped = |number: &str| {
        !number.starts_with('0') && number.split('.').skip(1).all(|group| group.len() == 3)
    };
    dotted.clone().all(is_grouped).then(|| dotted.next().map(String::from))?
}

const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];
const WORD_HEADINGS: [&str; 6] = ["word", "words", "词", "词语", "单词", "단어"];
const FREQUENCY_HEADINGS: [&str; 5] = ["count", "frequency", "freq", "词频", "빈도"];

fn is_one_of(names: &[&str], entry: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(entry.trim()))
}
