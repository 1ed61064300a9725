//! Word lists from files.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;

use super::read_text;

/// A list from a file, with whatever its owner should be told about how it was read.
pub fn load(path: &Path) -> Result<(WordList, Vec<Text>), Text> {
    let decoded = read_text(path).map_err(|error| error.text())?;
    let list = WordList::parse(&decoded.text);
    let guess =
        decoded.guessed.map(|encoding| text!("encoding-guessed", path = path, encoding = encoding));
    let skipped = (!list.passed_over.is_empty())
        .then(|| text!("list-passed-over", entries = text::list(&list.passed_over)));
    if list.words.is_empty() {
        Err(text!("list-is-empty", path = path))
    } else {
        Ok((list, guess.into_iter().chain(skipped).collect()))
    }
}
