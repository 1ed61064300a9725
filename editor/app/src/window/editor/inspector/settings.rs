//! The answers, and the settings of the level.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::setting::{Role, Setting};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::{Choice, Value};
use gridwright_puzzles::word_path::draw::answer_colours;
use gridwright_puzzles::word_path::settings::THEME;
use gridwright_runtime::data::word_path::{Letter, WordPath};
use gridwright_runtime::data::{Puzzle, Symbol};
use gridwright_workshop::contents::Entry;
use iced::widget::{Column, button, column, container, row, space};
use iced::{Center, Element, Fill};

use super::{Message, bonus, props};
use crate::window::command::{BoardCommand, Command, LevelCommand};
use crate::window::editor::form;
use crate::window::editor::workspace::Workspace;
use crate::window::fields::Field;
use crate::window::switches::Switch;
use crate::window::theme;
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    adder, command_button, heading, labelled, picker, quiet, say, sends, tick_box, wide_command,
};
use crate::window::widget::one_line::one_line;

/// A large board has hundreds of answers. The list shows those round the chosen one.
const MOST_ANSWERS: usize = 24;
/// The most items shown of a list setting. Only a file is likely to have more.
const MOST_ITEMS: usize = 64;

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
        let has_answers = answers.is_some();
        let details = puzzle.map(|_| {
            section(text!("heading-details"))
                .extend(Field::DETAILS.into_iter().filter_map(|which| self.field(which)))
                .extend(Switch::DETAILS.into_iter().filter_map(|which| self.switch(which)))
        });
        // Each part keeps its place even when it is absent, so that a field keeps its focus.
        column![
            container(answers),
            container(bonus::view(self.ui, self.workspace).filter(|_| shows_answers)),
            container(puzzle.map(|puzzle| self.level(puzzle, has_answers))),
            container(puzzle.map(|_| props::view(self.ui, self.workspace))),
            container(details),
        ]
        .into()
    }

    fn field(self, field: Field) -> Option<Element<'a, Message>> {
        let input = self.input(field)?;
        Some(match field {
            Field::Setting(setting) => self.setting(setting, input),
            _ => labelled(field.name(), input),
        })
    }

    /// A setting's control. If it is off its default but has no effect on any chosen level, it says why.
    fn setting(
        self,
        setting: &'static Setting,
        control: Element<'a, Message>,
    ) -> Element<'a, Message> {
        let reasons = self.workspace.chosen().map(|entry| {
            let is_stated =
                setting.get(&entry.level).is_some_and(|value| value != setting.default());
            entry.level.puzzle.why_no_effect(setting).filter(|_| is_stated)
        });
        let reason = reasons.collect::<Option<Vec<_>>>().and_then(|mut all| all.pop());
        labelled(
            text!(setting.label),
            column![control, reason.map(|reason| quiet(reason).size(11))].spacing(2),
        )
    }

    fn switch(self, switch: Switch) -> Option<Element<'a, Message>> {
        let command = Command::Level(LevelCommand::Toggle(switch));
        Some(tick_box(switch.name(), self.ui.is_ticked(command)?, move |_| {
            Message::Command(command)
        }))
    }

    /// The level's section. It has the theme's field unless the section of answers shows that.
    fn level(self, puzzle: &Puzzle, has_answers: bool) -> Element<'a, Message> {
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
            self.workspace.pictures.art.lookalikes(link)
        } else {
            Vec::new()
        };
        let number = self.workspace.list.open.and_then(|open| self.workspace.list.number(open));
        let name = number.filter(|_| is_one).map(|number| text!("level-number", number = number));
        let (limits, numbers): (Vec<_>, Vec<_>) =
            Field::settings().filter(|&field| field != Field::Setting(&THEME)).partition(
                |field| matches!(field, Field::Setting(setting) if setting.role == Role::Allowance),
            );
        section(name.unwrap_or(text!("heading-level")))
            .push(self.field(Field::Title))
            .push((!has_answers).then(|| self.field(Field::Setting(&THEME))))
            .push(is_one.then(|| {
                labelled(
                    text!("size"),
                    resize.on_press_maybe(sends(self.ui, Command::Board(BoardCommand::Resize))),
                )
            }))
            .push(regions)
            .extend(limits.into_iter().filter_map(|which| self.field(which)))
            .extend(all_settings().filter_map(|setting| self.list(setting)))
            .extend(numbers.into_iter().filter_map(|which| self.field(which)))
            .extend(Switch::settings().filter_map(|which| self.switch(which)))
            .extend(notes.iter().map(|note| quiet(note).into()))
            .into()
    }

    /// `None` unless the setting is an enum, or a list of one, that a chosen level has. It shows no
    /// value where the levels differ.
    fn list(self, setting: &'static Setting) -> Option<Element<'a, Message>> {
        let variants = Some(setting.variants()).filter(|variants| !variants.is_empty())?;
        let mut values = self.workspace.chosen().filter_map(|entry| setting.get(&entry.level));
        let first = values.next()?;
        let is_moot = |entry: &Entry| {
            setting
                .get(&entry.level)
                .is_none_or(|own| own.is_empty() && !entry.level.puzzle.is_affected_by(setting))
        };
        if setting.role == Role::Generating && self.workspace.chosen().all(is_moot) {
            return None;
        }
        let name = |choice: &Choice| text!(choice.label).to_string();
        let set =
            move |choice| Message::Command(Command::Level(LevelCommand::Set(setting, choice)));
        let control = match values.all(|value| value == first).then_some(first) {
            Some(Value::Choice(chosen)) => picker(&variants, Some(chosen), name, set, Fill),
            Some(Value::List(items)) => {
                let is_empty = items.is_empty();
                let item = |(index, item): (usize, &Value)| {
                    let Value::Choice(choice) = item else { return None };
                    let remove = Command::Level(LevelCommand::Unlist(setting, index));
                    Some(command_button(self.ui, format!("{}  ×", name(choice)), remove).into())
                };
                let items = row(items.iter().enumerate().take(MOST_ITEMS).filter_map(item));
                let add = adder(&variants, text!("add-to-list"), name, set);
                let when_empty = text!(setting.label)
                    .detail()
                    .filter(|_| is_empty && setting.role == Role::Generating);
                column![add, when_empty.map(quiet), items.spacing(4).wrap()].spacing(4).into()
            }
            _ => picker(&variants, None, name, set, Fill),
        };
        Some(self.setting(setting, control))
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
            let colour = theme::to_iced(colour);
            let dot =
                container(space()).width(16).height(16).style(theme::rounded(colour, colour, 0.0));
            let length = match answer.path.is_empty() {
                true => text!("waits-for-path"),
                false if answer.word.is_empty() => {
                    text!("waits-for-word", count = answer.path.len())
                }
                false if answer.locked => text!("locked"),
                false => text!(
                    "letter-count",
                    count = Letter::split(&answer.word).count().max(answer.path.len())
                ),
            };
            let line = row![dot, one_line(&answer.word), quiet(length)].spacing(9).align_y(Center);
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
            .push(self.field(Field::Setting(&THEME)))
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
