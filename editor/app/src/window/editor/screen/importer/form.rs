//! The form in which an import's values, rules and fields are corrected.

use std::path::Path;

use gridwright_exchange::legacy::{BlankRows, Datum, Flag, Numbering, Target};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::{Assignment, Input};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use iced::widget::{Column, column, container, row};
use iced::{Element, Fill};
use strum::VariantArray;

use super::{Importer, Message};
use crate::window::dialog::Purpose;
use crate::window::output_kind::OutputKind;
use crate::window::view::controls::{heading, labelled, picker, text_field, tick_box, wide_button};

const MOST_FIELDS: usize = 40;
/// In the list for a number that has no range of its own.
const MOST_NUMBERS: u32 = 20;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn view(importer: &Importer) -> Column<'_, Message> {
    // An empty field shows what was detected.
    let typed = |flag: Flag, name: Text| {
        let detected = importer.detected().map(|recipe| recipe.get(flag).join(", "));
        let hint = detected.filter(|text| !text.is_empty());
        let hint = hint.unwrap_or_else(|| text!("worked-out").to_string());
        let on_input = move |text| Message::Type(flag, text);
        labelled(name, text_field(flag.name(), &hint, importer.typed(flag), false, on_input))
    };
    let picked = |flag, name: Text, options: Vec<(&'static str, Text)>| {
        let options = [vec![("", text!("worked-out"))], options].concat();
        let chosen = options.iter().find(|(value, _)| *value == importer.typed(flag)).cloned();
        let on_pick = move |(value, _): (&str, _)| Message::Type(flag, value.into());
        labelled(name, picker(&options, chosen, |(_, name)| name.to_string(), on_pick, Fill))
    };
    let file = |flag, name: Text| {
        let label = match importer.typed(flag) {
            "" => text!("browse").to_string(),
            path => file_name(path.as_ref()),
        };
        let ask = Message::AskPath(Purpose::ImportAid(flag));
        labelled(name, wide_button(label, false).on_press(ask))
    };
    let save = Message::AskPath(Purpose::Output(OutputKind::Recipe));
    let stated = &importer.stated;
    let section = |name| container(heading(name)).padding(iced::padding::top(10));
    let rules =
        importer.rules.iter().filter(|rule| !stated.dialect.binds(Target::Setting(rule.setting)));
    let rules = rules.map(|rule| {
        stated.settings.iter().find(|given| given.setting == rule.setting).unwrap_or(rule)
    });
    column![
        row![
            wide_button(text!("open-recipe"), false).on_press(Message::AskPath(Purpose::Recipe)),
            wide_button(text!("save-recipe"), false)
                .on_press_maybe(importer.entries().map(|_| save)),
        ]
        .spacing(7),
        section(text!("heading-reading")),
        picked(
            Flag::Kind,
            text!("heading-kind"),
            Kind::ALL.iter().map(|kind| (kind.name(), kind.label())).collect()
        ),
        typed(Flag::Tile, text!("import-tile")),
        typed(Flag::Empty, text!("import-empty")),
        typed(Flag::Wall, text!("import-wall")),
        typed(Flag::Void, text!("import-void")),
        typed(Flag::Rock, text!("import-rock")),
        typed(Flag::Values, text!("import-values")),
        tick_box(text!("flip-rows"), stated.dialect.flips_rows, Message::FlipRows),
        column((!importer.rules.is_empty()).then(|| section(text!("heading-unstated")).into()))
            .extend(rules.map(rule))
            .spacing(7),
        column((!importer.fields.is_empty()).then(|| section(text!("heading-fields")).into()))
            .extend(importer.fields.keys().take(MOST_FIELDS).map(|name| field(importer, name)))
            .spacing(7),
        section(text!("heading-layout")),
        typed(Flag::Size, text!("size")),
        picked(
            Flag::BlankRows,
            text!("import-blank-rows"),
            BlankRows::VARIANTS.iter().map(|rule| (rule.name(), rule.meaning())).collect()
        ),
        picked(
            Flag::Numbering,
            text!("import-numbering"),
            Numbering::VARIANTS.iter().map(|way| (way.name(), way.meaning())).collect()
        ),
        file(Flag::Letters, text!("mode-letters")),
        file(Flag::Words, text!("word-list")),
    ]
    .spacing(7)
}

fn value_name(assignment: &Assignment) -> String {
    assignment.choice_label().map_or_else(|| assignment.value.to_string(), |name| name.to_string())
}

/// A rule that the file does not state.
fn rule<'a>(rule: &Assignment) -> Element<'a, Message> {
    let setting = rule.setting;
    let label = text!(setting.label);
    let numbers = match setting.input {
        Input::Within(low, high) => low..=high,
        Input::Plain | Input::Seconds => 1..=MOST_NUMBERS,
    };
    let choices = match rule.value {
        Value::Switch(is_on) => {
            return tick_box(label, is_on, |is_on| Message::Set(setting.set_to(is_on)));
        }
        Value::Number(_) => numbers.map(|number| setting.set_to(number)).collect(),
        Value::Limit(_) => {
            [None].into_iter().chain(numbers.map(Some)).map(|limit| setting.set_to(limit)).collect()
        }
        _ => setting.choices(),
    };
    labelled(label, picker(&choices, Some(rule.clone()), value_name, Message::Set, Fill))
}

/// One of the levels' own fields: where it goes, and what its values mean there.
fn field<'a>(importer: &Importer, name: &'a str) -> Element<'a, Message> {
    let binding = importer.stated.dialect.bindings.iter().find(|binding| binding.field == name);
    let targets: Vec<_> = [None].into_iter().chain(Target::all().into_iter().map(Some)).collect();
    let target = picker(
        &targets,
        Some(binding.map(|binding| binding.target)),
        |target| {
            target.map_or_else(|| text!("heading-props").to_string(), |target| target.name().into())
        },
        |target| Message::Bind(name.into(), target),
        Fill,
    );
    let meaning = |value: &Datum| {
        let binding = binding?;
        let value = value.clone();
        let Target::Setting(setting) = binding.target else { return None };
        let meant = binding
            .meanings
            .iter()
            .find(|(known, _)| *known == value)
            .map(|(_, meant)| meant.clone())
            .or_else(|| setting.parse(&value.to_string()).ok());
        let choices = if value == Datum::Number(0) && matches!(setting.default(), Value::Limit(_)) {
            vec![setting.set_to(Some(0)), setting.set_to(None)]
        } else {
            setting.choices()
        };
        let label = format!("     {value} =");
        let mean = move |setting| Message::Mean(name.into(), value.clone(), setting);
        Some(choices)
            .filter(|choices| !choices.is_empty())
            .map(|choices| labelled(label, picker(&choices, meant, value_name, mean, Fill)))
    };
    column![labelled(name, target)]
        .extend(importer.fields[name].iter().filter_map(meaning))
        .spacing(4)
        .into()
}
