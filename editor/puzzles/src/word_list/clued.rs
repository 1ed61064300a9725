//! A table with a column headed `clue`. Its cells hold prose, so it is read as CSV.

use super::{Entry, FREQUENCY_HEADINGS, WORD_HEADINGS, frequency, is_one_of};

const CLUE_HEADINGS: [&str; 4] = ["clue", "clues", "线索", "단서"];
const OTHER_WORD_HEADINGS: [&str; 8] =
    ["answer", "answers", "term", "entry", "idiom", "成语", "答案", "정답"];
const NUMBER_HEADINGS: [&str; 5] = ["", "#", "id", "no", "rank"];
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', '，'];
/// The headings are looked for in so many lines.
const TOP_LINES: usize = 20;

struct Columns {
    separator: char,
    count: usize,
    word: usize,
    /// If not, the words are taken to be in the first column that is nothing else.
    is_word_headed: bool,
    clue: usize,
    frequency: Option<usize>,
}

/// `None` for a list without such a column.
pub fn entries(text: &str) -> Option<Vec<Entry>> {
    let mut rest = text;
    for line in text.split_inclusive(['\n', '\r']).take(TOP_LINES) {
        rest = &rest[line.len()..];
        if let Some(columns) = SEPARATORS.into_iter().find_map(|one| Columns::headed(line, one)) {
            let entries = columns.read(rest);
            // Otherwise this is a line of words that has CLUE among them.
            let prose =
                entries.iter().filter(|entry| entry.clue.contains([' ', '，', '。'])).count();
            if columns.is_word_headed || 2 * prose > entries.len() {
                return Some(entries);
            }
        }
    }
    None
}

fn records(text: &str, separator: char) -> Vec<Vec<String>> {
    // The reader takes only a separator of one byte.
    let (text, separator) = match separator {
        '，' => (text.replace(separator, "\t"), b'\t'),
        _ => (text.to_owned(), separator as u8),
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Reading text from memory, with rows of any length, cannot fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(String::from).collect()).collect()
}

/// A cell that was typed after a space keeps its quotes.
fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    let unquoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}

impl Columns {
    fn headed(line: &str, separator: char) -> Option<Self> {
        let headings = records(line, separator).pop()?;
        let find = |names: &[&str]| headings.iter().position(|cell| is_one_of(names, bare(cell)));
        let clue = find(&CLUE_HEADINGS)?;
        let headed = find(&WORD_HEADINGS).or_else(|| find(&OTHER_WORD_HEADINGS));
        let is_other = |cell: &String| {
            [&CLUE_HEADINGS[..], &FREQUENCY_HEADINGS, &NUMBER_HEADINGS]
                .iter()
                .all(|names| !is_one_of(names, bare(cell)))
        };
        let word = headed.or_else(|| headings.iter().position(is_other))?;
        let count = headings.iter().rposition(|cell| !cell.trim().is_empty())? + 1;
        Some(Self {
            separator,
            count,
            word,
            is_word_headed: headed.is_some(),
            clue,
            frequency: find(&FREQUENCY_HEADINGS),
        })
    }

    fn read(&self, text: &str) -> Vec<Entry> {
        let mut entries = Vec::new();
        for mut cells in records(text, self.separator) {
            while cells.len() > self.count && cells.pop_if(|cell| cell.trim().is_empty()).is_some()
            {
            }
            // A clue that was typed without quotes has been cut at its commas.
            let extra = cells.len().saturating_sub(self.count);
            if extra > 0 {
                let pieces = Vec::from_iter(cells.drain(self.clue + 1..=self.clue + extra));
                for piece in pieces {
                    cells[self.clue] += &format!("{}{piece}", self.separator);
                }
            }
            let cell = |column: usize| cells.get(column).map_or("", |cell| bare(cell));
            let word = cell(self.word);
            if !word.is_empty() && !word.starts_with(['#', '`']) && !word.starts_with("//") {
                entries.push(Entry {
                    word: word.into(),
                    with_number: None,
                    frequency: self.frequency.and_then(|column| frequency(cell(column))),
                    clue: cell(self.clue).into(),
                });
            }
        }
        entries
    }
}
