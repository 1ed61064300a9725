//! A studio's own pictures. A scene only names them; its painter has their pixels.

use gridwright_runtime::data::MAX_MARKS;
use gridwright_runtime::data::link::{KINDS, Tile};

use super::Point;

/// One of the things that can have a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Picture(usize);

impl Picture {
    pub const WALL: Self = Self(KINDS);
    pub const ROCK: Self = Self(KINDS + 1);
    pub const ICE: Self = Self(KINDS + 2);
    pub const GROUND: Self = Self(KINDS + 3);
    const FIRST_MARK: usize = KINDS + 4;

    pub fn tile(tile: Tile) -> Self {
        Self(tile.index())
    }

    /// By its place among the marks that the pack declares.
    pub fn mark(index: usize) -> Self {
        Self(Self::FIRST_MARK + index.min(MAX_MARKS - 1))
    }

    /// Its bit in a palette's `pictures`.
    pub fn index(self) -> usize {
        self.0
    }
}

const _: () = assert!(Picture::FIRST_MARK + MAX_MARKS <= u128::BITS as usize);

/// A picture in a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub picture: Picture,
    pub centre: Point,
    pub side: f32,
    pub opacity: f32,
}
