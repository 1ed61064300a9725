//! The commands that change the pack, or which of its levels are open and chosen.

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::Finding;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Entry, fresh_id, slug};

use super::action::{Action, Pane};
use super::workspace::Workspace;
use super::{clipboard, prop_commands};
use crate::window::command::LevelCommand as L;
use crate::window::dialog::Dialog;
use crate::window::switches::Switch;
use crate::window::widget::keys::FocusTarget;

/// `answer` is the selected answer of a word board.
pub fn run(command: L, workspace: &mut Workspace, answer: Option<usize>) -> Action {
    workspace.end_typing();
    let index = workspace.list.open.unwrap_or(0);
    let stays_in_field = Action::FocusField(FocusTarget::SameField);
    match command {
        L::New(kind) => {
            let level = Level::new(fresh_id(kind.name(), &mut HashSet::new()), kind.blank());
            workspace
                .insert(index + 1, text!("step-add-level"), vec![Entry::new(level)])
                .and(Action::StartPainting(kind))
        }
        L::Cut | L::Copy => clipboard::copy_levels(workspace, command == L::Cut),
        L::Paste => Action::Paste,
        L::Duplicate => {
            let copy = |entry: &Entry| {
                Entry::new(entry.level.clone()).marked_as_template(entry.is_template)
            };
            let copies = workspace.chosen().map(copy).collect();
            let after = chosen_span(workspace).end;
            workspace.insert(after, text!("step-duplicate"), copies).and(stays_in_field)
        }
        L::Delete => {
            let levels = text!("level-count", count = workspace.list.chosen.len());
            workspace.pack.document.delete(&workspace.list.chosen, text!("step-delete"));
            Action::Edited.and(Action::Notify(text!("deleted", levels = levels)))
        }
        L::Tag => Action::ask(Dialog::tags(workspace.list.chosen.len())),
        L::Move(by) => {
            let span = chosen_span(workspace);
            let before = if by < 0 { span.start.saturating_sub(1) } else { span.end + 1 };
            workspace.pack.document.reorder(&workspace.list.chosen, before);
            Action::Edited
        }
        L::MoveTo => {
            let number = workspace.list.number(chosen_span(workspace).start).unwrap_or(1);
            Action::ask(Dialog::move_to(workspace.list.chosen.len(), number))
        }
        L::Rename => {
            let keys = workspace.list.chosen_or_shown(workspace.contents());
            let named =
                workspace.contents().entries.iter().filter(|entry| keys.contains(&entry.key));
            Action::ask(Dialog::rename(&Vec::from_iter(named.map(|entry| &entry.level))))
        }
        L::NewProp => prop_commands::ask_new(workspace),
        L::Open(index) => {
            workspace.list.filter.clear();
            Action::OpenLevel(index)
        }
        L::FitToCurve => {
            let keys = workspace.list.chosen_or_shown(workspace.contents());
            let before = workspace.contents().entries.clone();
            workspace.pack.document.fit_to_curve(&keys);
            let pairs = before.iter().zip(&workspace.contents().entries);
            let levels =
                text!("level-count", count = pairs.filter(|(old, new)| old.key != new.key).count());
            Action::Edited.and(Action::Notify(text!("arranged", levels = levels)))
        }
        L::Step(by) => {
            workspace.list.chosen.clear();
            open_neighbour(workspace, by).and(stays_in_field)
        }
        L::Extend(by) => {
            open_neighbour(workspace, by).and(Action::FocusPane(Pane::List)).and(stays_in_field)
        }
        L::ChooseAll => choose_all(workspace),
        L::NextProblem => {
            match workspace.list.next_problem(workspace.contents(), workspace.checks.comparison()) {
                Some(key) => {
                    workspace.list.open_only(key);
                    Action::Selected.and(Action::RevealFindings).and(stays_in_field)
                }
                None => Action::Notify(text!("no-problems")).and(stays_in_field),
            }
        }
        L::NextFinding => {
            let next = workspace.lit_finding + 1;
            workspace.lit_finding = if workspace.finding(next).is_some() { next } else { 0 };
            Action::RevealFindings
        }
        L::Toggle(switch) => {
            let is_on = is_on_for_all(switch, workspace, answer) == Some(false);
            let step = text!("step-change", setting = switch.name());
            workspace.pack.document.edit_each(
                &workspace.list.chosen,
                step,
                |level, is_template| switch.write(is_on, level, is_template, answer),
            );
            Action::Edited
        }
        L::Mend(finding, mend) => {
            let Some(mend) = workspace.mends(finding).nth(mend).cloned() else {
                return Action::None;
            };
            workspace.pack.document.edit(index, text!("step-mend"), |level| mend.apply(level));
            Action::Edited
        }
        L::Allow(finding) => {
            let Some(&Finding { code, is_allowed, .. }) = workspace.finding(finding) else {
                return Action::None;
            };
            workspace.pack.document.edit(index, text!("step-allow"), |level| {
                level.allow.retain(|allowed| allowed != code.name());
                if !is_allowed {
                    level.allow.push(code.to_string());
                }
            });
            Action::Edited
        }
        L::TryHarder => Action::TryHarder,
        L::Set(setting, choice) => change_setting(workspace, setting, |value| match value {
            Value::List(items) => items.push(Value::Choice(choice)),
            single => *single = Value::Choice(choice),
        }),
        L::Unlist(setting, index) => change_setting(workspace, setting, |value| {
            if let Value::List(items) = value
                && index < items.len()
            {
                items.remove(index);
            }
        }),
        L::Sort => {
            let Workspace { list, pack, .. } = workspace;
            let shown = list.shown.iter().map(|&at| pack.document.contents().entries[at].key);
            let keys = if list.chosen.len() > 1 { list.chosen.clone() } else { shown.collect() };
            pack.document.sort_by_difficulty(&keys);
            Action::Edited
        }
        L::SaveAsTemplate => {
            workspace.entry().map_or(Action::None, |entry| Action::ask(Dialog::template(entry)))
        }
    }
}

/// Changes the setting in each chosen level that has it, as one undo step.
fn change_setting(
    workspace: &mut Workspace,
    setting: &'static Setting,
    change: impl Fn(&mut Value),
) -> Action {
    let step = text!("step-change", setting = text!(setting.label));
    workspace.pack.document.edit_each(&workspace.list.chosen, step, |level, _| {
        if let Some(mut assignment) = setting.of(level) {
            change(&mut assignment.value);
            assignment.apply(level);
        }
    });
    Action::Edited
}

/// `None` if no chosen level has this switch.
pub fn is_on_for_all(switch: Switch, workspace: &Workspace, answer: Option<usize>) -> Option<bool> {
    workspace.chosen().filter_map(|entry| switch.read(entry, answer)).reduce(|a, b| a && b)
}

/// The indices from the first chosen entry to the last.
fn chosen_span(workspace: &Workspace) -> std::ops::Range<usize> {
    let entries = &workspace.contents().entries;
    let is_chosen = |entry: &Arc<Entry>| workspace.list.chosen.contains(&entry.key);
    let first = entries.iter().position(is_chosen).unwrap_or(0);
    let last = entries.iter().rposition(is_chosen).unwrap_or(0);
    first..last + 1
}

/// Opens the level so many places on, and adds it to the chosen ones.
fn open_neighbour(workspace: &mut Workspace, by: i32) -> Action {
    let key = workspace.list.neighbour(by).map(|at| workspace.contents().entries[at].key);
    workspace.list.chosen.extend(key);
    workspace.list.open_key = key;
    Action::Selected
}

/// Chooses the levels that pass the filter, but no templates.
fn choose_all(workspace: &mut Workspace) -> Action {
    let Workspace { list, pack, .. } = workspace;
    let shown = list.shown.iter().map(|&at| &pack.document.contents().entries[at]);
    let levels = Vec::from_iter(shown.filter(|entry| !entry.is_template).map(|entry| entry.key));
    list.open_key = list.open_key.filter(|key| levels.contains(key)).or(levels.first().copied());
    list.chosen = levels.into_iter().collect();
    Action::FocusPane(Pane::List).and(Action::Selected)
}

/// Adds tags to the chosen levels, or removes them.
pub fn tag(workspace: &mut Workspace, tags: &[String], adds: bool) -> Action {
    workspace.pack.document.edit_each(&workspace.list.chosen, text!("step-tag"), |level, _| {
        for tag in tags {
            if !adds {
                level.tags.retain(|known| known != tag);
            } else if !level.tags.contains(tag) {
                level.tags.push(tag.clone());
            }
        }
    });
    Action::Edited
}

/// A template made from the open level.
pub fn template(workspace: &Workspace, title: &str, keeps_only_shape: bool) -> Option<Level> {
    let level = workspace.entry()?.level.clone();
    let puzzle = if keeps_only_shape { level.puzzle.mask() } else { level.puzzle.clone() };
    Some(Level {
        id: slug(title),
        title: title.trim().into(),
        draft: false,
        proof: None,
        puzzle,
        ..level
    })
}
