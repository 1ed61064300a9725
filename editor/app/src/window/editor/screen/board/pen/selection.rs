//! Transforming, pasting and moving the selection.

use gridwright_puzzles::board::arrange::{self, Transform, keep_inside};
use gridwright_puzzles::board::clip;
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Cell;
use gridwright_runtime::data::{Level, Puzzle};

use super::{Floating, Load, OpenBoard, Pen, read_words};
use crate::window::tools::Tool;

impl Pen {
    /// The selection, or else the whole board.
    pub fn area(&self, puzzle: &Puzzle) -> Area {
        self.selection.unwrap_or(Area::whole(puzzle.size()))
    }

    /// Transforms the selection, or else the whole board. Returns false if the result would not
    /// fit.
    pub fn transform(&mut self, board: &mut OpenBoard, name: Text, transform: Transform) -> bool {
        let mut fits = true;
        let size = board.puzzle().size();
        board.edit_level(name, |level| match self.selection.filter(|area| area.size != size) {
            None => {
                arrange::transform(level, transform);
                self.selection = self.selection.map(|_| Area::whole(level.puzzle.size()));
            }
            Some(area) => {
                let moved = arrange::transform_area(level, area, transform);
                fits = moved.is_some();
                self.selection = moved.or(self.selection);
            }
        });
        fits
    }

    pub fn paste(&mut self, board: &mut OpenBoard, clip: Box<Level>) {
        let ground = board.level().clone();
        let corner = self.selection.map_or(self.cursor, |area| area.corner);
        board.edit_level(text!("step-paste"), |level| {
            self.selection = Some(clip::stamp(level, &clip, corner));
            read_words(&mut level.puzzle);
        });
        self.floating =
            Some(Floating { ground, load: Load::Pasted(clip), moment: self.moment(board) });
        self.selection = self.selection.filter(|area| area.size != board.puzzle().size());
        if let Some(area) = self.selection {
            self.cursor = area.corner;
            self.tool = if self.takes_text() { self.tool } else { Tool::Select };
        }
    }

    pub(super) fn float_to(&mut self, board: &mut OpenBoard, corner: Cell) {
        let Some(area) = self.selection else { return };
        let corner = keep_inside(corner, area.size, board.puzzle().size());
        let moment = self.moment(board);
        let lift = || Floating { ground: board.level().clone(), load: Load::Lifted(area), moment };
        let floating =
            self.floating.take().filter(|floating| floating.moment == moment).unwrap_or_else(lift);
        board.amend(text!("step-move"), |level| {
            level.clone_from(&floating.ground);
            match &floating.load {
                Load::Lifted(from) => arrange::move_area(level, *from, corner),
                Load::Pasted(clip) => _ = clip::stamp(level, clip, corner),
            }
        });
        self.selection = Some(Area { corner, ..area });
        self.floating = Some(Floating { moment: self.moment(board), ..floating });
    }

    fn moment(&self, board: &OpenBoard) -> (u64, Option<Area>) {
        (board.document.revision(), self.selection)
    }
}
