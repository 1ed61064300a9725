//! Playing on a board of stones: free play, or a puzzle against the runtime.

use gridwright_puzzles::scene::{Line, Palette, Plate, Scene};
use gridwright_puzzles::stones::draw;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::stones::{Rules, winning_points};
use gridwright_runtime::stones::{Game, Outcome, Side};
use gridwright_runtime::{Cell, Status};

use super::figures::{Figure, supply, won};
use super::opponent::Opponent;
use crate::window::command::side_name;
use crate::window::theme::{Look, to_scene};
use crate::window::widget::board::frame;

pub fn scene(game: &Game, palette: &Palette) -> Scene {
    let mut scene = draw::board(&draw::position(game), &game.forbidden_points(), palette);
    scene
        .plates
        .extend(game.last_move().map(|cell| Plate::on(cell, 0.37, palette.wrong).rounded(0.13)));
    if let Some(Outcome::Five { cells: line, .. }) = game.outcome() {
        scene.lines.push(Line::through(line, 0.14, palette.wrong));
    }
    scene
}

pub fn overlay(game: &Game, hinted: Option<Cell>, hover: Option<Cell>, look: &Look) -> Scene {
    let free = hover.filter(|&cell| {
        game.size().contains(cell) && game.stone(cell).is_none() && game.outcome().is_none()
    });
    let ghost = free.map(|cell| draw::stone(cell, game.to_move(), 0.5));
    let hinted = hinted.map(|cell| frame(cell, 0.1, to_scene(look.good)).rounded(0.48));
    Scene { plates: ghost.into_iter().chain(hinted).collect(), ..Scene::default() }
}

pub fn headline(game: &Game, status: Status, opponent: Option<Opponent>) -> (Text, Option<bool>) {
    match (game.outcome(), game.moves_left()) {
        (Some(Outcome::Five { .. }), Some(_)) if game.is_won() => won(game.allowance()),
        (Some(Outcome::Five { .. }), _) if let Some(opponent) = opponent => {
            let has_won = !opponent.has_won(game);
            (if has_won { text!("you-win") } else { text!("opponent-wins") }, Some(has_won))
        }
        (Some(Outcome::Five { side, .. }), _) => {
            (text!("side-wins", side = side_name(*side)), Some(game.is_won()))
        }
        (Some(Outcome::BothPassed), _) => (text!("both-passed"), None),
        (Some(_), None) => (text!("drawn"), None),
        (Some(_), Some(_)) => (text!("out-of-moves"), Some(false)),
        _ if game.allowance().is_out_of_time() => (text!("time-is-up"), Some(false)),
        (None, Some(_)) if status == Status::Lost => (text!("no-four-left"), Some(false)),
        (None, Some(_)) if let Some(cell) = forbidden_block(game) => {
            (text!("block-is-forbidden", cell = cell), None)
        }
        (None, Some(_)) => (text!("playing-puzzle", side = side_name(game.to_move())), None),
        _ if opponent.is_some() => (text!("your-move", side = side_name(game.to_move())), None),
        (None, None) => (text!("playing-stones", side = side_name(game.to_move())), None),
    }
}

/// The point at which renju has kept Black from blocking White's four. Black's answer elsewhere
/// would look like a blunder.
fn forbidden_block(game: &Game) -> Option<Cell> {
    if game.to_move() != Side::White || !game.can_undo() {
        return None;
    }
    let fives = winning_points(&draw::position(game), Side::White, Rules::Renju);
    fives.into_iter().find(|five| game.forbidden_points().contains(five))
}

pub fn figures(game: &Game, rules: Rules) -> Vec<Figure> {
    let captures =
        |side| (text!("captures", side = side_name(side)), game.captures(side).to_string());
    let captures =
        [Side::Black, Side::White].into_iter().filter(|_| rules.has_captures()).map(captures);
    let moves = game.moves_left().map(|left| (text!("moves-left"), left.to_string()));
    moves
        .into_iter()
        .chain(captures)
        .chain([supply(text!("field-hints"), game.allowance().hints_left())])
        .collect()
}

/// What differs from plain gomoku.
pub fn explain(rules: Rules) -> Option<Text> {
    match rules {
        Rules::ExactFive => Some(text!("rule-exact-five")),
        Rules::Renju => Some(text!("rule-renju")),
        Rules::Gomoku | Rules::Go => None,
    }
}
