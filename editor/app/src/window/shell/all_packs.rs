//! Keeps the editor of all packs' levels and the packs themselves in step.

use std::collections::HashSet;

use gridwright_workshop::contents::Key;
use iced::Task;

use super::{App, Message, with_files};
use crate::window::command::{Command, ScreenCommand};
use crate::window::editor::{Context, Editor};

pub struct AllPacks {
    pub editor: Editor,
    /// For each pack, the levels that it gave.
    keys: Vec<HashSet<Key>>,
    /// When the two sides were last the same: this editor's revision, and the packs'.
    revision: u64,
    revisions: Vec<u64>,
}

impl AllPacks {
    fn of(editor: Editor, packs: &[Editor]) -> Self {
        let keys = |pack: &Editor| pack.contents().levels().map(|entry| entry.key).collect();
        Self {
            revision: editor.revision(),
            editor,
            keys: packs.iter().map(keys).collect(),
            revisions: packs.iter().map(Editor::revision).collect(),
        }
    }
}

impl App {
    pub(super) fn toggle_all_packs(&mut self) -> Task<Message> {
        if let Some(all) = &self.all {
            let key = all.editor.entry().map(|entry| entry.key);
            let screen = if all.editor.shows_table() {
                ScreenCommand::Table
            } else {
                ScreenCommand::Overview
            };
            return key
                .map_or_else(Task::none, |key| self.run_in_pack_of(key, Command::Screen(screen)));
        }
        let mut cx = Context::new(&self.chrome, &mut self.shared, true);
        let editor = Editor::spanning(&self.packs, &self.packs[self.front], &mut cx);
        let effects = cx.effects;
        self.all = Some(AllPacks::of(editor, &self.packs));
        self.apply(effects)
    }

    pub(super) fn run_in_pack_of(&mut self, key: Key, command: Command) -> Task<Message> {
        let has_it = |pack: &Editor| pack.contents().position(key).is_some();
        let shown = self.bring_to_front(self.packs.iter().position(has_it).unwrap_or(self.front));
        let run = |editor: &mut Editor, cx: &mut Context| {
            editor.open_key(key, cx);
            editor.run(command, cx);
        };
        Task::batch([shown, self.with_front(run)])
    }

    /// Calls the editor of all packs, if it is there, and hands its edits on.
    pub(super) fn with_all(
        &mut self,
        call: impl FnOnce(&mut Editor, &mut Context),
    ) -> Task<Message> {
        // It must not hand on levels that a pack has changed since.
        let followed = self.follow_packs();
        let Some(all) = &mut self.all else { return followed };
        let others = with_files(&self.packs).collect();
        let mut cx = Context { others, ..Context::new(&self.chrome, &mut self.shared, true) };
        call(&mut all.editor, &mut cx);
        all.editor.flush(&mut cx);
        let effects = cx.effects;
        if std::mem::replace(&mut all.revision, all.editor.revision()) != all.revision {
            for (pack, keys) in self.packs.iter_mut().zip(&all.keys) {
                let cx = &mut Context::new(&self.chrome, &mut self.shared, false);
                pack.take_edits(&all.editor, keys, cx);
                pack.flush(cx);
            }
            all.revisions = self.packs.iter().map(Editor::revision).collect();
        }
        Task::batch([followed, self.apply(effects)])
    }

    /// Takes in what the packs have done by themselves, such as a reload.
    pub(super) fn follow_packs(&mut self) -> Task<Message> {
        if self.all.is_some()
            && self.packs.iter().all(|pack| pack.contents().levels().next().is_none())
        {
            return self.bring_to_front(self.front);
        }
        let is_behind = |all: &mut AllPacks| {
            !self.packs.iter().map(Editor::revision).eq(all.revisions.iter().copied())
        };
        let Some(AllPacks { mut editor, .. }) = self.all.take_if(is_behind) else {
            return Task::none();
        };
        let mut cx = Context::new(&self.chrome, &mut self.shared, true);
        editor.span_again(&self.packs, &mut cx);
        let effects = cx.effects;
        self.all = Some(AllPacks::of(editor, &self.packs));
        self.apply(effects)
    }
}
