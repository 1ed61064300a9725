//! Accounts for the arrays that are no part of any level.

use std::collections::{BTreeSet, HashSet};

use super::arrays::{Array, MIN_BOARD_CELLS};
use super::location::BoardCounts;
use super::walk::{Level, Part};
use super::{fields, names};
use crate::import::classify::is_letter;
use crate::import::collector::Collector;
use crate::import::reason::Reason;
use crate::import::tree::Group;
use crate::legacy::{DataPath, Datum, Step};

/// What the boards that were taken look like.
#[derive(Default)]
struct Taken<'p> {
    sizes: HashSet<(i32, i32)>,
    counts: HashSet<usize>,
    values: BTreeSet<&'p Datum>,
}

impl Taken<'_> {
    /// Whether the array resembles the boards that were read, in its size or its values. With a
    /// name such as `directions`, only the size counts.
    fn looks_like(&self, array: &Array, name: &str) -> bool {
        let has_values = || {
            let is_word_list = array.boards.is_err()
                && array.values.iter().any(|value| value.text().is_some_and(is_letter));
            names::is_board(name) != Some(false)
                && !is_word_list
                && array.distinct_values().is_subset(&self.values)
        };
        match array.size() {
            Some(size) => {
                self.sizes.contains(&(size.rows, size.cols))
                    || size.rows >= 3 && size.cols >= 4 && has_values()
            }
            None if array.rows_as.is_flat() => self.counts.contains(&array.values.len()),
            None => array.values.len() >= MIN_BOARD_CELLS && has_values(),
        }
    }
}

/// Reports every unread array that looks like a board, and of the others the first at each path. A
/// plain array in a level's record is not reported, since it becomes a prop.
pub fn list(
    parts: &[Part],
    levels: &[Level],
    board_counts: &BoardCounts,
    collector: &mut Collector,
) {
    let mut taken = Taken::default();
    let mut records = HashSet::<*const Group>::new();
    let mut listed = HashSet::new();
    for level in levels {
        let record = fields::record(level[0], board_counts);
        records.extend(record.map(std::ptr::from_ref));
        let Some(array) = level[0].array.as_ref().filter(|array| array.boards.is_ok()) else {
            continue;
        };
        taken.sizes.extend(array.size().map(|size| (size.rows, size.cols)));
        taken.counts.insert(array.values.len());
        taken.values.extend(&array.values);

        let lacks_answers = level.len() == 1
            && collector.recipe.words.is_none()
            && array.values.iter().any(|value| value.text().is_some_and(is_letter))
            && !array.is_sudoku(&collector.recipe);
        for node in record.into_iter().flat_map(|record| &record.items).filter(|_| lacks_answers) {
            let name = node.key();
            let is_skipped = || collector.recipe.select(&[Step::Key(name)]).is_some();
            if names::is_answers(name)
                && node.value.group().is_some()
                && !is_skipped()
                && listed.insert(DataPath::parse(name))
            {
                let mut location = level[0].location.clone();
                location.trail.push(Step::Key(name));
                collector
                    .pass_over(location.place(node), Reason::MayBeAnswers { path: name.into() });
            }
        }
    }
    for part in parts.iter().filter(|part| part.role.is_none()) {
        let location = &part.location;
        let is_in_level = location.groups.iter().any(|&group| records.contains(&(group as _)));
        let path = || DataPath::of(&location.trail).to_string();
        let reason = match &part.array {
            None => Reason::MayBeAnswers { path: path() },
            Some(array) if array.is_solved_sudoku(&collector.recipe) => Reason::SudokuSolution,
            Some(array) if !taken.looks_like(array, location.name()) => Reason::NotABoard,
            Some(_) if is_in_level || names::is_layer(location.name()) => {
                Reason::MayBeLayer { path: path() }
            }
            Some(_) => Reason::MayBeBoard { path: path() },
        };
        let is_prop = is_in_level && !reason.loses_a_level();
        if matches!(reason, Reason::MayBeBoard { .. })
            || !is_prop && listed.insert(location.family())
        {
            collector.pass_over(part.place(), reason);
        }
    }
}
