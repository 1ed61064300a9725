//! Reads files as bytes and as text. Every reader of text goes through [`decode`].

use std::io::Read;
use std::path::Path;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use gridwright_runtime::data::{MAX_BYTES, error_at, plain_text, too_large};

use super::LoadError;
use super::atomic::open_with_retry;

#[derive(Debug)]
pub struct Decoded {
    /// Without a byte order mark, and with Unix line ends.
    pub text: String,
    pub has_crlf: bool,
    /// The encoding, if it had to be guessed. The user should be told.
    pub guessed: Option<&'static str>,
    /// The encoding, if some bytes are not valid in it. The text has U+FFFD in their place.
    damaged: Option<&'static str>,
}

impl Decoded {
    /// Fails at the first invalid byte.
    pub fn undamaged(self, path: &Path) -> Result<Self, LoadError> {
        let Some(encoding) = self.damaged else { return Ok(self) };
        let offset = self.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = format!("this is not valid {encoding}; save the file as UTF-8");
        Err(LoadError::in_text(path, &self.text, error_at(&self.text, offset, cause)))
    }
}

/// Fails on a file of more than `MAX_BYTES`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, LoadError> {
    let limit = MAX_BYTES as u64;
    let mut bytes = Vec::new();
    let mut read = || {
        let file = open_with_retry(path)?;
        Ok(file.metadata()?.len() <= limit
            && file.take(limit + 1).read_to_end(&mut bytes)? <= MAX_BYTES)
    };
    if !read().map_err(|error| LoadError::io(path, &error))? {
        return Err(LoadError::in_text(path, "", too_large()));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<Decoded, LoadError> {
    decode(&read_bytes(path)?).undamaged(path)
}

/// Reads UTF-8 and UTF-16, with or without a byte order mark. chardetng guesses any other encoding.
pub fn decode(bytes: &[u8]) -> Decoded {
    let known = match bytes {
        _ if let Some((encoding, _)) = Encoding::for_bom(bytes) => Some(encoding),
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => is_meant_as_utf_8(bytes).then_some(UTF_8),
    };
    let (raw, encoding, is_damaged) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    Decoded {
        text: plain_text(&raw).into_owned(),
        has_crlf: raw.contains("\r\n"),
        guessed: known.is_none().then(|| encoding.name()),
        damaged: is_damaged.then(|| encoding.name()),
    }
}

/// UTF-8 with a few damaged bytes counts, or it would be misread as another encoding.
fn is_meant_as_utf_8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let errors = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    valid.filter(|c| !c.is_ascii()).count() > 4 * errors
}

/// The detector is slow, so it gets only the first 64 KiB of the lines that are not ASCII.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let mut detector = EncodingDetector::new();
    detector.feed(&Vec::from_iter(lines.flatten().copied().take(1 << 16)), false);
    detector.guess(None, false)
}
