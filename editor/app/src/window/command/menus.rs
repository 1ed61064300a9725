//! Where each command is found: its menu and its shortcut.

use super::{
    BoardCommand, Command, FileCommand, LevelCommand, PlayCommand, ProjectCommand, ReviewCommand,
    ScreenCommand, StudyCommand, TableCommand, Transfer, ViewCommand,
};
use crate::window::fields::Field;
use crate::window::lens::Lens;
use crate::window::preferences::Appearance;
use crate::window::switches::Switch;
use crate::window::tools::{Tool, all_inks};
use gridwright_exchange::f_puzzles::Site;
use gridwright_puzzles::board::arrange::Transform;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::ClueTool;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Language, Text};
use {
    BoardCommand as B, Command::*, FileCommand as F, LevelCommand as L, PlayCommand as P,
    StudyCommand as S, ViewCommand as V,
};

/// A command's first shortcut is the one that menus show. On macOS, Ctrl means Cmd.
pub fn shortcuts() -> impl Iterator<Item = (&'static str, Command)> {
    SHORTCUTS.iter().copied().chain(all_inks().map(|ink| (ink.shortcut, Board(B::Ink(ink)))))
}

const SHORTCUTS: &[(&str, Command)] = &[
    ("Ctrl+N", File(F::New)),
    ("Ctrl+O", File(F::Open)),
    ("Ctrl+Shift+O", File(F::OpenFolder)),
    ("Ctrl+P", Project(ProjectCommand::AskPack)),
    ("Ctrl+W", Project(ProjectCommand::Close)),
    ("Ctrl+Shift+M", Project(ProjectCommand::AskWhereTo(Transfer::Move))),
    ("F12", Project(ProjectCommand::ExportAll)),
    ("Ctrl+Shift+D", Review(ReviewCommand::Unsaved)),
    ("Ctrl+S", File(F::Save)),
    ("Ctrl+Shift+S", File(F::SaveAs)),
    ("Ctrl+E", File(F::Export)),
    ("Ctrl+Shift+I", File(F::Import)),
    ("Ctrl+Shift+E", File(F::Picture)),
    ("Ctrl+B", Screen(ScreenCommand::Gallery)),
    ("F6", Screen(ScreenCommand::Overview)),
    ("F9", Screen(ScreenCommand::Table)),
    ("Ctrl+,", Screen(ScreenCommand::Settings)),
    ("Ctrl+Q", File(F::Quit)),
    ("Ctrl+Z", Undo),
    ("Ctrl+Shift+Z", Redo),
    ("Ctrl+Y", Redo),
    ("Ctrl+X", Board(B::Cut)),
    ("Ctrl+C", Board(B::Copy)),
    ("Ctrl+V", Board(B::Paste)),
    ("Delete", Board(B::Clear)),
    ("Ctrl+A", Board(B::SelectAll)),
    ("X", Board(B::Transform(Transform::FlipHorizontal))),
    ("Y", Board(B::Transform(Transform::FlipVertical))),
    ("Z", Board(B::Transform(Transform::Clockwise))),
    ("Shift+Z", Board(B::Transform(Transform::Anticlockwise))),
    ("Alt+Left", Board(B::Transform(Transform::Shift(0, -1)))),
    ("Alt+Right", Board(B::Transform(Transform::Shift(0, 1)))),
    ("Alt+Up", Board(B::Transform(Transform::Shift(-1, 0)))),
    ("Alt+Down", Board(B::Transform(Transform::Shift(1, 0)))),
    ("Ctrl+I", Board(B::Invert)),
    ("Ctrl+R", Board(B::Resize)),
    ("B", Board(B::Tool(Tool::Brush))),
    ("E", Board(B::Tool(Tool::Eraser))),
    ("L", Board(B::Tool(Tool::Line))),
    ("P", Board(B::Tool(Tool::Rectangle))),
    ("O", Board(B::Tool(Tool::Ellipse))),
    ("F", Board(B::Tool(Tool::Fill))),
    ("R", Board(B::Tool(Tool::Select))),
    ("T", Board(B::Tool(Tool::Type))),
    ("A", Board(B::Tool(Tool::Trace))),
    ("K", Board(B::Tool(Tool::Clue(ClueTool::Cage)))),
    ("H", Board(B::Tool(Tool::Clue(ClueTool::Thermometer)))),
    ("D", Board(B::Tool(Tool::Clue(ClueTool::Dot)))),
    ("V", Board(B::Tool(Tool::Clue(ClueTool::Parity)))),
    ("M", Board(B::Marks)),
    ("]", Board(B::Swatch(1))),
    ("[", Board(B::Swatch(-1))),
    ("Ctrl+1", Level(L::New(Kind::Link))),
    ("Ctrl+2", Level(L::New(Kind::Sudoku))),
    ("Ctrl+3", Level(L::New(Kind::WordPath))),
    ("Ctrl+4", Level(L::New(Kind::Stones))),
    ("Ctrl+D", Table(TableCommand::FillDown)),
    ("Ctrl+D", Level(L::Duplicate)),
    ("Ctrl+M", Level(L::MoveTo)),
    ("Shift+F2", Level(L::Rename)),
    ("Ctrl+Delete", Level(L::Delete)),
    ("Ctrl+T", Level(L::Tag)),
    ("F2", Focus(Field::Title)),
    ("Ctrl+F", Focus(Field::Filter)),
    ("Ctrl+Up", Level(L::Step(-1))),
    ("Ctrl+Down", Level(L::Step(1))),
    ("Ctrl+Shift+Up", Level(L::Extend(-1))),
    ("Ctrl+Shift+Down", Level(L::Extend(1))),
    ("Ctrl+PageUp", Level(L::Move(-1))),
    ("Ctrl+PageDown", Level(L::Move(1))),
    ("Ctrl+Shift+A", Level(L::ChooseAll)),
    ("F8", Level(L::NextProblem)),
    ("F7", Level(L::NextFinding)),
    ("F3", Study(S::Lens(Lens::Deal))),
    ("F4", Study(S::Lens(Lens::Steps))),
    ("N", Study(S::Roll)),
    (".", Study(S::Step(1))),
    (",", Study(S::Step(-1))),
    ("Shift+F4", Study(S::HardestStep)),
    ("Ctrl+G", Study(S::AskGrade)),
    ("Ctrl+L", Study(S::LayWords)),
    ("Tab", TogglePlay),
    ("Ctrl+=", View(V::ZoomIn)),
    ("Ctrl++", View(V::ZoomIn)),
    ("Ctrl+Shift+=", View(V::ZoomIn)),
    ("Ctrl+-", View(V::ZoomOut)),
    ("Ctrl+0", View(V::Fit)),
    ("Ctrl+Shift+P", View(V::Palette)),
    ("F1", View(V::Help)),
    ("F5", Play(P::Restart)),
    ("N", Play(P::NewDeal)),
    ("N", Play(P::Notes)),
    ("F3", Study(S::Lens(Lens::Candidates))),
    ("H", Play(P::Hint)),
    ("T", Play(P::Teach)),
    ("S", Play(P::Shuffle)),
    ("P", Play(P::Pause)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Level,
    Pack,
    View,
    Help,
    /// Opens from the foot of the level list.
    NewLevel,
    /// These two open at the pointer, on a click of the right button.
    OnLevels,
    OnCells,
}

impl Menu {
    pub const BAR: [Self; 6] =
        [Self::File, Self::Edit, Self::Level, Self::Pack, Self::View, Self::Help];

    pub fn name(self) -> Text {
        match self {
            Self::File => text!("menu-file"),
            Self::Edit | Self::OnCells => text!("menu-edit"),
            Self::Level | Self::OnLevels => text!("menu-level"),
            Self::Pack => text!("heading-pack"),
            Self::View => text!("menu-view"),
            Self::Help => text!("menu-help"),
            Self::NewLevel => text!("new-level"),
        }
    }

    /// Its commands, in groups.
    pub fn groups(self, recent: usize) -> Vec<Vec<Command>> {
        let new_levels = Kind::ALL.iter().map(|&kind| Level(L::New(kind))).collect();
        let sources = [ScreenCommand::Gallery, ScreenCommand::Shape].map(Screen).into();
        let turns = |turns: [Transform; 4]| turns.map(|turn| Board(B::Transform(turn))).into();
        match self {
            Self::File => vec![
                vec![
                    File(F::New),
                    File(F::Open),
                    File(F::OpenFolder),
                    Review(ReviewCommand::Record),
                    File(F::OpenLibrary),
                ],
                (0..recent).map(|index| File(F::OpenRecent(index))).collect(),
                [F::Save, F::SaveAs].map(File).into(),
                [F::Import, F::FromSheet, F::Export, F::SharePlaytest, F::Picture].map(File).into(),
                [Site::SudokuPad, Site::FPuzzles].map(|site| Board(B::CopyLink(site))).into(),
                [F::RestoreSave, F::Recover].map(File).into(),
                vec![File(F::Quit)],
            ],
            Self::Edit => vec![
                vec![Undo, Redo],
                [B::Cut, B::Copy, B::Paste, B::Clear, B::SelectAll].map(Board).into(),
                turns([
                    Transform::FlipHorizontal,
                    Transform::FlipVertical,
                    Transform::Clockwise,
                    Transform::Anticlockwise,
                ]),
                turns([
                    Transform::Shift(0, -1),
                    Transform::Shift(0, 1),
                    Transform::Shift(-1, 0),
                    Transform::Shift(1, 0),
                ]),
                [B::Invert, B::VoidOutside, B::Resize, B::Crop].map(Board).into(),
            ],
            Self::Level => vec![
                new_levels,
                sources,
                vec![
                    Focus(Field::Title),
                    Level(L::Duplicate),
                    Level(L::SaveAsTemplate),
                    Level(L::Tag),
                    Level(L::Delete),
                ],
                S::REWORKS.into_iter().chain([S::AskScatter]).map(Study).collect(),
                [L::Move(-1), L::Move(1), L::MoveTo, L::ChooseAll].map(Level).into(),
            ],
            Self::Pack => vec![
                vec![Screen(ScreenCommand::Settings), Level(L::NewProp)],
                vec![
                    Screen(ScreenCommand::Curve),
                    Level(L::FitToCurve),
                    Level(L::Sort),
                    Level(L::Rename),
                ],
                [F::SaveTable, F::ApplyTable].map(File).into(),
                [
                    ReviewCommand::Unsaved,
                    ReviewCommand::Reloaded,
                    ReviewCommand::OtherFile,
                    ReviewCommand::Results,
                    ReviewCommand::Playtests,
                ]
                .map(Review)
                .into(),
                [
                    ProjectCommand::AskPack,
                    ProjectCommand::Split,
                    ProjectCommand::SaveAll,
                    ProjectCommand::ExportAll,
                    ProjectCommand::Close,
                ]
                .map(Project)
                .into(),
            ],
            Self::OnLevels => vec![
                vec![Screen(ScreenCommand::Level), TogglePlay],
                [B::Cut, B::Copy, B::Paste].map(Board).into(),
                [L::Duplicate, L::MoveTo, L::Rename, L::Tag, L::Toggle(Switch::Draft)]
                    .map(Level)
                    .into(),
                vec![Study(S::AskScatter)],
                [
                    ProjectCommand::AskWhereTo(Transfer::Move),
                    ProjectCommand::AskWhereTo(Transfer::Copy),
                    ProjectCommand::Split,
                ]
                .map(Project)
                .into(),
                vec![Level(L::Delete)],
            ],
            Self::OnCells => vec![
                [B::Cut, B::Copy, B::Paste, B::Clear].map(Board).into(),
                vec![Table(TableCommand::FillDown)],
                vec![Screen(ScreenCommand::Level)],
                [L::MoveTo, L::Rename, L::Tag, L::Delete].map(Level).into(),
            ],
            Self::View => vec![
                vec![
                    TogglePlay,
                    Screen(ScreenCommand::Overview),
                    Screen(ScreenCommand::Table),
                    Project(ProjectCommand::AllPacks),
                ],
                [L::Step(-1), L::Step(1), L::NextProblem, L::NextFinding].map(Level).into(),
                [V::ZoomIn, V::ZoomOut, V::Fit, V::Numbers].map(View).into(),
                [Appearance::System, Appearance::Light, Appearance::Dark]
                    .map(|look| View(V::Appearance(look)))
                    .into(),
                [None]
                    .into_iter()
                    .chain(Language::ALL.map(Some))
                    .map(|language| View(V::Language(language)))
                    .collect(),
            ],
            Self::Help => {
                vec![vec![File(F::Tour)], [V::Palette, V::Help, V::About].map(View).into()]
            }
            Self::NewLevel => vec![new_levels, sources, vec![File(F::Import)]],
        }
    }
}
