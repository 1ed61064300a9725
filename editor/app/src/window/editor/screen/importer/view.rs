//! The preview of an import, beside the form that corrects its reading.

use std::path::Path;

use gridwright_exchange::import::{BlankRows, Choice, Numbering, Reason};
use gridwright_exchange::legacy::{Datum, Target};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::Tally;
use gridwright_puzzles::setting::{Assignment, Input};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use gridwright_workshop::file::extension;
use iced::widget::{Column, column, container, space};
use iced::{Element, Fill};
use strum::VariantArray;

use super::{Importer, Message, Preview};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{
    capitalised, heading, labelled, picker, push_button, quiet, say, text_field, tick_box,
    wide_button,
};
use crate::window::view::panes::{INSPECTOR_WIDTH, Panes, confirm};
use crate::window::widget::one_line::one_line;

const MOST_REMARKS: usize = 5;
const MOST_FIELDS: usize = 40;
/// In the list for a number that has no range of its own.
const MOST_NUMBERS: u32 = 20;

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn view<'a>(ui: ViewContext, importer: &'a Importer) -> Panes<'a, Message> {
    let title = one_line(text!(
        "import-of",
        names = text::list(&Vec::from_iter(importer.paths.iter().map(|path| file_name(path))))
    ))
    .size(18)
    .font(BOLD);
    let body = match &importer.preview {
        None => container(quiet(text!("importing"))).center(Fill).into(),
        Some(Ok(preview)) => levels(ui, preview, importer),
        Some(Err(reason)) => question(ui, importer, reason),
    };
    let count = importer.entries().map_or(0, |kept| kept.len());
    Panes {
        right: Some(form(importer).into()),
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
    Preview { reading, entries }: &Preview,
    importer: &Importer,
) -> Element<'a, Message> {
    let mut tally = Tally::default();
    for report in entries.iter().filter_map(|entry| entry.report()) {
        tally.add(report.verdict);
    }
    let passed_over = reading.passed_over.iter().take(MOST_REMARKS).map(|reason| {
        quiet(capitalised(reason.text().about(text!("passed-over")))).color(ui.look.doubtful)
    });
    let more = reading
        .passed_over
        .len()
        .checked_sub(MOST_REMARKS + 1)
        .map(|more| quiet(text!("more-passed-over", count = more + 1)));
    let lines = reading.remarks.iter().take(MOST_REMARKS).map(quiet).chain(passed_over).chain(more);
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
        account.spacing(3).padding(iced::Padding::new(16.0).top(0).bottom(8)),
        cards::sheet(ui, INSPECTOR_WIDTH, importer.scroll, Message::Scrolled, entries.len(), level)
    ]
    .into()
}

/// Why there is nothing to show, and a button for each reading.
fn question<'a>(ui: ViewContext, importer: &Importer, reason: &Reason) -> Element<'a, Message> {
    let button = |choice: &Choice| {
        let answer = match &choice.flags[..] {
            [("size", value)] if value.is_empty() => {
                Message::Flags(vec![("size", "12 × 12".into())])
            }
            [(flag, value)] if value.is_empty() => Message::AskFile(flag),
            flags => Message::Flags(flags.into()),
        };
        push_button(capitalised(&choice.meaning), false).width(Fill).on_press(answer).into()
    };
    let is_picture = matches!(&importer.paths[..], [only] if ["png", "jpg", "jpeg"].contains(&&*extension(only)));
    let trace = is_picture
        .then(|| push_button(text!("trace-instead"), true).width(Fill).on_press(Message::Trace));
    let colour = if reason.choices().is_empty() { ui.look.bad } else { ui.look.ink };
    let content = column![say(reason.text()).size(14).color(colour), space().height(4), trace]
        .extend(reason.choices().iter().take(8).map(button));
    container(container(content.spacing(7)).padding(22).width(520).style(theme::floating))
        .center(Fill)
        .padding(16)
        .into()
}

fn form(importer: &Importer) -> Column<'_, Message> {
    let set = |flag: &'static str| move |value: String| Message::Flags(vec![(flag, value)]);
    let typed = |flag, name: Text| {
        let value = importer.flags.get(flag).map_or("", String::as_str);
        labelled(name, text_field(flag, &text!("worked-out").to_string(), value, false, set(flag)))
    };
    let picked = |flag, name: Text, options: Vec<(&'static str, Text)>| {
        let options = [vec![("", text!("worked-out"))], options].concat();
        let chosen = options.iter().find(|(value, _)| *value == importer.flag(flag)).cloned();
        labelled(
            name,
            picker(
                &options,
                chosen,
                |(_, name)| name.to_string(),
                move |(value, _)| set(flag)(value.into()),
                Fill,
            ),
        )
    };
    let file = |flag, name: Text| {
        let label = Some(importer.flag(flag))
            .filter(|path| !path.is_empty())
            .map_or(text!("browse").to_string(), |path| file_name(path.as_ref()));
        labelled(name, wide_button(label, false).on_press(Message::AskFile(flag)))
    };
    let section = |name| container(heading(name)).padding(iced::padding::top(10));
    let rules = importer.rules.iter().filter(|rule| {
        importer.bindings.iter().all(|binding| binding.target != Target::Setting(rule.setting))
    });
    let rules = rules.map(|rule| {
        importer.settings.iter().find(|given| given.setting == rule.setting).unwrap_or(rule)
    });
    column![
        heading(text!("heading-reading")),
        picked(
            "kind",
            text!("heading-kind"),
            Kind::ALL.iter().map(|kind| (kind.name(), kind.label())).collect()
        ),
        typed("tile", text!("import-tile")),
        typed("empty", text!("import-empty")),
        typed("wall", text!("import-wall")),
        tick_box(text!("flip-rows"), importer.flips_rows, Message::FlipRows),
        column((!importer.rules.is_empty()).then(|| section(text!("heading-unstated")).into()))
            .extend(rules.map(rule))
            .spacing(7),
        column((!importer.fields.is_empty()).then(|| section(text!("heading-fields")).into()))
            .extend(importer.fields.keys().take(MOST_FIELDS).map(|name| field(importer, name)))
            .spacing(7),
        section(text!("heading-layout")),
        typed("board", text!("import-board")),
        typed("size", text!("size")),
        picked(
            "blank-rows",
            text!("import-blank-rows"),
            BlankRows::VARIANTS.iter().map(|rule| (rule.name(), rule.meaning())).collect()
        ),
        picked(
            "numbering",
            text!("import-numbering"),
            Numbering::VARIANTS.iter().map(|way| (way.name(), way.meaning())).collect()
        ),
        file("letters", text!("mode-letters")),
        file("words", text!("word-list")),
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
    let binding = importer.binding(name);
    let targets: Vec<_> = [None].into_iter().chain(Target::all().into_iter().map(Some)).collect();
    let target = picker(
        &targets,
        Some(binding.map(|binding| binding.target)),
        |target| target.map_or("props", Target::name).into(),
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
