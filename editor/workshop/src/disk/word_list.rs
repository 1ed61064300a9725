//! Word lists from files.

use std::path::Path;

use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;

use super::decode::read_text;

/// A list from a file, with whatever its owner should be told about how it was read.
pub fn load(path: &Path, casing: &Casing) -> Result<(WordList, Vec<Text>), Text> {
    load_by(path, |text| WordList::parse(text, casing))
}

pub fn load_by(
    path: &Path,
    parse: impl FnOnce(&str) -> WordList,
) -> Result<(WordList, Vec<Text>), Text> {
    let decoded = read_text(path).map_err(|error| error.text())?;
    let list = parse(&decoded.text);
    if list.words.is_empty() {
        return Err(text!("list-is-empty", path = path));
    }
    let guess =
        decoded.guessed.map(|encoding| text!("encoding-guessed", path = path, encoding = encoding));
    let remarks = guess.into_iter().chain(list.remarks()).collect();
    Ok((list, remarks))
}
