//! A control for each of the game's own fields.

use gridwright_puzzles::text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::PropDeclaration;
use gridwright_workshop::props::{label, options};
use iced::widget::{column, container, row};
use iced::{Element, Fill};

use super::Message;
use crate::window::command::{Command, LevelCommand};
use crate::window::editor::form;
use crate::window::editor::workspace::Workspace;
use crate::window::fields::{Field, PropName, is_typed};
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    adder, command_button, heading, labelled, named, picker, push_button, tick_box,
};

/// The most buttons shown for the items of a list, and for undeclared props.
const MOST_BUTTONS: usize = 32;

pub fn view<'a>(ui: ViewContext, workspace: &Workspace) -> Element<'a, Message> {
    let declared = workspace.contents().header.all_props();
    let controls =
        declared.iter().map(|(name, own)| control(ui, workspace, PropName::from_ref(name), own));
    let others = form::input(ui, workspace, Field::Props, None);
    let others = others.map(|input| labelled(Field::Props.name(), input.map(Message::Field)));
    let own_props = workspace.entry().into_iter().flat_map(|entry| entry.level.props.0.keys());
    let declare =
        own_props.filter(|name| !declared.contains_key(*name)).take(MOST_BUTTONS).map(|name| {
            let label = text!("declare-prop", name = name);
            push_button(label, false).on_press(Message::Declare(PropName::from_ref(name))).into()
        });
    let new = Command::Level(LevelCommand::NewProp);
    column![
        heading(text!("heading-props")),
        column(controls).spacing(7),
        container(others),
        row(declare).push(command_button(ui, new.name(), new)).spacing(5).wrap(),
    ]
    .spacing(7)
    .padding(iced::padding::bottom(18))
    .into()
}

fn control<'a>(
    ui: ViewContext,
    workspace: &Workspace,
    name: PropName,
    declaration: &PropDeclaration,
) -> Element<'a, Message> {
    if is_typed(declaration) {
        let input = form::input(ui, workspace, Field::Prop(name), None);
        return named(&name, container(input.map(|input| input.map(Message::Field))));
    }
    let mut values = workspace.chosen().map(|entry| entry.level.props.0.get(&*name));
    let first = values.next().flatten();
    // `None` where the chosen levels differ.
    let own = values.all(|value| value == first).then_some(first);
    let options = options(declaration);
    let set = move |value| Message::SetProp(name, value);
    match (&declaration.default, own) {
        (default, _) if declaration.list => {
            let items = match own.and_then(|own| own.or(default.as_ref())) {
                Some(Prop::List(items)) => items.clone(),
                _ => Vec::new(),
            };
            named(&name, list(name, &options, items, own.is_none()))
        }
        (Some(Prop::Bool(default)), Some(own)) if !declaration.required => {
            let default = *default;
            let is_on = own.map_or(default, |own| *own == Prop::Bool(true));
            tick_box(name, is_on, move |is_on| set((is_on != default).then_some(Prop::Bool(is_on))))
        }
        (default, _) => {
            let unset = default
                .as_ref()
                .map_or(text!("prop-unset"), |value| text!("prop-default", value = label(value)));
            let options = Vec::from_iter([None].into_iter().chain(options.into_iter().map(Some)));
            let label = |value: &Option<Prop>| value.as_ref().map_or(unset.to_string(), label);
            named(&name, picker(&options, own.map(Option::<&Prop>::cloned), label, set, Fill))
        }
    }
}

fn list<'a>(
    name: PropName,
    options: &[Prop],
    items: Vec<Prop>,
    is_mixed: bool,
) -> Element<'a, Message> {
    let set = move |items| Message::SetProp(name, Some(Prop::List(items)));
    let remove = |(index, item): (usize, &Prop)| {
        let mut rest = items.clone();
        rest.remove(index);
        push_button(format!("{}  ×", label(item)), false).on_press(set(rest)).into()
    };
    let buttons = row(items.iter().enumerate().take(MOST_BUTTONS).map(remove)).spacing(4).wrap();
    let invitation = if is_mixed { text!("mixed") } else { text!("add-to-list") };
    let add = adder(options, invitation, label, move |item| set([&items[..], &[item]].concat()));
    column![add, buttons].spacing(4).into()
}
