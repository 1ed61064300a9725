//! What both programs have round their content: preferences, menus, dialogs, notices and the focus.

mod view;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridwright_puzzles::text;
use gridwright_puzzles::text::{Language, Text};
use gridwright_workshop::file::replace::{IfNoCopy, Replacer};
use iced::keyboard::Modifiers;
use iced::keyboard::key::Named;
use iced::theme::Mode;
use iced::{Subscription, Task, Theme, window};

use crate::window::command::{Command, Commands, FileCommand, Menu, ViewCommand};
use crate::window::dialog::{self, Dialog, Reply};
use crate::window::preferences::{Appearance, Preferences};
use crate::window::theme::Look;
use crate::window::view::ViewContext;
use crate::window::waker::{Wake, Waker};
use crate::window::widget::key_press::KeyPress;
use crate::window::widget::keys::{FocusRequest, FocusTarget, Input};

pub use view::{Layout, Status};

/// Whether the window has come up. Until then, a panic means that the system cannot show one.
pub(super) static IS_UP: AtomicBool = AtomicBool::new(false);

const NOTICE: Duration = Duration::from_secs(5);

pub struct Chrome {
    pub(super) preferences: Preferences,
    pub(super) data_folder: PathBuf,
    pub(super) waker: Waker,
    pub(super) modifiers: Modifiers,
    pub(super) menu: Option<Menu>,
    /// Where the right button last went down.
    pointed: iced::Point,
    dialog: Option<Dialog>,
    /// How many screens and dialogs have been opened so far.
    stages: u64,
    /// With the time at which it goes.
    notice: Option<(Text, Instant)>,
    focus: Option<FocusRequest>,
    is_system_dark: bool,
    repaints: u64,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Input(Input),
    Menu(Option<Menu>),
    Dialog(dialog::Message),
    Wake(Wake),
    Tick,
    Window(window::Event),
    SystemTheme(Mode),
}

/// What the chrome leaves to the program.
pub(super) enum Action {
    None,
    Task(Task<Message>),
    Run(Command),
    Reply(Reply),
    /// A key that no dialog, menu or text field took.
    Key(KeyPress),
    /// Text from an input method.
    Text(String),
    /// The left button came up.
    Released,
    Dropped(PathBuf),
    Wake(Wake),
    Tick,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Chrome {
    /// Loads the preferences, and adopts their language unless another is given.
    pub(super) fn boot(data_folder: PathBuf, language: Option<Language>) -> (Self, Task<Message>) {
        let (waker, wakes) = Waker::new();
        let (preferences, damaged) = match Preferences::load(&data_folder) {
            Ok(preferences) => (preferences, None),
            Err(damaged) => (Preferences::default(), Some(damaged)),
        };
        language.unwrap_or_else(|| preferences.language()).adopt();
        let chrome = Self {
            dialog: damaged.map(|file| Dialog::message(file.back_up(&data_folder))),
            preferences,
            data_folder,
            waker,
            modifiers: Modifiers::default(),
            menu: None,
            pointed: iced::Point::ORIGIN,
            notice: None,
            focus: None,
            is_system_dark: false,
            stages: 0,
            repaints: 0,
        };
        let tasks =
            [Task::run(wakes, Message::Wake), iced::system::theme().map(Message::SystemTheme)];
        (chrome, Task::batch(tasks))
    }

    pub(super) fn update(&mut self, message: Message, commands: &dyn Commands) -> Action {
        if matches!(
            message,
            Message::Command(_)
                | Message::Dialog(_)
                | Message::Menu(_)
                | Message::Input(Input::Key(_))
        ) {
            self.repaint();
        }
        match message {
            Message::Command(command) => {
                self.menu = None;
                return Action::Run(command);
            }
            Message::Input(Input::Key(press)) => return self.key(press, commands),
            Message::Input(Input::Text(text)) if self.dialog.is_none() => {
                return Action::Text(text);
            }
            Message::Input(Input::Text(_)) => {}
            Message::Input(Input::Modifiers(modifiers)) => self.modifiers = modifiers,
            Message::Input(Input::Released) => return Action::Released,
            Message::Input(Input::Pointed(at)) => self.pointed = at,
            Message::Menu(menu) => self.menu = menu,
            Message::Dialog(message) => {
                return self.with_dialog(commands, |dialog, ui| dialog.update(message, ui));
            }
            Message::Wake(wake) => return Action::Wake(wake),
            Message::Tick => {
                self.notice.take_if(|(_, until)| *until <= Instant::now());
                return Action::Tick;
            }
            Message::Window(event) => return self.window_event(event),
            Message::SystemTheme(mode) => self.is_system_dark = mode == Mode::Dark,
        }
        Action::None
    }

    fn window_event(&mut self, event: window::Event) -> Action {
        match event {
            window::Event::Opened { .. } => IS_UP.store(true, Ordering::Relaxed),
            window::Event::Resized(size) => self.preferences.window = (size.width, size.height),
            // A change may have gone unreported while another program had the focus.
            window::Event::Focused => return Action::Wake(Wake::Disk),
            window::Event::CloseRequested => {
                self.menu = None;
                return Action::Run(Command::File(FileCommand::Quit));
            }
            window::Event::FileDropped(path) if self.dialog.is_none() => {
                return Action::Dropped(path);
            }
            _ => {}
        }
        Action::None
    }

    fn key(&mut self, press: KeyPress, commands: &dyn Commands) -> Action {
        let Some(dialog) = &self.dialog else {
            let closes_menu = self.menu.take().is_some() && press.named() == Some(Named::Escape);
            return if closes_menu { Action::None } else { Action::Key(press) };
        };
        // Keys that were typed before the dialog's field came on screen still go into it.
        let is_early = press.field != Some(dialog::INPUT) && !press.modifiers.command();
        if is_early && let (Some(input), Some(typed)) = (dialog.input(), &press.text) {
            let target = self.focus.as_ref().map(|focus| &focus.target);
            let is_selected = matches!(target, Some(FocusTarget::Field { selects: true, .. }));
            let text = if is_selected { typed.clone() } else { format!("{input}{typed}") };
            self.request_focus(FocusTarget::Field { id: dialog::INPUT, selects: false });
            return self.with_dialog(commands, |dialog, ui| {
                dialog.update(dialog::Message::Input(text), ui)
            });
        }
        self.with_dialog(commands, |dialog, ui| dialog.key(&press, ui))
    }

    fn with_dialog(
        &mut self,
        commands: &dyn Commands,
        update: impl FnOnce(&mut Dialog, ViewContext) -> dialog::Action,
    ) -> Action {
        let Some(mut dialog) = self.dialog.take() else { return Action::None };
        match update(&mut dialog, self.view_context(commands)) {
            dialog::Action::Continue(task) => {
                self.dialog = Some(dialog);
                Action::Task(task.map(Message::Dialog))
            }
            dialog::Action::Close => Action::None,
            dialog::Action::Reply(reply) => Action::Reply(reply),
        }
    }

    /// Carries out a command of the View or Help menu. Zooming is left to whoever has the board.
    pub(super) fn run(&mut self, command: ViewCommand, commands: &dyn Commands) {
        let before = self.preferences.clone();
        match command {
            ViewCommand::ZoomIn | ViewCommand::ZoomOut | ViewCommand::Fit => {}
            ViewCommand::Numbers => self.preferences.shows_numbers ^= true,
            ViewCommand::Appearance(appearance) => self.preferences.appearance = appearance,
            ViewCommand::Language(language) => {
                self.preferences.language = language.map(|language| language.tag().into());
                self.preferences.language().adopt();
            }
            ViewCommand::Palette => self.ask(Dialog::palette(), commands),
            ViewCommand::Help => self.ask(Dialog::help(), commands),
            ViewCommand::About => {
                self.show_message(text!("about-text", version = env!("CARGO_PKG_VERSION")))
            }
        }
        if self.preferences != before {
            self.preferences.save(&self.data_folder);
        }
    }

    /// Shows a dialog in place of any other. Its field, if it has one, is ready for typing.
    pub(super) fn ask(&mut self, mut dialog: Dialog, commands: &dyn Commands) {
        if dialog.input().is_some() {
            dialog.fill_options(self.view_context(commands));
            self.request_focus(FocusTarget::Field { id: dialog::INPUT, selects: true });
        }
        self.dialog = Some(dialog);
        self.next_stage();
    }

    /// Says that other controls now lie under the pointer.
    pub(super) fn next_stage(&mut self) {
        self.stages += 1;
    }

    pub(super) fn show_message(&mut self, message: Text) {
        self.dialog = Some(Dialog::message(message));
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Shows a sentence in the status line for a few seconds.
    pub(super) fn notify(&mut self, notice: Text) {
        self.notice = Some((notice, Instant::now() + NOTICE));
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub(super) fn request_focus(&mut self, target: FocusTarget) {
        let serial = self.focus.as_ref().map_or(0, |last| last.serial + 1);
        self.focus = Some(FocusRequest { target, serial });
    }

    /// Adds a pack to the recent ones.
    pub(super) fn remember(&mut self, path: &Path) {
        // Another editor may have opened other packs since this one started.
        self.preferences.recent = Preferences::load(&self.data_folder).unwrap_or_default().recent;
        self.preferences.remember(path);
        self.preferences.save(&self.data_folder);
    }

    /// Remembers whether tables show the column of this name.
    pub(super) fn choose_column(&mut self, name: String, is_shown: bool) {
        self.preferences.columns.insert(name, is_shown);
        self.preferences.save(&self.data_folder);
    }

    pub(super) fn replacer(&self, if_no_copy: IfNoCopy) -> Replacer<'_> {
        Replacer { data_folder: &self.data_folder, if_no_copy }
    }

    pub(super) fn exit<T>(&self) -> Task<T> {
        self.preferences.save(&self.data_folder);
        iced::exit()
    }

    /// Has the next frame painted whole. See [`Self::style`].
    pub(super) fn repaint(&mut self) {
        self.repaints += 1;
    }

    pub(super) fn view_context<'a>(&'a self, commands: &'a dyn Commands) -> ViewContext<'a> {
        ViewContext { look: self.look(), preferences: &self.preferences, commands }
    }

    pub(super) fn look(&self) -> &'static Look {
        let appearance = self.preferences.appearance;
        Look::new(
            appearance == Appearance::Dark
                || appearance == Appearance::System && self.is_system_dark,
        )
    }

    pub fn theme(&self) -> Theme {
        self.look().theme()
    }

    /// The software renderer is very slow to repaint many small changes one by one, but repaints
    /// the window in one go when its background has changed. So this changes it, too little to see.
    pub fn style(&self, theme: &Theme) -> iced::theme::Style {
        let mut style = iced::theme::Base::base(theme);
        style.background_color = self.look().stage;
        style.background_color.r -= (self.repaints % 17) as f32 / 100_000.0;
        style
    }

    /// Ticks come only while work is under way, a notice is up or a game sets a `pace`, so an idle
    /// window sleeps.
    pub(super) fn subscription(
        &self,
        is_working: bool,
        pace: Option<Duration>,
    ) -> Subscription<Message> {
        let working = is_working.then_some(Duration::from_millis(100));
        let notice = self.notice.as_ref().map(|_| Duration::from_millis(500));
        let pace = [working, notice, pace].into_iter().flatten().min();
        let windows = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(event) => Some(Message::Window(event)),
            _ => None,
        });
        let ticks = pace
            .map_or_else(Subscription::none, |pace| iced::time::every(pace).map(|_| Message::Tick));
        Subscription::batch([
            windows,
            ticks,
            iced::system::theme_changes().map(Message::SystemTheme),
        ])
    }
}
