//! The commands that look into a level or fill it: lenses, pinning a deal, generating.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::effort::{DEFAULT_EFFORT, Effort};
use gridwright_puzzles::generate::generate;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::link::generate::pinned;
use gridwright_puzzles::link::rework::{dealt_again, nudged, unpinned};
use gridwright_puzzles::link::scatter::Scatter;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::generate::{minimise, techniques_for};
use gridwright_puzzles::text;
use gridwright_puzzles::word_path::generate::find_paths;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle, Rng};
use gridwright_workshop::contents::Entry;

use super::{BoardEditor, lay, remake};
use crate::window::command::{Command, StudyCommand as S, SudokuOptions};
use crate::window::dialog::{Dialog, Purpose, Reply};
use crate::window::editor::action::{Action, Remade};
use crate::window::editor::workspace::Workspace;
use crate::window::game::random_seed;
use crate::window::lens::Lens;

/// A board of stones that sets no puzzle has no solution to study.
fn is_free_play(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Stones(stones) if stones.win_in.is_none())
}

fn has_slots(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Link(link) if link.slot_count() > 0)
}

/// The first of a sudoku's steps with the highest score.
fn hardest_step(entry: &Entry) -> Option<usize> {
    let steps = entry.results.insight.get()?.steps.as_ref()?;
    let hardest = steps.iter().map(|step| step.score).max()?;
    steps.iter().position(|step| step.score == hardest)
}

pub(super) fn has_lens(puzzle: &Puzzle, lens: Lens) -> bool {
    match lens {
        Lens::Deal => has_slots(puzzle),
        _ => !is_free_play(puzzle) && Lens::of(Kind::of(puzzle)).contains(&lens),
    }
}

pub fn is_enabled(command: S, editor: &BoardEditor, entry: &Entry, has_job: bool) -> bool {
    let puzzle = &entry.level.puzzle;
    let kind = Kind::of(puzzle);
    let link = if let Puzzle::Link(link) = puzzle { Some(link) } else { None };
    let is_pinned = || link.is_some_and(|link| link.slot_count() == 0 && link.tile_count() > 0);
    match command {
        _ if is_free_play(puzzle) => false,
        S::Lens(lens) => has_lens(puzzle, lens),
        S::Step(_) => editor.image.last_step > 0,
        S::HardestStep => hardest_step(entry).is_some(),
        S::Roll | S::Pin => has_slots(puzzle) && editor.image.deal.is_some(),
        _ if has_job => false,
        S::Minimise => {
            let spare = entry.results.insight.get().and_then(|insight| insight.redundant.as_ref());
            editor.viewing.lens == Some(Lens::Spare) && spare.is_some_and(|spare| !spare.is_empty())
        }
        S::FindPaths => {
            let has_letters = matches!(puzzle, Puzzle::WordPath(words) if words.rows.values().iter().any(|cell| cell.text().is_some()));
            has_letters && puzzle.answers().iter().any(|answer| answer.path.is_empty())
        }
        S::FromList | S::LayWords | S::AskScatter | S::Scatter(_) => {
            command.kind_of_chosen() == Some(kind)
        }
        S::AskGrade => {
            !editor.hides_painting() && is_enabled(S::Generate(None), editor, entry, has_job)
        }
        S::Unpin => link.is_some_and(|link| link.slot_count() < link.tile_count()),
        S::Redeal => is_pinned(),
        S::Nudge(_) => {
            is_pinned() && entry.report().is_some_and(|report| report.solution.is_some())
        }
        S::GenerateSudoku(..) => kind == Kind::Sudoku,
        S::Generate(_) => has_slots(puzzle) || kind != Kind::Link,
    }
}

pub fn run(command: S, editor: &mut BoardEditor, workspace: &mut Workspace) -> Action {
    let (Some(entry), Some(index)) = (workspace.entry(), workspace.list.open) else {
        return Action::None;
    };
    let viewing = &mut editor.viewing;
    match (command, entry.level.puzzle.clone()) {
        (S::Lens(lens), _) => {
            viewing.lens = (viewing.lens != Some(lens)).then_some(lens);
            viewing.step = 0;
        }
        (S::Step(by), _) => return editor.step_lens(by),
        (S::HardestStep, _) if let Some(step) = hardest_step(entry) => {
            (viewing.lens, viewing.step) = (Some(Lens::Steps), step);
            return Action::RevealStep(step);
        }
        (S::Roll, _) => viewing.seed = random_seed(),
        (S::Pin, Puzzle::Link(link)) if let Some(deal) = editor.image.deal.take() => {
            viewing.lens = None;
            workspace
                .pack
                .document
                .edit(index, text!("step-pin"), |level| *level = pinned(level, &link, deal));
            return Action::Edited;
        }
        (S::Unpin, Puzzle::Link(link)) => {
            workspace.pack.document.edit(index, text!("step-unpin"), |level| {
                level.puzzle = Puzzle::Link(unpinned(&link));
            });
            return Action::Edited;
        }
        (S::Redeal, Puzzle::Link(link)) => {
            return remake::open(workspace, text!("step-redeal"), move |level, control| {
                dealt_again(&level, &link, &mut Rng::new(random_seed()), control)
            });
        }
        (S::Nudge(nudge), Puzzle::Link(link))
            if let Some(Solution::Link { deal, moves }) =
                entry.report().and_then(|report| report.solution.clone()) =>
        {
            return remake::open(workspace, text!("step-redeal"), move |level, control| {
                nudged(&level, &link, (deal, moves), nudge, &mut Rng::new(random_seed()), control)
            });
        }
        (S::AskScatter, _) => return Action::ask(Dialog::scatter(editor.pen.symmetry)),
        (S::Scatter(scatter), _) => return scatter_over_chosen(scatter, workspace),
        (S::Minimise, Puzzle::Sudoku(sudoku)) => {
            return remake::open(workspace, text!("step-minimise"), move |level, control| {
                let sudoku = minimise(&sudoku, control).unwrap_or(sudoku);
                Ok(Level { puzzle: Puzzle::Sudoku(sudoku), ..level })
            });
        }
        (S::FindPaths, Puzzle::WordPath(words)) => {
            let casing = workspace.contents().header.casing();
            return remake::open(workspace, text!("step-trace"), move |level, control| {
                let words =
                    find_paths(&words, &casing, &mut Effort::new(10 * DEFAULT_EFFORT, control))?;
                Ok(Level { puzzle: Puzzle::WordPath(words), ..level })
            });
        }
        (S::FromList, _) => return Action::AskPath(Purpose::Words),
        (S::LayWords, _) => return lay::start(workspace, None, None),
        (S::Generate(grade), Puzzle::WordPath(_)) => return lay::start(workspace, grade, None),
        (S::Generate(grade), _) => {
            return fill(editor, workspace, grade, SudokuOptions::default());
        }
        (S::GenerateSudoku(grade, options), _) => {
            editor.options = options;
            return fill(editor, workspace, grade, options);
        }
        (S::AskGrade, Puzzle::Sudoku(sudoku)) => {
            return Action::ask(Dialog::sudoku(editor.options, techniques_for(&sudoku)));
        }
        (S::AskGrade, puzzle) => return Action::ask(grade_question(Kind::of(&puzzle))),
        _ => {}
    }
    Action::None
}

fn grade_question(kind: Kind) -> Dialog {
    let question = match kind {
        Kind::Link => text!("ask-deal"),
        Kind::Sudoku => text!("ask-sudoku"),
        Kind::WordPath => text!("ask-layout"),
        Kind::Stones => text!("ask-puzzle"),
    };
    let choice = |grade: Option<Grade>| {
        (
            grade.map_or(text!("any-grade"), grade_name),
            Reply::Run(Command::Study(S::Generate(grade))),
        )
    };
    Dialog::question(question, [None].into_iter().chain(Grade::ALL.map(Some)).map(choice))
}

/// Generates the open level anew.
fn fill(
    editor: &BoardEditor,
    workspace: &Workspace,
    grade: Option<Grade>,
    SudokuOptions { givens, technique }: SudokuOptions,
) -> Action {
    let symmetry = editor.pen.symmetry;
    remake::open(workspace, text!("step-generate"), move |level, control| {
        let request = Request { grade, symmetry, givens, technique, ..Request::default() };
        let made = generate(&level, request, random_seed(), control)?;
        if made.puzzle == level.puzzle { Err(text!("nothing-to-generate")) } else { Ok(made) }
    })
}

/// Each of the chosen link levels gets obstacles of its own.
fn scatter_over_chosen(scatter: Scatter, workspace: &Workspace) -> Action {
    remake::chosen(workspace, Kind::Link, text!("step-scatter"), move |entry, _, control| {
        let level = &entry.level;
        let Puzzle::Link(link) = &level.puzzle else { return Ok(level.clone().into()) };
        let (level, added) = scatter.apply(level, link, &mut Rng::new(random_seed()), control)?;
        let notice = text!("scattered-fewer", added = added, wanted = scatter.amount);
        Ok(Remade { level, notice: (added < scatter.amount).then_some(notice) })
    })
}
