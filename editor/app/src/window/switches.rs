//! What the inspector shows as tick boxes.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// A declared setting that is on or off.
    Setting(&'static Setting),
    Spanning,
    Locked,
    Draft,
    Template,
}

impl Switch {
    pub const DETAILS: [Self; 2] = [Self::Draft, Self::Template];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::settings().chain([Self::Spanning, Self::Locked]).chain(Self::DETAILS)
    }

    pub fn settings() -> impl Iterator<Item = Self> {
        let is_switch = |setting: &&Setting| matches!(setting.default(), Value::Switch(_));
        all_settings().filter(is_switch).map(Self::Setting)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Setting(setting) => text!(setting.label),
            Self::Spanning => text!("switch-spanning"),
            Self::Locked => text!("switch-locked"),
            Self::Draft => text!("switch-draft"),
            Self::Template => text!("switch-template"),
        }
    }

    /// `None` if this level has no such switch. `answer` is the selected answer of a word board.
    pub fn read(self, entry: &Entry, answer: Option<usize>) -> Option<bool> {
        let answer = answer.and_then(|index| entry.level.puzzle.answers().get(index));
        Some(match self {
            Self::Setting(setting) => setting.get(&entry.level)? == Value::Switch(true),
            Self::Spanning => answer?.spanning,
            Self::Locked => answer?.locked,
            Self::Draft => entry.level.draft,
            Self::Template => entry.is_template,
        })
    }

    pub fn write(
        self,
        is_on: bool,
        level: &mut Level,
        is_template: &mut bool,
        answer: Option<usize>,
    ) {
        let answer = answer.and_then(|index| level.puzzle.answers_mut()?.get_mut(index));
        match (self, answer) {
            (Self::Setting(setting), _) => setting.set_to(is_on).apply(level),
            (Self::Spanning, Some(answer)) => answer.spanning = is_on,
            (Self::Locked, Some(answer)) => answer.locked = is_on,
            (Self::Spanning | Self::Locked, None) => {}
            (Self::Draft, _) => level.draft = is_on,
            (Self::Template, _) => *is_template = is_on,
        }
    }
}
