//! Levels that go from one pack to another.
//!
//! Moved levels are written to the file of the pack that takes them before they leave their own, so
//! they are never in neither file, whatever is saved, discarded or killed.

use std::path::Path;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::{Contents, Entry, Header, Key, fresh_id, numbers, slug};
use gridwright_workshop::file::pack_file::{PackFile, SaveError};
use gridwright_workshop::file::replace::{IfNoCopy, Replacer};
use gridwright_workshop::file::{folder_of, rebase_paths, unwritable};

use super::action::{Action, Parcel};
use super::context::Context;
use super::workspace::Workspace;
use crate::window::delivery::Feedback;

impl Parcel {
    /// Gives a pack in `folder` the declarations that the levels need.
    fn declare_in(&self, header: &mut Header, folder: &Path) {
        let mut source = self.header.clone();
        rebase_paths(&mut source, &self.folder, folder);
        for entry in &self.entries {
            header.inherit_for(&entry.level, &source);
        }
    }

    /// The levels as new entries, since those that they came from live on in their pack's history.
    fn copies(&self) -> Vec<Entry> {
        let copy = |entry: &Entry| {
            let mut copy = entry.clone();
            copy.key = Key::fresh();
            copy
        };
        self.entries.iter().map(copy).collect()
    }
}

/// Inserts the levels at `index`, as an edit like any other.
pub fn receive_copies(
    parcel: &Parcel,
    index: usize,
    step: Text,
    workspace: &mut Workspace,
) -> Action {
    insert(parcel, parcel.copies(), index, step, workspace)
}

fn insert(
    parcel: &Parcel,
    entries: Vec<Entry>,
    index: usize,
    step: Text,
    workspace: &mut Workspace,
) -> Action {
    let before = workspace.pack.document.revision();
    let inserted = workspace.insert(index, step, entries);
    if workspace.pack.document.revision() != before {
        let folder = workspace.pack.source.folder();
        workspace.pack.document.extend_step(|pack| parcel.declare_in(&mut pack.header, &folder));
    }
    inserted
}

/// Adds the levels to the pack's file, without any other unsaved change, and then inserts them at
/// `index`. If it fails, neither has them.
pub fn receive_moved(
    parcel: &Parcel,
    index: usize,
    workspace: &mut Workspace,
    cx: &mut Context,
) -> Result<Action, Text> {
    let pack = &mut workspace.pack;
    let is_in_conflict = matches!(pack.check_file(&workspace.waker), Some(Feedback::Dialog(_)));
    let is_sound = !is_in_conflict && pack.source.broken.is_none() && pack.source.trouble.is_none();
    let (folder, name) = (pack.source.folder(), pack.source.name());
    let Some(file) = pack.source.file.as_mut().filter(|_| is_sound) else {
        return Err(text!("cannot-take-levels", name = name));
    };
    let path = file.path.clone();
    file.seen.require_known_encoding().map_err(|cause| unwritable(&path, cause))?;
    let own = pack.document.contents();
    let mut on_disk = file.seen.contents.clone();
    if own.entries.len().max(on_disk.entries.len()) + parcel.entries.len() > MAX_LEVELS {
        return Err(text!("too-many-levels", limit = MAX_LEVELS));
    }
    let mut taken = own.ids();
    taken.extend(on_disk.ids());
    let mut entries = parcel.copies();
    for entry in &mut entries {
        if !taken.insert(entry.level.id.clone()) {
            entry.level.id = fresh_id(&entry.level.id, &mut taken);
            entry.source = None;
        }
    }
    let before =
        own.entries.iter().take(index).next_back().map(|entry| on_disk.position(entry.key));
    let place =
        before.map_or(0, |before| before.map_or(on_disk.end_of_levels(), |before| before + 1));
    on_disk.entries.splice(place..place, entries.iter().cloned().map(Arc::new));
    on_disk.header.outside = own.header.outside.clone();
    parcel.declare_in(&mut on_disk.header, &folder);
    match file.save(&on_disk, cx.chrome.replacer(IfNoCopy::Stop)) {
        Ok(_) => {}
        Err(SaveError::Write(error)) => return Err(error.text(&path)),
        Err(SaveError::Unseen(_)) => return Err(text!("cannot-take-levels", name = name)),
    }
    // No state that undo can reach is on disk any more.
    pack.document.mark_unsaved();
    let renamed = entries
        .iter()
        .zip(&parcel.entries)
        .filter(|(new, old)| new.level.id != old.level.id)
        .count();
    let levels = text!("level-count", count = entries.len());
    let inserted = insert(parcel, entries, index, text!("step-move-in"), workspace);
    workspace.pack.notice_if_saved();
    cx.shared.move_guard(parcel, &workspace.list.chosen);
    let notice = text!("levels-moved", levels = levels, name = name);
    Ok(inserted.and(match renamed {
        0 => Action::Notify(notice),
        count => Action::show_message(text!("ids-were-taken", done = notice, count = count)),
    }))
}

/// Writes the chosen levels, or else the open one and all after it, as a new pack, and removes them here.
pub fn split(path: &Path, workspace: &mut Workspace, replacer: Replacer) -> Result<Text, Text> {
    if path.exists() {
        return Err(text!("split-onto-file", path = path));
    }
    let Workspace { pack, list, .. } = workspace;
    let own = pack.document.contents();
    let goes = |index: usize, entry: &Entry| match list.chosen.len() {
        2.. => list.chosen.contains(&entry.key),
        _ => Some(index) >= list.open && !entry.is_template,
    };
    let mut new = Contents::new(slug(&path.file_stem().unwrap_or_default().to_string_lossy()));
    new.header.take_on(&own.header, true);
    rebase_paths(&mut new.header, &pack.source.folder(), &folder_of(path).unwrap_or_default());
    let (mut gone, mut staying) = (Vec::new(), Vec::new());
    for (index, (entry, number)) in own.entries.iter().zip(numbers(&own.entries)).enumerate() {
        let targets = if goes(index, entry) { &mut gone } else { &mut staying };
        targets.extend(number.map(|number| own.header.target(number)));
        new.entries.extend(goes(index, entry).then(|| entry.clone()));
    }
    // Targets beyond the last level are for levels that are still to be made.
    staying.extend(own.header.curve.iter().skip(own.shipped().count()));
    new.header.set_targets(0, &gone);
    // There was no file, so none was replaced.
    _ = PackFile::save_as(path, &new, replacer).map_err(|error| error.text(path))?;
    let keys =
        std::collections::HashSet::<Key>::from_iter(new.entries.iter().map(|entry| entry.key));
    pack.document.edit_pack(text!("step-move-out"), None, |pack| {
        pack.entries.retain(|entry| !keys.contains(&entry.key));
        pack.header.curve = [].into();
        pack.header.set_targets(0, &staying);
    });
    Ok(text!(
        "levels-moved",
        levels = text!("level-count", count = keys.len()),
        name = path.file_name().map_or(path, Path::new)
    ))
}
