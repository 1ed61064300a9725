//! The runtime's opponent in free play, and the panel in which it is chosen.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Action;
use gridwright_runtime::stones::{self, Game, Side, Strength};
use iced::Element;
use iced::widget::{column, row};
use serde::{Deserialize, Serialize};

use super::{Message, random_seed};
use crate::window::command::{Command, PlayCommand, side_name, strength_name};
use crate::window::view::ViewContext;
use crate::window::view::controls::{heading, sends, wide_button};

#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub strength: Strength,
    pub side: Side,
    seed: u64,
}

/// An opponent as the player's progress keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedOpponent {
    /// From 0 for the weakest.
    strength: usize,
    is_black: bool,
}

const STRENGTHS: [Strength; 3] = [Strength::Weak, Strength::Medium, Strength::Strong];

impl Opponent {
    pub fn saved(self) -> Option<SavedOpponent> {
        let strength = STRENGTHS.iter().position(|&strength| strength == self.strength)?;
        Some(SavedOpponent { strength, is_black: self.side == Side::Black })
    }

    pub fn restored(saved: SavedOpponent) -> Option<Self> {
        let side = if saved.is_black { Side::Black } else { Side::White };
        Some(Self::new(*STRENGTHS.get(saved.strength)?, side))
    }

    /// Every opponent gets a random seed, so that games differ.
    pub fn new(strength: Strength, side: Side) -> Self {
        Self { strength, side, seed: random_seed() }
    }

    /// `None` unless it is its turn.
    pub fn next_move(&self, game: &Game) -> Option<Action> {
        let opponent = stones::Opponent::new(self.strength, self.seed);
        (game.to_move() == self.side).then(|| opponent.choose(game).ok())?
    }

    pub fn has_won(&self, game: &Game) -> bool {
        game.winner() == Some(self.side)
    }
}

pub fn view<'a>(ui: ViewContext, opponent: Option<Opponent>) -> Element<'a, Message> {
    let choice = |label: Text, command, is_chosen| {
        wide_button(label, is_chosen).on_press_maybe(sends(ui, Command::Play(command))).into()
    };
    let of_strength = |strength| {
        let is_chosen = opponent.map(|opponent| opponent.strength) == strength;
        choice(strength_name(strength), PlayCommand::Opponent(strength), is_chosen)
    };
    let strengths = STRENGTHS.map(Some);
    let sides = opponent.map(|opponent| {
        let of_side =
            |side| choice(side_name(side), PlayCommand::PlayAs(side), side != opponent.side);
        column![heading(text!("you-play")), row([Side::Black, Side::White].map(of_side)).spacing(5)]
            .spacing(7)
    });
    let none: Element<'a, Message> = of_strength(None);
    column![heading(text!("opponent")), none, row(strengths.map(of_strength)).spacing(5), sides]
        .spacing(7)
        .into()
}
