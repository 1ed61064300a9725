//! Takes one change back, and leaves the others.

use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_LEVELS;

use super::{Change, ChangeKind, LevelDiff};
use crate::contents::{Contents, Entry, Header};
use crate::merge::{entry_taking, header_taking};

/// Gives a field of the pack itself the value that it has in `old`.
pub fn take_back_field(pack: &mut Contents, old: &Header, field: &Text) {
    pack.header = header_taking(&pack.header, old, field);
}

impl LevelDiff {
    /// `pack` is the new version. If it fails, nothing has changed.
    pub fn take_back(&self, change: &Change, pack: &mut Contents) -> Result<(), Text> {
        let index = self.new.as_ref().and_then(|new| pack.position(new.entry.key));
        let Some(old) = self.old.as_ref().map(|old| &old.entry) else {
            pack.entries
                .retain(|entry| self.new.as_ref().is_none_or(|new| new.entry.key != entry.key));
            return Ok(());
        };
        let fields = Vec::from_iter(change.fields.iter().map(|one| one.field.clone()));
        let restored = match (change.kind, index.map(|index| &pack.entries[index])) {
            (_, None) if pack.entries.len() >= MAX_LEVELS => {
                return Err(text!("too-many-levels", limit = MAX_LEVELS));
            }
            (_, None) => Some(Entry::clone(old)),
            (ChangeKind::Added | ChangeKind::Removed, Some(now)) => {
                Some(Entry { key: now.key, ..Entry::clone(old) })
            }
            (ChangeKind::Moved, Some(now)) => Some(Entry::clone(now)),
            (ChangeKind::Renamed, Some(now)) => entry_taking(now, old, &[text!("field-id")], false),
            (kind, Some(now)) => entry_taking(now, old, &fields, kind == ChangeKind::Puzzle),
        };
        let Some(restored) = restored.map(Arc::new) else { return Ok(()) };
        if pack
            .entries
            .iter()
            .any(|entry| entry.level.id == restored.level.id && entry.key != restored.key)
        {
            return Err(text!("id-taken").about(&restored.level.id));
        }
        match index {
            Some(index) if change.kind != ChangeKind::Moved => pack.entries[index] = restored,
            _ => {
                pack.entries.retain(|entry| entry.key != restored.key);
                let after = self.follows.and_then(|key| pack.position(key));
                pack.entries.insert(after.map_or(0, |after| after + 1), restored);
            }
        }
        Ok(())
    }
}
