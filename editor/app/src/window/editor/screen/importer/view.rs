//! The levels of an import, between the files' structure and the form.

use gridwright_exchange::import::{Choice, Reason};
use gridwright_exchange::legacy::Flag;
use gridwright_puzzles::report::Tally;
use gridwright_puzzles::text;
use gridwright_workshop::file::extension;
use iced::widget::{column, container, space};
use iced::{Element, Fill};

use super::form::{self, file_name};
use super::{Importer, Levels, Message, outline};
use crate::window::dialog::Purpose;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{capitalised, push_button, quiet, say, scroller};
use crate::window::view::panes::{INSPECTOR_WIDTH, LIST_WIDTH, Panes, confirm};
use crate::window::widget::one_line::one_line;

const MOST_PASSED_OVER: usize = 200;
const MOST_CHOICES: usize = 40;
/// Beyond it, the account of the reading scrolls.
const ACCOUNT_HEIGHT: f32 = 170.0;

pub fn view<'a>(ui: ViewContext, importer: &'a Importer) -> Panes<'a, Message> {
    let title = one_line(text!(
        "import-of",
        names = text::list(&Vec::from_iter(importer.paths.iter().map(|path| file_name(path))))
    ))
    .size(18)
    .font(BOLD);
    let outline = outline::view(ui, importer);
    let panels = INSPECTOR_WIDTH + if outline.is_some() { LIST_WIDTH } else { 0.0 };
    let body = match importer.preview.as_ref().map(|preview| &preview.levels) {
        None => container(quiet(text!("importing"))).center(Fill).into(),
        Some(Ok(read)) => levels(ui, read, importer, panels),
        Some(Err(reason)) => question(ui, importer, reason),
    };
    let count = importer.entries().map_or(0, |kept| kept.len());
    Panes {
        left: outline.map(|outline| (outline, LIST_WIDTH)),
        right: Some(form::view(importer).into()),
        foot: Some(confirm(
            ui,
            text!("add-levels", levels = text!("level-count", count = count)),
            Some(text!("cancel")),
        )),
        ..Panes::of(column![container(title).padding(iced::Padding::new(16.0).bottom(4)), body])
    }
}

fn levels<'a>(
    ui: ViewContext,
    Levels { reading, entries }: &Levels,
    importer: &Importer,
    panels: f32,
) -> Element<'a, Message> {
    let mut tally = Tally::default();
    for report in entries.iter().filter_map(|entry| entry.report()) {
        tally.add(report.verdict);
    }
    let passed_over = reading.passed_over.iter().take(MOST_PASSED_OVER).map(|reason| {
        let line = quiet(capitalised(reason.text().about(text!("passed-over"))));
        if reason.loses_a_level() { line.color(ui.look.doubtful) } else { line }
    });
    let more = reading.passed_over.len().saturating_sub(MOST_PASSED_OVER);
    let more = (more > 0).then(|| quiet(text!("more-passed-over", count = more)));
    let lines = passed_over.chain(more).chain(reading.remarks.iter().map(quiet));
    let account =
        column![say(format!("{} · {tally}", reading.summary()))].extend(lines.map(Element::from));
    let level = |at: usize| {
        let entry = &entries[at];
        let mut card = Card::of(entry, entry.report(), ui.look);
        if importer.dropped.contains(&entry.level.id) {
            card.picture = quiet(text!("dropped")).size(14).into();
            card.badge = None;
        }
        Card { on_press: Some(Message::Toggle(entry.level.id.clone())), ..card }
    };
    column![
        container(scroller(account.spacing(3).width(Fill).padding([0, 16])))
            .max_height(ACCOUNT_HEIGHT)
            .padding(iced::padding::bottom(8)),
        cards::sheet(ui, panels, importer.scroll, Message::Scrolled, entries.len(), level)
    ]
    .into()
}

/// Why there is nothing to show, and a button for each reading.
fn question<'a>(ui: ViewContext, importer: &Importer, reason: &Reason) -> Element<'a, Message> {
    let button = |choice: &Choice| {
        let answer = match &choice.flags[..] {
            [(Flag::Size, value)] if value.is_empty() => {
                Message::Type(Flag::Size, "12 × 12".into())
            }
            [(flag, value)] if value.is_empty() => Message::AskPath(Purpose::ImportAid(*flag)),
            _ => Message::Choose(choice.clone()),
        };
        push_button(capitalised(&choice.meaning), false).width(Fill).on_press(answer).into()
    };
    let is_picture = matches!(&importer.paths[..], [only] if ["png", "jpg", "jpeg"].contains(&&*extension(only)));
    let trace = is_picture
        .then(|| push_button(text!("trace-instead"), true).width(Fill).on_press(Message::Trace));
    let colour = if reason.choices().is_empty() { ui.look.bad } else { ui.look.ink };
    let content = column![say(reason.text()).size(14).color(colour), space().height(4), trace]
        .extend(reason.choices().iter().take(MOST_CHOICES).map(button));
    container(
        container(scroller(content.spacing(7).padding(22))).max_width(520).style(theme::floating),
    )
    .center(Fill)
    .padding(16)
    .into()
}
