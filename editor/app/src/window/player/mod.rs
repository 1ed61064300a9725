//! `gridwright play`: a pack as a game, with nothing to edit.

mod progress;
mod session;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_runtime::Grade;
use gridwright_workshop::contents::{Contents, Entry, slug};
use gridwright_workshop::file::replace::IfNoCopy;
use iced::{Element, Subscription, Task};

use crate::Launch;
use crate::window::Application;
use crate::window::chrome::{self, Chrome};
use crate::window::command::{Command, Commands, FileCommand, LevelCommand, ScreenCommand};
use crate::window::delivery::{Feedback, deliver, write_record};
use crate::window::dialog::{Dialog, FileReply, Purpose, Reply};
use crate::window::game::{self, Play};
use crate::window::output_kind::OutputKind;
use crate::window::pack_source::{Opened, PackSource};
use crate::window::view::cards;
use crate::window::view::panes::reveal_findings;
use crate::window::waker::Wake;
use crate::window::widget::key_press::{BoardKey, KeyPress};
use progress::Progress;
use session::Session;

/// The window's height outside the grid of levels.
const HEIGHT_OUTSIDE_CARDS: f32 = 200.0;

pub struct Player {
    chrome: Chrome,
    session: Session,
}

#[derive(Clone, Debug)]
pub enum Message {
    Chrome(chrome::Message),
    Game(game::Message),
    /// Plays the entry at this index.
    Open(usize),
    Grade(Option<Grade>),
    Scrolled(f32),
}

impl From<chrome::Message> for Message {
    fn from(message: chrome::Message) -> Self {
        Self::Chrome(message)
    }
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Chrome(command.into())
    }
}

impl Application for Player {
    type Message = Message;

    fn boot(launch: &Launch, data_folder: PathBuf) -> (Self, Task<Message>) {
        let (mut chrome, task) = Chrome::boot(data_folder, launch.language);
        let path = launch.pack.clone().unwrap_or_default();
        let Opened { source, contents, is_loaded, warning } =
            PackSource::open(&path, &chrome.waker);
        if is_loaded {
            chrome.remember(&path);
        }
        let (progress, damaged) = Progress::load(&path, &chrome.data_folder);
        if let Some(message) = damaged.map(|file| file.back_up(&chrome.data_folder)).or(warning) {
            chrome.show_message(message);
        }
        let session = Session::new(contents, source, progress, launch, &chrome);
        let mut player = Self { chrome, session };
        let revealed = player.reveal_level();
        (player, Task::batch([task.map(Message::Chrome), revealed]))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Chrome(message) => {
                let action = self.chrome.update(message, &self.session);
                self.perform(action)
            }
            Message::Game(message) => {
                let Session { play: Some(play), viewport, .. } = &mut self.session else {
                    return Task::none();
                };
                let action = play.update(message, viewport);
                self.after_game(action)
            }
            Message::Open(index) => {
                self.session.open(index);
                self.session.start_game();
                self.reveal_level()
            }
            Message::Grade(grade) => {
                self.session.filter(grade);
                self.reveal_level()
            }
            Message::Scrolled(offset) => {
                self.session.list.card_scroll = offset;
                self.chrome.repaint();
                Task::none()
            }
        }
    }

    fn view(&self) -> Element<'_, Message> {
        let ui = self.chrome.view_context(&self.session);
        self.chrome.view(ui, view::layout(&self.session, ui))
    }

    fn subscription(&self) -> Subscription<Message> {
        let is_working = self.is_busy() || self.session.pictures.is_reload_pending();
        let pace = self.session.play.as_ref().and_then(Play::pace);
        self.chrome.subscription(is_working, pace).map(Message::Chrome)
    }

    fn title(&self) -> String {
        format!("{} – Gridwright", self.session.source.name())
    }

    fn chrome(&self) -> &Chrome {
        &self.chrome
    }

    fn is_busy(&self) -> bool {
        self.session.checks.is_busy()
            || self.session.pictures.is_loading()
            || self.session.source.check_due.is_some() && !self.chrome.has_dialog()
    }

    fn contents(&self) -> &Contents {
        &self.session.contents
    }

    fn entry(&self) -> Option<&Arc<Entry>> {
        self.session.entry()
    }
}

impl Player {
    fn perform(&mut self, action: chrome::Action) -> Task<Message> {
        use chrome::Action;
        match action {
            Action::Task(task) => return task.map(Message::Chrome),
            Action::Run(command) | Action::Reply(Reply::Run(command)) => return self.run(command),
            Action::Reply(Reply::File(reply)) => self.save_record(reply),
            Action::Key(press) => return self.key(&press),
            Action::Text(text) if let Some(play) = &mut self.session.play => {
                let action = play.type_text(&text);
                return self.after_game(action);
            }
            Action::Wake(Wake::Terminate) => return self.run(Command::File(FileCommand::Quit)),
            Action::Wake(Wake::Disk) => self.session.source.check_soon(),
            Action::Wake(Wake::Pictures) => self.session.pictures.reload_soon(),
            Action::Wake(Wake::Results) | Action::Tick => return self.tick(),
            Action::None
            | Action::Reply(_)
            | Action::Text(_)
            | Action::Released
            | Action::Dropped(_) => {}
        }
        Task::none()
    }

    /// Moves the game's clock on, and takes in results and changed files.
    fn tick(&mut self) -> Task<Message> {
        let session = &mut self.session;
        let row = session.list.open_row();
        if let Some(play) = &mut session.play {
            play.tick();
        }
        session.pictures.reload_if_due(&self.chrome.waker);
        match session.pictures.collect() {
            Ok(true) => self.chrome.repaint(),
            Ok(false) => {}
            Err(crash) => self.chrome.notify(crash),
        }
        if session.collect_results() && session.play.is_none() {
            self.chrome.repaint();
        }
        if !self.chrome.has_dialog()
            && let Some(crash) = session.checks.take_crash()
        {
            self.chrome.show_message(crash);
        }
        let was_playing = session.play.is_some();
        if !self.chrome.has_dialog() && session.source.is_check_due() && session.check_file() {
            self.chrome.notify(text!("reloaded"));
            self.chrome.repaint();
        }
        let has_moved = row != session.list.open_row() || was_playing != session.play.is_some();
        if has_moved { self.reveal_level() } else { Task::none() }
    }

    fn key(&mut self, press: &KeyPress) -> Task<Message> {
        let command = match (&mut self.session.play, BoardKey::of(press)) {
            (Some(play), _) => match play.key(press) {
                Some(action) => return self.after_game(action),
                None => self.session.shortcut(press),
            },
            (None, Some(BoardKey::Step((rows, cols)))) => {
                Some(Command::Level(LevelCommand::Step(rows * self.cards_across() as i32 + cols)))
            }
            (None, Some(BoardKey::Enter)) => Some(Command::Screen(ScreenCommand::Level)),
            (None, _) => self.session.shortcut(press),
        };
        command.map_or_else(Task::none, |command| self.run(command))
    }

    fn after_game(&mut self, action: game::Action) -> Task<Message> {
        let is_won = self.session.play.as_ref().is_some_and(Play::is_won);
        match action {
            game::Action::Run(command) => return self.run(command),
            game::Action::Moved => self.session.save_progress(),
            game::Action::Pressed if is_won => self.session.save_progress(),
            game::Action::Pressed | game::Action::None => {}
        }
        Task::none()
    }

    fn run(&mut self, command: Command) -> Task<Message> {
        let session = &mut self.session;
        if !session.is_enabled(command) {
            return Task::none();
        }
        self.chrome.repaint();
        match command {
            Command::View(command) => {
                session.viewport.camera = command.zoom(session.viewport.camera);
                self.chrome.run(command, session);
            }
            Command::File(FileCommand::Quit) => {
                session.save_progress();
                return self.chrome.exit();
            }
            Command::File(FileCommand::SaveRecord) if let Some(entry) = session.entry() => {
                let kind = OutputKind::Record;
                let folder = session.source.folder();
                let suggested =
                    folder.join(format!("{}.{}", slug(&entry.level.id), kind.extension()));
                self.chrome
                    .ask(Dialog::path(Purpose::Output(kind), folder, Some(suggested)), session);
            }
            Command::Screen(ScreenCommand::Level) => {
                session.start_game();
                return self.reveal_level();
            }
            Command::Screen(ScreenCommand::Overview) if session.play.is_some() => {
                session.leave_game();
                return self.reveal_level();
            }
            Command::Level(LevelCommand::Step(by))
                if let Some(index) = session.list.neighbour(by) =>
            {
                session.open(index);
                return self.reveal_level();
            }
            Command::Undo if let Some(play) = &mut session.play => {
                play.undo();
                session.save_progress();
            }
            Command::Play(command) if let Some(play) = &mut session.play => {
                play.command(command);
                session.save_progress();
            }
            _ => {}
        }
        Task::none()
    }

    /// Takes the next step of saving the game's record.
    fn save_record(&mut self, reply: FileReply) {
        let Some(game) = self.session.play.as_ref().and_then(|play| play.game.as_ref()) else {
            return;
        };
        let feedback = match reply {
            FileReply::Path(_, path) if self.session.source.is_at(&path) => {
                return self.chrome.show_message(text!("export-onto-source"));
            }
            FileReply::Path(_, path) if path.exists() => {
                let write = FileReply::Output(OutputKind::Record, path.clone());
                Feedback::Dialog(Dialog::confirm_replace(&path, write).into())
            }
            FileReply::Path(_, path) | FileReply::Output(_, path) => {
                write_record(game, path, self.chrome.replacer(IfNoCopy::Stop))
            }
            FileReply::Deliver(output, done) => {
                deliver(output, done, self.chrome.replacer(IfNoCopy::Write))
            }
            _ => return,
        };
        match feedback {
            Feedback::Notice(notice) => self.chrome.notify(notice),
            Feedback::Dialog(dialog) => self.chrome.ask(*dialog, &self.session),
        }
    }

    fn cards_across(&self) -> usize {
        cards::across(self.chrome.preferences.window.0, 0.0)
    }

    /// Scrolls to the open level's card, or in a game to the top of its panel.
    fn reveal_level(&mut self) -> Task<Message> {
        self.chrome.repaint();
        if self.session.play.is_some() {
            return reveal_findings();
        }
        let room = self.chrome.preferences.window.1 - HEIGHT_OUTSIDE_CARDS;
        let row = self.session.list.open_row().unwrap_or(0) / self.cards_across();
        cards::scroll_to(&mut self.session.list.card_scroll, row, room)
    }
}
