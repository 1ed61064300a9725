//! Masks drawn as pictures, at one pixel a cell or enlarged.

use std::path::Path;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::with_slots;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use image::{Rgba, RgbaImage};

use super::ambiguity::Ambiguity;
use super::collector::{Collector, Content, FoundBoard};
use super::grid;
use super::reason::{Place, Reason};
use crate::picture_file::read_picture;

/// JPEG keeps edges sharp only between blocks of this side.
const JPEG_BLOCK: u32 = 8;
/// In a JPEG, a cell is empty if its pixels are on average this light in their darkest channel.
const JPEG_WHITE: u64 = 224;

pub fn read(path: &Path, is_lossy: bool, collector: &mut Collector) -> Result<(), Reason> {
    let picture = read_picture(path)?;
    let (width, height) = picture.dimensions();
    let size = match collector.recipe.size {
        Some(size) => size,
        None => {
            let block = block_side(&picture);
            if is_lossy && block < JPEG_BLOCK {
                return Err(Ambiguity::picture_size(width, height).into());
            }
            collector.remark(text!("read-picture", block = block));
            grid::checked_size((height / block) as usize, (width / block) as usize)
                .map_err(|_| Ambiguity::picture_size(width, height))?
        }
    };
    // The pixel that is so many quarters into a cell.
    let pixel = |index: i32, quarters: i32, cells: i32, pixels: u32| {
        (4 * index + quarters) as u32 * pixels / (4 * cells) as u32
    };
    let is_slot = |Cell { row, col }| {
        let x = |quarters| pixel(col, quarters, size.cols, width);
        let y = |quarters| pixel(row, quarters, size.rows, height);
        if !is_lossy {
            return ink(picture.get_pixel(x(2), y(2))).is_some();
        }
        let middle = (y(1)..=y(3)).flat_map(|y| (x(1)..=x(3)).map(move |x| (x, y)));
        let lightness =
            |(x, y)| u64::from(picture.get_pixel(x, y).0.into_iter().min().unwrap_or(0));
        middle.clone().map(lightness).sum::<u64>() < JPEG_WHITE * middle.count() as u64
    };
    let kind = collector.recipe.kind.unwrap_or(Kind::Link);
    let puzzle = with_slots(kind, &Grid::from_fn(size, is_slot));
    grid::require_within(size, puzzle.max_side())?;
    collector.add(FoundBoard::new(Place::Picture, Content::Puzzle(puzzle, Vec::new())))
}

/// The side of a cell in pixels: the greatest common divisor of the picture's sides and of the
/// positions of all edges between colours.
fn block_side(picture: &RgbaImage) -> u32 {
    let (width, height) = picture.dimensions();
    // A small picture of one colour has no edges, and is taken to have a pixel for each cell.
    if width.max(height) <= 64
        && picture.pixels().all(|pixel| ink(pixel) == ink(picture.get_pixel(0, 0)))
    {
        return 1;
    }
    let mut block = gcd(width, height);
    for (x, y, pixel) in picture.enumerate_pixels() {
        let differs = |x, y| ink(picture.get_pixel(x, y)) != ink(pixel);
        if x % block != 0 && differs(x - 1, y) {
            block = gcd(block, x);
        }
        if y % block != 0 && differs(x, y - 1) {
            block = gcd(block, y);
        }
    }
    block
}

/// The pixel's colour, or `None` if it is nearly white or mostly transparent.
fn ink(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<[u8; 3]> {
    (alpha >= 128 && red.min(green).min(blue) < 245).then_some([red, green, blue])
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
