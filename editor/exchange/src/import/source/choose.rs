//! Tells a file's boards from its other arrays: directions, colours, scores, second layers.
//!
//! The arrays that share a path, such as `levels/map`, are a family, and are chosen together.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::Size;
use gridwright_runtime::data::Grid;
use heck::ToSnakeCase;

use super::arrays::MIN_BOARD_CELLS;
use super::walk::Candidate;
use crate::import::ambiguity::Ambiguity;
use crate::import::classify::{BoardClass, classify};
use crate::import::collector::Collector;
use crate::import::literal::Group;
use crate::import::options::Options;
use crate::import::reason::Reason;
use crate::legacy::Datum;

const BOARD_WORDS: &str =
    "map grid board level layout tile cell mask puzzle matrix shape stage pattern sudoku";
const OTHER_WORDS: &str = "dir direction offset delta neighbor neighbour color colour palette rgb \
    score reward price cost pos position coord spawn solution solved answer kernel name";

pub struct Chosen<'a> {
    pub candidate: Candidate<'a>,
    pub family: usize,
}

/// How likely arrays are to be the file's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    None,
    /// They are taken only if the file has nothing better.
    Weak,
    Good,
    /// Their name says so too.
    Named,
}

struct Family {
    members: usize,
    /// The median of its members'.
    confidence: Confidence,
}

/// The candidates that are levels. The rest are passed over, unless they become a level's props.
pub fn boards<'a>(
    mut candidates: Vec<Candidate<'a>>,
    has_word_boards: bool,
    collector: &mut Collector,
) -> Result<Vec<Chosen<'a>>, Reason> {
    let (family_of, mut families) = group_into_families(&candidates, collector.options);
    let best = families.iter().map(|family| family.confidence).max().unwrap_or(Confidence::None);
    let required = if has_word_boards {
        Confidence::Named
    } else {
        best.clamp(Confidence::Weak, Confidence::Good)
    };

    let mut boards_by_record = BTreeMap::<*const Group, Vec<usize>>::new();
    for (index, candidate) in candidates.iter().enumerate() {
        if let Some(record) = candidate.record
            && families[family_of[index]].confidence >= required
        {
            boards_by_record.entry(record).or_default().push(index);
        }
    }
    let is_in_level = Vec::from_iter(candidates.iter().map(|candidate| {
        candidate.record.is_some_and(|record| boards_by_record.contains_key(&(record as *const _)))
    }));

    // A record with several boards is a level with layers, or else a map of levels by name.
    for members in boards_by_record.values().filter(|members| members.len() > 1) {
        let rivals = BTreeSet::from_iter(members.iter().map(|&index| family_of[index]));
        let named = rivals.iter().filter(|&&rival| families[rival].confidence == Confidence::Named);
        let is_layered = rivals.len() == members.len()
            && rivals.iter().all(|&rival| families[rival].members > 1);
        if let [winner] = Vec::from_iter(named)[..]
            && rivals.len() > 1
        {
            for &rival in rivals.iter().filter(|&rival| rival != winner) {
                families[rival].confidence = Confidence::None;
            }
        } else if is_layered {
            let names = members.iter().map(|&index| candidates[index].name.into());
            return Err(Ambiguity::Board(names.collect()).into());
        } else {
            for &index in members {
                let candidate = &mut candidates[index];
                candidate.record = None;
                candidate.key = candidate.node.name.as_deref();
            }
        }
    }

    let mut chosen = Vec::new();
    for (index, candidate) in candidates.into_iter().enumerate() {
        let family = family_of[index];
        let confidence = families[family].confidence;
        if confidence >= required {
            chosen.push(Chosen { candidate, family });
        } else if !is_in_level[index] {
            let place = candidate.place();
            let fault = candidate.array.boards.err().filter(|_| confidence >= Confidence::Weak);
            collector.pass_over(place, fault.unwrap_or(Reason::NotABoard));
        }
    }
    Ok(chosen)
}

/// For each candidate the index of its family, and the families.
fn group_into_families(candidates: &[Candidate], options: &Options) -> (Vec<usize>, Vec<Family>) {
    let mut by_path = HashMap::new();
    let mut family_of = Vec::new();
    let mut votes = Vec::<Vec<Confidence>>::new();
    for candidate in candidates {
        let family = *by_path.entry(&candidate.path).or_insert_with(|| {
            votes.push(Vec::new());
            votes.len() - 1
        });
        votes[family].push(confidence(candidate, options));
        family_of.push(family);
    }
    let family = |mut votes: Vec<Confidence>| {
        votes.sort_unstable();
        Family { members: votes.len(), confidence: votes[votes.len() / 2] }
    };
    (family_of, votes.into_iter().map(family).collect())
}

fn confidence(candidate: &Candidate, options: &Options) -> Confidence {
    if let Some(wanted) = &options.dialect.board {
        let is_wanted = candidate.name.eq_ignore_ascii_case(wanted);
        return if is_wanted { Confidence::Named } else { Confidence::None };
    }
    let array = &candidate.array;
    let first = array.boards.as_deref().ok().and_then(<[_]>::first);
    let has_board_values = match first {
        Some(cells) => has_board_values(cells, candidate, options),
        None => array.distinct_values <= 3,
    };
    let has_board_size = match first.map(Grid::size) {
        Some(Size { rows, cols }) => {
            let is_varied = rows >= 3 && array.distinct_values > 1;
            cols >= 4 && (is_varied || has_board_values && array.value_count >= 24)
        }
        None => array.value_count >= MIN_BOARD_CELLS,
    };
    let is_readable = array.boards.is_ok();
    let repeats_values = 2 * array.distinct_values <= array.value_count;
    match is_board_name(candidate.name) {
        Some(false) => Confidence::None,
        Some(true) if has_board_values || has_board_size && is_readable && repeats_values => {
            Confidence::Named
        }
        _ if has_board_values && has_board_size && is_readable => Confidence::Good,
        _ if has_board_values || has_board_size => Confidence::Weak,
        _ => Confidence::None,
    }
}

fn has_board_values(cells: &Grid<Datum>, candidate: &Candidate, options: &Options) -> bool {
    match (classify(cells, &options.dialect), options.kind) {
        (BoardClass::Letters, kind) => {
            options.words.is_some() || kind.is_some_and(|kind| kind != Kind::Sudoku)
        }
        (class, Some(Kind::Sudoku)) => class == BoardClass::Sudoku,
        (BoardClass::Mask, _) => {
            let first = &cells.values()[0];
            candidate.array.distinct_values > 1
                || is_board_name(candidate.name) == Some(true)
                || first.text().is_none() && !first.is_usually_empty()
        }
        (class, _) => class > BoardClass::Empty,
    }
}

/// `Some(true)` for a name such as `levelMap`, `Some(false)` for one such as `LEVEL_COLORS`, and
/// `None` for one that has no known word.
fn is_board_name(name: &str) -> Option<bool> {
    let name = name.to_snake_case();
    let has_any_of = |known: &str| {
        name.split(|c: char| !c.is_alphabetic()).any(|word| {
            known.split(' ').any(|known| known == word || known == word.trim_end_matches('s'))
        })
    };
    if has_any_of(OTHER_WORDS) { Some(false) } else { has_any_of(BOARD_WORDS).then_some(true) }
}
