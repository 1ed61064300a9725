//! Fills templates. One seed gives the same levels on any number of cores.

use std::collections::{HashMap, HashSet};

use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle, Rng};
use rayon::prelude::*;

use crate::board::Board;
use crate::board::symmetry::Symmetry;
use crate::contents::{Contents, stable_hash};
use crate::effort::Control;
use crate::text::Text;
use crate::word_path::list::WordList;
use crate::{link, stones, sudoku, text, word_path};

/// Repeats in a row after which a template is taken to have no more to give.
const PATIENCE: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    pub grade: Option<Grade>,
    /// Of a sudoku's givens, where no pattern is painted.
    pub symmetry: Symmetry,
    /// For word boards: words to choose from, how often each has been used, and words to avoid.
    pub words: Option<&'a WordList>,
    pub uses: Option<&'a HashMap<String, usize>>,
    pub block_list: &'a [String],
}

/// The templates that need no pack.
pub fn built_in() -> Contents {
    crate::file::read::parse(include_str!("../templates.ron")).unwrap_or_default()
}

/// One filling of `template`, under the same id. An error says why there is none.
pub fn generate(
    template: &Level,
    request: Request,
    seed: u64,
    control: &Control,
) -> Result<Level, Text> {
    let rng = &mut Rng::new(seed);
    let puzzle = match &template.puzzle {
        Puzzle::Link(link) => {
            return link::generate::generate(template, link, request.grade, rng, control);
        }
        Puzzle::Sudoku(sudoku) => {
            Puzzle::Sudoku(sudoku::generate::generate(sudoku, request, rng, control)?)
        }
        Puzzle::WordPath(words) => {
            Puzzle::WordPath(word_path::lay::generate(words, request, rng, control)?)
        }
        Puzzle::Stones(stones) => {
            Puzzle::Stones(stones::generate::generate(stones, request.grade, rng, control)?)
        }
    };
    Ok(Level { puzzle, ..template.clone() })
}

/// `count` fillings that differ from each other and from the levels of `pack`.
pub fn batch(
    template: &Level,
    request: Request,
    (count, seed): (usize, u64),
    pack: &Contents,
    on_made: impl Fn() + Sync,
) -> Result<Vec<Level>, Text> {
    let board = |level: &Level| level.puzzle.row_strings().join("\n");
    let mut boards: HashSet<String> = pack.levels().map(|entry| board(&entry.level)).collect();
    let (mut ids, mut seeds, control) = (pack.ids(), Rng::new(seed), Control::default());
    let (mut levels, mut repeats) = (Vec::new(), 0);
    let mut uses = HashMap::new();
    pack.levels().for_each(|entry| count_uses(&entry.level, &mut uses));
    while levels.len() < count {
        // A lone first try finds an impossible request out before all the others are spent on it.
        // Boards from a word list come one at a time, since each depends on the words used before.
        let round = if levels.is_empty() || request.words.is_some() {
            1
        } else {
            (count - levels.len()).min(16 + levels.len())
        };
        let round: Vec<u64> = (0..round).map(|_| seeds.next_u64()).collect();
        let make = |&seed: &u64| {
            generate(template, Request { uses: Some(&uses), ..request }, seed, &control)
                .inspect(|_| on_made())
        };
        for made in round.par_iter().with_max_len(1).map(make).collect::<Vec<_>>() {
            let made = made?;
            repeats += 1;
            if boards.insert(board(&made)) {
                let mut hashes = Rng::new(stable_hash(&board(&made)));
                let mut names = std::iter::repeat_with(|| {
                    format!("{}-{:06x}", template.id, hashes.next_u64() >> 40)
                });
                let id = names.find(|id| ids.insert(id.clone())).unwrap_or_default();
                let title = if made.title.is_empty() {
                    String::new()
                } else {
                    format!("{} {}", made.title, levels.len() + 1)
                };
                count_uses(&made, &mut uses);
                levels.push(Level { id, title, draft: false, ..made });
                repeats = 0;
            } else if repeats > PATIENCE {
                return Err(text!("too-few-fillings", found = levels.len(), count = count));
            }
        }
    }
    Ok(levels)
}

pub fn count_uses(level: &Level, uses: &mut HashMap<String, usize>) {
    level
        .puzzle
        .answers()
        .iter()
        .for_each(|answer| *uses.entry(answer.word.clone()).or_default() += 1);
}
