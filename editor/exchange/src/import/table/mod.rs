//! Boards in plain text, CSV and sheets.

mod blocks;
pub mod lines;
mod margins;
mod plausible;

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;

use super::classify::{BoardClass, classify, is_word};
use super::collector::{Collector, Content, FoundBoard};
use super::reason::{Place, Reason};
use super::sudoku_lines;
use super::word_board::{WordBoard, digit_paths};
use crate::legacy::{Datum, Recipe};
use blocks::Row;
use lines::Line;
use plausible::{Block, add_plausible};

/// Enough for as many sudokus as a pack holds, drawn with their boxes.
const MAX_LINES: usize = 2_000_000;
const MAX_TITLE_CHARS: usize = 80;

/// The grids in a text. Fails if any part of it would be passed over.
pub fn read_strictly(text: &str, recipe: &Recipe) -> Result<Vec<Grid<Datum>>, Reason> {
    let mut collector = Collector::new(&Recipe {
        kind: recipe.kind,
        dialect: recipe.dialect.only_values(),
        size: recipe.size,
        blank_rows: recipe.blank_rows,
        ..Recipe::default()
    });
    read(text, None, &mut collector)?;
    if let Some(reason) = collector.reading.passed_over.drain(..).next() {
        return Err(reason);
    }
    Ok(collector.raw_boards().map(|board| board.cells.clone()).collect())
}

/// `sheet` is the name of the workbook's sheet that the text was made from, with tabs.
pub fn read(text: &str, sheet: Option<&str>, collector: &mut Collector) -> Result<(), Reason> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(Reason::TooManyParts { limit: MAX_LINES });
    }
    let pieces = text
        .split(|c: char| c.is_whitespace() || ",;\"'".contains(c))
        .filter(|piece| !piece.is_empty());
    if let Some(answers) = digit_paths(&Vec::from_iter(pieces.take(200))) {
        let board = WordBoard { answers, ..WordBoard::default() };
        return collector.add(FoundBoard::new(Place::Line(1), Content::Words(board)));
    }
    let text = sudoku_lines::extract(text, collector)?;
    let has_dash_cells = collector.recipe.dialect.spot(&Datum::of("-")).is_some();
    let lines = lines::split(&text, sheet.is_some(), has_dash_cells);
    let prose_lines = lines.iter().filter(|(_, line)| matches!(line, Line::Prose(_))).count();
    let mut reader = Reader { collector, sheet, title: None, run: Vec::new(), found: Vec::new() };
    // Words directly below a board and above a blank line are a caption, not the next board's
    // title.
    let mut is_caption = false;
    for (line, content) in lines {
        match content {
            Line::Cells(cells) => {
                is_caption = false;
                reader.run.push(Row { line, cells, is_sheet_row: true });
            }
            Line::Blank { is_sheet_row } => {
                if std::mem::take(&mut is_caption) {
                    reader.title = None;
                }
                reader.run.push(Row { line, cells: Vec::new(), is_sheet_row });
            }
            Line::Prose(words) => {
                is_caption |= reader.run.last().is_some_and(|row| !row.is_blank());
                reader.finish_run()?;
                reader.title = title(&words);
            }
        }
    }
    reader.finish_run()?;
    add_plausible(reader.found, prose_lines, collector)
}

/// `None` for the notes of a .sdk file, such as `#A author` and `[Puzzle]`.
fn title(words: &str) -> Option<String> {
    let is_note = matches!(words.as_bytes(), [b'#', b'A'..=b'Z', ..] | [b'[', ..]);
    let title = words.trim_start_matches(['#', '/', ' ']).trim_end_matches([':', '：', ' ']);
    (!is_note).then(|| title.into())
}

struct Reader<'a> {
    collector: &'a mut Collector,
    sheet: Option<&'a str>,
    /// For the next board.
    title: Option<String>,
    /// The rows since the last line of prose.
    run: Vec<Row>,
    found: Vec<Block>,
}

impl Reader<'_> {
    fn place(&self, line: usize) -> Place {
        match self.sheet {
            Some(sheet) => Place::SheetRow { sheet: sheet.into(), row: line },
            None => Place::Line(line),
        }
    }

    /// Adds the boards in the current run of rows, and begins a new run.
    fn finish_run(&mut self) -> Result<(), Reason> {
        let mut run = std::mem::take(&mut self.run);
        let Some(first) = run.iter().position(|row| !row.is_blank()) else { return Ok(()) };
        let blank_rows_above = run.drain(..first).filter(|row| row.is_sheet_row).count();
        while run.pop_if(|row| row.is_blank()).is_some() {}
        for section in blocks::split_at_numbers(run) {
            let place = self.place(section[0].line);
            let blocks = blocks::split_at_blank_rows(section, self.collector)
                .map_err(|reason| reason.at(place))?;
            for block in blocks {
                self.add_block(block, blank_rows_above);
            }
        }
        Ok(())
    }

    /// Adds the board in these rows, or the boards that stand side by side in them.
    fn add_block(&mut self, block: Vec<Row>, blank_rows_above: usize) {
        let place = self.place(block[0].line);
        let heading = self.title.take().unwrap_or_default();
        let headings = Vec::from_iter(heading.split('\t'));
        let rows = block.into_iter().map(|row| row.cells).collect();
        let parts = margins::split_at_blank_columns(rows, self.collector);
        let has_heading_each = parts.len() == headings.len() && headings.len() > 1;
        for (index, rows) in parts.into_iter().enumerate() {
            let title =
                if has_heading_each { headings[index] } else { self.sheet.unwrap_or(&heading) };
            let title = String::from_iter(title.chars().take(MAX_TITLE_CHARS)).replace('\t', " ");
            let cells = rows.iter().flatten().filter(|value| !is_word(value));
            let values = BTreeSet::from_iter(cells.cloned());
            let height = rows.len();
            let is_narrow = height < 3 || rows.iter().all(|row| row.len() < 3);
            let boards = match margins::boards(rows, blank_rows_above, self.collector) {
                Ok(grids) if grids.iter().any(|cells| self.holds_records(cells, &headings)) => {
                    vec![Err(Reason::TableOfRecords)]
                }
                Ok(grids) => grids.into_iter().map(Ok).collect(),
                Err(reason) => vec![Err(reason)],
            };
            for cells in boards {
                let is_narrow = cells
                    .as_ref()
                    .map_or(is_narrow, |cells| cells.size().rows.min(cells.size().cols) < 3);
                self.found.push(Block {
                    place: place.clone(),
                    title: title.clone(),
                    cells,
                    values: values.clone(),
                    is_narrow,
                    rows: height,
                });
            }
        }
    }

    /// Whether it is a table such as one of levels and their time limits: its values are no
    /// board's, and its headings differ by more than a number.
    fn holds_records(&self, cells: &Grid<Datum>, headings: &[&str]) -> bool {
        let names = headings.iter().map(|name| name.replace(|c: char| c.is_numeric(), ""));
        BTreeSet::from_iter(names).len() >= (cells.size().cols as usize).max(2)
            && classify(cells, &self.collector.recipe.dialect) == BoardClass::Unknown
    }
}
