//! The small parts that the panels share.

use std::fmt;

use gridwright_puzzles::text::Text as Sentence;
use gridwright_workshop::contents::Entry;
use iced::widget::text::LineHeight;
use iced::widget::{
    Button, Id, Scrollable, Text, TextInput, button, checkbox, column, container, pick_list, row,
    scrollable, space, stack, text, text_input, tooltip,
};
use iced::{Center, Color, Element, Fill, Length};

use super::ViewContext;
use crate::window::command::Command;
use crate::window::theme::{self, BOLD, Look};
use crate::window::widget::drop_down::DropDown;
use crate::window::widget::one_line::one_line;
use crate::window::widget::picture::thumbnail;

pub fn say<'a>(words: impl ToString) -> Text<'a> {
    text(words.to_string())
}

pub fn quiet<'a>(words: impl ToString) -> Text<'a> {
    say(words).size(12).style(theme::muted)
}

pub fn heading<'a>(name: Sentence) -> Text<'a> {
    quiet(name.to_string().to_uppercase()).size(11)
}

pub fn capitalised(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A generous guess at the width of a line of ordinary text, as far as its first 60 letters.
pub fn text_width(text: &str) -> f32 {
    text.chars().take(60).map(|letter| if letter < '\u{1100}' { 7.4 } else { 13.0 }).sum()
}

pub fn horizontal_rule<'a, M: Clone + 'a>(look: &Look) -> Element<'a, M> {
    container(space()).width(Fill).height(1).style(theme::ground(look.rule)).into()
}

pub fn vertical_rule<'a, M: Clone + 'a>(look: &Look) -> Element<'a, M> {
    container(space()).width(1).height(Fill).style(theme::ground(look.rule)).into()
}

pub fn scroller<'a, M: Clone + 'a>(content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).margin(2);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(theme::scroller)
}

pub fn push_button<'a, M: Clone + 'a>(label: impl ToString, is_on: bool) -> Button<'a, M> {
    let label = say(label).line_height(LineHeight::Absolute(18.into()));
    button(label).padding([6, 12]).style(theme::toggle(is_on))
}

/// A button that shares the width of its row.
pub fn wide_button<'a, M: Clone + 'a>(label: impl ToString, is_on: bool) -> Button<'a, M> {
    let label = say(label).line_height(LineHeight::Absolute(18.into())).width(Fill).align_x(Center);
    button(label).padding([6, 4]).width(Fill).style(theme::toggle(is_on))
}

pub fn wide_command<'a, M: From<Command> + Clone + 'a>(
    ui: ViewContext,
    label: impl ToString,
    command: Command,
) -> Button<'a, M> {
    wide_button(label, ui.is_ticked(command) == Some(true)).on_press_maybe(sends(ui, command))
}

/// The message that gives the command, if it is enabled.
pub fn sends<M: From<Command>>(ui: ViewContext, command: Command) -> Option<M> {
    ui.is_enabled(command).then(|| command.into())
}

/// A button that shows whether its command is in force, and works whenever the command does.
pub fn command_button<'a, M: From<Command> + Clone + 'a>(
    ui: ViewContext,
    label: impl ToString,
    command: Command,
) -> Button<'a, M> {
    push_button(label, ui.is_ticked(command) == Some(true)).on_press_maybe(sends(ui, command))
}

/// Names the command and its shortcut, if it has one, when the pointer rests on `content`.
pub fn with_tip<'a, M: Clone + 'a>(
    ui: ViewContext,
    command: Command,
    content: impl Into<Element<'a, M>>,
    position: tooltip::Position,
) -> Element<'a, M> {
    if command.shortcut().is_none() {
        return content.into();
    }
    let tip = row![say(ui.label(command)).size(12), command.shortcut().map(quiet)].spacing(10);
    let delay = std::time::Duration::from_millis(400);
    tooltip(content, container(tip).padding([5, 9]).style(theme::floating), position)
        .gap(4)
        .delay(delay)
        .into()
}

pub fn text_field<'a, M: Clone + 'a>(
    id: impl Into<Id>,
    placeholder: &str,
    value: &str,
    is_wrong: bool,
    on_input: impl Fn(String) -> M + 'a,
) -> TextInput<'a, M> {
    text_input(placeholder, value)
        .id(id)
        .on_input(on_input)
        .padding([6, 10])
        .style(theme::input(is_wrong))
}

/// iced clips long text in the middle of a letter. So an unfocused field is made transparent, over
/// a line that ends `shown`, its text or placeholder, with an ellipsis.
pub fn with_ellipsis<'a, M: Clone + 'a>(
    field: TextInput<'a, M>,
    shown: &str,
    is_placeholder: bool,
    is_wrong: bool,
    look: &Look,
) -> Element<'a, M> {
    const ALWAYS_FITS: usize = 16;
    let is_long = shown.len() > ALWAYS_FITS;
    let line = one_line(if is_long { shown } else { "" });
    let line = if is_placeholder { line.faint() } else { line };
    let beneath =
        container(line).padding([6, 10]).style(theme::rounded(look.field, look.field, 0.0));
    let field = if is_long { field.style(theme::clear_input(is_wrong)) } else { field };
    stack![beneath, field].into()
}

pub fn tick_box<'a, M: Clone + 'a>(
    label: impl ToString,
    is_on: bool,
    on_toggle: impl Fn(bool) -> M + 'a,
) -> Element<'a, M> {
    let tick = checkbox(is_on).label(label.to_string()).size(16).spacing(9).style(theme::tick_box);
    container(tick.on_toggle(on_toggle)).padding([2, 0]).into()
}

/// A line of a form.
pub fn labelled<'a, M: Clone + 'a>(
    name: impl ToString,
    control: impl Into<Element<'a, M>>,
) -> Element<'a, M> {
    row![container(say(name)).width(92).padding([6, 0]).clip(true), control.into()].into()
}

/// A line of a form under a name of the designer's own, which may be long.
pub fn named<'a, M: Clone + 'a>(name: &str, control: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let name = container(one_line(name)).width(92).padding(iced::Padding::from([6, 0]).right(6));
    row![name, control.into()].into()
}

/// A heading with its explanation.
pub fn intro<'a, M: Clone + 'a>(words: Sentence) -> Element<'a, M> {
    column![say(&words).size(18).font(BOLD), quiet(words.detail().unwrap_or_default()).size(13)]
        .spacing(3)
        .into()
}

pub fn card<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    look: &Look,
) -> container::Container<'a, M> {
    container(content).padding(10).style(theme::rounded(
        theme::to_iced(look.board.paper),
        look.rule,
        1.0,
    ))
}

#[derive(Clone, PartialEq)]
struct Labelled<T>(T, String);

impl<T> fmt::Display for Labelled<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1)
    }
}

pub fn picker<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    options: &[T],
    chosen: Option<T>,
    name: impl Fn(&T) -> String,
    on_pick: impl Fn(T) -> M + 'a,
    width: impl Into<Length>,
) -> Element<'a, M> {
    drop_down(options, chosen, "…".into(), name, on_pick, width.into())
}

/// A picker that keeps no choice, and always shows its `invitation`.
pub fn adder<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    options: &[T],
    invitation: Sentence,
    name: impl Fn(&T) -> String,
    on_pick: impl Fn(T) -> M + 'a,
) -> Element<'a, M> {
    drop_down(options, None, invitation.to_string(), name, on_pick, Fill)
}

/// A picker as low as a table's row.
pub fn cell_picker<'a, M: Clone + 'a>(
    options: &[String],
    chosen: String,
    on_pick: fn(String) -> M,
) -> Element<'a, M> {
    let list = pick_list(options.to_vec(), Some(chosen), on_pick).padding([4, 7]).width(Fill);
    Element::new(DropDown(list.style(theme::picker).menu_style(theme::picker_menu).into()))
}

fn drop_down<'a, T: Clone + PartialEq + 'a, M: Clone + 'a>(
    options: &[T],
    chosen: Option<T>,
    placeholder: String,
    name: impl Fn(&T) -> String,
    on_pick: impl Fn(T) -> M + 'a,
    width: Length,
) -> Element<'a, M> {
    let labelled = |option: T| {
        let name = name(&option);
        Labelled(option, name)
    };
    let options: Vec<_> = options.iter().cloned().map(labelled).collect();
    let list = pick_list(options, chosen.map(labelled), move |option| on_pick(option.0))
        .placeholder(placeholder)
        .padding([6, 10])
        .width(width)
        .style(theme::picker)
        .menu_style(theme::picker_menu);
    Element::new(DropDown(list.into()))
}

/// A large, coloured statement of how things stand.
pub fn banner<'a, M: Clone + 'a>(
    look: &Look,
    colour: Color,
    icon: Option<Element<'a, M>>,
    title: String,
    detail: String,
) -> Element<'a, M> {
    let words = column![say(title).size(18).font(BOLD).color(colour), quiet(detail)].spacing(2);
    let content = row![icon, words].spacing(13).align_y(Center);
    container(content)
        .padding([12, 14])
        .width(Fill)
        .style(theme::rounded(look.wash(colour), colour, 0.0))
        .into()
}

pub fn framed_thumbnail<'a, M: Clone + 'a>(
    entry: &Entry,
    look: &Look,
    side: f32,
) -> Element<'a, M> {
    let picture = thumbnail(&entry.level, &look.board, side - 8.0);
    container(picture)
        .center(side)
        .style(theme::rounded(theme::to_iced(look.board.paper), look.rule, 1.0))
        .into()
}
