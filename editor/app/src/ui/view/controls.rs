//! The small parts that the panels share.

use std::fmt;

use gridwright_workshop::contents::Entry;
use gridwright_workshop::scene;
use gridwright_workshop::text::Text as Sentence;
use iced::widget::text::{LineHeight, Wrapping};
use iced::widget::{
    Button, Id, Scrollable, Text, TextInput, button, checkbox, column, container, pick_list, row,
    scrollable, space, text, text_input, tooltip,
};
use iced::{Center, Color, Element, Fill, Length};

use crate::ui::app::{App, Message};
use crate::ui::command::Command;
use crate::ui::fields::Field;
use crate::ui::theme::{self, BOLD, Look};
use crate::ui::widget::drop_down::DropDown;
use crate::ui::widget::picture::thumbnail;

pub fn say<'a>(words: impl ToString) -> Text<'a> {
    text(words.to_string())
}

pub fn quiet<'a>(words: impl ToString) -> Text<'a> {
    say(words).size(12).style(theme::muted)
}

/// One line that is cut off where its room ends.
pub fn clipped<'a>(line: Text<'a>) -> container::Container<'a, Message> {
    container(line.wrapping(Wrapping::None)).width(Fill).clip(true)
}

pub fn heading<'a>(name: Sentence) -> Text<'a> {
    quiet(name.to_string().to_uppercase()).size(11)
}

pub fn capitalised(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn across<'a>(look: &Look) -> Element<'a, Message> {
    container(space()).width(Fill).height(1).style(theme::ground(look.rule)).into()
}

pub fn upright<'a>(look: &Look) -> Element<'a, Message> {
    container(space()).width(1).height(Fill).style(theme::ground(look.rule)).into()
}

pub fn scroller<'a>(content: impl Into<Element<'a, Message>>) -> Scrollable<'a, Message> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).margin(2);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(theme::scroller)
}

pub fn push_button<'a>(label: impl ToString, is_on: bool) -> Button<'a, Message> {
    let label = say(label).line_height(LineHeight::Absolute(18.into()));
    button(label).padding([6, 12]).style(theme::toggle(is_on))
}

/// A button that shares the width of its row.
pub fn wide_button<'a>(label: impl ToString, is_on: bool) -> Button<'a, Message> {
    let label = say(label).line_height(LineHeight::Absolute(18.into())).width(Fill).align_x(Center);
    button(label).padding([6, 4]).width(Fill).style(theme::toggle(is_on))
}

pub fn wide_command<'a>(app: &App, label: impl ToString, command: Command) -> Button<'a, Message> {
    wide_button(label, app.is_ticked(command) == Some(true)).on_press_maybe(sends(app, command))
}

pub fn sends(app: &App, command: Command) -> Option<Message> {
    app.is_enabled(command).then_some(Message::Command(command))
}

/// A button that shows whether its command is in force, and works whenever the command does.
pub fn command_button<'a>(
    app: &App,
    label: impl ToString,
    command: Command,
) -> Button<'a, Message> {
    push_button(label, app.is_ticked(command) == Some(true)).on_press_maybe(sends(app, command))
}

/// Names the command and its shortcut, if it has one, when the pointer rests on `content`.
pub fn with_tip<'a>(
    app: &App,
    command: Command,
    content: impl Into<Element<'a, Message>>,
    position: tooltip::Position,
) -> Element<'a, Message> {
    if command.shortcut().is_none() {
        return content.into();
    }
    let tip = row![say(app.label(command)).size(12), command.shortcut().map(quiet)].spacing(10);
    let delay = std::time::Duration::from_millis(400);
    tooltip(content, container(tip).padding([5, 9]).style(theme::floating), position)
        .gap(4)
        .delay(delay)
        .into()
}

pub fn text_field<'a>(
    id: impl Into<Id>,
    placeholder: &str,
    value: &str,
    is_wrong: bool,
    on_input: impl Fn(String) -> Message + 'a,
) -> TextInput<'a, Message> {
    text_input(placeholder, value)
        .id(id)
        .on_input(on_input)
        .padding([6, 10])
        .style(theme::input(is_wrong))
}

pub fn tick_box<'a>(
    label: Sentence,
    is_on: bool,
    on_toggle: impl Fn(bool) -> Message + 'a,
) -> Element<'a, Message> {
    let tick = checkbox(is_on).label(label.to_string()).size(16).spacing(9).style(theme::tick_box);
    container(tick.on_toggle(on_toggle)).padding([2, 0]).into()
}

/// A line of a form.
pub fn labelled<'a>(
    name: impl ToString,
    control: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    row![container(say(name)).width(92).padding([6, 0]).clip(true), control.into()].into()
}

/// A heading with its explanation.
pub fn intro<'a>(words: Sentence) -> Element<'a, Message> {
    column![say(&words).size(18).font(BOLD), quiet(words.detail().unwrap_or_default()).size(13)]
        .spacing(3)
        .into()
}

pub fn card<'a>(
    content: impl Into<Element<'a, Message>>,
    look: &Look,
) -> container::Container<'a, Message> {
    container(content).padding(10).style(theme::rounded(
        theme::to_color(look.board.paper),
        look.rule,
        1.0,
    ))
}

pub fn input<'a>(app: &App, field: Field) -> Option<Element<'a, Message>> {
    let fault = app.drafts.get(&field).and_then(|draft| draft.fault.as_ref());
    let placeholder = if app.is_mixed(field) {
        gridwright_workshop::text!("mixed").to_string()
    } else {
        field.name().detail().unwrap_or_default()
    };
    let input = text_field(
        field.id(),
        &placeholder,
        &app.field_text(field)?,
        fault.is_some(),
        move |typed| Message::Field(field, typed),
    )
    .on_paste_maybe((field == Field::NewWords).then_some(|_| Message::PasteWords))
    .on_submit(Message::Submit(field));
    Some(
        column![input, fault.map(|fault| say(fault).size(12).color(app.look().bad))]
            .spacing(3)
            .into(),
    )
}

#[derive(Clone, PartialEq)]
struct Labelled<T>(T, String);

impl<T> fmt::Display for Labelled<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1)
    }
}

pub fn picker<'a, T: Clone + PartialEq + 'a>(
    options: &[T],
    chosen: Option<T>,
    name: impl Fn(&T) -> String,
    on_pick: impl Fn(T) -> Message + 'a,
    width: impl Into<Length>,
) -> Element<'a, Message> {
    let labelled = |option: T| {
        let name = name(&option);
        Labelled(option, name)
    };
    let options: Vec<_> = options.iter().cloned().map(labelled).collect();
    let list = pick_list(options, chosen.map(labelled), move |option| on_pick(option.0))
        .placeholder("…")
        .padding([6, 10])
        .width(width)
        .style(theme::picker)
        .menu_style(theme::picker_menu);
    Element::new(DropDown(list.into()))
}

/// A large, coloured statement of how things stand.
pub fn banner<'a>(
    look: &Look,
    colour: Color,
    icon: Option<Element<'a, Message>>,
    title: String,
    detail: String,
) -> Element<'a, Message> {
    let words = column![say(title).size(18).font(BOLD).color(colour), quiet(detail)].spacing(2);
    let content = row![icon, words].spacing(13).align_y(Center);
    container(content)
        .padding([12, 14])
        .width(Fill)
        .style(theme::rounded(look.wash(colour), colour, 0.0))
        .into()
}

pub fn framed_thumbnail<'a>(entry: &Entry, look: &Look, side: f32) -> Element<'a, Message> {
    let picture = thumbnail(&scene::thumbnail(&entry.level.puzzle, &look.board), side - 8.0);
    container(picture)
        .center(side)
        .style(theme::rounded(theme::to_color(look.board.paper), look.rule, 1.0))
        .into()
}
