//! What has changed between two versions of a pack, and whether players' saves survive it.

mod pairing;
pub mod saved;
mod take_back;

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Arg, Text};
use gridwright_runtime::data::Puzzle;

use crate::contents::{Contents, Entry, Key, numbers};
use crate::merge::{Difference, differences, header_differences, out_of_order};
use pairing::pair;
use saved::{ends_saves, identity};

pub use take_back::take_back_field;

#[derive(Clone, Debug, Default)]
pub struct Diff {
    /// Of the pack itself.
    pub fields: Vec<FieldChange>,
    /// In the new order. Drafts and templates are among them.
    pub levels: Vec<LevelDiff>,
}

#[derive(Clone, Debug)]
pub struct LevelDiff {
    pub old: Option<Version>,
    pub new: Option<Version>,
    /// Never empty.
    pub changes: Vec<Change>,
    /// The id that its new puzzle had before, as when levels are numbered anew.
    puzzle_from: Option<String>,
    /// The nearest level before it in the old order that has not moved. Taking back a move or a
    /// removal puts it after that one.
    follows: Option<Key>,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub entry: Arc<Entry>,
    pub number: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub kind: ChangeKind,
    pub fields: Vec<FieldChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    Added,
    /// Also made a draft or a template.
    Removed,
    Renamed,
    Moved,
    Puzzle,
    Settings,
}

#[derive(Clone, Debug)]
pub struct FieldChange {
    pub field: Text,
    pub old: Arg,
    pub new: Arg,
}

impl ChangeKind {
    pub const ALL: [Self; 6] =
        [Self::Added, Self::Removed, Self::Renamed, Self::Moved, Self::Puzzle, Self::Settings];

    pub fn name(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Renamed => "renamed",
            Self::Moved => "moved",
            Self::Puzzle => "puzzle",
            Self::Settings => "settings",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Added => text!("change-added"),
            Self::Removed => text!("change-removed"),
            Self::Renamed => text!("change-renamed"),
            Self::Moved => text!("change-moved"),
            Self::Puzzle => text!("change-puzzle"),
            Self::Settings => text!("change-settings"),
        }
    }
}

impl Diff {
    pub fn of(old: &Contents, new: &Contents) -> Self {
        let [before, after] = [old, new].map(versions);
        let origins = pair(&old.entries, &new.entries);
        let stays_shipped = |(index, origin): (usize, &Option<usize>)| {
            origin.filter(|&origin| before[origin].number.and(after[index].number).is_some())
        };
        let moved =
            out_of_order(&Vec::from_iter(origins.iter().enumerate().filter_map(stays_shipped)));

        // For each old index, `successors` has the level's new index, and `anchors` that of the
        // nearest earlier level which has not moved.
        let mut successors = vec![None; before.len()];
        for (index, origin) in origins.iter().enumerate() {
            if let Some(origin) = *origin {
                successors[origin] = Some(index);
            }
        }
        let mut anchors = Vec::new();
        let mut anchor = None;
        for (origin, successor) in successors.iter().enumerate() {
            anchors.push(anchor);
            let is_in_place = |&index: &usize| {
                stays_shipped((index, &Some(origin))).is_some() && !moved.contains(&origin)
            };
            anchor = successor.filter(is_in_place).or(anchor);
        }

        let removed = (0..before.len()).filter(|&origin| successors[origin].is_none());
        let mut pairs = Vec::from_iter(origins.iter().copied().zip((0..).map(Some)));
        pairs.extend(removed.map(|origin| (Some(origin), None)));
        pairs.sort_by_key(|&(origin, index)| index.or_else(|| anchors[origin?]));
        let level = |(origin, index): (Option<usize>, Option<usize>)| {
            let (old, new) = (origin.map(|at| &before[at]), index.map(|at| &after[at]));
            let changes = changes(old, new, origin.is_some_and(|origin| moved.contains(&origin)));
            (!changes.is_empty()).then(|| LevelDiff {
                old: old.cloned(),
                new: new.cloned(),
                changes,
                puzzle_from: None,
                follows: origin.and_then(|origin| anchors[origin]).map(|at| after[at].entry.key),
            })
        };
        let mut levels = Vec::from_iter(pairs.into_iter().filter_map(level));
        trace_puzzles(&mut levels);
        Self { fields: field_changes(header_differences(&old.header, &new.header)), levels }
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.levels.is_empty()
    }

    /// Both versions of every level that it lists.
    pub fn entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        let versions = self.levels.iter().flat_map(|level| level.old.iter().chain(&level.new));
        versions.map(|version| &version.entry).filter(|entry| !entry.is_template)
    }
}

impl LevelDiff {
    /// The new version, or the old one of a level that is gone.
    pub fn latest(&self) -> Option<&Version> {
        self.new.as_ref().or(self.old.as_ref())
    }

    pub fn id(&self) -> &str {
        self.latest().map_or("", |version| &version.entry.level.id)
    }

    /// Whether games got it before, or get it now.
    pub fn is_shipped(&self) -> bool {
        self.old.iter().chain(&self.new).any(|version| version.number.is_some())
    }

    /// Whether a change of this kind ends players' progress or saves in it.
    pub fn breaks(&self, kind: ChangeKind) -> bool {
        self.is_shipped()
            && matches!(kind, ChangeKind::Removed | ChangeKind::Renamed | ChangeKind::Puzzle)
    }

    pub fn is_breaking(&self) -> bool {
        self.changes.iter().any(|change| self.breaks(change.kind))
    }

    /// Whether games get it now with an error that it did not have, as far as the checks have come.
    fn is_no_longer_solvable(&self) -> bool {
        let has_error = |version: &Option<Version>| {
            let shipped = version.as_ref().filter(|version| version.number.is_some());
            let report = shipped.and_then(|version| version.entry.report());
            report.is_some_and(|report| report.has(Severity::Error))
        };
        has_error(&self.new) && !has_error(&self.old)
    }

    pub fn has(&self, kind: ChangeKind) -> bool {
        self.changes.iter().any(|change| change.kind == kind)
    }

    /// What a change of this kind was, without its fields.
    pub fn describe(&self, kind: ChangeKind) -> Text {
        match (kind, &self.old, &self.new, &self.puzzle_from) {
            (ChangeKind::Renamed, Some(old), ..) => text!("renamed-from", id = &old.entry.level.id),
            (
                ChangeKind::Moved,
                Some(Version { number: Some(from), .. }),
                Some(Version { number: Some(to), .. }),
                _,
            ) => {
                text!("moved-from-to", from = *from, to = *to)
            }
            (ChangeKind::Added | ChangeKind::Puzzle, .., Some(id)) => {
                text!("puzzle-from", change = kind.label(), id = id)
            }
            _ => kind.label(),
        }
    }
}

impl Version {
    /// Its verdict and grade, as far as they are known.
    pub fn standing(&self) -> String {
        let entry = &self.entry;
        let parts = [
            entry.is_template.then(|| text!("template").to_string()),
            entry.level.draft.then(|| text!("draft").to_string()),
            entry.report().map(|report| report.verdict.label().to_string()),
            entry.rating().map(|rating| rating.summary()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

impl FieldChange {
    /// The old and the new value, with a word for a blank.
    pub fn values(&self) -> [String; 2] {
        [&self.old, &self.new].map(|value| match value.to_string() {
            blank if blank.is_empty() => text!("value-none").to_string(),
            value => value,
        })
    }
}

/// Such as "2 added, 1 removed · 1 breaking".
pub fn summary<'a>(diffs: impl Iterator<Item = &'a Diff> + Clone) -> String {
    let levels = diffs.clone().flat_map(|diff| &diff.levels);
    let tally = |kind: ChangeKind| {
        let count = levels.clone().filter(|level| level.is_shipped() && level.has(kind)).count();
        (count > 0).then(|| text!("change-count", change = kind.label(), count = count))
    };
    let mut parts = Vec::from_iter(ChangeKind::ALL.into_iter().filter_map(tally));
    let broken = levels.clone().filter(|level| level.is_no_longer_solvable()).count();
    parts.extend((broken > 0).then(|| text!("not-solvable-count", count = broken)));
    let unshipped = levels.clone().filter(|level| !level.is_shipped()).count();
    parts.extend((unshipped > 0).then(|| text!("unshipped-changed", count = unshipped)));
    let fields: usize = diffs.map(|diff| diff.fields.len()).sum();
    parts.extend((fields > 0).then(|| text!("pack-fields-changed", count = fields)));
    parts.push(match levels.filter(|level| level.is_breaking()).count() {
        _ if parts.is_empty() => text!("no-changes"),
        0 => text!("nothing-breaks"),
        count => text!("levels-break", count = count),
    });
    Vec::from_iter(parts.iter().map(Text::to_string)).join(" · ")
}

fn versions(pack: &Contents) -> Vec<Version> {
    let numbered = pack.entries.iter().zip(numbers(&pack.entries));
    numbered.map(|(entry, number)| Version { entry: entry.clone(), number }).collect()
}

fn field_changes(differences: Vec<Difference>) -> Vec<FieldChange> {
    let counted = differences.into_iter().filter(|one| one.field != text!("comments"));
    counted
        .map(|Difference { field, mine, theirs }| FieldChange { field, old: mine, new: theirs })
        .collect()
}

fn changes(old: Option<&Version>, new: Option<&Version>, has_moved: bool) -> Vec<Change> {
    let bare = |kind| Change { kind, fields: Vec::new() };
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (&old.entry, &new.entry),
        (Some(_), None) => return vec![bare(ChangeKind::Removed)],
        (None, _) => return vec![bare(ChangeKind::Added)],
    };
    let mut changes = Vec::from_iter(has_moved.then(|| bare(ChangeKind::Moved)));
    if Arc::ptr_eq(old, new) || old.is_like(new) {
        return changes;
    }
    let mut fields = field_changes(differences(old, new));
    if old.is_shipped() != new.is_shipped() {
        let kind = if old.is_shipped() { ChangeKind::Removed } else { ChangeKind::Added };
        return vec![Change { kind, fields }];
    }
    if old.level.id != new.level.id {
        fields.retain(|one| one.field != text!("field-id"));
        changes.insert(0, bare(ChangeKind::Renamed));
    }
    let puzzles = [&old.level.puzzle, &new.level.puzzle];
    if identity(puzzles[0]) != identity(puzzles[1]) {
        let is_rule = |one: &mut FieldChange| {
            puzzles.iter().any(|puzzle| {
                let mut settings = Kind::of(puzzle).declaration().settings.iter();
                settings
                    .any(|setting| one.field == text!(setting.label) && ends_saves(setting, puzzle))
            })
        };
        let of_puzzle = board_changes(puzzles).chain(fields.extract_if(.., is_rule)).collect();
        changes.push(Change { kind: ChangeKind::Puzzle, fields: of_puzzle });
    }
    changes.extend((!fields.is_empty()).then_some(Change { kind: ChangeKind::Settings, fields }));
    changes
}

/// The changes of kind, size and words, which a picture of the differing cells does not show.
fn board_changes(puzzles: [&Puzzle; 2]) -> impl Iterator<Item = FieldChange> {
    let size = |puzzle: &Puzzle| format!("{} × {}", puzzle.size().rows, puzzle.size().cols).into();
    let words = |puzzle: &Puzzle| {
        Vec::from_iter(puzzle.answers().iter().map(|answer| &*answer.word)).join(", ").into()
    };
    let parts = [
        (text!("heading-kind"), puzzles.map(|puzzle| Kind::of(puzzle).label().into())),
        (text!("size"), puzzles.map(size)),
        (text!("column-words"), puzzles.map(words)),
    ];
    let changes = parts.into_iter().map(|(field, [old, new])| FieldChange { field, old, new });
    changes.filter(|one| one.old != one.new)
}

/// Sets `puzzle_from` for each level whose new puzzle belonged to another level before.
fn trace_puzzles(levels: &mut [LevelDiff]) {
    let lost = levels
        .iter()
        .filter(|level| level.has(ChangeKind::Puzzle) || level.has(ChangeKind::Removed));
    let lost = lost.filter_map(|level| level.old.as_ref()).map(|old| &old.entry.level);
    let ids = HashMap::<_, _>::from_iter(lost.map(|old| (identity(&old.puzzle), old.id.clone())));
    for level in
        levels.iter_mut().filter(|level| level.has(ChangeKind::Puzzle) || level.old.is_none())
    {
        level.puzzle_from =
            level.new.as_ref().and_then(|new| ids.get(&identity(&new.entry.level.puzzle)).cloned());
    }
}
