//! Brings pictures of any size to one.

use image::{RgbaImage, imageops};

/// In pixels.
pub const SIDE: u32 = 192;

/// The picture, scaled to fit the middle of a clear square.
pub fn square(picture: &RgbaImage) -> RgbaImage {
    let longest = picture.width().max(picture.height()).max(1);
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side * SIDE / longest).max(1));
    let mut square = RgbaImage::new(SIDE, SIDE);
    let margin = |side: u32| i64::from((SIDE - side) / 2);
    let scaled = imageops::thumbnail(picture, width, height);
    imageops::replace(&mut square, &scaled, margin(width), margin(height));
    square
}
