//! The tools: what the mouse and the keyboard do to the open board.

mod keyboard;
mod selection;

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{KINDS, tiles};
use gridwright_runtime::data::stones::{Point as Stone, Side};
use gridwright_runtime::data::word_path::{Letter, Steps};
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::board::arrange::keep_inside;
use gridwright_workshop::board::symmetry::Symmetry;
use gridwright_workshop::board::{Area, Board, EMPTY, Layer, SLOT, WALL, stroke};
use gridwright_workshop::document::Document;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::scene::{Point, centre};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::{add_answer, follow, owners};

use crate::ui::widget::board::cell_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Select,
    Type,
    Trace,
}

impl Tool {
    /// Those that every kind has.
    pub const COMMON: [Self; 8] = [
        Self::Brush,
        Self::Eraser,
        Self::Line,
        Self::Rectangle,
        Self::Ellipse,
        Self::Fill,
        Self::Select,
        Self::Type,
    ];

    pub fn uses_ink(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Rectangle | Self::Ellipse | Self::Fill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Slot,
    Wall,
    Tile,
    Region,
    Stone(Side),
    /// Whichever side has fewer stones, or else black.
    Alternate,
}

/// The open level of a document.
pub struct Sheet<'a> {
    pub document: &'a mut Document,
    pub index: usize,
}

impl Sheet<'_> {
    pub fn puzzle(&self) -> &Puzzle {
        &self.document.contents().entries[self.index].level.puzzle
    }

    fn amend(&mut self, name: Text, change: impl FnOnce(&mut Puzzle)) {
        self.document.amend(self.index, name, |level: &mut Level| change(&mut level.puzzle));
    }

    pub fn edit(&mut self, name: Text, change: impl FnOnce(&mut Puzzle)) {
        self.document.edit(self.index, name, |level| change(&mut level.puzzle));
    }
}

pub struct Pen {
    pub tool: Tool,
    pub ink: Ink,
    /// The tile or region that the ink paints, from 0.
    pub swatch: usize,
    pub symmetry: Symmetry,
    pub is_hollow: bool,
    pub cursor: Cell,
    /// The cursor shows once the keyboard has moved it.
    pub is_keyboard: bool,
    pub selection: Option<Area>,
    pub answer: Option<usize>,
    gesture: Option<Gesture>,
    floating: Option<Floating>,
    /// The cell that was typed last, which a combining mark still joins.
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
        ground: Puzzle,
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
}

/// Cells that were moved or pasted, and can be moved on without harming what they cover.
struct Floating {
    ground: Puzzle,
    load: Load,
    /// The document's revision and the selection: any other change fixes the cells where they are.
    moment: (u64, Option<Area>),
}

enum Load {
    Lifted(Area),
    Pasted(Puzzle),
}

/// The cells that a drag from one point to another enters. With diagonal steps only the middle
/// of a cell counts, so that a drag across a corner catches no cell beside it.
pub fn cells_entered(from: Point, to: Point, steps: Steps) -> Vec<Cell> {
    let count = (((to.0 - from.0).hypot(to.1 - from.1) * 10.0).ceil() as usize).clamp(1, 2000);
    let share = |step: usize| step as f32 / count as f32;
    let points = (1..=count).map(|step| {
        (from.0 + (to.0 - from.0) * share(step), from.1 + (to.1 - from.1) * share(step))
    });
    let is_caught = |&point: &Point| {
        let middle = centre(cell_at(point));
        steps == Steps::Orthogonal || (point.0 - middle.0).hypot(point.1 - middle.1) < 0.42
    };
    let mut cells: Vec<Cell> = points.filter(is_caught).map(cell_at).collect();
    cells.dedup();
    cells
}

impl Pen {
    pub fn new(kind: Kind) -> Self {
        Self {
            tool: if matches!(kind, Kind::Link | Kind::Stones) { Tool::Brush } else { Tool::Type },
            ink: if kind == Kind::Stones { Ink::Alternate } else { Ink::Slot },
            swatch: 0,
            symmetry: Symmetry::Off,
            is_hollow: false,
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
    pub fn moved_on(&self) -> Self {
        let Self { tool, ink, swatch, symmetry, is_hollow, .. } = *self;
        Self { tool, ink, swatch, symmetry, is_hollow, ..Self::new(Kind::Link) }
    }

    /// Keeps the cursor and the selection on a board that has changed.
    pub fn fit(&mut self, puzzle: &Puzzle) {
        self.cursor = clamp(self.cursor, puzzle);
        self.selection = self.selection.and_then(|area| area.within(puzzle.size()));
        self.answer = self.answer.filter(|&index| index < puzzle.answers().len());
        self.swatch = self.swatch.min(self.swatches(puzzle).max(1) - 1);
    }

    /// How many tiles or regions the ink has to choose from.
    pub fn swatches(&self, puzzle: &Puzzle) -> usize {
        match self.ink {
            Ink::Tile => KINDS,
            Ink::Region => puzzle.size().rows as usize,
            Ink::Slot | Ink::Wall | Ink::Stone(_) | Ink::Alternate => 0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn trace(&self) -> &[Cell] {
        if let Some(Gesture::Trace { cells, .. }) = &self.gesture { cells } else { &[] }
    }

    pub fn shows_cursor(&self) -> bool {
        self.is_keyboard || self.tool == Tool::Type
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.tool, Tool::Type | Tool::Trace)
    }

    /// `cell` and its images under the symmetry.
    pub fn mirrored(&self, cell: Cell, puzzle: &Puzzle) -> Vec<Cell> {
        let mut cells = self.symmetry.images(cell, Area::whole(puzzle.size()));
        cells.push(cell);
        cells.retain(|&cell| puzzle.size().contains(cell));
        cells
    }

    fn layer(&self) -> Layer {
        if self.ink == Ink::Region && !self.takes_text() { Layer::Regions } else { Layer::Cells }
    }

    /// The colour of the stone that the ink would paint next.
    pub fn next_stone(&self, puzzle: &Puzzle) -> Option<Side> {
        match (self.ink, puzzle) {
            (Ink::Stone(side), _) => Some(side),
            (Ink::Alternate, Puzzle::Stones(stones)) => {
                [Side::Black, Side::White].into_iter().min_by_key(|&side| stones.count(side))
            }
            _ => None,
        }
    }

    fn symbol(&self, puzzle: &Puzzle) -> String {
        match self.ink {
            Ink::Slot => SLOT.into(),
            Ink::Wall => WALL.into(),
            Ink::Tile => tiles().nth(self.swatch).map(|tile| tile.to_string()).unwrap_or_default(),
            Ink::Region => char::from(b'a' + self.swatch as u8).into(),
            Ink::Stone(_) | Ink::Alternate => {
                self.next_stone(puzzle).map_or(Stone::Empty, Stone::Stone).to_string()
            }
        }
    }

    fn paint(&self, puzzle: &mut Puzzle, cells: Vec<Cell>, erases: bool) {
        // A shape, a pattern and alternating stones spare what is there already.
        let spares = !erases
            && (self.ink == Ink::Alternate
                || self.ink == Ink::Slot && Kind::of(puzzle) != Kind::Link);
        let size = puzzle.size();
        for cell in cells.into_iter().filter(|&cell| size.contains(cell)) {
            for cell in self.mirrored(cell, puzzle) {
                if !spares || puzzle.symbol(Layer::Cells, cell).as_deref() == Some(EMPTY) {
                    let symbol = if erases { EMPTY.into() } else { self.symbol(puzzle) };
                    puzzle.put(self.layer(), cell, &symbol);
                }
            }
        }
    }

    pub fn press(&mut self, sheet: &mut Sheet, at: Point, is_secondary: bool) {
        self.release(sheet);
        let (cell, puzzle) = (cell_at(at), sheet.puzzle());
        let (is_on_board, erases) =
            (puzzle.size().contains(cell), is_secondary || self.tool == Tool::Eraser);
        let held = self
            .selection
            .filter(|area| self.tool == Tool::Select && area.contains(cell) && !erases);
        (self.selection, self.anchor, self.last_typed) = (held, None, None);
        self.gesture = match self.tool {
            _ if let Some(area) = held => Some(Gesture::Move { grip: area.local(cell) }),
            Tool::Line | Tool::Rectangle | Tool::Ellipse => {
                Some(Gesture::Shape { from: clamp(cell, puzzle), erases, ground: puzzle.clone() })
            }
            Tool::Fill if is_on_board => {
                let symbol = puzzle.symbol(self.layer(), cell);
                let cells = stroke::flood(cell, |next| puzzle.symbol(self.layer(), next) == symbol);
                sheet.edit(text!("step-fill"), |puzzle| self.paint(puzzle, cells, erases));
                None
            }
            Tool::Trace if let Puzzle::WordPath(words) = puzzle => {
                let owner = owners(words).get(cell).copied().flatten();
                self.answer = owner.or(self.answer);
                if let Some(index) = owner.filter(|_| erases) {
                    sheet.edit(text!("step-remove-answer"), |puzzle| {
                        _ = puzzle.answers_mut().map(|all| all.remove(index))
                    });
                    self.answer = None;
                }
                (!erases).then(|| Gesture::Trace { cells: Vec::new(), last: centre(cell) })
            }
            Tool::Select | Tool::Type if !erases => Some(Gesture::Marquee { from: cell }),
            Tool::Fill | Tool::Trace => None,
            Tool::Brush | Tool::Eraser | Tool::Select | Tool::Type => {
                Some(Gesture::Paint { last: cell, erases })
            }
        };
        self.cursor = if is_on_board { cell } else { self.cursor };
        self.drag(sheet, centre(cell));
    }

    pub fn drag(&mut self, sheet: &mut Sheet, to: Point) {
        let (cell, Some(mut gesture)) = (cell_at(to), self.gesture.take()) else { return };
        let inside = clamp(cell, sheet.puzzle());
        let step = |erases| if erases { text!("step-erase") } else { text!("step-paint") };
        match &mut gesture {
            Gesture::Paint { last, erases } => {
                let cells = stroke::line(std::mem::replace(last, cell), cell);
                sheet.amend(step(*erases), |puzzle| self.paint(puzzle, cells, *erases));
            }
            Gesture::Shape { from, erases, ground } => sheet.amend(step(*erases), |puzzle| {
                puzzle.clone_from(ground);
                self.paint(puzzle, self.shape(*from, inside), *erases);
            }),
            Gesture::Marquee { from } => {
                self.selection =
                    (*from != cell).then(|| Area::between(clamp(*from, sheet.puzzle()), inside));
            }
            Gesture::Move { grip } => self.float_to(sheet, cell.offset(-grip.row, -grip.col)),
            Gesture::Trace { cells, last } if let Puzzle::WordPath(words) = sheet.puzzle() => {
                for cell in cells_entered(std::mem::replace(last, to), to, words.steps) {
                    let is_letter =
                        words.rows.get(cell).is_some_and(|letter| *letter != Letter::Hole);
                    follow(cells, cell, |cells| {
                        is_letter && cells.last().is_none_or(|&last| words.steps.join(last, cell))
                    });
                }
            }
            Gesture::Trace { .. } => {}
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

    pub fn release(&mut self, sheet: &mut Sheet) {
        // A click only chooses an answer. From the keyboard, one cell can be meant.
        if let Some(Gesture::Trace { cells, .. }) = self.gesture.take()
            && cells.len() > usize::from(!self.is_keyboard)
        {
            sheet.edit(text!("step-trace"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    self.answer = Some(add_answer(words, cells, self.answer));
                }
            });
        }
        sheet.document.close_step();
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
