//! The panel beside the board and the overview: the verdict, the findings and the settings.

mod bonus;
mod findings;
mod props;
mod settings;

use gridwright_runtime::Prop;
use iced::Element;
use iced::widget::column;

use super::action::Action;
use super::workspace::Workspace;
use super::{form, prop_commands};
use crate::window::command::{Command, Commands, LevelCommand};
use crate::window::fields::PropName;
use crate::window::view::ViewContext;
use crate::window::widget::repaint::repainted_whole;

pub use findings::verdict;

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Field(form::Message),
    Finding(usize),
    Answer(usize),
    Bonus(String),
    AllBonus,
    SetProp(PropName, Option<Prop>),
    Declare(PropName),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// `answer` is the selected answer of a word board.
pub fn update(message: Message, workspace: &mut Workspace, answer: Option<usize>) -> Action {
    match message {
        Message::Command(command) => Action::Run(command),
        Message::Field(message) => form::update(message, workspace, answer),
        Message::Answer(index) => Action::ToggleAnswer(index),
        Message::SetProp(name, value) => prop_commands::set(&name, value.as_ref(), workspace),
        Message::Declare(name) => prop_commands::declare_as_used(&name, workspace),
        Message::Bonus(word) => {
            workspace.lit_bonus = (workspace.lit_bonus.as_ref() != Some(&word)).then_some(word);
            Action::Repaint
        }
        Message::AllBonus => {
            workspace.lists_all_bonus ^= true;
            Action::Repaint
        }
        Message::Finding(index) => {
            workspace.lit_finding = index;
            workspace.expire_results();
            Action::None
        }
    }
}

/// The list of answers is shown only beside the board.
pub fn view<'a>(
    ui: ViewContext<'a>,
    workspace: &'a Workspace,
    answer: Option<usize>,
    shows_answers: bool,
) -> Element<'a, Message> {
    let settings = settings::Settings { ui, workspace, answer };
    // New results shift everything below them, so the panel is then repainted in one go.
    let layout = (
        workspace.report().map(std::ptr::from_ref),
        workspace.rating().map(std::ptr::from_ref),
        workspace.mends(workspace.lit_finding).count(),
    );
    repainted_whole(column![findings::view(ui, workspace), settings.view(shows_answers)], layout)
}

/// The commands that are the buttons of one finding.
pub fn remedies(workspace: &Workspace, finding: usize, commands: &dyn Commands) -> Vec<Command> {
    let mends = (0..workspace.mends(finding).count()).map(|mend| LevelCommand::Mend(finding, mend));
    let all = mends
        .chain([LevelCommand::Allow(finding)])
        .chain((finding == 0).then_some(LevelCommand::TryHarder));
    all.map(Command::Level).filter(|&command| commands.is_enabled(command)).collect()
}
