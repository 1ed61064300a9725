//! The pack beside another version of it, where each change can be taken back.

use std::sync::Arc;

use gridwright_puzzles::marks::Styles;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::diff::{
    Change, ChangeKind, Diff, FieldChange, LevelDiff, Version, summary, take_back_field,
};
use iced::widget::text::Wrapping;
use iced::widget::{Id, button, column, container, operation, row, scrollable, space};
use iced::{Center, Element, Fill, Task};

use crate::window::command::{Command, ScreenCommand};
use crate::window::editor::action::Action;
use crate::window::editor::exports::rate_all;
use crate::window::editor::workspace::Workspace;
use crate::window::job::Job;
use crate::window::theme::{self, BOLD};
use crate::window::view::controls::{
    capitalised, card, command_button, framed_thumbnail, heading, push_button, quiet, say,
    scroller, sends,
};
use crate::window::view::panes::{LIST_WIDTH, Panes, STATUS_BAR, TOP_BAR};
use crate::window::view::{ViewContext, difference};
use crate::window::widget::key_press::BoardKey;
use crate::window::widget::one_line::one_line;

const LIST: Id = Id::new("changes");
const ROW_HEIGHT: f32 = 54.0;
/// The height of all that is not the boards, with one change.
const HEIGHT_OUTSIDE_BOARDS: f32 = 410.0;

pub struct Review {
    title: Text,
    pub old: Contents,
    /// Whether the old version is an earlier save, which the main button restores.
    pub is_backup: bool,
    diff: Diff,
    /// The pack's own fields have the first row, if any has changed.
    row: usize,
    scroll: f32,
    /// Grades the levels' old versions. The pack's checker grades the new ones.
    grading: Option<Job<()>>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Show(usize),
    Scrolled(f32),
    /// A change of the level on show, or one field of it.
    TakeBack(usize, Option<usize>),
    TakeBackPackField(usize),
    OpenLevel,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Review {
    pub fn new(title: Text, mut old: Contents, is_backup: bool, workspace: &Workspace) -> Self {
        old.join_project(workspace.contents().header.outside.project.clone());
        let mut review = Self {
            title,
            old,
            is_backup,
            diff: Diff::default(),
            row: 0,
            scroll: 0.0,
            grading: None,
        };
        review.follow(workspace);
        review
    }

    /// Compares again, since the pack has changed.
    pub fn follow(&mut self, workspace: &Workspace) {
        self.diff = Diff::of(&self.old, workspace.contents());
        self.row = self.row.min(self.row_count().saturating_sub(1));
        let old = self.diff.levels.iter().filter_map(|level| level.old.as_ref());
        let entries = Vec::from_iter(
            old.map(|old| Arc::clone(&old.entry)).filter(|entry| !entry.is_template),
        );
        self.grading =
            Some(Job::on_all_cores(text!("grading"), &workspace.waker, move |control| {
                rate_all(&entries, control)
            }));
    }

    pub fn is_busy(&self) -> bool {
        self.grading.is_some()
    }

    pub fn poll(&mut self) -> Action {
        let Some(graded) = self.grading.as_ref().and_then(Job::finished) else {
            return Action::None;
        };
        self.grading = None;
        graded.map_or_else(Action::show_message, |()| Action::Repaint)
    }

    fn pack_rows(&self) -> usize {
        usize::from(!self.diff.fields.is_empty())
    }

    fn row_count(&self) -> usize {
        self.pack_rows() + self.diff.levels.len()
    }

    fn level(&self, row: usize) -> Option<&LevelDiff> {
        self.diff.levels.get(row.checked_sub(self.pack_rows())?)
    }

    pub fn update(&mut self, message: Message, workspace: &mut Workspace) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Show(row) => self.row = row,
            Message::Scrolled(offset) => self.scroll = offset,
            Message::TakeBack(change, field) => {
                return self.take_back(change, field, workspace).unwrap_or(Action::None);
            }
            Message::TakeBackPackField(index) => {
                if let Some(FieldChange { field, .. }) = self.diff.fields.get(index) {
                    let take_back =
                        |pack: &mut Contents| take_back_field(pack, &self.old.header, field);
                    workspace.pack.document.edit_pack(text!("step-take-back"), None, take_back);
                    workspace.pack.notice_if_saved();
                }
                return Action::Edited;
            }
            Message::OpenLevel => {
                let new = self.level(self.row).and_then(|level| level.new.as_ref());
                return new
                    .and_then(|new| workspace.contents().position(new.entry.key))
                    .map_or(Action::None, Action::OpenLevel);
            }
        }
        Action::Repaint
    }

    fn take_back(
        &self,
        change: usize,
        field: Option<usize>,
        workspace: &mut Workspace,
    ) -> Option<Action> {
        let level = self.level(self.row)?;
        let mut change = level.changes.get(change)?.clone();
        if let Some(field) = field {
            change.fields = vec![change.fields.get(field)?.clone()];
        }
        let mut outcome = Ok(());
        let focus = Some(level.latest()?.entry.key);
        workspace.pack.document.edit_pack(text!("step-take-back"), focus, |pack| {
            outcome = level.take_back(&change, pack)
        });
        workspace.pack.notice_if_saved();
        Some(outcome.map_or_else(Action::show_message, |()| Action::Edited))
    }

    pub fn key(&mut self, key: BoardKey) -> Option<Action> {
        Some(match key {
            BoardKey::Step((rows, cols)) => {
                let row = self.row.saturating_add_signed((rows + cols) as isize);
                self.row = row.min(self.row_count().saturating_sub(1));
                Action::Reveal
            }
            BoardKey::Enter => Action::Run(Command::Screen(ScreenCommand::Confirm)),
            BoardKey::Escape => Action::Run(Command::Screen(ScreenCommand::Back)),
            _ => return None,
        })
    }

    /// Scrolls no further than it takes to show the row.
    pub fn reveal<T>(&mut self, window_height: f32) -> Task<T> {
        let top = self.row as f32 * ROW_HEIGHT;
        self.scroll = self
            .scroll
            .max(top + ROW_HEIGHT - (window_height - TOP_BAR - STATUS_BAR - 16.0))
            .min(top);
        operation::scroll_to(LIST, operation::AbsoluteOffset { x: 0.0, y: self.scroll })
    }

    pub fn view<'a>(&self, ui: ViewContext, styles: &Styles) -> Panes<'a, Message> {
        let confirm = sends(ui, Command::Screen(ScreenCommand::Confirm));
        let head = row![
            column![
                one_line(&self.title).size(18).font(BOLD),
                quiet(summary([&self.diff].into_iter())).size(13)
            ]
            .spacing(3),
            confirm.map(|restore| push_button(text!("restore-this-save"), true).on_press(restore)),
            command_button(ui, text!("close"), Command::Screen(ScreenCommand::Back)),
        ];
        let detail = match self.level(self.row) {
            Some(level) => level_view(level, styles, ui),
            None if self.diff.is_empty() => space().into(),
            None => card(
                fields(&self.diff.fields, |index| Some(Message::TakeBackPackField(index)), ui),
                ui.look,
            )
            .padding(14)
            .into(),
        };
        let middle = column![
            head.spacing(8).align_y(Center).padding(16),
            scroller(container(detail).padding(iced::Padding::new(16.0).top(0))).height(Fill)
        ];
        Panes { left: Some((self.list(ui), LIST_WIDTH)), ..Panes::of(middle) }
    }

    /// Only the rows in sight are built.
    fn list<'a>(&self, ui: ViewContext) -> Element<'a, Message> {
        let count = self.row_count();
        let in_sight = (ui.preferences.window.1 / ROW_HEIGHT) as usize + 2;
        let first = ((self.scroll / ROW_HEIGHT) as usize).min(count.saturating_sub(in_sight));
        let end = count.min(first + in_sight);
        let line = |index: usize| {
            let content = match self.level(index) {
                Some(level) => {
                    let kinds =
                        Vec::from_iter(level.changes.iter().map(|change| change.kind.label()));
                    let kinds = one_line(text::list(&kinds)).size(12);
                    let kinds = if level.is_breaking() { kinds.faulty() } else { kinds.muted() };
                    let picture =
                        level.latest().map(|own| framed_thumbnail(&own.entry, ui.look, 42.0));
                    row![picture, column![one_line(level.id()).size(14), kinds].spacing(2)]
                }
                None => row![one_line(text!("pack-settings")).size(14)],
            };
            let line = button(content.spacing(10).align_y(Center).height(Fill))
                .height(ROW_HEIGHT)
                .padding([0, 8]);
            line.style(theme::flat(ui.look.panel, index == self.row))
                .on_press(Message::Show(index))
                .into()
        };
        let gap = |rows: usize| space().height(rows as f32 * ROW_HEIGHT);
        let scrolled =
            |viewport: scrollable::Viewport| Message::Scrolled(viewport.absolute_offset().y);
        scroller(column![gap(first), column((first..end).map(line)), gap(count - end)].padding(8))
            .id(LIST)
            .on_scroll(scrolled)
            .width(Fill)
            .height(Fill)
            .into()
    }
}

fn level_view<'a>(level: &LevelDiff, styles: &Styles, ui: ViewContext) -> Element<'a, Message> {
    let (width, height) = ui.preferences.window;
    let board = (height - HEIGHT_OUTSIDE_BOARDS).min((width - LIST_WIDTH) / 2.0 - 48.0);
    let side = |name: Text, own: &Option<Version>, other: &Option<Version>| {
        let standing = own.as_ref().map(|own| one_line(own.standing()).size(12).right_aligned());
        let picture = match own {
            Some(own) => {
                let other = &other.as_ref().unwrap_or(own).entry.level.puzzle;
                let level = &own.entry.level;
                difference::board(&level.puzzle, (&level.marks, styles), other, board, ui.look)
            }
            None => {
                container(quiet(text!("not-in-the-pack"))).center_x(Fill).center_y(board).into()
            }
        };
        column![row![heading(name), standing].align_y(Center), picture].spacing(6).width(Fill)
    };
    let open = level
        .new
        .as_ref()
        .map(|_| push_button(text!("open-level"), false).on_press(Message::OpenLevel));
    let name = level.latest().map_or("", |own| own.entry.name());
    let changes = level
        .changes
        .iter()
        .enumerate()
        .map(|(index, change)| change_view(level, change, index, ui));
    column![row![one_line(name).size(15).font(BOLD), open].align_y(Center)]
        .extend(changes)
        .push(
            row![
                side(text!("side-before"), &level.old, &level.new),
                side(text!("side-after"), &level.new, &level.old)
            ]
            .spacing(16),
        )
        .spacing(10)
        .into()
}

fn change_view<'a>(
    level: &LevelDiff,
    change: &Change,
    index: usize,
    ui: ViewContext,
) -> Element<'a, Message> {
    let breaks = level.breaks(change.kind).then(|| say(text!("breaking")).color(ui.look.bad));
    let head = row![
        say(capitalised(level.describe(change.kind))).font(BOLD),
        breaks,
        space::horizontal(),
        push_button(text!("take-back"), false).on_press(Message::TakeBack(index, None)),
    ];
    let is_divisible = change.kind == ChangeKind::Settings && change.fields.len() > 1;
    let take_back = move |field| is_divisible.then_some(Message::TakeBack(index, Some(field)));
    let fields = (!change.fields.is_empty()).then(|| fields(&change.fields, take_back, ui));
    card(column![head.spacing(12).align_y(Center), fields].spacing(8), ui.look)
        .padding([8, 14])
        .into()
}

fn fields<'a>(
    changes: &[FieldChange],
    take_back: impl Fn(usize) -> Option<Message>,
    ui: ViewContext,
) -> Element<'a, Message> {
    let line = |(index, change): (usize, &FieldChange)| {
        let [old, new] = change.values();
        let value = |text: String, colour| {
            let wash = ui.look.wash(colour);
            container(say(text).wrapping(Wrapping::WordOrGlyph))
                .padding([4, 8])
                .width(Fill)
                .style(theme::rounded(wash, wash, 0.0))
        };
        let take_back = take_back(index).map(|message| {
            button(say(text!("take-back")).size(12))
                .padding([3, 8])
                .style(theme::toggle(false))
                .on_press(message)
        });
        row![
            quiet(capitalised(&change.field)).size(13).width(150),
            value(old, ui.look.bad),
            say("→"),
            value(new, ui.look.good),
            take_back
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    };
    column(changes.iter().enumerate().map(line)).spacing(5).into()
}
