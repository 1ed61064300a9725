//! Places answers by the paths that a file gives, in whichever numbering spells them.

use std::cmp::Reverse;

use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_runtime::data::word_path::{Answer, Letter, MAX_ANSWER_CELLS, Steps, WordPath};
use gridwright_runtime::data::{Grid, Symbol};
use gridwright_runtime::{Cell, Size};
use strum::VariantArray;

use crate::import::ambiguity::Ambiguity;
use crate::import::collector::Collector;
use crate::import::grid;
use crate::import::reason::Reason;
use crate::import::word_board::{RawAnswer, WordBoard};
use crate::legacy::{Datum, Numbering, Recipe};

/// The puzzle with all the board's answers, and the numbering that spells them. An answer that the
/// file gives no path has none yet.
pub fn place_answers(
    board: &WordBoard,
    collector: &mut Collector,
) -> Result<(WordPath, Option<Numbering>), Reason> {
    let mut raw_paths = board.answers.iter().filter_map(|answer| answer.path.as_ref());
    if raw_paths.any(|path| path.cell_count() > MAX_ANSWER_CELLS) {
        return Err(Reason::AnswerTooLong);
    }
    let mut puzzle = WordPath::new(match &board.letters {
        Some(letters) => letters.map(letter),
        None => {
            if collector.recipe.words.is_none() {
                collector.remark(text!("waits-for-letters"));
            }
            Grid::filled(size_for_paths(&board.answers, &collector.recipe)?, Letter::Slot)
        }
    });
    let Trial { paths, numbering, matches, .. } =
        choose_numbering(&puzzle, &board.answers, collector)?;
    for (raw, path) in board.answers.iter().zip(paths) {
        let word = spelling(&puzzle, raw, &path).unwrap_or_else(|| raw.word.clone());
        let clue = raw.clue.clone();
        puzzle.answers.push(Answer { word, path, clue, spanning: raw.is_spanning, locked: false });
    }
    let is_diagonal =
        |&[a, b]: &[Cell; 2]| Steps::Diagonal.join(a, b) && !Steps::Orthogonal.join(a, b);
    if board.is_diagonal
        || puzzle.answers.iter().any(|answer| answer.path.array_windows().any(is_diagonal))
    {
        puzzle.steps = Steps::Diagonal;
    }
    Ok((puzzle, (matches > 0).then_some(numbering)))
}

fn letter(value: &Datum) -> Letter {
    if value.is_usually_empty() || value.text() == Some("#") {
        return Letter::Hole;
    }
    Letter::parse(&value.to_string()).unwrap_or(Letter::Hole)
}

/// `--size`, or else the smallest board that holds the paths.
fn size_for_paths(answers: &[RawAnswer], recipe: &Recipe) -> Result<Size, Reason> {
    if let Some(size) = recipe.size {
        return Ok(size);
    }
    let numbering = recipe.numbering.unwrap_or(Numbering::RowsFrom0);
    let one_cell = Size::new(1, 1);
    let paths = answers.iter().filter_map(|answer| answer.path.as_ref());
    let cells = paths.flat_map(|path| path.cells(numbering, one_cell));
    let size = Area::around(cells.chain([Cell::default()])).map_or(one_cell, |area| area.size);
    grid::checked_size(size.rows as usize, size.cols as usize)
}

/// The letters along `path`, if they are the answer's word in either case, or it has no word.
fn spelling(puzzle: &WordPath, answer: &RawAnswer, path: &[Cell]) -> Option<String> {
    let is_word = |letters: &String| {
        let word = answer.word.replace(' ', "");
        let is_alike = |casing: &Casing| casing.capitals(letters) == casing.capitals(&word);
        word.is_empty()
            || [Casing::default(), Casing::TURKISH].iter().any(is_alike)
            || letters.to_uppercase() == word.to_uppercase()
    };
    puzzle.spell(path).filter(|letters| !path.is_empty() && is_word(letters))
}

/// The answers' paths under one way of numbering the cells.
struct Trial {
    numbering: Numbering,
    counts_from_bottom: bool,
    paths: Vec<Vec<Cell>>,
    /// How many of the paths spell their answers.
    matches: usize,
}

impl Trial {
    fn new(
        puzzle: &WordPath,
        answers: &[RawAnswer],
        numbering: Numbering,
        counts_from_bottom: bool,
    ) -> Self {
        let size = puzzle.rows.size();
        let mut trial = Self { numbering, counts_from_bottom, paths: Vec::new(), matches: 0 };
        for answer in answers {
            let mut path =
                answer.path.as_ref().map_or(Vec::new(), |raw| raw.cells(numbering, size));
            if counts_from_bottom {
                for cell in &mut path {
                    cell.row = size.rows - 1 - cell.row;
                }
            }
            trial.matches += usize::from(spelling(puzzle, answer, &path).is_some());
            trial.paths.push(path);
        }
        trial
    }

    /// Lower is better.
    fn rank(&self) -> (Reverse<usize>, bool) {
        (Reverse(self.matches), self.counts_from_bottom)
    }
}

/// The answers' paths in the numbering that spells most of them.
fn choose_numbering(
    puzzle: &WordPath,
    answers: &[RawAnswer],
    collector: &mut Collector,
) -> Result<Trial, Reason> {
    // Without words to spell, only the base can be detected: by whether the paths stay on the
    // board.
    let has_words = answers.iter().any(|answer| !answer.word.is_empty());
    let mut trials = Vec::new();
    for &numbering in Numbering::VARIANTS {
        let is_allowed = match collector.recipe.numbering {
            Some(asked) => asked == numbering,
            None => has_words || !numbering.is_column_major(),
        };
        if is_allowed {
            trials.push(Trial::new(puzzle, answers, numbering, false));
            trials.extend(has_words.then(|| Trial::new(puzzle, answers, numbering, true)));
        }
    }
    let best_rank = trials.iter().map(Trial::rank).min();
    trials.retain(|trial| Some(trial.rank()) == best_rank);
    // At least one numbering is always allowed.
    let best = &trials[0];
    if best.matches > 0 {
        if has_words && trials.iter().any(|trial| trial.paths != best.paths) {
            return Err(Ambiguity::numbering(trials.iter().map(|trial| trial.numbering)).into());
        }
        let numbering = best.numbering.meaning();
        collector.remark(if best.counts_from_bottom {
            text!("read-numbering-upturned", numbering = numbering)
        } else {
            text!("read-numbering", numbering = numbering)
        });
    }
    Ok(trials.swap_remove(0))
}
