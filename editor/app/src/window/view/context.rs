//! What every view needs besides its own state.

use std::path::PathBuf;

use gridwright_puzzles::text::Language;

use crate::window::command::{Command, Commands, FileCommand, ViewCommand};
use crate::window::preferences::Preferences;
use crate::window::theme::Look;

#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    pub look: &'static Look,
    pub preferences: &'a Preferences,
    pub commands: &'a dyn Commands,
}

impl ViewContext<'_> {
    pub fn is_enabled(self, command: Command) -> bool {
        self.commands.is_enabled(command)
    }

    /// Whether a command that is a setting is in force. `None` for other commands.
    pub fn is_ticked(self, command: Command) -> Option<bool> {
        let preferences = self.preferences;
        match command {
            Command::View(ViewCommand::Numbers) => Some(preferences.shows_numbers),
            Command::View(ViewCommand::Appearance(appearance)) => {
                Some(preferences.appearance == appearance)
            }
            Command::View(ViewCommand::Language(language)) => {
                Some(preferences.language.as_deref() == language.map(Language::tag))
            }
            _ => self.commands.is_ticked(command),
        }
    }

    pub fn label(self, command: Command) -> String {
        if let Command::File(FileCommand::OpenRecent(index)) = command
            && let Some(path) = self.preferences.recent.get(index)
        {
            let above = path.iter().count().saturating_sub(2);
            return PathBuf::from_iter(path.iter().skip(above)).display().to_string();
        }
        self.commands.label(command).to_string()
    }

    /// Every command that can be given now, each meaning once.
    pub fn available_commands(self) -> Vec<Command> {
        let commands = self.commands;
        let recent = (0..self.preferences.recent.len()).map(FileCommand::OpenRecent);
        let fixed = Command::catalogue().into_iter().flat_map(|(_, commands)| commands);
        let mut all = commands.suggestions();
        for command in fixed.chain(recent.map(Command::File)) {
            let is_same = |&listed: &Command| commands.resolve(listed) == commands.resolve(command);
            if commands.is_enabled(command) && !all.iter().any(is_same) {
                all.push(command);
            }
        }
        all
    }
}
