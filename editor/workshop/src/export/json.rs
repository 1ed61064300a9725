//! The flat JSON export. Its keys are a promise; `schemas/` is generated from these types.

use std::collections::BTreeMap;

use gridwright_runtime::data::link::read_proof;
use gridwright_runtime::data::{self, FORMAT, Puzzle};
use gridwright_runtime::{Cell, Prop};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::board::Board;
use crate::contents::Header;

/// A cell as `[row, column]`, counted from 0 at the top left.
pub type Point = [i32; 2];

pub fn points(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}

/// A Gridwright pack, exported for engines without RON. Every default is written out.
#[derive(Serialize, JsonSchema)]
pub struct Pack<'a> {
    format: u32,
    id: &'a str,
    title: &'a str,
    levels: Vec<Level<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Level<'a> {
    id: &'a str,
    title: &'a str,
    tags: &'a [String],
    /// Seconds, or null for no limit.
    time_limit: Option<u32>,
    /// Null for no limit.
    hints: Option<u32>,
    /// The game's own data.
    props: BTreeMap<&'a str, Value>,
    /// Null unless the level is solvable and its kind is graded.
    difficulty: Option<Difficulty<'a>>,
    /// The board: top row first, or last if it was exported with `--flip-rows`.
    rows: Vec<String>,
    #[serde(flatten)]
    rules: Rules<'a>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Rules<'a> {
    Link {
        kinds: u32,
        border: bool,
        /// `Off`, `Down`, `Up`, `Left`, `Right`, `ApartHorizontal`, `ApartVertical`,
        /// `TogetherHorizontal` or `TogetherVertical`.
        gravity: String,
        /// Null for no limit.
        shuffles: Option<u32>,
        /// Deals of a board with slots that are proven to clear.
        fallback: Vec<Deal<'a>>,
    },
    Sudoku {
        /// A letter for each cell's region, or null for the standard boxes.
        regions: Option<Vec<String>>,
        diagonals: bool,
        /// Null if the level was exported unchecked and has no single solution.
        solution: Option<&'a [String]>,
    },
    WordPath {
        /// The board again, cut into cells.
        cells: Vec<Vec<String>>,
        answers: Vec<Answer<'a>>,
        /// `Orthogonal` or `Diagonal`.
        steps: String,
        filler: bool,
    },
    Stones {
        /// `Gomoku` or `Go`.
        rules: String,
        /// `Black` or `White`.
        to_move: String,
        /// Null for free play.
        win_in: Option<u32>,
        /// Both sides' moves up to the five. Null for free play.
        solution: Option<Vec<Point>>,
    },
}

#[derive(Serialize, JsonSchema)]
struct Difficulty<'a> {
    score: f64,
    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    grade: &'a str,
}

#[derive(Serialize, JsonSchema)]
struct Deal<'a> {
    rows: &'a [String],
    /// Pairs of cells, each on the board as it then stands.
    moves: Vec<Vec<Point>>,
}

#[derive(Serialize, JsonSchema)]
struct Answer<'a> {
    word: &'a str,
    path: Vec<Point>,
    clue: &'a str,
    spanning: bool,
}

pub fn pack<'a>(header: &'a Header, levels: &'a [data::Level]) -> Pack<'a> {
    let levels = levels.iter().map(level).collect();
    Pack { format: FORMAT, id: &header.id, title: &header.title, levels }
}

pub fn to_text(value: &impl Serialize) -> String {
    // These types have only string keys and no custom serialisers, so this cannot fail.
    let text = serde_json::to_string(value).unwrap_or_default();
    // JSON lets DEL and the C1 controls stand bare, but a terminal would obey them.
    let mut escaped = String::with_capacity(text.len() + 1);
    for c in text.chars() {
        if c.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped + "\n"
}

fn level(level: &data::Level) -> Level<'_> {
    Level {
        id: &level.id,
        title: &level.title,
        tags: &level.tags,
        time_limit: level.time_limit,
        hints: level.hints,
        props: level.props.0.iter().map(|(name, prop)| (&**name, value(prop))).collect(),
        difficulty: level
            .difficulty
            .as_ref()
            .map(|found| Difficulty { score: found.score, grade: &found.grade }),
        rows: level.puzzle.row_strings(),
        rules: rules(level),
    }
}

fn rules(level: &data::Level) -> Rules<'_> {
    match &level.puzzle {
        Puzzle::Link(link) => Rules::Link {
            kinds: link.kinds,
            border: link.border,
            gravity: format!("{:?}", link.gravity),
            shuffles: link.shuffles,
            fallback: level.fallback.iter().map(deal).collect(),
        },
        Puzzle::Sudoku(sudoku) => Rules::Sudoku {
            regions: sudoku.regions.as_ref().map(|regions| regions.row_strings()),
            diagonals: sudoku.diagonals,
            solution: Some(&level.solution[..]).filter(|rows| !rows.is_empty()),
        },
        Puzzle::Stones(stones) => Rules::Stones {
            rules: format!("{:?}", stones.rules),
            to_move: format!("{:?}", stones.to_move),
            win_in: stones.win_in,
            solution: Some(points(&data::stones::read_line(&level.solution)))
                .filter(|line| !line.is_empty()),
        },
        Puzzle::WordPath(words) => Rules::WordPath {
            cells: words
                .rows
                .rows()
                .map(|row| row.iter().map(ToString::to_string).collect())
                .collect(),
            answers: words.answers.iter().map(answer).collect(),
            steps: format!("{:?}", words.steps),
            filler: words.filler,
        },
    }
}

fn deal(deal: &data::link::ProvenDeal) -> Deal<'_> {
    let moves = read_proof(&deal.proof).unwrap_or_default();
    Deal { rows: &deal.rows, moves: moves.iter().map(|pair| points(pair)).collect() }
}

fn answer(answer: &data::word_path::Answer) -> Answer<'_> {
    Answer {
        word: &answer.word,
        path: points(&answer.path),
        clue: &answer.clue,
        spanning: answer.spanning,
    }
}

pub(super) fn value(prop: &Prop) -> Value {
    match prop {
        Prop::Bool(value) => (*value).into(),
        Prop::Int(value) => (*value).into(),
        Prop::Float(value) => (*value).into(),
        Prop::Text(text) => text.as_str().into(),
        Prop::List(items) => items.iter().map(value).collect(),
        Prop::Map(map) => map.iter().map(|(name, prop)| (name.clone(), value(prop))).collect(),
        _ => Value::Null,
    }
}
