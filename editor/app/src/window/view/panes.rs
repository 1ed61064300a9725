//! The layout of the window between its two bars.

use gridwright_puzzles::text::Text;
use iced::widget::{Id, column, container, operation, row};
use iced::{Element, Fill, Task};

use super::ViewContext;
use super::controls::{
    command_button, horizontal_rule, scroller, sends, vertical_rule, wide_button,
};
use crate::window::command::{Command, ScreenCommand};
use crate::window::theme::{self, Look};
use crate::window::widget::repaint::own_layer;

pub const TOP_BAR: f32 = 52.0;
pub const STATUS_BAR: f32 = 28.0;
pub const LIST_WIDTH: f32 = 256.0;
pub const START_WIDTH: f32 = 210.0;
pub const INSPECTOR_WIDTH: f32 = 324.0;
/// Below this width, the bars give up their spacing.
pub const NARROW_WINDOW: f32 = 1260.0;
const INSPECTOR: Id = Id::new("inspector");

/// What a screen puts between the two bars.
pub struct Panes<'a, M> {
    /// With its width.
    pub left: Option<(Element<'a, M>, f32)>,
    pub middle: Element<'a, M>,
    /// It scrolls, between a head and a foot that do not.
    pub right: Option<Element<'a, M>>,
    pub head: Option<Element<'a, M>>,
    pub foot: Option<Element<'a, M>>,
}

impl<'a, M: Clone + 'a> Panes<'a, M> {
    pub fn of(middle: impl Into<Element<'a, M>>) -> Self {
        Self { left: None, middle: middle.into(), right: None, head: None, foot: None }
    }

    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Panes<'a, N> {
        Panes {
            left: self.left.map(|(left, width)| (left.map(wrap), width)),
            middle: self.middle.map(wrap),
            right: self.right.map(|right| right.map(wrap)),
            head: self.head.map(|head| head.map(wrap)),
            foot: self.foot.map(|foot| foot.map(wrap)),
        }
    }

    /// Lays the panes out, with a `warning` above the middle one.
    pub fn view(self, warning: Option<Element<'a, M>>, look: &Look) -> Element<'a, M> {
        let Self { left, middle, right, head, foot } = self;
        let panel = |content, width| {
            container(content).width(width).height(Fill).style(theme::ground(look.panel))
        };
        let left = left.map(|(content, width)| row![panel(content, width), vertical_rule(look)]);
        let right = right.map(|content| {
            let content = column![
                own_layer(container(head)),
                scroller(container(content).padding(14)).id(INSPECTOR).height(Fill),
                container(foot)
            ];
            row![vertical_rule(look), panel(content.into(), INSPECTOR_WIDTH)]
        });
        // Its colour is the window's background, which is the quickest to repaint in part.
        let middle = container(column![container(warning), middle]).width(Fill).height(Fill);
        row![container(left), middle, container(right)].into()
    }
}

/// A screen's main button, and the one that leaves it.
pub fn confirm<'a, M: From<Command> + Clone + 'a>(
    ui: ViewContext,
    label: Text,
    back: Option<Text>,
) -> Element<'a, M> {
    let back = back.map(|label| command_button(ui, label, Command::Screen(ScreenCommand::Back)));
    let confirm =
        wide_button(label, true).on_press_maybe(sends(ui, Command::Screen(ScreenCommand::Confirm)));
    column![horizontal_rule(ui.look), row![back, confirm].spacing(8).padding(14)].into()
}

/// A board with its toolbar above, its `tools` beside it and more controls below.
pub fn stage<'a, M: 'a>(
    toolbar: Element<'a, M>,
    tools: Option<Element<'a, M>>,
    board: impl Into<Element<'a, M>>,
    below: Option<Element<'a, M>>,
) -> Element<'a, M> {
    let below =
        below.map(|below| container(below).padding(iced::padding::bottom(12).left(16).right(16)));
    let tools_width = if tools.is_some() { 50 } else { 0 };
    column![
        own_layer(container(toolbar).padding(iced::Padding::new(14.0).bottom(4))),
        row![container(tools).width(tools_width), board.into()],
        own_layer(container(below).center_x(Fill))
    ]
    .into()
}

/// Scrolls the right pane to its top.
pub fn reveal_findings<T>() -> Task<T> {
    operation::snap_to(INSPECTOR, operation::RelativeOffset::START)
}
