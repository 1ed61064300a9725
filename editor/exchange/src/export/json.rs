//! The flat JSON export. Its keys are a promise.
//!
//! Settings and layers come from their declarations, and all else from the types here.

use std::collections::BTreeMap;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::format;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::every_level;
use gridwright_runtime::Prop;
use gridwright_runtime::data::link::read_proof;
use gridwright_runtime::data::{self, Marks, Puzzle};
use gridwright_workshop::contents::Header;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::Value;

use super::declared::{self, Declared};
use super::explanation::{Step, step};
use super::point::{Point, points};

fn marks(marks: &Marks) -> BTreeMap<String, Vec<Point>> {
    marks.iter().map(|(name, cells)| (name.clone(), points(cells))).collect()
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
    #[serde(flatten)]
    #[schemars(skip)]
    settings: Declared,
    /// The game's own data.
    props: BTreeMap<&'a str, Value>,
    /// The game's own data on cells: the cells of each mark, by its name.
    marks: BTreeMap<String, Vec<Point>>,
    /// Null unless the level is solvable and its kind is graded.
    difficulty: Option<Difficulty<'a>>,
    /// The board: top row first, or last if it was exported with `--flip-rows`.
    rows: Vec<String>,
    #[serde(flatten)]
    of_kind: OfKind<'a>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum OfKind<'a> {
    Link {
        #[serde(flatten)]
        #[schemars(skip)]
        declared: Declared,
        /// Deals of a board with slots that are proven to clear.
        fallback: Vec<Deal<'a>>,
    },
    Sudoku {
        #[serde(flatten)]
        #[schemars(skip)]
        declared: Declared,
        /// Null if the level was exported unchecked and has no single solution.
        solution: Option<&'a [String]>,
        /// The steps of its solve. Empty unless it was exported with `--explain`.
        explanation: Vec<Step<'a>>,
    },
    WordPath {
        /// The board again, cut into cells.
        cells: Vec<Vec<String>>,
        /// The other words that can be traced, in order. Empty unless the pack names a dictionary.
        bonus: &'a [String],
        #[serde(flatten)]
        #[schemars(skip)]
        declared: Declared,
    },
    Stones {
        #[serde(flatten)]
        #[schemars(skip)]
        declared: Declared,
        /// Both sides' moves up to the five. Null for free play.
        solution: Option<Vec<Point>>,
    },
}

#[derive(Serialize, JsonSchema)]
struct Difficulty<'a> {
    score: f64,
    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    grade: &'a str,
    /// The time that an ordinary player is estimated to need.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct Deal<'a> {
    rows: &'a [String],
    /// Pairs of cells, each on the board as it then stands.
    moves: Vec<Vec<Point>>,
}

pub fn pack<'a>(header: &'a Header, levels: &'a [data::Level]) -> Pack<'a> {
    Pack {
        format: format::lowest(levels),
        id: &header.id,
        title: &header.title,
        levels: levels.iter().map(level).collect(),
    }
}

/// What `schemas/pack.schema.json` holds.
pub fn schema() -> Result<Schema, serde_json::Error> {
    let generator = SchemaSettings::default().for_serialize().into_generator();
    let mut schema = generator.into_root_schema_for::<Pack>().to_value();
    let mut records = serde_json::Map::new();
    let level = &mut schema["$defs"]["Level"];
    if let Some(required) = level["required"].as_array_mut() {
        // An export by an earlier release lacks it.
        required.retain(|name| name != "marks");
    }
    declared::describe(level, &[], every_level::ALL, &mut records);
    for (index, kind) in Kind::ALL.iter().enumerate() {
        let variant = &mut level["oneOf"][index];
        debug_assert_eq!(variant["properties"]["kind"]["const"], kind.name());
        if let Some(required) = variant["required"].as_array_mut() {
            required.retain(|name| name != "explanation" && name != "bonus");
        }
        declared::describe(variant, kind.upper_layers(), kind.declaration().settings, &mut records);
    }
    for (name, record) in records {
        schema["$defs"][name] = record;
    }
    schema.try_into()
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
        settings: Declared::of(level, &[], every_level::ALL),
        props: level.props.0.iter().map(|(name, prop)| (&**name, value(prop))).collect(),
        marks: marks(&level.marks),
        difficulty: level.difficulty.as_ref().map(|found| Difficulty {
            score: found.score,
            grade: &found.grade,
            seconds: found.seconds,
        }),
        rows: level.puzzle.row_strings(),
        of_kind: of_kind(level),
    }
}

fn of_kind(level: &data::Level) -> OfKind<'_> {
    let kind = Kind::of(&level.puzzle);
    let declared = Declared::of(level, kind.upper_layers(), kind.declaration().settings);
    match &level.puzzle {
        Puzzle::Link(_) => {
            OfKind::Link { declared, fallback: level.fallback.iter().map(deal).collect() }
        }
        Puzzle::Sudoku(_) => {
            let solution = Some(&level.solution[..]).filter(|rows| !rows.is_empty());
            OfKind::Sudoku {
                declared,
                solution,
                explanation: level.explanation.iter().map(step).collect(),
            }
        }
        Puzzle::WordPath(words) => {
            let row = |row: &[_]| row.iter().map(ToString::to_string).collect();
            OfKind::WordPath {
                cells: words.rows.rows().map(row).collect(),
                bonus: &level.bonus,
                declared,
            }
        }
        Puzzle::Stones(_) => {
            let line = points(&data::stones::read_line(&level.solution));
            OfKind::Stones { declared, solution: Some(line).filter(|line| !line.is_empty()) }
        }
    }
}

fn deal(deal: &data::link::ProvenDeal) -> Deal<'_> {
    let moves = read_proof(&deal.proof).unwrap_or_default();
    Deal { rows: &deal.rows, moves: moves.iter().map(|pair| points(pair)).collect() }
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
