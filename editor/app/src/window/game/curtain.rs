//! The card that lies over the board while a game is paused, and when a link game has ended.

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Game;
use iced::widget::{column, container, opaque};
use iced::{Center, Element, Fill};

use super::{Message, Play};
use crate::window::command::{Command, PlayCommand};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{quiet, say, wide_button};
use crate::window::widget::icon;

/// Whether the card covers the board. Finished boards of kinds other than link stay in sight.
pub fn covers_board(play: &Play) -> bool {
    let is_link = matches!(play.game, Some(Game::Link(_)));
    play.is_paused || is_link && !play.is_running() && !play.input.link.is_moving()
}

/// `next` is where a player who has won goes on to.
pub fn view<'a>(
    ui: ViewContext,
    play: &Play,
    next: Option<(Text, Message)>,
) -> Element<'a, Message> {
    let (headline, is_good) = play.headline();
    let verdict = |is_good| if is_good { Verdict::Solvable } else { Verdict::Unsolvable };
    let command = |label, command| (label, Message::Command(Command::Play(command)));
    let mut choices = Vec::from_iter(next);
    choices.push(match play.is_paused {
        true => command(text!("resume"), PlayCommand::Pause),
        false => command(text!("play-again"), PlayCommand::Restart),
    });
    let buttons = choices.into_iter().enumerate().map(|(index, (label, message))| {
        wide_button(label, index == 0).padding(9).on_press(message).into()
    });
    let card = column![
        is_good.map(|is_good| icon::verdict(Some(verdict(is_good)), ui.look, 52.0)),
        say(&headline).size(24).font(BOLD),
        quiet(headline.detail().unwrap_or_default()).size(14).align_x(Center),
        column(buttons).spacing(8).padding(iced::padding::top(10)),
    ];
    let card = container(card.spacing(8).align_x(Center)).padding(26).width(300);
    container(opaque(card.style(theme::floating))).center(Fill).into()
}
