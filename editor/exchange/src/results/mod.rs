//! Players' results, from an analytics tool's sheet or from the log of playtests.

mod headings;
pub mod log;

use std::collections::HashMap;
use std::path::Path;

use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Key, Played};
use gridwright_workshop::props::decimal;

use crate::table::{Form, Ids, Line, Sheet};
use headings::Heading;

/// How many levels a note names.
const MOST_NAMED: usize = 5;

/// In seconds. More is a time of day, or milliseconds.
const LONGEST_GAME: f64 = 4.0 * 3600.0;

const FORM: Form = Form {
    is_key_column: |name| Some(Heading::of(name)? == Heading::Level),
    no_headings: || text!("results-no-headings"),
    has_dates: false,
};

/// The rows of a sheet, which may be about several packs.
#[derive(Clone, Debug)]
pub struct Results(Vec<Row>);

#[derive(Clone, Debug)]
struct Row {
    level: String,
    pack: String,
    puzzle_hash: String,
    played: Played,
}

/// The results that are about one pack.
#[derive(Default)]
pub struct Matched {
    pub players: HashMap<Key, Played>,
    /// The names in the rows that match no level.
    pub unknown: Vec<String>,
    /// The levels of the rows that are about a puzzle which has changed or gone since.
    pub outdated: Vec<String>,
    /// Whether the rows gave the levels' numbers, and not their ids.
    pub is_by_number: bool,
    /// Whether the rows said which pack they are about.
    pub names_pack: bool,
    pub lacks_seconds: bool,
}

impl Matched {
    /// What its reader should know of how the sheet was read.
    pub fn note(&self) -> Option<Text> {
        let named = first_few(&self.unknown);
        (!self.unknown.is_empty())
            .then(|| text!("results-unknown", count = self.unknown.len(), levels = named))
            .or(self.note_on_outdated())
            .or(self.lacks_seconds.then(|| text!("results-no-seconds")))
    }

    pub fn note_on_outdated(&self) -> Option<Text> {
        let named = first_few(&self.outdated);
        let count = self.outdated.len();
        (count > 0).then(|| text!("results-outdated", count = count, levels = named))
    }
}

fn first_few(levels: &[String]) -> String {
    text::list(&levels[..levels.len().min(MOST_NAMED)])
}

impl Results {
    pub fn read(path: &Path) -> Result<Self, Text> {
        let sheet = Sheet::read_as(path, FORM)?;
        let places = headings::places(&sheet.headings)?;
        let read = |(&number, line): (&usize, &Line)| {
            let is_stray = |place| {
                !sheet.headings.contains_key(place) && Some(place) > sheet.headings.keys().next()
            };
            let row = match line.iter().find(|(place, _)| is_stray(place)) {
                // A row of sums may have its label anywhere.
                Some((_, stray))
                    if places
                        .get(&Heading::Level)
                        .is_some_and(|place| line.contains_key(place)) =>
                {
                    Err(text!("table-stray-cell", value = stray.clone().unwrap_or_default()))
                }
                _ => read_row(line, &places),
            };
            row.map_err(|fault| fault.about(text!("table-row", row = number)))
        };
        sheet.lines.iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// A pack's own table has `id` and `seconds` too, but no attempts.
    pub fn has_attempts(&self) -> bool {
        self.0.iter().any(|row| row.played.attempts.is_some())
    }

    /// A row names its level by id or, if no row does that, by number. `file` is the pack's.
    pub fn of(&self, pack: &Contents, file: Option<&Path>) -> Result<Matched, Text> {
        let names = [file.and_then(Path::file_name), file.and_then(Path::file_stem)];
        let is_own = |row: &&Row| {
            row.pack.is_empty()
                || row.pack == pack.header.id
                || names.contains(&Some(row.pack.as_ref()))
        };
        let rows = Vec::from_iter(self.0.iter().filter(is_own).filter(|row| !row.level.is_empty()));
        let ids = Ids::of(pack);
        let has_id =
            |row: &&Row| !ids.candidates(&row.level).is_empty() || !row.puzzle_hash.is_empty();
        let is_by_number = !rows.iter().any(has_id);
        if is_by_number && rows.iter().any(|row| level_number(&row.level) == Some(0)) {
            return Err(text!("results-from-zero"));
        }
        let shipped = Vec::from_iter(pack.shipped());
        let find = |level: &str| {
            if is_by_number {
                shipped.get(level_number(level)?.checked_sub(1)?).copied()
            } else {
                pack.entries.get(ids.find(level)?)
            }
        };
        let mut matched = Matched {
            is_by_number,
            lacks_seconds: self.0.iter().all(|row| row.played.seconds.is_none()),
            names_pack: rows.iter().all(|row| !row.pack.is_empty()),
            ..Matched::default()
        };
        let mut hashes = HashMap::new();
        for Row { level, puzzle_hash, played, .. } in rows {
            let Some(entry) = find(level) else {
                let list = if puzzle_hash.is_empty() {
                    &mut matched.unknown
                } else {
                    &mut matched.outdated
                };
                list.push(level.clone());
                continue;
            };
            let current_hash = || log::puzzle_hash(&entry.level);
            if puzzle_hash.is_empty()
                || puzzle_hash == hashes.entry(entry.key).or_insert_with(current_hash)
            {
                let sum = matched.players.entry(entry.key).or_default();
                *sum = sum.plus(*played);
            } else {
                matched.outdated.push(level.clone());
            }
        }
        Ok(matched)
    }
}

/// Reads `7`, or `7.0` as tools write it that have only floats.
fn level_number(text: &str) -> Option<usize> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

fn read_row(line: &Line, places: &HashMap<Heading, usize>) -> Result<Row, Text> {
    let cell = |heading| {
        let cell = places.get(&heading).and_then(|place| line.get(place));
        cell.cloned().unwrap_or(Ok(String::new())).map(|text| text.trim().to_owned())
    };
    let figure = |heading, parse: fn(&str) -> Option<f64>, wanted: Text| match &*cell(heading)? {
        blank if ["", "-", "–", "n/a", "null", "nan"].contains(&&*blank.to_lowercase()) => {
            Ok(None)
        }
        text => parse(&with_ascii_signs(text))
            .filter(|number| *number >= 0.0)
            .map(Some)
            .ok_or(wanted.about(text)),
    };
    let attempts = figure(Heading::Attempts, count, text!("results-want-count"))?;
    let wins = figure(Heading::Wins, count, text!("results-want-count"))?;
    if attempts.is_some() && wins > attempts {
        return Err(text!("results-more-wins"));
    }
    // Where no one has won, tools give 0 or the time of a loss.
    let seconds = figure(Heading::Seconds, seconds, text!("results-want-seconds"))?;
    let seconds = seconds.filter(|&time| time > 0.0 && wins != Some(0.0));
    // Adding up rows must not count attempts whose wins are unknown as lost.
    let attempts = attempts.filter(|_| wins.is_some() || !places.contains_key(&Heading::Wins));
    Ok(Row {
        level: cell(Heading::Level)?,
        pack: cell(Heading::Pack)?,
        puzzle_hash: cell(Heading::PuzzleHash)?,
        played: Played { attempts, wins, seconds },
    })
}

/// A whole number, perhaps with its thousands set apart.
fn count(text: &str) -> Option<f64> {
    let mut groups = text.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).skip(1).peekable();
    if groups.peek().is_some() && groups.all(|group| group.len() == 3) {
        return String::from_iter(text.matches(|c: char| c.is_alphanumeric() || c == '-'))
            .parse()
            .ok();
    }
    decimal(text).filter(|number| number.fract() == 0.0)
}

/// Such as `84`, `1:24`, `0:01:24` or `1m 24s`.
fn seconds(text: &str) -> Option<f64> {
    let parts = text.trim_end_matches(['s', ' ']).split([':', 'm']);
    let seconds = parts.map(decimal).try_fold(0.0, |sum, part| Some(sum * 60.0 + part?));
    seconds.filter(|&seconds| seconds <= LONGEST_GAME)
}
