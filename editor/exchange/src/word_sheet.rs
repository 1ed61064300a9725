//! A sheet with a word board in each row.

use std::collections::HashSet;
use std::path::Path;

use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::{Word, WordList};
use gridwright_runtime::data::word_path::Answer;
use gridwright_workshop::sheet::Row;

use crate::table::{Form, Line, Sheet};

const FORM: Form = Form {
    is_key_column: |name| Some(Heading::of(name)? == Heading::Words),
    no_headings: || text!("sheet-no-headings"),
    has_dates: true,
};

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Id,
    Title,
    Theme,
    Spanning,
    Words,
}

impl Heading {
    fn of(name: &str) -> Option<Self> {
        Some(match &*name.trim().to_lowercase() {
            "id" => Self::Id,
            "title" => Self::Title,
            "theme" => Self::Theme,
            "spanning" | "spanning word" | "spangram" => Self::Spanning,
            "words" | "theme words" => Self::Words,
            // Such as `word 2`.
            name if name
                .strip_prefix("word")
                .is_some_and(|rest| rest.trim_start_matches([' ', '_']).parse::<u8>().is_ok()) =>
            {
                Self::Words
            }
            _ => return None,
        })
    }
}

/// As in a table, a heading that begins with `#` is the designer's own, and its column is passed over.
fn is_private(heading: &str) -> bool {
    heading.trim_start().starts_with('#')
}

#[derive(Clone, Debug)]
pub struct WordSheet {
    /// Never empty.
    pub rows: Vec<Row>,
    /// What its owner should be told about how it was read.
    pub remarks: Vec<Text>,
}

impl WordSheet {
    pub fn read(path: &Path, asked: &Casing) -> Result<Self, Text> {
        let cannot_open = |cause: Text| cause.about(path);
        let sheet = Sheet::read_as(path, FORM).map_err(cannot_open)?;
        let mut seen = HashSet::new();
        if let Some(name) =
            sheet.headings.values().find(|name| !seen.insert(name.trim().to_lowercase()))
        {
            return Err(cannot_open(text!("sheet-heading-repeats", name = name.trim())));
        } else if sheet.lines.is_empty() {
            return Err(cannot_open(text!("sheet-no-rows")));
        }
        let is_of_words = |column| {
            matches!(
                sheet.headings.get(column).and_then(|name| Heading::of(name)),
                Some(Heading::Words | Heading::Spanning)
            )
        };
        let cells = sheet.lines.values().flatten().filter(|(column, _)| is_of_words(column));
        let casing = &asked
            .suited_to(&String::from_iter(cells.filter_map(|(_, cell)| cell.as_deref().ok())));

        let mut changes = WordList { is_taken_for_turkish: casing != asked, ..WordList::default() };
        let mut rows = Vec::new();
        for (&number, line) in &sheet.lines {
            let mut row = Row { number, ..Row::default() };
            row.fault = read_row(&mut row, line, &sheet, casing, &mut changes).err();
            rows.push(row);
        }
        let guess = sheet
            .guessed_encoding
            .map(|encoding| text!("encoding-guessed", path = path, encoding = encoding));
        let others = Vec::from_iter(
            sheet.headings.values().filter(|name| Heading::of(name).is_none() && !is_private(name)),
        );
        let props = (!others.is_empty()).then(|| text!("sheet-props", names = text::list(&others)));
        let lacks_spanning =
            |row: &&Row| row.fault.is_none() && !row.answers.iter().any(|answer| answer.spanning);
        let lacking = Vec::from_iter(rows.iter().filter(lacks_spanning).map(|row| row.number));
        let unspanned = (!lacking.is_empty() && 2 * lacking.len() < rows.len())
            .then(|| text!("sheet-no-spanning", rows = text::list(&lacking)));
        Ok(Self {
            rows,
            remarks: guess
                .into_iter()
                .chain(changes.remarks())
                .chain(unspanned)
                .chain(props)
                .collect(),
        })
    }
}

/// Fills `row` as far as it can, and adds the entries that were changed to `changes`.
fn read_row(
    row: &mut Row,
    line: &Line,
    sheet: &Sheet,
    casing: &Casing,
    changes: &mut WordList,
) -> Result<(), Text> {
    let mut spanning = "";
    let mut words = Vec::new();
    let mut fault = None;
    for (&column, cell) in line {
        let cell = match cell {
            Ok(cell) => cell.trim(),
            Err(reason) => {
                fault = fault.or(Some(reason.clone()));
                continue;
            }
        };
        let nearest = sheet.headings.range(..=column).next_back();
        match nearest.map(|(&headed, name)| (Heading::of(name), name, headed == column)) {
            // Words may run on into columns without a heading, a word to a cell.
            Some((Some(Heading::Words), ..)) => words.push(cell),
            Some((Some(Heading::Id), _, true)) => row.id = cell.into(),
            Some((Some(Heading::Title), _, true)) => row.title = cell.into(),
            Some((Some(Heading::Theme), _, true)) => row.theme = cell.into(),
            Some((Some(Heading::Spanning), _, true)) => spanning = cell,
            Some((None, name, true)) if is_private(name) => {}
            Some((None, name, true)) => {
                row.props.push((name.trim().trim_start_matches("props.").into(), cell.into()))
            }
            _ => fault = fault.or(Some(text!("table-stray-cell", value = cell))),
        }
    }
    if let Some(fault) = fault {
        return Err(fault);
    }
    let date = row.props.iter().find(|(name, _)| name.eq_ignore_ascii_case("date"));
    if let Some((_, date)) = date.filter(|_| row.id.is_empty()) {
        row.id.clone_from(date);
    }

    // The comma keeps the spanning answer one phrase, however many words it has.
    for (text, is_spanning) in [(format!("{spanning},"), true), (words.join("\n"), false)] {
        let list = WordList::parse_cell(&text, casing);
        if !list.passed_over.is_empty() {
            return Err(text!("sheet-not-words", entries = text::list(&list.passed_over)));
        }
        // A spanning answer is usually a phrase, so that is no surprise.
        let is_worth_a_remark =
            |(written, _): &(String, _)| !is_spanning || written.contains(char::is_numeric);
        changes.changed.extend(list.changed.into_iter().filter(is_worth_a_remark));
        for word in list.words.iter().map(Word::answer) {
            if row.answers.iter().all(|known| known.word != word.word) {
                row.answers.push(Answer { spanning: is_spanning, ..word });
            }
        }
    }
    Ok(())
}
