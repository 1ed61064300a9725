//! Cut, copy and paste act on what has the focus: whole levels in the list and the overview, and
//! cells on the board.

use gridwright_exchange::paste;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::parse_levels;
use gridwright_workshop::file::write::write;

use super::action::{Action, Pane};
use super::workspace::Workspace;

/// The chosen levels go on the clipboard as a pack, which another editor can take too.
pub fn copy_levels(workspace: &mut Workspace, cuts: bool) -> Action {
    let chosen = workspace
        .contents()
        .entries
        .iter()
        .filter(|entry| workspace.list.chosen.contains(&entry.key));
    let pack = Contents { entries: chosen.cloned().collect(), ..Contents::new("clipboard") };
    let levels = text!("level-count", count = pack.entries.len());
    let copied = Action::Copy(write(&pack), None);
    if !cuts {
        return copied.and(Action::Notify(text!("levels-copied", levels = levels)));
    }
    workspace.pack.document.delete(&workspace.list.chosen, text!("step-cut"));
    copied.and(Action::Edited).and(Action::Notify(text!("levels-cut", levels = levels)))
}

/// `copied` is what was last copied from a board: its rows as text, and its cells.
pub fn paste(
    text: &str,
    workspace: &mut Workspace,
    shows_board: bool,
    copied: Option<&(String, Box<Level>)>,
) -> Action {
    let board_has_focus = shows_board && workspace.focused_pane == Pane::Board;
    match parse_levels(text) {
        Some(Err(cause)) => Action::show_message(text!("paste-faulty-levels", cause = cause)),
        Some(Ok(levels)) => match &levels[..] {
            [only] if board_has_focus && workspace.kind() == Some(Kind::of(&only.level.puzzle)) => {
                Action::PasteCells(only.level.clone().into())
            }
            _ => paste_levels(levels, workspace),
        },
        // Cells are copied from one level, and the next is chosen in the list to take them.
        None if board_has_focus || shows_board && workspace.list.chosen.len() == 1 => {
            paste_rows(text, workspace, copied)
        }
        None => Action::Notify(text!("paste-no-levels")),
    }
}

/// After the last chosen level.
fn paste_levels(levels: Vec<Entry>, workspace: &mut Workspace) -> Action {
    let last = workspace
        .contents()
        .entries
        .iter()
        .rposition(|entry| workspace.list.chosen.contains(&entry.key));
    let notice = text!("levels-pasted", levels = text!("level-count", count = levels.len()));
    let inserted = workspace.insert(last.map_or(0, |last| last + 1), text!("step-paste"), levels);
    Action::Notify(notice).and(inserted).and(Action::FocusPane(Pane::List))
}

fn paste_rows(text: &str, workspace: &Workspace, copied: Option<&(String, Box<Level>)>) -> Action {
    let Some(entry) = workspace.entry() else { return Action::None };
    let puzzle = &entry.level.puzzle;
    if let Some((rows, cells)) = copied
        && rows.lines().eq(text.lines())
        && Kind::of(&cells.puzzle) == Kind::of(puzzle)
    {
        return Action::PasteCells(cells.clone());
    }
    match paste::read(text, puzzle) {
        Ok(pasted) => Action::PasteCells(Level::new("", pasted.clip).into())
            .and(pasted.remark.map_or(Action::None, Action::Notify)),
        Err(reason) => Action::show_message(reason),
    }
}
