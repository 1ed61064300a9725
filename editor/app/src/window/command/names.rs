//! What each command is called.

use gridwright_exchange::f_puzzles::Site;
use gridwright_puzzles::board::arrange::Transform;
use gridwright_puzzles::layer::ClueTool;
use gridwright_puzzles::link::rework::Nudge;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::stones::{Side, Strength};

use super::Command::{self, *};
use super::{
    BoardCommand as B, FileCommand as F, LevelCommand as L, PlayCommand as P, ProjectCommand,
    ReviewCommand, ScreenCommand, StudyCommand as S, TableCommand, Transfer, ViewCommand as V,
};
use crate::window::fields::Field;
use crate::window::preferences::Appearance;
use crate::window::tools::Tool;

impl Command {
    /// Its name wherever it is. The editor may have a fuller one, such as "Undo paint".
    pub fn name(self) -> Text {
        match self {
            File(command) => match command {
                F::New => text!("new-pack"),
                F::Open | F::OpenRecent(_) => text!("open-pack"),
                F::OpenFolder => text!("open-folder"),
                F::Save => text!("save"),
                F::SaveAs => text!("save-as"),
                F::Export => text!("export"),
                F::Tour => text!("take-tour"),
                F::OpenLibrary => text!("open-library"),
                F::Import => text!("import"),
                F::Picture => text!("save-picture"),
                F::ChooseArt => text!("choose-art"),
                F::SharePlaytest => text!("share-playtest"),
                F::SaveTable => text!("save-table"),
                F::FromSheet => text!("from-sheet"),
                F::ChooseDictionary => text!("choose-dictionary"),
                F::ApplyTable => text!("apply-table"),
                F::SaveRecord => text!("save-record"),
                F::RestoreSave => text!("restore-save"),
                F::Recover => text!("recover-work"),
                F::Reconcile => text!("reconcile"),
                F::Quit => text!("quit"),
            },
            Project(command) => match command {
                ProjectCommand::AskPack | ProjectCommand::GoTo(_) => text!("go-to-pack"),
                ProjectCommand::AllPacks => text!("all-packs"),
                ProjectCommand::AskWhereTo(how) | ProjectCommand::Send(how, _) => match how {
                    Transfer::Move => text!("move-to-pack"),
                    Transfer::Copy => text!("copy-to-pack"),
                },
                ProjectCommand::Split => text!("split-pack"),
                ProjectCommand::Share => text!("share-settings"),
                ProjectCommand::SaveAll => text!("save-all"),
                ProjectCommand::ExportAll => text!("export-all"),
                ProjectCommand::Close => text!("close-pack"),
            },
            Review(command) => match command {
                ReviewCommand::Unsaved => text!("review-unsaved"),
                ReviewCommand::Reloaded => text!("review-reloaded"),
                ReviewCommand::OtherFile => text!("review-file"),
                ReviewCommand::Record => text!("open-record"),
                ReviewCommand::Results => text!("open-results"),
                ReviewCommand::Playtests => text!("show-playtests"),
                ReviewCommand::HideResults => text!("hide-results"),
            },
            Undo => text!("undo"),
            Redo => text!("redo"),
            Board(command) => command.name(),
            Level(command) => command.name(),
            View(command) => command.name(),
            Study(command) => command.name(),
            Play(P::Restart) => text!("restart"),
            Play(P::NewDeal) => text!("new-deal"),
            Play(P::Hint) => text!("hint"),
            Play(P::Teach) => text!("teach"),
            Play(P::Shuffle) => text!("shuffle"),
            Play(P::Pause) => text!("pause"),
            Play(P::Pass) => text!("pass"),
            Play(P::Opponent(strength)) => {
                text!("choice", setting = text!("opponent"), value = strength_name(strength))
            }
            Play(P::PlayAs(side)) => {
                text!("choice", setting = text!("you-play"), value = side_name(side))
            }
            Play(P::Notes) => text!("notes"),
            Play(P::FillNotes) => text!("fill-notes"),
            Play(P::Finish) => text!("finish"),
            Play(P::Disguise) => text!("disguise"),
            TogglePlay => text!("toggle-play"),
            Screen(command) => match command {
                ScreenCommand::Level => text!("edit"),
                ScreenCommand::Overview => text!("overview"),
                ScreenCommand::Curve => text!("draw-curve"),
                ScreenCommand::Table => text!("table"),
                ScreenCommand::Settings => text!("pack-settings"),
                ScreenCommand::Gallery | ScreenCommand::Template(_) => text!("from-templates"),
                ScreenCommand::Shape => text!("from-shape"),
                ScreenCommand::Confirm => text!("add-tags"),
                ScreenCommand::Back => text!("back"),
            },
            Table(command) => match command {
                TableCommand::Cut => text!("cut"),
                TableCommand::Copy => text!("copy"),
                TableCommand::Paste => text!("paste"),
                TableCommand::Clear => text!("clear"),
                TableCommand::SelectAll => text!("select-all"),
                TableCommand::FillDown => text!("fill-down"),
                TableCommand::Columns => text!("choose-columns"),
            },
            Focus(Field::Title) => text!("rename"),
            Focus(field) => text!("go-to-field", field = field.name()),
            CancelJob => text!("cancel-job"),
        }
    }
}

fn choice(setting: Text, value: Text) -> Text {
    text!("choice", setting = setting, value = value)
}

pub fn side_name(side: Side) -> Text {
    if side == Side::Black { text!("black") } else { text!("white") }
}

pub fn strength_name(strength: Option<Strength>) -> Text {
    match strength {
        None => text!("no-opponent"),
        Some(Strength::Weak) => text!("weak-opponent"),
        Some(Strength::Medium) => text!("medium-opponent"),
        Some(_) => text!("strong-opponent"),
    }
}

impl B {
    fn name(self) -> Text {
        match self {
            B::Cut => text!("cut"),
            B::Copy => text!("copy"),
            B::Paste => text!("paste"),
            B::Clear => text!("clear"),
            B::SelectAll => text!("select-all"),
            B::Transform(Transform::FlipHorizontal) => text!("flip-horizontal"),
            B::Transform(Transform::FlipVertical) => text!("flip-vertical"),
            B::Transform(Transform::Clockwise) => text!("rotate-clockwise"),
            B::Transform(Transform::Anticlockwise) => text!("rotate-anticlockwise"),
            B::Transform(Transform::Shift(0, ..0)) => text!("shift-left"),
            B::Transform(Transform::Shift(0, _)) => text!("shift-right"),
            B::Transform(Transform::Shift(..0, _)) => text!("shift-up"),
            B::Transform(Transform::Shift(..)) => text!("shift-down"),
            B::Invert => text!("invert"),
            B::Resize => text!("resize"),
            B::Crop => text!("crop"),
            B::Tool(Tool::Brush) => text!("tool-brush"),
            B::Tool(Tool::Eraser) => text!("tool-eraser"),
            B::Tool(Tool::Line) => text!("tool-line"),
            B::Tool(Tool::Rectangle) => text!("tool-rectangle"),
            B::Tool(Tool::Ellipse) => text!("tool-ellipse"),
            B::Tool(Tool::Fill) => text!("tool-fill"),
            B::Tool(Tool::Select) => text!("tool-select"),
            B::Tool(Tool::Type) => text!("tool-type"),
            B::Tool(Tool::Trace) => text!("tool-trace"),
            B::Tool(Tool::Clue(ClueTool::Cage)) => text!("tool-cages"),
            B::Tool(Tool::Clue(ClueTool::Thermometer)) => text!("tool-thermometers"),
            B::Tool(Tool::Clue(ClueTool::Dot)) => text!("tool-dots"),
            B::Tool(Tool::Clue(ClueTool::Parity)) => text!("tool-parity"),
            B::Overlap => text!("overlap"),
            B::CopyLink(Site::SudokuPad) => text!("copy-sudokupad-link"),
            B::CopyLink(Site::FPuzzles) => text!("copy-f-puzzles-link"),
            B::Ink(ink) => text!(ink.command),
            B::Marks => text!("paint-marks"),
            B::NewMark => text!("new-mark"),
            B::RenameMark => text!("rename-mark"),
            B::VoidOutside => text!("void-outside"),
            B::Swatch(..0) => text!("previous-swatch"),
            B::Swatch(_) => text!("next-swatch"),
            B::Hollow => text!("hollow"),
            B::UseBoxes => text!("mend-use-boxes"),
            B::StepAnswer(..0) => text!("previous-answer"),
            B::StepAnswer(_) => text!("next-answer"),
            B::ReverseAnswer => text!("reverse-answer"),
            B::RemoveAnswer => text!("remove-answer"),
            B::Symmetry(symmetry) => choice(text!("symmetry"), symmetry.label()),
        }
    }
}

impl L {
    fn name(self) -> Text {
        match self {
            L::New(kind) => text!("new-level-of", kind = kind.label()),
            L::Toggle(switch) => switch.name(),
            L::Set(setting, value) => choice(text!(setting.label), text!(value.label)),
            L::Unlist(..) => text!("delete-short"),
            L::MoveTo => text!("move-to"),
            L::Rename => text!("rename-by-pattern"),
            L::NewProp => text!("new-prop"),
            L::Open(_) => text!("edit"),
            L::FitToCurve => text!("fit-to-curve"),
            L::Sort => text!("sort-by-difficulty"),
            L::SaveAsTemplate => text!("save-as-template"),
            L::Cut => text!("cut-levels"),
            L::Copy => text!("copy-levels"),
            L::Paste => text!("paste-levels"),
            L::Duplicate => text!("duplicate"),
            L::Delete => text!("delete-level"),
            L::Tag => text!("tag-levels"),
            L::Move(..0) => text!("move-up"),
            L::Move(_) => text!("move-down"),
            L::Step(..0) => text!("previous-level"),
            L::Step(_) => text!("next-level"),
            L::Extend(..0) => text!("extend-up"),
            L::Extend(_) => text!("extend-down"),
            L::ChooseAll => text!("choose-all"),
            L::NextProblem => text!("next-problem"),
            L::NextFinding => text!("next-finding"),
            L::Mend(..) => text!("step-mend"),
            L::Allow(_) => text!("allow"),
            L::TryHarder => text!("try-harder"),
        }
    }
}

impl V {
    fn name(self) -> Text {
        match self {
            V::ZoomIn => text!("zoom-in"),
            V::ZoomOut => text!("zoom-out"),
            V::Fit => text!("zoom-fit"),
            V::Numbers => text!("show-numbers"),
            V::Appearance(Appearance::System) => choice(text!("theme"), text!("as-system")),
            V::Appearance(Appearance::Light) => choice(text!("theme"), text!("theme-light")),
            V::Appearance(Appearance::Dark) => choice(text!("theme"), text!("theme-dark")),
            V::Language(None) => choice(text!("language"), text!("as-system")),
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
            S::Unpin => text!("unpin"),
            S::Redeal => text!("redeal"),
            S::Nudge(Nudge::Easier) => text!("easier"),
            S::Nudge(Nudge::Harder) => text!("harder"),
            S::AskScatter | S::Scatter(_) => text!("scatter"),
            S::Minimise => text!("minimise"),
            S::FindPaths => text!("find-paths"),
            S::FromList => text!("from-list"),
            S::LayWords => text!("lay-words"),
            S::AskGrade => text!("generate"),
            S::HardestStep => text!("hardest-step"),
            S::Generate(grade) | S::GenerateSudoku(grade, _) => {
                text!("generate-grade", grade = grade.map_or(text!("any-grade"), grade_name))
            }
        }
    }
}
