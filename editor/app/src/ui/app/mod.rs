//! The editor's state, and how a message changes it.

mod catch_up;
mod results;

use std::collections::{HashMap, VecDeque};
use std::mem::Discriminant;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::checker::Checker;
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry, Key, Results};
use gridwright_workshop::file::recovery::Orphan;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::legacy::Dialect;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::{Subscription, Task, Theme, keyboard, theme::Mode, window};

use crate::Launch;
use crate::ui::command::{Command, FileCommand, Menu};
use crate::ui::dialog::{Dialog, DialogMessage};
use crate::ui::drafts::Draft;
use crate::ui::fields::Field;
use crate::ui::files::empty_pack;
use crate::ui::job::Job;
use crate::ui::lens::{Sight, Viewing};
use crate::ui::level_list::{LevelList, ListMessage};
use crate::ui::open_pack::OpenPack;
use crate::ui::outputs::Output;
use crate::ui::pen::{Pen, Sheet};
use crate::ui::play::Play;
use crate::ui::preferences::{Appearance, Preferences};
use crate::ui::progress::Progress;
use crate::ui::screen::{Screen, ScreenMessage};
use crate::ui::theme::Look;
use crate::ui::tile_pictures::TilePictures;
use crate::ui::waker::{Wake, Waker};
use crate::ui::widget::board::{Camera, Pointer};
use crate::ui::widget::keys::{FocusRequest, FocusTarget, Input};

/// How long the last verdict stays up after an edit, so that a quick check does not flicker.
const GRACE: Duration = Duration::from_millis(120);
/// How long a changed file must rest before it is read.
const SETTLE: Duration = Duration::from_millis(150);
const TYPING_PAUSE: Duration = Duration::from_secs(2);
const NOTICE: Duration = Duration::from_secs(5);

pub struct App {
    pub(in crate::ui) pack: OpenPack,
    pub(in crate::ui) list: LevelList,
    pub(in crate::ui) screen: Screen,
    /// How far the screen's sheet of cards is scrolled.
    pub(in crate::ui) sheet_scroll: f32,
    pub(in crate::ui) comparison: Arc<Comparison>,
    /// A player's, and the seed that they asked for.
    pub(in crate::ui) progress: Progress,
    pub(in crate::ui) seed: Option<u64>,
    /// Of the last import.
    pub(in crate::ui) dialect: Dialect,
    pub(in crate::ui) pen: Pen,
    pub(in crate::ui) play: Option<Play>,
    pub(in crate::ui) is_play_only: bool,
    pub(in crate::ui) camera: Camera,
    pub(in crate::ui) hover: Option<Cell>,
    /// The index of the finding whose cells are lit.
    pub(in crate::ui) finding: usize,
    pub(in crate::ui) drafts: HashMap<Field, Draft>,
    /// The rows on the clipboard, and the same cells with their answers and regions.
    pub(in crate::ui) copied: Option<(String, Puzzle)>,
    pub(in crate::ui) dialog: Option<Dialog>,
    pub(in crate::ui) menu: Option<Menu>,
    pub(in crate::ui) focus: Option<FocusRequest>,
    repaints: u64,
    /// Other levels' drafts that are not stored.
    pub(in crate::ui) parked_drafts: HashMap<Key, HashMap<Field, Draft>>,
    pub(in crate::ui) notice: Option<(Text, Instant)>,
    pub(in crate::ui) modifiers: keyboard::Modifiers,
    pub(in crate::ui) checker: Checker,
    pub(in crate::ui) job: Option<Job>,
    /// The level that was last tried harder in vain, and with how many steps.
    pub(in crate::ui) tried: Option<(Key, u64)>,
    pub(in crate::ui) last_export: Option<(PathBuf, Output)>,
    pub(in crate::ui) last_word_list: Option<PathBuf>,
    pub(in crate::ui) orphans: VecDeque<Orphan>,
    pub(in crate::ui) look_due: Option<Instant>,
    /// Until then the designer is taken to be typing, and is not interrupted.
    pub(in crate::ui) typing_until: Instant,
    pub(in crate::ui) preferences: Preferences,
    pub(in crate::ui) data_folder: PathBuf,
    pub(in crate::ui) waker: Waker,
    is_system_dark: bool,
    pub(in crate::ui) shown: Option<Shown>,
    pub(in crate::ui) viewing: Viewing,
    pub(in crate::ui) sight: Sight,
    pub(in crate::ui) pictures: TilePictures,
    pictures_due: Option<Instant>,
    /// The open level's results from before the last edit, and when they went out of date.
    outdated: Option<(Arc<Results>, Instant)>,
}

/// What the list, the checker and the scene were last brought up to.
pub(in crate::ui) struct Shown {
    revision: u64,
    entry: Option<Arc<Entry>>,
    row: Option<usize>,
    screen: Discriminant<Screen>,
    drawn: Option<Drawn>,
}

/// All that a level's drawing depends on, besides the level.
#[derive(Clone, Copy, PartialEq)]
struct Drawn {
    viewing: Viewing,
    is_dark: bool,
    results: usize,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Input(Input),
    Pointer(Pointer),
    Field(Field, String),
    Submit(Field),
    List(ListMessage),
    Screen(ScreenMessage),
    Dialog(DialogMessage),
    Menu(Option<Menu>),
    Finding(usize),
    Answer(usize),
    Swatch(usize),
    Scrub(usize),
    /// A text field would drop the line ends of a pasted list.
    PasteWords,
    PastedWords(Option<String>),
    Pasted(Option<String>),
    Wake(Wake),
    Tick,
    Window(window::Event),
    SystemTheme(Mode),
}

impl App {
    pub fn boot(launch: &Launch, data_folder: PathBuf) -> (Self, Task<Message>) {
        let (waker, wakes) = Waker::new();
        let preferences = Preferences::load(&data_folder);
        launch.language.unwrap_or_else(|| preferences.language()).adopt();
        let mut app = Self {
            pack: empty_pack(&data_folder, &waker),
            list: LevelList::default(),
            screen: Screen::Level,
            sheet_scroll: 0.0,
            comparison: Arc::default(),
            progress: Progress::default(),
            seed: launch.seed,
            dialect: Dialect::default(),
            pen: Pen::new(Kind::Link),
            play: None,
            is_play_only: launch.is_play_only,
            camera: Camera::FIT,
            hover: None,
            finding: 0,
            drafts: HashMap::new(),
            copied: None,
            dialog: None,
            menu: None,
            focus: None,
            repaints: 0,
            parked_drafts: HashMap::new(),
            notice: None,
            modifiers: keyboard::Modifiers::default(),
            checker: Checker::new(waker.callback(Wake::Results)),
            job: None,
            tried: None,
            last_export: None,
            last_word_list: None,
            orphans: VecDeque::new(),
            look_due: None,
            typing_until: Instant::now(),
            preferences,
            data_folder,
            waker,
            is_system_dark: false,
            shown: None,
            viewing: Viewing { seed: 1, ..Viewing::default() },
            sight: Sight::default(),
            pictures: TilePictures::default(),
            pictures_due: None,
            outdated: None,
        };
        app.keep_if_damaged::<Preferences>(&Preferences::path(&app.data_folder));
        launch.pack.iter().for_each(|path| app.open(path));
        if launch.is_play_only {
            app.progress = launch
                .pack
                .as_ref()
                .map(|pack| Progress::load(pack, &app.data_folder))
                .unwrap_or_default();
            app.keep_if_damaged::<Progress>(&app.progress.path.clone());
            let asked = app
                .contents()
                .levels()
                .find(|entry| Some(&entry.level.id) == launch.level.as_ref());
            let first = asked.or_else(|| {
                app.contents().levels().find(|entry| {
                    !entry.level.draft && !app.progress.solved.contains(&entry.level.id)
                })
            });
            (app.screen, app.list.open_key) = (
                if asked.is_some() { Screen::Level } else { Screen::Overview },
                first.map(|entry| entry.key),
            );
            app.list.is_for_players = true;
        } else {
            app.offer_recovery();
        }
        let tasks = [
            app.catch_up(),
            Task::run(wakes, Message::Wake),
            iced::system::theme().map(Message::SystemTheme),
        ];
        (app, Task::batch(tasks))
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let (revision, is_typing) =
            (self.pack.document.revision(), matches!(message, Message::Field(..)));
        let (answer, notice) = (self.pen.answer, self.notice.clone());
        let is_in_field =
            matches!(&message, Message::Input(Input::Key(press)) if press.field.is_some());
        let is_stroke = matches!(message, Message::Pointer(_));
        let is_command = matches!(
            message,
            Message::Command(_)
                | Message::Dialog(_)
                | Message::Menu(_)
                | Message::Screen(_)
                | Message::List(ListMessage::Grade(_))
                | Message::Input(Input::Key(_))
        );
        let LevelList { open_key: open, graded, unchecked, .. } = self.list;
        let comparison = self.comparison.clone();
        let (focus, mode) = (self.focus.clone(), self.mode());
        let task = self.handle(message);
        if !is_typing && (revision, answer) != (self.pack.document.revision(), self.pen.answer) {
            self.drop_stored_drafts();
        }
        if revision != self.pack.document.revision() && notice == self.notice {
            self.notice = None;
        }
        let was_busy = self.screen.is_busy();
        self.take_in_background_work();
        let tasks = [task, self.catch_up()];
        let is_regraded = matches!(self.screen, Screen::Overview)
            && ((graded, unchecked) != (self.list.graded, self.list.unchecked)
                || !Arc::ptr_eq(&comparison, &self.comparison));
        let is_edited = revision != self.pack.document.revision();
        self.repaints += u64::from(
            is_command
                || was_busy
                || is_regraded
                || is_edited && !is_stroke
                || open != self.list.open_key,
        );
        let has_turned = open != self.list.open_key;
        let has_switched = mode != self.mode();
        if focus == self.focus && has_switched {
            self.request_focus(FocusTarget::NoField);
        } else if focus == self.focus && has_turned {
            // The designer did not ask for this level, so what they type is not meant for it.
            self.request_focus(FocusTarget::LostField);
        }
        let is_entering_field = self.focus != focus
            && self
                .focus
                .as_ref()
                .is_some_and(|focus| matches!(focus.target, FocusTarget::Field { .. }));
        let shows_findings = (has_switched || has_turned && !is_in_field) && !is_entering_field;
        Task::batch(tasks.into_iter().chain(shows_findings.then(crate::ui::view::reveal_findings)))
    }

    /// The screen, and whether a game is on. A field that had the keys is gone once either changes.
    fn mode(&self) -> (Discriminant<Screen>, bool) {
        (std::mem::discriminant(&self.screen), self.play.is_some())
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Command(command) => return self.run(command),
            Message::Input(input) => return self.input(input),
            Message::Pointer(pointer) => self.point(pointer),
            Message::Field(field, text) => {
                self.typing_until = Instant::now() + TYPING_PAUSE;
                self.type_into(field, text);
            }
            Message::Submit(field) => self.submit(field),
            Message::List(message) => self.list_message(message),
            Message::Screen(message) => return self.screen_message(message),
            Message::Dialog(message) => return self.dialog_message(message),
            Message::Menu(menu) => self.menu = menu,
            Message::Finding(index) => self.finding = index,
            Message::Answer(index) => {
                self.pen.answer = Some(index).filter(|_| self.pen.answer != Some(index))
            }
            Message::Swatch(index) => self.pen.swatch = index,
            Message::PasteWords => return iced::clipboard::read().map(Message::PastedWords),
            Message::PastedWords(text) => self.add_words(&text.unwrap_or_default()),
            Message::Scrub(step) => self.viewing.step = step,
            Message::Wake(Wake::Pictures) => self.pictures_due = Some(Instant::now() + SETTLE),
            Message::Pasted(text) => self.paste(&text.unwrap_or_default()),
            Message::Wake(Wake::Disk) | Message::Window(window::Event::Focused) => {
                self.look_due = Some(Instant::now() + SETTLE)
            }
            Message::Wake(Wake::Results) => {}
            // No one can be asked now. Unsaved work stays in its recovery file.
            Message::Wake(Wake::Terminate) => {
                self.keep_progress();
                return self.quit();
            }
            Message::Tick => self.play.iter_mut().for_each(Play::tick),
            Message::Window(window::Event::Opened { .. }) => {
                crate::ui::IS_UP.store(true, Ordering::Relaxed)
            }
            Message::Window(window::Event::Resized(size)) => {
                self.preferences.window = (size.width, size.height)
            }
            Message::Window(window::Event::CloseRequested) => {
                return self.run(Command::File(FileCommand::Quit));
            }
            Message::Window(window::Event::FileDropped(path)) => return self.drop_file(path),
            Message::Window(_) => {}
            Message::SystemTheme(mode) => self.is_system_dark = mode == Mode::Dark,
        }
        Task::none()
    }

    fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Look(camera) => return self.camera = camera,
            Pointer::Hover(cell) => return self.hover = cell,
            Pointer::Drag(at) => self.hover = Some(crate::ui::widget::board::cell_at(at)),
            Pointer::Down { .. } => self.list.has_focus = false,
            Pointer::Up => {}
        }
        if let Some(play) = &mut self.play {
            play.point(pointer);
            if pointer == Pointer::Up {
                self.keep_progress();
            }
            return;
        }
        if self.viewing.lens.is_some_and(|lens| !lens.shows_painting()) {
            // The click only brings the painted board back.
            self.viewing.lens.take_if(|_| pointer == Pointer::Up);
            return;
        }
        let Some((pen, mut sheet)) = self.pen_and_sheet() else { return };
        pen.is_keyboard = false;
        match pointer {
            Pointer::Down { at, is_secondary } => pen.press(&mut sheet, at, is_secondary),
            Pointer::Drag(to) => pen.drag(&mut sheet, to),
            _ => pen.release(&mut sheet),
        }
    }

    pub(in crate::ui) fn show_pack(&mut self, pack: OpenPack) {
        self.pack = pack;
        self.pack.watch(&self.waker);
        (self.list, self.shown, self.screen) = (LevelList::default(), None, Screen::Level);
        (self.play, self.job, self.last_export) = (None, None, None);
        self.dialect = Dialect::default();
        self.drafts.clear();
        self.parked_drafts.clear();
        self.request_focus(FocusTarget::NoField);
    }

    pub(in crate::ui) fn toggle_play(&mut self) {
        self.screen = Screen::Level;
        self.list.has_focus = self.list.chosen.len() > 1;
        self.play = self
            .entry()
            .filter(|_| self.play.is_none())
            .map(|entry| Play::new(entry.clone(), None));
    }

    pub(in crate::ui) fn focus_on(&mut self, id: iced::widget::Id, selects: bool) {
        self.request_focus(FocusTarget::Field { id, selects });
    }

    pub(in crate::ui) fn request_focus(&mut self, target: FocusTarget) {
        let serial = self.focus.as_ref().map_or(0, |last| last.serial + 1);
        self.focus = Some(FocusRequest { target, serial });
    }

    pub(in crate::ui) fn say(&mut self, notice: Text) {
        self.notice = Some((notice, Instant::now() + NOTICE));
    }

    pub(in crate::ui) fn complain(&mut self, reason: Text) {
        self.dialog = Some(Dialog::question(reason, []));
    }

    pub fn contents(&self) -> &Contents {
        self.pack.document.contents()
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.contents().entries.get(self.list.open?)
    }

    pub(in crate::ui) fn pen_and_sheet(&mut self) -> Option<(&mut Pen, Sheet<'_>)> {
        let index = self.list.open.filter(|&index| {
            self.play.is_none()
                && matches!(self.screen, Screen::Level)
                && index < self.contents().entries.len()
        })?;
        Some((&mut self.pen, Sheet { document: &mut self.pack.document, index }))
    }

    pub(in crate::ui) fn look(&self) -> &'static Look {
        let appearance = self.preferences.appearance;
        Look::new(
            appearance == Appearance::Dark
                || appearance == Appearance::System && self.is_system_dark,
        )
    }

    pub fn theme(&self) -> Theme {
        self.look().theme()
    }

    /// The software renderer is very slow to repaint many small changes one by one, and repaints the
    /// window in one go when its ground has changed. So it changes, too little to see.
    pub fn style(&self, theme: &Theme) -> iced::theme::Style {
        let mut style = iced::theme::Base::base(theme);
        style.background_color.r -= (self.repaints % 16) as f32 / 100_000.0;
        style
    }

    pub(in crate::ui) fn pack_name(&self) -> String {
        let file = self.pack.path().and_then(|path| path.file_name());
        file.map_or_else(
            || text!("untitled").to_string(),
            |name| name.to_string_lossy().into_owned(),
        )
    }

    pub fn title(&self) -> String {
        let mark = if self.pack.document.is_dirty() { "*" } else { "" };
        format!("{mark}{} – Gridwright", self.pack_name())
    }

    pub fn is_busy(&self) -> bool {
        self.checker.is_busy()
            || self.job.is_some()
            || self.screen.is_busy()
            || self.look_due.is_some() && self.dialog.is_none()
    }

    /// There are ticks only while something moves, so an idle editor sleeps.
    pub fn subscription(&self) -> Subscription<Message> {
        let working = (self.is_busy() || self.outdated.is_some() || self.pictures_due.is_some())
            .then_some(Duration::from_millis(100));
        let notice = self.notice.as_ref().map(|_| Duration::from_millis(500));
        let pace =
            [working, notice, self.play.as_ref().and_then(Play::pace)].into_iter().flatten().min();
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
