//! A word board as it was painted, and what can be wrong with it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer};
use unicode_segmentation::UnicodeSegmentation;

use crate::Cell;
use crate::data::{Grid, Symbol, cells_at_most};

pub const MAX_ANSWER_CELLS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Letter {
    Hole,
    Slot,
    Text(Arc<str>),
}

impl Letter {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl Symbol for Letter {
    const EMPTY: Self = Self::Hole;
    const LEGEND: &'static str = "`.` (a hole), `*` (no letter yet), or a letter";

    fn parse(text: &str) -> Option<Self> {
        match text {
            "." => Some(Self::Hole),
            "*" => Some(Self::Slot),
            _ if text.is_empty() || text.contains('|') => None,
            _ => Some(Self::Text(text.into())),
        }
    }

    fn split(row: &str) -> impl Iterator<Item = &str> {
        let has_bars = row.contains('|');
        let pieces = has_bars.then(|| row.split_terminator('|'));
        let clusters = (!has_bars).then(|| row.graphemes(true));
        pieces.into_iter().flatten().chain(clusters.into_iter().flatten())
    }

    fn join(row: &[Self]) -> String {
        let plain: String = row.iter().map(Self::to_string).collect();
        // Clusters differ between Unicode versions, so only lone code points go without bars.
        if plain.chars().count() == row.len() && plain.graphemes(true).count() == row.len() {
            return plain;
        }
        let cells: Vec<String> = row.iter().map(Self::to_string).collect();
        cells.join("|") + if row.len() == 1 { "|" } else { "" }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hole => ".",
            Self::Slot => "*",
            Self::Text(text) => text,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Steps {
    #[default]
    Orthogonal,
    Diagonal,
}

impl Steps {
    pub const ALL: [Self; 2] = [Self::Orthogonal, Self::Diagonal];

    /// The name that a pack gives it.
    pub fn pack_name(self) -> &'static str {
        match self {
            Self::Orthogonal => "Orthogonal",
            Self::Diagonal => "Diagonal",
        }
    }

    /// Whether `b` is one step from `a`.
    pub fn join(self, a: Cell, b: Cell) -> bool {
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) | (1, 0) => true,
            (1, 1) => self == Self::Diagonal,
            _ => false,
        }
    }

    /// The cells one step from `cell`, on the board or not.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let offsets = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        let count = if self == Self::Diagonal { 8 } else { 4 };
        offsets.into_iter().take(count).map(move |(rows, cols)| cell.offset(rows, cols))
    }
}

/// A way in which a straight answer can run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Direction {
    #[default]
    Right,
    Down,
    DownRight,
    UpRight,
    Left,
    Up,
    DownLeft,
    UpLeft,
}

impl Direction {
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [Right, Down, DownRight, UpRight, Left, Up, DownLeft, UpLeft]
    };

    /// The rows and columns of one step.
    pub fn offset(self) -> (i32, i32) {
        [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (1, -1), (-1, -1)][self as usize]
    }
}

/// Whether a path through these three cells changes its direction at the second.
pub fn turns([a, b, c]: [Cell; 3]) -> bool {
    let step =
        |from: Cell, to: Cell| (to.row.wrapping_sub(from.row), to.col.wrapping_sub(from.col));
    step(a, b) != step(b, c)
}

/// An empty `word` or `path` is one that has not been given yet.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Answer {
    pub word: String,
    #[serde(deserialize_with = "path")]
    pub path: Vec<Cell>,
    pub clue: String,
    pub spanning: bool,
    /// For the editor, which leaves it in place when it lays words.
    pub locked: bool,
}

fn path<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Cell>, D::Error> {
    cells_at_most(from, MAX_ANSWER_CELLS, "cells in an answer")
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordPath {
    pub rows: Grid<Letter>,
    #[serde(default)]
    pub answers: Vec<Answer>,
    #[serde(default)]
    pub steps: Steps,
    #[serde(default)]
    pub filler: bool,
    #[serde(default)]
    pub theme: String,
    #[serde(default)]
    pub straight: bool,
    #[serde(default)]
    pub shared: bool,
    /// For the generator: the directions in which it lays straight answers. Empty means all.
    #[serde(default)]
    pub directions: Vec<Direction>,
}

/// A reason why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoAnswers,
    Unfinished(Vec<Cell>),
    Uncovered(Vec<Cell>),
    /// The index of the answer, and what is wrong with it.
    Answer(usize, AnswerFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerFault {
    NoPath,
    NoWord,
    OffBoard(Cell),
    OnHole(Cell),
    Skips(Cell, Cell),
    Revisits(Cell),
    Bends(Cell),
    Misspelt,
    NotSpanning,
    /// The index of an earlier answer, and the cells that the two share.
    Overlaps(usize, Vec<Cell>),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoAnswers => "no-answers",
            Self::Unfinished(_) => "unfinished",
            Self::Uncovered(_) => "uncovered-letters",
            Self::Answer(_, AnswerFault::NoPath) => "no-path",
            Self::Answer(_, AnswerFault::NoWord) => "no-word",
            Self::Answer(_, AnswerFault::OffBoard(_)) => "path-off-board",
            Self::Answer(_, AnswerFault::OnHole(_)) => "path-on-hole",
            Self::Answer(_, AnswerFault::Skips(..)) => "path-skips",
            Self::Answer(_, AnswerFault::Revisits(_)) => "path-revisits",
            Self::Answer(_, AnswerFault::Bends(_)) => "path-bends",
            Self::Answer(_, AnswerFault::Misspelt) => "path-misspells",
            Self::Answer(_, AnswerFault::NotSpanning) => "not-spanning",
            Self::Answer(_, AnswerFault::Overlaps(..)) => "paths-overlap",
        }
    }
}

impl WordPath {
    pub fn new(rows: Grid<Letter>) -> Self {
        Self {
            rows,
            answers: Vec::new(),
            steps: Steps::Orthogonal,
            filler: false,
            theme: String::new(),
            straight: false,
            shared: false,
            directions: Vec::new(),
        }
    }

    /// Whether a trace may step to `cell` next, by position alone. Holes and found words are not
    /// considered.
    pub fn may_step(&self, trace: &[Cell], cell: Cell) -> bool {
        match *trace {
            [] => true,
            [.., before, last] if self.straight && turns([before, last, cell]) => false,
            [.., last] => self.steps.join(last, cell),
        }
    }

    /// What `path` spells, if each of its cells has a letter.
    pub fn spell(&self, path: &[Cell]) -> Option<String> {
        path.iter().map(|&cell| self.rows.get(cell)?.text()).collect()
    }

    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let slots = self.rows.cells_where(|letter| *letter == Letter::Slot);
        if !slots.is_empty() {
            faults.push(Fault::Unfinished(slots));
        }
        let mut owners = self.rows.map(|_| None);
        for (index, answer) in self.answers.iter().enumerate() {
            let mut shared = std::collections::BTreeMap::<usize, Vec<Cell>>::new();
            for &cell in &answer.path {
                let Some(owner) = owners.get_mut(cell) else { continue };
                let first = *owner.get_or_insert(index);
                if first != index && !self.shared {
                    shared.entry(first).or_default().push(cell);
                }
            }
            let overlaps = shared.into_iter().map(|(other, at)| AnswerFault::Overlaps(other, at));
            let own = self.answer_faults(answer).into_iter().chain(overlaps);
            faults.extend(own.map(|fault| Fault::Answer(index, fault)));
        }
        let mut uncovered = self.rows.cells_where(|letter| letter.text().is_some());
        uncovered.retain(|&cell| owners[cell].is_none());
        if self.answers.is_empty() {
            faults.push(Fault::NoAnswers);
        } else if !self.filler && !uncovered.is_empty() {
            faults.push(Fault::Uncovered(uncovered));
        }
        faults
    }

    fn answer_faults(&self, answer: &Answer) -> Vec<AnswerFault> {
        let path = &answer.path;
        let size = self.rows.size();
        if path.is_empty() {
            return vec![AnswerFault::NoPath];
        }
        let find = |wanted: &dyn Fn(Cell) -> bool| path.iter().copied().find(|&cell| wanted(cell));
        let touches = |side: &dyn Fn(Cell) -> bool| find(side).is_some();
        let spans = touches(&|cell| cell.row == 0) && touches(&|cell| cell.row == size.rows - 1)
            || touches(&|cell| cell.col == 0) && touches(&|cell| cell.col == size.cols - 1);
        let mut faults = Vec::new();
        if let Some(cell) = find(&|cell| !size.contains(cell)) {
            faults.push(AnswerFault::OffBoard(cell));
        }
        if let Some(cell) = find(&|cell| self.rows.get(cell) == Some(&Letter::Hole)) {
            faults.push(AnswerFault::OnHole(cell));
        }
        if let Some(step) = path.windows(2).find(|step| !self.steps.join(step[0], step[1])) {
            faults.push(AnswerFault::Skips(step[0], step[1]));
        }
        if let Some(at) = (1..path.len()).find(|&at| path[..at].contains(&path[at])) {
            faults.push(AnswerFault::Revisits(path[at]));
        }
        if self.straight
            && let Some(three) = path.array_windows().find(|&&three| turns(three))
        {
            faults.push(AnswerFault::Bends(three[1]));
        }
        if answer.word.is_empty() {
            faults.push(AnswerFault::NoWord);
        } else if self.spell(path).is_some_and(|spelt| spelt != answer.word) {
            faults.push(AnswerFault::Misspelt);
        }
        if answer.spanning && !spans {
            faults.push(AnswerFault::NotSpanning);
        }
        faults
    }
}
