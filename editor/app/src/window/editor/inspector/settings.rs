//! The answers, and the settings of the level and the pack.

use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::{Choice, Value};
use gridwright_puzzles::word_path::draw::answer_colours;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Puzzle, Symbol};
use iced::widget::{Column, button, column, container, row, space};
use iced::{Center, Element, Fill};

use super::Message;
use crate::window::command::{BoardCommand, Command, LevelCommand};
use crate::window::editor::form;
use crate::window::editor::workspace::Workspace;
use crate::window::fields::Field;
use crate::window::switches::Switch;
use crate::window::theme;
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    clipped, heading, labelled, picker, quiet, say, sends, tick_box, wide_command,
};

/// A large board has hundreds of answers. The list shows those round the chosen one.
const MOST_ANSWERS: usize = 24;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub ui: ViewContext<'a>,
    pub workspace: &'a Workspace,
    /// The selected answer of a word board.
    pub answer: Option<usize>,
}

impl<'a> Settings<'a> {
    pub fn view(self, shows_answers: bool) -> Element<'a, Message> {
        let puzzle = self.workspace.entry().map(|entry| &entry.level.puzzle);
        let answers = if let Some(Puzzle::WordPath(words)) = puzzle
            && self.workspace.list.chosen.len() < 2
            && shows_answers
        {
            Some(self.answers(words))
        } else {
            None
        };
        let fields = |name, fields: &[Field]| {
            section(name).extend(fields.iter().filter_map(|&which| self.field(which)))
        };
        let details = puzzle.map(|_| {
            fields(text!("heading-details"), &Field::DETAILS)
                .extend(Switch::DETAILS.into_iter().filter_map(|which| self.switch(which)))
        });
        let pack = self
            .workspace
            .pack
            .source
            .broken
            .is_none()
            .then(|| fields(text!("heading-pack"), &Field::OF_PACK));
        // Each part keeps its place even when it is absent, so that a field keeps its focus.
        column![
            container(answers),
            container(puzzle.map(|puzzle| self.level(puzzle))),
            container(details),
            container(pack)
        ]
        .into()
    }

    fn field(self, field: Field) -> Option<Element<'a, Message>> {
        Some(labelled(field.name(), self.input(field)?))
    }

    fn switch(self, switch: Switch) -> Option<Element<'a, Message>> {
        let command = Command::Level(LevelCommand::Toggle(switch));
        Some(tick_box(switch.name(), self.ui.is_ticked(command)?, move |_| {
            Message::Command(command)
        }))
    }

    fn level(self, puzzle: &Puzzle) -> Element<'a, Message> {
        let size = puzzle.size();
        let resize = button(say(format!("{} × {}", size.rows, size.cols)))
            .padding([6, 10])
            .width(Fill)
            .style(theme::toggle(false));
        let is_one = self.workspace.list.chosen.len() < 2;
        let use_boxes = Command::Board(BoardCommand::UseBoxes);
        let regions = self.ui.is_enabled(use_boxes).then(|| {
            labelled(text!("mode-regions"), wide_command(self.ui, use_boxes.name(), use_boxes))
        });
        let notes = if let Puzzle::Link(link) = puzzle {
            self.workspace.pictures.notes(link)
        } else {
            Vec::new()
        };
        section(text!("heading-level"))
            .push(self.field(Field::Title))
            .push(is_one.then(|| {
                labelled(
                    text!("size"),
                    resize.on_press_maybe(sends(self.ui, Command::Board(BoardCommand::Resize))),
                )
            }))
            .push(regions)
            .extend(all_settings().filter_map(|setting| self.list(setting)))
            .extend(Field::settings().filter_map(|which| self.field(which)))
            .extend(Switch::settings().filter_map(|which| self.switch(which)))
            .extend(notes.iter().map(|note| quiet(note).into()))
            .into()
    }

    /// `None` unless the setting is an enum that a chosen level has. It shows no value where the
    /// levels differ.
    fn list(self, setting: &'static Setting) -> Option<Element<'a, Message>> {
        let mut values = self.workspace.chosen().filter_map(|entry| setting.get(&entry.level));
        let Value::Choice(first) = values.next()? else { return None };
        let chosen = values.all(|value| value == Value::Choice(first)).then_some(first);
        let name = |choice: &Choice| text!(choice.label).to_string();
        let set =
            move |choice| Message::Command(Command::Level(LevelCommand::Set(setting, choice)));
        Some(labelled(text!(setting.label), picker(&setting.variants(), chosen, name, set, Fill)))
    }

    fn answers(self, words: &WordPath) -> Element<'a, Message> {
        let look = self.ui.look;
        let chosen = self.answer;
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
            let line =
                row![dot, clipped(say(&answer.word)), quiet(length)].spacing(9).align_y(Center);
            let line = button(line)
                .padding([6, 9])
                .style(theme::flat(look.field, false))
                .on_press(Message::Answer(index));
            let is_chosen = chosen == Some(index);
            let card = column![line, is_chosen.then(|| self.answer_settings())];
            container(card)
                .padding(1)
                .style(theme::rounded(
                    look.field,
                    if is_chosen { look.accent } else { look.rule },
                    1.0,
                ))
                .into()
        });
        let hidden = words.answers.len().saturating_sub(MOST_ANSWERS);
        let more = container((hidden > 0).then(|| quiet(text!("more-answers", count = hidden))));
        section(text!("heading-answers"))
            .push(self.input(Field::NewWords))
            .push(column(rows).spacing(4).push(more))
            .into()
    }

    fn answer_settings(self) -> Element<'a, Message> {
        let action = |label, command| wide_command(self.ui, label, Command::Board(command));
        let actions = row![
            action(text!("reverse-short"), BoardCommand::ReverseAnswer),
            action(text!("delete-short"), BoardCommand::RemoveAnswer)
        ];
        let all = column![
            self.field(Field::Word),
            self.field(Field::Clue),
            self.switch(Switch::Spanning),
            self.switch(Switch::Locked),
            actions.spacing(6)
        ];
        all.spacing(6).padding(9).into()
    }

    fn input(self, field: Field) -> Option<Element<'a, Message>> {
        Some(form::input(self.ui, self.workspace, field, self.answer)?.map(Message::Field))
    }
}

fn section<'a>(name: Text) -> Column<'a, Message> {
    column![heading(name)].spacing(7).padding(iced::padding::bottom(18))
}
