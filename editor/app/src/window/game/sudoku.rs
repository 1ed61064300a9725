//! Playing a sudoku.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::scene::{Label, Palette, Scene};
use gridwright_puzzles::sudoku::draw::{self, Pencil, reasoning};
use gridwright_puzzles::text;
use gridwright_runtime::data::sudoku::{Given, Region, Sudoku, boxes};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::sudoku::{Candidate, Game, Lesson, Stage};
use gridwright_runtime::{Action, Cell};

use super::figures::{Figure, supply};

#[derive(Clone, Copy, Default)]
pub struct SudokuInput {
    pub writes_notes: bool,
    /// Whether Finish has just been pressed too soon.
    pub shows_blanks: bool,
}

impl SudokuInput {
    /// What typing a digit or a blank does. Shift switches between digits and notes.
    pub fn write(self, cell: Cell, digit: Option<u8>, shift: bool) -> Action {
        match digit {
            Some(digit) if self.writes_notes != shift => Action::Note(cell, digit),
            Some(digit) => Action::Digit(cell, digit),
            None => Action::Erase(cell),
        }
    }
}

/// The digit that `text` stands for, or `Some(None)` if it means a blank.
pub fn typed(puzzle: &Puzzle, text: &str) -> Option<Option<u8>> {
    Some(Given::parse(&puzzle.typed(text)?)?.digit())
}

/// The empty board, as the game describes it.
pub fn board(game: &Game) -> Sudoku {
    let mut firsts: Vec<Cell> = Vec::new();
    let regions = Grid::from_fn(game.size(), |cell| {
        let known = firsts.iter().position(|&first| game.same_region(first, cell));
        firsts.extend(known.is_none().then_some(cell));
        Region(b'a' + known.unwrap_or(firsts.len() - 1) as u8)
    });
    let regions = Some(regions).filter(|regions| Some(regions) != boxes(game.size()).as_ref());
    let blank =
        Sudoku::new(Grid::filled(game.size(), Given::Blank)).with_clues(game.clues().cloned());
    Sudoku { regions, diagonals: game.has_diagonals(), anti_knight: game.is_anti_knight(), ..blank }
}

/// Blanks are marked for as long as the refusal of Finish is on show.
pub fn scene(
    game: &Game,
    input: &SudokuInput,
    cursor: Cell,
    shows_refusal: bool,
    palette: &Palette,
) -> Scene {
    let conflicts = game.conflicts();
    let board = board(game);
    let pencil = Pencil::of(&board);
    let lesson = game
        .lesson()
        .filter(|lesson| lesson.stage != Stage::Result || lesson.step.placed.is_none());
    let layout = lesson.and_then(|_| board.validate().ok());
    let taught = |cell| {
        let Lesson { step, stage, .. } = lesson?;
        // At first a single shows only its house, and leaves the cell to be found.
        let shows_cells = *stage > Stage::Technique || step.placed.is_none();
        reasoning::shade(step, layout.as_ref()?, cell, shows_cells, palette)
    };
    let is_knights_move = |cell: Cell| {
        board.anti_knight && ((cell.row - cursor.row) * (cell.col - cursor.col)).abs() == 2
    };
    let is_won = game.is_won();
    let chosen = game.digit(cursor).filter(|_| !is_won && lesson.is_none());
    let shade = |colour, share| Some(palette.paper.mixed(colour, share));
    let mut scene = draw::grid(&board, palette, |cell| match game.digit(cell) {
        _ if let Some(tint) = taught(cell) => Some(tint),
        _ if cell == cursor && !is_won => shade(palette.accent, 0.3),
        _ if conflicts.contains(&cell) => shade(palette.wrong, 0.18),
        None if input.shows_blanks && shows_refusal => shade(palette.hue(5), 0.2),
        digit if chosen.is_some() && digit == chosen => shade(palette.accent, 0.14),
        _ if lesson.is_none()
            && !is_won
            && game.size().contains(cursor)
            && is_knights_move(cell) =>
        {
            shade(palette.faint, 0.16)
        }
        _ => None,
    });
    // The reason needs its candidates on the board, whatever the player has noted.
    let mut shown = Vec::new();
    if let Some(lesson) = lesson.filter(|lesson| lesson.stage > Stage::Technique) {
        reasoning::draw(&mut scene, &lesson.step, &lesson.candidates, pencil, palette);
        shown = reasoning::candidates(&lesson.step, &lesson.candidates);
        shown.retain(|one| game.digit(one.cell).is_none());
        scene.labels.extend(shown.iter().map(|&one| pencil.mark(one, palette.ink)));
    }
    for cell in game.size().cells() {
        let is_bold = game.is_given(cell);
        let placed = if conflicts.contains(&cell) { palette.wrong } else { palette.accent };
        let digit = |digit| Label {
            is_bold,
            ..draw::digit(cell, Given::Digit(digit), if is_bold { palette.ink } else { placed })
        };
        scene.labels.extend(game.digit(cell).map(digit));
        for note in game
            .notes(cell)
            .map(|digit| Candidate { cell, digit })
            .filter(|note| !shown.contains(note))
        {
            let plain = palette.faint.mixed(palette.ink, 0.5);
            let colour = if Some(note.digit) == chosen { palette.accent } else { plain };
            scene.labels.push(pencil.mark(note, colour));
        }
    }
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    let blanks = game.judge().err().map_or(0, |mistakes| mistakes.blanks.len());
    vec![
        (text!("cells-left"), blanks.to_string()),
        supply(text!("field-hints"), game.allowance().hints_left()),
    ]
}
