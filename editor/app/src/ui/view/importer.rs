//! The preview of an import, beside the form that corrects its reading.

use std::path::Path;

use gridwright_workshop::file::extension;
use gridwright_workshop::import::{BlankRows, Choice, Doubt, Numbering};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::legacy::{Datum, Target};
use gridwright_workshop::report::Tally;
use gridwright_workshop::setting::Setting;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use iced::widget::{Column, column, container, space};
use iced::{Element, Fill};

use super::cards::{self, Card};
use super::controls::{
    capitalised, clipped, heading, labelled, picker, push_button, quiet, say, text_field, tick_box,
    wide_button,
};
use super::{INSPECTOR_WIDTH, Panes, confirm};
use crate::ui::app::{App, Message};
use crate::ui::screen::ScreenMessage;
use crate::ui::screen::importer::{Change, Importer, Preview};
use crate::ui::theme::{self, BOLD};

const MOST_REMARKS: usize = 5;
const MOST_FIELDS: usize = 40;

fn change(change: Change) -> Message {
    Message::Screen(ScreenMessage::Import(change))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn view<'a>(app: &'a App, importer: &'a Importer) -> Panes<'a> {
    let title = clipped(
        say(text!(
            "import-of",
            names = text::list(&Vec::from_iter(importer.paths.iter().map(|path| file_name(path))))
        ))
        .size(18)
        .font(BOLD),
    );
    let body = match &importer.preview {
        None => container(quiet(text!("importing"))).center(Fill).into(),
        Some(Ok(preview)) => levels(app, preview),
        Some(Err(doubt)) => question(app, importer, doubt),
    };
    let count = importer.entries().map_or(0, <[_]>::len);
    Panes {
        right: Some(form(importer).into()),
        foot: Some(confirm(
            app,
            text!("add-levels", levels = text!("level-count", count = count)),
            Some(text!("cancel")),
        )),
        ..Panes::of(column![container(title).padding(iced::Padding::new(16.0).bottom(4)), body])
    }
}

fn levels<'a>(app: &App, Preview { reading, entries }: &Preview) -> Element<'a, Message> {
    let mut tally = Tally::default();
    entries.iter().filter_map(|entry| entry.report()).for_each(|report| tally.add(report.verdict));
    let passed_over = reading.passed_over.iter().take(MOST_REMARKS).map(|reason| {
        quiet(capitalised(reason.clone().about(text!("passed-over")))).color(app.look().doubtful)
    });
    let more = reading
        .passed_over
        .len()
        .checked_sub(MOST_REMARKS + 1)
        .map(|more| quiet(text!("more-passed-over", count = more + 1)));
    let lines = reading.remarks.iter().take(MOST_REMARKS).map(quiet).chain(passed_over).chain(more);
    let account =
        column![say(format!("{} · {tally}", reading.summary()))].extend(lines.map(Element::from));
    let level = |at: usize| Card::of(&entries[at], entries[at].report(), app.look());
    column![
        account.spacing(3).padding(iced::Padding::new(16.0).top(0).bottom(8)),
        cards::sheet(app, INSPECTOR_WIDTH, entries.len(), level)
    ]
    .into()
}

/// Why there is nothing to show, and a button for each reading.
fn question<'a>(app: &App, importer: &Importer, doubt: &Doubt) -> Element<'a, Message> {
    let button = |choice: &Choice| {
        let answer = match &choice.flags[..] {
            [("size", value)] if value.is_empty() => {
                Change::Flags(vec![("size", "12 × 12".into())])
            }
            [(flag, value)] if value.is_empty() => Change::AskFile(flag),
            flags => Change::Flags(flags.into()),
        };
        push_button(capitalised(&choice.meaning), false).width(Fill).on_press(change(answer)).into()
    };
    let is_picture = matches!(&importer.paths[..], [only] if ["png", "jpg", "jpeg"].contains(&&*extension(only)));
    let trace = is_picture.then(|| {
        push_button(text!("trace-instead"), true).width(Fill).on_press(change(Change::Trace))
    });
    let colour = if doubt.choices.is_empty() { app.look().bad } else { app.look().ink };
    let content = column![say(&doubt.reason).size(14).color(colour), space().height(4), trace]
        .extend(doubt.choices.iter().take(8).map(button));
    container(container(content.spacing(7)).padding(22).width(520).style(theme::floating))
        .center(Fill)
        .padding(16)
        .into()
}

fn form(importer: &Importer) -> Column<'_, Message> {
    let set = |flag: &'static str| move |value: String| change(Change::Flags(vec![(flag, value)]));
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
        labelled(name, wide_button(label, false).on_press(change(Change::AskFile(flag))))
    };
    let section = |name| container(heading(name)).padding(iced::padding::top(10));
    let rules = importer.rules.iter().filter(|rule| {
        importer.bindings.iter().all(|binding| binding.target.field() != rule.field())
    });
    let rules = rules.map(|&rule| {
        importer.settings.iter().copied().find(|set| set.field() == rule.field()).unwrap_or(rule)
    });
    column![
        heading(text!("heading-reading")),
        picked(
            "kind",
            text!("heading-kind"),
            Kind::ALL.map(|kind| (kind.word().key, kind.word())).into()
        ),
        typed("tile", text!("import-tile")),
        typed("empty", text!("import-empty")),
        typed("wall", text!("import-wall")),
        tick_box(text!("flip-rows"), importer.flips_rows, |is_on| change(Change::FlipRows(is_on))),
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
            BlankRows::ALL.map(|rule| (rule.name(), rule.meaning())).into()
        ),
        picked(
            "numbering",
            text!("import-numbering"),
            Numbering::ALL.map(|numbering| (numbering.name(), text!(numbering.name()))).into()
        ),
        file("letters", text!("mode-letters")),
        file("words", text!("word-list")),
    ]
    .spacing(7)
}

fn value_name(setting: &Setting) -> String {
    setting.value_name().map_or_else(|| setting.written().1, |name| name.to_string())
}

/// A rule that the file does not state.
fn rule<'a>(rule: Setting) -> Element<'a, Message> {
    let choices = match rule {
        Setting::Border(is_on) | Setting::Diagonals(is_on) | Setting::Filler(is_on) => {
            let flipped = rule.with_value(&(!is_on).to_string()).unwrap_or(rule);
            return tick_box(rule.name(), is_on, move |_| change(Change::Set(flipped)));
        }
        Setting::Kinds(_) => (1..=62).map(Setting::Kinds).collect(),
        Setting::WinIn(_) => {
            [None].into_iter().chain((1..=20).map(Some)).map(Setting::WinIn).collect()
        }
        _ => rule.choices(),
    };
    labelled(
        rule.name(),
        picker(&choices, Some(rule), value_name, |setting| change(Change::Set(setting)), Fill),
    )
}

/// One of the levels' own fields: where it goes, and what its values mean there.
fn field<'a>(importer: &Importer, name: &'a str) -> Element<'a, Message> {
    let binding = importer.binding(name);
    let targets: Vec<_> = [None].into_iter().chain(Target::all().into_iter().map(Some)).collect();
    let target = picker(
        &targets,
        Some(binding.map(|binding| binding.target)),
        |target| target.map_or("props", Target::field).into(),
        |target| change(Change::Bind(name.into(), target)),
        Fill,
    );
    let meaning = |value: &Datum| {
        let (binding, value) = (binding?, value.clone());
        let Target::Setting(setting) = binding.target else { return None };
        let meant = binding
            .meanings
            .iter()
            .find(|(known, _)| *known == value)
            .map(|(_, meant)| *meant)
            .or_else(|| setting.with_value(&value.to_string()));
        let choices = if value == Datum::Number(0) && setting.is_limit() {
            ["0", "none"].into_iter().filter_map(|text| setting.with_value(text)).collect()
        } else {
            setting.choices()
        };
        let label = format!("     {value} =");
        let mean = move |setting| change(Change::Mean(name.into(), value.clone(), setting));
        Some(choices)
            .filter(|choices| !choices.is_empty())
            .map(|choices| labelled(label, picker(&choices, meant, value_name, mean, Fill)))
    };
    column![labelled(name, target)]
        .extend(importer.fields[name].iter().filter_map(meaning))
        .spacing(4)
        .into()
}
