//! Dialogs: what they hold, and what their keys and buttons do.

mod paths;

use std::path::PathBuf;

use gridwright_workshop::board::Board;
use gridwright_workshop::board::arrange::{Anchor, resize};
use gridwright_workshop::file::backups::Backup;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::recovery::Orphan;
use gridwright_workshop::import::parse_size;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::merge::{Choice, Conflict};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::Task;
use iced::keyboard::key::Named;
use iced::widget::{Id, operation};

use super::app::{App, Message};
use super::command::Command;
use super::fields::items;
use super::files::FileReply;
use super::outputs::Output;
use super::widget::key_press::KeyPress;
use super::widget::keys::FocusTarget;
pub use paths::Purpose;
use paths::{browse, listing, typed_path};

pub const INPUT: Id = Id::new("dialog-input");
pub const SCROLLER: Id = Id::new("dialog-scroller");
pub const OPTION_HEIGHT: f32 = 30.0;

pub struct Dialog {
    /// The heading, with the explanation as its detail.
    pub title: Text,
    pub body: Body,
    /// The text of its one field, if it has any.
    pub input: Option<String>,
    /// A list to pick from with the pointer or the arrows.
    pub options: Vec<Pick>,
    pub picked: Option<usize>,
    /// The last is what Escape does.
    pub buttons: Vec<(Text, Reply)>,
    pub focus: usize,
    pub fault: Option<Text>,
}

pub struct Pick {
    pub label: String,
    pub aside: String,
    reply: Reply,
}

pub enum Body {
    Plain,
    Path(Purpose),
    Palette,
    Resize(Anchor),
    Template { keeps_only_shape: bool },
    Conflict { theirs: Box<Loaded>, conflicts: Vec<Conflict>, choices: Vec<Choice> },
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Close,
    Confirm,
    Browse,
    Path(PathBuf),
    File(FileReply),
    Run(Command),
    /// Discards the batch on show, and then runs the command.
    DropBatch(Command),
    Undo,
    Tag {
        adds: bool,
    },
    Template {
        in_library: bool,
    },
    Choose {
        choice: Choice,
        for_all: bool,
    },
}

#[derive(Clone, Debug)]
pub enum DialogMessage {
    Input(String),
    Button(usize),
    Pick(usize),
    Anchor(Anchor),
    Output(Output),
    KeepsOnlyShape(bool),
    Browsed(Option<PathBuf>),
}

pub fn when(time: std::time::SystemTime) -> String {
    let zoned =
        jiff::Timestamp::try_from(time).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    zoned.map(|zoned| zoned.strftime("%Y-%m-%d %H:%M:%S").to_string()).unwrap_or_default()
}

impl Dialog {
    pub fn question(title: Text, choices: impl IntoIterator<Item = (Text, Reply)>) -> Self {
        let mut buttons = Vec::from_iter(choices);
        buttons.push((
            if buttons.is_empty() { text!("close") } else { text!("cancel") },
            Reply::Close,
        ));
        Self {
            title,
            body: Body::Plain,
            input: None,
            options: Vec::new(),
            picked: None,
            buttons,
            focus: 0,
            fault: None,
        }
    }

    pub fn with(self, body: Body, input: Option<String>) -> Self {
        Self { body, input, ..self }
    }

    pub fn backups(backups: Vec<Backup>) -> Self {
        let title = if backups.is_empty() { text!("no-backups") } else { text!("ask-restore") };
        let pick = |backup: Backup| Pick {
            label: when(backup.saved_at),
            aside: text!("byte-count", count = backup.bytes).to_string(),
            reply: Reply::File(FileReply::Restore(backup.path)),
        };
        Self { options: backups.into_iter().map(pick).collect(), ..Self::question(title, []) }
    }

    pub fn recovery(orphan: &Orphan) -> Self {
        let time = when(orphan.written_at);
        let [recover, discard, later] = [
            ("recover", FileReply::Recover),
            ("discard", FileReply::DiscardOrphan),
            ("later", FileReply::SkipOrphan),
        ]
        .map(|(label, reply)| (text!(label), Reply::File(reply)));
        match &orphan.work {
            Ok(work) => {
                let name: text::Arg = work
                    .file
                    .as_ref()
                    .map_or_else(|| text!("untitled").into(), |file| (&*file.path).into());
                let levels = text!("level-count", count = work.contents.entries.len());
                let title = text!("ask-recover", name = name, levels = levels, time = time);
                Self { buttons: vec![recover, discard, later], ..Self::question(title, []) }
            }
            Err(cause) => {
                let title = text!(
                    "recovery-unreadable",
                    path = &*orphan.path,
                    time = time,
                    cause = cause.clone()
                );
                Self { buttons: vec![discard, later], focus: 1, ..Self::question(title, []) }
            }
        }
    }

    /// Asks about the first of `conflicts` that has no choice yet.
    pub fn conflict(theirs: Loaded, conflicts: Vec<Conflict>, choices: Vec<Choice>) -> Self {
        let conflict = conflicts.get(choices.len());
        let has_both = conflict.is_some_and(|conflict| conflict.clash.can_keep_both());
        let level = conflict.and_then(|conflict| conflict.level.as_ref());
        let name = level.map_or_else(|| text!("the-pack").into(), text::Arg::from);
        let button = |label, choice, for_all| (text!(label), Reply::Choose { choice, for_all });
        let mut buttons = vec![
            button("keep-mine", Choice::Mine, false),
            button("take-theirs", Choice::Theirs, false),
        ];
        buttons.splice(..0, has_both.then(|| button("keep-both", Choice::Both, false)));
        if conflicts.len() > choices.len() + 1 {
            buttons.extend([
                button("all-mine", Choice::Mine, true),
                button("all-theirs", Choice::Theirs, true),
            ]);
        }
        let title =
            text!("ask-conflict", name = name, number = choices.len() + 1, count = conflicts.len());
        // The question comes unasked, so a stray Enter only cancels it.
        let focus = buttons.len();
        Self { focus, ..Self::question(title, buttons) }
            .with(Body::Conflict { theirs: Box::new(theirs), conflicts, choices }, None)
    }
}

impl App {
    /// Shows a dialog whose field is ready for typing.
    pub(super) fn prompt(&mut self, dialog: Dialog) -> Task<Message> {
        self.dialog = Some(dialog);
        self.fill_options();
        self.focus_on(INPUT, true);
        Task::none()
    }

    fn fill_options(&mut self) {
        let Some(Dialog { body, input: Some(input), .. }) = &self.dialog else { return };
        let (options, picked) = match body {
            Body::Path(purpose) => {
                (listing(&typed_path(input, &self.pack.folder()), purpose), None)
            }
            Body::Palette => (self.matching_commands(input), (!input.is_empty()).then_some(0)),
            _ => return,
        };
        self.dialog = self.dialog.take().map(|dialog| Dialog { options, picked, ..dialog });
    }

    /// The commands whose names hold every word of `query`, those that begin with it first.
    fn matching_commands(&self, query: &str) -> Vec<Pick> {
        let query = query.trim().to_lowercase();
        let pick = |command: Command| Pick {
            label: self.label(command),
            aside: command.shortcut().unwrap_or_default(),
            reply: Reply::Run(command),
        };
        let mut picks: Vec<Pick> = self.available_commands().into_iter().map(pick).collect();
        picks.retain(|pick| {
            query.split_whitespace().all(|word| pick.label.to_lowercase().contains(word))
        });
        picks.sort_by_key(|pick| !pick.label.to_lowercase().starts_with(&query));
        picks
    }

    pub(super) fn dialog_message(&mut self, message: DialogMessage) -> Task<Message> {
        let Some(dialog) = &mut self.dialog else { return Task::none() };
        let reply = match message {
            DialogMessage::Input(text) => {
                (dialog.input, dialog.fault) = (Some(text), None);
                self.fill_options();
                return operation::snap_to(SCROLLER, operation::RelativeOffset::START);
            }
            DialogMessage::Anchor(anchor) => {
                dialog.body = Body::Resize(anchor);
                None
            }
            DialogMessage::KeepsOnlyShape(keeps_only_shape) => {
                dialog.body = Body::Template { keeps_only_shape };
                None
            }
            DialogMessage::Output(output) => {
                let before =
                    std::mem::replace(&mut dialog.body, Body::Path(Purpose::Output(output)));
                let mut typed = PathBuf::from(dialog.input.clone().unwrap_or_default());
                if matches!(before, Body::Path(before) if before.writes() != Some(output.extension()))
                {
                    typed.set_extension(output.extension());
                }
                return self
                    .dialog_message(DialogMessage::Input(typed.display().to_string()))
                    .chain(operation::focus(INPUT));
            }
            DialogMessage::Button(index) => {
                dialog.buttons.get(index).map(|(_, reply)| reply.clone())
            }
            DialogMessage::Pick(index) => dialog.options.get(index).map(|pick| pick.reply.clone()),
            DialogMessage::Browsed(None) => {
                dialog.fault = Some(text!("nothing-browsed"));
                None
            }
            DialogMessage::Browsed(Some(path)) => {
                dialog.input = Some(path.display().to_string());
                Some(Reply::Confirm)
            }
        };
        reply.map_or_else(Task::none, |reply| self.reply(reply))
    }

    pub(super) fn dialog_key(&mut self, press: &KeyPress) -> Task<Message> {
        // Keys that were typed before the dialog's field came on screen.
        if let Some(Dialog { input: Some(input), .. }) = &self.dialog
            && let Some(typed) = press
                .text
                .as_ref()
                .filter(|_| press.field != Some(INPUT) && !press.modifiers.command())
        {
            let is_selected = self.focus.as_ref().is_some_and(|focus| {
                matches!(focus.target, FocusTarget::Field { selects: true, .. })
            });
            let text = if is_selected { typed.clone() } else { format!("{input}{typed}") };
            self.focus_on(INPUT, false);
            return self.dialog_message(DialogMessage::Input(text));
        }
        let (Some(dialog), Some(key)) = (&mut self.dialog, press.named()) else {
            return Task::none();
        };
        let (buttons, options) = (dialog.buttons.len(), dialog.options.len());
        let way: i32 =
            if matches!(key, Named::ArrowUp | Named::ArrowLeft) || press.modifiers.shift() {
                -1
            } else {
                1
            };
        let turn = |at: usize, count: usize| (at as i32 + way).rem_euclid(count as i32) as usize;
        match (key, &mut dialog.body) {
            (Named::Escape, _) => return self.dialog_message(DialogMessage::Button(buttons - 1)),
            (Named::Enter, _) => {
                let chosen =
                    dialog.picked.map_or(DialogMessage::Button(dialog.focus), DialogMessage::Pick);
                return self.dialog_message(chosen);
            }
            (Named::Tab | Named::ArrowLeft | Named::ArrowRight, _) => {
                (dialog.focus, dialog.picked) = (turn(dialog.focus, buttons), None);
            }
            (Named::ArrowUp | Named::ArrowDown, Body::Resize(anchor)) => {
                let next = turn((anchor.row * 3 + anchor.col) as usize, 9) as i32;
                *anchor = Anchor { row: next / 3, col: next % 3 };
            }
            (Named::ArrowUp | Named::ArrowDown, Body::Help) => {
                return operation::scroll_by(
                    SCROLLER,
                    operation::AbsoluteOffset { x: 0.0, y: way as f32 * 120.0 },
                );
            }
            (Named::ArrowUp | Named::ArrowDown, _) if options > 0 => {
                let picked = dialog.picked.map_or(0, |picked| turn(picked, options));
                dialog.picked = Some(picked);
                let y = picked.saturating_sub(4) as f32 * OPTION_HEIGHT;
                return operation::scroll_to(SCROLLER, operation::AbsoluteOffset { x: 0.0, y });
            }
            _ => {}
        }
        Task::none()
    }

    fn reply(&mut self, reply: Reply) -> Task<Message> {
        let Some(mut dialog) = self.dialog.take() else { return Task::none() };
        let input = dialog.input.clone().unwrap_or_default();
        let typed = typed_path(&input, &self.pack.folder());
        match (reply, &mut dialog.body) {
            (Reply::File(reply), _) => return self.file_reply(reply),
            (Reply::Run(command), _) => return self.run(command),
            (Reply::DropBatch(command), _) => return self.drop_batch(command),
            (Reply::Undo, _) => self.step_history(Command::Undo),
            (Reply::Tag { adds }, _) => self.tag(&items(&input), adds),
            (Reply::Template { in_library }, &mut Body::Template { keeps_only_shape }) => {
                self.save_template(&input, keeps_only_shape, in_library)
            }
            (Reply::Browse, Body::Path(purpose)) => {
                let task = browse(purpose, &typed);
                self.dialog = Some(dialog);
                return task;
            }
            (Reply::Path(path), Body::Path(purpose))
                if path.is_dir() || purpose.writes().is_some() =>
            {
                let name = typed
                    .file_name()
                    .filter(|_| purpose.writes().is_some())
                    .map(|name| name.to_string_lossy().into_owned());
                let text = if path.is_dir() {
                    path.join("").display().to_string() + &name.unwrap_or_default()
                } else {
                    path.display().to_string()
                };
                self.dialog = Some(dialog);
                return self
                    .dialog_message(DialogMessage::Input(text))
                    .chain(operation::focus(INPUT));
            }
            (Reply::Path(path), Body::Path(purpose)) => {
                return self.path_chosen(purpose.clone(), path);
            }
            (Reply::Confirm, Body::Path(purpose)) => match typed {
                path if path.is_dir() || path.file_name().is_none() => {
                    self.dialog = Some(Dialog { fault: Some(text!("want-file-name")), ..dialog });
                }
                path => return self.path_chosen(purpose.clone(), path),
            },
            (Reply::Confirm, &mut Body::Resize(anchor)) => {
                self.dialog = self
                    .resize(&input, anchor)
                    .err()
                    .map(|fault| Dialog { fault: Some(fault), ..dialog });
            }
            (Reply::Choose { choice, for_all }, Body::Conflict { theirs, conflicts, choices }) => {
                choices.resize(if for_all { conflicts.len() } else { choices.len() + 1 }, choice);
                if choices.len() < conflicts.len() {
                    self.dialog = Some(Dialog::conflict(
                        (**theirs).clone(),
                        std::mem::take(conflicts),
                        std::mem::take(choices),
                    ));
                } else {
                    self.absorb((**theirs).clone(), choices);
                }
            }
            _ => {}
        }
        Task::none()
    }

    fn resize(&mut self, typed: &str, anchor: Anchor) -> Result<(), Text> {
        let Some((_, mut sheet)) = self.pen_and_sheet() else { return Ok(()) };
        let (limit, is_sudoku) =
            (sheet.puzzle().max_side(), Kind::of(sheet.puzzle()) == Kind::Sudoku);
        let size = match parse_size(typed) {
            Ok(size)
                if size.rows.max(size.cols) <= limit && (size.rows == size.cols || !is_sudoku) =>
            {
                size
            }
            _ if is_sudoku => return Err(text!("want-square", limit = limit)),
            _ => return Err(text!("want-size", limit = limit)),
        };
        sheet.edit(text!("step-resize"), |puzzle| resize(puzzle, size, anchor));
        Ok(())
    }

    fn tag(&mut self, tags: &[String], adds: bool) {
        self.pack.document.edit_each(&self.list.chosen, text!("step-tag"), |level, _| {
            for tag in tags {
                if !adds {
                    level.tags.retain(|known| known != tag);
                } else if !level.tags.contains(tag) {
                    level.tags.push(tag.clone());
                }
            }
        });
    }
}
