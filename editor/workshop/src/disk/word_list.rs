//! Word lists from files.

use std::path::Path;

use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;

use super::decode::{decode, read_bytes};

/// A list from a file, with whatever its owner should be told about how it was read.
pub fn load(path: &Path, casing: &Casing) -> Result<(WordList, Vec<Text>), Text> {
    load_by(path, |text| WordList::parse(text, casing))
}

pub fn load_by(
    path: &Path,
    parse: impl FnOnce(&str) -> WordList,
) -> Result<(WordList, Vec<Text>), Text> {
    let bytes = read_bytes(path).map_err(|error| error.text())?;
    // The signatures of xlsx and xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(text!("list-is-workbook", path = path));
    }
    let decoded = decode(&bytes).undamaged(path).map_err(|error| error.text())?;
    let list = parse(&decoded.text);
    if list.words.is_empty() {
        return Err(text!("list-is-empty", path = path));
    }
    let guess =
        decoded.guessed.map(|encoding| text!("encoding-guessed", path = path, encoding = encoding));
    let remarks = guess.into_iter().chain(list.remarks()).collect();
    Ok((list, remarks))
}
