//! Finds the stray traces through a few cells: of an answer over other cells, or of a blocked word.
//!
//! It steers the search, at a cost that does not grow with the board. It folds case roughly and gives
//! up on tangles, so a finished board is still checked in full.

use std::collections::{HashMap, HashSet};

use gridwright_runtime::Cell;
use gridwright_runtime::data::stable_hash;
use gridwright_runtime::data::word_path::{Letter, WordPath, turns};
use unicode_segmentation::UnicodeSegmentation;

use crate::effort::{Effort, Spent};
use crate::lexicon::Lexicon;

const STEPS_PER_CELL: u64 = 2_000;

/// A letter as a number, in either case.
type Code = u32;

fn code(letter: &str) -> Code {
    let mut chars = letter.chars();
    match (chars.next(), chars.next()) {
        (Some(only), None) if only.is_ascii() => only.to_ascii_uppercase().into(),
        (Some(only @ ..'\u{2e80}'), None) if only != 'ß' => {
            only.to_uppercase().next().unwrap_or(only).into()
        }
        (Some(only), None) => only.into(),
        _ => stable_hash(letter) as Code,
    }
}

fn codes(word: &str) -> Vec<Code> {
    if word.is_ascii() {
        word.split_inclusive(|_| true).map(code).collect()
    } else {
        word.graphemes(true).map(code).collect()
    }
}

#[derive(Default)]
pub struct Strays {
    /// Each with the index of its answer, unless it is a blocked word.
    words: Vec<(Vec<Code>, Option<usize>)>,
    /// For each letter, the words that have it and its place in them.
    places: HashMap<Code, Vec<(usize, usize)>>,
}

impl Strays {
    /// For a board that has all its words.
    pub fn new(board: &WordPath, lexicon: &Lexicon) -> Self {
        let mut strays = Self::default();
        for (index, answer) in board.answers.iter().enumerate() {
            strays.add(codes(&answer.word), Some(index));
        }
        let painted = board.rows.values().iter().filter_map(Letter::text).map(code);
        let present = HashSet::<Code>::from_iter(strays.places.keys().copied().chain(painted));
        let capitals = Vec::from_iter(
            board.answers.iter().map(|answer| lexicon.casing.capitals(&answer.word)),
        );
        // Backwards too, since a trace can run either way.
        let mut unavoidable = capitals.join(" ");
        unavoidable.extend(capitals.iter().flat_map(|word| word.chars().chain([' ']).rev()));
        let short = lexicon.short_blocked.iter().map(String::as_str).filter(|_| board.straight);
        for word in lexicon.blocked.iter().chain(short) {
            let letters = codes(word);
            if letters.iter().all(|letter| present.contains(letter)) && !unavoidable.contains(word)
            {
                strays.add(letters, None);
            }
        }
        strays
    }

    fn add(&mut self, letters: Vec<Code>, answer: Option<usize>) {
        for (at, &letter) in letters.iter().enumerate() {
            self.places.entry(letter).or_default().push((self.words.len(), at));
        }
        self.words.push((letters, answer));
    }

    /// Each stray trace through any of the sorted `cells`, listed once. It may stop once it has
    /// more than `most`.
    pub fn through(
        &self,
        board: &WordPath,
        cells: &[Cell],
        most: usize,
        effort: &mut Effort,
    ) -> Result<Vec<Vec<Cell>>, Spent> {
        let mut search = Search {
            board,
            cells,
            word: &[],
            own: &[],
            route: Vec::new(),
            found: Vec::new(),
            steps: 0,
        };
        for &cell in cells {
            let Some(places) = search.code(cell).and_then(|letter| self.places.get(&letter)) else {
                continue;
            };
            let around =
                Vec::from_iter(board.steps.around(cell).filter_map(|next| search.code(next)));
            search.steps = 0;
            for &(word, at) in places {
                let (letters, answer) = &self.words[word];
                let is_near =
                    |at: usize| letters.get(at).is_none_or(|letter| around.contains(letter));
                if is_near(at + 1) && is_near(at.wrapping_sub(1)) {
                    search.word = letters;
                    search.own = answer.map_or(&[], |index| &board.answers[index].path);
                    search.route.clear();
                    search.route.push(cell);
                    search.grow(at);
                }
            }
            effort.spend(2 + search.steps + places.len() as u64 / 8)?;
            if search.found.len() > most {
                break;
            }
        }
        Ok(search.found)
    }
}

struct Search<'a> {
    board: &'a WordPath,
    cells: &'a [Cell],
    word: &'a [Code],
    /// The path of the word's answer.
    own: &'a [Cell],
    route: Vec<Cell>,
    found: Vec<Vec<Cell>>,
    steps: u64,
}

impl Search<'_> {
    fn code(&self, cell: Cell) -> Option<Code> {
        self.board.rows.get(cell)?.text().map(code)
    }

    /// The route begins at the letter `first`. It grows back to the word's start, and then on to its end.
    fn grow(&mut self, first: usize) {
        self.steps += 1;
        let length = self.route.len();
        if length == self.word.len() {
            if self.route.iter().any(|cell| !self.own.contains(cell)) {
                self.found.push(self.route.clone());
            }
            return;
        }
        let (letter, end, inner, place) = match first {
            0 => (length, length - 1, length.wrapping_sub(2), length),
            _ => (first - 1, 0, 1, 0),
        };
        for cell in self.board.steps.around(self.route[end]) {
            let is_bent =
                |&inner: &Cell| self.board.straight && turns([inner, self.route[end], cell]);
            // A trace is counted at the first of the cells that it passes.
            let is_counted_earlier = || first > 0 && self.cells.binary_search(&cell).is_ok();
            if self.code(cell) == Some(self.word[letter])
                && self.steps < STEPS_PER_CELL
                && !self.route.contains(&cell)
                && !self.route.get(inner).is_some_and(is_bent)
                && !is_counted_earlier()
            {
                self.route.insert(place, cell);
                self.grow(first.saturating_sub(1));
                self.route.remove(place);
            }
        }
    }
}
