//! Changes as text, with the cells that differ drawn.

use std::collections::HashSet;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::diff::{ChangeKind, FieldChange, LevelDiff};

use super::{PackChanges, headline};
use crate::plain_board::{board, joined, side_by_side};

/// The most removed clues, and the most added ones, that are listed for a layer.
const MOST_CLUES: usize = 8;

pub fn write(packs: &[PackChanges]) -> String {
    let mut lines = Vec::new();
    for PackChanges { name, diff, .. } in packs {
        if !diff.fields.is_empty() {
            lines.push(format!("{name}: {}", ChangeKind::Settings.label()));
            lines.extend(diff.fields.iter().map(field));
        }
        lines.extend(diff.levels.iter().flat_map(|own| level(name, own)));
    }
    lines.push(headline(packs));
    joined(lines)
}

fn field(change: &FieldChange) -> String {
    let [old, new] = change.values().map(|value| value.replace('\n', " ↵ "));
    format!("  {}: {old} → {new}", change.field)
}

fn level(pack: &str, level: &LevelDiff) -> Vec<String> {
    let mut lines = Vec::new();
    for change in &level.changes {
        let mark = if level.breaks(change.kind) {
            format!(" [{}]", text!("breaking"))
        } else {
            String::new()
        };
        lines.push(format!("{pack}: {}: {}{mark}", level.id(), level.describe(change.kind)));
        lines.extend(change.fields.iter().map(field));
    }
    let mut standings =
        Vec::from_iter(level.old.iter().chain(&level.new).map(|own| own.standing()));
    standings.dedup();
    lines.push(format!("  {}", standings.join(" → ")));
    if let Some((old, new)) = level.old.as_ref().zip(level.new.as_ref()) {
        lines.extend(boards([&old.entry.level.puzzle, &new.entry.level.puzzle]));
    }
    lines
}

/// Before and after, for each layer that differs. Paths are marked on the base grid.
fn boards(puzzles: [&Puzzle; 2]) -> Vec<String> {
    let [old, new] = puzzles;
    let is_comparable = Kind::of(old) == Kind::of(new);
    let base = Kind::of(new).base_grid();
    let mut lines = Vec::new();
    for layer in new.layers().iter().filter(|layer| is_comparable || layer.name() == base.name()) {
        let marked = [(old, new), (new, old)].map(|(own, other)| match is_comparable {
            true => HashSet::from_iter(layer.content.differing_cells(own, other)),
            false => HashSet::<Cell>::new(),
        });
        if is_comparable && marked.iter().all(HashSet::is_empty) {
            continue;
        }
        let [before, after] = [0, 1].map(|side| {
            let puzzle = puzzles[side];
            let symbol = |cell| layer.content.symbol(puzzle, cell).or_else(|| puzzle.symbol(cell));
            let name = [text!("side-before"), text!("side-after")][side].to_string();
            [
                vec![format!("    {name}: {}", layer.name())],
                board(puzzle.size(), symbol, &marked[side]),
            ]
            .concat()
        });
        lines.push(String::new());
        lines.extend(side_by_side(before, after));
        // A board of symbols shows neither a cage's sum nor the way that a path runs.
        if let [Value::List(old), Value::List(new)] =
            puzzles.map(|puzzle| layer.content.value(puzzle))
            && Kind::of(puzzles[1]) == Kind::Sudoku
        {
            for (sign, own, others) in [('-', &old, &new), ('+', &new, &old)] {
                let changed = own.iter().filter(|item| !others.contains(item));
                lines.extend(changed.take(MOST_CLUES).map(|item| format!("    {sign} {item}")));
            }
        }
    }
    lines.extend((!lines.is_empty()).then(String::new));
    lines
}
