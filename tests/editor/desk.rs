//! An editor or a player on a pack in a folder of its own.

use gridwright::window::Application;
use std::path::PathBuf;

use gridwright::Launch;
use gridwright::window::chrome::Message;
use gridwright::window::editor::{
    self,
    screen::{board, playtest},
};
use gridwright::window::shell::{self, App};
use gridwright::window::widget::board::Pointer;
use gridwright::window::widget::key_press::KeyPress;
use gridwright::window::widget::keys::Input;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::text::Language;
use gridwright_runtime::data::Level;
use iced::keyboard::{Key, Modifiers, key::Named};
use iced_test::Simulator;
use tempfile::TempDir;

pub struct Desk<A = App> {
    pub app: A,
    pub folder: TempDir,
}

/// A pack of the levels `l0`, `l1` and so on, one a line.
pub fn pack(puzzles: &[&str]) -> String {
    let levels: String = puzzles
        .iter()
        .enumerate()
        .map(|(at, puzzle)| format!("Level(id: \"l{at}\", puzzle: {puzzle}),\n"))
        .collect();
    format!("Pack(format: 1, id: \"p\", levels: [\n{levels}])\n")
}

fn boot<A: Application>(launch: &Launch, folder: &std::path::Path) -> A {
    let launch = Launch {
        pack: Some(launch.pack.clone().unwrap_or(folder.join("packs/pack.ron"))),
        language: Some(Language::English),
        ..launch.clone()
    };
    A::boot(&launch, folder.join("data")).0
}

impl Desk {
    pub fn with(puzzles: &[&str]) -> Self {
        Self::open(&pack(puzzles))
    }

    pub fn open(text: &str) -> Self {
        Self::launch(text, &Launch::default())
    }

    /// Drags through the middles of cells, given as rows and columns.
    pub fn drag(&mut self, cells: &[(i32, i32)]) {
        let mut points = cells.iter().map(|&(row, col)| (col as f32 + 0.5, row as f32 + 0.5));
        self.point(Pointer::Down { at: points.next().unwrap(), is_secondary: false });
        for to in points {
            self.point(Pointer::Drag(to));
        }
        self.point(Pointer::Up);
        self.settle();
    }

    /// Whichever of the two screens with a board is on show takes its message.
    fn point(&mut self, pointer: Pointer) {
        self.send(shell::Message::Editor(editor::Message::Board(board::Message::Pointer(pointer))));
        self.send(shell::Message::Editor(editor::Message::Playtest(playtest::Message::Pointer(
            pointer,
        ))));
    }

    pub fn tell(&mut self, message: editor::Message) {
        self.send(shell::Message::Editor(message));
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(shell::Message::Editor(editor::Message::Pasted(Some(text.into()))));
    }
}

impl<A: Application> Desk<A> {
    pub fn launch(text: &str, launch: &Launch) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("packs/pack.ron");
        std::fs::create_dir(folder.path().join("packs")).unwrap();
        std::fs::write(&path, text).unwrap();
        let mut desk = Self { app: boot(launch, folder.path()), folder };
        desk.settle();
        desk
    }

    pub fn relaunch(&mut self, launch: &Launch) {
        self.app = boot(launch, self.folder.path());
        self.settle();
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("packs/pack.ron")
    }

    pub fn on_disk(&self) -> String {
        std::fs::read_to_string(self.path()).unwrap()
    }

    pub fn send(&mut self, message: impl Into<A::Message>) {
        drop(self.app.update(message.into()));
    }

    pub fn settle(&mut self) {
        while self.app.is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.send(Message::Tick);
        }
        self.send(Message::Tick);
    }

    /// The editor looks at its file whenever its window gets the focus.
    pub fn refocus(&mut self) {
        self.send(Message::Window(iced::window::Event::Focused));
        self.settle();
    }

    fn screen(&self) -> Simulator<'_, A::Message> {
        Simulator::with_size(gridwright::window::settings(), (1280.0, 2000.0), self.app.view())
    }

    fn interact(&mut self, act: impl FnOnce(&mut Simulator<A::Message>)) {
        self.interact_without_waiting(act);
        self.settle();
    }

    fn interact_without_waiting(&mut self, act: impl FnOnce(&mut Simulator<A::Message>)) {
        let mut screen = self.screen();
        act(&mut screen);
        let messages: Vec<_> = screen.into_messages().collect();
        for message in messages {
            self.send(message);
        }
    }

    pub fn click(&mut self, label: &str) {
        self.interact(|screen| _ = screen.click(label).unwrap());
    }

    pub fn click_on(&mut self, id: &'static str) {
        self.interact(|screen| _ = screen.click(iced::widget::Id::new(id)).unwrap());
    }

    /// Replaces the text of the field with this id.
    pub fn fill(&mut self, id: &'static str, text: &str) {
        self.fill_without_waiting(id, text);
        self.settle();
    }

    pub fn fill_without_waiting(&mut self, id: &'static str, text: &str) {
        // The field may hold a path, and some systems have long temporary ones.
        let longest = 80 + self.folder.path().as_os_str().len();
        self.interact_without_waiting(|screen| {
            screen.click(iced::widget::Id::new(id)).unwrap();
            screen.tap_key(Named::End);
            for _ in 0..longest {
                screen.tap_key(Named::Backspace);
            }
            screen.typewrite(text);
        });
    }

    /// Types at the end of the field with this id.
    pub fn append(&mut self, id: &'static str, text: &str) {
        self.interact(|screen| {
            screen.click(iced::widget::Id::new(id)).unwrap();
            screen.tap_key(Named::End);
            screen.typewrite(text);
        });
    }

    pub fn submit(&mut self, id: &'static str) {
        self.interact(|screen| {
            screen.click(iced::widget::Id::new(id)).unwrap();
            screen.tap_key(Named::Enter);
        });
    }

    /// Runs a command by its name in the palette.
    pub fn command(&mut self, name: &str) {
        self.keys("Ctrl+Shift+p");
        self.fill("dialog-input", name);
        self.keys("Enter");
    }

    pub fn shows(&self, part: &str) -> bool {
        use iced_test::selector::Candidate;
        let has_part = |candidate: Candidate| {
            matches!(candidate, Candidate::Text { content, .. } if content.contains(part))
                .then_some(())
        };
        self.screen().find(has_part).is_ok()
    }

    /// Clicks a level's name in the list with these keys held.
    pub fn click_holding(&mut self, modifiers: Modifiers, label: &str) {
        self.send(Message::Input(Input::Modifiers(modifiers)));
        self.click(label);
        self.send(Message::Input(Input::Modifiers(Modifiers::empty())));
    }

    /// Sends one event of the keyboard through the widgets.
    pub fn press(&mut self, event: iced::keyboard::Event) {
        self.interact(|screen| _ = screen.simulate([iced::Event::Keyboard(event)]));
    }

    /// Presses keys, such as `"Ctrl+z Right a"`.
    pub fn keys(&mut self, keys: &str) {
        self.press_without_waiting(keys);
        self.settle();
    }

    pub fn press_without_waiting(&mut self, keys: &str) {
        use Named::*;
        for chord in keys.split(' ') {
            let name = chord.rsplit('+').next().unwrap();
            let all = [
                ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Escape, Tab, Delete,
                Backspace, PageUp, PageDown, Home, End, F6, F8, F9,
            ];
            let named = all.into_iter().find(|key| format!("{key:?}").replace("Arrow", "") == name);
            let held = [
                ("Ctrl+", Modifiers::COMMAND),
                ("Shift+", Modifiers::SHIFT),
                ("Alt+", Modifiers::ALT),
            ];
            let modifiers = held
                .into_iter()
                .filter(|(prefix, _)| chord.contains(prefix))
                .map(|(_, modifier)| modifier)
                .collect();
            let key = named.map_or_else(|| Key::Character(name.to_lowercase().into()), Key::Named);
            let text = named.is_none().then(|| name.into());
            let digit = name.parse().ok().filter(char::is_ascii_digit);
            self.send(Message::Input(Input::Key(KeyPress {
                key,
                modifiers,
                text,
                digit,
                field: None,
            })));
        }
    }

    pub fn level(&self) -> &Level {
        &self.app.entry().unwrap().level
    }

    pub fn rows(&self) -> String {
        self.level().puzzle.row_strings().join(" ")
    }

    pub fn ids(&self) -> String {
        self.app
            .contents()
            .entries
            .iter()
            .map(|entry| &entry.level.id[..2])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What `read` finds in each level, with spaces between.
    pub fn each(&self, read: impl Fn(&Level) -> String) -> String {
        Vec::from_iter(self.app.contents().levels().map(|entry| read(&entry.level))).join(" ")
    }

    pub fn is_dirty(&self) -> bool {
        self.app.title().starts_with('*')
    }
}
