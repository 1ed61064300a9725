//! Cuts a sprite sheet into tiles.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::KINDS;
use image::{GenericImageView, RgbaImage};

use super::square::square;
use crate::picture_file::read_art;

/// Its cells in reading order, without the clear ones. `grid` is its rows and columns, which a
/// single row or column of squares does not need.
pub fn cut(path: &Path, grid: Option<(u32, u32)>) -> Result<Vec<RgbaImage>, Text> {
    let sheet = read_art(path)?;
    let (width, height) = sheet.dimensions();
    let side = width.min(height).max(1);
    let is_strip = width != height && width % side == 0 && height % side == 0;
    let (rows, cols) = grid
        .or(is_strip.then_some((height / side, width / side)))
        .ok_or(text!("sheet-without-grid", path = path))?;
    if height.checked_rem(rows) != Some(0) || width.checked_rem(cols) != Some(0) {
        return Err(text!(
            "sheet-misfit",
            path = path,
            width = width,
            height = height,
            rows = rows,
            cols = cols
        ));
    }
    let (width, height) = (width / cols, height / rows);
    let cell = |index| sheet.view(index % cols * width, index / cols * height, width, height);
    let painted =
        (0..rows * cols).map(cell).filter(|cell| cell.pixels().any(|(_, _, pixel)| pixel[3] > 0));
    Ok(painted.take(KINDS).map(|cell| square(&cell.to_image())).collect())
}
