//! The window's layout. Nothing here changes any state but how far a list is scrolled.

mod bars;
mod batch;
mod cards;
mod conflict;
mod controls;
mod dialog;
mod findings;
mod gallery;
mod game;
mod importer;
mod lenses;
mod levels;
mod overview;
mod playtest;
mod settings;
mod shaper;
mod stage;

use gridwright_workshop::text::Text;
use iced::widget::{Id, column, container, operation, row, space, stack};
use iced::{Element, Fill, Task};
pub(super) use overview::cards_across;

use super::app::{App, Message};
use super::command::{Command, ScreenCommand};
use super::screen::Screen;
use super::theme;
use super::widget::keys::Keys;
use controls::{across, command_button, scroller, sends, upright, wide_button};

const TOP_BAR: f32 = 52.0;
const STATUS_BAR: f32 = 28.0;
const LIST_WIDTH: f32 = 256.0;
const START_WIDTH: f32 = 210.0;
const INSPECTOR_WIDTH: f32 = 324.0;
/// Below this width, the bars give up their spacing.
const NARROW_WINDOW: f32 = 1260.0;
const INSPECTOR: Id = Id::new("inspector");

/// What a screen puts between the two bars.
struct Panes<'a> {
    /// With its width.
    left: Option<(Element<'a, Message>, f32)>,
    middle: Element<'a, Message>,
    /// It scrolls, between a head and a foot that do not.
    right: Option<Element<'a, Message>>,
    head: Option<Element<'a, Message>>,
    foot: Option<Element<'a, Message>>,
}

impl<'a> Panes<'a> {
    fn of(middle: impl Into<Element<'a, Message>>) -> Self {
        Self { left: None, middle: middle.into(), right: None, head: None, foot: None }
    }
}

/// A screen's main button, and the one that leaves it.
fn confirm<'a>(app: &App, label: Text, back: Option<Text>) -> Element<'a, Message> {
    let back = back.map(|label| command_button(app, label, Command::Screen(ScreenCommand::Back)));
    let confirm = wide_button(label, true)
        .on_press_maybe(sends(app, Command::Screen(ScreenCommand::Confirm)));
    column![across(app.look()), row![back, confirm].spacing(8).padding(14)].into()
}

impl App {
    fn panes(&self) -> Panes<'_> {
        let inspected = |middle| Panes {
            head: findings::verdict(self).filter(|_| self.play.is_none()),
            right: Some(match &self.play {
                Some(play) => playtest::view(self, play),
                None => column![findings::view(self), settings::view(self)].into(),
            }),
            ..Panes::of(middle)
        };
        match &self.screen {
            Screen::Level => Panes {
                left: (!self.is_play_only).then(|| (levels::view(self), LIST_WIDTH)),
                ..inspected(stage::view(self))
            },
            Screen::Overview if self.is_play_only => Panes::of(game::menu(self)),
            Screen::Overview => inspected(overview::view(self)),
            Screen::Gallery(shown) => gallery::view(self, shown),
            Screen::Batch(_, candidates) => batch::view(self, candidates),
            Screen::Shape(shown) => shaper::view(self, shown),
            Screen::Import(shown) => importer::view(self, shown),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let (look, Panes { left, middle, right, head, foot }) = (self.look(), self.panes());
        let panel = |content, width| {
            container(content).width(width).height(Fill).style(theme::ground(look.panel))
        };
        let left = left.map(|(content, width)| row![panel(content, width), upright(look)]);
        let right = right.map(|content| {
            let content = column![
                container(head),
                scroller(container(content).padding(14)).id(INSPECTOR).height(Fill),
                container(foot)
            ];
            row![upright(look), panel(content.into(), INSPECTOR_WIDTH)]
        });
        let middle = container(column![container(stage::trouble(self)), middle])
            .width(Fill)
            .height(Fill)
            .style(theme::ground(look.stage));
        let window = column![
            bars::top(self),
            across(look),
            row![container(left), middle, container(right)],
            across(look),
            bars::status(self)
        ];
        let above = match (&self.dialog, self.menu) {
            (Some(open), _) => dialog::view(self, open),
            (None, Some(menu)) => bars::menu(self, menu),
            (None, None) => space().into(),
        };
        Element::new(Keys {
            content: stack![window, above].into(),
            on_input: Message::Input,
            focus: self.focus.clone(),
            dialog_field: self.dialog.is_some().then_some(super::dialog::INPUT),
        })
    }
}

/// Brings the open level into sight, as a row of the list or as a card. Other sheets go to their top.
pub(super) fn reveal_level(app: &mut App, row: Option<usize>) -> Task<Message> {
    match (&app.screen, row) {
        (Screen::Level, Some(row)) => levels::scroll_to_row(app, row),
        (Screen::Overview, Some(row)) => overview::scroll_to_card(app, row),
        _ => cards::scroll_to(app, 0, 0.0),
    }
}

pub(super) fn reveal_findings() -> Task<Message> {
    operation::snap_to(INSPECTOR, operation::RelativeOffset::START)
}
