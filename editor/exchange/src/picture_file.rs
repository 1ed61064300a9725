//! Reads PNG and JPEG files, and writes PNG.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::{LoadError, LoadFault, read_bytes};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

const MAX_PICTURE_SIDE: u32 = 8192;

/// The picture, turned as its Exif orientation says.
pub fn read_picture(path: &Path) -> Result<RgbaImage, LoadError> {
    let bytes = read_bytes(path)?;
    let read = || {
        let mut reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
        let mut limits = Limits::default();
        limits.max_image_width = Some(MAX_PICTURE_SIDE);
        limits.max_image_height = Some(MAX_PICTURE_SIDE);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok(picture.into_rgba8())
    };
    let cause = |error| match error {
        ImageError::Limits(_) => text!("picture-too-large", limit = MAX_PICTURE_SIDE),
        other => text!("not-a-picture", cause = other.to_string()),
    };
    read().map_err(|error| LoadError { path: path.into(), fault: LoadFault::Io(cause(error)) })
}

/// As [`read_picture`], with an error that names the file.
pub(crate) fn read_art(path: &Path) -> Result<RgbaImage, Text> {
    read_picture(path).map_err(|error| text!("picture-unread", path = path, cause = error.cause()))
}

pub fn png(pixels: &RgbaImage) -> Result<Vec<u8>, Text> {
    let mut bytes = Cursor::new(Vec::new());
    pixels
        .write_to(&mut bytes, ImageFormat::Png)
        .map_err(|error| text!("io-other", cause = error.to_string()))?;
    Ok(bytes.into_inner())
}

/// A PNG as it stands in a web page or an SVG.
pub(crate) fn data_url(pixels: &RgbaImage) -> Result<String, Text> {
    Ok(format!("data:image/png;base64,{}", STANDARD.encode(png(pixels)?)))
}
