//! The output of `diff --format json`. Its keys are a promise.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::Verdict;
use gridwright_workshop::diff::{self, ChangeKind, FieldChange, LevelDiff};
use schemars::JsonSchema;
use serde::Serialize;

use super::PackChanges;
use crate::export::json::to_text;
use crate::export::point::{Point, points};

/// What `gridwright diff` found.
#[derive(Default, Serialize, JsonSchema)]
pub struct Changes {
    /// In the levels that games get. One level can have several.
    changes: Vec<Change>,
    /// In drafts and templates. None of these is breaking.
    unshipped: Vec<Change>,
    /// The packs whose own fields have changed.
    packs: Vec<Pack>,
}

#[derive(Serialize, JsonSchema)]
struct Change {
    /// The new id, unless the level is gone.
    id: String,
    /// `added`, `removed`, `renamed`, `moved`, `puzzle` or `settings`.
    change: &'static str,
    /// Whether players' progress or saves no longer fit.
    breaking: bool,
    /// The pack's path, from the folder if two folders are compared.
    pack: String,
    before: Option<Version>,
    after: Option<Version>,
    fields: Vec<Field>,
    /// Those of a changed puzzle that differ.
    cells: Vec<Point>,
}

#[derive(Serialize, JsonSchema)]
struct Version {
    id: String,
    /// Its place in the game, from 1. Null for a draft or a template.
    number: Option<usize>,
    /// Null for a template.
    verdict: Option<Verdict>,
    grade: Option<&'static str>,
    score: Option<f64>,
}

/// For people. Its wording and language may change.
#[derive(Serialize, JsonSchema)]
struct Field {
    field: String,
    before: String,
    after: String,
}

#[derive(Serialize, JsonSchema)]
struct Pack {
    pack: String,
    fields: Vec<Field>,
}

pub fn write(packs: &[PackChanges]) -> String {
    let mut all = Changes::default();
    for PackChanges { name, diff, .. } in packs {
        if !diff.fields.is_empty() {
            all.packs.push(Pack { pack: name.clone(), fields: fields(&diff.fields) });
        }
        for level in &diff.levels {
            let list = if level.is_shipped() { &mut all.changes } else { &mut all.unshipped };
            list.extend(level.changes.iter().map(|own| change(name, level, own)));
        }
    }
    to_text(&all)
}

fn change(pack: &str, level: &LevelDiff, change: &diff::Change) -> Change {
    let cells = match (change.kind, &level.old, &level.new) {
        (ChangeKind::Puzzle, Some(old), Some(new)) => {
            new.entry.level.puzzle.differing_cells(&old.entry.level.puzzle)
        }
        _ => Vec::new(),
    };
    Change {
        id: level.id().into(),
        change: change.kind.name(),
        breaking: level.breaks(change.kind),
        pack: pack.into(),
        before: level.old.as_ref().map(version),
        after: level.new.as_ref().map(version),
        fields: fields(&change.fields),
        cells: points(&cells),
    }
}

fn version(diff::Version { entry, number }: &diff::Version) -> Version {
    Version {
        id: entry.level.id.clone(),
        number: *number,
        verdict: entry.report().map(|report| report.verdict),
        grade: entry.rating().map(|rating| rating.grade().name()),
        score: entry.rating().map(|rating| rating.score),
    }
}

fn fields(changes: &[FieldChange]) -> Vec<Field> {
    let field = |FieldChange { field, old, new }: &FieldChange| Field {
        field: field.to_string(),
        before: old.to_string(),
        after: new.to_string(),
    };
    changes.iter().map(field).collect()
}
