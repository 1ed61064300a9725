//! What a dialog's keys and buttons do.

use std::path::PathBuf;

use gridwright_exchange::export::format_for;
use gridwright_exchange::legacy::parse_size;
use gridwright_puzzles::board::arrange::Anchor;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::link::scatter::Scatter;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::setting::number;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::naming::Naming;
use gridwright_workshop::props::items;
use iced::Task;
use iced::keyboard::key::Named;
use iced::widget::operation;

use super::paths::{browse, listing, typed_path};
use super::{Body, Dialog, FileReply, INPUT, OPTION_HEIGHT, Pick, Purpose, Reply, Role, SCROLLER};
use crate::window::command::{Command, Found, StudyCommand, SudokuOptions};
use crate::window::fields::is_mark_name;
use crate::window::output_kind::OutputKind;
use crate::window::view::ViewContext;
use crate::window::widget::key_press::KeyPress;

#[derive(Clone, Debug)]
pub enum Message {
    Input(String),
    Button(usize),
    Pick(usize),
    Anchor(Anchor),
    Output(OutputKind),
    KeepsOnlyShape(bool),
    Symmetry(Symmetry),
    Technique(Option<Technique>),
    Hue(usize),
    /// Of a new prop, with whether it is a list.
    PropType(PropType, bool),
    Browsed(Option<PathBuf>),
}

pub enum Action {
    /// The dialog stays open.
    Continue(Task<Message>),
    Close,
    /// The dialog closes with this answer.
    Reply(Reply),
}

impl Dialog {
    pub fn update(&mut self, message: Message, ui: ViewContext) -> Action {
        match (message, &mut self.body) {
            (Message::Input(text), _) => return Action::Continue(self.set_input(text, ui)),
            (Message::Anchor(chosen), Body::Resize { anchor, .. }) => *anchor = chosen,
            (Message::Symmetry(chosen), Body::Scatter { symmetry }) => *symmetry = chosen,
            (Message::Technique(chosen), Body::Sudoku { technique, .. }) => *technique = chosen,
            (Message::Hue(chosen), Body::Mark { hue }) => {
                *hue = chosen;
                return Action::Continue(operation::focus(INPUT));
            }
            (Message::PropType(chosen, is_on), Body::NewProp { item, is_list, .. }) => {
                (*item, *is_list) = (chosen, is_on);
            }
            (Message::KeepsOnlyShape(is_on), Body::Template { keeps_only_shape }) => {
                *keeps_only_shape = is_on
            }
            (Message::Output(output), Body::Path { purpose, .. }) => {
                let mut typed = PathBuf::from(self.input.clone().unwrap_or_default());
                if purpose.writes() != Some(output.extension()) {
                    typed.set_extension(output.extension());
                }
                *purpose = Purpose::Output(output);
                return self.retype(typed.display().to_string(), ui);
            }
            (Message::Button(index), _) if let Some((_, role)) = self.buttons.get(index) => {
                return self.activate(role.clone(), ui);
            }
            (Message::Pick(index), _) if let Some(pick) = self.options.get(index) => {
                return self.activate(pick.role.clone(), ui);
            }
            (Message::Browsed(None), _) => self.fault = Some(text!("nothing-browsed")),
            (Message::Browsed(Some(path)), _) => {
                self.input = Some(path.display().to_string());
                return self.activate(Role::Confirm, ui);
            }
            _ => {}
        }
        Action::Continue(Task::none())
    }

    pub fn key(&mut self, press: &KeyPress, ui: ViewContext) -> Action {
        let Some(key) = press.named() else { return Action::Continue(Task::none()) };
        let goes_back = matches!(key, Named::ArrowUp | Named::ArrowLeft) || press.modifiers.shift();
        let cycle = |at: usize, count: usize| (at + if goes_back { count - 1 } else { 1 }) % count;
        match (key, &mut self.body) {
            (Named::Escape, _) => return self.update(Message::Button(self.buttons.len() - 1), ui),
            (Named::Enter, _) => {
                return self
                    .update(self.picked.map_or(Message::Button(self.focus), Message::Pick), ui);
            }
            (Named::Tab | Named::ArrowLeft | Named::ArrowRight, _) => {
                self.focus = cycle(self.focus, self.buttons.len());
                self.picked = None;
            }
            (Named::ArrowUp | Named::ArrowDown, Body::Resize { anchor, .. }) => {
                let next = cycle((anchor.row * 3 + anchor.col) as usize, 9) as i32;
                *anchor = Anchor { row: next / 3, col: next % 3 };
            }
            (Named::ArrowUp | Named::ArrowDown, Body::Help) => {
                let y = if goes_back { -120.0 } else { 120.0 };
                return Action::Continue(operation::scroll_by(
                    SCROLLER,
                    operation::AbsoluteOffset { x: 0.0, y },
                ));
            }
            (Named::ArrowUp | Named::ArrowDown, _) if !self.options.is_empty() => {
                let picked = self.picked.map_or(0, |picked| cycle(picked, self.options.len()));
                self.picked = Some(picked);
                let y = picked.saturating_sub(4) as f32 * OPTION_HEIGHT;
                return Action::Continue(operation::scroll_to(
                    SCROLLER,
                    operation::AbsoluteOffset { x: 0.0, y },
                ));
            }
            _ => {}
        }
        Action::Continue(Task::none())
    }

    /// Lists the files or the commands that fit what is typed.
    pub fn fill_options(&mut self, ui: ViewContext) {
        let Some(input) = &self.input else { return };
        match &self.body {
            Body::Path { purpose, folder } => {
                self.options = listing(&typed_path(input, folder), purpose);
                self.picked = None;
            }
            Body::Palette => {
                self.options = matching_commands(input, ui);
                self.picked = (!input.is_empty()).then_some(0);
            }
            _ => {}
        }
    }

    fn set_input(&mut self, text: String, ui: ViewContext) -> Task<Message> {
        self.input = Some(text);
        self.fault = None;
        self.fill_options(ui);
        operation::snap_to(SCROLLER, operation::RelativeOffset::START)
    }

    /// Replaces the field's text after a click, and gives the field the focus back.
    fn retype(&mut self, text: String, ui: ViewContext) -> Action {
        Action::Continue(self.set_input(text, ui).chain(operation::focus(INPUT)))
    }

    fn reject(&mut self, fault: Text) -> Action {
        self.fault = Some(fault);
        Action::Continue(Task::none())
    }

    fn activate(&mut self, role: Role, ui: ViewContext) -> Action {
        let input = self.input.clone().unwrap_or_default();
        let chosen = |purpose: &Purpose, path| {
            FileReply::Path(purpose.clone(), purpose.complete(path)).into()
        };
        Action::Reply(match (role, &mut self.body) {
            (Role::Reply(reply), _) => reply,
            (Role::Tag { adds }, _) => Reply::Tag { tags: items(&input), adds },
            (Role::Template { in_library }, &mut Body::Template { keeps_only_shape }) => {
                Reply::Template { title: input, keeps_only_shape, in_library }
            }
            (Role::Scatter(obstacle), &mut Body::Scatter { symmetry }) => {
                let Ok(Some(amount @ 1..)) = number(&input) else {
                    return self.reject(text!("want-cell-count"));
                };
                Reply::Run(Command::Study(StudyCommand::Scatter(Scatter {
                    obstacle,
                    amount,
                    symmetry,
                })))
            }
            (Role::Sudoku(grade), &mut Body::Sudoku { technique, .. }) => {
                match (!input.trim().is_empty()).then(|| input.parse()).transpose() {
                    Ok(givens) => Reply::Run(Command::Study(StudyCommand::GenerateSudoku(
                        grade,
                        SudokuOptions { givens, technique },
                    ))),
                    Err(fault) => return self.reject(fault),
                }
            }
            (Role::Mark { .. } | Role::RenameMark(_), _) if !is_mark_name(&input) => {
                return self.reject(text!("want-mark-name"));
            }
            (Role::RenameMark(old), _) => Reply::RenameMark { old, new: Some(input.trim().into()) },
            (Role::Mark { has_picture }, &mut Body::Mark { hue }) => {
                let colour = (!has_picture).then(|| Palette::LIGHT.hue(hue));
                Reply::Mark { name: input.trim().into(), colour }
            }
            (Role::ExportAllTo, _) => {
                let path = std::path::Path::new(input.trim());
                match format_for(path, None, None) {
                    Ok(_) if input.contains("{name}") => {
                        Reply::ExportAllTo(input.trim().replace('\\', "/"))
                    }
                    Ok(_) => return self.reject(text!("want-name-in-path")),
                    Err(fault) => return self.reject(fault),
                }
            }
            (Role::MoveTo, _) => match number(&input) {
                Ok(Some(number @ 1..)) => Reply::MoveTo(number),
                _ => return self.reject(text!("want-level-number")),
            },
            (Role::Rename { ids }, _) => match input.parse() {
                Ok(pattern) if ids => Reply::Rename(Naming { ids: Some(pattern), titles: None }),
                Ok(pattern) => Reply::Rename(Naming { ids: None, titles: Some(pattern) }),
                Err(fault) => return self.reject(fault),
            },
            (Role::NewProp | Role::RenameProp { .. }, _) if input.trim().is_empty() => {
                return self.reject(text!("want-prop-name"));
            }
            (Role::NewProp, Body::NewProp { item, is_list, taken })
                if !taken.contains(input.trim()) =>
            {
                // A switch that a level leaves alone is off.
                let default = (*item == PropType::Bool && !*is_list).then_some(Prop::Bool(false));
                let declaration =
                    PropDeclaration { item: *item, list: *is_list, default, ..Default::default() };
                Reply::NewProp(input.trim().into(), declaration)
            }
            (Role::RenameProp { old, taken }, _) if !taken.contains(input.trim()) => {
                Reply::RenameProp { old, new: Some(input.trim().into()) }
            }
            (Role::NewProp | Role::RenameProp { .. }, _) => {
                return self.reject(text!("prop-name-taken"));
            }
            (Role::Browse, Body::Path { purpose, folder }) => {
                return Action::Continue(
                    browse(purpose, &typed_path(&input, folder)).map(Message::Browsed),
                );
            }
            (Role::Path(path), Body::Path { purpose, folder }) if path.is_dir() => {
                // The name of a file to write moves along into the folder.
                let typed = typed_path(&input, folder);
                let name =
                    typed.file_name().filter(|_| purpose.writes().is_some()).unwrap_or_default();
                return self.retype(path.join(name).display().to_string(), ui);
            }
            (Role::Path(path), Body::Path { purpose, .. }) if purpose.writes().is_some() => {
                return self.retype(path.display().to_string(), ui);
            }
            (Role::Path(path), Body::Path { purpose, .. }) => chosen(purpose, path),
            (Role::Confirm, Body::Path { purpose, folder }) => {
                let path = typed_path(&input, folder);
                if *purpose == Purpose::Art {
                    if !path.exists() {
                        return self.reject(text!("no-art-at", path = &*path));
                    }
                } else if *purpose == Purpose::Folder {
                    if !path.is_dir() {
                        return self.reject(text!("want-folder"));
                    }
                } else if path.is_dir() || path.file_name().is_none() {
                    return self.reject(text!("want-file-name"));
                }
                chosen(purpose, path)
            }
            (Role::Confirm, &mut Body::Resize { anchor, max_side, is_square }) => {
                match parse_size(&input) {
                    Ok(size)
                        if size.rows.max(size.cols) <= max_side
                            && (size.rows == size.cols || !is_square) =>
                    {
                        Reply::Resize(size, anchor)
                    }
                    _ if is_square => return self.reject(text!("want-square", limit = max_side)),
                    _ => return self.reject(text!("want-size", limit = max_side)),
                }
            }
            (Role::Choose { choice, for_all }, Body::Conflict { theirs, conflicts, choices }) => {
                let mut choices = std::mem::take(choices);
                choices.resize(if for_all { conflicts.len() } else { choices.len() + 1 }, choice);
                if choices.len() < conflicts.len() {
                    *self = Self::conflict(theirs.clone(), std::mem::take(conflicts), choices);
                    return Action::Continue(Task::none());
                }
                FileReply::Merge(theirs.clone(), choices).into()
            }
            _ => return Action::Close,
        })
    }
}

/// The commands whose names hold every word of `query`, its exact name first, and then
/// those that begin with it. Levels and templates follow.
fn matching_commands(query: &str, ui: ViewContext) -> Vec<Pick> {
    let folded = |text: &str| text.to_lowercase().replace('’', "'");
    let query = folded(query.trim());
    let pick = |command: Command| Pick {
        label: ui.label(command),
        aside: command.shortcut().unwrap_or_default(),
        role: Role::Reply(Reply::Run(command)),
    };
    let mut picks: Vec<Pick> = ui.available_commands().into_iter().map(pick).collect();
    picks.retain(|pick| query.split_whitespace().all(|word| folded(&pick.label).contains(word)));
    picks.sort_by_cached_key(|pick| {
        let label = folded(&pick.label);
        (label != query, !label.starts_with(&query))
    });
    if !query.is_empty() {
        picks.extend(ui.commands.find(&query).into_iter().map(
            |Found { label, aside, command }| Pick {
                label,
                aside,
                role: Role::Reply(Reply::Run(command)),
            },
        ));
    }
    picks
}
