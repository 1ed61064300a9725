//! The document, with its file and all that guards it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::pack_file::PackFile;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::recovery::{Journal, Typed, Unsaved};
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::file::{LoadError, folder_of};
use gridwright_workshop::merge::{Choice, Merged, merge, succeed};
use gridwright_workshop::text;

use super::waker::{Wake, Waker};

pub struct OpenPack {
    pub document: Document,
    pub file: Option<PackFile>,
    /// Set while the pack has never loaded. There is nothing to edit until it does.
    pub broken: Option<LoadError>,
    pub trouble: Option<Trouble>,
    pub journal: Journal,
    /// The designer is asked once whether to save without a copy, and again after an outside change.
    pub if_no_copy: IfNoCopy,
    watch: Option<Watch>,
    /// What the journal has, if there is unsaved work.
    journalled: Option<Journalled>,
}

#[derive(PartialEq)]
struct Journalled {
    revision: u64,
    /// The address of the file's last known text.
    base: Option<*const u8>,
    typed: Vec<Typed>,
}

/// How the file differs from the document in a way that the editor cannot settle alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Gone,
    Unreadable(LoadError),
    Conflicts,
}

impl OpenPack {
    pub fn new(contents: Contents, file: Option<PackFile>, journal: Journal) -> Self {
        Self {
            document: Document::new(contents),
            file,
            broken: None,
            trouble: None,
            journal,
            if_no_copy: IfNoCopy::Stop,
            watch: None,
            journalled: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// Where to look first for a file to open or a place to save.
    pub fn folder(&self) -> PathBuf {
        self.path().and_then(folder_of).or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }

    pub fn watch(&mut self, waker: &Waker) {
        self.watch = self.path().and_then(|path| Watch::new(path, waker.callback(Wake::Disk)));
    }

    /// Hands the journal whatever is new.
    pub fn keep_journal(&mut self, typed: Vec<Typed>) {
        let base = self.file.as_ref().map(|file| file.seen.text.as_ptr());
        let is_unsaved = self.document.is_dirty() || !typed.is_empty();
        let now =
            is_unsaved.then(|| Journalled { revision: self.document.revision(), base, typed });
        if self.journalled != now {
            let origin = self.file.as_ref().and_then(|file| {
                Some((std::path::absolute(&file.path).ok()?, file.seen.text.clone()))
            });
            let unsaved = |now: &Journalled| Unsaved {
                contents: self.document.contents().clone(),
                origin,
                typed: now.typed.clone(),
            };
            self.journal.update(now.as_ref().map(unsaved));
            self.journalled = now;
        }
    }

    /// The designer has saved the work or let it go.
    pub fn close(&mut self) {
        self.journal.update(None);
        self.journal.finish();
    }

    /// Takes in a change of the file, with the designer's `choices` for its conflicts in order.
    pub fn absorb(&mut self, theirs: Loaded, choices: &[Choice]) {
        let Some(file) = &mut self.file else { return };
        let (mine, mut choices) = (self.document.contents(), choices.iter().copied());
        let (name, Merged { contents: merged, theirs: seen }) = if self.document.is_dirty() {
            let choose = |_| choices.next().unwrap_or(Choice::Both);
            (text!("step-merge"), merge(&file.seen.contents, mine, &theirs.contents, choose))
        } else {
            let reloaded = succeed(mine, &theirs.contents);
            (text!("step-reload"), Merged { contents: reloaded.clone(), theirs: reloaded })
        };
        if self.broken.take().is_some() {
            self.document = Document::new(merged);
        } else {
            let kept: HashSet<_> =
                self.document.contents().entries.iter().map(Arc::as_ptr).collect();
            let is_changed = |entry: &&Arc<Entry>| !kept.contains(&Arc::as_ptr(entry));
            let first_changed = merged.entries.iter().find(is_changed).map(|entry| entry.key);
            self.document.edit_pack(name, first_changed, |contents| *contents = merged);
        }
        file.seen = Loaded { contents: seen, ..theirs };
        self.if_no_copy = IfNoCopy::Stop;
        self.agree_with_file();
    }

    pub fn would_undo_outside_change(&self) -> bool {
        self.document
            .undo_name()
            .is_some_and(|step| ["step-merge", "step-reload"].contains(&step.key))
    }

    /// The file is as it was last seen: the document is saved exactly if it is the same.
    pub fn agree_with_file(&mut self) {
        self.trouble = None;
        match &self.file {
            Some(file) if file.seen.contents.is_like(self.document.contents()) => {
                self.document.mark_saved()
            }
            _ => self.document.mark_unsaved(),
        }
    }
}
