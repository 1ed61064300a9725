//! The painting tools and inks, and which of them each kind of board offers.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{ClueTool, Ink, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Select,
    Type,
    Trace,
    Clue(ClueTool),
}

impl Tool {
    /// Those that every kind has.
    pub const COMMON: [Self; 8] = [
        Self::Brush,
        Self::Eraser,
        Self::Line,
        Self::Rectangle,
        Self::Ellipse,
        Self::Fill,
        Self::Select,
        Self::Type,
    ];

    pub fn uses_ink(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Rectangle | Self::Ellipse | Self::Fill)
    }

    /// The tool that a board of this kind opens with.
    pub fn first_for(kind: Kind) -> Self {
        if has_mode(kind, Mode::Type) { Self::Type } else { Self::Brush }
    }

    pub fn suits(self, kind: Kind) -> bool {
        match self {
            Self::Trace => has_mode(kind, Mode::Trace),
            Self::Clue(tool) => has_mode(kind, Mode::Clue(tool)),
            _ => true,
        }
    }
}

fn has_mode(kind: Kind, mode: Mode) -> bool {
    kind.declaration().modes.iter().any(|(_, own)| *own == mode)
}

pub fn all_inks() -> impl Iterator<Item = &'static Ink> {
    Kind::ALL.iter().flat_map(|kind| kind.declaration().inks).copied()
}
