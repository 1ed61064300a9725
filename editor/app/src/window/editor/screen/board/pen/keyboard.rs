//! The pen as the keyboard moves it.

use gridwright_puzzles::board::{Board, clip};
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{ClueTool, EMPTY};
use gridwright_puzzles::scene::centre;
use gridwright_puzzles::spelling::narrow;
use gridwright_puzzles::text;
use gridwright_puzzles::word_path::owners;
use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Puzzle, Symbol};

use super::{Gesture, OpenBoard, Pen, clamp, next_cell, read_words};
use crate::window::tools::Tool;
use crate::window::widget::key_press::BoardKey;

impl Pen {
    /// Says whether the board took the key.
    pub fn key(&mut self, board: &mut OpenBoard, key: BoardKey, shift: bool) -> bool {
        match key {
            BoardKey::Step(direction) => self.step(board, direction, shift),
            BoardKey::Enter if self.tool == Tool::Type => self.new_line(board.puzzle()),
            BoardKey::Space | BoardKey::Enter => self.tap(board),
            BoardKey::Escape => self.escape(board),
            BoardKey::Back | BoardKey::Text(_) if self.is_busy() => {}
            BoardKey::Back if self.takes_sums() => self.type_sum(board, None),
            BoardKey::Text(text) if self.takes_sums() => {
                let Ok(digit @ 0..=9) = narrow(text).parse() else { return false };
                self.type_sum(board, Some(digit));
            }
            BoardKey::Back if self.selection.is_none() && !self.shows_cursor() => {}
            BoardKey::Back => self.clear(board, true),
            BoardKey::Text(text) => {
                let is_given =
                    Kind::of(board.puzzle()) == Kind::Sudoku && text.chars().all(char::is_numeric);
                return (self.takes_text() || is_given) && self.write(board, text);
            }
        }
        true
    }

    /// Drops the gesture, or else the selection, or else stops taking text.
    fn escape(&mut self, board: &mut OpenBoard) {
        if self.gesture.take().is_some() {
            board.document.cancel_step();
            self.selection = None;
        } else if self.selection.take().is_none() && self.takes_text() {
            self.tool = Tool::Select;
        }
    }

    /// Enter while typing: the start of the next row.
    fn new_line(&mut self, puzzle: &Puzzle) {
        let row_end = Cell::new(self.cursor.row, puzzle.size().cols);
        // Typing a row's last cell has already moved the cursor down.
        if self.last_typed.take().is_none_or(|typed| typed.row == self.cursor.row) {
            self.cursor = next_cell(puzzle, row_end, 1).unwrap_or(self.cursor);
        }
    }

    /// Space or Enter: a click, or the start or the end of a drag.
    fn tap(&mut self, board: &mut OpenBoard) {
        self.is_keyboard = true;
        if self.is_busy() {
            self.release(board);
        } else if self.tool == Tool::Type {
            self.cursor = next_cell(board.puzzle(), self.cursor, 1).unwrap_or(self.cursor);
        } else {
            self.press(board, centre(self.cursor), false);
            if matches!(self.gesture, Some(Gesture::Paint { .. }))
                || self.tool == Tool::Clue(ClueTool::Parity)
            {
                self.release(board);
            }
        }
    }

    fn step(&mut self, board: &mut OpenBoard, (rows, cols): (i32, i32), selects: bool) {
        let from = self.cursor;
        self.cursor = clamp(from.offset(rows, cols), board.puzzle());
        self.is_keyboard = true;
        self.last_typed = None;
        if self.is_busy() {
            self.drag(board, centre(self.cursor));
            // A straight trace lets the cursor roam, since only so can it reach a diagonal.
            if !matches!(board.puzzle(), Puzzle::WordPath(words) if words.straight) {
                self.cursor = self.trace().last().copied().unwrap_or(self.cursor);
            }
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
        if let Puzzle::WordPath(words) = board.puzzle() {
            self.answer = owners(words).get(self.cursor).copied().flatten().or(self.answer);
        }
    }

    /// Writes `text` from the cursor on, and says whether the board takes it.
    fn write(&mut self, board: &mut OpenBoard, text: &str) -> bool {
        let puzzle = board.puzzle();
        let previous = self.last_typed.and_then(|cell| Some((cell, puzzle.symbol(cell)? + text)));
        let (mut cell, text) = match previous {
            Some((cell, joined)) if Letter::split(&joined).count() == 1 && text != "|" => {
                (Some(cell), joined)
            }
            _ => (Some(self.cursor), text.to_owned()),
        };
        let text = board.casing(&text).capitals(&text);
        let symbols: Vec<String> =
            Letter::split(&text).filter_map(|piece| puzzle.typed(piece)).collect();
        board.edit(text!("step-type"), |puzzle| {
            for symbol in &symbols {
                let Some(at) = cell else { break };
                puzzle.put(at, symbol);
                // A sudoku's givens are far apart, so its cursor waits to be moved.
                cell = next_cell(puzzle, at, 1).filter(|_| Kind::of(puzzle) != Kind::Sudoku);
                self.cursor = cell.unwrap_or(at);
                self.last_typed = Some(at);
                self.selection = None;
                self.is_keyboard = true;
            }
            read_words(puzzle);
        });
        !symbols.is_empty()
    }

    /// Clears the selection, or else one cell.
    pub fn clear(&mut self, board: &mut OpenBoard, goes_back: bool) {
        let puzzle = board.puzzle();
        if self.selection.is_none() && Kind::of(puzzle) == Kind::Sudoku {
            if let Tool::Clue(tool) = self.tool {
                return self.remove_clue(tool, board);
            } else if puzzle.symbol(self.cursor).as_deref() != Some(EMPTY) {
                // A given goes first, and leaves the clue beneath it.
                return board.edit(text!("step-clear"), |puzzle| puzzle.put(self.cursor, EMPTY));
            }
        }
        if goes_back && self.selection.is_none() && Kind::of(puzzle) != Kind::Sudoku {
            let before =
                next_cell(puzzle, self.cursor, -1).filter(|_| puzzle.is_clear(self.cursor));
            self.cursor = self.last_typed.take().or(before).unwrap_or(self.cursor);
        }
        let area = self.selection.unwrap_or(Area::between(self.cursor, self.cursor));
        board.edit_level(text!("step-clear"), |level| clip::clear(level, area));
    }
}
