//! A list whose headings name a column of clues or of frequencies. It is read as CSV, by its columns.

use super::{Entry, FREQUENCY_HEADINGS, WORD_HEADINGS, frequency, is_one_of};

const CLUE_HEADINGS: [&str; 7] = ["clue", "clues", "线索", "단서", "hint", "提示", "힌트"];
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
    clue: Option<usize>,
    frequency: Option<usize>,
    /// Whether the headings are `word` and `clue` themselves.
    is_certain: bool,
}

/// `None` for a list without such headings.
pub fn entries(text: &str) -> Option<Vec<Entry>> {
    let mut rest = text;
    for line in text.split_inclusive(['\n', '\r']).take(TOP_LINES) {
        rest = &rest[line.len()..];
        if let Some(columns) = SEPARATORS.into_iter().find_map(|one| Columns::headed(line, one)) {
            let entries = columns.read(rest);
            // Without prose or numbers beneath, this is a line of words that has CLUE or COUNT among them.
            let is_prose = |clue: &str| {
                clue.contains(' ') || clue.chars().filter(|&c| c >= '\u{2e80}').count() > 4
            };
            let fitting =
                entries.iter().filter(|one| is_prose(&one.clue) || one.frequency.is_some());
            if columns.is_certain || 2 * fitting.count() >= entries.len().max(1) {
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
        let headings = line.contains(separator).then(|| records(line, separator).pop())??;
        let find = |names: &[&str]| headings.iter().position(|cell| is_one_of(names, bare(cell)));
        let clue = find(&CLUE_HEADINGS);
        let frequency = find(&FREQUENCY_HEADINGS);
        let is_other = |cell: &String| {
            let known = [&CLUE_HEADINGS[..], &FREQUENCY_HEADINGS, &NUMBER_HEADINGS];
            clue.is_some() && known.iter().all(|names| !is_one_of(names, bare(cell)))
        };
        let named = find(&WORD_HEADINGS).or_else(|| find(&OTHER_WORD_HEADINGS));
        let word = named.or_else(|| headings.iter().position(is_other))?;
        let count = headings.iter().rposition(|cell| !cell.trim().is_empty())? + 1;
        let is_certain = find(&WORD_HEADINGS).and(find(&CLUE_HEADINGS[..4])).is_some();
        clue.or(frequency).map(|_| Self { separator, count, word, clue, frequency, is_certain })
    }

    fn read(&self, text: &str) -> Vec<Entry> {
        // A quote that is never closed would swallow all the rows after it.
        let parts = match text.matches('"').count() % 2 {
            0 => vec![text],
            _ => text.split(['\n', '\r']).collect(),
        };
        let rows = parts.into_iter().flat_map(|part| records(part, self.separator));
        let mut entries = Vec::from_iter(rows.filter_map(|cells| self.entry(cells)));
        let sum: f64 = entries.iter().filter_map(|entry| entry.frequency).sum();
        entries.pop_if(|last| last.is_total_of(sum));
        entries
    }

    fn entry(&self, mut cells: Vec<String>) -> Option<Entry> {
        cells.truncate(cells.iter().rposition(|cell| !cell.trim().is_empty())? + 1);
        // A clue or a number that was typed without quotes has been cut at its commas.
        let extra = cells.len().saturating_sub(self.count);
        if let Some(cut) = self.clue.or(self.frequency).filter(|_| extra > 0) {
            let whole = cells[cut..=cut + extra].join(&self.separator.to_string());
            cells.splice(cut..=cut + extra, [whole]);
        }
        let cell = |column: Option<usize>| {
            column.and_then(|at| cells.get(at)).map_or("", |cell| bare(cell))
        };
        let word = cell(Some(self.word));
        let is_remark = word.is_empty() || word.starts_with(['#', '`']) || word.starts_with("//");
        let counted = cell(self.frequency).split(['#', '/']).next().and_then(frequency);
        (!is_remark).then(|| Entry {
            frequency: counted,
            clue: cell(self.clue).into(),
            ..Entry::of(word)
        })
    }
}
