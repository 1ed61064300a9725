//! The screen on which the designer plays the open level.

use std::sync::Arc;

use gridwright_workshop::contents::Entry;

use crate::window::editor::action::{Action, Pane};
use crate::window::editor::workspace::Workspace;
use crate::window::game::{self, Log, Play, SavedOpponent, Surroundings};
use crate::window::view::ViewContext;
use crate::window::view::panes::Panes;
use crate::window::widget::key_press::KeyPress;

pub use crate::window::game::Message;

pub struct Playtest {
    pub play: Play,
    log: Option<Log>,
}

impl Playtest {
    pub fn new(entry: &Arc<Entry>, log: Option<Log>, opponent: Option<SavedOpponent>) -> Self {
        let mut play = Play::new(entry.clone(), None, log.clone());
        if let Some(opponent) = opponent {
            play.resume_opponent(opponent);
        }
        Self { play, log }
    }

    /// Starts again, against the same opponent, if the open level is another one or has changed.
    pub fn follow(&mut self, entry: &Arc<Entry>) {
        if !self.play.is_of(entry) {
            *self = Self::new(entry, self.log.take(), self.play.saved_opponent());
        }
        self.play.take_results(entry);
    }

    pub fn update(&mut self, message: Message, workspace: &mut Workspace) -> Action {
        for_editor(self.play.update(message, &mut workspace.viewport))
    }

    /// `None` if the key is left to the shortcuts.
    pub fn key(&mut self, press: &KeyPress) -> Option<Action> {
        self.play.key(press).map(for_editor)
    }

    pub fn type_text(&mut self, text: &str) -> Action {
        for_editor(self.play.type_text(text))
    }

    pub fn view<'a>(&self, ui: ViewContext, workspace: &'a Workspace) -> Panes<'a, Message> {
        let around = Surroundings {
            viewport: workspace.viewport,
            pictures: &workspace.pictures,
            first_finding: workspace.finding(0),
            is_playtest: true,
        };
        game::view(ui, &self.play, around)
    }
}

fn for_editor(action: game::Action) -> Action {
    match action {
        game::Action::Run(command) => Action::Run(command),
        game::Action::Pressed => Action::FocusPane(Pane::Board),
        game::Action::Moved | game::Action::None => Action::None,
    }
}
