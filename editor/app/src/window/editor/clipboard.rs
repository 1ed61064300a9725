//! Cut, copy and paste act on what has the focus: whole levels in the list and the overview, and
//! cells on the board.

use gridwright_exchange::f_puzzles::Read;
use gridwright_exchange::paste;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry, fresh_id};
use gridwright_workshop::file::read::parse_levels;

use gridwright_workshop::file::write::write;

use super::action::{Action, Clipped, Pane};
use super::context::Context;
use super::transfer::{receive_copies, receive_moved};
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
    let text = write(&pack);
    let from = workspace.pack.source.path().map(Into::into);
    let clipped = Clipped { text: text.clone(), parcel: workspace.parcel(), from, is_cut: cuts };
    let copied = Action::Copy(text, None).and(Action::Clipped(clipped.into()));
    if !cuts {
        return copied.and(Action::Notify(text!("levels-copied", levels = levels)));
    }
    workspace.pack.document.delete(&workspace.list.chosen, text!("step-cut"));
    copied.and(Action::Edited).and(Action::Notify(text!("levels-cut", levels = levels)))
}

pub fn paste(text: &str, workspace: &mut Workspace, shows_board: bool, cx: &mut Context) -> Action {
    let board_has_focus = shows_board && workspace.focused_pane == Pane::Board;
    // A level that was copied within this pack is pasted as cells if a board has the focus.
    let means_levels = |own: &mut Clipped| {
        let may_be_cells =
            board_has_focus && !own.is_cut && own.from.as_deref() == workspace.pack.source.path();
        own.text.lines().eq(text.lines()) && !may_be_cells
    };
    if let Some(mut clipped) = cx.shared.clipped.take_if(means_levels) {
        let action = paste_clipped(&mut clipped, workspace, cx);
        cx.shared.clipped = Some(clipped);
        return action;
    }
    match parse_levels(text) {
        Some(Err(cause)) => Action::show_message(text!("paste-faulty-levels", cause = cause)),
        Some(Ok(levels)) => match &levels[..] {
            [only] if board_has_focus && workspace.kind() == Some(Kind::of(&only.level.puzzle)) => {
                Action::PasteCells(only.level.clone().into())
            }
            _ => pasted(
                levels.len(),
                workspace.insert(paste_index(workspace), text!("step-paste"), levels),
            ),
        },
        None if let Some(puzzles) = paste::f_puzzles(text) => paste_f_puzzles(puzzles, workspace),
        // Choosing the target level leaves the focus in the list, but cells still go to its board.
        None if board_has_focus || shows_board && workspace.list.chosen.len() == 1 => {
            paste_rows(text, workspace, cx.shared.copied.as_ref())
        }
        None => Action::Notify(text!("paste-no-levels")),
    }
}

/// A link is a whole puzzle, so it becomes a new level wherever the focus is.
fn paste_f_puzzles(puzzles: Result<Vec<Read>, Text>, workspace: &mut Workspace) -> Action {
    let puzzles = match puzzles {
        Ok(puzzles) => puzzles,
        Err(cause) => return Action::show_message(text!("paste-faulty-levels", cause = cause)),
    };
    let remark = puzzles.iter().flat_map(|read| read.remarks.clone()).next();
    let mut taken = workspace.contents().ids();
    let entry = |read: Read| Entry::new(Level { id: fresh_id("sudoku", &mut taken), ..read.level });
    let levels = Vec::from_iter(puzzles.into_iter().map(entry));
    pasted(levels.len(), workspace.insert(paste_index(workspace), text!("step-paste"), levels))
        .and(remark.map_or(Action::None, Action::Notify))
}

/// After the last chosen level.
fn paste_index(workspace: &Workspace) -> usize {
    let entries = &workspace.contents().entries;
    entries
        .iter()
        .rposition(|entry| workspace.list.chosen.contains(&entry.key))
        .map_or(0, |last| last + 1)
}

fn pasted(count: usize, inserted: Action) -> Action {
    let notice = text!("levels-pasted", levels = text!("level-count", count = count));
    Action::Notify(notice).and(inserted).and(Action::FocusPane(Pane::List))
}

/// Pastes levels that this editor put on the clipboard. Levels cut from another file are moved.
fn paste_clipped(clipped: &mut Clipped, workspace: &mut Workspace, cx: &mut Context) -> Action {
    let Clipped { parcel, from, is_cut, .. } = clipped;
    let index = paste_index(workspace);
    let own = workspace.pack.source.path();
    let is_at_home = from.as_deref() == own;
    let inserted = if *is_cut && !is_at_home && own.is_some() {
        match receive_moved(parcel, index, workspace, cx) {
            Ok(moved) => {
                *is_cut = false;
                moved
            }
            Err(reason) => return Action::Edited.and(Action::show_message(reason)),
        }
    } else {
        let inserted = receive_copies(parcel, index, text!("step-paste"), workspace);
        if is_at_home && std::mem::take(is_cut) {
            cx.shared.move_guard(parcel, &workspace.list.chosen);
        }
        inserted
    };
    pasted(parcel.entries.len(), inserted)
}

/// `copied` is what was last copied from a board: its rows as text, and its cells.
fn paste_rows(text: &str, workspace: &Workspace, copied: Option<&(String, Box<Level>)>) -> Action {
    let Some(entry) = workspace.entry() else { return Action::None };
    let puzzle = &entry.level.puzzle;
    if let Some((rows, cells)) = copied
        && rows.lines().eq(text.lines())
        && Kind::of(&cells.puzzle) == Kind::of(puzzle)
    {
        return Action::PasteCells(cells.clone());
    }
    let casing = &workspace.contents().header.casing();
    if paste::is_for_open_paths(text, puzzle, casing) {
        return Action::AddWords(text.into());
    }
    match paste::read(text, puzzle, casing) {
        Ok(pasted) => Action::PasteCells(Level::new("", pasted.clip).into())
            .and(pasted.remark.map_or(Action::None, Action::Notify)),
        Err(reason) => Action::show_message(reason),
    }
}
