//! What lies over the board while it is edited: the lit finding, the selection and the cursors.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::{Code, Finding, Order};
use gridwright_puzzles::geometry::{Area, Symmetry};
use gridwright_puzzles::layer::ClueTool;
use gridwright_puzzles::scene::{Colour, Line, Plate, Scene, centre};
use gridwright_puzzles::stones;
use gridwright_puzzles::sudoku::clues::cage_at;
use gridwright_puzzles::word_path::draw::stretches;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::{Cell, Size};

use super::BoardEditor;
use crate::window::editor::action::Pane;
use crate::window::editor::workspace::Workspace;
use crate::window::theme::{Look, to_scene};
use crate::window::tools::Tool;
use crate::window::widget::board::frame;

pub fn lit_finding(workspace: &Workspace) -> Option<&Finding> {
    workspace.report()?.findings.get(workspace.lit_finding)
}

fn is_widespread(finding: &Finding) -> bool {
    finding.cells.len() > 12
}

/// Frames would say nothing if they were round every cell, or round a shape that is plainly unfilled.
fn needs_frames(finding: &Finding, size: Size) -> bool {
    let is_obvious =
        finding.code == Code::Unfinished || finding.cells.len() >= size.cells().count();
    !(is_obvious && is_widespread(finding))
}

pub fn overlay(editor: &BoardEditor, workspace: &Workspace, puzzle: &Puzzle, look: &Look) -> Scene {
    let pen = &editor.pen;
    let size = puzzle.size();
    let accent = look.board.accent;
    let mut scene = Scene::default();
    if editor.hides_painting() {
        return scene;
    }
    // Frames all over the board would flicker and hold up the stroke, so they wait for its end.
    let (before, now) = (editor.finding_before.as_ref(), lit_finding(workspace));
    let waits = pen.is_busy() && before.into_iter().chain(now).any(is_widespread);
    let lit = if waits { before } else { now };
    if let Some(finding) = lit.filter(|finding| needs_frames(finding, size)) {
        let colour = to_scene(look.of_finding(finding));
        // When a finding is about much of the board, bold frames would hide it.
        let (width, edge) =
            if is_widespread(finding) { (0.02, colour.faded(0.45)) } else { (0.045, colour) };
        let cells = finding.cells.iter().filter(|&&cell| size.contains(cell));
        if let (Order::Moves, Puzzle::Stones(stones)) = (finding.order, puzzle) {
            scene = stones::draw::supposed(&finding.cells, stones.to_move, colour);
        } else {
            scene.plates.extend(
                cells.map(|&cell| Plate::on(cell, 0.02, colour.faded(0.07)).edged(width, edge)),
            );
        }
        let steps = finding.cells.windows(2).filter(|_| finding.order == Order::Route);
        scene.lines.extend(steps.map(|step| bridge(step[0], step[1], colour)));
    }
    let bonus = workspace.bonus().and_then(|words| words.as_ref().ok()).into_iter().flatten();
    for word in bonus.filter(|word| workspace.lit_bonus.as_ref() == Some(&word.text)) {
        scene.plates.extend(word.route.iter().map(|&cell| frame(cell, 0.045, accent)));
        scene.lines.extend(word.route.array_windows().map(|&[from, to]| bridge(from, to, accent)));
    }
    if let Some(answer) = pen.answer.and_then(|index| puzzle.answers().get(index)) {
        let stretches = stretches(&answer.path, size);
        scene
            .lines
            .extend(stretches.map(|stretch| Line::through(stretch, 0.78, accent.faded(0.14))));
    }
    scene.lines.push(Line::through(pen.trace(), 0.6, accent.faded(0.3)));
    if let Some(area) = pen.selection {
        scene
            .plates
            .push(Plate::over(area, 0.0, accent.faded(0.13)).rounded(0.06).edged(0.04, accent));
    }
    if let (Tool::Clue(tool), Puzzle::Sudoku(sudoku)) = (pen.tool, puzzle) {
        scene.lines.extend(axes(pen.symmetry, Area::whole(size), accent.faded(0.55)));
        let chosen = cage_at(sudoku, pen.cursor).filter(|_| tool == ClueTool::Cage);
        let cells = chosen
            .iter()
            .flat_map(|&at| &sudoku.cages[at].cells)
            .filter(|&&cell| size.contains(cell));
        scene
            .plates
            .extend(cells.map(|&cell| Plate::on(cell, 0.0, accent.faded(0.14)).rounded(0.0)));
    }
    if pen.tool.uses_ink() || pen.tool == Tool::Eraser {
        scene.lines.extend(axes(pen.symmetry, Area::whole(size), accent.faded(0.55)));
        let pointed = if pen.is_keyboard { Some(pen.cursor) } else { workspace.viewport.hover };
        let ghosts = pointed.into_iter().flat_map(|cell| pen.mirrored(cell, puzzle));
        scene.plates.extend(ghosts.map(|(cell, _)| {
            pen.preview(cell, puzzle).unwrap_or(Plate::on(cell, 0.04, accent.faded(0.2)))
        }));
    }
    if pen.shows_cursor() && workspace.focused_pane == Pane::Board && size.contains(pen.cursor) {
        // A bold frame would cover a cage's sum.
        let has_cages = matches!(puzzle, Puzzle::Sudoku(sudoku) if !sudoku.cages.is_empty());
        let width = if has_cages { 0.035 } else { 0.055 };
        scene.plates.push(frame(pen.cursor, width, accent));
    }
    scene
}

fn axes(symmetry: Symmetry, board: Area, colour: Colour) -> Vec<Line> {
    let (width, height) = (board.size.cols as f32, board.size.rows as f32);
    let line = |points: &[(f32, f32)], width| Line { points: points.to_vec(), width, colour };
    let upright = line(&[(width / 2.0, 0.0), (width / 2.0, height)], 0.03);
    let level = line(&[(0.0, height / 2.0), (width, height / 2.0)], 0.03);
    let reach = width.min(height) / 2.0;
    let slanted = |way: f32| {
        line(&[-reach, reach].map(|down| (width / 2.0 + way * down, height / 2.0 + down)), 0.03)
    };
    match symmetry {
        Symmetry::Off => vec![],
        Symmetry::LeftRight => vec![upright],
        Symmetry::TopBottom => vec![level],
        Symmetry::Both => vec![upright, level],
        Symmetry::Diagonal => vec![slanted(1.0)],
        Symmetry::AntiDiagonal => vec![slanted(-1.0)],
        Symmetry::HalfTurn | Symmetry::QuarterTurn => {
            vec![line(&[(width / 2.0, height / 2.0)], 0.2)]
        }
    }
}

/// A short stroke between two cells, which leaves their letters clear.
fn bridge(from: Cell, to: Cell, colour: Colour) -> Line {
    let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
    Line {
        points: [0.33, 0.67].map(|share| (x + (to_x - x) * share, y + (to_y - y) * share)).into(),
        width: 0.09,
        colour,
    }
}
