//! What follows when the editor is told that the document, the selection or the results changed.

use std::sync::Arc;
use std::time::Instant;

use gridwright_puzzles::kind::Kind;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::players;

use super::Editor;
use super::context::Context;
use super::open_pack::OpenPack;
use super::screen::Screen;
use super::workspace::Workspace;
use crate::window::level_list::LevelList;
use crate::window::widget::board::Camera;

/// What changed the document.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Command,
    Stroke,
    Typing,
    /// A job or another program. What the designer is typing or reading stays.
    Background,
}

/// The version of the pack that the list, the board and the checks were last updated for.
#[derive(Default)]
pub struct Shown {
    /// The document's revision, and whether the pack was broken. The flag is needed because the
    /// revision restarts at 0 when a broken pack loads.
    revision: Option<(u64, bool)>,
    entry: Option<Arc<Entry>>,
    pub row: Option<usize>,
    /// Whether the open level is to be scrolled into sight.
    pub needs_reveal: bool,
}

impl Shown {
    pub fn is_of(&self, pack: &OpenPack) -> bool {
        self.revision == Some(revision(pack))
    }
}

fn revision(pack: &OpenPack) -> (u64, bool) {
    (pack.document.revision(), pack.source.broken.is_some())
}

impl Editor {
    /// Updates what depends on the document. It costs nothing if the revision is the same.
    pub(super) fn document_changed(&mut self, cause: Cause, cx: &mut Context) {
        let Workspace { pack, drafts, pictures, waker, .. } = &mut self.workspace;
        if self.shown.is_of(pack) {
            return;
        }
        self.shown.revision = Some(revision(pack));
        cx.effects.clears_notice |= cause != Cause::Background;
        cx.effects.repaints |= cause != Cause::Stroke;
        // A field that kept its text would write that back over the change with the next key.
        let is_typing = cause == Cause::Typing
            || cause == Cause::Background && cx.shared.typing_until().is_some();
        if !is_typing {
            drafts.drop_stored();
        }
        if cx.is_in_front {
            pictures.follow(&pack.document.contents().header, &pack.source, waker);
        }
        pack.watch_dictionary(waker);
        self.refresh_list(cx);
        self.schedule_checks();
        match &mut self.screen {
            Screen::Overview(overview) => {
                overview.has_results = !self.workspace.contents().header.outside.players.is_empty();
                overview.follow_curve(&self.workspace);
            }
            Screen::Review(review) => review.follow(&self.workspace),
            _ => {}
        }
        if let Some(screen) = self.replacement_for(&self.screen, cx) {
            self.show(screen, cx);
        }
    }

    /// Updates what depends on the filter, and on which levels are open and chosen.
    pub fn selection_changed(&mut self, cx: &mut Context) {
        if self.refresh_list(cx) {
            self.schedule_checks();
        }
    }

    /// Updates what depends on the levels' verdicts and grades.
    pub(super) fn collect_results(&mut self, cx: &mut Context) {
        let comparison = self.workspace.checks.comparison().clone();
        if self.workspace.checks.collect() {
            let counts = |list: &LevelList| (list.graded, list.unchecked);
            let before = counts(&self.workspace.list);
            self.selection_changed(cx);
            let is_regraded = before != counts(&self.workspace.list)
                || !Arc::ptr_eq(&comparison, self.workspace.checks.comparison());
            cx.effects.repaints |= is_regraded
                && matches!(self.screen, Screen::Overview(_) | Screen::Table | Screen::Review(_));
            if let (Screen::Playtest(playtest), Some(entry)) =
                (&mut self.screen, self.workspace.entry())
            {
                playtest.follow(entry);
            }
        }
        self.workspace.expire_results();
    }

    pub(super) fn collect_art(&mut self, cx: &mut Context) {
        match self.workspace.pictures.collect() {
            Ok(true) => {
                cx.effects.repaints = true;
                self.schedule_checks();
            }
            Ok(false) => {}
            Err(crash) => cx.notify(crash),
        }
    }

    /// Begins the checks of a pack that was opened behind the others.
    pub fn wake_checks(&mut self) {
        if std::mem::take(&mut self.is_dormant) {
            self.schedule_checks();
        }
    }

    fn schedule_checks(&mut self) {
        if self.is_dormant {
            return;
        }
        let Workspace { pack, checks, pictures, .. } = &mut self.workspace;
        checks.schedule(pack.document.contents(), self.shown.entry.as_ref(), &pictures.art);
    }

    pub(super) fn refresh_table(&mut self, cx: &Context) {
        if matches!(self.screen, Screen::Table) {
            self.table.refresh(&self.workspace, &cx.chrome.preferences);
        }
    }

    /// Refreshes the list and the table. Returns whether the open level, or its version, changed.
    fn refresh_list(&mut self, cx: &mut Context) -> bool {
        let Workspace { pack, list, outliers, .. } = &mut self.workspace;
        list.refresh(pack.document.contents());
        *outliers = players::outliers(pack.document.contents());
        let row = list.open_row();
        self.shown.needs_reveal |= row != self.shown.row && self.screen.shows_pack();
        self.shown.row = row;
        self.refresh_table(cx);

        let entry = self.workspace.entry().cloned();
        let before = std::mem::replace(&mut self.shown.entry, entry.clone());
        if before.as_ref().map(Arc::as_ptr) == entry.as_ref().map(Arc::as_ptr) {
            return false;
        }
        if before.as_ref().map(|before| before.key) != entry.as_ref().map(|entry| entry.key) {
            cx.effects.has_switched_level = true;
            cx.effects.repaints = true;
        }
        if let Some(entry) = &entry {
            self.open_version(entry, before.as_deref());
        }
        true
    }

    /// Puts `entry` on the board in place of `before`, which may be an earlier version of it.
    fn open_version(&mut self, entry: &Arc<Entry>, before: Option<&Entry>) {
        let workspace = &mut self.workspace;
        let kind = Kind::of(&entry.level.puzzle);
        let same_kind = before.filter(|before| Kind::of(&before.level.puzzle) == kind);
        if let Some(earlier) = same_kind.filter(|before| before.key == entry.key) {
            if earlier.report().is_some() {
                workspace.outdated = Some((earlier.results.clone(), Instant::now()));
            }
        } else {
            workspace.pack.document.close_step();
            workspace.viewport.camera = Camera::FIT;
            workspace.lit_finding = 0;
            workspace.lit_bonus = None;
            workspace.outdated = None;
            workspace.drafts.switch_level(before.map(|before| before.key), entry.key);
            match same_kind {
                Some(_) => self.board.next_level(),
                None => self.board.reset(kind),
            }
        }
        workspace.expire_results();
        self.board.fit(&entry.level.puzzle);
        if let Screen::Playtest(playtest) = &mut self.screen {
            playtest.follow(entry);
        }
    }
}
