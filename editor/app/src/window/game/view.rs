//! The board, the controls and the panel of a level in play.

use std::borrow::Cow;

use gridwright_puzzles::finding::{Finding, Verdict};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_runtime::Game;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::sudoku::Given;
use iced::widget::tooltip::Position;
use iced::widget::{column, container, progress_bar, row, stack};
use iced::{Center, Element, Fill, Theme};

use super::{Message, Play, curtain, lesson, opponent, stones, word_path};
use crate::window::command::{Command, FileCommand, LevelCommand, PlayCommand, ScreenCommand};
use crate::window::pack_art::PackArt;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    banner, command_button, heading, quiet, say, sends, wide_button, wide_command, with_tip,
};
use crate::window::view::panes::{Panes, stage};
use crate::window::widget::board::{Board, Viewport};
use crate::window::widget::icon;

/// What the program round a game contributes to its view.
pub struct Surroundings<'a> {
    pub viewport: Viewport,
    pub pictures: &'a PackArt,
    /// Explains why a level cannot start.
    pub first_finding: Option<&'a Finding>,
    /// Otherwise it is the player, which can go back to its choice of levels.
    pub is_playtest: bool,
}

pub fn view<'a>(ui: ViewContext, play: &Play, around: Surroundings<'a>) -> Panes<'a, Message> {
    let puzzle = &play.entry.level.puzzle;
    let board = Board {
        size: puzzle.size(),
        scene: Cow::Owned(play.scene(&around.pictures.art, &ui.look.board)),
        pictures: &around.pictures.handles,
        overlay: play.overlay(around.viewport.hover, ui.look),
        camera: around.viewport.camera,
        shows_numbers: ui.preferences.shows_numbers && Kind::of(puzzle) == Kind::Stones,
        typing_at: None,
        on_pointer: Message::Pointer,
    };
    let curtain =
        curtain::covers_board(play).then(|| curtain::view(ui, play, next(ui, play, &around)));
    let head = column![toolbar(ui, play), timer(ui, play), play.words().and_then(word_path::theme)]
        .spacing(12);
    Panes {
        right: Some(panel(ui, play, &around)),
        ..Panes::of(stage(head.into(), None, stack![board, curtain], keypad(play)))
    }
}

/// The share of the time limit that is left, if there is a limit.
fn timer<'a>(ui: ViewContext, play: &Play) -> Option<Element<'a, Message>> {
    /// The share below which the bar turns red.
    const LOW: f32 = 0.2;
    let allowance = play.game.as_ref()?.allowance();
    let left = allowance.time_left()?;
    let share = left as f32 / (left + allowance.elapsed()).max(1) as f32;
    let warning = ui.look.bad;
    let style = move |theme: &Theme| {
        let plain = theme::progress(theme);
        progress_bar::Style { bar: if share < LOW { warning.into() } else { plain.bar }, ..plain }
    };
    Some(progress_bar(0.0..=1.0, share).girth(8).style(style).into())
}

/// Where a player who has won goes on to.
fn next(ui: ViewContext, play: &Play, around: &Surroundings) -> Option<(text::Text, Message)> {
    let next = sends(ui, Command::Level(LevelCommand::Step(1)));
    let all = sends(ui, Command::Screen(ScreenCommand::Overview)).filter(|_| !around.is_playtest);
    let next = next.map(|next| (text!("next-level"), next));
    let all = all.map(|all| (text!("all-levels"), all));
    next.or(all).filter(|_| play.headline().1 == Some(true))
}

fn toolbar<'a>(ui: ViewContext, play: &Play) -> Element<'a, Message> {
    let button = |command: Command| {
        with_tip(ui, command, command_button(ui, command.name(), command), Position::Bottom)
    };
    let aids = PlayCommand::AIDS.into_iter().filter(|&aid| play.has_button(aid));
    let always = row([Command::Undo, Command::Play(PlayCommand::Restart)].map(button)).spacing(6);
    row![row(aids.map(Command::Play).map(button)).spacing(6).width(Fill).wrap(), always]
        .spacing(12)
        .into()
}

fn keypad<'a>(play: &Play) -> Option<Element<'a, Message>> {
    let Some(Game::Sudoku(game)) = &play.game else { return None };
    let key = |label: String, given: Given| {
        wide_button(label, false).width(38).on_press(Message::Keypad(given.to_string()))
    };
    let digits = (1..=game.size().rows as u8)
        .map(Given::Digit)
        .map(|digit| key(digit.to_string(), digit).into());
    Some(
        row(digits)
            .push(key(text!("erase").to_string(), Given::Blank).width(64))
            .spacing(5)
            .wrap()
            .into(),
    )
}

fn panel<'a>(ui: ViewContext, play: &Play, around: &Surroundings) -> Element<'a, Message> {
    let look = ui.look;
    let (headline, is_good) = play.headline();
    let verdict =
        is_good.map(|is_good| if is_good { Verdict::Solvable } else { Verdict::Unsolvable });
    let colour =
        verdict.map_or(theme::to_iced(look.board.accent), |verdict| look.of_verdict(verdict));
    let icon = verdict.map(|verdict| icon::verdict(Some(verdict), look, 34.0));
    let figure = |(name, value): (text::Text, String)| {
        row![quiet(name).size(13).width(Fill), say(value).size(16).font(BOLD)]
            .align_y(Center)
            .into()
    };
    let figures = play.figures();
    let card = |content: Element<'a, Message>, edge| {
        container(content).padding(13).width(Fill).style(theme::rounded(look.field, edge, 1.0))
    };
    let why_not =
        around.first_finding.filter(|_| play.game.is_none()).map(|finding| finding.text.in_full());
    let complaint = play.refusal().map(ToString::to_string).or(why_not);
    let next = next(ui, play, around).filter(|_| !curtain::covers_board(play));
    let record = Command::File(FileCommand::SaveRecord);
    let record = play.game.is_some().then(|| wide_command(ui, record.name(), record).into());
    let words = play.words().filter(|_| !play.is_paused);
    let sudoku = match &play.game {
        Some(Game::Sudoku(game)) => Some(game),
        _ => None,
    };
    let rule = match &play.entry.level.puzzle {
        Puzzle::Stones(level) => stones::explain(level.rules),
        _ => None,
    };
    column![
        banner(look, colour, icon, headline.to_string(), headline.detail().unwrap_or_default()),
        next.map(|(label, next)| wide_button(label, true).on_press(next)),
        (!figures.is_empty())
            .then(|| card(column(figures.into_iter().map(figure)).spacing(8).into(), look.rule)),
        complaint.map(|complaint| card(say(complaint).into(), look.bad)),
        words.map(|game| word_path::panel(game, &play.input.words, look)),
        sudoku.filter(|_| !play.is_paused).and_then(|game| lesson::view(ui, game)),
        sudoku.and_then(lesson::rules),
        play.offers(PlayCommand::Opponent(None)).then(|| opponent::view(ui, play.opponent)),
        rule.map(|rule| column![heading(text!("heading-rules")), quiet(rule).size(13)].spacing(7)),
    ]
    .extend(play.hints().map(|hint| card(say(hint).into(), look.doubtful).into()))
    .extend(record)
    .spacing(12)
    .into()
}
