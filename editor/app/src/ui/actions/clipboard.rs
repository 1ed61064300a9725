//! Cut, copy and paste act on what has the focus: whole levels in the list and the overview, and
//! cells on the board.

use gridwright_runtime::data::Puzzle;
use gridwright_workshop::board::paste;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::parse_levels;
use gridwright_workshop::file::write::write;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::text;
use iced::Task;

use crate::ui::app::{App, Message};
use crate::ui::command::{BoardCommand as B, Command, LevelCommand as L};
use crate::ui::screen::Screen;

impl App {
    pub(in crate::ui) fn levels_have_focus(&self) -> bool {
        self.list.has_focus || !matches!(self.screen, Screen::Level)
    }

    /// What a command of the Edit menu means where the focus now is.
    pub(super) fn aimed(&self, command: Command) -> Command {
        Command::Level(match command {
            _ if !self.levels_have_focus() => return command,
            Command::Board(B::Cut) => L::Cut,
            Command::Board(B::Copy) => L::Copy,
            Command::Board(B::Paste) => L::Paste,
            Command::Board(B::Clear) => L::Delete,
            Command::Board(B::SelectAll) => L::ChooseAll,
            _ => return command,
        })
    }

    /// The selected levels go on the clipboard as a pack, which another editor can take too.
    pub(super) fn copy_levels(&mut self, cuts: bool) -> Task<Message> {
        let chosen =
            self.contents().entries.iter().filter(|entry| self.list.chosen.contains(&entry.key));
        let pack = Contents { entries: chosen.cloned().collect(), ..Contents::new("clipboard") };
        let levels = text!("level-count", count = pack.entries.len());
        if cuts {
            self.pack.document.delete(&self.list.chosen, text!("step-cut"));
        }
        self.say(text!(if cuts { "levels-cut" } else { "levels-copied" }, levels = levels));
        iced::clipboard::write(write(&pack))
    }

    pub(in crate::ui) fn paste(&mut self, text: &str) {
        let shows_one_board = matches!(self.screen, Screen::Level) && self.list.chosen.len() == 1;
        let kind = self.entry().map(|entry| Kind::of(&entry.level.puzzle));
        match parse_levels(text) {
            Some(Err(cause)) => self.complain(text!("paste-faulty-levels", cause = cause)),
            Some(Ok(levels)) => match &levels[..] {
                [only]
                    if !self.levels_have_focus() && kind == Some(Kind::of(&only.level.puzzle)) =>
                {
                    self.paste_cells(only.level.puzzle.clone())
                }
                _ => self.paste_levels(levels),
            },
            // Cells are copied from one level, and the next is chosen in the list to take them.
            None if shows_one_board || !self.levels_have_focus() => self.paste_rows(text),
            None => self.say(text!("paste-no-levels")),
        }
    }

    /// After the last selected level.
    fn paste_levels(&mut self, levels: Vec<Entry>) {
        let last =
            self.contents().entries.iter().rposition(|entry| self.list.chosen.contains(&entry.key));
        self.say(text!("levels-pasted", levels = text!("level-count", count = levels.len())));
        self.insert(last.map_or(0, |last| last + 1), text!("step-paste"), levels);
        self.list.has_focus = true;
    }

    fn paste_rows(&mut self, text: &str) {
        let Some(entry) = self.entry().cloned() else { return };
        let is_own = |(rows, clip): &&(String, Puzzle)| {
            rows.lines().eq(text.lines()) && Kind::of(clip) == Kind::of(&entry.level.puzzle)
        };
        if let Some((_, clip)) = self.copied.as_ref().filter(is_own) {
            return self.paste_cells(clip.clone());
        }
        match paste::read(text, &entry.level.puzzle) {
            Ok(pasted) => {
                self.paste_cells(pasted.clip);
                if let Some(remark) = pasted.remark {
                    self.say(remark);
                }
            }
            Err(reason) => self.complain(reason),
        }
    }

    fn paste_cells(&mut self, clip: Puzzle) {
        self.pen.cursor =
            self.hover.filter(|_| !self.pen.shows_cursor()).unwrap_or(self.pen.cursor);
        self.list.has_focus = false;
        self.viewing.lens.take_if(|lens| !lens.shows_painting());
        if let Some((pen, mut sheet)) = self.pen_and_sheet() {
            pen.paste(&mut sheet, clip);
        }
    }
}
