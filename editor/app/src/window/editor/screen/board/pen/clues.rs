//! Drawing a sudoku's cages, thermometers, dots, and odd and even cells.

use gridwright_puzzles::layer::ClueTool;
use gridwright_puzzles::scene::{Point, centre};
use gridwright_puzzles::sudoku::clues::{self, Turn, cage_at};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::follow;
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_runtime::{Cell, Size};

use super::{OpenBoard, Pen};
use crate::window::tools::Tool;
use crate::window::widget::board::{cell_at, cells_entered};

/// A drag of a clue's tool. Each move draws it afresh on the board as it was.
pub struct ClueStroke {
    tool: ClueTool,
    ground: Puzzle,
    erases: bool,
    start: Point,
    last: Point,
    cells: Vec<Cell>,
}

impl ClueStroke {
    pub fn begin(tool: ClueTool, level: &Level, start: Point, erases: bool) -> Self {
        let cell = cell_at(start);
        Self {
            tool,
            ground: level.puzzle.clone(),
            erases,
            start,
            last: centre(cell),
            cells: vec![cell],
        }
    }

    fn reach(&mut self, to: Point) {
        let is_path = self.tool == ClueTool::Thermometer && !self.erases;
        let steps = if is_path { Steps::Diagonal } else { Steps::Orthogonal };
        for cell in cells_entered(std::mem::replace(&mut self.last, to), to, steps) {
            if !self.ground.size().contains(cell) {
                continue;
            } else if is_path {
                follow(&mut self.cells, cell, |cells| {
                    cells.last().is_none_or(|&last| steps.join(last, cell))
                });
            } else if !self.cells.contains(&cell) {
                self.cells.push(cell);
            }
        }
    }

    /// The cells that it acts on. A dot's are those that the drag joins, or else those of the edge
    /// that was clicked.
    fn target(&self, is_keyboard: bool) -> Vec<Cell> {
        match (self.tool, &self.cells[..]) {
            (ClueTool::Dot, &[a, b, ..]) if Steps::Orthogonal.join(a, b) => vec![a, b],
            (ClueTool::Dot, _) if is_keyboard => Vec::new(),
            (ClueTool::Dot, _) => nearest_edge(self.start, self.ground.size()),
            // A click only chooses a cage.
            (ClueTool::Cage, [_]) if !self.erases => Vec::new(),
            _ => self.cells.clone(),
        }
    }

    fn draw(&self, sudoku: &mut Sudoku, strokes: &[Vec<Cell>], overlaps: bool) {
        let turn = match (self.tool, strokes.first().map(Vec::as_slice)) {
            _ if self.erases => Turn::Neither,
            (ClueTool::Dot, Some(&[a, b])) => clues::next_dot(sudoku, [a, b]),
            _ => clues::next_parity(sudoku, cell_at(self.start)),
        };
        for cells in strokes {
            match (self.tool, &cells[..]) {
                (ClueTool::Cage, _) if !self.erases => clues::draw_cage(sudoku, cells, overlaps),
                (ClueTool::Thermometer, _) if !self.erases => {
                    clues::draw_thermometer(sudoku, cells)
                }
                (ClueTool::Dot, &[a, b]) => clues::set_dot(sudoku, [a, b], turn),
                _ => {
                    for &cell in cells {
                        match self.tool {
                            ClueTool::Cage => clues::uncage(sudoku, cell),
                            ClueTool::Thermometer => clues::remove_thermometer(sudoku, cell),
                            ClueTool::Parity => clues::set_parity(sudoku, cell, turn),
                            ClueTool::Dot => {}
                        }
                    }
                }
            }
        }
    }
}

/// The cell of a point, and its neighbour across the nearest edge that has one.
fn nearest_edge(point: Point, size: Size) -> Vec<Cell> {
    let cell = cell_at(point);
    let distance = |other: &Cell| (centre(*other).0 - point.0).hypot(centre(*other).1 - point.1);
    let beside = Steps::Orthogonal.around(cell).filter(|&other| size.contains(other));
    beside
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map_or(Vec::new(), |other| vec![cell, other])
}

fn step_name(tool: ClueTool) -> Text {
    let layer = match tool {
        ClueTool::Cage => text!("mode-cages"),
        ClueTool::Thermometer => text!("mode-thermometers"),
        ClueTool::Dot => text!("mode-dots"),
        ClueTool::Parity => text!("mode-parity"),
    };
    text!("step-change", setting = layer)
}

impl Pen {
    pub(super) fn extend_clue(&self, stroke: &mut ClueStroke, board: &mut OpenBoard, to: Point) {
        stroke.reach(to);
        let strokes = self.mirrored_strokes(
            stroke.target(self.is_keyboard),
            stroke.tool,
            stroke.ground.size(),
        );
        board.amend(step_name(stroke.tool), |level| {
            level.puzzle.clone_from(&stroke.ground);
            if let Puzzle::Sudoku(sudoku) = &mut level.puzzle {
                stroke.draw(sudoku, &strokes, self.overlaps);
            }
        });
    }

    /// A stroke and its images under the symmetry. A cage that meets its image is one cage with it.
    fn mirrored_strokes(&self, cells: Vec<Cell>, tool: ClueTool, size: Size) -> Vec<Vec<Cell>> {
        let mut strokes = vec![cells.clone()];
        for orientation in self.symmetry.orientations() {
            let image = Vec::from_iter(cells.iter().map(|&cell| orientation.image(cell, size)));
            let meets = |stroke: &&mut Vec<Cell>| image.iter().any(|cell| stroke.contains(cell));
            // A thermometer's image must not be itself, run backwards.
            let is_drawn =
                strokes.iter().any(|stroke| image.iter().all(|cell| stroke.contains(cell)));
            match strokes.iter_mut().find(meets) {
                _ if is_drawn || !image.iter().all(|&cell| size.contains(cell)) => {}
                Some(cage) if tool == ClueTool::Cage => cage.extend(image),
                _ => strokes.push(image),
            }
        }
        strokes
    }

    pub(super) fn takes_sums(&self) -> bool {
        self.tool == Tool::Clue(ClueTool::Cage) && self.selection.is_none()
    }

    /// Types a digit of the sum of the cursor's cage, or takes one back. A cell without a cage
    /// becomes one.
    pub(super) fn type_sum(&mut self, board: &mut OpenBoard, digit: Option<u32>) {
        let cursor = self.cursor;
        let goes_on = self.last_typed.replace(cursor) == Some(cursor);
        if !goes_on {
            board.document.close_step();
        }
        board.amend(text!("step-sum"), |level| {
            let Puzzle::Sudoku(sudoku) = &mut level.puzzle else { return };
            if digit.is_some_and(|digit| digit > 0) && cage_at(sudoku, cursor).is_none() {
                clues::draw_cage(sudoku, &[cursor], true);
            }
            let side = sudoku.rows.size().rows as u32;
            let Some(cage) = cage_at(sudoku, cursor).map(|at| &mut sudoku.cages[at]) else {
                return;
            };
            let old = cage.sum.unwrap_or(0);
            let sum = match digit {
                // A digit that would take the sum past that of a whole row begins another.
                Some(digit)
                    if goes_on
                        && old.saturating_mul(10).saturating_add(digit)
                            <= side * (side + 1) / 2 =>
                {
                    old * 10 + digit
                }
                Some(digit) => digit,
                None => old / 10,
            };
            cage.sum = Some(sum).filter(|&sum| sum > 0);
        });
    }

    /// Removes the tool's sort of clue from under the cursor.
    pub(super) fn remove_clue(&self, tool: ClueTool, board: &mut OpenBoard) {
        let cursor = self.cursor;
        board.edit(step_name(tool), |puzzle| {
            let Puzzle::Sudoku(sudoku) = puzzle else { return };
            match tool {
                ClueTool::Cage => _ = cage_at(sudoku, cursor).map(|at| sudoku.cages.remove(at)),
                ClueTool::Thermometer => clues::remove_thermometer(sudoku, cursor),
                ClueTool::Parity => clues::set_parity(sudoku, cursor, Turn::Neither),
                ClueTool::Dot => {
                    for other in Steps::Orthogonal.around(cursor) {
                        clues::set_dot(sudoku, [cursor, other], Turn::Neither);
                    }
                }
            }
        });
    }
}
