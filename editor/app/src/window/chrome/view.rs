//! The bar along the top with its menus, the status line, and what lies over the window.

use iced::widget::{button, column, container, mouse_area, opaque, pin, row, space, stack};
use iced::{Center, Element, Fill, Point, Shrink};

use super::{Chrome, Message};
use crate::window::command::{Command, Menu};
use crate::window::dialog;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{horizontal_rule, quiet, say, scroller, sends, text_width};
use crate::window::view::panes::{LIST_WIDTH, STATUS_BAR, TOP_BAR};
use crate::window::widget::icon;
use crate::window::widget::keys::{Keys, Stage};
use crate::window::widget::one_line::one_line;
use crate::window::widget::repaint::own_layer;

const MENUS_LEFT: f32 = 128.0;
const ITEM_HEIGHT: f32 = 26.0;
const RULE_HEIGHT: f32 = 9.0;
const CONTEXT_WIDTH: f32 = 280.0;

/// What a program puts into the window.
pub struct Layout<'a, M> {
    pub menus: &'static [Menu],
    /// The middle and the right of the top bar.
    pub bar: Option<[Element<'a, M>; 2]>,
    /// Whether the middle of the bar is centred, or else follows the menus.
    pub is_bar_centred: bool,
    pub content: Element<'a, M>,
    pub status: Status<'a, M>,
}

/// The parts of the status line. Its middle has the `job`, or else a notice, or else the `advice`.
pub struct Status<'a, M> {
    pub file: String,
    pub job: Option<Element<'a, M>>,
    pub advice: String,
    pub tally: String,
}

impl<'a, M: 'a> Layout<'a, M> {
    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Layout<'a, N> {
        let Status { file, job, advice, tally } = self.status;
        Layout {
            menus: self.menus,
            bar: self.bar.map(|parts| parts.map(|part| part.map(wrap))),
            is_bar_centred: self.is_bar_centred,
            content: self.content.map(wrap),
            status: Status { file, job: job.map(|job| job.map(wrap)), advice, tally },
        }
    }
}

impl Chrome {
    pub(in crate::window) fn view<'a, M: From<Message> + Clone + 'a>(
        &'a self,
        ui: ViewContext,
        layout: Layout<'a, M>,
    ) -> Element<'a, M> {
        let Layout { menus, bar, is_bar_centred, content, status } = layout;
        let top = row![self.menu_bar(menus, is_bar_centred).map(M::from)]
            .extend(bar.into_iter().flatten())
            .align_y(Center)
            .padding(iced::padding::right(14));
        let window = column![
            container(top).center_y(TOP_BAR - 1.0).style(theme::ground(ui.look.bar)),
            horizontal_rule(ui.look),
            content,
            horizontal_rule(ui.look),
            // A tick box that is scrolled out of sight would draw its tick over it.
            own_layer(self.status_line(status))
        ];
        let above = match (&self.dialog, self.menu) {
            (Some(open), _) => Some(dialog::view(ui, open).map(Message::Dialog)),
            (None, Some(menu)) => Some(drop_down(ui, menus, menu, self.pointed)),
            // Even an empty layer would be repainted whole whenever those beneath grow in number.
            (None, None) => None,
        };
        let stage = Stage { count: self.stages, is_covered: above.is_some() };
        Element::new(Keys {
            content: stack![window, above.map(|above| above.map(M::from))].into(),
            on_input: |input| Message::Input(input).into(),
            focus: self.focus.clone(),
            dialog_field: self.dialog.is_some().then_some(dialog::INPUT),
            stage,
        })
    }

    fn menu_bar(&self, menus: &[Menu], fills: bool) -> Element<'_, Message> {
        let look = self.look();
        let title = |menu: Menu| {
            let is_open = self.menu == Some(menu);
            let title = button(say(menu.name()).size(14).width(Fill).align_x(Center))
                .width(title_width(menu))
                .padding([6, 0]);
            let title = mouse_area(
                title
                    .style(theme::flat(look.bar, is_open))
                    .on_press(Message::Menu((!is_open).then_some(menu))),
            );
            if self.menu.is_some() {
                title.on_enter(Message::Menu(Some(menu))).into()
            } else {
                title.into()
            }
        };
        let name = container(say("Gridwright").size(18).font(BOLD))
            .padding([0, 18])
            .width(MENUS_LEFT + 8.0)
            .clip(true);
        row![container(name).width(MENUS_LEFT), row(menus.iter().copied().map(title))]
            .align_y(Center)
            .padding(iced::padding::right(12))
            .width(if fills { Fill } else { Shrink })
            .into()
    }

    fn status_line<'a, M: Clone + 'a>(&self, status: Status<'a, M>) -> Element<'a, M> {
        let Status { file, job, advice, tally } = status;
        let look = self.look();
        let middle = job.unwrap_or_else(|| match &self.notice {
            Some((notice, _)) => {
                say(notice).size(12).color(theme::to_iced(look.board.accent)).into()
            }
            None => quiet(advice).into(),
        });
        let line = row![one_line(file).quiet(), middle, one_line(tally).quiet().right_aligned()]
            .spacing(16)
            .align_y(Center);
        container(line)
            .padding([0, 16])
            .center_y(STATUS_BAR - 1.0)
            .clip(true)
            .style(theme::ground(look.panel))
            .into()
    }
}

/// It is estimated, so that a menu can be placed beneath its title without a layout.
fn title_width(menu: Menu) -> f32 {
    (text_width(&menu.name().to_string()) + 24.0).round()
}

fn drop_down<'a>(
    ui: ViewContext,
    menus: &[Menu],
    menu: Menu,
    pointed: Point,
) -> Element<'a, Message> {
    let look = ui.look;
    let item = |command: Command| {
        let tick =
            container((ui.is_ticked(command) == Some(true)).then(|| icon::tick(look.accent)))
                .width(20);
        let line = row![tick, one_line(ui.label(command)), command.shortcut().map(quiet)]
            .align_y(Center)
            .height(Fill);
        let item = button(line).height(ITEM_HEIGHT).padding(iced::Padding::ZERO.left(4).right(10));
        item.style(theme::flat(look.bar, false)).on_press_maybe(sends(ui, command)).into()
    };
    let mut items = column![];
    let groups = menu.groups(ui.preferences.recent.len());
    for (number, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        items = items
            .push((number > 0).then(|| container(horizontal_rule(look)).padding(4)))
            .extend(group.iter().copied().map(item));
    }
    let list =
        |width| opaque(container(scroller(items)).padding(5).width(width).style(theme::floating));
    let placed: Element<_> = match menus.iter().position(|&known| known == menu) {
        Some(place) => {
            let before: f32 = menus[..place].iter().copied().map(title_width).sum();
            pin(list(300.0)).x(MENUS_LEFT + before).y(TOP_BAR - 6.0).into()
        }
        None if menu != Menu::NewLevel => {
            let (width, height) = ui.preferences.window;
            let lines = groups.iter().map(|group| group.len() as f32 * ITEM_HEIGHT + RULE_HEIGHT);
            let x = pointed.x.min(width - CONTEXT_WIDTH);
            let y = pointed.y.min(height - lines.sum::<f32>() - RULE_HEIGHT).max(0.0);
            pin(list(CONTEXT_WIDTH)).x(x).y(y).into()
        }
        None => container(list(LIST_WIDTH + 24.0))
            .align_bottom(Fill)
            .padding([STATUS_BAR + 50.0, 14.0])
            .into(),
    };
    let outside = opaque(
        mouse_area(space().width(Fill).height(Fill))
            .on_press(Message::Menu(None))
            .on_right_press(Message::Menu(None)),
    );
    stack![column![space().height(TOP_BAR), outside], placed].into()
}
