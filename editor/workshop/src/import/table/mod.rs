//! Boards in plain text, CSV and sheets.

mod lines;
mod margins;

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;

use super::cells::{Look, fold, is_sudoku, look};
use super::{Choice, Content, Doubt, Found, Harvest, Options, on_line, sudoku_lines, words};
use crate::legacy::Datum;
use crate::text;
use crate::text::Text;
use lines::Line;
pub use lines::split_line;

/// Enough for as many sudokus as a pack holds, drawn with their boxes.
const MAX_LINES: usize = 2_000_000;

/// What a blank row between the rows of a board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlankRows {
    /// The next board begins.
    Split,
    Skip,
    /// It is a row of empty cells.
    Keep,
}

impl BlankRows {
    pub const ALL: [Self; 3] = [Self::Split, Self::Skip, Self::Keep];

    pub fn name(self) -> &'static str {
        ["split", "skip", "keep"][self as usize]
    }

    pub fn meaning(self) -> Text {
        text!(["means-split", "means-skip", "means-keep"][self as usize])
    }
}

#[derive(Clone)]
struct Row {
    line: usize,
    /// Empty for a blank row.
    cells: Vec<Datum>,
    /// Whether a blank row is a spreadsheet's.
    is_row: bool,
}

/// The boards of a text that must hold nothing faulty.
pub fn boards(text: &str, options: &Options) -> Result<Vec<Grid<Datum>>, Doubt> {
    let mut harvest = Harvest::new(options);
    read(text, None, &mut harvest)?;
    let cells = |found: Found| {
        if let Content::Cells { cells, .. } = found.content { Some(cells) } else { None }
    };
    match harvest.reading.passed_over.into_iter().next() {
        Some(fault) => Err(fault.into()),
        None => Ok(harvest.found.into_iter().filter_map(cells).collect()),
    }
}

pub(super) fn read(text: &str, sheet: Option<&str>, harvest: &mut Harvest) -> Result<(), Doubt> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(text!("too-many-tokens", limit = MAX_LINES).into());
    }
    let pieces = text
        .split(|c: char| c.is_whitespace() || ",;\"'".contains(c))
        .filter(|piece| !piece.is_empty());
    if let Some(answers) = words::digit_paths(&Vec::from_iter(pieces.take(200))) {
        return harvest.add(Found::new(
            on_line(1),
            Content::Words(words::Board { answers, ..Default::default() }),
        ));
    }
    let text = sudoku_lines::take(text, harvest)?;
    let mut reader = Reader { harvest, sheet, title: None, run: Vec::new() };
    let mut trails_board = false;
    for (line, content) in lines::split(&text, sheet.is_some()) {
        match content {
            Line::Cells(cells) => {
                trails_board = false;
                reader.run.push(Row { line, cells, is_row: true })
            }
            Line::Blank { is_row } => {
                // Words that hang from the foot of a board are not the title of the next.
                reader.title.take_if(|_| std::mem::take(&mut trails_board));
                reader.run.push(Row { line, cells: Vec::new(), is_row });
            }
            Line::Prose(words) => {
                trails_board |= reader.run.last().is_some_and(|row| !row.cells.is_empty());
                reader.finish_run()?;
                // A .sdk file's notes, such as `#A author` and `[Puzzle]`, are no titles.
                let is_note = matches!(words.as_bytes(), [b'#', b'A'..=b'Z', ..] | [b'[', ..]);
                let words =
                    words.trim_start_matches(['#', '/', ' ']).trim_end_matches([':', '：', ' ']);
                reader.title = (!is_note).then(|| words.into());
            }
        }
    }
    reader.finish_run()
}

/// Cuts a run where each board is headed by a number or by its size, as in `2` or `6 8`.
fn sections(run: Vec<Row>) -> Vec<Vec<Row>> {
    let filled = |row: &Row| row.cells.iter().filter(|value| **value != Datum::Blank).count();
    let widest = run.iter().map(filled).max().unwrap_or(0);
    let is_heading = |row: &Row| (1..=3.min(widest / 2)).contains(&filled(row));
    if !is_heading(&run[0]) || run.iter().filter(|row| is_heading(row)).nth(1).is_none() {
        return vec![run];
    }
    let trimmed = |rows: &[Row]| {
        let first = rows.iter().position(|row| filled(row) > 0)?;
        Some(rows[first..=rows.iter().rposition(|row| filled(row) > 0)?].to_vec())
    };
    let sections = Vec::from_iter(run.split(is_heading).filter_map(trimmed));
    let values = sections.iter().flatten().flat_map(|row| &row.cells);
    let are_boards = sections.iter().all(|rows| rows.len() > 1) && !margins::leaves_blanks(values);
    if are_boards { sections } else { vec![run] }
}

struct Reader<'a, 'o> {
    harvest: &'a mut Harvest<'o>,
    sheet: Option<&'a str>,
    title: Option<String>,
    /// The rows since the last line of words.
    run: Vec<Row>,
}

impl Reader<'_, '_> {
    fn place(&self, line: usize) -> Text {
        self.sheet
            .map_or_else(|| on_line(line), |sheet| text!("in-sheet", name = sheet, row = line))
    }

    fn finish_run(&mut self) -> Result<(), Doubt> {
        let mut run = std::mem::take(&mut self.run);
        let Some(first) = run.iter().position(|row| !row.cells.is_empty()) else { return Ok(()) };
        let above = run.drain(..first).filter(|row| row.is_row).count();
        while run.pop_if(|row| row.cells.is_empty()).is_some() {}
        for section in sections(run) {
            let place = self.place(section[0].line);
            for block in self.blocks(section).map_err(|doubt| doubt.at(place))? {
                self.add(block, above)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, block: Vec<Row>, above: usize) -> Result<(), Doubt> {
        let (place, heading) = (self.place(block[0].line), self.title.take().unwrap_or_default());
        let headings = Vec::from_iter(heading.split('\t'));
        let rows = block.into_iter().map(|row| row.cells).collect();
        let parts = margins::side_by_side(rows, self.harvest);
        let are_titled = parts.len() == headings.len();
        for (at, rows) in parts.into_iter().enumerate() {
            let title = match self.sheet {
                _ if are_titled && headings.len() > 1 => headings[at],
                sheet => sheet.unwrap_or(&heading),
            };
            let title = String::from_iter(title.chars().take(80)).replace('\t', " ");
            match margins::boards(rows, above, self.harvest) {
                Ok(boards) if boards.iter().any(|cells| self.is_of_records(cells, &headings)) => {
                    self.harvest.pass_over(place.clone(), text!("is-a-table"))
                }
                Ok(boards) => {
                    let found = |cells| Found {
                        title: title.clone(),
                        ..Found::cells(place.clone(), cells)
                    };
                    boards.into_iter().try_for_each(|cells| self.harvest.add(found(cells)))?;
                }
                Err(why) => self.harvest.pass_over(place.clone(), why),
            }
        }
        Ok(())
    }

    /// Whether it is a table such as one of levels and their time limits: each column has a name of
    /// its own, which `col1`, `col2` are not.
    fn is_of_records(&self, cells: &Grid<Datum>, headings: &[&str]) -> bool {
        let names = headings.iter().map(|name| name.replace(|c: char| c.is_numeric(), ""));
        BTreeSet::from_iter(names).len() >= (cells.size().cols as usize).max(2)
            && look(cells, &self.harvest.options.dialect) == Look::Unclear
    }

    /// Decides what the blank rows mean, and returns the rows of each board.
    fn blocks(&mut self, mut run: Vec<Row>) -> Result<Vec<Vec<Row>>, Doubt> {
        let options = self.harvest.options;
        // Where empty cells are left blank, a spreadsheet's blank row is a row like any other.
        let keeps = margins::leaves_blanks(run.iter().flat_map(|row| &row.cells));
        let is_kept = |row: &Row| {
            row.cells.is_empty()
                && options.blank_rows.map_or(keeps && row.is_row, |rule| rule == BlankRows::Keep)
        };
        let widest = run
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .min(2 * gridwright_runtime::data::MAX_SIDE as usize);
        for row in run.iter_mut().filter(|row| is_kept(row)).take(64) {
            self.harvest.remark(text!("read-blank-rows-kept"));
            row.cells.resize(widest, Datum::Blank);
        }
        let chunks: Vec<Vec<Row>> = run
            .split(|row| row.cells.is_empty())
            .filter(|chunk| !chunk.is_empty())
            .map(<[_]>::to_vec)
            .collect();
        let width = |chunk: &Vec<Row>| chunk[chunk.len() - 1].cells.len();
        let (rows, cols) = (chunks.iter().map(Vec::len).sum::<usize>(), width(&chunks[0]));
        let (lowest, highest) = chunks.iter().fold((usize::MAX, 0), |(low, high), chunk| {
            (low.min(chunk.len()), high.max(chunk.len()))
        });
        let top = chunks.iter().flatten().take(cols).flat_map(|row| row.cells.clone());
        let begins_with_sudoku = rows >= cols
            && fold(cols, cols, top).is_ok_and(|cells| is_sudoku(&cells, &options.dialect));
        let is_even = chunks.iter().all(|chunk| width(chunk) == cols);
        let rule = match options.blank_rows {
            None if is_even && begins_with_sudoku && rows % cols == 0 => {
                return Ok(chunks.concat().chunks(cols).map(<[_]>::to_vec).collect());
            }
            Some(rule) => rule,
            None if chunks.len() == 1 || highest == 1 => BlankRows::Skip,
            // Parts that are boards in their own right, and together would be an unlikely tall one.
            None if !is_even || begins_with_sudoku || lowest >= 3 && 4 * rows > 5 * cols => {
                BlankRows::Split
            }
            None if lowest == 1 => BlankRows::Skip,
            None => {
                let choices = BlankRows::ALL
                    .map(|rule| Choice::new(rule.meaning(), "blank-rows", rule.name()))
                    .into();
                return Err(Doubt { reason: text!("blank-rows-unclear"), choices });
            }
        };
        if chunks.len() > 1 {
            self.harvest.remark(text!(if rule == BlankRows::Split {
                "read-blank-rows-split"
            } else {
                "read-blank-rows-skipped"
            }));
        }
        Ok(if rule == BlankRows::Split { chunks } else { vec![chunks.concat()] })
    }
}
