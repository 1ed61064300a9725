//! What a pack's editor knows of all the open packs, and their list.

use std::sync::Arc;

use gridwright_puzzles::text;
use iced::widget::{column, container, mouse_area, row};
use iced::{Center, Color, Element, Fill};

use crate::window::command::{Command, ProjectCommand};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{horizontal_rule, quiet, say, scroller};
use crate::window::widget::one_line::one_line;

const ROW_HEIGHT: f32 = 26.0;
const MOST_IN_SIGHT: f32 = 5.5;
const PADDING: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub name: String,
    pub is_dirty: bool,
    pub levels: usize,
    /// Whether it cannot be read, is in conflict with its file, or has a level that is not solvable.
    pub has_error: bool,
}

#[derive(Default)]
pub struct OpenPacks {
    pub tabs: Arc<[Tab]>,
    /// `None` for the editor that spans them all.
    pub own: Option<usize>,
    /// The pack that the pointer is on.
    pub pointed: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Enter(usize),
    Exit(usize),
}

impl OpenPacks {
    pub fn are_several(&self) -> bool {
        self.tabs.len() > 1
    }

    /// Returns a command that is the editor's to run.
    pub fn update(&mut self, message: Message) -> Option<Command> {
        match message {
            Message::Command(command) => return Some(command),
            Message::Enter(index) => self.pointed = Some(index),
            Message::Exit(index) => _ = self.pointed.take_if(|pointed| *pointed == index),
        }
        None
    }

    /// Where dragged levels would go.
    pub fn drop_target(&self) -> Option<usize> {
        self.pointed.filter(|&index| Some(index) != self.own)
    }

    /// The options of a dialog, with the command for each pack that has one.
    pub fn options(
        &self,
        command: impl Fn(usize) -> Option<ProjectCommand>,
    ) -> impl Iterator<Item = (String, String, Command)> {
        self.tabs.iter().enumerate().filter_map(move |(index, tab)| {
            Some((
                tab.name.clone(),
                text!("level-count", count = tab.levels).to_string(),
                Command::Project(command(index)?),
            ))
        })
    }

    pub fn height(&self) -> f32 {
        match self.are_several() {
            true => (self.tabs.len() as f32).min(MOST_IN_SIGHT) * ROW_HEIGHT + 2.0 * PADDING + 1.0,
            false => 0.0,
        }
    }

    pub fn view<'a>(&self, ui: ViewContext, is_dragging: bool) -> Option<Element<'a, Message>> {
        let look = ui.look;
        let line = |(index, tab): (usize, &Tab)| {
            let is_own = self.own == Some(index);
            let name =
                one_line(if tab.is_dirty { format!("*{}", tab.name) } else { tab.name.clone() });
            let error = tab.has_error.then(|| say("!").font(BOLD).color(look.bad));
            let line = row![if is_own { name.font(BOLD) } else { name }, error, quiet(tab.levels)];
            let is_pointed = self.pointed == Some(index);
            let fill = theme::mix(
                look.panel,
                look.accent,
                if is_own {
                    0.16
                } else if is_pointed {
                    0.07
                } else {
                    0.0
                },
            );
            let edge = if is_dragging && self.drop_target() == Some(index) {
                look.accent
            } else {
                Color::TRANSPARENT
            };
            let face =
                container(line.spacing(8).align_y(Center)).padding([0, 8]).center_y(ROW_HEIGHT);
            mouse_area(face.style(theme::rounded(fill, edge, 2.0)))
                .on_press(Message::Command(Command::Project(ProjectCommand::GoTo(index))))
                .on_enter(Message::Enter(index))
                .on_exit(Message::Exit(index))
                .into()
        };
        self.are_several().then(|| {
            let rows = scroller(column(self.tabs.iter().enumerate().map(line)).padding([0, 8]))
                .width(Fill)
                .height(Fill);
            column![container(rows).padding([PADDING, 0.0]).height(Fill), horizontal_rule(look)]
                .height(self.height())
                .into()
        })
    }
}
