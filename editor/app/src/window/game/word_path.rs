//! Playing a word board, by dragging or by clicking the cells in turn.

use std::time::{Duration, Instant};

use gridwright_puzzles::scene::{Palette, Point, Scene, centre};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::{draw, follow};
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::{Letter, Steps};
use gridwright_runtime::word_path::{Game, Hint};
use gridwright_runtime::{Action, Cell};

use super::{Figure, supply};
use crate::window::theme::{Look, to_colour};
use crate::window::widget::board::{Pointer, cell_at, cells_entered, frame};

const SHOWN_WRONG: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct TraceInput {
    trace: Vec<Cell>,
    /// Where the pointer is while it is held.
    held: Option<Point>,
    /// Whether letting go ends the trace. After a plain click it waits for the next cell.
    submits: bool,
    wrong: Option<(Vec<Cell>, Instant)>,
}

fn steps(game: &Game) -> Steps {
    if game.has_diagonal_steps() { Steps::Diagonal } else { Steps::Orthogonal }
}

impl TraceInput {
    /// Extends or shortens the trace, and tries it when the button comes up.
    pub fn point(&mut self, game: &Game, pointer: Pointer) -> Option<Action> {
        match pointer {
            Pointer::Down { at, .. } => {
                let cell = cell_at(at);
                self.submits = self.trace.last() == Some(&cell);
                match self.trace.iter().position(|&earlier| earlier == cell) {
                    Some(earlier) => self.trace.truncate(earlier + 1),
                    None if game.can_extend(&self.trace, cell) => self.trace.push(cell),
                    None => self.trace = Vec::from_iter(game.can_extend(&[], cell).then_some(cell)),
                }
                self.held = Some(centre(cell));
                self.wrong = None;
            }
            Pointer::Drag(to) if let Some(from) = self.held.replace(to) => {
                let before = self.trace.clone();
                for cell in cells_entered(from, to, steps(game)) {
                    follow(&mut self.trace, cell, |trace| game.can_extend(trace, cell));
                }
                self.submits |= self.trace != before;
            }
            Pointer::Up if self.held.take().is_some() && !self.trace.is_empty() => {
                return Some(Action::Trace(self.trace.clone()));
            }
            _ => {}
        }
        None
    }

    pub fn waits_for_cells(&self) -> bool {
        !self.submits
    }

    /// Marks the trace as wrong.
    pub fn reject(&mut self) {
        self.wrong = Some((std::mem::take(&mut self.trace), Instant::now()));
    }
}

pub fn describe(hint: Hint) -> Text {
    match hint {
        Hint::Clue { clue, .. } => text!("hint-clue", clue = clue),
        Hint::FirstCell { .. } => text!("hint-first-cell"),
        _ => text!("hint-cells"),
    }
}

pub fn overlay(game: &Game, look: &Look) -> Scene {
    let marks = |hint: Hint| match hint {
        Hint::FirstCell { cell, .. } => vec![frame(cell, 0.08, to_colour(look.doubtful))],
        Hint::Cells { cells, .. } => {
            cells.iter().map(|&cell| frame(cell, 0.035, to_colour(look.doubtful))).collect()
        }
        _ => Vec::new(),
    };
    Scene { plates: game.hints_given().flat_map(marks).collect(), ..Scene::default() }
}

pub fn scene(game: &Game, input: &TraceInput, palette: &Palette) -> Scene {
    let letters = Grid::from_fn(game.size(), |cell| {
        game.letter(cell).map_or(Letter::Hole, |text| Letter::Text(text.into()))
    });
    let mut scene = draw::letters(&letters, palette);
    let paths: Vec<&[Cell]> = game.words().map(|word| word.path()).collect();
    let colours = draw::colours(game.size(), &paths, palette);
    let mut ribbon = |path, colour| draw::ribbon(&mut scene, path, steps(game), colour, palette);
    for word in game.found() {
        ribbon(word.path(), colours[word.index()]);
    }
    if let Some((path, _)) = input.wrong.as_ref().filter(|(_, since)| since.elapsed() < SHOWN_WRONG)
    {
        ribbon(path, palette.paper.mixed(palette.wrong, 0.65));
    }
    ribbon(&input.trace, palette.paper.mixed(palette.accent, 0.45));
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    vec![
        (text!("words-found"), format!("{} / {}", game.found().len(), game.words().len())),
        supply(text!("field-hints"), game.allowance().hints_left()),
    ]
}
