//! Saves a pack, and asks before anything would be lost by saving or leaving it.
//!
//! A parameter `then` says how to leave the pack once it is saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry, Header, slug, without_random_suffix};
use gridwright_workshop::file::pack_file::{OnDisk, PackFile, SaveError};
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::replace::{IfNoCopy, Replaced, WriteError};
use gridwright_workshop::file::write::file_text;
use gridwright_workshop::file::{folder_of, read_text, rebase_paths, unwritable};
use gridwright_workshop::merge::{Choice, carry_over, conflicted};

use super::context::{Context, Request};
use super::workspace::Workspace;
use crate::window::delivery::{Feedback, where_kept};
use crate::window::dialog::{Dialog, FileReply, Leave, Purpose, Reply};

/// A new pack's id, before its random suffix.
pub const UNTITLED_ID: &str = "pack";

/// Asks about unstored text and unsaved changes, and then has the shell leave the pack.
pub fn leave(workspace: &Workspace, leave: Leave, cx: &mut Context) {
    let (Some(&first), Some(fields)) =
        (workspace.unstored().first(), workspace.describe_unstored())
    else {
        return leave_document(workspace, leave, cx);
    };
    let choices = [
        (text!("show-text"), Reply::ShowUnstored(first)),
        (text!("discard-text"), FileReply::LeaveUnstored(leave).into()),
    ];
    cx.ask(Dialog::question(text!("ask-unstored", fields = fields), choices));
}

/// Asks only about unsaved changes.
pub fn leave_document(workspace: &Workspace, leave: Leave, cx: &mut Context) {
    if !workspace.pack.document.is_dirty() || workspace.contents().spans_packs() {
        return cx.request(Request::Leave(leave));
    }
    let choices = [
        (text!("save"), FileReply::Save(Some(leave.clone()))),
        (text!("discard"), FileReply::Leave(leave)),
    ];
    cx.ask(Dialog::question(text!("ask-unsaved", name = workspace.pack.source.name()), choices));
}

/// Takes in any outside change first, and asks before comments are dropped.
pub fn save(workspace: &mut Workspace, then: Option<Leave>, cx: &mut Context) {
    match workspace.pack.check_file(&workspace.waker) {
        // The designer saves again once the conflicts are settled.
        Some(Feedback::Dialog(conflicts)) => return cx.ask(*conflicts),
        Some(Feedback::Notice(notice)) => cx.notify(notice),
        None => {}
    }
    let Some(file) = &workspace.pack.source.file else { return ask_where(workspace, then, cx) };
    let dropped = guarded_and_dropped(workspace, cx);
    if !dropped.is_empty() && workspace.packs.are_several() {
        let names = Vec::from_iter(dropped.iter().take(5).map(|entry| entry.full_name()));
        let levels = text!("level-count", count = dropped.len());
        let question = text!(
            "ask-cut",
            levels = levels,
            pack = workspace.pack.source.name(),
            names = text::list(&names)
        );
        let regardless =
            FileReply::SaveWithout(dropped.iter().map(|entry| entry.key).collect(), then);
        return cx.ask(
            Dialog::question(question, [(text!("save-anyway"), regardless)])
                .cancelling_by_default(),
        );
    }
    let if_no_copy = workspace.pack.if_no_copy;
    let lost = file.comments_lost(workspace.contents());
    if lost.is_empty() {
        return write(workspace, then, if_no_copy, cx);
    }
    let comments = lost[..lost.len().min(5)].join("\n");
    let question = text!("ask-comments", count = lost.len(), comments = comments);
    cx.ask(Dialog::question(
        question,
        [(text!("save-anyway"), FileReply::Write(then, if_no_copy))],
    ));
}

/// The levels in the file that were cut or moved here, and that the document lacks.
fn guarded_and_dropped(workspace: &Workspace, cx: &Context) -> Vec<Arc<Entry>> {
    let kept = HashSet::<_>::from_iter(workspace.contents().entries.iter().map(|entry| entry.key));
    let saved = workspace.pack.source.file.iter().flat_map(|file| &file.seen.contents.entries);
    saved
        .filter(|entry| cx.shared.guarded.contains(&entry.key) && !kept.contains(&entry.key))
        .cloned()
        .collect()
}

/// Opens the dialog of Save as.
pub fn ask_where(workspace: &Workspace, then: Option<Leave>, cx: &mut Context) {
    let source = &workspace.pack.source;
    let suggested = source.folder().join(format!("{}.ron", source.stem()));
    cx.ask(Dialog::path(Purpose::SaveAs(then), source.folder(), Some(suggested)));
}

/// Writes the pack to its own file.
pub fn write(
    workspace: &mut Workspace,
    then: Option<Leave>,
    if_no_copy: IfNoCopy,
    cx: &mut Context,
) {
    let pack = &mut workspace.pack;
    let Some(file) = &mut pack.source.file else { return };
    let path = file.path.clone();
    match file.save(pack.document.contents(), cx.chrome.replacer(if_no_copy)) {
        Ok(replaced) => {
            pack.if_no_copy = if_no_copy;
            let notice = match replaced {
                Replaced::KeptAt(_) => text!("saved-and-kept"),
                _ => text!("saved", path = &*path),
            };
            saved(workspace, notice, cx);
            cx.effects.requests.extend(then.map(Request::Leave));
        }
        Err(SaveError::Write(error)) => {
            failed(&path, error, FileReply::Write(then.clone(), IfNoCopy::Write), then, cx)
        }
        Err(SaveError::Unseen(on_disk)) => {
            let OnDisk::Unreadable(error) = *on_disk else { return save(workspace, then, cx) };
            let question = text!("ask-overwrite", path = &*path, cause = error.cause());
            let elsewhere = (text!("save-as"), FileReply::SaveAs(then.clone()));
            let replace = (text!("replace"), FileReply::Replace(path, then, IfNoCopy::Stop));
            cx.ask(Dialog::question(question, [elsewhere, replace]));
        }
    }
}

/// Writes the pack to `path`, which becomes its file. A new pack that has no id of the designer's
/// takes the file's name.
pub fn save_as(
    workspace: &mut Workspace,
    path: PathBuf,
    then: Option<Leave>,
    if_no_copy: IfNoCopy,
    cx: &mut Context,
) {
    let pack = &mut workspace.pack;
    let from = pack.source.folder();
    let to = folder_of(&path).unwrap_or_default();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // The suggested name would give many packs one id, by which players' progress is kept.
    let is_named = pack.source.file.is_none() && stem != pack.source.stem();
    let follow_file = |header: &mut Header| {
        rebase_paths(header, &from, &to);
        if is_named && without_random_suffix(&header.id) == Some(UNTITLED_ID) {
            header.id = slug(&stem);
        }
    };
    let mut contents = pack.document.contents().clone();
    follow_file(&mut contents.header);
    let (file, replaced) = match PackFile::save_as(&path, &contents, cx.chrome.replacer(if_no_copy))
    {
        Ok(saved) => saved,
        Err(error) => {
            let regardless = FileReply::Replace(path.clone(), then.clone(), IfNoCopy::Write);
            return failed(&path, error, regardless, then, cx);
        }
    };
    pack.document.rewrite_headers(follow_file);
    pack.source.file = Some(file);
    pack.source.is_watched_with_folder = false;
    pack.if_no_copy = if_no_copy;
    let done = text!("saved", path = &*path);
    saved(workspace, done.clone(), cx);
    let Some(kept) = where_kept(&replaced, &path) else {
        return cx.effects.requests.extend(then.map(Request::Leave));
    };
    let message = text!("with-detail", done = done, notes = kept);
    cx.ask(match then {
        Some(leave) => Dialog::message_then(message, FileReply::Leave(leave)),
        None => Dialog::message(message),
    });
}

/// Replaces the document with an earlier save, as one step.
pub fn restore(workspace: &mut Workspace, earlier: &Contents, cx: &mut Context) {
    let restore = |now: &mut Contents| *now = carry_over(now, earlier);
    workspace.pack.document.edit_pack(text!("step-restore"), None, restore);
    workspace.pack.source.broken = None;
    cx.notify(text!("restored"));
}

/// Asks about the conflicts that a merge has left in the file or, with a choice for each, settles them.
/// `asked` is the text that the choices are about.
pub fn settle_markers(
    workspace: &mut Workspace,
    asked: Option<(&str, &[Choice])>,
    cx: &mut Context,
) -> Result<(), Text> {
    let Some(path) = workspace.pack.source.path() else { return Ok(()) };
    let file = read_text(path).map_err(|error| error.text())?;
    if let Some(encoding) = file.guessed {
        return Err(unwritable(path, text!("encoding-unsure", encoding = encoding)));
    }
    let mut choices =
        asked.filter(|(text, _)| *text == file.text).map(|(_, choices)| choices.iter());
    let mut conflicts = Vec::new();
    let settled = conflicted::settle(&file.text, |conflict| {
        conflicts.push(conflict);
        choices.as_mut().and_then(Iterator::next).copied().unwrap_or(Choice::Mine)
    });
    let settled = settled.ok_or(text!("conflicts-unreadable"))?;
    if choices.is_none() && !conflicts.is_empty() {
        let marked = Loaded { text: file.text.into(), ..Loaded::nothing("") };
        cx.ask(Dialog::conflict(marked.into(), conflicts, Vec::new()));
        return Ok(());
    }
    let text = file_text(&settled, file.has_crlf)?;
    // The file with both sides is kept as an earlier save.
    _ = cx
        .chrome
        .replacer(IfNoCopy::Stop)
        .write_pack(path, text.as_bytes())
        .map_err(|error| error.text(path))?;
    match workspace.pack.check_file(&workspace.waker) {
        Some(Feedback::Dialog(with_own_changes)) => cx.ask(*with_own_changes),
        _ => cx.notify(text!("conflicts-settled")),
    }
    Ok(())
}

fn saved(workspace: &mut Workspace, notice: Text, cx: &mut Context) {
    let pack = &mut workspace.pack;
    pack.document.mark_saved();
    pack.source.trouble = None;
    pack.source.watch(&workspace.waker);
    pack.follow_project();
    if let Some(path) = pack.source.path() {
        cx.request(Request::Remember(path.into()));
    }
    cx.notify(
        workspace
            .describe_unstored()
            .map_or(notice, |fields| text!("saved-except", field = fields)),
    );
}

/// `regardless` saves without a copy of the old file.
fn failed(
    path: &Path,
    error: WriteError,
    regardless: FileReply,
    then: Option<Leave>,
    cx: &mut Context,
) {
    cx.effects.clears_notice = true;
    cx.effects.notice = None;
    let elsewhere = (text!("save-as"), FileReply::SaveAs(then));
    cx.ask(match error {
        WriteError::Failed(cause) => {
            Dialog::question(text!("save-failed", path = path, cause = cause), [elsewhere])
        }
        WriteError::NoCopy(cause) => {
            let question = text!("ask-no-copy", path = path, cause = cause);
            Dialog::question(question, [elsewhere, (text!("replace-anyway"), regardless)])
        }
    });
}
