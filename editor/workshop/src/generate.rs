//! Fills templates. One seed gives the same levels on any number of cores.

use std::collections::HashSet;

use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle, Rng};
use rayon::prelude::*;

use crate::board::Board;
use crate::board::symmetry::Symmetry;
use crate::contents::{Contents, stable_hash};
use crate::effort::Control;
use crate::kind::Kind;
use crate::text::Text;
use crate::{link, sudoku, text};

/// Repeats in a row after which a template is taken to have no more to give.
const PATIENCE: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub grade: Option<Grade>,
    /// Of a sudoku's givens, where no pattern is painted.
    pub symmetry: Symmetry,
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
    match &template.puzzle {
        Puzzle::Link(link) => link::generate::generate(template, link, request.grade, rng, control),
        Puzzle::Sudoku(sudoku) => {
            let puzzle = Puzzle::Sudoku(sudoku::generate::generate(sudoku, request, rng, control)?);
            Ok(Level { puzzle, ..template.clone() })
        }
        puzzle => Err(text!("cannot-generate-kind", kind = Kind::of(puzzle).word())),
    }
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
    while levels.len() < count {
        // A lone first try finds an impossible request out before all the others are spent on it.
        let round =
            if levels.is_empty() { 1 } else { (count - levels.len()).min(16 + levels.len()) };
        let round: Vec<u64> = (0..round).map(|_| seeds.next_u64()).collect();
        let make = |&seed: &u64| generate(template, request, seed, &control).inspect(|_| on_made());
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
                levels.push(Level { id, title, draft: false, ..made });
                repeats = 0;
            } else if repeats > PATIENCE {
                return Err(text!("too-few-fillings", found = levels.len(), count = count));
            }
        }
    }
    Ok(levels)
}
