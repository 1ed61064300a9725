//! The tools: what the mouse and the keyboard do to the open board.

mod clues;
mod keyboard;
mod selection;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::keep_inside;
use gridwright_puzzles::geometry::{Area, Orientation, Symmetry, stroke};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{ClueTool, EMPTY, Ink, Layer};
use gridwright_puzzles::scene::{Colour, Plate, Point, centre};
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::{
    add_answer, casing_for, follow, line_towards, open_paths, owners,
};
use gridwright_puzzles::{marks, text};
use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Level, Puzzle, Symbol};
use gridwright_workshop::document::Document;

use crate::window::tools::Tool;
use crate::window::widget::board::{cell_at, cells_entered};
use clues::ClueStroke;

/// The open level of a document.
pub struct OpenBoard<'a> {
    pub document: &'a mut Document,
    pub index: usize,
}

impl OpenBoard<'_> {
    pub fn level(&self) -> &Level {
        &self.document.contents().entries[self.index].level
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.level().puzzle
    }

    fn amend(&mut self, name: Text, change: impl FnOnce(&mut Level)) {
        self.document.amend(self.index, name, change);
    }

    /// For a change that moves cells, and so their marks.
    pub fn edit_level(&mut self, name: Text, change: impl FnOnce(&mut Level)) {
        self.document.edit(self.index, name, change);
    }

    pub fn edit(&mut self, name: Text, change: impl FnOnce(&mut Puzzle)) {
        self.edit_level(name, |level| change(&mut level.puzzle));
    }

    /// The capitals for `typed` on this board.
    pub fn casing(&self, typed: &str) -> Casing {
        let casing = self.document.contents().header.casing();
        match self.puzzle() {
            Puzzle::WordPath(words) => casing_for(words, &casing, typed),
            _ => Casing::default(),
        }
    }

    pub fn mark_names(&self) -> Vec<&str> {
        let header = &self.document.contents().header;
        marks::names(
            header.marks.keys().chain(header.outside.project.marks.keys()),
            &self.level().marks,
        )
    }
}

pub struct Pen {
    pub tool: Tool,
    pub ink: &'static Ink,
    /// Which of the ink's swatches it paints, from 0.
    pub swatch: usize,
    /// The swatch last used with each ink, to restore when that ink is picked again.
    swatches_left: Vec<(&'static Ink, usize)>,
    /// The mark that it paints in place of the ink.
    pub mark: Option<String>,
    pub symmetry: Symmetry,
    pub is_hollow: bool,
    /// Whether a new cage lies over the others, and takes no cells from them.
    pub overlaps: bool,
    pub cursor: Cell,
    /// The cursor shows once the keyboard has moved it.
    pub is_keyboard: bool,
    pub selection: Option<Area>,
    pub answer: Option<usize>,
    gesture: Option<Gesture>,
    floating: Option<Floating>,
    /// The cell that was typed last, which a combining mark or a sum's next digit still joins.
    last_typed: Option<Cell>,
    /// Where a selection with Shift and the arrows began.
    anchor: Option<Cell>,
}

enum Gesture {
    Paint {
        last: Cell,
        erases: bool,
    },
    Shape {
        from: Cell,
        erases: bool,
        ground: Box<Level>,
    },
    Marquee {
        from: Cell,
    },
    /// `grip` is the held cell, counted from the selection's corner.
    Move {
        grip: Cell,
    },
    Trace {
        cells: Vec<Cell>,
        last: Point,
    },
    Clue(Box<ClueStroke>),
}

/// A floating selection: moved or pasted cells that can move again, restoring what they cover.
struct Floating {
    ground: Level,
    load: Load,
    /// The document's revision and the selection: any other change fixes the cells where they are.
    moment: (u64, Option<Area>),
}

enum Load {
    Lifted(Area),
    Pasted(Box<Level>),
}

impl Pen {
    pub fn new(kind: Kind) -> Self {
        Self {
            tool: Tool::first_for(kind),
            ink: kind.declaration().inks[0],
            swatch: 0,
            swatches_left: Vec::new(),
            mark: None,
            symmetry: Symmetry::Off,
            is_hollow: false,
            overlaps: false,
            cursor: Cell::default(),
            is_keyboard: false,
            selection: None,
            answer: None,
            gesture: None,
            floating: None,
            last_typed: None,
            anchor: None,
        }
    }

    /// The same tools, for another level of the same kind.
    pub fn for_next_level(&self) -> Self {
        let Self { tool, ink, swatch, symmetry, is_hollow, overlaps, .. } = *self;
        Self {
            tool,
            ink,
            swatch,
            swatches_left: self.swatches_left.clone(),
            mark: self.mark.clone(),
            symmetry,
            is_hollow,
            overlaps,
            ..Self::new(Kind::Link)
        }
    }

    pub fn take_ink(&mut self, ink: &'static Ink) {
        self.swatches_left.retain(|(other, _)| *other != self.ink);
        self.swatches_left.push((self.ink, self.swatch));
        let left = self.swatches_left.iter().find(|(other, _)| *other == ink);
        self.swatch = left.map_or(0, |&(_, swatch)| swatch);
        self.ink = ink;
        self.paint_with(None);
    }

    /// Takes up a tool that paints, with this mark or else with the ink.
    pub fn paint_with(&mut self, mark: Option<String>) {
        self.mark = mark;
        if !self.tool.uses_ink() {
            self.tool = Tool::Brush;
        }
    }

    /// Keeps the cursor and the selection on a board that has changed.
    pub fn fit(&mut self, puzzle: &Puzzle) {
        self.cursor = clamp(self.cursor, puzzle);
        self.selection = self.selection.and_then(|area| area.within(puzzle.size()));
        self.answer = self.answer.filter(|&index| index < puzzle.answers().len());
        self.swatch = self.swatch.min(self.swatches(puzzle).max(1) - 1);
    }

    /// How many swatches the ink has to choose from.
    pub fn swatches(&self, puzzle: &Puzzle) -> usize {
        self.ink.swatches().map_or(0, |swatches| (swatches.count)(puzzle.size()))
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn trace(&self) -> &[Cell] {
        if let Some(Gesture::Trace { cells, .. }) = &self.gesture { cells } else { &[] }
    }

    pub fn shows_cursor(&self) -> bool {
        self.is_keyboard || matches!(self.tool, Tool::Type | Tool::Clue(ClueTool::Cage))
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.tool, Tool::Type | Tool::Trace)
    }

    /// Whether its tool works on the layer of its ink or its mark.
    pub fn has_ink(&self) -> bool {
        !self.takes_text() && !matches!(self.tool, Tool::Clue(_))
    }

    /// `cell` and its images under the symmetry, each with its reflection or rotation.
    pub fn mirrored(&self, cell: Cell, puzzle: &Puzzle) -> Vec<(Cell, Orientation)> {
        let mut cells = self.symmetry.oriented_images(cell, Area::whole(puzzle.size()));
        cells.push((cell, Orientation::default()));
        cells.retain(|&(cell, _)| puzzle.size().contains(cell));
        cells
    }

    /// The grid that it fills and erases.
    fn layer(&self, puzzle: &Puzzle) -> &'static Layer {
        if self.takes_text() || self.mark.is_some() {
            Kind::of(puzzle).base_grid()
        } else {
            self.ink.layer
        }
    }

    /// The cells that a fill from `cell` reaches: those that are alike on its layer.
    fn flooded(&self, cell: Cell, puzzle: &Puzzle) -> Vec<Cell> {
        let grid = self.layer(puzzle).content;
        let symbol = grid.symbol(puzzle, cell);
        stroke::flood(cell, |next| grid.symbol(puzzle, next) == symbol)
    }

    /// What the ink would leave on the cell, if it has a look of its own under the pointer.
    pub fn preview(&self, cell: Cell, puzzle: &Puzzle) -> Option<Plate> {
        let preview =
            self.ink.preview.filter(|_| self.tool != Tool::Eraser && self.mark.is_none())?;
        // Over the stone that was just placed, the next one's preview would turn it grey.
        if !self.ink.layer.content.is_clear(puzzle, cell) {
            return Some(Plate::on(cell, 0.04, Colour::CLEAR));
        }
        preview(cell, &self.ink.symbol(puzzle, self.swatch))
    }

    fn paint(&self, level: &mut Level, cells: Vec<Cell>, erases: bool) {
        let size = level.puzzle.size();
        let layer = self.layer(&level.puzzle);
        let mark = self.mark.as_ref().filter(|_| !self.takes_text());
        for cell in cells.into_iter().filter(|&cell| size.contains(cell)) {
            for (cell, orientation) in self.mirrored(cell, &level.puzzle) {
                if let Some(name) = mark {
                    marks::set(&mut level.marks, name, cell, !erases);
                } else if erases {
                    layer.content.put(&mut level.puzzle, cell, EMPTY);
                } else {
                    self.ink.apply(&mut level.puzzle, cell, self.swatch, orientation);
                }
            }
        }
    }

    pub fn press(&mut self, board: &mut OpenBoard, at: Point, is_secondary: bool) {
        self.release(board);
        let cell = cell_at(at);
        let puzzle = board.puzzle();
        let is_on_board = puzzle.size().contains(cell);
        let erases = is_secondary || self.tool == Tool::Eraser;
        let held = self
            .selection
            .filter(|area| self.tool == Tool::Select && area.contains(cell) && !erases);
        self.selection = held;
        self.anchor = None;
        self.last_typed = None;
        self.gesture = match self.tool {
            _ if let Some(area) = held => Some(Gesture::Move { grip: area.local(cell) }),
            Tool::Line | Tool::Rectangle | Tool::Ellipse => Some(Gesture::Shape {
                from: clamp(cell, puzzle),
                erases,
                ground: board.level().clone().into(),
            }),
            Tool::Fill if is_on_board => {
                let cells = self.flooded(cell, puzzle);
                board.edit_level(text!("step-fill"), |level| self.paint(level, cells, erases));
                None
            }
            Tool::Trace if let Puzzle::WordPath(words) = puzzle => {
                let owner = owners(words).get(cell).copied().flatten();
                // Where cells are shared, a word without a path may begin on another word's cell.
                let chosen = self.answer.and_then(|at| words.answers.get(at));
                if !(words.shared && chosen.is_some_and(|answer| answer.path.is_empty())) {
                    self.answer = owner.or(self.answer);
                }
                if let Some(index) = owner.filter(|_| erases) {
                    board.edit(text!("step-remove-answer"), |puzzle| {
                        _ = puzzle.answers_mut().map(|all| all.remove(index))
                    });
                    self.answer = None;
                }
                (!erases).then(|| Gesture::Trace { cells: Vec::new(), last: centre(cell) })
            }
            Tool::Clue(tool) if is_on_board => {
                Some(Gesture::Clue(ClueStroke::begin(tool, board.level(), at, erases).into()))
            }
            Tool::Select | Tool::Type if !erases => Some(Gesture::Marquee { from: cell }),
            Tool::Fill | Tool::Trace | Tool::Clue(_) => None,
            Tool::Brush | Tool::Eraser | Tool::Select | Tool::Type => {
                Some(Gesture::Paint { last: cell, erases })
            }
        };
        self.cursor = if is_on_board { cell } else { self.cursor };
        self.drag(board, centre(cell));
    }

    pub fn drag(&mut self, board: &mut OpenBoard, to: Point) {
        let Some(mut gesture) = self.gesture.take() else { return };
        let cell = cell_at(to);
        let inside = clamp(cell, board.puzzle());
        let step = |erases| if erases { text!("step-erase") } else { text!("step-paint") };
        match &mut gesture {
            Gesture::Paint { last, erases } => {
                let cells = stroke::line(std::mem::replace(last, cell), cell);
                board.amend(step(*erases), |level| self.paint(level, cells, *erases));
            }
            Gesture::Shape { from, erases, ground } => board.amend(step(*erases), |level| {
                level.puzzle.clone_from(&ground.puzzle);
                level.marks.clone_from(&ground.marks);
                self.paint(level, self.shape(*from, inside), *erases);
            }),
            Gesture::Marquee { from } => {
                self.selection =
                    (*from != cell).then(|| Area::between(clamp(*from, board.puzzle()), inside));
            }
            Gesture::Move { grip } => self.float_to(board, cell.offset(-grip.row, -grip.col)),
            Gesture::Trace { cells, last } if let Puzzle::WordPath(words) = board.puzzle() => {
                let may_extend = |cells: &[Cell], cell| {
                    words.rows.get(cell).is_some_and(|letter| *letter != Letter::Hole)
                        && words.may_step(cells, cell)
                };
                let from = std::mem::replace(last, to);
                if let Some(&start) = cells.first().filter(|_| words.straight) {
                    *cells = line_towards(start, to, words.steps, may_extend);
                } else {
                    for cell in cells_entered(from, to, words.steps) {
                        follow(cells, cell, |cells| may_extend(cells, cell));
                    }
                }
            }
            Gesture::Trace { .. } => {}
            Gesture::Clue(stroke) => self.extend_clue(stroke, board, to),
        }
        self.gesture = Some(gesture);
    }

    fn shape(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let filled = match self.tool {
            Tool::Rectangle => stroke::rectangle(from, to),
            Tool::Ellipse => stroke::ellipse(from, to),
            _ => return stroke::line(from, to),
        };
        if self.is_hollow { stroke::outline(filled) } else { filled }
    }

    pub fn release(&mut self, board: &mut OpenBoard) {
        // A click on one cell only selects an answer. The keyboard can trace a one-cell path,
        // unless the selected answer is a longer word that has no path yet.
        let chosen = self.answer.and_then(|at| board.puzzle().answers().get(at));
        let waits =
            chosen.is_some_and(|one| one.path.is_empty() && Letter::split(&one.word).count() > 1);
        if let Some(Gesture::Trace { cells, .. }) = self.gesture.take()
            && cells.len() > usize::from(!self.is_keyboard || waits)
        {
            board.edit(text!("step-trace"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    self.answer = Some(add_answer(words, cells, self.answer));
                }
            });
        }
        board.document.close_step();
    }
}

/// Paths that have just got their last letter get their words.
fn read_words(puzzle: &mut Puzzle) {
    if let Puzzle::WordPath(words) = puzzle {
        open_paths::read_off(words);
    }
}

fn clamp(cell: Cell, puzzle: &Puzzle) -> Cell {
    keep_inside(cell, gridwright_runtime::Size::new(1, 1), puzzle.size())
}

/// The cell after (1) or before (-1) `from` in reading order, passing over a word board's holes.
fn next_cell(puzzle: &Puzzle, from: Cell, direction: i32) -> Option<Cell> {
    let is_hole =
        |cell| matches!(puzzle, Puzzle::WordPath(words) if words.rows[cell] == Letter::Hole);
    let mut cells = puzzle.size().cells().filter(|&cell| !is_hole(cell));
    if direction > 0 {
        cells.find(|&cell| cell > from)
    } else {
        cells.filter(|&cell| cell < from).last()
    }
}
