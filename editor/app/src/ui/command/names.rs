//! What each command is called.

use gridwright_runtime::data::stones::Side;
use gridwright_workshop::board::arrange::Turn;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

use super::Command::{self, *};
use super::{
    BoardCommand as B, FileCommand as F, LevelCommand as L, PlayCommand as P, ScreenCommand,
    StudyCommand as S, ViewCommand as V,
};
use crate::ui::fields::Field;
use crate::ui::pen::{Ink, Tool};
use crate::ui::preferences::Appearance;

impl Command {
    /// Its name wherever it is. The editor may have a fuller one, such as "Undo paint".
    pub fn name(self) -> Text {
        match self {
            File(command) => text!(match command {
                F::New => "new-pack",
                F::Open | F::OpenRecent(_) => "open-pack",
                F::Save => "save",
                F::SaveAs => "save-as",
                F::Export => "export",
                F::Tour => "take-tour",
                F::OpenLibrary => "open-library",
                F::Import => "import",
                F::Picture => "save-picture",
                F::SaveRecord => "save-record",
                F::RestoreSave => "restore-save",
                F::Recover => "recover-work",
                F::Reconcile => "reconcile",
                F::Quit => "quit",
            }),
            Undo => text!("undo"),
            Redo => text!("redo"),
            Board(command) => command.name(),
            Level(command) => command.name(),
            View(command) => command.name(),
            Study(command) => command.name(),
            Play(P::Restart) => text!("restart"),
            Play(P::NewDeal) => text!("new-deal"),
            Play(P::Hint) => text!("hint"),
            Play(P::Shuffle) => text!("shuffle"),
            Play(P::Pass) => text!("pass"),
            Play(P::Notes) => text!("notes"),
            Play(P::FillNotes) => text!("fill-notes"),
            Play(P::Finish) => text!("finish"),
            Play(P::Disguise) => text!("disguise"),
            TogglePlay => text!("toggle-play"),
            Screen(command) => text!(match command {
                ScreenCommand::Level => "edit",
                ScreenCommand::Overview => "overview",
                ScreenCommand::Gallery => "from-templates",
                ScreenCommand::Shape => "from-shape",
                ScreenCommand::Confirm => "add-tags",
                ScreenCommand::Back => "back",
            }),
            Focus(Field::Title) => text!("rename"),
            Focus(field) => text!("go-to-field", field = field.name()),
            CancelJob => text!("cancel-job"),
        }
    }
}

fn choice(setting: &'static str, value: Text) -> Text {
    text!("choice", setting = text!(setting), value = value)
}

pub fn side_name(side: Side) -> Text {
    text!(if side == Side::Black { "black" } else { "white" })
}

impl B {
    fn name(self) -> Text {
        text!(match self {
            B::Cut => "cut",
            B::Copy => "copy",
            B::Paste => "paste",
            B::Clear => "clear",
            B::SelectAll => "select-all",
            B::Turn(Turn::FlipHorizontal) => "flip-horizontal",
            B::Turn(Turn::FlipVertical) => "flip-vertical",
            B::Turn(Turn::Clockwise) => "rotate-clockwise",
            B::Turn(Turn::Anticlockwise) => "rotate-anticlockwise",
            B::Turn(Turn::Shift(0, ..0)) => "shift-left",
            B::Turn(Turn::Shift(0, _)) => "shift-right",
            B::Turn(Turn::Shift(..0, _)) => "shift-up",
            B::Turn(Turn::Shift(..)) => "shift-down",
            B::Invert => "invert",
            B::Resize => "resize",
            B::Crop => "crop",
            B::Tool(Tool::Brush) => "tool-brush",
            B::Tool(Tool::Eraser) => "tool-eraser",
            B::Tool(Tool::Line) => "tool-line",
            B::Tool(Tool::Rectangle) => "tool-rectangle",
            B::Tool(Tool::Ellipse) => "tool-ellipse",
            B::Tool(Tool::Fill) => "tool-fill",
            B::Tool(Tool::Select) => "tool-select",
            B::Tool(Tool::Type) => "tool-type",
            B::Tool(Tool::Trace) => "tool-trace",
            B::Ink(Ink::Slot) => "paint-slots",
            B::Ink(Ink::Wall) => "paint-walls",
            B::Ink(Ink::Tile) => "paint-tiles",
            B::Ink(Ink::Region) => "paint-regions",
            B::Ink(Ink::Stone(Side::Black)) => "paint-black",
            B::Ink(Ink::Stone(Side::White)) => "paint-white",
            B::Ink(Ink::Alternate) => "paint-alternate",

            B::Swatch(..0) => "previous-swatch",
            B::Swatch(_) => "next-swatch",
            B::Hollow => "hollow",
            B::UseBoxes => "mend-use-boxes",
            B::StepAnswer(..0) => "previous-answer",
            B::StepAnswer(_) => "next-answer",
            B::ReverseAnswer => "reverse-answer",
            B::RemoveAnswer => "remove-answer",
            B::Symmetry(symmetry) => return choice("symmetry", symmetry.name()),
        })
    }
}

impl L {
    fn name(self) -> Text {
        text!(match self {
            L::New(kind) => return text!("new-level-of", kind = kind.word()),
            L::Toggle(switch) => return switch.name(),
            L::Set(setting) =>
                return text!(
                    "choice",
                    setting = setting.name(),
                    value = setting.value_name().unwrap_or(setting.name())
                ),
            L::Sort => "sort-by-difficulty",
            L::SaveAsTemplate => "save-as-template",
            L::Cut => "cut-levels",
            L::Copy => "copy-levels",
            L::Paste => "paste-levels",
            L::Duplicate => "duplicate",
            L::Delete => "delete-level",
            L::Tag => "tag-levels",
            L::Move(..0) => "move-up",
            L::Move(_) => "move-down",
            L::Step(..0) => "previous-level",
            L::Step(_) => "next-level",
            L::Extend(..0) => "extend-up",
            L::Extend(_) => "extend-down",
            L::ChooseAll => "choose-all",
            L::NextProblem => "next-problem",
            L::NextFinding => "next-finding",
            L::Mend(..) => "step-mend",
            L::Allow(_) => "allow",
            L::TryHarder => "try-harder",
        })
    }
}

impl V {
    fn name(self) -> Text {
        match self {
            V::ZoomIn => text!("zoom-in"),
            V::ZoomOut => text!("zoom-out"),
            V::Fit => text!("zoom-fit"),
            V::Numbers => text!("show-numbers"),
            V::Appearance(Appearance::System) => choice("theme", text!("as-system")),
            V::Appearance(Appearance::Light) => choice("theme", text!("theme-light")),
            V::Appearance(Appearance::Dark) => choice("theme", text!("theme-dark")),
            V::Language(None) => choice("language", text!("as-system")),
            V::Language(Some(language)) => {
                text!("choice", setting = text!("language"), value = language.name())
            }
            V::Palette => text!("command-palette"),
            V::Help => text!("commands-and-keys"),
            V::About => text!("about"),
        }
    }
}

impl S {
    fn name(self) -> Text {
        match self {
            S::Lens(lens) => lens.name(),
            S::Step(..0) => text!("previous-step"),
            S::Step(_) => text!("next-step"),
            S::Roll => text!("roll"),
            S::Pin => text!("pin"),
            S::Minimise => text!("minimise"),
            S::FindPaths => text!("find-paths"),
            S::FromList => text!("from-list"),
            S::LayWords => text!("lay-words"),
            S::AskGrade => text!("generate"),
            S::Generate(grade) => {
                text!("generate-grade", grade = grade.map_or(text!("any-grade"), grade_name))
            }
        }
    }
}
