//! The sheet of a batch: its file, and which of its rows cannot be laid.

use gridwright_puzzles::text;
use gridwright_workshop::sheet::Plan;
use iced::widget::{column, row};
use iced::{Element, Fill};

use super::Message;
use super::order::OrderForm;
use crate::window::view::ViewContext;
use crate::window::view::controls::{card, labelled, push_button, quiet, say, wide_button};

const MOST_FAULTS: usize = 20;

pub fn view<'a>(ui: ViewContext, form: &OrderForm) -> Element<'a, Message> {
    let Some((path, sheet)) = &form.sheet else {
        return labelled(
            text!("batch-sheet"),
            wide_button(text!("choose-picture"), false).on_press(Message::AskSheet),
        );
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let file = row![
        wide_button(name, false).on_press(Message::AskSheet),
        push_button("×", false).on_press(Message::DropSheet)
    ];
    let ready = form.plans.iter().filter(|plan| plan.template.is_ok()).count();
    let in_pack = sheet.rows.len() - form.plans.len();
    let faults = form.plans.iter().filter_map(Plan::fault).take(MOST_FAULTS);
    let told = column![(!form.plans.is_empty()).then(|| say(text!(
        "sheet-ready",
        ready = ready,
        count = form.plans.len()
    )))]
    .push((in_pack > 0).then(|| quiet(text!("sheet-in-pack", count = in_pack))))
    .push((!form.outdated.is_empty()).then(|| {
        say(text!("sheet-outdated", ids = text::list(&form.outdated)))
            .size(12)
            .color(ui.look.doubtful)
    }))
    .extend(faults.map(|fault| say(fault).size(12).color(ui.look.bad).into()))
    .extend(sheet.remarks.iter().map(|remark| quiet(remark.in_full()).into()));
    column![
        labelled(text!("batch-sheet"), file.spacing(4)),
        card(told.spacing(6), ui.look).width(Fill)
    ]
    .spacing(7)
    .into()
}
