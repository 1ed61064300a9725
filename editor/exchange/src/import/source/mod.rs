//! Finds the boards among the literals of a source file or of JSON.

mod arrays;
mod choose;
mod sizes;
mod walk;
mod word_records;

use gridwright_runtime::data::Grid;

use super::collector::{Collector, Content, FoundBoard};
use super::literal::{Node, Syntax, scan};
use super::reason::{Place, Reason};
use super::{exported, table, tiled};
use crate::legacy::Datum;
use choose::Chosen;

/// A board, or the place of one that cannot be read and why.
type Outcome = Result<FoundBoard, (Place, Reason)>;

pub fn read(text: &str, syntax: Syntax, collector: &mut Collector) -> Result<(), Reason> {
    let root = scan(text, syntax)?;
    let mut groups = root.items.iter().filter_map(|item| item.value.group());
    if let Some(pack) = groups.clone().find(|group| exported::is_export(group)) {
        return exported::read(pack, collector);
    } else if let Some(map) = groups.next().filter(|first| tiled::json::is_map(first)) {
        return tiled::json::read(map, collector);
    }
    let found = walk::find(&root, collector);
    let chosen = choose::boards(found.candidates, !found.word_boards.is_empty(), collector)?;
    // What was not chosen is no level, so ids skip no number for it.
    collector.unread_in_pass = 0;

    let word_boards = found.word_boards.into_iter().map(|(order, board)| (order, Ok(board)));
    let mut outcomes: Vec<(usize, Outcome)> = word_boards.collect();
    for chosen in chosen {
        let order = chosen.candidate.order;
        outcomes.extend(boards_of(chosen, collector)?.into_iter().map(|board| (order, board)));
    }
    outcomes.sort_by_key(|(order, _)| *order);
    if outcomes.is_empty() && syntax == Syntax::Any && collector.reading.passed_over.is_empty() {
        return table::read(text, None, collector);
    }
    for (_, outcome) in outcomes {
        match outcome {
            Ok(board) => collector.add(board)?,
            Err((place, reason)) => collector.pass_over(place, reason),
        }
    }
    Ok(())
}

/// The array's boards, with the fields of its record. Fails only on an ambiguity.
fn boards_of(chosen: Chosen, collector: &mut Collector) -> Result<Vec<Outcome>, Reason> {
    let Chosen { candidate, family } = chosen;
    let place = candidate.place();
    let array = candidate.array;
    let is_used = |field: &Node| {
        std::ptr::eq(field, candidate.node)
            || array.size_fields.iter().any(|name| field.name.as_deref() == Some(name))
    };
    let fields = walk::other_fields(candidate.record, is_used, collector);
    if let Some(remark) = array.remark {
        collector.remark(remark);
    }
    let board = |cells: Grid<Datum>| FoundBoard {
        title: candidate.key.unwrap_or_default().into(),
        fields: fields.clone(),
        ..FoundBoard::new(place.clone(), Content::Cells { cells, family })
    };
    match array.boards {
        Ok(grids) => Ok(grids.into_iter().map(board).map(Ok).collect()),
        Err(reason @ Reason::Ambiguous(_)) => Err(reason.at(place)),
        Err(reason) => Ok(vec![Err((place, reason))]),
    }
}
