//! One setting of a level with its value: what a mend, a bulk change and an import all apply.

use gridwright_runtime::data::link::Gravity;
use gridwright_runtime::data::stones::{Rules, Side};
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Level, Puzzle};

use crate::kind::Kind;
use crate::text;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    TimeLimit(Option<u32>),
    Hints(Option<u32>),
    Kinds(u32),
    Border(bool),
    Gravity(Gravity),
    Shuffles(Option<u32>),
    Diagonals(bool),
    Steps(Steps),
    Filler(bool),
    Rules(Rules),
    ToMove(Side),
    WinIn(Option<u32>),
}

impl Setting {
    /// All that the level's kind has, as they stand.
    pub fn of(level: &Level) -> Vec<Self> {
        let mut all = match &level.puzzle {
            Puzzle::Link(link) => vec![
                Self::Kinds(link.kinds),
                Self::Border(link.border),
                Self::Gravity(link.gravity),
                Self::Shuffles(link.shuffles),
            ],
            Puzzle::Sudoku(sudoku) => vec![Self::Diagonals(sudoku.diagonals)],
            Puzzle::WordPath(words) => vec![Self::Steps(words.steps), Self::Filler(words.filler)],
            Puzzle::Stones(stones) => {
                vec![
                    Self::Rules(stones.rules),
                    Self::ToMove(stones.to_move),
                    Self::WinIn(stones.win_in),
                ]
            }
        };
        all.extend([Self::TimeLimit(level.time_limit), Self::Hints(level.hints)]);
        all
    }

    /// Those of the level that are not at their defaults.
    pub fn changed_in(level: &Level) -> Vec<Self> {
        let defaults = Self::of(&Level::new("", Kind::of(&level.puzzle).blank()));
        Self::of(level).into_iter().filter(|setting| !defaults.contains(setting)).collect()
    }

    /// Does nothing to a level of a kind that lacks it.
    pub fn apply(self, level: &mut Level) {
        match (self, &mut level.puzzle) {
            (Self::TimeLimit(seconds), _) => level.time_limit = seconds,
            (Self::Hints(hints), _) => level.hints = hints,
            (Self::Kinds(kinds), Puzzle::Link(link)) => link.kinds = kinds,
            (Self::Border(border), Puzzle::Link(link)) => link.border = border,
            (Self::Gravity(gravity), Puzzle::Link(link)) => link.gravity = gravity,
            (Self::Shuffles(shuffles), Puzzle::Link(link)) => link.shuffles = shuffles,
            (Self::Diagonals(diagonals), Puzzle::Sudoku(sudoku)) => sudoku.diagonals = diagonals,
            (Self::Steps(steps), Puzzle::WordPath(words)) => words.steps = steps,
            (Self::Filler(filler), Puzzle::WordPath(words)) => words.filler = filler,
            (Self::Rules(rules), Puzzle::Stones(stones)) => stones.rules = rules,
            (Self::ToMove(side), Puzzle::Stones(stones)) => stones.to_move = side,
            (Self::WinIn(moves), Puzzle::Stones(stones)) => stones.win_in = moves,
            _ => {}
        }
    }

    /// Its field and its value as a pack writes them. No limit is `None`.
    pub fn written(self) -> (&'static str, String) {
        let limit = |limit: Option<u32>| limit.map_or("None".into(), |limit| limit.to_string());
        match self {
            Self::TimeLimit(seconds) => ("time_limit", limit(seconds)),
            Self::Hints(hints) => ("hints", limit(hints)),
            Self::Kinds(kinds) => ("kinds", kinds.to_string()),
            Self::Border(border) => ("border", border.to_string()),
            Self::Gravity(gravity) => ("gravity", format!("{gravity:?}")),
            Self::Shuffles(shuffles) => ("shuffles", limit(shuffles)),
            Self::Diagonals(diagonals) => ("diagonals", diagonals.to_string()),
            Self::Steps(steps) => ("steps", format!("{steps:?}")),
            Self::Filler(filler) => ("filler", filler.to_string()),
            Self::Rules(rules) => ("rules", format!("{rules:?}")),
            Self::ToMove(side) => ("to_move", format!("{side:?}")),
            Self::WinIn(moves) => ("win_in", limit(moves)),
        }
    }

    pub fn field(self) -> &'static str {
        self.written().0
    }

    /// Such as `kinds=8, border=true`.
    pub fn list(settings: &[Self]) -> String {
        Vec::from_iter(
            settings.iter().map(|setting| format!("{}={}", setting.field(), setting.written().1)),
        )
        .join(", ")
    }

    /// Whether it is a number that may also be absent.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::Hints(_) | Self::Shuffles(_) | Self::WinIn(_))
    }

    /// Every value of this setting. A number has too many to list.
    pub fn choices(self) -> Vec<Self> {
        match self {
            Self::Border(_) => [true, false].map(Self::Border).into(),
            Self::Diagonals(_) => [false, true].map(Self::Diagonals).into(),
            Self::Filler(_) => [false, true].map(Self::Filler).into(),
            Self::Gravity(_) => Gravity::ALL.map(Self::Gravity).into(),
            Self::Steps(_) => Steps::ALL.map(Self::Steps).into(),
            Self::Rules(_) => [Rules::Gomoku, Rules::Go].map(Self::Rules).into(),
            Self::ToMove(_) => [Side::Black, Side::White].map(Self::ToMove).into(),
            _ => Vec::new(),
        }
    }

    /// The same setting with the value that `text` spells, in any case. 0 and 1 do for a switch.
    pub fn with_value(self, text: &str) -> Option<Self> {
        let text = text.trim().replace(['_', ' '], "").to_lowercase();
        let limit = || if text == "none" { Some(None) } else { text.parse().ok().map(Some) };
        match self {
            Self::TimeLimit(_) => limit().map(Self::TimeLimit),
            Self::Hints(_) => limit().map(Self::Hints),
            Self::Shuffles(_) => limit().map(Self::Shuffles),
            Self::WinIn(_) => limit().map(Self::WinIn),
            Self::Kinds(_) => text.parse().ok().map(Self::Kinds),
            _ => {
                let text = match &*text {
                    "0" => "false".into(),
                    "1" => "true".into(),
                    _ => text.replace('-', ""),
                };
                self.choices()
                    .into_iter()
                    .find(|choice| choice.written().1.eq_ignore_ascii_case(&text))
            }
        }
    }

    pub fn name(self) -> Text {
        text!(match self {
            Self::TimeLimit(_) => "field-time-limit",
            Self::Hints(_) => "field-hints",
            Self::Kinds(_) => "field-kinds",
            Self::Border(_) => "switch-border",
            Self::Gravity(_) => "gravity",
            Self::Shuffles(_) => "field-shuffles",
            Self::Diagonals(_) => "switch-diagonals",
            Self::Steps(_) => "steps",
            Self::Filler(_) => "switch-filler",
            Self::Rules(_) => "rules",
            Self::ToMove(_) => "to-move",
            Self::WinIn(_) => "field-win-in",
        })
    }

    /// The name of a value that is picked from a list.
    pub fn value_name(self) -> Option<Text> {
        Some(text!(match self {
            Self::Gravity(Gravity::Off) => "gravity-off",
            Self::Gravity(Gravity::Down) => "gravity-down",
            Self::Gravity(Gravity::Up) => "gravity-up",
            Self::Gravity(Gravity::Left) => "gravity-left",
            Self::Gravity(Gravity::Right) => "gravity-right",
            Self::Gravity(Gravity::ApartHorizontal) => "gravity-apart-horizontal",
            Self::Gravity(Gravity::ApartVertical) => "gravity-apart-vertical",
            Self::Gravity(Gravity::TogetherHorizontal) => "gravity-together-horizontal",
            Self::Gravity(Gravity::TogetherVertical) => "gravity-together-vertical",
            Self::Steps(Steps::Orthogonal) => "steps-orthogonal",
            Self::Steps(Steps::Diagonal) => "steps-diagonal",
            Self::Rules(Rules::Gomoku) => "gomoku",
            Self::Rules(Rules::Go) => "go",
            Self::ToMove(Side::Black) => "black",
            Self::ToMove(Side::White) => "white",
            _ => return None,
        }))
    }

    /// Every setting of every kind, at its default.
    pub fn defaults() -> Vec<Self> {
        let mut all = Vec::new();
        for setting in
            Kind::ALL.into_iter().flat_map(|kind| Self::of(&Level::new("", kind.blank())))
        {
            all.extend((!all.contains(&setting)).then_some(setting));
        }
        all
    }
}
