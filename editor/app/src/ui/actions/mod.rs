//! Carries out commands, and says which can be given now.

mod board;
mod clipboard;
mod level;

use gridwright_workshop::board::Board;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::report::OUT_OF_EFFORT;
use gridwright_workshop::setting::Setting;
use gridwright_workshop::text;
use iced::Task;

use crate::ui::app::{App, Message};
use crate::ui::command::{
    BoardCommand as B, Command, FileCommand as F, LevelCommand as L, PlayCommand, StudyCommand,
    ViewCommand as V,
};
use crate::ui::dialog::{Body, Dialog, Reply};
use crate::ui::fields::Field;
use crate::ui::open_pack::Trouble;
use crate::ui::pen::{Ink, Tool};
use crate::ui::screen::Screen;
use crate::ui::widget::board::Camera;
use crate::ui::widget::keys::FocusTarget;

impl App {
    pub(in crate::ui) fn is_enabled(&self, command: Command) -> bool {
        let (document, is_loaded) = (&self.pack.document, self.pack.broken.is_none());
        let kind = self.entry().map(|entry| Kind::of(&entry.level.puzzle));
        let command = self.aimed(command);
        match command {
            Command::View(_) | Command::File(F::Quit) => true,
            Command::Screen(command) => self.can_show(command),
            Command::File(F::SaveRecord) => {
                self.play.as_ref().is_some_and(|play| play.game.is_some())
            }
            Command::Undo if self.play.is_some() => true,
            Command::Play(PlayCommand::Restart) => self.play.is_some(),
            Command::Play(command) => self.play.as_ref().is_some_and(|play| play.offers(command)),
            Command::Level(L::New(_)) => is_loaded && !self.is_play_only,
            Command::Level(L::Paste) => {
                let has_place = self.screen.shows_pack()
                    || matches!(&self.screen, Screen::Gallery(gallery) if gallery.is_welcome);
                has_place && is_loaded && !self.is_play_only && self.play.is_none()
            }
            Command::Level(_) | Command::Focus(_) | Command::TogglePlay
                if !self.screen.shows_pack() =>
            {
                false
            }
            Command::Board(_) | Command::Study(_) if !matches!(self.screen, Screen::Level) => false,
            Command::Level(L::Step(direction)) => self.list.neighbour(direction).is_some(),
            Command::Focus(Field::Filter) => !self.is_play_only,
            _ if self.is_play_only => false,
            Command::File(F::Save | F::SaveAs | F::Import) => is_loaded,
            Command::File(F::Export | F::Picture) => kind.is_some() && self.job.is_none(),
            Command::File(F::RestoreSave) => self.pack.file.is_some(),
            Command::File(F::Reconcile) => self.pack.trouble == Some(Trouble::Conflicts),
            Command::File(_) => true,
            Command::CancelJob => {
                self.job.is_some()
                    || matches!(&self.screen, Screen::Batch(_, batch) if batch.job.is_some())
            }
            Command::TogglePlay | Command::Level(L::NextProblem) => kind.is_some(),
            _ if self.play.is_some() => false,
            Command::Study(command) => self.can_study(command),
            Command::Board(_)
                if self.viewing.lens.is_some_and(|lens| !lens.shows_painting())
                    && !matches!(command, Command::Board(B::Tool(_) | B::Ink(_))) =>
            {
                false
            }
            Command::Undo => document.undo_name().is_some(),
            Command::Redo => document.redo_name().is_some(),
            Command::Focus(field) => self.field_text(field).is_some(),
            Command::Level(L::Set(setting)) => self.edited().any(|entry| {
                Setting::of(&entry.level).iter().any(|own| own.field() == setting.field())
            }),
            Command::Level(L::Sort) => {
                self.list.tally.total() > 1
                    && self.contents().levels().all(|entry| entry.results.rating.get().is_some())
            }
            Command::Level(L::Move(direction) | L::Extend(direction)) => {
                self.list.neighbour(direction).is_some()
            }
            Command::Level(L::ChooseAll) => {
                self.list.shown.iter().any(|&at| !self.contents().entries[at].is_template)
            }
            Command::Level(L::Delete | L::Cut) if matches!(self.screen, Screen::Overview) => {
                self.list.open_row().is_some()
            }
            Command::Level(L::Toggle(_)) => self.is_ticked(command).is_some(),
            Command::Level(L::Mend(finding, mend)) => self.mends(finding).nth(mend).is_some(),
            Command::Level(L::Allow(finding)) => {
                self.finding(finding).is_some_and(|f| f.can_be_allowed() || f.is_allowed)
            }
            Command::Level(L::TryHarder) => {
                self.job.is_none() && self.finding(0).is_some_and(|f| f.code == OUT_OF_EFFORT)
            }
            Command::Board(B::Ink(Ink::Wall | Ink::Tile)) => kind == Some(Kind::Link),
            Command::Board(B::Ink(Ink::Stone(_) | Ink::Alternate)) => kind == Some(Kind::Stones),
            Command::Board(B::Ink(Ink::Region)) => kind == Some(Kind::Sudoku),
            Command::Board(B::UseBoxes) => {
                self.entry().is_some_and(|entry| entry.level.puzzle.regions().is_some())
            }
            Command::Board(B::Crop) => kind.is_some_and(|kind| kind != Kind::Sudoku),
            Command::Board(B::Tool(Tool::Trace) | B::StepAnswer(_)) => kind == Some(Kind::WordPath),
            Command::Board(B::ReverseAnswer | B::RemoveAnswer) => self.pen.answer.is_some(),
            Command::Board(_) | Command::Level(_) => kind.is_some(),
        }
    }

    /// Whether a command that is a setting is in force. `None` for other commands.
    pub(in crate::ui) fn is_ticked(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::View(V::Numbers) => self.preferences.shows_numbers,
            Command::View(V::Appearance(appearance)) => self.preferences.appearance == appearance,
            Command::View(V::Language(language)) => {
                self.preferences.language.as_deref() == language.map(|l| l.tag())
            }
            Command::Board(B::Tool(tool)) => self.pen.tool == tool,
            Command::Board(B::Ink(ink)) => self.pen.ink == ink && !self.pen.takes_text(),
            Command::Study(StudyCommand::Lens(lens)) => self.viewing.lens == Some(lens),
            Command::Play(PlayCommand::Notes) => self.play.as_ref()?.writes_notes(),
            Command::Board(B::Hollow) => self.pen.is_hollow,
            Command::Level(L::Toggle(switch)) => self
                .edited()
                .filter_map(|entry| switch.read(entry, self.pen.answer))
                .reduce(|a, b| a && b)?,
            _ => return None,
        })
    }

    pub(in crate::ui) fn label(&self, command: Command) -> String {
        let (document, command) = (&self.pack.document, self.aimed(command));
        let fuller = match command {
            Command::Undo if self.play.is_none() => {
                document.undo_name().map(|step| text!("undo-step", step = step.clone()))
            }
            Command::Redo => {
                document.redo_name().map(|step| text!("redo-step", step = step.clone()))
            }
            Command::File(F::OpenRecent(index))
                if let Some(path) = self.preferences.recent.get(index) =>
            {
                let tail: Vec<_> = path.iter().rev().take(2).collect();
                return tail
                    .into_iter()
                    .rev()
                    .collect::<std::path::PathBuf>()
                    .display()
                    .to_string();
            }
            Command::Level(L::Mend(finding, mend)) => {
                self.mends(finding).nth(mend).map(|mend| mend.label.clone())
            }
            Command::Level(L::Allow(finding)) => {
                self.finding(finding).filter(|f| f.is_allowed).map(|_| text!("disallow"))
            }
            _ => None,
        };
        fuller.unwrap_or_else(|| command.name()).to_string()
    }

    /// The buttons of one finding.
    pub(in crate::ui) fn remedies(&self, finding: usize) -> Vec<Command> {
        let mends = (0..self.mends(finding).count()).map(|mend| L::Mend(finding, mend));
        let all = mends.chain([L::Allow(finding)]).chain((finding == 0).then_some(L::TryHarder));
        all.map(Command::Level).filter(|&command| self.is_enabled(command)).collect()
    }

    pub(in crate::ui) fn available_commands(&self) -> Vec<Command> {
        let recent =
            (0..self.preferences.recent.len()).map(|index| Command::File(F::OpenRecent(index)));
        let mut all = self.remedies(self.finding);
        let fixed =
            Command::catalogue().into_iter().flat_map(|(_, commands)| commands).chain(recent);
        for command in fixed.filter(|&command| self.is_enabled(command)) {
            if !all.iter().any(|&listed| self.aimed(listed) == self.aimed(command)) {
                all.push(command);
            }
        }
        all
    }

    pub(in crate::ui) fn run(&mut self, command: Command) -> Task<Message> {
        self.menu = None;
        let command = self.aimed(command);
        if !self.is_enabled(command) || self.asks_about_batch(command) {
            return Task::none();
        }
        if let Some((pen, mut sheet)) =
            self.pen_and_sheet().filter(|_| !matches!(command, Command::View(_)))
        {
            pen.release(&mut sheet);
        }
        if matches!(command, Command::Board(_) | Command::Study(_) | Command::Level(L::New(_))) {
            self.list.has_focus = false;
            self.request_focus(FocusTarget::NoField);
        }
        match command {
            Command::File(command) => return self.file_command(command),
            Command::Undo if let Some(play) = &mut self.play => {
                play.undo();
                self.keep_progress();
            }
            Command::Undo if self.pack.would_undo_outside_change() => {
                self.dialog = Some(Dialog::question(
                    text!("ask-undo-reload"),
                    [(text!("undo"), Reply::Undo)],
                ));
            }
            Command::Undo | Command::Redo => self.step_history(command),
            Command::Board(command) => return self.board_command(command),
            Command::Level(command) => return self.level_command(command),
            Command::View(command) => return self.view_command(command),
            Command::Play(command) => {
                self.play.iter_mut().for_each(|play| play.command(command));
                self.keep_progress();
            }
            Command::Study(command) => return self.study(command),
            Command::Screen(command) => self.screen_command(command),
            Command::TogglePlay => self.toggle_play(),
            Command::Focus(field) => self.focus_on(field.id(), true),
            Command::CancelJob if let Screen::Batch(_, batch) = &mut self.screen => {
                batch.job = None
            }
            Command::CancelJob => self.job = None,
        }
        Task::none()
    }

    pub(in crate::ui) fn step_history(&mut self, command: Command) {
        let document = &mut self.pack.document;
        let changed = if command == Command::Undo { document.undo() } else { document.redo() };
        self.list.open_key = changed.or(self.list.open_key);
        self.drop_stored_drafts();
    }

    fn view_command(&mut self, command: V) -> Task<Message> {
        let before = self.preferences.clone();
        match command {
            V::ZoomIn => self.camera = self.camera.zoomed(1.25),
            V::ZoomOut => self.camera = self.camera.zoomed(0.8),
            V::Fit => self.camera = Camera::FIT,
            V::Numbers => self.preferences.shows_numbers ^= true,
            V::Appearance(appearance) => self.preferences.appearance = appearance,
            V::Language(language) => {
                self.preferences.language = language.map(|language| language.tag().into());
                self.preferences.language().adopt();
            }
            V::Palette => {
                return self.prompt(
                    Dialog::question(text!("ask-command"), [])
                        .with(Body::Palette, Some(String::new())),
                );
            }
            V::Help => {
                self.dialog =
                    Some(Dialog::question(text!("commands-and-keys"), []).with(Body::Help, None))
            }
            V::About => {
                self.dialog = Some(Dialog::question(
                    text!("about-text", version = env!("CARGO_PKG_VERSION")),
                    [],
                ))
            }
        }
        if self.preferences != before {
            self.preferences.save(&self.data_folder);
        }
        Task::none()
    }
}
