//! What is wrong with a pack's file.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::{LoadError, LoadFault};
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill};

use super::ViewContext;
use super::controls::{capitalised, command_button, push_button, quiet, say, sends};
use crate::window::command::{Command, FileCommand};
use crate::window::pack_source::{PackSource, Trouble};
use crate::window::theme::{self, BOLD};
use crate::window::widget::one_line::one_line;

/// Stands in for the board of a pack that has never loaded.
pub fn broken<'a, M: From<Command> + Clone + 'a>(
    ui: ViewContext,
    name: String,
    error: &LoadError,
) -> Element<'a, M> {
    let look = ui.look;
    let statement = text!("broken-pack", name = name);
    let reconcile = Command::File(FileCommand::Reconcile);
    let source = match &error.fault {
        LoadFault::Pack(place, line) if !line.trim().is_empty() => {
            let line = row![quiet(place.line()).size(13), one_line(line.trim())].spacing(14);
            Some(container(line).padding([8, 12]).style(theme::rounded(
                look.wash(look.bad),
                look.bad,
                0.0,
            )))
        }
        _ => None,
    };
    let content = column![
        say(&statement).size(18).font(BOLD).color(look.bad),
        say(capitalised(error.cause())).size(14),
        source,
        (!ui.is_enabled(reconcile)).then(|| quiet(statement.detail().unwrap_or_default())),
        sends(ui, reconcile).map(|settle| push_button(reconcile.name(), true).on_press(settle)),
    ];
    container(container(content.spacing(12)).padding(22).max_width(620).style(theme::floating))
        .center(Fill)
        .padding(24)
        .into()
}

/// A lasting warning about the file, or about the safety of unsaved work.
pub fn trouble<'a, M: From<Command> + Clone + 'a>(
    ui: ViewContext,
    source: &PackSource,
    journal_failure: Option<Text>,
) -> Option<Element<'a, M>> {
    let (words, remedy) = match &source.trouble {
        Some(Trouble::Gone) => (text!("trouble-gone"), Some(FileCommand::Save)),
        Some(Trouble::Unreadable(error)) => {
            (text!("trouble-unreadable", cause = error.cause()), Some(FileCommand::Reconcile))
        }
        Some(Trouble::Conflicts) => (text!("trouble-conflicts"), Some(FileCommand::Reconcile)),
        None if let Some(fault) = &source.project_fault => (fault.text(), None),
        None => (text!("trouble-journal", cause = journal_failure?), Some(FileCommand::Save)),
    };
    let remedy = remedy.map(Command::File).filter(|&command| ui.is_enabled(command));
    let line = row![
        say(words).width(Fill),
        remedy.map(|command| command_button(ui, command.name(), command)),
        space()
    ];
    let ground = theme::mix(ui.look.panel, ui.look.doubtful, 0.22);
    Some(
        container(line.spacing(12).align_y(Center))
            .padding([8, 14])
            .width(Fill)
            .style(theme::ground(ground))
            .into(),
    )
}
