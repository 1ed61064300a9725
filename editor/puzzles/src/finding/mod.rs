//! One thing that a check has to say about a level.

mod code;

use gridwright_runtime::Cell;
use schemars::JsonSchema;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

pub use code::Code;

use crate::mend::Mend;
use crate::text;
use crate::text::Text;

/// From best to worst.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Solvable,
    Undecided,
    Ambiguous,
    Unsolvable,
    Invalid,
}

impl Verdict {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name in running text.
    pub fn label(self) -> Text {
        match self {
            Self::Solvable => text!("solvable"),
            Self::Undecided => text!("undecided"),
            Self::Ambiguous => text!("ambiguous"),
            Self::Unsolvable => text!("unsolvable"),
            Self::Invalid => text!("invalid"),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Severity {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name in running text.
    pub fn label(self) -> Text {
        match self {
            Self::Error => text!("error"),
            Self::Warning => text!("warning"),
            Self::Note => text!("note"),
        }
    }
}

/// What the order of a finding's cells means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    None,
    /// They are the steps of a route.
    Route,
    /// They are both sides' moves in turn.
    Moves,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    /// The verdict that it forces. `Solvable` for all but errors.
    pub verdict: Verdict,
    pub text: Text,
    pub cells: Vec<Cell>,
    pub order: Order,
    pub is_allowed: bool,
    pub mends: Vec<Mend>,
}

impl Finding {
    pub fn error(verdict: Verdict, code: Code, text: Text) -> Self {
        Self {
            code,
            severity: Severity::Error,
            verdict,
            text,
            cells: Vec::new(),
            order: Order::None,
            is_allowed: false,
            mends: Vec::new(),
        }
    }

    pub fn warning(code: Code, text: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(Verdict::Solvable, code, text) }
    }

    pub fn note(code: Code, text: Text) -> Self {
        Self { severity: Severity::Note, ..Self::warning(code, text) }
    }

    pub fn out_of_effort(limit: u64) -> Self {
        Self::error(Verdict::Undecided, Code::OutOfEffort, text!("out-of-effort", steps = limit))
    }

    /// A solver's answer that the runtime would not accept. It is never shown as a verdict.
    pub fn failed_replay() -> Self {
        Self::error(Verdict::Undecided, Code::ReplayFailed, text!("replay-failed"))
    }

    pub fn at(self, cells: impl Into<Vec<Cell>>) -> Self {
        Self { cells: cells.into(), ..self }
    }

    pub fn along(self, route: Vec<Cell>) -> Self {
        Self { order: Order::Route, ..self.at(route) }
    }

    pub fn played(self, moves: Vec<Cell>) -> Self {
        Self { order: Order::Moves, ..self.at(moves) }
    }

    pub fn mended_by(mut self, mends: impl IntoIterator<Item = Mend>) -> Self {
        self.mends.extend(mends);
        self
    }

    /// Whether a level's `allow` list can waive it.
    pub fn can_be_allowed(&self) -> bool {
        self.severity == Severity::Warning || self.code == Code::WordElsewhere && !self.is_allowed
    }
}
