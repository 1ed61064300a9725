//! The levels of all open packs as one document, in an editor that has only the overview and the table.
//!
//! It is a view: each edit is handed on to the packs, which have the files, and undo of their own.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_workshop::contents::{Contents, Entry, Key};
use gridwright_workshop::document::Document;

use super::Editor;
use super::changes::{Cause, Shown};
use super::context::Context;
use super::screen::Screen;
use crate::window::command::{
    Command, FileCommand as F, LevelCommand as L, ProjectCommand, ReviewCommand,
};

/// Whether the command means anything for the levels of several packs.
pub fn offers(command: Command) -> bool {
    match command {
        Command::File(command) => !matches!(
            command,
            F::SaveAs
                | F::Import
                | F::FromSheet
                | F::ChooseArt
                | F::ChooseDictionary
                | F::ApplyTable
                | F::RestoreSave
        ),
        Command::Level(command) => !matches!(
            command,
            L::New(_)
                | L::Cut
                | L::Paste
                | L::Duplicate
                | L::Move(_)
                | L::MoveTo
                | L::NewProp
                | L::Sort
                | L::FitToCurve
                | L::SaveAsTemplate
        ),
        Command::Project(command) => matches!(
            command,
            ProjectCommand::AskPack
                | ProjectCommand::GoTo(_)
                | ProjectCommand::AllPacks
                | ProjectCommand::SaveAll
                | ProjectCommand::ExportAll
        ),
        Command::Review(command) => !matches!(
            command,
            ReviewCommand::Unsaved | ReviewCommand::Reloaded | ReviewCommand::OtherFile
        ),
        _ => true,
    }
}

/// The levels of all packs as one pack. It declares only the props that every pack declares alike.
fn joined(packs: &[Editor]) -> Contents {
    let mut all = Contents::new("");
    all.header.title = text!("all-packs").to_string();
    let mut names = HashMap::new();
    let mut players = HashMap::new();
    let with_levels = packs.iter().filter(|pack| pack.contents().levels().next().is_some());
    for (index, editor) in with_levels.enumerate() {
        let pack = editor.contents();
        let name: Arc<str> = editor.name().into();
        let targets =
            Vec::from_iter((1..=pack.shipped().count()).map(|number| pack.header.target(number)));
        all.header.set_targets(all.shipped().count(), &targets);
        if index == 0 {
            all.header.props = pack.header.all_props().into_owned();
        }
        all.header.props.retain(|name, declaration| pack.header.prop(name) == Some(declaration));
        all.entries.extend(pack.levels().cloned());
        names.extend(pack.levels().map(|entry| (entry.key, name.clone())));
        players.extend(pack.header.outside.players.iter());
    }
    all.header.outside.packs = names.into();
    all.header.outside.players = players.into();
    all
}

impl Editor {
    /// The editor of "All packs". It starts on the open level of `front`, in the table if `front`
    /// shows that and else in the overview.
    pub fn of_all_packs(packs: &[Self], front: &Self, cx: &mut Context) -> Self {
        let mut editor = Self::untitled(joined(packs), cx);
        editor.workspace.list.open_key = front.workspace.list.open_key;
        editor.screen =
            if front.shows_table() { Screen::Table } else { Screen::Overview(Box::default()) };
        editor.selection_changed(cx);
        editor
    }

    /// Rebuilds the joined document after a pack has changed elsewhere. Its undo history is lost.
    pub fn rejoin_packs(&mut self, packs: &[Self], cx: &mut Context) {
        self.workspace.pack.document = Document::new(joined(packs));
        self.table.forget_columns();
        self.shown = Shown::default();
        self.document_changed(Cause::Background, cx);
    }

    /// Carries on an export that the editor of `all` packs has under way, since that is closing.
    pub fn take_export(&mut self, all: &mut Self) {
        if all.jobs.is_exporting() && !self.jobs.is_exporting() {
            self.jobs = std::mem::take(&mut all.jobs);
        }
    }

    pub fn shows_table(&self) -> bool {
        matches!(self.screen, Screen::Table)
    }

    pub fn revision(&self) -> u64 {
        self.workspace.pack.document.revision()
    }

    /// Copies this pack's levels back from the editor of `all` packs, as an undo step. `keys` are
    /// the levels that this pack contributed.
    pub fn take_edits(
        &mut self,
        all: &Self,
        keys: &std::collections::HashSet<Key>,
        cx: &mut Context,
    ) {
        let mut entries = Vec::from_iter(
            all.contents().entries.iter().filter(|entry| keys.contains(&entry.key)).cloned(),
        );
        let (given, kept): (Vec<&Arc<Entry>>, Vec<_>) =
            self.contents().entries.iter().partition(|entry| keys.contains(&entry.key));
        if given.into_iter().map(Arc::as_ptr).eq(entries.iter().map(Arc::as_ptr)) {
            return;
        }
        entries.extend(kept.into_iter().cloned());
        let history = &all.workspace.pack.document;
        let step = if history.redo_name().is_some() { None } else { history.undo_name().cloned() };
        let pack = &mut self.workspace.pack;
        pack.document.amend_pack(step.unwrap_or(text!("step-in-all-packs")), None, |pack| {
            pack.entries = entries
        });
        pack.notice_if_saved();
        self.document_changed(Cause::Background, cx);
    }

    /// Opens the level with this key, if it has it.
    pub fn open_key(&mut self, key: Key, cx: &mut Context) {
        self.workspace.pack.document.close_step();
        let Some(index) = self.contents().position(key) else { return };
        self.workspace.list.filter.clear();
        if self.screen.kept_candidates() == 0 {
            return self.open_level(index, cx);
        }
        // The batch stays on show until the designer agrees to discard it.
        self.workspace.list.open_only(key);
        self.selection_changed(cx);
    }
}
