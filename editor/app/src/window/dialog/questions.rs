//! A constructor for each dialog.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gridwright_exchange::legacy::Flag;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::Anchor;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::SLOT;
use gridwright_puzzles::link::layers::Obstacle;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{phrase, text};
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, PropType, Puzzle};
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::backups::Backup;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::recovery::Orphan;
use gridwright_workshop::merge::{Choice, Conflict, markers};

use super::{Body, Dialog, FileReply, Leave, OrphanReply, Pick, Purpose, Reply, Role};
use crate::window::command::Command;
use crate::window::command::SudokuOptions;
use crate::window::desktop::drop_hint;
use crate::window::output_kind::OutputKind;

fn local_time(time: std::time::SystemTime) -> String {
    let zoned =
        jiff::Timestamp::try_from(time).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    zoned.map(|zoned| zoned.strftime("%Y-%m-%d %H:%M:%S").to_string()).unwrap_or_default()
}

impl Dialog {
    pub fn message(title: Text) -> Self {
        Self::new(title, [])
    }

    /// A message after which the `reply` follows.
    pub fn message_then(title: Text, reply: impl Into<Reply>) -> Self {
        Self { buttons: vec![(text!("close"), Role::Reply(reply.into()))], ..Self::message(title) }
    }

    pub fn question<R: Into<Reply>>(
        title: Text,
        choices: impl IntoIterator<Item = (Text, R)>,
    ) -> Self {
        Self::new(
            title,
            choices.into_iter().map(|(label, reply)| (label, Role::Reply(reply.into()))),
        )
    }

    /// Makes Enter cancel.
    pub fn cancelling_by_default(self) -> Self {
        Self { focus: self.buttons.len() - 1, ..self }
    }

    pub fn export_under_way(leave: Leave) -> Self {
        let buttons = vec![
            (text!("give-up-export"), Role::Reply(Reply::CancelJobAndLeave(leave))),
            (text!("let-export-finish"), Role::Close),
        ];
        Self { buttons, focus: 1, ..Self::message(text!("export-under-way")) }
    }

    pub fn confirm_replace(path: &Path, reply: FileReply) -> Self {
        Self::question(text!("ask-replace", path = path), [(text!("replace"), reply)])
    }

    pub fn palette() -> Self {
        Self::message(text!("ask-command")).with(Body::Palette, Some(String::new()))
    }

    pub fn help() -> Self {
        Self::message(text!("commands-and-keys")).with(Body::Help, None)
    }

    pub fn resize(puzzle: &Puzzle) -> Self {
        let body = Body::Resize {
            anchor: Anchor::default(),
            max_side: puzzle.max_side(),
            is_square: Kind::of(puzzle) == Kind::Sudoku,
        };
        let size = puzzle.size();
        Self::new(text!("ask-resize"), [(text!("resize-now"), Role::Confirm)])
            .with(body, Some(format!("{} × {}", size.rows, size.cols)))
    }

    /// It starts with the pen's `symmetry`, if the pen has one.
    pub fn scatter(symmetry: Symmetry) -> Self {
        let symmetry = if symmetry == Symmetry::Off { Symmetry::LeftRight } else { symmetry };
        let buttons = [
            (text!("scatter-ice"), Role::Scatter(Obstacle::Ice)),
            (text!("scatter-rocks"), Role::Scatter(Obstacle::Rock)),
        ];
        Self::new(text!("ask-scatter"), buttons).with(Body::Scatter { symmetry }, Some("8".into()))
    }

    /// It starts with the `last` options.
    pub fn sudoku(last: SudokuOptions, offered: Vec<Technique>) -> Self {
        let button = |grade: Option<Grade>| {
            (grade.map_or(text!("any-grade"), grade_name), Role::Sudoku(grade))
        };
        let buttons = [None].into_iter().chain(Grade::ALL.map(Some)).map(button);
        let givens = last.givens.map(|range| range.to_string()).unwrap_or_default();
        Self::new(text!("ask-sudoku"), buttons)
            .with(Body::Sudoku { technique: last.technique, offered }, Some(givens))
    }

    pub fn rename_mark(old: String) -> Self {
        let remove = Reply::RenameMark { old: old.clone(), new: None };
        let buttons = [
            (text!("mark-rename"), Role::RenameMark(old.clone())),
            (text!("mark-remove"), Role::Reply(remove)),
        ];
        Self::new(text!("ask-rename-mark", name = &old), buttons).with(Body::Plain, Some(old))
    }

    /// Asks for a new mark, beside so many `others`.
    pub fn mark(others: usize) -> Self {
        const RED: usize = 4;
        let buttons = [
            (text!("mark-in-colour"), Role::Mark { has_picture: false }),
            (text!("mark-with-picture"), Role::Mark { has_picture: true }),
        ];
        let hue = (RED + others) % Palette::HUES;
        Self::new(text!("ask-mark"), buttons).with(Body::Mark { hue }, Some(String::new()))
    }

    pub fn tags(level_count: usize) -> Self {
        let title = text!("ask-tags", levels = text!("level-count", count = level_count));
        let buttons = [
            (text!("add-tags"), Role::Tag { adds: true }),
            (text!("remove-tags"), Role::Tag { adds: false }),
        ];
        Self::new(title, buttons).with(Body::Plain, Some(String::new()))
    }

    pub fn move_to(level_count: usize, number: usize) -> Self {
        let title = text!("ask-move-to", levels = text!("level-count", count = level_count));
        Self::new(title, [(text!("move-now"), Role::MoveTo)])
            .with(Body::Plain, Some(number.to_string()))
    }

    pub fn rename(levels: &[&Level]) -> Self {
        let title = text!("ask-rename", levels = text!("level-count", count = levels.len()));
        let buttons = [
            (text!("rename-ids"), Role::Rename { ids: true }),
            (text!("rename-titles"), Role::Rename { ids: false }),
        ];
        let shown = (0..levels.len()).filter(|&index| index < 2 || index + 1 == levels.len());
        let samples = shown.map(|index| (index, levels[index].clone())).collect();
        Self::new(title, buttons).with(Body::Rename { samples }, Some("level-{n:02}".into()))
    }

    pub fn new_prop(taken: HashSet<String>) -> Self {
        let body = Body::NewProp { item: PropType::Int, is_list: false, taken };
        Self::new(text!("ask-new-prop"), [(text!("declare"), Role::NewProp)])
            .with(body, Some(String::new()))
    }

    pub fn rename_prop(old: String, taken: HashSet<String>) -> Self {
        let remove = Reply::RenameProp { old: old.clone(), new: None };
        let buttons = [
            (text!("mark-rename"), Role::RenameProp { old: old.clone(), taken }),
            (text!("prop-remove"), Role::Reply(remove)),
        ];
        Self::new(text!("ask-rename-prop", name = &old), buttons).with(Body::Plain, Some(old))
    }

    pub fn template(entry: &Entry) -> Self {
        let buttons = [
            (text!("template-to-pack"), Role::Template { in_library: false }),
            (text!("template-to-library"), Role::Template { in_library: true }),
        ];
        let has_slots = entry.level.puzzle.row_strings().iter().any(|row| row.contains(SLOT));
        Self::new(text!("ask-template"), buttons)
            .with(Body::Template { keeps_only_shape: !has_slots }, Some(entry.name().into()))
    }

    /// Asks for a file, starting from the `suggested` one or else from `folder`.
    pub fn path(purpose: Purpose, folder: PathBuf, suggested: Option<PathBuf>) -> Self {
        let title = match &purpose {
            Purpose::Open => text!("ask-open"),
            Purpose::Folder => text!("ask-folder"),
            Purpose::Compare => text!("ask-compare"),
            Purpose::Record => text!("ask-open-record"),
            Purpose::Results => text!("ask-results"),
            Purpose::Split => text!("ask-split"),
            Purpose::Words => text!("ask-word-list"),
            Purpose::Sheet => text!("ask-sheet"),
            Purpose::Dictionary => text!("ask-dictionary"),
            Purpose::BatchWords | Purpose::ImportAid(Flag::Words) => text!("ask-words"),
            Purpose::ImportAid(_) => text!("ask-letters"),
            Purpose::Recipe => text!("ask-open-recipe"),
            Purpose::Output(OutputKind::Recipe) => text!("ask-save-recipe"),
            Purpose::Art => text!("ask-art"),
            Purpose::Shape | Purpose::MarkPicture(_) => text!("ask-shape-picture"),
            Purpose::Import => text!("ask-import", drop = drop_hint()),
            Purpose::Table => text!("ask-apply-table"),
            Purpose::Output(OutputKind::Table(_)) => text!("ask-save-table"),
            Purpose::SaveAs(_) => text!("ask-save-as"),
            Purpose::Output(OutputKind::Export(_)) => text!("ask-export"),
            Purpose::Output(OutputKind::Playtest) => text!("ask-playtest"),
            Purpose::Output(OutputKind::Picture { .. }) => text!("ask-picture"),
            Purpose::Output(OutputKind::Record) => text!("ask-record"),
        };
        let verb = match purpose {
            Purpose::Output(OutputKind::Export(_)) => text!("export-now"),
            Purpose::Art => text!("use-art"),
            _ if purpose.writes().is_some() => text!("save"),
            _ => text!("open"),
        };
        let typed = suggested.unwrap_or_else(|| folder.join("")).display().to_string();
        Self::new(title, [(verb, Role::Confirm), (text!("browse"), Role::Browse)])
            .with(Body::Path { purpose, folder }, Some(typed))
    }

    /// Each option has a label and a remark.
    pub fn choice(title: Text, options: impl Iterator<Item = (String, String, Command)>) -> Self {
        let pick =
            |(label, aside, command)| Pick { label, aside, role: Role::Reply(Reply::Run(command)) };
        Self { options: options.map(pick).collect(), picked: Some(0), ..Self::message(title) }
    }

    pub fn export_all_to(folder: &Path) -> Self {
        Self::new(
            text!("ask-export-all", folder = folder),
            [(text!("export-now"), Role::ExportAllTo)],
        )
        .with(Body::Plain, Some("export/{name}.ron".into()))
    }

    pub fn backups(backups: Vec<Backup>) -> Self {
        let title = if backups.is_empty() { text!("no-backups") } else { text!("ask-restore") };
        let pick = |backup: Backup| Pick {
            label: local_time(backup.saved_at),
            aside: text!("byte-count", count = backup.bytes).to_string(),
            role: Role::Reply(
                FileReply::ReviewBackup(backup.path, local_time(backup.saved_at)).into(),
            ),
        };
        Self { options: backups.into_iter().map(pick).collect(), ..Self::message(title) }
    }

    pub fn recovery(orphan: &Orphan) -> Self {
        let time = local_time(orphan.written_at);
        let [recover, discard, later] = [
            (text!("recover"), OrphanReply::Recover),
            (text!("discard"), OrphanReply::Discard),
            (text!("later"), OrphanReply::Skip),
        ]
        .map(|(label, reply)| (label, Role::Reply(Reply::Orphan(reply))));
        match &orphan.work {
            Ok(work) => {
                let name: text::Arg = work
                    .file
                    .as_ref()
                    .map_or_else(|| text!("untitled").into(), |file| (&*file.path).into());
                let levels = text!("level-count", count = work.contents.entries.len());
                let title = text!("ask-recover", name = name, levels = levels, time = time);
                Self { buttons: vec![recover, discard, later], ..Self::message(title) }
            }
            Err(cause) => {
                let title = text!(
                    "recovery-unreadable",
                    path = &*orphan.path,
                    time = time,
                    cause = cause.clone()
                );
                Self { buttons: vec![discard, later], focus: 1, ..Self::message(title) }
            }
        }
    }

    /// Asks about the first of `conflicts` that has no choice yet.
    pub fn conflict(theirs: Box<Loaded>, conflicts: Vec<Conflict>, choices: Vec<Choice>) -> Self {
        let conflict = conflicts.get(choices.len());
        let has_both = conflict.is_some_and(|conflict| conflict.clash.can_keep_both());
        let level = conflict.and_then(|conflict| conflict.level.as_ref());
        let name = level.map_or_else(|| text!("the-pack").into(), text::Arg::from);
        let button = |label, choice, for_all| (label, Role::Choose { choice, for_all });
        let mut buttons = vec![
            button(text!("keep-mine"), Choice::Mine, false),
            button(text!("take-theirs"), Choice::Theirs, false),
        ];
        buttons.splice(..0, has_both.then(|| button(text!("keep-both"), Choice::Both, false)));
        if conflicts.len() > choices.len() + 1 {
            buttons.extend([
                button(text!("all-mine"), Choice::Mine, true),
                button(text!("all-theirs"), Choice::Theirs, true),
            ]);
        }
        let phrase = if markers::sides(&theirs.text).is_some() {
            phrase!("ask-git-conflict")
        } else {
            phrase!("ask-conflict")
        };
        let title = text!(phrase, name = name, number = choices.len() + 1, count = conflicts.len());
        // The question comes unasked, so a stray Enter only cancels it.
        Self::new(title, buttons)
            .cancelling_by_default()
            .with(Body::Conflict { theirs, conflicts, choices }, None)
    }
}
