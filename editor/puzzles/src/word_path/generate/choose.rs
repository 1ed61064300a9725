//! Picks words from a list: for the paths that are given, and so that their lengths fill the rest.

use std::collections::{BTreeSet, HashMap};

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::{Letter, MAX_ANSWER_CELLS, Steps, WordPath};

use super::board::{chance, islands, longest_line};
use super::impossible::lies_within;
use super::repair::Rework;
use crate::effort::{Effort, Spent};
use crate::lexicon::Lexicon;
use crate::request::{Request, Share};
use crate::text;
use crate::text::Text;
use crate::word_list::{Word, WordList};
use crate::word_path::answers::{balance, free_cells};
use crate::word_path::letters::letters_of;
use crate::word_path::open_paths::{fill, fits, open};

/// With filler, the share of the free cells that words take: winding ones, and straight ones.
const FILLED: f64 = 0.75;
const FILLED_STRAIGHT: f64 = 0.55;
/// With diagonal steps, more letters than this leave too many ways to trace a word elsewhere.
const MOST_WINDING_LETTERS: f64 = 600.0;
const TRIES: usize = 20;
/// The words that are tried on one given path.
const TRIES_PER_PATH: usize = 60;

/// Gives each open path a word that brings no flaw, and says whether all got one.
pub fn fill_paths(
    words: &mut WordPath,
    list: &WordList,
    request: Request,
    rework: &Rework,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    let open = open(words);
    if open.is_empty() {
        return Ok(true);
    }
    effort.spend(list.words.len() as u64)?;
    let candidates = candidates(list, request, rng);
    let mut picker = Picker::new(words, Vec::new(), request.lexicon);
    let known = rework.flaws(words, usize::MAX, effort)?.len();
    'paths: for index in open {
        let path = words.answers[index].path.clone();
        let suits = |word: &&&Word| word.length == path.len() && fits(words, &word.text, &path);
        let suited = candidates.iter().filter(suits).filter(|word| picker.allows(word));
        for word in Vec::from_iter(suited.take(TRIES_PER_PATH)) {
            let mut filled = words.clone();
            fill(&mut filled, index, word.answer());
            if rework.flaws(&filled, known, effort)?.len() <= known {
                picker.chosen.push(letters_of(&word.text));
                *words = filled;
                continue 'paths;
            }
        }
        return Ok(false);
    }
    Ok(true)
}

/// Adds waiting words for the free cells.
pub fn add_words(
    words: &mut WordPath,
    list: &WordList,
    request: Request,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<(), Text> {
    let (letters, cells) = balance(words);
    let mut rooms: Vec<usize> = islands(words, &free_cells(words)).iter().map(Vec::len).collect();
    rooms.sort_unstable();
    // The words that are there already are counted against the largest island.
    if let Some(largest) = rooms.last_mut() {
        *largest = largest.saturating_sub(letters);
    }
    let longest = longest_line(words);
    let filled = words.filler.then_some(match words.steps {
        _ if words.straight => FILLED_STRAIGHT,
        Steps::Diagonal => FILLED.min(MOST_WINDING_LETTERS / cells as f64),
        Steps::Orthogonal => FILLED,
    });
    for tried in 0..TRIES {
        _ = effort.spend(list.words.len() as u64);
        let mut candidates = candidates(list, request, rng);
        // One letter is no puzzle, and two of the Latin alphabet turn up everywhere.
        candidates.retain(|word| {
            let shortest = if word.text.is_ascii() { 3 } else { 2 };
            (shortest..=longest).contains(&word.length)
        });
        let mut picker = Picker::new(words, candidates, request.lexicon);
        picker.is_lenient = tried >= TRIES / 2;
        let picked: Option<Vec<_>> = rooms.iter().map(|&room| picker.fill(room, filled)).collect();
        if let Some(picked) = picked {
            words.answers.extend(picked.concat().into_iter().map(Word::answer));
            return Ok(());
        }
    }
    if let (1.., short @ 1..=2) = (letters, cells.saturating_sub(letters)) {
        return Err(text!("letters-too-few", count = short, letters = letters, cells = cells));
    }
    let lengths =
        Vec::from_iter(list.words.iter().map(|word| word.length).collect::<BTreeSet<_>>());
    Err(text!(
        "list-cannot-fill",
        count = list.words.len(),
        lengths = text::list(&lengths),
        cells = cells.saturating_sub(letters)
    ))
}

/// The list in the order in which words are tried: the least used first, then the request's own
/// share, and then by a random draw weighted by frequency.
fn candidates<'a>(list: &'a WordList, request: Request, rng: &mut Rng) -> Vec<&'a Word> {
    let Share { index, count } = request.share;
    let mut ranks = HashMap::<usize, usize>::new();
    let draw = |word: &'a Word| {
        let uses = request.uses.and_then(|uses| uses.get(&word.text)).copied().unwrap_or(0);
        let rank = ranks.entry(uses).or_default();
        let is_in_other_share = *rank % count.max(1) != index;
        *rank += 1;
        let weight = word.frequency.unwrap_or(1.0).max(1e-9).sqrt();
        ((uses, is_in_other_share), -(1.0 - chance(rng)).ln() / weight, word)
    };
    let mut candidates: Vec<_> = list.words.iter().map(draw).collect();
    candidates.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    candidates.into_iter().map(|(.., word)| word).collect()
}

struct Picker<'a> {
    candidates: Vec<&'a Word>,
    chosen: Vec<Vec<Letter>>,
    lexicon: &'a Lexicon,
    /// Whether a word may have one of the built-in blocked words within it, as GRAPE has.
    is_lenient: bool,
}

impl<'a> Picker<'a> {
    fn new(words: &WordPath, candidates: Vec<&'a Word>, lexicon: &'a Lexicon) -> Self {
        let chosen = words.answers.iter().map(|answer| letters_of(&answer.word)).collect();
        Self { candidates, chosen, lexicon, is_lenient: false }
    }

    fn allows(&self, word: &Word) -> bool {
        let letters = letters_of(&word.text);
        let clashes = |other: &Vec<_>| lies_within(&letters, other) || lies_within(other, &letters);
        let is_tolerated = |blocked: &&str| {
            // A word that is one letter longer is likely its plural.
            let is_whole = word.text.starts_with(blocked) && word.text.len() <= blocked.len() + 1;
            self.is_lenient && !is_whole && !self.lexicon.is_own_blocked(blocked)
        };
        !self.chosen.iter().any(clashes)
            && self.lexicon.blocked_within(&word.text).iter().all(is_tolerated)
    }

    /// Goes through the candidates, taking each word after which the rest can still be filled. With
    /// filler, only the `filled` share of the room is.
    fn fill(&mut self, room: usize, filled: Option<f64>) -> Option<Vec<&'a Word>> {
        let has_filler = filled.is_some();
        let mut left = (room as f64 * filled.unwrap_or(1.0)).ceil() as usize;
        // Subset sum: for each total, the highest index from which the remaining candidates can
        // still make it.
        let mut latest = vec![None; left + 1];
        latest[0] = Some(self.candidates.len());
        let mut seen = [0; MAX_ANSWER_CELLS + 1];
        for (at, word) in self.candidates.iter().enumerate().rev() {
            seen[word.length] += word.length;
            // More words of one length than the room holds add nothing.
            if seen[word.length] > left {
                continue;
            }
            for total in (word.length..=left).rev() {
                latest[total] = latest[total].or(latest[total - word.length].and(Some(at)));
            }
        }
        let mut picked = Vec::new();
        for (at, &word) in self.candidates.iter().enumerate() {
            let Some(rest) =
                left.checked_sub(word.length).filter(|&rest| has_filler || latest[rest] > Some(at))
            else {
                continue;
            };
            if self.allows(word) {
                self.chosen.push(letters_of(&word.text));
                picked.push(word);
                left = rest;
            }
        }
        (left == 0 || has_filler).then_some(picked)
    }
}
