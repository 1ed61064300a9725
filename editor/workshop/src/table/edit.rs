//! Changes to many cells at once: all of them, or none.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Level, plain_text};

use super::Row;
use super::column::Column;
use super::value::CellValue;
use crate::contents::Contents;
use crate::props;

/// Text for one cell.
#[derive(Clone, Debug)]
pub struct CellEdit {
    /// The index of the level among the pack's entries.
    pub entry: usize,
    pub column: Column,
    pub text: String,
}

/// Returns how many levels changed. If any edit is refused, nothing changes, and the error has the
/// index and the reason of each such edit. Text that a cell shows already changes nothing.
pub fn apply(pack: &mut Contents, edits: &[CellEdit]) -> Result<usize, Vec<(usize, Text)>> {
    let header = &pack.header;
    let undeclared = props::undeclared(pack);
    let mut levels = BTreeMap::<usize, Level>::new();
    let mut faults = Vec::new();
    for (index, CellEdit { entry: at, column, text }) in edits.iter().enumerate() {
        let Some(entry) = pack.entries.get(*at) else { continue };
        let present = column.value(Row { entry, number: None, header });
        let is_same_number =
            matches!(present, CellValue::Number(number) if props::decimal(text) == Some(number));
        if is_same_number || plain_text(&present.to_string()).trim() == plain_text(text).trim() {
            continue;
        }
        let usual = if let Column::Prop(name) = column { undeclared.get(name) } else { None };
        let level = levels.entry(*at).or_insert_with(|| entry.level.clone());
        if let Err(fault) = column.write(text, level, header, usual.and_then(Option::as_ref)) {
            faults.push((index, fault));
        }
    }
    levels.retain(|&at, level| *level != pack.entries[at].level);
    faults.extend(taken_ids(pack, &levels, edits));
    if !faults.is_empty() {
        return Err(faults);
    }
    let count = levels.len();
    for (at, mut level) in levels {
        let entry = &mut pack.entries[at];
        if level.puzzle != entry.level.puzzle {
            level.proof = None;
        }
        *entry = Arc::new(entry.with_level(level));
    }
    Ok(count)
}

/// The edits that would give two levels one id. Two may swap theirs.
fn taken_ids(
    pack: &Contents,
    changed: &BTreeMap<usize, Level>,
    edits: &[CellEdit],
) -> Vec<(usize, Text)> {
    if changed.iter().all(|(&at, level)| level.id == pack.entries[at].level.id) {
        return Vec::new();
    }
    let mut counts = HashMap::<&str, usize>::new();
    for (at, entry) in pack.entries.iter().enumerate() {
        *counts.entry(&changed.get(&at).unwrap_or(&entry.level).id).or_default() += 1;
    }
    let is_taken =
        |edit: &CellEdit| edit.column == Column::Id && counts.get(edit.text.trim()) > Some(&1);
    let taken = edits.iter().enumerate().filter(|(_, edit)| is_taken(edit));
    taken.map(|(index, _)| (index, text!("id-taken"))).collect()
}
