//! A sudoku's lesson and its rules, in the panel beside the game.

use gridwright_puzzles::sudoku::{naming, wording};
use gridwright_puzzles::text;
use gridwright_runtime::sudoku::{Game, Stage};
use iced::widget::{column, container};
use iced::{Element, Fill};

use super::{Message, sudoku};
use crate::window::command::{Command, PlayCommand};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{heading, quiet, say, sends, wide_button};

pub fn view<'a>(ui: ViewContext, game: &Game) -> Option<Element<'a, Message>> {
    let lesson = game.lesson().filter(|_| !game.is_won())?;
    let layout = sudoku::board(game).validate().ok()?;
    let step = &lesson.step;
    let words = wording::explain(step, &layout);
    let reason = words.detail().unwrap_or_default();
    let (told, next) = match (lesson.stage, step.placed) {
        (Stage::Technique, _) => {
            (wording::pointer(step, &layout).to_string(), Some(text!("teach-why")))
        }
        (Stage::Reason, Some(_)) => (reason, Some(text!("teach-write"))),
        (Stage::Reason, None) => (reason, Some(text!("teach-strike"))),
        (_, Some(_)) => (reason, None),
        (_, None) => (reason, Some(text!("next-step"))),
    };
    let next = next.map(|label| {
        wide_button(label, true).on_press_maybe(sends(ui, Command::Play(PlayCommand::Teach)))
    });
    let content = column![say(words).size(14).font(BOLD), say(told), next].spacing(9);
    Some(
        container(content)
            .padding(13)
            .width(Fill)
            .style(theme::rounded(ui.look.field, ui.look.doubtful, 1.0))
            .into(),
    )
}

/// `None` for a classic sudoku or a jigsaw.
pub fn rules<'a>(game: &Game) -> Option<Element<'a, Message>> {
    let rules = naming::rules(&sudoku::board(game));
    let lines = rules.iter().map(|rule| quiet(rule).size(13).into());
    (!rules.is_empty())
        .then(|| column![heading(text!("heading-rules"))].extend(lines).spacing(7).into())
}
