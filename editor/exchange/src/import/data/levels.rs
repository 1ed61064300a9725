//! Puts each board together with its layers and its answers, as the recipe selects them.

use std::collections::{BTreeSet, HashMap, HashSet};

use gridwright_runtime::data::Grid;

use super::location::BoardCounts;
use super::walk::{Level, Part};
use super::{answers, fields, left_out, names};
use crate::import::collector::{Collector, Content, FoundBoard, RawBoard};
use crate::import::grid;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, Value};
use crate::import::word_board::WordBoard;
use crate::legacy::{DataPath, Datum, Role, RowsAs, Step};

pub fn read(parts: &[Part], collector: &mut Collector) -> Result<(), Reason> {
    let levels = assemble(parts, collector);
    let board_counts = BoardCounts::of(levels.iter().map(|level| &level[0].location));
    let mut families = HashMap::new();
    let is_one_line =
        matches!(&levels[..], [first, .., last] if first[0].node.line == last[0].node.line);
    for (level, number) in levels.iter().zip(1..) {
        let count = families.len();
        let family = *families.entry(level[0].location.family()).or_insert(count);
        match boards(level, family) {
            Ok(boards) => {
                for mut board in boards {
                    if let Some(record) = fields::record(level[0], &board_counts) {
                        fields::add_props(&mut board, record, level, collector);
                    }
                    fields::add_keys(&mut board, level[0], &board_counts);
                    collector.add(board)?;
                }
            }
            Err((part, reason @ Reason::Ambiguous(_))) => return Err(reason.at(part.place())),
            Err((part, reason)) if is_one_line => {
                collector.pass_over(part.place(), reason.at(Place::Puzzle(number)))
            }
            Err((part, reason)) => collector.pass_over(part.place(), reason),
        }
    }
    note_short_lists(&levels, collector);
    note_layout(&levels, collector);
    left_out::list(parts, &levels, &board_counts, collector);
    Ok(())
}

/// A layer or answers belong to the board in their record, or else to the one with their position,
/// key or number: `ice[3]` to `maps[3]`, and `ice2` to `map2`.
fn assemble<'p, 'a>(parts: &'p [Part<'a>], collector: &mut Collector) -> Vec<Level<'p, 'a>> {
    let boards = || parts.iter().filter(|part| part.role == Some(Role::Board));
    let with_grids = HashSet::<DataPath>::from_iter(
        boards().filter(|part| part.array.is_some()).map(|part| part.location.family()),
    );
    // A name may also be that of a variable somewhere else.
    let is_board = |part: &&Part| {
        part.array.is_some()
            || part.is_bare_record()
            || with_grids.is_empty()
            || with_grids.contains(&part.location.family())
    };
    let mut levels = Vec::from_iter(boards().filter(is_board).map(|part| vec![part]));

    let board_counts = BoardCounts::of(levels.iter().map(|level| &level[0].location));
    let mut by_record = HashMap::<*const Group, usize>::new();
    let mut by_label = HashMap::<String, Option<usize>>::new();
    for (index, level) in levels.iter().enumerate() {
        by_record.extend(
            board_counts
                .records_of(&level[0].location)
                .into_iter()
                .map(|(record, _)| (record as _, index)),
        );
        by_label
            .entry(label(level[0]))
            .and_modify(|several| *several = None)
            .or_insert(Some(index));
    }
    for part in parts
        .iter()
        .filter(|part| matches!(part.role, Some(Role::Layer(_) | Role::Answers | Role::Spanning)))
    {
        let in_record = part
            .location
            .groups
            .iter()
            .rev()
            .find_map(|&group| by_record.get(&(group as _)).copied());
        let index = in_record.or_else(|| *by_label.get(&label(part))?);
        let has_paths = || {
            answers::read(&part.node.value)
                .is_some_and(|read| read.iter().any(|one| one.path.is_some()))
        };
        let may_be_letters = |index: usize| {
            levels[index][0]
                .array
                .as_ref()
                .is_none_or(|array| array.values.iter().any(|value| value.text().is_some()))
        };
        match index {
            Some(index) if part.role != Some(Role::Answers) || may_be_letters(index) => {
                levels[index].push(part)
            }
            _ if part.role == Some(Role::Answers) && has_paths() => levels.push(vec![part]),
            _ if is_absent(&part.node.value) => {}
            _ => collector.pass_over(part.place(), Reason::WithoutBoard),
        }
    }
    levels.sort_by_key(|level| std::ptr::from_ref(level[0]));
    levels
}

/// Reports a list of layers that is shorter than the list of boards, since its layers may lie on
/// the wrong boards.
fn note_short_lists(levels: &[Level], collector: &mut Collector) {
    for index in 0..collector.recipe.dialect.layers.len() {
        let is_listed = |part: &&Part| {
            part.role == Some(Role::Layer(index))
                && matches!(part.location.trail.last(), Some(Step::Item(_)))
        };
        let has_layer = |level: &&Level| level.iter().any(is_listed);
        if levels.iter().any(|level| has_layer(&level))
            && let Some(level) = levels.iter().find(|level| !has_layer(level))
        {
            let path = collector.recipe.dialect.layers[index].path.to_string();
            collector.pass_over(level[0].place(), Reason::WithoutLayer { path });
        }
    }
}

fn label(part: &Part) -> String {
    match part.location.trail.last() {
        Some(Step::Key(key)) if key.contains(|c: char| c.is_ascii_digit()) => {
            key.replace(|c: char| !c.is_ascii_digit(), " ").trim().into()
        }
        Some(Step::Key(key)) => (*key).into(),
        Some(Step::Item(at)) => format!("[{at}]"),
        _ => String::new(),
    }
}

fn is_absent(value: &Value) -> bool {
    *value == Value::Null || value.text() == Some("") || value.list().is_some_and(<[_]>::is_empty)
}

/// One board, unless a long string holds several. Fails with the part that cannot be read.
fn boards<'p, 'a>(
    level: &Level<'p, 'a>,
    family: usize,
) -> Result<Vec<FoundBoard>, (&'p Part<'a>, Reason)> {
    let first = level[0];
    let grids = match &first.array {
        Some(array) if level.len() == 1 && array.is_short_word() => {
            return Err((first, Reason::NotAGrid));
        }
        Some(array) => array.boards.clone().map_err(|reason| (first, reason))?,
        None if first.is_bare_record() => return Err((first, Reason::LacksBoard)),
        None if first.role == Some(Role::Board) => return Err((first, Reason::NotAGrid)),
        None => Vec::new(),
    };
    let mut words = None::<WordBoard>;
    let mut layers = Vec::new();
    for &part in level.iter().filter(|part| !is_absent(&part.node.value)) {
        match (part.role, &grids[..]) {
            (Some(Role::Board), _) => {}
            (_, [_, _, ..]) => return Err((part, Reason::LayerMisfit)),
            (Some(Role::Layer(index)), [board])
                if layers.iter().all(|(known, _)| *known != index) =>
            {
                layers.push((index, layer(part, board).map_err(|reason| (part, reason))?));
            }
            (Some(Role::Layer(_)), _) => return Err((part, Reason::LayerMisfit)),
            (role, _) => {
                let mut read = answers::read(&part.node.value).ok_or((part, Reason::NotAnswers))?;
                for answer in &mut read {
                    answer.is_spanning |= role == Some(Role::Spanning);
                }
                let words = words.get_or_insert_default();
                words.answers.extend(read);
                // The format of the New York Times' Strands, whose steps may be diagonal.
                words.is_diagonal |= names::has_word(part.location.name(), "spangram");
            }
        }
    }
    let contents = match words {
        Some(words) => {
            vec![Content::Words(WordBoard { letters: grids.into_iter().next(), ..words }.merged())]
        }
        None => grids
            .into_iter()
            .map(|cells| Content::Cells(RawBoard { family, ..cells.into() }))
            .collect(),
    };
    let board =
        |content| FoundBoard { layers: layers.clone(), ..FoundBoard::new(first.place(), content) };
    Ok(contents.into_iter().map(board).collect())
}

/// A flat layer has its board's rows and columns.
fn layer(part: &Part, board: &Grid<Datum>) -> Result<Grid<Datum>, Reason> {
    let array = part.array.as_ref().ok_or(Reason::NotAGrid)?;
    let size = board.size();
    match &array.boards {
        Err(reason @ (Reason::HoldsCode { .. } | Reason::Ragged { .. })) => Err(reason.clone()),
        _ if array.values.len() == board.values().len()
            && (array.rows_as.is_flat() || array.size() == Some(size)) =>
        {
            grid::from_flat(size.rows as usize, size.cols as usize, array.values.iter().cloned())
        }
        _ => Err(Reason::LayerMisfit),
    }
}

/// Adds to the recipe how the boards are laid out, if that is the same for all, for export's sake.
fn note_layout(levels: &[Level], collector: &mut Collector) {
    let arrays = levels
        .iter()
        .filter_map(|level| level[0].array.as_ref())
        .filter(|array| array.boards.is_ok());
    for remark in arrays.clone().filter_map(|array| array.remark.clone()) {
        collector.remark(remark);
    }
    let dialect = &mut collector.recipe.dialect;
    let layouts = BTreeSet::from_iter(arrays.map(|array| (array.rows_as, &array.size_fields)));
    if let [(rows_as, size_fields)] = Vec::from_iter(layouts)[..] {
        dialect.rows_as = dialect.rows_as.or(Some(rows_as).filter(|way| *way != RowsAs::Lists));
        let are_both_named = |names: &[String; 2]| names.iter().all(|name| !name.is_empty());
        dialect.size_fields =
            dialect.size_fields.take().or(size_fields.clone().filter(are_both_named));
    }
}
