//! Keeps the editor of all packs' levels and the packs themselves in step.

use std::collections::HashSet;

use gridwright_workshop::contents::Key;

use crate::window::editor::{Context, Editor};

pub struct AllPacks {
    pub editor: Editor,
    /// For each pack, the keys of the levels that it contributed.
    keys: Vec<HashSet<Key>>,
    /// When the two sides were last the same: this editor's revision, and the packs'.
    revision: u64,
    revisions: Vec<u64>,
}

impl AllPacks {
    pub fn of(editor: Editor, packs: &[Editor]) -> Self {
        let keys = |pack: &Editor| pack.contents().levels().map(|entry| entry.key).collect();
        Self {
            revision: editor.revision(),
            editor,
            keys: packs.iter().map(keys).collect(),
            revisions: packs.iter().map(Editor::revision).collect(),
        }
    }

    /// Gives each pack the edits of its levels, if there are new ones.
    pub fn write_back(&mut self, packs: &mut [Editor], cx: &mut Context) {
        if std::mem::replace(&mut self.revision, self.editor.revision()) == self.revision {
            return;
        }
        for (pack, keys) in packs.iter_mut().zip(&self.keys) {
            pack.take_edits(&self.editor, keys, cx);
            pack.flush(cx);
        }
        self.revisions = packs.iter().map(Editor::revision).collect();
    }

    pub fn is_behind(&self, packs: &[Editor]) -> bool {
        !packs.iter().map(Editor::revision).eq(self.revisions.iter().copied())
    }
}
