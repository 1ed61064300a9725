//! What fills the window: the open level, the whole pack, or one of the ways to get new levels.

pub mod batch;
pub mod gallery;
pub mod importer;
pub mod shaper;

use std::path::PathBuf;

use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::extension;
use gridwright_workshop::import::{self, Options};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::Task;

use super::app::{App, Message};
use super::command::{Command, FileCommand, ScreenCommand};
use super::dialog::{Dialog, Purpose, Reply};
use batch::Candidates;
use gallery::Gallery;
use importer::Importer;
use shaper::Shaper;

#[derive(Default)]
pub enum Screen {
    #[default]
    Level,
    /// To a player, the choice of levels.
    Overview,
    Gallery(Box<Gallery>),
    /// With the gallery to go back to.
    Batch(Box<Gallery>, Box<Candidates>),
    Shape(Box<Shaper>),
    Import(Box<Importer>),
}

#[derive(Clone, Debug)]
pub enum ScreenMessage {
    Gallery(gallery::Change),
    /// Keeps or drops the candidate with this index.
    Candidate(usize),
    /// The pointer has come over it.
    Glance(usize),
    Shape(shaper::Change),
    Import(importer::Change),
    Scrolled(f32),
}

impl Screen {
    /// Whether it shows the pack's own levels, so that the commands for them apply.
    pub fn shows_pack(&self) -> bool {
        matches!(self, Self::Level | Self::Overview)
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Batch(_, candidates) => candidates.job.is_some(),
            Self::Import(importer) => importer.is_busy(),
            _ => false,
        }
    }

    pub fn take_in_background_work(&mut self) {
        match self {
            Self::Batch(_, candidates) => candidates.take_in(),
            Self::Import(importer) => importer.take_in(),
            _ => {}
        }
    }
}

impl App {
    pub(super) fn can_show(&self, command: ScreenCommand) -> bool {
        match (command, &self.screen) {
            (ScreenCommand::Level | ScreenCommand::Overview, _) => self.entry().is_some(),
            _ if self.is_play_only || self.pack.broken.is_some() => false,
            (ScreenCommand::Confirm, Screen::Gallery(gallery)) => gallery.order().is_some(),
            (ScreenCommand::Confirm, Screen::Batch(_, candidates)) => {
                candidates.kept().next().is_some()
            }
            (ScreenCommand::Confirm, Screen::Shape(shaper)) => shaper.has_slots(),
            (ScreenCommand::Confirm, Screen::Import(importer)) => importer.entries().is_some(),
            (ScreenCommand::Confirm, _) => false,
            (ScreenCommand::Back, Screen::Gallery(_)) => self.entry().is_some(),
            (ScreenCommand::Back, screen) => !matches!(screen, Screen::Level),
            (ScreenCommand::Gallery | ScreenCommand::Shape, _) => true,
        }
    }

    fn kept_candidates(&self) -> usize {
        if let Screen::Batch(_, candidates) = &self.screen { candidates.kept().count() } else { 0 }
    }

    /// Asks first, and says so, if the command would leave a batch behind.
    pub(super) fn asks_about_batch(&mut self, command: Command) -> bool {
        let stays = match command {
            Command::File(command) => {
                use FileCommand::*;
                matches!(command, Save | SaveAs | Export | Picture | Reconcile)
            }
            Command::Screen(command) => command == ScreenCommand::Confirm,
            Command::Level(_) => false,
            _ => true,
        };
        let count = self.kept_candidates();
        if count > 0 && !stays {
            let title = text!("ask-drop-batch", levels = text!("level-count", count = count));
            self.dialog =
                Some(Dialog::question(title, [(text!("discard"), Reply::DropBatch(command))]));
        }
        count > 0 && !stays
    }

    pub(super) fn drop_batch(&mut self, then: Command) -> Task<Message> {
        self.screen_command(ScreenCommand::Back);
        match then {
            Command::Screen(ScreenCommand::Back | ScreenCommand::Gallery) => Task::none(),
            _ => self.run(then),
        }
    }

    pub(super) fn screen_command(&mut self, command: ScreenCommand) {
        if command == ScreenCommand::Confirm
            && self.contents().entries.len() + self.kept_candidates() > MAX_LEVELS
        {
            return self.complain(text!("too-many-levels", limit = MAX_LEVELS));
        }
        // Back at the board, one level's cells have the focus, and several levels keep it.
        self.list.has_focus = self.list.chosen.len() > 1;
        self.screen = match (command, std::mem::take(&mut self.screen)) {
            (ScreenCommand::Overview, Screen::Overview) if !self.is_play_only => Screen::Level,
            (ScreenCommand::Overview, _) => Screen::Overview,
            (ScreenCommand::Gallery, _) => Screen::Gallery(self.gallery().into()),
            (ScreenCommand::Shape, _) => {
                self.focus_on(shaper::TEXT, true);
                Screen::Shape(Shaper::default().into())
            }
            (ScreenCommand::Back, Screen::Batch(gallery, _)) => Screen::Gallery(gallery),
            (ScreenCommand::Confirm, Screen::Gallery(gallery)) => match gallery.order() {
                Some(order) => Screen::Batch(
                    gallery,
                    Candidates::start(order, self.contents().clone(), &self.waker).into(),
                ),
                None => Screen::Gallery(gallery),
            },
            (ScreenCommand::Confirm, Screen::Batch(_, candidates)) => {
                self.add_levels(text!("step-batch"), candidates.finish(self.contents()))
            }
            (ScreenCommand::Confirm, Screen::Shape(shaper)) => {
                self.add_levels(text!("step-add-level"), vec![Entry::new(shaper.level())])
            }
            (ScreenCommand::Confirm, Screen::Import(importer)) => {
                let entries = importer
                    .entries()
                    .into_iter()
                    .flatten()
                    .map(|entry| Entry::clone(entry))
                    .collect();
                self.dialect =
                    importer.options().map(|options| options.dialect).unwrap_or_default();
                self.add_levels(text!("step-import"), entries)
            }
            _ => Screen::Level,
        };
    }

    /// Adds levels at the end of the pack as one step, and returns the screen that shows them.
    fn add_levels(&mut self, step: Text, entries: Vec<Entry>) -> Screen {
        let (count, end) =
            (entries.len(), self.contents().entries.iter().rposition(|entry| !entry.is_template));
        self.insert(end.map_or(0, |last| last + 1), step, entries);
        self.list.chosen.clear();
        self.list.has_focus = false;
        if count > 1 { Screen::Overview } else { Screen::Level }
    }

    pub(super) fn screen_message(&mut self, message: ScreenMessage) -> Task<Message> {
        match (message, &mut self.screen) {
            (ScreenMessage::Scrolled(offset), _) => self.sheet_scroll = offset,
            (ScreenMessage::Gallery(gallery::Change::AskWords), _) => {
                return self.ask_path(Purpose::BatchWords);
            }
            (ScreenMessage::Gallery(gallery::Change::Paint), Screen::Gallery(gallery)) => {
                let copies = gallery.copies();
                self.screen = self.add_levels(text!("step-add-level"), copies);
            }
            (ScreenMessage::Gallery(change), Screen::Gallery(gallery)) => {
                gallery.change(change);
            }
            (ScreenMessage::Candidate(index), Screen::Batch(_, candidates)) => {
                candidates.toggle(index)
            }
            (ScreenMessage::Glance(index), Screen::Batch(_, candidates)) => {
                candidates.glanced = index
            }
            (ScreenMessage::Shape(shaper::Change::AskPicture), _) => {
                return self.ask_path(Purpose::Shape);
            }
            (ScreenMessage::Shape(change), Screen::Shape(shaper)) => shaper.change(change),
            (ScreenMessage::Import(importer::Change::AskFile(flag)), _) => {
                return self.ask_path(Purpose::ImportAid(flag));
            }
            (ScreenMessage::Import(importer::Change::Trace), Screen::Import(importer)) => {
                let path = importer.paths[0].clone();
                self.trace_picture(path);
            }
            (ScreenMessage::Import(change), Screen::Import(importer)) => importer.change(change),
            _ => {}
        }
        Task::none()
    }

    pub(super) fn import(&mut self, path: PathBuf) {
        match &mut self.screen {
            // Several files that are dropped together arrive one by one.
            Screen::Import(importer) => importer.add_file(path),
            _ => self.screen = Screen::Import(Importer::new(path, self.waker.clone()).into()),
        }
    }

    pub(super) fn trace_picture(&mut self, path: PathBuf) {
        match Shaper::of_picture(&path) {
            Ok(shaper) => self.screen = Screen::Shape(shaper.into()),
            Err(reason) => self.complain(reason),
        }
    }

    /// A pack opens, a picture that is no grid of cells is traced, and all else is imported.
    pub(super) fn drop_file(&mut self, path: PathBuf) -> Task<Message> {
        let is_picture = ["png", "jpg", "jpeg"].contains(&&*extension(&path));
        let is_traced = || {
            matches!(self.screen, Screen::Shape(_))
                || import::read(&path, &Options::default()).is_err()
        };
        if self.is_play_only || self.dialog.is_some() {
        } else if self.kept_candidates() > 0 {
            self.say(text!("batch-waits"));
        } else if extension(&path) == "ron" {
            return self.open_chosen(path);
        } else if self.pack.broken.is_some() {
        } else if is_picture && is_traced() {
            self.trace_picture(path);
        } else {
            self.import(path);
        }
        Task::none()
    }
}
