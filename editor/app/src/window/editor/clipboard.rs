//! Cut, copy and paste act on what has the focus: whole levels in the list and the overview, and
//! cells on the board.

use gridwright_exchange::paste;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::parse_levels;
use gridwright_workshop::file::replace::IfNoCopy;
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
    let cut_from = workspace.pack.source.path().filter(|_| cuts).map(Into::into);
    let clipped = Clipped { text: text.clone(), parcel: workspace.parcel(), cut_from };
    let copied = Action::Copy(text, None).and(Action::Clipped(clipped.into()));
    if !cuts {
        return copied.and(Action::Notify(text!("levels-copied", levels = levels)));
    }
    workspace.pack.document.delete(&workspace.list.chosen, text!("step-cut"));
    copied.and(Action::Edited).and(Action::Notify(text!("levels-cut", levels = levels)))
}

pub fn paste(text: &str, workspace: &mut Workspace, shows_board: bool, cx: &mut Context) -> Action {
    let board_has_focus = shows_board && workspace.focused_pane == Pane::Board;
    match parse_levels(text) {
        Some(Err(cause)) => Action::show_message(text!("paste-faulty-levels", cause = cause)),
        Some(Ok(levels)) => match &levels[..] {
            [only] if board_has_focus && workspace.kind() == Some(Kind::of(&only.level.puzzle)) => {
                Action::PasteCells(only.level.clone().into())
            }
            _ => paste_levels(text, levels, workspace, cx),
        },
        // Cells are copied from one level, and the next is chosen in the list to take them.
        None if board_has_focus || shows_board && workspace.list.chosen.len() == 1 => {
            paste_rows(text, workspace, cx.shared.copied.as_ref())
        }
        None => Action::Notify(text!("paste-no-levels")),
    }
}

/// After the last chosen level.
fn paste_levels(
    text: &str,
    levels: Vec<Entry>,
    workspace: &mut Workspace,
    cx: &mut Context,
) -> Action {
    let last = workspace
        .contents()
        .entries
        .iter()
        .rposition(|entry| workspace.list.chosen.contains(&entry.key));
    let notice = text!("levels-pasted", levels = text!("level-count", count = levels.len()));
    let index = last.map_or(0, |last| last + 1);
    let source = &workspace.pack.source;
    let inserted = match cx.shared.clipped.as_mut().filter(|own| own.text.lines().eq(text.lines()))
    {
        Some(Clipped { parcel, cut_from: from @ Some(_), .. })
            if source.file.is_some() && from.as_deref() != source.path() =>
        {
            match receive_moved(parcel, index, workspace, cx.chrome.replacer(IfNoCopy::Stop)) {
                Ok(moved) => {
                    *from = None;
                    moved
                }
                Err(reason) => return Action::Edited.and(Action::show_message(reason)),
            }
        }
        Some(Clipped { parcel, cut_from, .. }) => {
            cut_from.take_if(|from| source.is_at(from));
            receive_copies(parcel, index, text!("step-paste"), workspace)
        }
        None => workspace.insert(index, text!("step-paste"), levels),
    };
    Action::Notify(notice).and(inserted).and(Action::FocusPane(Pane::List))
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
    match paste::read(text, puzzle) {
        Ok(pasted) => Action::PasteCells(Level::new("", pasted.clip).into())
            .and(pasted.remark.map_or(Action::None, Action::Notify)),
        Err(reason) => Action::show_message(reason),
    }
}
