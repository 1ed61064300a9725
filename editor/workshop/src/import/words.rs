//! Puts words on letters: by their paths, in whichever numbering spells them, or by searching.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use gridwright_runtime::data::word_path::{Answer, Letter, MAX_ANSWER_CELLS, Steps, WordPath};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use super::cells::within_limit;
use super::{Choice, Content, Doubt, Harvest, Options, table};
use crate::board::Area;
use crate::effort::{Control, DEFAULT_EFFORT, Effort};
use crate::file::read_text;
use crate::legacy::Datum;
use crate::setting::Setting;
use crate::text;
use crate::text::Text;
use crate::word_path::letters::even_case;
use crate::word_path::{can_trace, lay, list};

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub letters: Option<Grid<Datum>>,
    pub answers: Vec<Written>,
    /// Whether the format itself says that steps may be diagonal.
    pub is_diagonal: bool,
}

/// An answer as a file gives it.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub word: String,
    pub route: Option<Route>,
    pub clue: String,
    pub is_spanning: bool,
}

#[derive(Clone, Debug)]
pub enum Route {
    Indices(Vec<i64>),
    Pairs(Vec<(i64, i64)>),
}

/// How a file numbers cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// Indices run down the columns, and a pair gives the column first.
    by_columns: bool,
    first: i64,
}

impl Numbering {
    pub const ALL: [Self; 4] = [
        Self { by_columns: false, first: 0 },
        Self { by_columns: false, first: 1 },
        Self { by_columns: true, first: 0 },
        Self { by_columns: true, first: 1 },
    ];

    pub fn name(self) -> &'static str {
        ["rows-from-0", "rows-from-1", "columns-from-0", "columns-from-1"]
            [2 * usize::from(self.by_columns) + self.first as usize]
    }
}

impl Route {
    pub fn steps(&self) -> usize {
        match self {
            Self::Indices(indices) => indices.len(),
            Self::Pairs(pairs) => pairs.len(),
        }
    }

    fn cells(&self, Numbering { by_columns, first }: Numbering, size: Size) -> Vec<Cell> {
        let from_zero = |number: i64| (number.clamp(-1, 1 << 20) - first) as i32;
        let cell = |(a, b)| if by_columns { Cell::new(b, a) } else { Cell::new(a, b) };
        let length = if by_columns { size.rows } else { size.cols }.max(1);
        match self {
            Self::Indices(indices) => indices
                .iter()
                .map(|&index| {
                    cell((from_zero(index).div_euclid(length), from_zero(index).rem_euclid(length)))
                })
                .collect(),
            Self::Pairs(pairs) => {
                pairs.iter().map(|&(a, b)| cell((from_zero(a), from_zero(b)))).collect()
            }
        }
    }
}

/// Strings such as `020100` as answers, if most of them are paths.
pub fn digit_paths(texts: &[&str]) -> Option<Vec<Written>> {
    let pairs = |text: &&str| {
        let digits: Vec<i64> = text
            .trim()
            .chars()
            .map(|digit| digit.to_digit(10).map(i64::from))
            .collect::<Option<_>>()?;
        (digits.len().is_multiple_of(2) && !digits.is_empty())
            .then(|| Vec::from_iter(digits.chunks(2).map(|pair| (pair[0], pair[1]))))
    };
    let paths: Vec<Vec<(i64, i64)>> = texts.iter().map(pairs).collect::<Option<_>>()?;
    let is_path = |path: &&Vec<(i64, i64)>| {
        let is_step = |step: &[(i64, i64)]| {
            step[0].0.abs_diff(step[1].0).max(step[0].1.abs_diff(step[1].1)) == 1
        };
        (2..=MAX_ANSWER_CELLS).contains(&path.len()) && path.windows(2).all(is_step)
    };
    // Rows of a mask, such as 0110, can pass for paths, but they go over the same cells again and again.
    let (steps, cells) =
        (paths.iter().flatten().count(), BTreeSet::from_iter(paths.iter().flatten()).len());
    let written = |path| Written { route: Some(Route::Pairs(path)), ..Written::default() };
    (2 * paths.iter().filter(is_path).count() > paths.len() && 4 * cells > 3 * steps)
        .then(|| paths.into_iter().map(written).collect())
}

fn read_letters(path: &Path, harvest: &mut Harvest) -> Result<Vec<Grid<Datum>>, Text> {
    let decoded = read_text(path).map_err(|error| error.text())?;
    if let Some(encoding) = decoded.guessed {
        harvest.remark(text!("encoding-guessed", path = path, encoding = encoding));
    }
    let options = Options { blank_rows: harvest.options.blank_rows, ..Options::default() };
    let boards = table::boards(&decoded.text, &options)
        .map_err(|doubt| text!("cannot-open", path = path, cause = doubt.reason))?;
    // The letters are as the player sees them, and the level is about to be flipped.
    let upturned = |letters: Grid<Datum>| {
        Grid::from_fn(letters.size(), |cell| {
            letters[Cell::new(letters.size().rows - 1 - cell.row, cell.col)].clone()
        })
    };
    Ok(if harvest.options.dialect.flips_rows {
        boards.into_iter().map(upturned).collect()
    } else {
        boards
    })
}

/// Turns each word board into a puzzle, with the help of `--letters` and `--words`.
pub(super) fn lay_out(harvest: &mut Harvest) -> Result<(), Doubt> {
    let (options, mut found) = (harvest.options, std::mem::take(&mut harvest.found));
    let boards = || {
        found.iter().filter_map(|found| {
            if let Content::Words(board) = &found.content { Some(board) } else { None }
        })
    };
    let (count, waiting) =
        (boards().count(), boards().filter(|board| board.letters.is_none()).count());
    let mut letters = match &options.letters {
        Some(path) if waiting > 0 => match read_letters(path, harvest)? {
            boards if boards.len() == waiting => boards.into_iter(),
            boards => {
                return Err(text!(
                    "letters-miscounted",
                    path = &**path,
                    found = boards.len(),
                    wanted = waiting
                )
                .into());
            }
        },
        _ => Vec::new().into_iter(),
    };
    let (list, remarks) = options
        .words
        .as_deref()
        .filter(|_| count > 0)
        .map(list::load)
        .transpose()?
        .unwrap_or_default();
    remarks.into_iter().for_each(|remark| harvest.remark(remark));
    for found in &mut found {
        let Content::Words(board) = &mut found.content else { continue };
        board.letters = board.letters.take().or_else(|| letters.next());
        let mut words = place(board, harvest).map_err(|doubt| doubt.at(found.place.clone()))?;
        let listed = list.words.iter().filter(|_| board.answers.is_empty());
        words
            .answers
            .extend(listed.map(|word| Answer { word: word.text.clone(), ..Answer::default() }));
        let words = search(words, count > 1 && board.answers.is_empty(), options);
        let stated = (words.steps == Steps::Diagonal).then_some("steps");
        found.content = Content::Puzzle(Puzzle::WordPath(words), stated.into_iter().collect());
    }
    harvest.found = found;
    Ok(())
}

/// The letters with the answers that have paths.
fn place(board: &Board, harvest: &mut Harvest) -> Result<WordPath, Doubt> {
    let routes = || board.answers.iter().filter_map(|answer| answer.route.as_ref());
    if routes().any(|route| route.steps() > MAX_ANSWER_CELLS) {
        return Err(text!("answer-too-long", limit = MAX_ANSWER_CELLS).into());
    }
    let letter = |value: &Datum| {
        Letter::parse(&value.to_string())
            .filter(|_| !value.is_nothing() && value.text() != Some("#"))
    };
    let mut words = WordPath::new(match &board.letters {
        Some(letters) => letters.map(|value| letter(value).unwrap_or(Letter::Hole)),
        None => {
            let cells = routes().flat_map(|route| {
                route.cells(harvest.options.numbering.unwrap_or(Numbering::ALL[0]), Size::new(1, 1))
            });
            let size = Area::around(cells.chain([Cell::default()]))
                .map_or(Size::new(1, 1), |area| area.size);
            harvest.remark(text!("waits-for-letters"));
            Grid::filled(
                harvest
                    .options
                    .size
                    .map_or_else(|| within_limit(size.rows as usize, size.cols as usize), Ok)?,
                Letter::Slot,
            )
        }
    });
    let answer = |(written, path): (&Written, Vec<Cell>)| {
        let word = spelt(&words, written, &path).unwrap_or_else(|| written.word.clone());
        Answer {
            word,
            path,
            clue: written.clue.clone(),
            spanning: written.is_spanning,
            locked: false,
        }
    };
    words.answers =
        board.answers.iter().zip(paths(&words, &board.answers, harvest)?).map(answer).collect();
    let is_diagonal = |step: &[Cell]| {
        Steps::Diagonal.join(step[0], step[1]) && !Steps::Orthogonal.join(step[0], step[1])
    };
    if board.is_diagonal
        || words.answers.iter().any(|answer| answer.path.windows(2).any(is_diagonal))
    {
        words.steps = Steps::Diagonal;
    }
    Ok(words)
}

/// The letters along `path`, if they are the answer's word in any case, or it has no word.
fn spelt(words: &WordPath, answer: &Written, path: &[Cell]) -> Option<String> {
    let is_word = |spelt: &String| {
        answer.word.is_empty() || even_case(spelt) == even_case(&answer.word.replace(' ', ""))
    };
    words.spell(path).filter(|spelt| !path.is_empty() && is_word(spelt))
}

/// The answers' paths in the numbering that spells most of them.
fn paths(
    words: &WordPath,
    answers: &[Written],
    harvest: &mut Harvest,
) -> Result<Vec<Vec<Cell>>, Doubt> {
    let (size, asked) = (words.rows.size(), harvest.options.numbering);
    let has_words = answers.iter().any(|answer| !answer.word.is_empty());
    // Bare paths spell nothing that could tell their numbering, save by staying on the board.
    let is_open = |numbering: &Numbering| {
        asked.map_or(has_words || !numbering.by_columns, |asked| asked == *numbering)
    };
    let mut readings = Vec::new();
    for numbering in Numbering::ALL.into_iter().filter(is_open) {
        for is_upturned in
            [false, true].into_iter().filter(|&is_upturned| has_words || !is_upturned)
        {
            let upright = |cell: Cell| {
                if is_upturned { Cell::new(size.rows - 1 - cell.row, cell.col) } else { cell }
            };
            let path = |answer: &Written| {
                answer
                    .route
                    .iter()
                    .flat_map(|route| route.cells(numbering, size))
                    .map(upright)
                    .collect()
            };
            let paths: Vec<Vec<Cell>> = answers.iter().map(path).collect();
            let hits = answers
                .iter()
                .zip(&paths)
                .filter(|(answer, path)| spelt(words, answer, path).is_some())
                .count();
            readings.push(((Reverse(hits), is_upturned), numbering, paths));
        }
    }
    readings.sort_by_key(|(rank, ..)| *rank);
    let (best @ (Reverse(hits), is_upturned), numbering, paths) = readings[0].clone();
    readings.retain(|(rank, ..)| *rank == best);
    if has_words && hits > 0 && readings.iter().any(|(.., other)| *other != paths) {
        let choices = readings.iter().map(|(_, numbering, _)| {
            Choice::new(text!(numbering.name()), "numbering", numbering.name())
        });
        return Err(Doubt { reason: text!("numbering-unclear"), choices: choices.collect() });
    }
    if hits > 0 {
        harvest.remark(text!(
            if is_upturned { "read-numbering-upturned" } else { "read-numbering" },
            numbering = text!(numbering.name())
        ));
    }
    Ok(paths)
}

/// Finds the words that have no path, ignoring case, with diagonal steps only if that finds more.
/// A word that is not there stays without a path, unless the list `is_shared` among boards.
fn search(mut words: WordPath, is_shared: bool, options: &Options) -> WordPath {
    if words.answers.iter().all(|answer| !answer.path.is_empty()) {
        return words;
    }
    let mut capitals = words.clone();
    capitals.rows = words.rows.map(|letter| {
        letter.text().map_or(letter.clone(), |text| Letter::Text(even_case(text).into()))
    });
    capitals.answers.iter_mut().for_each(|answer| answer.word = even_case(&answer.word));
    let asked = options
        .settings
        .iter()
        .find_map(|setting| if let Setting::Steps(steps) = setting { Some(*steps) } else { None });
    let allowed = Steps::ALL.into_iter().filter(|&steps| {
        asked.map_or(steps == words.steps || steps == Steps::Diagonal, |asked| asked == steps)
    });
    let control = Control::default();
    let effort = || Effort::quiet(DEFAULT_EFFORT, &control);
    let attempt = |steps| {
        let mut trial = WordPath { steps, ..capitals.clone() };
        let present = can_trace(&trial, &mut effort());
        trial.answers = present.iter().map(|&at| capitals.answers[at].clone()).collect();
        // A board that the words cover is the likelier reading.
        let found = [false, true].into_iter().find_map(|filler| {
            lay::find_paths(&WordPath { filler, ..trial.clone() }, &mut effort()).ok()
        })?;
        Some((steps, present.into_iter().zip(found.answers).collect::<Vec<_>>()))
    };
    if let Some((steps, found)) =
        allowed.filter_map(attempt).min_by_key(|(_, found)| Reverse(found.len()))
    {
        words.steps = steps;
        for (at, Answer { path, .. }) in found {
            if words.answers[at].path.is_empty() {
                (words.answers[at].word, words.answers[at].path) =
                    (words.spell(&path).unwrap_or_default(), path);
            }
        }
    }
    words.answers.retain(|answer| !is_shared || !answer.path.is_empty());
    words
}
