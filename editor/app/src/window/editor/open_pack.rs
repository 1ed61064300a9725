//! A document with its file and its recovery file.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::pack_file::PackFile;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::recovery::{Journal, Typed, Unsaved};
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::merge::{Choice, Merged, carry_over, merge};

use crate::window::delivery::Feedback;
use crate::window::dialog::Dialog;
use crate::window::pack_source::{FileChange, PackSource, Trouble};
use crate::window::waker::{Wake, Waker};

pub struct OpenPack {
    pub document: Document,
    pub source: PackSource,
    pub journal: Journal,
    /// The designer is asked once whether to save without a copy, and again after an outside change.
    pub if_no_copy: IfNoCopy,
    /// The document before another program's change was last taken in.
    pub before_reload: Option<Contents>,
    pub is_reload_unreviewed: bool,
    pub is_dictionary_missing: bool,
    /// What the journal has, if there is unsaved work.
    journalled: Option<Journalled>,
    dictionary: Option<(PathBuf, Option<Watch>)>,
}

#[derive(PartialEq)]
struct Journalled {
    revision: u64,
    /// Identifies the file's last known text by its address, which is cheaper than comparing it.
    base: Option<*const u8>,
    typed: Vec<Typed>,
}

impl OpenPack {
    pub fn new(contents: Contents, source: PackSource, journal: Journal) -> Self {
        let mut pack = Self {
            document: Document::new(contents),
            source,
            journal,
            if_no_copy: IfNoCopy::Stop,
            before_reload: None,
            is_reload_unreviewed: false,
            is_dictionary_missing: false,
            journalled: None,
            dictionary: None,
        };
        pack.follow_project();
        pack
    }

    /// Takes in a change of the project's file, of the pack's folder or of its dictionary.
    pub fn follow_project(&mut self) {
        let (common, folder) = (self.source.common(), self.source.folder());
        let contents = self.document.contents();
        let known = &contents.header.outside;
        if self.source.file.is_some() && (common != known.project || folder != known.folder) {
            self.document
                .set_outside(|outside| (outside.project, outside.folder) = (common, folder));
        } else if contents.has_stale_results() {
            self.document.set_outside(|_| {});
        }
        self.look_for_dictionary();
    }

    fn look_for_dictionary(&mut self) {
        let path = self.document.contents().header.dictionary_path();
        self.is_dictionary_missing = path.is_some_and(|path| !path.is_file());
    }

    pub fn watch_dictionary(&mut self, waker: &Waker) {
        let path = self.document.contents().header.dictionary_path();
        if path.as_ref() != self.dictionary.as_ref().map(|(watched, _)| watched) {
            let watch = |path: &PathBuf| {
                Watch::of_all(std::slice::from_ref(path), waker.callback(Wake::Disk))
            };
            self.dictionary = path.map(|path| (path.clone(), watch(&path)));
            self.look_for_dictionary();
        }
    }

    /// Updates the recovery file, unless it has this revision and this `typed` text already.
    pub fn update_journal(&mut self, typed: Vec<Typed>) {
        let base = self.source.file.as_ref().map(|file| file.seen.text.as_ptr());
        // Each of several packs has a recovery file of its own.
        let is_unsaved = (self.document.is_dirty() || !typed.is_empty())
            && !self.document.contents().spans_packs();
        let now =
            is_unsaved.then(|| Journalled { revision: self.document.revision(), base, typed });
        if self.journalled != now {
            let origin = self.source.file.as_ref().and_then(|file| {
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

    /// Removes the recovery file, since the work is saved or discarded.
    pub fn close(&mut self) {
        self.journal.update(None);
        self.journal.finish();
    }

    /// Takes in a change of the file, or returns the question about its conflicts.
    pub fn check_file(&mut self, waker: &Waker) -> Option<Feedback> {
        let change = self.source.check(waker);
        self.follow_project();
        match change? {
            FileChange::Restored => self.compare_with_file(),
            FileChange::Gone => self.document.mark_unsaved(),
            FileChange::Rewritten(theirs) => {
                let base = &self.source.file.as_ref()?.seen.contents;
                let mut conflicts = Vec::new();
                merge(base, self.document.contents(), &theirs.contents, |conflict| {
                    conflicts.push(conflict);
                    Choice::Mine
                });
                if conflicts.is_empty() {
                    return Some(Feedback::Notice(self.merge(*theirs, &[])));
                }
                self.source.trouble = Some(Trouble::Conflicts);
                return Some(Feedback::Dialog(
                    Dialog::conflict(theirs, conflicts, Vec::new()).into(),
                ));
            }
        }
        None
    }

    /// Takes in a changed file, with the designer's `choices` for its conflicts in order. Returns
    /// the notice to show.
    pub fn merge(&mut self, theirs: Loaded, choices: &[Choice]) -> Text {
        let Some(file) = &mut self.source.file else { return text!("reloaded") };
        let mine = self.document.contents();
        let mut choices = choices.iter().copied();
        let (name, outcome) = if self.document.is_dirty() {
            let choose = |_| choices.next().unwrap_or(Choice::Both);
            (text!("step-merge"), merge(&file.seen.contents, mine, &theirs.contents, choose))
        } else {
            let reloaded = carry_over(mine, &theirs.contents);
            (
                text!("step-reload"),
                Merged { contents: reloaded.clone(), theirs: reloaded, dropped_moves: Vec::new() },
            )
        };
        let Merged { contents: merged, theirs: seen, dropped_moves } = outcome;
        if self.source.broken.take().is_some() {
            self.document = Document::new(merged);
        } else {
            let kept: HashSet<_> =
                self.document.contents().entries.iter().map(Arc::as_ptr).collect();
            let is_changed = |entry: &&Arc<Entry>| !kept.contains(&Arc::as_ptr(entry));
            let first_changed = merged.entries.iter().find(is_changed).map(|entry| entry.key);
            if !merged.is_like(self.document.contents()) {
                self.before_reload = Some(self.document.contents().clone());
                self.is_reload_unreviewed = true;
            }
            self.document.take_in(name, first_changed, merged);
        }
        file.seen = Loaded { contents: seen, ..theirs };
        self.if_no_copy = IfNoCopy::Stop;
        self.follow_project();
        self.compare_with_file();
        match self.document.is_dirty() {
            true if !dropped_moves.is_empty() => {
                text!("merged-but-for-order", ids = text::list(&dropped_moves))
            }
            true => text!("merged"),
            false => text!("reloaded"),
        }
    }

    /// Marks the document as saved if an edit has made it the same as the file.
    pub fn notice_if_saved(&mut self) {
        let is_same = |file: &PackFile| file.seen.contents.is_like(self.document.contents());
        if self.source.trouble.is_none() && self.source.file.as_ref().is_some_and(is_same) {
            self.document.mark_saved();
        }
    }

    /// Marks the document as saved exactly if it is the same as the file's last known contents.
    fn compare_with_file(&mut self) {
        self.source.trouble = None;
        match &self.source.file {
            Some(file) if file.seen.contents.is_like(self.document.contents()) => {
                self.document.mark_saved()
            }
            _ => self.document.mark_unsaved(),
        }
    }
}
