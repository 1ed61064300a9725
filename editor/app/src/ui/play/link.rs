//! Playing a link level.
//!
//! A move happens at once, and only its picture takes time, so no click is ever lost.

use std::collections::HashMap;
use std::time::Instant;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::Spot;
use gridwright_runtime::link::{Game, Move, Refusal, Slide};
use gridwright_workshop::link::draw;
use gridwright_workshop::scene::{Palette, Scene, centre};
use gridwright_workshop::text;

use super::Figure;
use crate::ui::overlay::frame;
use crate::ui::theme::{Look, to_colour};

/// Seconds.
const FLASH: f32 = 0.2;
const SLIDE: f32 = 0.18;

#[derive(Default)]
pub struct Hand {
    picked: Option<Cell>,
    hinted: Option<[Cell; 2]>,
    motion: Option<Motion>,
}

struct Motion {
    /// The move whose path flashes first. A shuffle has none.
    made: Option<Move>,
    slides: Vec<Slide>,
    began: Instant,
}

impl Motion {
    /// Below 0 while the path flashes, then from 0 to 1 as the tiles slide.
    fn progress(&self) -> f32 {
        (self.began.elapsed().as_secs_f32() - if self.made.is_some() { FLASH } else { 0.0 }) / SLIDE
    }

    fn flashing(&self) -> Option<&Move> {
        self.made.as_ref().filter(|_| self.progress() < 0.0)
    }
}

impl Hand {
    pub fn tick(&mut self) {
        self.motion.take_if(|motion| motion.progress() >= 1.0);
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    fn animate(&mut self, made: Option<Move>, slides: Vec<Slide>) {
        *self = Self {
            motion: Some(Motion { made, slides, began: Instant::now() }),
            ..Self::default()
        };
    }
}

fn refuse(hand: &mut super::Hand, refusal: Refusal) {
    hand.refuse(text!(match refusal {
        Refusal::NoPath => "refused-no-path",
        Refusal::OutOfTime => "time-is-up",
        Refusal::NoHints => "refused-no-hints",
        Refusal::NoMove => "stuck",
        Refusal::NoShuffles => "refused-no-shuffles",
        Refusal::NoArrangement => "refused-no-arrangement",
        _ => "refused-different-kinds",
    }));
}

pub fn pick(game: &mut Game, hand: &mut super::Hand, cell: Cell) {
    let picked = hand.link.picked.take();
    if game.tile(cell).is_none() || picked == Some(cell) {
        return;
    }
    hand.link.picked = Some(cell);
    match picked.map(|first| game.link(first, cell)) {
        Some(Ok(made)) => {
            hand.link.animate(Some(made.clone()), made.slides);
            hand.refusal = None;
        }
        Some(Err(refusal)) => refuse(hand, refusal),
        None => {}
    }
}

pub fn hint(game: &mut Game, hand: &mut super::Hand) {
    // Asking again for the hint on show costs nothing.
    match hand.link.hinted.map_or_else(|| game.hint(), Ok) {
        Ok(pair) => hand.link.hinted = Some(pair),
        Err(refusal) => refuse(hand, refusal),
    }
}

pub fn shuffle(game: &mut Game, hand: &mut super::Hand) {
    match game.shuffle() {
        Ok(slides) => hand.link.animate(None, slides),
        Err(refusal) => refuse(hand, refusal),
    }
}

pub fn scene(game: &Game, hand: &Hand, palette: &Palette) -> Scene {
    let slides = hand.motion.iter().flat_map(|motion| &motion.slides);
    let origins: HashMap<Cell, Cell> = slides.map(|slide| (slide.to, slide.from)).collect();
    let at_rest = Grid::from_fn(game.size(), |cell| match game.tile(cell) {
        Some(tile) if !origins.contains_key(&cell) => Spot::Tile(tile),
        _ if game.is_wall(cell) => Spot::Wall,
        _ => Spot::Empty,
    });
    let mut scene = draw::board(&at_rest, palette);
    let Some(motion) = &hand.motion else { return scene };
    let share = motion.progress().clamp(0.0, 1.0).powi(2);
    for Slide { from, to, .. } in &motion.slides {
        let ((x, y), (to_x, to_y)) = (centre(*from), centre(*to));
        let now = (x + (to_x - x) * share, y + (to_y - y) * share);
        game.tile(*to).into_iter().for_each(|tile| draw::tile(&mut scene, tile, now, palette));
    }
    if let Some(Move { tile, path, .. }) = motion.flashing() {
        path.first()
            .into_iter()
            .chain(path.last())
            .for_each(|&end| draw::tile(&mut scene, *tile, centre(end), palette));
        scene.lines.push(draw::path(path, game.size(), palette.accent));
    }
    scene
}

pub fn overlay(hand: &Hand, look: &Look) -> Scene {
    let hinted =
        hand.hinted.into_iter().flatten().map(|cell| frame(cell, 0.07, to_colour(look.doubtful)));
    let picked = hand.picked.map(|cell| frame(cell, 0.08, look.board.accent));
    Scene { plates: hinted.chain(picked).collect(), ..Scene::default() }
}

pub fn figures(game: &Game) -> Vec<Figure> {
    vec![
        (text!("tiles-left"), game.tiles_left().to_string()),
        super::supply("field-hints", game.allowance().hints_left()),
        super::supply("field-shuffles", game.allowance().shuffles_left()),
    ]
}
