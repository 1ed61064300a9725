//! Picks words from a list so that their lengths fill the board.

use std::collections::BTreeSet;

use gridwright_runtime::data::Rng;
use gridwright_runtime::data::word_path::{Answer, Letter, MAX_ANSWER_CELLS, WordPath};

use super::impossible::lies_within;
use super::{islands, letters_of};
use crate::effort::Effort;
use crate::request::Request;
use crate::spelling::even_case;
use crate::text;
use crate::text::Text;
use crate::word_list::{Word, WordList};
use crate::word_path::answers::{balance, free_cells};

/// With filler, the share of the free cells that words take.
const FILLED: f64 = 0.75;
const TRIES: usize = 20;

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
    let blocked: Vec<_> =
        request.block_list.iter().map(|word| letters_of(&even_case(word))).collect();
    for _ in 0..TRIES {
        _ = effort.spend(list.words.len() as u64);
        let mut picker = Picker {
            candidates: candidates(list, request, rng),
            chosen: words.answers.iter().map(|answer| letters_of(&answer.word)).collect(),
            blocked: &blocked,
        };
        let picked: Option<Vec<_>> =
            rooms.iter().map(|&room| picker.fill(room, words.filler)).collect();
        if let Some(picked) = picked {
            words.answers.extend(
                picked
                    .concat()
                    .into_iter()
                    .map(|word| Answer { word: word.text.clone(), ..Answer::default() }),
            );
            return Ok(());
        }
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

/// The least used words first, and among those the frequent ones more likely early.
fn candidates<'a>(list: &'a WordList, request: Request, rng: &mut Rng) -> Vec<&'a Word> {
    // One letter is no puzzle, and two of the Latin alphabet turn up everywhere.
    let is_playable = |word: &&Word| word.length > if word.text.is_ascii() { 2 } else { 1 };
    let draw = |word: &'a Word| {
        let chance = (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
        let uses = request.uses.and_then(|uses| uses.get(&word.text)).copied().unwrap_or(0);
        (uses, -(1.0 - chance).ln() / word.frequency.unwrap_or(1.0).max(1e-9).sqrt(), word)
    };
    let mut candidates: Vec<_> = list.words.iter().filter(is_playable).map(draw).collect();
    candidates.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    candidates.into_iter().map(|(.., word)| word).collect()
}

struct Picker<'a> {
    candidates: Vec<&'a Word>,
    chosen: Vec<Vec<Letter>>,
    blocked: &'a [Vec<Letter>],
}

impl<'a> Picker<'a> {
    /// Goes through the candidates, taking each word after which the rest can still be filled.
    fn fill(&mut self, room: usize, has_filler: bool) -> Option<Vec<&'a Word>> {
        let mut left = if has_filler { (room as f64 * FILLED).ceil() as usize } else { room };
        // For each total, the last place in the candidates from which the words on can make it up.
        let mut latest = vec![None; left + 1];
        latest[0] = Some(self.candidates.len());
        let mut seen = [0; MAX_ANSWER_CELLS + 1];
        for (at, word) in self.candidates.iter().enumerate().rev() {
            seen[word.length] += word.length;
            // More words of one length than the room holds add nothing.
            for total in (word.length..=if seen[word.length] <= left { left } else { 0 }).rev() {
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
            let letters = letters_of(&word.text);
            let clashes =
                |other: &Vec<_>| lies_within(&letters, other) || lies_within(other, &letters);
            if !self.chosen.iter().any(clashes)
                && !self.blocked.iter().any(|blocked| lies_within(blocked, &letters))
            {
                self.chosen.push(letters);
                picked.push(word);
                left = rest;
            }
        }
        (left == 0 || has_filler).then_some(picked)
    }
}
