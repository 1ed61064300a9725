//! Tells a file's boards from its other arrays: directions, colours, scores, second layers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::arrays::FEWEST_IN_A_BOARD;
use super::{Candidate, place};
use crate::import::cells::{Look, look};
use crate::import::{Choice, Doubt, Harvest, Options};
use crate::kind::Kind;
use crate::text;

const OF_BOARDS: &str =
    "map grid board level layout tile cell mask puzzle matrix shape stage pattern sudoku";
const OF_OTHERS: &str = "dir direction offset delta neighbor neighbour color colour palette rgb score \
    reward price cost pos position coord spawn solution solved answer kernel name";

/// How surely a family of arrays is the file's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    /// Only if the file has nothing better.
    Weak,
    Good,
    /// Its name says so too.
    Named,
}

/// `Some(true)` for a name such as `levelMap`, and `Some(false)` for one such as `LEVEL_COLORS`.
fn name_tells(name: &str) -> Option<bool> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip([' '].into_iter().chain(name.chars())) {
        spaced.extend((letter.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    let tells = |word: &str| {
        let is_in = |words: &str| {
            words.split(' ').any(|known| known == word || known == word.trim_end_matches('s'))
        };
        (is_in(OF_BOARDS) || is_in(OF_OTHERS)).then(|| is_in(OF_BOARDS))
    };
    spaced.split(|c: char| !c.is_alphabetic()).filter_map(tells).reduce(|a, b| a && b)
}

fn claim(candidate: &Candidate, options: &Options) -> Claim {
    let array = &candidate.array;
    if let Some(wanted) = &options.dialect.board {
        return if candidate.name.eq_ignore_ascii_case(wanted) {
            Claim::Named
        } else {
            Claim::None
        };
    }
    let (is_clear, is_roomy) = match array.boards.as_deref() {
        Ok([cells, ..]) => {
            let is_clear = match (look(cells, &options.dialect), options.kind) {
                (Look::Letters, kind) => {
                    options.words.is_some() || kind.is_some_and(|kind| kind != Kind::Sudoku)
                }
                (look, Some(Kind::Sudoku)) => look == Look::Sudoku,
                (Look::Mask, _) => {
                    array.distinct > 1
                        || name_tells(candidate.name) == Some(true)
                        || cells.values()[0].text().is_none() && !cells.values()[0].is_nothing()
                }
                (look, _) => look > Look::Empty,
            };
            (
                is_clear,
                cells.size().rows >= 3 && cells.size().cols >= 4 && array.distinct > 1
                    || is_clear && array.values >= 24 && cells.size().cols >= 4,
            )
        }
        _ => (array.distinct <= 3, array.values >= FEWEST_IN_A_BOARD),
    };
    match (name_tells(candidate.name), is_clear, is_roomy) {
        (Some(false), ..) => Claim::None,
        (Some(true), true, _) => Claim::Named,
        (Some(true), _, true) if array.boards.is_ok() && 2 * array.distinct <= array.values => {
            Claim::Named
        }
        (_, true, true) if array.boards.is_ok() => Claim::Good,
        (_, true, _) | (_, _, true) => Claim::Weak,
        _ => Claim::None,
    }
}

/// The candidates that are levels, each with the number of its family. The rest are passed over.
pub fn boards<'a>(
    candidates: Vec<Candidate<'a>>,
    has_others: bool,
    harvest: &mut Harvest,
) -> Result<Vec<(Candidate<'a>, usize)>, Doubt> {
    let mut numbers = HashMap::new();
    let number = |candidate: &Candidate| {
        let next = numbers.len();
        *numbers.entry(candidate.trail.clone()).or_insert(next)
    };
    let families: Vec<usize> = candidates.iter().map(number).collect();
    let mut votes = vec![Vec::new(); numbers.len()];
    candidates
        .iter()
        .zip(&families)
        .for_each(|(candidate, &family)| votes[family].push(claim(candidate, harvest.options)));
    votes.iter_mut().for_each(|votes| votes.sort_unstable());
    let mut claims: Vec<Claim> = votes.iter().map(|votes| votes[votes.len() / 2]).collect();
    let needed = if has_others {
        Claim::Named
    } else {
        claims.iter().copied().max().unwrap_or(Claim::Weak).clamp(Claim::Weak, Claim::Good)
    };

    // A record with several boards is a level with layers, or else a table of levels by name.
    let mut records = BTreeMap::<_, Vec<usize>>::new();
    for (at, candidate) in
        candidates.iter().enumerate().filter(|(at, _)| claims[families[*at]] >= needed)
    {
        candidate
            .record
            .into_iter()
            .for_each(|record| records.entry(std::ptr::from_ref(record)).or_default().push(at));
    }
    let mut is_in_table = vec![false; candidates.len()];
    for members in records.values().filter(|members| members.len() > 1) {
        let rivals: BTreeSet<usize> = members.iter().map(|&at| families[at]).collect();
        let named: Vec<usize> =
            rivals.iter().copied().filter(|&family| claims[family] == Claim::Named).collect();
        match named[..] {
            [winner] if rivals.len() > 1 => rivals
                .into_iter()
                .filter(|&rival| rival != winner)
                .for_each(|rival| claims[rival] = Claim::None),
            _ if rivals.len() == members.len()
                && rivals.iter().all(|&rival| votes[rival].len() > 1) =>
            {
                let choice = |&at: &usize| {
                    Choice::new(
                        text!("means-board", name = candidates[at].name),
                        "board",
                        candidates[at].name,
                    )
                };
                return Err(Doubt {
                    reason: text!("several-boards"),
                    choices: members.iter().map(choice).collect(),
                });
            }
            _ => members.iter().for_each(|&at| is_in_table[at] = true),
        }
    }

    let mut chosen = Vec::new();
    for ((mut candidate, family), is_in_table) in
        candidates.into_iter().zip(families).zip(is_in_table)
    {
        let is_in_props = candidate
            .record
            .is_some_and(|record| records.contains_key(&std::ptr::from_ref(record)));
        if is_in_table {
            (candidate.record, candidate.key) = (None, candidate.node.name.as_deref());
        }
        if claims[family] >= needed {
            chosen.push((candidate, family));
        } else if !is_in_props {
            let fault = candidate.array.boards.err().filter(|_| claims[family] >= Claim::Weak);
            harvest.pass_over(
                place(candidate.node, candidate.name),
                fault.map_or(text!("not-a-board"), |doubt| doubt.reason),
            );
        }
    }
    Ok(chosen)
}
