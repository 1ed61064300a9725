//! A board beside another version of it.

use gridwright_exchange::render::Drawing;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::marks::{self, Styles};
use gridwright_puzzles::{draw, text};
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Marks, Puzzle};
use iced::widget::{column, container};
use iced::{Element, Fill};

use super::controls::{card, quiet, say};
use crate::window::theme::Look;
use crate::window::widget::picture::picture;

/// The board in a square of this `side`, with a frame round each cell in which the `other` differs.
pub fn board<'a, M: Clone + 'a>(
    puzzle: &Puzzle,
    (marks, styles): (&Marks, &Styles),
    other: &Puzzle,
    side: f32,
    look: &Look,
) -> Element<'a, M> {
    let palette = &look.board;
    let size = puzzle.size();
    let cell_side = side / size.rows.max(size.cols).max(1) as f32;
    let cells = puzzle.differing_cells(other);
    let mut scene = draw::level(puzzle, palette);
    marks::draw(&mut scene, marks::places(marks, size), styles, palette);
    let Drawing { scene, extent } =
        Drawing::of_difference(scene, [puzzle, other], cell_side, palette);

    let is_own = |answer: &&Answer| other.answers().iter().all(|known| known.word != answer.word);
    let with_clue = |answer: &Answer| match &*answer.clue {
        "" => answer.word.clone(),
        clue => format!("{} ({clue})", answer.word),
    };
    let words = Vec::from_iter(puzzle.answers().iter().filter(is_own).map(with_clue));
    column![
        card(container(picture(scene, extent, side)).center_x(Fill), look).padding(4),
        (size != other.size()).then(|| say(format!("{} × {}", size.rows, size.cols))),
        (!cells.is_empty()).then(|| quiet(text!("differs-at", cells = &cells))),
        (!words.is_empty()).then(|| quiet(text!("only-here", words = text::list(&words)))),
    ]
    .spacing(5)
    .into()
}
