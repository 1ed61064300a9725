//! A chain in words, such as "r1c2≠5 → r1c7=5 → r3c8≠5".

use gridwright_runtime::sudoku::{Candidate, Link, Step};

use crate::sudoku::naming::digit_name;
use crate::text;
use crate::text::{Text, list};

/// The middle of a longer chain is left to its picture.
const FIRST_SHOWN: usize = 7;
const LAST_SHOWN: usize = 4;

pub fn forcing_argument(step: &Step) -> Text {
    let starts =
        step.cells.iter().zip(&step.digits).map(|(&cell, &digit)| Candidate { cell, digit });
    let starts = Vec::from_iter(starts);
    let branches = branches(step, &starts);
    let chain = joined(branches.into_iter().flat_map(inferences).collect());
    let argument = match starts[..] {
        [start] => {
            let start = claim(&[start], step.placed.is_none());
            match contradicted(&step.links) {
                Some(end) => text!(
                    "chain-contradicts",
                    start = start,
                    yes = claim(end, true),
                    no = claim(end, false),
                    chain = chain
                ),
                None => text!("chain-refutes", start = start, chain = chain),
            }
        }
        _ => {
            let starts = Vec::from_iter(starts.iter().map(|&start| claim(&[start], true)));
            text!("chains-agree", starts = list(&starts), chain = chain)
        }
    };
    let is_by_clue = |link: &Link| {
        link.from.iter().zip(&link.to).any(|(a, b)| a.cell != b.cell && a.digit != b.digit)
    };
    if step.links.iter().any(is_by_clue) {
        text!("chain-through-clues", argument = argument)
    } else {
        argument
    }
}

/// An end that the links make both true and false.
fn contradicted(links: &[Link]) -> Option<&[Candidate]> {
    let is_denied = |link: &&Link| {
        links.iter().any(|other| other.to == link.to && other.is_strong != link.is_strong)
    };
    links.iter().rfind(is_denied).map(|link| &link.to[..])
}

/// The links of each supposition. Those of the next begin once the conclusion has been reached.
fn branches<'a>(step: &'a Step, starts: &[Candidate]) -> Vec<&'a [Link]> {
    let is_conclusion = |link: &Link| {
        link.to.iter().all(|end| step.placed.iter().chain(&step.removed).any(|own| own == end))
    };
    let is_start =
        |link: &Link| !link.is_strong && link.from.iter().all(|end| starts.contains(end));
    let mut branches = Vec::new();
    let mut first = 0;
    for at in 1..step.links.len() {
        let last = &step.links[at - 1];
        let next = &step.links[at];
        if is_conclusion(last) && is_start(next) && next.from != step.links[first].from {
            branches.push(&step.links[first..at]);
            first = at;
        }
    }
    branches.push(&step.links[first..]);
    branches
}

pub fn chain(links: &[Link]) -> String {
    joined(inferences(links))
}

/// Each conclusion after all its causes, of which a dynamic chain may need several at once.
fn inferences(links: &[Link]) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for (at, link) in links.iter().enumerate() {
        let is_alike = |other: &&Link| other.to == link.to && other.is_strong == link.is_strong;
        if !links[at + 1..].iter().any(|other| is_alike(&other)) {
            let causes = links.iter().filter(is_alike).map(|own| claim(&own.from, !own.is_strong));
            all.push((Vec::from_iter(causes).join(" & "), claim(&link.to, link.is_strong)));
        }
    }
    all
}

/// A semicolon begins another path.
fn joined(inferences: Vec<(String, String)>) -> String {
    let hidden = FIRST_SHOWN..inferences.len().saturating_sub(LAST_SHOWN);
    let mut text = String::new();
    let mut reached = None;
    for (at, (cause, effect)) in inferences.iter().enumerate() {
        if hidden.len() > 1 && hidden.contains(&at) {
            text += if reached.take().is_some() { " …" } else { "" };
            continue;
        } else if reached != Some(cause) {
            text += if text.is_empty() { "" } else { "; " };
            text += cause;
        }
        text += &format!(" → {effect}");
        reached = Some(effect);
    }
    text
}

pub fn claim(candidates: &[Candidate], is_true: bool) -> String {
    let digit = candidates.first().map_or(String::new(), |first| digit_name(first.digit));
    format!("{}{}{digit}", group(candidates), if is_true { '=' } else { '≠' })
}

pub fn group(candidates: &[Candidate]) -> String {
    Vec::from_iter(candidates.iter().map(|one| one.cell.to_string())).join("/")
}
