//! What a level has beside its puzzle: its key, and the other fields of its record.

use std::collections::HashSet;

use gridwright_puzzles::text;
use gridwright_runtime::Prop;

use super::location::{BoardCounts, Location};
use super::walk::Part;
use crate::import::collector::{Collector, FoundBoard};
use crate::import::tree::{Group, Value};
use crate::legacy::{KEY_PROP, Step};

/// Makes a level's key in a map its id and its title. The key or position of a group of levels goes
/// into the prop [`KEY_PROP`].
pub fn add_keys(board: &mut FoundBoard, part: &Part, board_counts: &BoardCounts) {
    let mut keys = Vec::new();
    let Location { groups, trail } = &part.location;
    for (depth, (&group, &step)) in groups.iter().zip(trail).enumerate().skip(1) {
        match step {
            Step::Key(key) if board_counts.has_several_keys(group) => {
                keys.extend(group.is_map.then(|| key.to_owned()));
                board.id = if group.is_map { keys.join("-") } else { String::new() };
                board.title = step.name().unwrap_or_default().into();
            }
            Step::Item(at) => {
                // As in `worlds[2].levels[*]`.
                if let [_, Step::Key(_), Step::Item(_), ..] = trail[depth..]
                    && board_counts.has_several_keys(group)
                {
                    keys.push(at.to_string());
                }
                board.id.clear();
                board.title.clear();
            }
            _ => {}
        }
    }
    keys.truncate(keys.len() - usize::from(!board.id.is_empty()));
    if !keys.is_empty() {
        board.fields.entry(KEY_PROP.into()).or_insert(Prop::Text(keys.join("-")));
    }
}

/// The outermost record that is data about this board alone.
pub fn record<'a>(part: &Part<'a>, board_counts: &BoardCounts<'a>) -> Option<&'a Group> {
    let records =
        board_counts.records_of(&part.location).into_iter().take(part.location.groups.len() - 1);
    let own = records.enumerate().take_while(|(at, (group, step))| {
        *at == 0 || group.bracket == '[' || group.is_map && matches!(step, Step::Key(_))
    });
    own.last().map(|(_, (group, _))| group)
}

/// Adds the record's fields that are none of the level's `parts`. One without a name is called
/// `field1`, `field2` and so on, by its position.
pub fn add_props(
    board: &mut FoundBoard,
    record: &Group,
    parts: &[&Part],
    collector: &mut Collector,
) {
    let size_fields =
        parts.iter().filter_map(|part| part.array.as_ref()?.size_fields.as_ref()).flatten();
    let size_fields = HashSet::<&str>::from_iter(size_fields.map(String::as_str));
    for (node, number) in record.items.iter().zip(1..) {
        let holds_part = |inner: &Group| {
            parts
                .iter()
                .any(|part| part.location.groups.iter().any(|group| std::ptr::eq(*group, inner)))
        };
        match (node.name.as_deref(), &node.value) {
            _ if parts.iter().any(|part| std::ptr::eq(part.node, node)) => {}
            (Some(name), _) if size_fields.contains(name) => {}
            (_, Value::Group(inner)) if holds_part(inner) => {
                add_props(board, inner, parts, collector)
            }
            (None, Value::Group(_) | Value::Name(_) | Value::Code) => {}
            (name, value) if let Some(prop) = value.prop(1) => {
                board.fields.insert(name.map_or(format!("field{number}"), Into::into), prop);
            }
            (name, _) => collector.remark(text!("field-is-code", name = name.unwrap_or_default())),
        }
    }
}
