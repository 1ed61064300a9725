//! Playing a word board, by dragging or by clicking the cells in turn.

use std::time::{Duration, Instant};

use gridwright_runtime::Cell;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::{Letter, Steps};
use gridwright_runtime::word_path::{Game, Hint, Refusal};
use gridwright_workshop::scene::{Palette, Point, Scene, centre};
use gridwright_workshop::text;
use gridwright_workshop::word_path::{draw, follow};

use gridwright_workshop::text::Text;

use super::Figure;
use crate::ui::overlay::frame;
use crate::ui::pen::cells_entered;
use crate::ui::theme::{Look, to_colour};
use crate::ui::widget::board::{Pointer, cell_at};

const SHOWN_WRONG: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Hand {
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

pub fn point(game: &mut Game, hand: &mut super::Hand, pointer: Pointer) {
    let words = &mut hand.words;
    match pointer {
        Pointer::Down { at, .. } => {
            let cell = cell_at(at);
            words.submits = words.trace.last() == Some(&cell);
            match words.trace.iter().position(|&earlier| earlier == cell) {
                Some(earlier) => words.trace.truncate(earlier + 1),
                None if game.can_extend(&words.trace, cell) => words.trace.push(cell),
                None => words.trace = Vec::from_iter(game.can_extend(&[], cell).then_some(cell)),
            }
            (words.held, words.wrong) = (Some(centre(cell)), None);
        }
        Pointer::Drag(to) if let Some(from) = words.held.replace(to) => {
            let before = words.trace.clone();
            for cell in cells_entered(from, to, steps(game)) {
                follow(&mut words.trace, cell, |trace| game.can_extend(trace, cell));
            }
            words.submits |= words.trace != before;
        }
        Pointer::Up if words.held.take().is_some() && !words.trace.is_empty() => {
            match game.trace(&words.trace) {
                Ok(_) => (*words, hand.refusal) = (Hand::default(), None),
                Err(refusal) if words.submits => {
                    words.wrong = Some((std::mem::take(&mut words.trace), Instant::now()));
                    hand.refuse(text!(match refusal {
                        Refusal::TooShort => "refused-too-short",
                        Refusal::TooLong => "refused-too-long",
                        Refusal::Reversed => "refused-reversed",
                        Refusal::OutOfTime => "time-is-up",
                        _ => "refused-no-answer",
                    }));
                }
                Err(_) => {}
            }
        }
        _ => {}
    }
}

pub fn hint(game: &mut Game, hand: &mut super::Hand) {
    match game.hint() {
        Ok(_) => {}
        Err(Refusal::OutOfTime) => hand.refuse(text!("time-is-up")),
        Err(_) => hand.refuse(text!("refused-no-hints")),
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

pub fn scene(game: &Game, hand: &Hand, palette: &Palette) -> Scene {
    let letters = Grid::from_fn(game.size(), |cell| {
        game.letter(cell).map_or(Letter::Hole, |text| Letter::Text(text.into()))
    });
    let mut scene = draw::letters(&letters, palette);
    let paths: Vec<&[Cell]> = game.words().map(|word| word.path()).collect();
    let colours = draw::colours(game.size(), &paths, palette);
    let mut ribbon = |path, colour| draw::ribbon(&mut scene, path, steps(game), colour, palette);
    game.found().for_each(|word| ribbon(word.path(), colours[word.index()]));
    if let Some((path, _)) = hand.wrong.as_ref().filter(|(_, since)| since.elapsed() < SHOWN_WRONG)
    {
        ribbon(path, palette.paper.mixed(palette.wrong, 0.65));
    }
    ribbon(&hand.trace, palette.paper.mixed(palette.accent, 0.45));
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    vec![
        (text!("words-found"), format!("{} / {}", game.found().len(), game.words().len())),
        super::supply("field-hints", game.allowance().hints_left()),
    ]
}
