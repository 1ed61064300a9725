//! The window's layout. Nothing here changes any state.

mod bars;
mod controls;
mod dialog;
mod findings;
mod lenses;
mod levels;
mod playtest;
mod settings;
mod stage;

use iced::widget::{Id, column, container, operation, row, space, stack};
use iced::{Element, Fill, Task};

pub(super) use levels::scroll_to_row;

use super::app::{App, Message};
use super::fields::Field;
use super::theme;
use super::widget::keys::Keys;
use controls::{across, scroller, upright};

const TOP_BAR: f32 = 52.0;
const STATUS_BAR: f32 = 28.0;
const LIST_WIDTH: f32 = 256.0;
const INSPECTOR_WIDTH: f32 = 324.0;
const INSPECTOR: Id = Id::new("inspector");

impl App {
    pub fn view(&self) -> Element<'_, Message> {
        let look = self.look();
        let panel = |content, width| {
            container(content).width(width).height(Fill).style(theme::ground(look.panel))
        };
        let inspector = match &self.play {
            Some(play) => playtest::view(self, play),
            None => column![findings::view(self), settings::view(self)].into(),
        };
        let verdict = findings::verdict(self).filter(|_| self.play.is_none());
        let middle = row![
            panel(levels::view(self), LIST_WIDTH),
            upright(look),
            container(stage::view(self)).width(Fill).height(Fill).style(theme::ground(look.stage)),
            upright(look),
            panel(
                column![
                    container(verdict),
                    scroller(container(inspector).padding(14)).id(INSPECTOR)
                ]
                .into(),
                INSPECTOR_WIDTH
            ),
        ];
        let window =
            column![bars::top(self), across(look), middle, across(look), bars::status(self)];
        let above = match (&self.dialog, self.menu) {
            (Some(open), _) => dialog::view(self, open),
            (None, Some(menu)) => bars::menu(self, menu),
            (None, None) => space().into(),
        };
        Element::new(Keys {
            content: stack![window, above].into(),
            on_input: Message::Input,
            focus: self.focus.clone(),
            repaints: self.repaints,
        })
    }
}

pub(super) fn reveal_findings() -> Task<Message> {
    operation::snap_to(INSPECTOR, operation::RelativeOffset::START)
}

/// Scrolls the inspector towards a field that the keyboard is about to enter.
pub(super) fn reveal(field: Field) -> Task<Message> {
    match field {
        Field::Filter => Task::none(),
        Field::NewWords | Field::Word | Field::Clue => {
            operation::snap_to(INSPECTOR, operation::RelativeOffset { x: 0.0, y: 0.25 })
        }
        Field::Title | Field::Kinds | Field::Shuffles => {
            operation::snap_to(INSPECTOR, operation::RelativeOffset { x: 0.0, y: 0.6 })
        }
        _ => operation::snap_to_end(INSPECTOR),
    }
}
