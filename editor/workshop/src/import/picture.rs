//! Masks drawn as pictures, at one pixel a cell or enlarged.

use std::path::Path;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use image::Rgba;

use super::cells::within_limit;
use super::{Choice, Content, Doubt, Found, Harvest};
use crate::file::read_picture;
use crate::kind::Kind;
use crate::text;

/// `None` for white and for transparent, give or take what saving does to them.
fn ink(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<[u8; 3]> {
    (alpha >= 128 && red.min(green).min(blue) < 245).then_some([red, green, blue])
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(super) fn read(path: &Path, harvest: &mut Harvest) -> Result<(), Doubt> {
    let (picture, options) = (read_picture(path)?, harvest.options);
    let (width, height) = picture.dimensions();
    let size = match options.size {
        Some(size) => size,
        None => {
            // Every edge between two colours lies on the grid of blocks.
            let mut block = gcd(width, height);
            for (x, y, pixel) in picture.enumerate_pixels() {
                let differs = |x, y| ink(picture.get_pixel(x, y)) != ink(pixel);
                block = if x % block != 0 && differs(x - 1, y) { gcd(block, x) } else { block };
                block = if y % block != 0 && differs(x, y - 1) { gcd(block, y) } else { block };
            }
            // A small picture of one colour has no edges to tell its blocks by.
            if width.max(height) <= 64
                && picture.pixels().all(|pixel| ink(pixel) == ink(picture.get_pixel(0, 0)))
            {
                block = 1;
            }
            harvest.remark(text!("read-picture", block = block));
            within_limit((height / block) as usize, (width / block) as usize).map_err(|_| {
                Doubt {
                    reason: text!("picture-has-no-grid", width = width, height = height),
                    choices: vec![Choice::new(text!("means-sampled"), "size", "")],
                }
            })?
        }
    };
    let middle =
        |at: i32, cells: i32, pixels: u32| (2 * at + 1) as u32 * pixels / (2 * cells) as u32;
    let is_slot = |Cell { row, col }| {
        ink(picture.get_pixel(middle(col, size.cols, width), middle(row, size.rows, height)))
            .is_some()
    };
    let puzzle = options.kind.unwrap_or(Kind::Link).with_slots(&Grid::from_fn(size, is_slot));
    if puzzle.size() != size {
        return Err(text!(
            "board-too-large",
            rows = size.rows,
            cols = size.cols,
            limit = crate::board::Board::max_side(&puzzle)
        )
        .into());
    }
    harvest.add(Found::new(text!("the-picture"), Content::Puzzle(puzzle, Vec::new())))
}
