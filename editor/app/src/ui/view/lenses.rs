//! The bar beneath the board that chooses a lens and turns it, or fills the level.

use gridwright_workshop::kind::Kind;
use iced::widget::tooltip::Position;
use iced::widget::{column, container, row, slider, space};
use iced::{Center, Element, Fill};

use super::controls::{command_button, quiet, with_tip};
use crate::ui::app::{App, Message};
use crate::ui::command::{Command, StudyCommand};
use crate::ui::lens::Lens;
use crate::ui::theme;

pub fn view(app: &App, kind: Kind) -> Element<'_, Message> {
    let button = |label: String, command| {
        let command = Command::Study(command);
        with_tip(app, command, command_button(app, label, command), Position::Top)
    };
    let named = |command| button(Command::Study(command).name().to_string(), command);
    let lenses = Lens::of(kind).iter().map(|&lens| named(StudyCommand::Lens(lens)));
    let actions =
        StudyCommand::ACTIONS.into_iter().filter(|&action| app.is_enabled(Command::Study(action)));
    let bar: Element<_> = if app.preferences.window.0 < super::NARROW_WINDOW {
        row(lenses.chain(actions.map(named))).spacing(6).width(Fill).wrap().into()
    } else {
        let actions = row(actions.map(named)).spacing(6);
        row![row(lenses).spacing(6), space::horizontal(), actions].spacing(12).into()
    };
    let last = app.sight.last_step as u32;
    let scrubber = (last > 0).then(|| {
        let slider = slider(0..=last, (app.viewing.step as u32).min(last), |step| {
            Message::Scrub(step as usize)
        })
        .style(theme::scrubber);
        row![
            button("‹".into(), StudyCommand::Step(-1)),
            slider,
            button("›".into(), StudyCommand::Step(1))
        ]
        .spacing(10)
        .align_y(Center)
    });
    // Room for two lines keeps the board still while the caption changes.
    let caption = app.sight.caption.as_ref().map(|caption| {
        container(quiet(caption.in_full()).size(13).align_x(Center))
            .center_x(Fill)
            .center_y(if last > 0 { 36 } else { 20 })
    });
    column![container(caption), container(scrubber), bar].spacing(6).into()
}
