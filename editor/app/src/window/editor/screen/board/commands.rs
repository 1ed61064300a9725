//! The commands that change the open board or the tools.

use gridwright_exchange::f_puzzles::{self, Site};
use gridwright_puzzles::board::arrange::{self, Transform};
use gridwright_puzzles::board::{Board, clip};
use gridwright_puzzles::export::ship;
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::link::shape;
use gridwright_puzzles::text;
use gridwright_runtime::data::Puzzle;

use super::BoardEditor;
use super::pen::{OpenBoard, Pen};
use crate::window::command::BoardCommand as B;
use crate::window::dialog::Dialog;
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;

pub fn is_enabled(command: B, editor: &BoardEditor, puzzle: &Puzzle) -> bool {
    let kind = Kind::of(puzzle);
    match command {
        B::Ink(ink) => kind.declaration().inks.contains(&ink),
        B::Tool(tool) => tool.suits(kind),
        B::Marks | B::NewMark => true,
        B::CopyLink(_) => kind == Kind::Sudoku,
        B::RenameMark => editor.pen.mark.is_some(),
        _ if editor.hides_painting() => false,
        B::VoidOutside => matches!(puzzle, Puzzle::Link(link) if shape::with_voids(link).is_some()),
        B::UseBoxes => matches!(puzzle, Puzzle::Sudoku(sudoku) if sudoku.regions.is_some()),
        B::Overlap => kind == Kind::Sudoku,
        B::Crop => kind != Kind::Sudoku,
        B::StepAnswer(_) => kind == Kind::WordPath,
        B::ReverseAnswer | B::RemoveAnswer => editor.pen.answer.is_some(),
        _ => true,
    }
}

pub fn run(command: B, editor: &mut BoardEditor, workspace: &mut Workspace) -> Action {
    // Taking up a tool means to paint, so the first stroke must not go to closing a lens.
    if matches!(command, B::Tool(_) | B::Ink(_) | B::Marks) && editor.hides_painting() {
        editor.viewing.lens = None;
    }
    editor.with_pen(workspace, |pen, board| apply(command, pen, board)).unwrap_or(Action::None)
}

fn apply(command: B, pen: &mut Pen, board: &mut OpenBoard) -> Action {
    let area = pen.area(board.puzzle());
    let answer = pen.answer.unwrap_or(0);
    let cycle = |at: usize, by: i32, count: usize| {
        (at as i32 + by).rem_euclid(count.max(1) as i32) as usize
    };
    match command {
        B::Cut | B::Copy => {
            let clip = clip::copy(board.level(), area);
            if command == B::Cut {
                board.edit_level(text!("step-cut"), |level| clip::clear(level, area));
            }
            let rows = clip.puzzle.row_strings().join("\n");
            return Action::Edited.and(Action::Copy(rows, Some(clip.into())));
        }
        B::Paste => return Action::Paste,
        B::Clear if pen.selection.is_none() && !pen.shows_cursor() => {
            return Action::Notify(text!("nothing-to-clear"));
        }
        B::Clear => pen.clear(board, false),
        B::SelectAll => pen.selection = Some(Area::whole(board.puzzle().size())),
        B::Transform(transform) => {
            let name = match transform {
                Transform::FlipHorizontal | Transform::FlipVertical => text!("step-flip"),
                Transform::Clockwise | Transform::Anticlockwise => text!("step-rotate"),
                Transform::Shift(..) => text!("step-shift"),
            };
            if !pen.transform(board, name, transform) {
                return Action::Edited.and(Action::Notify(text!("no-room-to-turn")));
            }
        }
        B::Invert => board.edit(text!("step-invert"), |puzzle| arrange::invert(puzzle, area)),
        B::Resize => return Action::ask(Dialog::resize(board.puzzle())),
        B::Crop => {
            if let Some(area) = arrange::content(board.level()) {
                board.edit_level(text!("step-crop"), |level| arrange::crop(level, area));
            }
            pen.selection = None;
        }
        B::Tool(tool) => pen.tool = tool,
        B::Ink(ink) => pen.take_ink(ink),
        B::Marks => match pen.mark.as_deref().or(board.mark_names().first().copied()) {
            Some(name) => pen.paint_with(Some(name.into())),
            None => return Action::ask(Dialog::mark(0)),
        },
        B::NewMark => return Action::ask(Dialog::mark(board.mark_names().len())),
        B::RenameMark => {
            return pen
                .mark
                .clone()
                .map_or(Action::None, |name| Action::ask(Dialog::rename_mark(name)));
        }
        B::Swatch(by) if let Some(name) = &pen.mark => {
            let names = board.mark_names();
            let at = names.iter().position(|known| known == name).unwrap_or(0);
            pen.mark = Some(
                names.get(cycle(at, by, names.len())).map_or(name.clone(), |&next| next.into()),
            );
        }
        B::VoidOutside => board.edit(text!("step-void-outside"), |puzzle| {
            if let Puzzle::Link(link) = puzzle
                && let Some(rows) = shape::with_voids(link)
            {
                link.rows = rows;
            }
        }),
        B::Swatch(by) => pen.swatch = cycle(pen.swatch, by, pen.swatches(board.puzzle())),
        B::Overlap => pen.overlaps ^= true,
        B::CopyLink(site) => return copy_link(board, site),
        B::Hollow => pen.is_hollow ^= true,
        B::Symmetry(symmetry) => pen.symmetry = symmetry,
        B::UseBoxes => {
            board.edit(text!("step-change", setting = text!("mode-regions")), |puzzle| {
                if let Puzzle::Sudoku(sudoku) = puzzle {
                    sudoku.regions = None;
                }
            })
        }
        B::StepAnswer(by) => {
            pen.answer =
                Some(pen.answer.map_or(0, |at| cycle(at, by, board.puzzle().answers().len())))
        }
        B::ReverseAnswer => board.edit(text!("step-reverse"), |puzzle| {
            if let Puzzle::WordPath(words) = puzzle {
                words.answers[answer].path.reverse();
                let spelt =
                    words.spell(&words.answers[answer].path).filter(|word| !word.is_empty());
                if let Some(word) = spelt {
                    words.answers[answer].word = word;
                }
            }
        }),
        B::RemoveAnswer => {
            board.edit(text!("step-remove-answer"), |puzzle| {
                _ = puzzle.answers_mut().map(|all| all.remove(answer))
            });
            pen.answer = None;
        }
    }
    Action::Edited
}

fn copy_link(board: &OpenBoard, site: Site) -> Action {
    let entry = &board.document.contents().entries[board.index];
    match f_puzzles::write(&ship(&entry.level, entry.report(), None, 0)) {
        Ok(puzzle) => Action::Copy(f_puzzles::link(&puzzle, site), None)
            .and(Action::Notify(text!("link-copied"))),
        Err(why) => Action::Notify(text!("no-link", why = why)),
    }
}
