//! Playing a sudoku.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::sudoku::{Game, Refusal};
use gridwright_workshop::board::Board;
use gridwright_workshop::scene::{Label, Palette, Scene};
use gridwright_workshop::sudoku::draw;
use gridwright_workshop::text;

use super::Figure;
use crate::ui::command::PlayCommand;

#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub writes_notes: bool,
    /// Whether Finish has just been pressed too soon.
    shows_blanks: bool,
}

/// The digit that `text` stands for, or `Some(None)` if it means a blank.
pub fn typed(puzzle: &Puzzle, text: &str) -> Option<Option<u8>> {
    Some(Given::parse(&puzzle.typed(text)?)?.digit())
}

fn report(hand: &mut super::Hand, result: Result<(), Refusal>) {
    (hand.refusal, hand.sudoku.shows_blanks) = (None, false);
    if let Err(refusal) = result {
        hand.refuse(text!(match refusal {
            Refusal::GameOver => return,
            Refusal::OutOfTime => "time-is-up",
            Refusal::Filled => "refused-filled",
            Refusal::NoHints => "refused-no-hints",
            Refusal::NoSolution => "refused-no-solution",
            _ => "refused-given",
        }));
    }
}

pub fn write(game: &mut Game, hand: &mut super::Hand, digit: Option<u8>, shift: bool) {
    let written = match digit {
        Some(digit) if hand.sudoku.writes_notes != shift => game.toggle_note(hand.cursor, digit),
        Some(digit) => game.place(hand.cursor, digit),
        None => game.erase(hand.cursor),
    };
    report(hand, written);
}

pub fn command(game: &mut Game, hand: &mut super::Hand, command: PlayCommand) {
    match command {
        PlayCommand::Notes => hand.sudoku.writes_notes ^= true,
        PlayCommand::FillNotes => report(hand, game.fill_notes()),
        PlayCommand::Hint => {
            let hinted = game.hint().map(|cell| hand.cursor = cell);
            report(hand, hinted);
        }
        PlayCommand::Finish if let Err(mistakes) = game.judge() => {
            hand.refuse(text!(
                "not-finished",
                blanks = mistakes.blanks.len(),
                conflicts = mistakes.conflicts.len()
            ));
            hand.sudoku.shows_blanks = true;
        }
        _ => {}
    }
}

/// The empty board, as the game describes it.
fn layout(game: &Game) -> Sudoku {
    let mut firsts: Vec<Cell> = Vec::new();
    let regions = Grid::from_fn(game.size(), |cell| {
        let known = firsts.iter().position(|&first| game.same_region(first, cell));
        firsts.extend(known.is_none().then_some(cell));
        Region(b'a' + known.unwrap_or(firsts.len() - 1) as u8)
    });
    let regions = Some(regions).filter(|regions| Some(regions) != boxes(game.size()).as_ref());
    Sudoku {
        rows: Grid::filled(game.size(), Given::Blank),
        regions,
        diagonals: game.has_diagonals(),
    }
}

pub fn scene(game: &Game, hand: &super::Hand, palette: &Palette) -> Scene {
    let (conflicts, side, is_won) = (game.conflicts(), game.size().rows, game.is_won());
    let chosen = game.digit(hand.cursor).filter(|_| !is_won);
    let shade = |colour, share| Some(palette.paper.mixed(colour, share));
    let mut scene = draw::grid(&layout(game), palette, |cell| match game.digit(cell) {
        _ if cell == hand.cursor && !is_won => shade(palette.accent, 0.3),
        _ if conflicts.contains(&cell) => shade(palette.wrong, 0.18),
        None if hand.sudoku.shows_blanks && hand.refusal.is_some() => shade(palette.hue(5), 0.2),
        digit if chosen.is_some() && digit == chosen => shade(palette.accent, 0.14),
        _ => None,
    });
    for cell in game.size().cells() {
        let is_bold = game.is_given(cell);
        let placed = if conflicts.contains(&cell) { palette.wrong } else { palette.accent };
        let digit = |digit| Label {
            is_bold,
            ..draw::digit(cell, Given::Digit(digit), if is_bold { palette.ink } else { placed })
        };
        let note = |note: u8| {
            draw::mark(
                cell,
                usize::from(note - 1),
                side,
                if Some(note) == chosen { palette.accent } else { palette.faint },
            )
        };
        scene
            .labels
            .extend(game.digit(cell).map(digit).into_iter().chain(game.notes(cell).map(note)));
    }
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    let blanks = game.judge().err().map_or(0, |mistakes| mistakes.blanks.len());
    vec![
        (text!("cells-left"), blanks.to_string()),
        super::supply("field-hints", game.allowance().hints_left()),
    ]
}
