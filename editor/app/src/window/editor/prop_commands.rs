//! Declaring, renaming and setting the pack's props.

use std::collections::HashSet;

use gridwright_puzzles::text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{MAX_DECLARED_PROPS, PropDeclaration};
use gridwright_workshop::props;

use super::action::Action;
use super::workspace::Workspace;
use crate::window::dialog::Dialog;

pub fn ask_new(workspace: &Workspace) -> Action {
    Action::ask(Dialog::new_prop(workspace.contents().header.all_props().keys().cloned().collect()))
}

/// A name that any level uses is taken, since its values would be overwritten.
pub fn ask_rename(name: &str, workspace: &Workspace) -> Action {
    let pack = workspace.contents();
    let declared = pack.header.all_props();
    let in_use = declared.keys().cloned().chain(props::undeclared(pack).into_keys());
    let taken = HashSet::from_iter(in_use.filter(|other| other != name));
    Action::ask(Dialog::rename_prop(name.into(), taken))
}

pub fn declare(name: &str, declaration: PropDeclaration, workspace: &mut Workspace) -> Action {
    if workspace.contents().spans_packs() {
        return Action::Notify(text!("only-in-one-pack"));
    }
    let declared = &workspace.contents().header.props;
    if declared.len() == MAX_DECLARED_PROPS && !declared.contains_key(name) {
        return Action::show_message(text!("too-many-props", limit = MAX_DECLARED_PROPS));
    }
    workspace.end_typing();
    let step = text!("step-declare", name = name);
    workspace.pack.document.edit_pack(step, None, |pack| props::declare(pack, name, declaration));
    Action::Edited
}

/// Declares a prop with the type inferred from the levels' values.
pub fn declare_as_used(name: &str, workspace: &mut Workspace) -> Action {
    match props::undeclared(workspace.contents()).remove(name).flatten() {
        Some(declaration) => declare(name, declaration, workspace),
        None => Action::Notify(text!("prop-has-no-type", name = name)),
    }
}

pub fn rename(old: &str, new: Option<&str>, workspace: &mut Workspace) -> Action {
    let step = if new.is_some() { text!("step-rename") } else { text!("step-delete") };
    workspace.pack.document.rename_prop(step, old, new);
    Action::Edited
}

/// Sets or removes the prop in each chosen level.
pub fn set(name: &str, value: Option<&Prop>, workspace: &mut Workspace) -> Action {
    workspace.end_typing();
    let step = text!("step-change", setting = name);
    let Workspace { pack, list, .. } = workspace;
    pack.document.edit_each(&list.chosen, step, |level, _| props::set(level, name, value.cloned()));
    Action::Edited
}
