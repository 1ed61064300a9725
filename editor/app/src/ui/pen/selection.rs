//! Turning, pasting and moving the selection.

use super::{Floating, Load, Pen, Sheet, Tool};
use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::board::arrange::{self, Turn, keep_inside};
use gridwright_workshop::board::{Area, clip};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

impl Pen {
    /// The selection, or else the whole board.
    pub fn area(&self, puzzle: &Puzzle) -> Area {
        self.selection.unwrap_or(Area::whole(puzzle.size()))
    }

    /// Says whether there was room for it.
    pub fn turn(&mut self, sheet: &mut Sheet, name: Text, turn: Turn) -> bool {
        let mut fits = true;
        sheet.edit(name, |puzzle| match self.selection.filter(|area| area.size != puzzle.size()) {
            None => {
                arrange::turn(puzzle, turn);
                self.selection = self.selection.map(|_| Area::whole(puzzle.size()));
            }
            Some(area) => {
                let turned = arrange::turn_area(puzzle, area, turn);
                (fits, self.selection) = (turned.is_some(), turned.or(self.selection));
            }
        });
        fits
    }

    pub fn paste(&mut self, sheet: &mut Sheet, clip: Puzzle) {
        let (ground, corner) =
            (sheet.puzzle().clone(), self.selection.map_or(self.cursor, |area| area.corner));
        sheet.edit(text!("step-paste"), |puzzle| {
            self.selection = Some(clip::stamp(puzzle, &clip, corner))
        });
        self.floating =
            Some(Floating { ground, load: Load::Pasted(clip), moment: self.moment(sheet) });
        self.selection = self.selection.filter(|area| area.size != sheet.puzzle().size());
        if let Some(area) = self.selection {
            self.cursor = area.corner;
            self.tool = if self.takes_text() { self.tool } else { Tool::Select };
        }
    }

    pub(super) fn float_to(&mut self, sheet: &mut Sheet, corner: Cell) {
        let Some(area) = self.selection else { return };
        let (corner, moment) =
            (keep_inside(corner, area.size, sheet.puzzle().size()), self.moment(sheet));
        let lift = || Floating { ground: sheet.puzzle().clone(), load: Load::Lifted(area), moment };
        let floating =
            self.floating.take().filter(|floating| floating.moment == moment).unwrap_or_else(lift);
        sheet.amend(text!("step-move"), |puzzle| {
            puzzle.clone_from(&floating.ground);
            match &floating.load {
                Load::Lifted(from) => arrange::move_area(puzzle, *from, corner),
                Load::Pasted(clip) => _ = clip::stamp(puzzle, clip, corner),
            }
        });
        self.selection = Some(Area { corner, ..area });
        self.floating = Some(Floating { moment: self.moment(sheet), ..floating });
    }

    fn moment(&self, sheet: &Sheet) -> (u64, Option<Area>) {
        (sheet.document.revision(), self.selection)
    }
}
