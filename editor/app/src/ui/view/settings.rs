//! The answers, and the settings of the level and the pack.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::Symbol;
use gridwright_runtime::data::link::Gravity;
use gridwright_runtime::data::stones::{Rules, Side};
use gridwright_runtime::data::word_path::{Letter, Steps, WordPath};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::draw::answer_colours;
use iced::widget::{Column, button, checkbox, column, container, row, space};
use iced::{Center, Element, Fill};

use super::controls::{clipped, heading, input, picker, quiet, say, sends, wide_command};
use crate::ui::app::{App, Message};
use crate::ui::command::{
    BoardCommand, Command, LevelCommand, gravity_name, rules_name, side_name, steps_name,
};
use crate::ui::fields::{Field, Switch};
use crate::ui::theme;

/// A large board has hundreds of answers. The list shows those round the chosen one.
const MOST_ANSWERS: usize = 24;

pub fn view(app: &App) -> Element<'_, Message> {
    let puzzle = app.entry().map(|entry| &entry.level.puzzle);
    let answers =
        if let Some(Puzzle::WordPath(words)) = puzzle { Some(answers(app, words)) } else { None };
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

fn setting<'a>(name: Text, control: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    row![container(say(name)).width(92).padding([6, 0]), control.into()].into()
}

fn field(app: &App, field: Field) -> Option<Element<'_, Message>> {
    Some(setting(field.name(), input(app, field)?))
}

fn switch(app: &App, switch: Switch) -> Option<Element<'_, Message>> {
    let command = Command::Level(LevelCommand::Toggle(switch));
    let tick = checkbox(app.is_ticked(command)?)
        .label(switch.name().to_string())
        .size(16)
        .spacing(9)
        .style(theme::tick_box);
    Some(container(tick.on_toggle(move |_| Message::Command(command))).padding([2, 0]).into())
}

fn level<'a>(app: &'a App, puzzle: &Puzzle) -> Element<'a, Message> {
    let size = puzzle.size();
    let resize = button(say(format!("{} × {}", size.rows, size.cols)))
        .padding([6, 10])
        .width(Fill)
        .style(theme::toggle(false));
    let rule = match puzzle {
        Puzzle::Link(link) => {
            let choose = |gravity| Command::Board(BoardCommand::Gravity(gravity));
            Some(setting(
                text!("gravity"),
                picker(&Gravity::ALL, link.gravity, gravity_name, choose, Fill),
            ))
        }
        Puzzle::Sudoku(sudoku) => sudoku.regions.as_ref().map(|_| {
            let command = Command::Board(BoardCommand::UseBoxes);
            setting(text!("mode-regions"), wide_command(app, command.name(), command))
        }),
        Puzzle::Stones(stones) => {
            let rules = picker(
                &[Rules::Gomoku, Rules::Go],
                stones.rules,
                rules_name,
                |rules| Command::Board(BoardCommand::Rules(rules)),
                Fill,
            );
            let side = picker(
                &[Side::Black, Side::White],
                stones.to_move,
                side_name,
                |side| Command::Board(BoardCommand::ToMove(side)),
                Fill,
            );
            Some(
                column![setting(text!("rules"), rules), setting(text!("to-move"), side)]
                    .spacing(7)
                    .into(),
            )
        }
        Puzzle::WordPath(words) => {
            let choose = |steps| Command::Board(BoardCommand::Steps(steps));
            Some(setting(
                text!("steps"),
                picker(&Steps::ALL, words.steps, steps_name, choose, Fill),
            ))
        }
    };
    let note = if let Puzzle::Link(link) = puzzle { app.pictures.note(link) } else { None };
    section(text!("heading-level"))
        .push(field(app, Field::Title))
        .push(setting(
            text!("size"),
            resize.on_press_maybe(sends(app, Command::Board(BoardCommand::Resize))),
        ))
        .push(rule)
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
        .push(note.map(quiet))
        .into()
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
