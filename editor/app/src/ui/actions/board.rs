//! The commands that change the open board.

use crate::ui::app::{App, Message};
use crate::ui::command::BoardCommand as B;
use crate::ui::dialog::{Body, Dialog, Reply};
use crate::ui::pen::Tool;
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::board::arrange::{self, Anchor, Turn};
use gridwright_workshop::board::{Area, Board, clip};
use gridwright_workshop::text;
use iced::{Task, clipboard};

impl App {
    pub(super) fn board_command(&mut self, command: B) -> Task<Message> {
        let Some((pen, mut sheet)) = self.pen_and_sheet() else { return Task::none() };
        let (area, answer) = (pen.area(sheet.puzzle()), pen.answer.unwrap_or(0));
        let change = |setting| text!("step-change", setting = text!(setting));
        let turn_round = |at: usize, by: i32, count: usize| {
            (at as i32 + by).rem_euclid(count.max(1) as i32) as usize
        };
        match command {
            B::Cut | B::Copy => {
                let clip = clip::copy(sheet.puzzle(), area);
                if command == B::Cut {
                    sheet.edit(text!("step-cut"), |puzzle| clip::clear(puzzle, area));
                }
                let rows = clip.row_strings().join("\n");
                self.copied = Some((rows.clone(), clip));
                return clipboard::write(rows);
            }
            B::Paste => return clipboard::read().map(Message::Pasted),
            B::Clear if pen.selection.is_none() && !pen.shows_cursor() => {
                self.say(text!("nothing-to-clear"))
            }
            B::Clear => pen.clear(&mut sheet, false),
            B::SelectAll => pen.selection = Some(Area::whole(sheet.puzzle().size())),
            B::Turn(turn) => {
                let name = match turn {
                    Turn::FlipHorizontal | Turn::FlipVertical => text!("step-flip"),
                    Turn::Clockwise | Turn::Anticlockwise => text!("step-rotate"),
                    Turn::Shift(..) => text!("step-shift"),
                };
                if !pen.turn(&mut sheet, name, turn) {
                    self.say(text!("no-room-to-turn"));
                }
            }
            B::Invert => sheet.edit(text!("step-invert"), |puzzle| arrange::invert(puzzle, area)),
            B::Resize => {
                let size = sheet.puzzle().size();
                let dialog =
                    Dialog::question(text!("ask-resize"), [(text!("resize-now"), Reply::Confirm)]);
                return self.prompt(dialog.with(
                    Body::Resize(Anchor::default()),
                    Some(format!("{} × {}", size.rows, size.cols)),
                ));
            }
            B::Crop => {
                let content = arrange::content(sheet.puzzle());
                content.into_iter().for_each(|area| {
                    sheet.edit(text!("step-crop"), |puzzle| arrange::crop(puzzle, area))
                });
                pen.selection = None;
            }
            B::Tool(tool) => pen.tool = tool,
            B::Ink(ink) => {
                (pen.ink, pen.tool) =
                    (ink, if pen.tool.uses_ink() { pen.tool } else { Tool::Brush })
            }
            B::Swatch(by) => pen.swatch = turn_round(pen.swatch, by, pen.swatches(sheet.puzzle())),
            B::Hollow => pen.is_hollow ^= true,
            B::Symmetry(symmetry) => pen.symmetry = symmetry,
            B::UseBoxes => sheet.edit(change("mode-regions"), |puzzle| {
                if let Puzzle::Sudoku(sudoku) = puzzle {
                    sudoku.regions = None;
                }
            }),
            B::StepAnswer(by) => {
                pen.answer = Some(
                    pen.answer.map_or(0, |at| turn_round(at, by, sheet.puzzle().answers().len())),
                )
            }
            B::ReverseAnswer => sheet.edit(text!("step-reverse"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    words.answers[answer].path.reverse();
                    let spelt =
                        words.spell(&words.answers[answer].path).filter(|word| !word.is_empty());
                    spelt.into_iter().for_each(|word| words.answers[answer].word = word);
                }
            }),
            B::RemoveAnswer => {
                sheet.edit(text!("step-remove-answer"), |puzzle| {
                    _ = puzzle.answers_mut().map(|all| all.remove(answer))
                });
                pen.answer = None;
            }
        }
        Task::none()
    }
}
