//! The pen as the keyboard moves it.

use super::{Gesture, Pen, Sheet, Tool, clamp, next_cell};
use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Puzzle, Symbol};
use gridwright_workshop::board::{Area, Board, Layer, clip};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::scene::centre;
use gridwright_workshop::text;
use gridwright_workshop::word_path::owners;

impl Pen {
    /// Drops the gesture, or else the selection, or else stops taking text.
    pub fn escape(&mut self, sheet: &mut Sheet) {
        if self.gesture.take().is_some() {
            sheet.document.cancel_step();
            self.selection = None;
        } else if self.selection.take().is_none() && self.takes_text() {
            self.tool = Tool::Select;
        }
    }

    /// Enter while typing: the start of the next row.
    pub fn new_line(&mut self, puzzle: &Puzzle) {
        let row_end = Cell::new(self.cursor.row, puzzle.size().cols);
        // Typing a row's last cell has already moved the cursor down.
        if self.last_typed.take().is_none_or(|typed| typed.row == self.cursor.row) {
            self.cursor = next_cell(puzzle, row_end, 1).unwrap_or(self.cursor);
        }
    }

    /// Space or Enter: a click, or the start or the end of a drag.
    pub fn tap(&mut self, sheet: &mut Sheet) {
        self.is_keyboard = true;
        if self.is_busy() {
            self.release(sheet);
        } else if self.tool == Tool::Type {
            self.cursor = next_cell(sheet.puzzle(), self.cursor, 1).unwrap_or(self.cursor);
        } else {
            self.press(sheet, centre(self.cursor), false);
            if matches!(self.gesture, Some(Gesture::Paint { .. })) {
                self.release(sheet);
            }
        }
    }

    pub fn step(&mut self, sheet: &mut Sheet, (rows, cols): (i32, i32), selects: bool) {
        let from = self.cursor;
        self.cursor = clamp(from.offset(rows, cols), sheet.puzzle());
        (self.is_keyboard, self.last_typed) = (true, None);
        if self.is_busy() {
            self.drag(sheet, centre(self.cursor));
            self.cursor = self.trace().last().copied().unwrap_or(self.cursor);
            if let Some(Gesture::Trace { last, .. }) = &mut self.gesture {
                *last = centre(self.cursor);
            }
        } else if selects {
            self.selection = Some(Area::between(*self.anchor.get_or_insert(from), self.cursor));
        } else {
            self.anchor = None;
            self.selection = self
                .selection
                .filter(|area| self.tool == Tool::Select && area.contains(self.cursor));
        }
        if let Puzzle::WordPath(words) = sheet.puzzle() {
            self.answer = owners(words).get(self.cursor).copied().flatten().or(self.answer);
        }
    }

    /// Writes `text` from the cursor on, and says whether the board takes it.
    pub fn write(&mut self, sheet: &mut Sheet, text: &str) -> bool {
        let puzzle = sheet.puzzle();
        let previous = self
            .last_typed
            .and_then(|cell| Some((cell, puzzle.symbol(Layer::Cells, cell)? + text)));
        let (mut cell, text) = match previous {
            Some((cell, joined)) if Letter::split(&joined).count() == 1 && text != "|" => {
                (Some(cell), joined)
            }
            _ => (Some(self.cursor), text.to_owned()),
        };
        let symbols: Vec<String> =
            Letter::split(&text).filter_map(|piece| puzzle.typed(piece)).collect();
        sheet.edit(text!("step-type"), |puzzle| {
            for symbol in &symbols {
                let Some(at) = cell else { break };
                puzzle.put(Layer::Cells, at, symbol);
                // A sudoku's givens are far apart, so its cursor waits to be moved.
                cell = next_cell(puzzle, at, 1).filter(|_| Kind::of(puzzle) != Kind::Sudoku);
                (self.cursor, self.last_typed) = (cell.unwrap_or(at), Some(at));
                (self.selection, self.is_keyboard) = (None, true);
            }
        });
        !symbols.is_empty()
    }

    /// Clears the selection, or else one cell.
    pub fn clear(&mut self, sheet: &mut Sheet, goes_back: bool) {
        let puzzle = sheet.puzzle();
        let is_clear =
            puzzle.symbol(Layer::Cells, self.cursor).as_deref() == Some(puzzle.fresh_symbol());
        if goes_back && self.selection.is_none() && Kind::of(puzzle) != Kind::Sudoku {
            let before = next_cell(puzzle, self.cursor, -1).filter(|_| is_clear);
            self.cursor = self.last_typed.take().or(before).unwrap_or(self.cursor);
        }
        let area = self.selection.unwrap_or(Area::between(self.cursor, self.cursor));
        sheet.edit(text!("step-clear"), |puzzle| clip::clear(puzzle, area));
    }
}
