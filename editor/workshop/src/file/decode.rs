//! Files to bytes, to pictures, and to text in whichever encoding it was saved.

use std::io::{Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use gridwright_runtime::data::{MAX_BYTES, error_at, plain_text, too_large};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use super::atomic::open_patiently;
use super::{LoadError, LoadFault};
use crate::text;

const MAX_PICTURE_SIDE: u32 = 8192;

#[derive(Debug)]
pub struct Decoded {
    /// Without a byte order mark, and with Unix line ends.
    pub text: String,
    pub has_crlf: bool,
    /// The encoding, if it had to be guessed. People should be told.
    pub guessed: Option<&'static str>,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, LoadError> {
    let (mut bytes, limit) = (Vec::new(), MAX_BYTES as u64);
    let mut read = || {
        let file = open_patiently(path)?;
        Ok(file.metadata()?.len() <= limit
            && file.take(limit + 1).read_to_end(&mut bytes)? <= MAX_BYTES)
    };
    if !read().map_err(|error| LoadError::io(path, &error))? {
        return Err(LoadError::in_text(path, "", too_large()));
    }
    Ok(bytes)
}

/// A PNG or JPEG picture, the right way up.
pub fn read_picture(path: &Path) -> Result<RgbaImage, LoadError> {
    let bytes = read_bytes(path)?;
    let read = || {
        let mut reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) =
            (Some(MAX_PICTURE_SIDE), Some(MAX_PICTURE_SIDE));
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

pub fn read_text(path: &Path) -> Result<Decoded, LoadError> {
    decode(path, &read_bytes(path)?)
}

pub fn decode(path: &Path, bytes: &[u8]) -> Result<Decoded, LoadError> {
    let known = encoding_of(bytes);
    let encoding = known.unwrap_or_else(|| guess(bytes));
    let (raw, _, is_damaged) = encoding.decode(bytes);
    let text = plain_text(&raw).into_owned();
    if is_damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = format!("this is not valid {}; save the file as UTF-8", encoding.name());
        return Err(LoadError::in_text(path, &text, error_at(&text, offset, cause)));
    }
    Ok(Decoded {
        text,
        has_crlf: raw.contains("\r\n"),
        guessed: known.is_none().then(|| encoding.name()),
    })
}

fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        _ if let Some((encoding, _)) = Encoding::for_bom(bytes) => Some(encoding),
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ if std::str::from_utf8(bytes).is_ok() => Some(UTF_8),
        _ => {
            // UTF-8 with a few damaged bytes must not be mistaken for another encoding.
            let (mut sound, mut damaged) = (0, 0);
            for chunk in bytes.utf8_chunks() {
                sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
                damaged += usize::from(!chunk.invalid().is_empty());
            }
            (sound > 4 * damaged).then_some(UTF_8)
        }
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = chardetng::EncodingDetector::new();
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(1 << 16).collect();
    detector.feed(&sample, false);
    detector.guess(None, false)
}
