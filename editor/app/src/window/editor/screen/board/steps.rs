//! The list of a sudoku's steps, beside its board.

use iced::widget::{Id, button, column, container, operation, row};
use iced::{Center, Element, Fill, Task};

use super::Message;
use crate::window::lens::ListedStep;
use crate::window::theme::{self, BOLD, Look};
use crate::window::view::controls::{quiet, scroller};
use crate::window::widget::one_line::one_line;

const LIST: Id = Id::new("solving-steps");
const WIDTH: f32 = 228.0;
const ROW_HEIGHT: f32 = 24.0;
/// The rows that stay in view above the step on show.
const CONTEXT: usize = 5;

/// The steps with the highest score are in bold.
pub fn view<'a>(steps: &[ListedStep], shown: usize, look: &Look) -> Element<'a, Message> {
    let hardest = steps.iter().map(|step| step.score).fold(0.0, f64::max);
    let line = |(index, step): (usize, &ListedStep)| {
        let name = one_line(&step.technique);
        let line = row![
            quiet(index + 1).width(26),
            if step.score == hardest { name.font(BOLD) } else { name },
            quiet(format!("{:.1}", step.score)),
        ];
        button(line.spacing(4).align_y(Center).height(Fill))
            .height(ROW_HEIGHT)
            .padding(iced::padding::left(6).right(12))
            .style(theme::flat(look.stage, index == shown))
            .on_press(Message::PickStep(index))
            .into()
    };
    let list = scroller(column(steps.iter().enumerate().map(line))).id(LIST).height(Fill);
    container(list).width(WIDTH).padding(iced::padding::left(12).top(10).bottom(6)).into()
}

pub fn scroll_to<T>(step: usize) -> Task<T> {
    let y = step.saturating_sub(CONTEXT) as f32 * ROW_HEIGHT;
    operation::scroll_to(LIST, operation::AbsoluteOffset { x: 0.0, y })
}
