//! The open pack and its history. Every change goes through here.

mod edits;

use std::collections::VecDeque;
use std::sync::Arc;

use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;

use crate::contents::{Contents, Entry, Header, Key, Outside};

const MAX_STEPS: usize = 1000;

#[derive(Debug)]
pub struct Document {
    contents: Contents,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// Whether the last step may still grow, as during a drag.
    is_step_open: bool,
    /// Identifies the present state. Undo brings an earlier value back.
    state: u64,
    saved: Option<u64>,
    /// Counts every change, undo included.
    revision: u64,
}

/// An edit, as a snapshot of what it replaced. Swapping that in undoes it; swapping again redoes it.
#[derive(Debug)]
struct Step {
    name: Text,
    /// The level to show when the step is undone or redone.
    focus: Option<Key>,
    /// Whether it took in what another program did to the file.
    is_from_outside: bool,
    state: u64,
    other: Snapshot,
}

#[derive(Debug)]
enum Snapshot {
    Entry(usize, Arc<Entry>),
    Pack(Box<Contents>),
}

impl Snapshot {
    /// Whether swapping this in would also undo the later edit that `later` was taken for.
    fn covers(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Pack(_), _) => true,
            (Self::Entry(index, _), Self::Entry(later, _)) => index == later,
            (Self::Entry(..), Self::Pack(_)) => false,
        }
    }
}

impl Document {
    pub fn new(contents: Contents) -> Self {
        Self {
            contents,
            done: VecDeque::new(),
            undone: Vec::new(),
            is_step_open: false,
            state: 0,
            saved: Some(0),
            revision: 0,
        }
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_dirty(&self) -> bool {
        self.saved != Some(self.state)
    }

    pub fn mark_saved(&mut self) {
        self.close_step();
        self.saved = Some(self.state);
    }

    /// Marks every state, those that undo can reach included, as different from the file.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    /// Takes back a step that is still open, as if it had never begun.
    pub fn cancel_step(&mut self) {
        if self.is_step_open {
            self.undo();
            self.undone.pop();
        }
    }

    /// Changes one level, as a step of its own.
    pub fn edit(&mut self, index: usize, name: Text, change: impl FnOnce(&mut Level)) {
        self.close_step();
        self.amend(index, name, change);
        self.close_step();
    }

    /// Changes one level. Until the step is closed, changes of the same name join it.
    pub fn amend(&mut self, index: usize, name: Text, change: impl FnOnce(&mut Level)) {
        let Some(old) = self.contents.entries.get(index).cloned() else { return };
        let mut level = old.level.clone();
        change(&mut level);
        if level.puzzle != old.level.puzzle && level.proof == old.level.proof {
            level.proof = None;
        }
        let is_taken = level.id != old.level.id
            && self.contents.entries.iter().any(|e| e.level.id == level.id);
        if level != old.level && !is_taken {
            self.contents.entries[index] = Arc::new(old.with_level(level));
            self.record(name, Some(old.key), Snapshot::Entry(index, old));
        }
    }

    /// Changes the pack as a whole, as a step of its own.
    pub fn edit_pack(
        &mut self,
        name: Text,
        focus: Option<Key>,
        change: impl FnOnce(&mut Contents),
    ) {
        self.close_step();
        self.amend_pack(name, focus, change);
        self.close_step();
    }

    /// Replaces the pack with one that has another program's changes, as a step of its own.
    pub fn take_in(&mut self, name: Text, focus: Option<Key>, changed: Contents) {
        let before = self.revision;
        self.edit_pack(name, focus, |contents| *contents = changed);
        if let Some(step) = self.done.back_mut().filter(|_| self.revision != before) {
            step.is_from_outside = true;
        }
    }

    /// Whether undo would take back a step of [`Self::take_in`].
    pub fn would_undo_outside_change(&self) -> bool {
        self.done.back().is_some_and(|step| step.is_from_outside)
    }

    pub fn amend_pack(
        &mut self,
        name: Text,
        focus: Option<Key>,
        change: impl FnOnce(&mut Contents),
    ) {
        let old = self.contents.clone();
        change(&mut self.contents);
        self.contents.header.outside = old.header.outside.clone();
        self.contents.share_lexicon();
        let Contents { header, entries } = &self.contents;
        if *header != old.header
            || !entries.iter().map(Arc::as_ptr).eq(old.entries.iter().map(Arc::as_ptr))
        {
            self.record(name, focus, Snapshot::Pack(old.into()));
        }
    }

    /// Makes a change part of the last step, if that was one of the whole pack.
    pub fn extend_step(&mut self, change: impl FnOnce(&mut Contents)) {
        let Some(Step { name, focus, .. }) = self.done.back() else { return };
        self.is_step_open = true;
        self.amend_pack(name.clone(), *focus, change);
        self.close_step();
    }

    fn record(&mut self, name: Text, focus: Option<Key>, other: Snapshot) {
        let joins =
            |last: &Step| last.name == name && last.focus == focus && last.other.covers(&other);
        if !(self.is_step_open && self.done.back().is_some_and(joins)) {
            if self.done.len() == MAX_STEPS {
                self.done.pop_front();
            }
            self.done.push_back(Step {
                name,
                focus,
                is_from_outside: false,
                state: self.state,
                other,
            });
        }
        self.undone.clear();
        self.is_step_open = true;
        self.revision += 1;
        self.state = self.revision;
    }

    /// Changes the header in the present state and in the whole history, so that undo keeps the
    /// change.
    pub fn rewrite_headers(&mut self, change: impl Fn(&mut Header)) {
        change(&mut self.contents.header);
        for step in self.done.iter_mut().chain(&mut self.undone) {
            if let Snapshot::Pack(contents) = &mut step.other {
                change(&mut contents.header);
            }
        }
        self.revision += 1;
    }

    /// Changes the header's [`Outside`]. That adds no undo step and leaves nothing to save.
    pub fn set_outside(&mut self, change: impl FnOnce(&mut Outside)) {
        change(&mut self.contents.header.outside);
        self.contents.share_lexicon();
        self.revision += 1;
    }

    pub fn undo_name(&self) -> Option<&Text> {
        self.done.back().map(|step| &step.name)
    }

    pub fn redo_name(&self) -> Option<&Text> {
        self.undone.last().map(|step| &step.name)
    }

    /// Returns the level that the step changed.
    pub fn undo(&mut self) -> Option<Key> {
        let step = self.done.pop_back().map(|step| self.swap(step))?;
        self.undone.push(step);
        self.undone.last()?.focus
    }

    pub fn redo(&mut self) -> Option<Key> {
        let step = self.undone.pop().map(|step| self.swap(step))?;
        self.done.push_back(step);
        self.done.back()?.focus
    }

    fn swap(&mut self, mut step: Step) -> Step {
        match &mut step.other {
            Snapshot::Entry(index, entry) => {
                std::mem::swap(entry, &mut self.contents.entries[*index])
            }
            Snapshot::Pack(contents) => {
                contents.header.outside = self.contents.header.outside.clone();
                std::mem::swap(&mut **contents, &mut self.contents)
            }
        }
        self.contents.share_lexicon();
        std::mem::swap(&mut step.state, &mut self.state);
        self.revision += 1;
        self.close_step();
        step
    }
}
