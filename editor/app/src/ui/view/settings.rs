//! The answers, and the settings of the level and the pack.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_workshop::setting::Setting;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::draw::answer_colours;
use iced::widget::{Column, button, column, container, row, space};
use iced::{Center, Element, Fill};

use super::controls::{
    clipped, heading, input, labelled, picker, quiet, say, sends, tick_box, wide_command,
};
use crate::ui::app::{App, Message};
use crate::ui::command::{BoardCommand, Command, LevelCommand};
use crate::ui::fields::{Field, Switch};
use crate::ui::screen::Screen;
use crate::ui::theme;

/// A large board has hundreds of answers. The list shows those round the chosen one.
const MOST_ANSWERS: usize = 24;

pub fn view(app: &App) -> Element<'_, Message> {
    let puzzle = app.entry().map(|entry| &entry.level.puzzle);
    let answers = if let Some(Puzzle::WordPath(words)) = puzzle
        && app.list.chosen.len() < 2
        && matches!(app.screen, Screen::Level)
    {
        Some(answers(app, words))
    } else {
        None
    };
    let fields = |name, fields: &[Field]| {
        section(name).extend(fields.iter().filter_map(|&which| field(app, which)))
    };
    let details = puzzle.map(|_| {
        fields(
            text!("heading-details"),
            &[Field::Id, Field::Tags, Field::Notes, Field::Props, Field::Allow, Field::Effort],
        )
        .extend(
            [Switch::Draft, Switch::Template].into_iter().filter_map(|which| switch(app, which)),
        )
    });
    let pack = app.pack.broken.is_none().then(|| {
        fields(
            text!("heading-pack"),
            &[Field::PackTitle, Field::PackId, Field::TilePictures, Field::BlockList],
        )
    });
    // Each part keeps its place even when it is absent, so that a field keeps its focus.
    column![
        container(answers),
        container(puzzle.map(|puzzle| level(app, puzzle))),
        container(details),
        container(pack)
    ]
    .into()
}

fn section<'a>(name: Text) -> Column<'a, Message> {
    column![heading(name)].spacing(7).padding(iced::padding::bottom(18))
}

fn field(app: &App, field: Field) -> Option<Element<'_, Message>> {
    Some(labelled(field.name(), input(app, field)?))
}

fn switch(app: &App, switch: Switch) -> Option<Element<'_, Message>> {
    let command = Command::Level(LevelCommand::Toggle(switch));
    Some(tick_box(switch.name(), app.is_ticked(command)?, move |_| Message::Command(command)))
}

fn level<'a>(app: &'a App, puzzle: &Puzzle) -> Element<'a, Message> {
    let size = puzzle.size();
    let resize = button(say(format!("{} × {}", size.rows, size.cols)))
        .padding([6, 10])
        .width(Fill)
        .style(theme::toggle(false));
    let is_one = app.list.chosen.len() < 2;
    let use_boxes = Command::Board(BoardCommand::UseBoxes);
    let regions = app
        .is_enabled(use_boxes)
        .then(|| labelled(text!("mode-regions"), wide_command(app, use_boxes.name(), use_boxes)));
    let notes = if let Puzzle::Link(link) = puzzle { app.pictures.notes(link) } else { Vec::new() };
    section(text!("heading-level"))
        .push(field(app, Field::Title))
        .push(is_one.then(|| {
            labelled(
                text!("size"),
                resize.on_press_maybe(sends(app, Command::Board(BoardCommand::Resize))),
            )
        }))
        .push(regions)
        .extend(rules(app))
        .extend(
            [Field::Kinds, Field::Shuffles, Field::WinIn, Field::TimeLimit, Field::Hints]
                .into_iter()
                .filter_map(|which| field(app, which)),
        )
        .extend(
            [Switch::Border, Switch::Diagonals, Switch::Filler]
                .into_iter()
                .filter_map(|which| switch(app, which)),
        )
        .extend(notes.iter().map(|note| quiet(note).into()))
        .into()
}

/// A list for each rule that any of the selected levels has. It shows no value where they differ.
fn rules(app: &App) -> impl Iterator<Item = Element<'_, Message>> {
    let mut present: Vec<Setting> = Vec::new();
    for setting in app.edited().flat_map(|entry| Setting::of(&entry.level)) {
        if !present.contains(&setting) && setting.value_name().is_some() {
            present.push(setting);
        }
    }
    Setting::defaults().into_iter().filter_map(move |rule| {
        let values: Vec<Setting> =
            present.iter().copied().filter(|own| own.field() == rule.field()).collect();
        let chosen = Some(*values.first()?).filter(|_| values.len() == 1);
        let name = |setting: &Setting| {
            setting.value_name().map(|name| name.to_string()).unwrap_or_default()
        };
        let set = |setting| Message::Command(Command::Level(LevelCommand::Set(setting)));
        Some(labelled(rule.name(), picker(&rule.choices(), chosen, name, set, Fill)))
    })
}

fn answers<'a>(app: &'a App, words: &WordPath) -> Element<'a, Message> {
    let (look, chosen) = (app.look(), app.pen.answer);
    let first = chosen
        .unwrap_or(0)
        .saturating_sub(MOST_ANSWERS / 2)
        .min(words.answers.len().saturating_sub(MOST_ANSWERS));
    let coloured = words.answers.iter().zip(answer_colours(words, &look.board)).enumerate();
    let rows = coloured.skip(first).take(MOST_ANSWERS).map(|(index, (answer, colour))| {
        let colour = theme::to_color(colour);
        let dot =
            container(space()).width(16).height(16).style(theme::rounded(colour, colour, 0.0));
        let length = match answer.path.is_empty() {
            true => text!("waits-for-path"),
            false if answer.locked => text!("locked"),
            false => text!(
                "letter-count",
                count = Letter::split(&answer.word).count().max(answer.path.len())
            ),
        };
        let line = row![dot, clipped(say(&answer.word)), quiet(length)].spacing(9).align_y(Center);
        let line = button(line)
            .padding([6, 9])
            .style(theme::flat(look.field, false))
            .on_press(Message::Answer(index));
        let is_chosen = chosen == Some(index);
        let card = column![line, is_chosen.then(|| answer_settings(app))];
        container(card)
            .padding(1)
            .style(theme::rounded(look.field, if is_chosen { look.accent } else { look.rule }, 1.0))
            .into()
    });
    let hidden = words.answers.len().saturating_sub(MOST_ANSWERS);
    let more = container((hidden > 0).then(|| quiet(text!("more-answers", count = hidden))));
    section(text!("heading-answers"))
        .push(input(app, Field::NewWords))
        .push(column(rows).spacing(4).push(more))
        .into()
}

fn answer_settings(app: &App) -> Element<'_, Message> {
    let action = |label, command| wide_command(app, text!(label), Command::Board(command));
    let actions = row![
        action("reverse-short", BoardCommand::ReverseAnswer),
        action("delete-short", BoardCommand::RemoveAnswer)
    ];
    let all = column![
        field(app, Field::Word),
        field(app, Field::Clue),
        switch(app, Switch::Spanning),
        switch(app, Switch::Locked),
        actions.spacing(6)
    ];
    all.spacing(6).padding(9).into()
}
