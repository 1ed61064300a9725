//! Playing a link level.
//!
//! A move happens at once, and only its picture takes time, so no click is ever lost.

use std::time::Instant;

use gridwright_puzzles::link::draw::{self, Viewer};
use gridwright_puzzles::scene::{Palette, Point, Scene, centre};
use gridwright_puzzles::text;
use gridwright_runtime::data::link::{Link, Spot, Tile};
use gridwright_runtime::link::{Game, Slide};
use gridwright_runtime::{Action, Cell, Effect, Event, Piece};

use super::figures::{Figure, supply};
use crate::window::theme::{Look, to_scene};
use crate::window::widget::board::frame;

/// Seconds.
const FLASH: f32 = 0.2;
const SLIDE: f32 = 0.18;

#[derive(Default)]
pub struct LinkInput {
    picked: Option<Cell>,
    hinted: Option<[Cell; 2]>,
    motion: Option<Motion>,
}

struct Motion {
    /// The tile that was removed and the path that flashes first. A shuffle has none.
    linked: Option<(Tile, Vec<Cell>)>,
    slides: Vec<Slide>,
    /// Where ice was hit.
    cracks: Vec<Cell>,
    began: Instant,
}

impl Motion {
    /// Below 0 while the path flashes, then from 0 to 1 as the tiles slide.
    fn progress(&self) -> f32 {
        (self.began.elapsed().as_secs_f32() - if self.linked.is_some() { FLASH } else { 0.0 })
            / SLIDE
    }

    /// Where a sliding piece is now. It speeds up as a falling one does.
    fn place(&self, slide: &Slide) -> Point {
        let share = self.progress().clamp(0.0, 1.0).powi(2);
        let ((x, y), (to_x, to_y)) = (centre(slide.from), centre(slide.to));
        (x + (to_x - x) * share, y + (to_y - y) * share)
    }

    fn flashing(&self) -> Option<&(Tile, Vec<Cell>)> {
        self.linked.as_ref().filter(|_| self.progress() < 0.0)
    }
}

impl LinkInput {
    pub fn tick(&mut self) {
        self.motion.take_if(|motion| motion.progress() >= 1.0);
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    fn slides(&self) -> impl Iterator<Item = &Slide> {
        self.motion.iter().flat_map(|motion| &motion.slides)
    }

    /// Where the piece of a cell is drawn now.
    pub fn place_of(&self, cell: Cell) -> Point {
        let slide = self.slides().find(|slide| slide.to == cell);
        self.motion.as_ref().zip(slide).map_or(centre(cell), |(motion, slide)| motion.place(slide))
    }

    /// A click on a tile picks it, or else tries to link it to the one that is picked.
    pub fn pick(&mut self, game: &Game, cell: Cell) -> Option<Action> {
        let picked = self.picked.take();
        if game.tile(cell).is_none() || picked == Some(cell) {
            return None;
        }
        self.picked = Some(cell);
        picked.map(|first| Action::Link(first, cell))
    }

    pub fn shows_hint(&self) -> bool {
        self.hinted.is_some()
    }

    /// Marks the pair of a hint, or starts to animate a move or a shuffle.
    pub fn show(&mut self, effect: Effect) {
        let mut motion =
            Motion { linked: None, slides: Vec::new(), cracks: Vec::new(), began: Instant::now() };
        let mut linking_path = None;
        for event in effect.events {
            match event {
                Event::Suggested { action: Action::Link(a, b), .. } => {
                    return self.hinted = Some([a, b]);
                }
                Event::Linked { path, .. } => linking_path = Some(path),
                Event::Removed { piece: Piece::Tile(tile), .. }
                    if let Some(path) = linking_path.take() =>
                {
                    motion.linked = Some((tile, path));
                }
                Event::Ice { cell, .. } => motion.cracks.push(cell),
                Event::Moved { slides, .. } => motion.slides.extend(slides),
                _ => {}
            }
        }
        *self = Self { motion: Some(motion), ..Self::default() };
    }
}

pub fn scene(game: &Game, link: &Link, input: &LinkInput, palette: &Palette) -> Scene {
    let mut at_rest = game.board().clone();
    for slide in input.slides() {
        at_rest.spots[slide.to] = Spot::Empty;
    }
    let mut scene = draw::position(link, &at_rest, Viewer::Player, palette);
    let Some(motion) = &input.motion else { return scene };
    for slide in &motion.slides {
        draw::piece(&mut scene, game.board().spots[slide.to], motion.place(slide), palette);
    }
    if let Some((tile, path)) = motion.flashing() {
        for &end in path.first().into_iter().chain(path.last()) {
            draw::piece(&mut scene, Spot::Tile(*tile), centre(end), palette);
        }
        scene.cover().lines.push(draw::path(path, game.size(), palette.accent));
    }
    let flown = (motion.began.elapsed().as_secs_f32() / (FLASH + SLIDE)).min(1.0);
    for &cell in &motion.cracks {
        draw::splinters(&mut scene, link, cell, flown);
    }
    scene
}

pub fn overlay(input: &LinkInput, look: &Look) -> Scene {
    let hinted =
        input.hinted.into_iter().flatten().map(|cell| frame(cell, 0.07, to_scene(look.doubtful)));
    let picked = input.picked.map(|cell| frame(cell, 0.08, look.board.accent));
    Scene { plates: hinted.chain(picked).collect(), ..Scene::default() }
}

pub fn figures(game: &Game) -> Vec<Figure> {
    vec![
        (text!("tiles-left"), game.tiles_left().to_string()),
        supply(text!("field-hints"), game.allowance().hints_left()),
        supply(text!("field-shuffles"), game.allowance().shuffles_left()),
    ]
}
