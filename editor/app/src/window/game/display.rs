//! What a game in play shows: its board, its headline and its figures.

use gridwright_exchange::art::Art;
use gridwright_puzzles::scene::{Palette, Scene};
use gridwright_puzzles::setting::clock;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, marks, text};
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Cell, Game};

use super::figures::{Figure, won};
use super::{Play, link, stones, sudoku, word_path};
use crate::window::theme::Look;
use crate::window::widget::board::frame;

impl Play {
    pub(super) fn scene(&self, art: &Art, palette: &Palette) -> Scene {
        if self.is_paused {
            return Scene::default();
        }
        let palette = &art.palette(palette);
        let mut scene = self.board_scene(palette);
        let marks = self.game.iter().flat_map(Game::marks);
        let places = marks.map(|(name, cell)| (name, self.input.link.place_of(cell)));
        marks::draw(&mut scene, places, &art.styles, palette);
        scene
    }

    fn board_scene(&self, palette: &Palette) -> Scene {
        match &self.game {
            Some(Game::Link(game)) if let Puzzle::Link(level) = &self.entry.level.puzzle => {
                link::scene(game, level, &self.input.link, palette)
            }
            Some(Game::Sudoku(game)) => sudoku::scene(
                game,
                &self.input.sudoku,
                self.input.cursor,
                self.input.refusal.is_some(),
                palette,
            ),
            Some(Game::Stones(game)) => stones::scene(game, palette),
            Some(Game::WordPath(game)) => word_path::scene(game, &self.input.words, palette),
            _ => draw::level(&self.entry.level.puzzle, palette),
        }
    }

    pub(super) fn overlay(&self, hover: Option<Cell>, look: &Look) -> Scene {
        let mut scene = match &self.game {
            _ if self.is_paused => return Scene::default(),
            Some(Game::Link(_)) => link::overlay(&self.input.link, look),
            Some(Game::WordPath(game)) => word_path::overlay(game, look),
            Some(Game::Stones(game)) => stones::overlay(game, self.input.hinted_point, hover, look),
            _ => Scene::default(),
        };
        scene.plates.extend(
            self.input.shows_cursor.then(|| frame(self.input.cursor, 0.04, look.board.accent)),
        );
        scene
    }

    /// How the game stands, and whether that is good news, bad news or neither.
    pub(super) fn headline(&self) -> (Text, Option<bool>) {
        match &self.game {
            None => (text!("cannot-start"), Some(false)),
            _ if self.is_paused => (text!("paused"), None),
            Some(any @ Game::Stones(game)) => stones::headline(game, any.status(), self.opponent),
            Some(game) if game.is_won() => won(game.allowance()),
            Some(game) if game.allowance().is_out_of_time() => (text!("time-is-up"), Some(false)),
            Some(any @ Game::Link(game)) if game.is_stuck() => {
                let is_lost = any.status() == gridwright_runtime::Status::Lost;
                (if is_lost { text!("stuck-for-good") } else { text!("stuck") }, Some(false))
            }
            Some(Game::Link(_)) => (text!("playing-link"), None),
            Some(Game::Sudoku(_)) => (text!("playing-sudoku"), None),
            Some(Game::WordPath(game)) if game.is_straight() => {
                (text!("playing-word-search"), None)
            }
            Some(_) => (text!("playing-words"), None),
        }
    }

    pub(super) fn words(&self) -> Option<&gridwright_runtime::word_path::Game> {
        if let Some(Game::WordPath(game)) = &self.game { Some(game) } else { None }
    }

    /// What the hints have told so far.
    pub(super) fn hints(&self) -> impl Iterator<Item = Text> {
        self.words().into_iter().flat_map(|game| game.hints_given()).map(word_path::describe)
    }

    pub(super) fn refusal(&self) -> Option<&Text> {
        self.input.refusal.as_ref().map(|(reason, _)| reason)
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        let Some(game) = &self.game else { return Vec::new() };

        let time = match game.allowance().time_left() {
            Some(left) => (text!("time-left"), clock(left.div_ceil(1000))),
            None => (text!("time-played"), clock(game.allowance().elapsed() / 1000)),
        };
        let own = match game {
            Game::Link(game) => link::figures(game),
            Game::Sudoku(game) => sudoku::figures(game),
            Game::Stones(game) if let Puzzle::Stones(level) = &self.entry.level.puzzle => {
                stones::figures(game, level.rules)
            }
            Game::WordPath(game) => word_path::figures(game),
            _ => Vec::new(),
        };
        let seed =
            (self.is_dealt() || self.is_disguised).then(|| (text!("seed"), self.seed.to_string()));
        [time].into_iter().chain(own).chain(seed).collect()
    }
}
