//! Everything that a menu, a shortcut or the palette can ask for.

mod menus;
mod names;

use gridwright_exchange::f_puzzles::Site;
use gridwright_puzzles::board::arrange::Transform;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::{Kind, all_settings};
use gridwright_puzzles::layer::{ClueTool, Ink};
use gridwright_puzzles::link::rework::Nudge;
use gridwright_puzzles::link::scatter::Scatter;
use gridwright_puzzles::request::GivensRange;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Language, Text};
use gridwright_puzzles::value::Choice;
use gridwright_runtime::Grade;
use gridwright_runtime::stones::{Side, Strength};

use crate::window::fields::Field;
use crate::window::lens::Lens;
use crate::window::preferences::Appearance;
use crate::window::switches::Switch;
use crate::window::tools::{Tool, all_inks};
use crate::window::widget::board::Camera;
use crate::window::widget::key_press::KeyPress;
use {
    BoardCommand as B, Command::*, FileCommand as F, LevelCommand as L, PlayCommand as P,
    StudyCommand as S,
};

pub use menus::Menu;
use menus::shortcuts;
pub use names::{side_name, strength_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    File(FileCommand),
    Undo,
    Redo,
    Board(BoardCommand),
    Level(LevelCommand),
    View(ViewCommand),
    Study(StudyCommand),
    Play(PlayCommand),
    Screen(ScreenCommand),
    Table(TableCommand),
    Project(ProjectCommand),
    Review(ReviewCommand),
    TogglePlay,
    Focus(Field),
    CancelJob,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileCommand {
    New,
    Open,
    OpenFolder,
    OpenRecent(usize),
    Save,
    SaveAs,
    Tour,
    OpenLibrary,
    Import,
    Export,
    Picture,
    ChooseArt,
    SharePlaytest,
    SaveTable,
    ApplyTable,
    FromSheet,
    ChooseDictionary,
    SaveRecord,
    RestoreSave,
    Recover,
    Reconcile,
    Quit,
}

/// A pack is given by its index among those that are open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProjectCommand {
    AskPack,
    GoTo(usize),
    /// Shows the levels of all open packs as one, or ends that.
    AllPacks,
    AskWhereTo(Transfer),
    /// The chosen levels.
    Send(Transfer, usize),
    Split,
    /// Moves what the pack declares into the project's file.
    Share,
    SaveAll,
    ExportAll,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Move,
    Copy,
}

/// What the pack can be compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewCommand {
    Unsaved,
    Reloaded,
    OtherFile,
    Record,
    Results,
    Playtests,
    HideResults,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardCommand {
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    Transform(Transform),
    Invert,
    Resize,
    Crop,
    Tool(Tool),
    Ink(&'static Ink),
    Marks,
    NewMark,
    RenameMark,
    VoidOutside,
    Swatch(i32),
    Hollow,
    Overlap,
    CopyLink(Site),
    Symmetry(Symmetry),

    UseBoxes,
    StepAnswer(i32),
    ReverseAnswer,
    RemoveAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelCommand {
    New(Kind),
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    Tag,
    Move(i32),
    MoveTo,
    Rename,
    NewProp,
    /// With the index of an entry.
    Open(usize),
    Step(i32),
    Extend(i32),
    ChooseAll,
    NextProblem,
    NextFinding,
    Toggle(Switch),
    /// For a list, it adds the choice at the end.
    Set(&'static Setting, Choice),
    /// Takes the item at this index out of a list.
    Unlist(&'static Setting, usize),
    Sort,
    FitToCurve,
    SaveAsTemplate,
    /// The finding, and which of its mends.
    Mend(usize, usize),
    Allow(usize),
    TryHarder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    Numbers,
    Appearance(Appearance),
    Language(Option<Language>),
    Palette,
    Help,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyCommand {
    Lens(Lens),
    Step(i32),
    Roll,
    Pin,
    Unpin,
    Redeal,
    Nudge(Nudge),
    AskScatter,
    Scatter(Scatter),
    Minimise,
    FindPaths,
    FromList,
    LayWords,
    AskGrade,
    Generate(Option<Grade>),
    GenerateSudoku(Option<Grade>, SudokuOptions),
    HardestStep,
}

/// What a new sudoku must have besides its grade.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SudokuOptions {
    pub givens: Option<GivensRange>,
    pub technique: Option<Technique>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenCommand {
    Level,
    Overview,
    /// The overview, with its target curve ready to be drawn.
    Curve,
    Table,
    Settings,
    Gallery,
    /// The gallery, with the template at this index picked.
    Template(usize),
    Shape,
    /// The screen's own main button.
    Confirm,
    Back,
}

/// These act on the selected cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableCommand {
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    FillDown,
    Columns,
}

/// Something in the pack or the gallery that the palette has found.
pub struct Found {
    pub label: String,
    pub aside: String,
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    Restart,
    NewDeal,
    Hint,
    Teach,
    Shuffle,
    Pause,
    Notes,
    FillNotes,
    Finish,
    Disguise,
    Pass,
    /// `None` is for two players.
    Opponent(Option<Strength>),
    PlayAs(Side),
}

impl ViewCommand {
    /// The camera after this command.
    pub fn zoom(self, camera: Camera) -> Camera {
        match self {
            Self::ZoomIn => camera.zoomed(1.25),
            Self::ZoomOut => camera.zoomed(0.8),
            Self::Fit => Camera::FIT,
            _ => camera,
        }
    }
}

impl PlayCommand {
    /// The toolbar's buttons, but for Restart, which every kind has.
    pub const AIDS: [Self; 10] = [
        P::Hint,
        P::Teach,
        P::Pass,
        P::Shuffle,
        P::NewDeal,
        P::Notes,
        P::FillNotes,
        P::Finish,
        P::Disguise,
        P::Pause,
    ];

    pub const OPPONENTS: [Self; 6] = [
        P::Opponent(None),
        P::Opponent(Some(Strength::Weak)),
        P::Opponent(Some(Strength::Medium)),
        P::Opponent(Some(Strength::Strong)),
        P::PlayAs(Side::Black),
        P::PlayAs(Side::White),
    ];
}

/// Says which commands can be given now, and how they are shown.
pub trait Commands {
    fn is_enabled(&self, command: Command) -> bool;

    /// Whether a command that is a setting is in force. `None` for other commands.
    fn is_ticked(&self, command: Command) -> Option<bool>;

    /// Its name at this moment, such as "Undo paint".
    fn label(&self, command: Command) -> Text {
        command.name()
    }

    /// What the command means where the focus is.
    fn resolve(&self, command: Command) -> Command {
        command
    }

    /// The commands that the palette lists first.
    fn suggestions(&self) -> Vec<Command> {
        Vec::new()
    }

    /// What the palette lists after the commands.
    fn find(&self, _query: &str) -> Vec<Found> {
        Vec::new()
    }

    /// The enabled command that a key is the shortcut of.
    fn shortcut(&self, press: &KeyPress) -> Option<Command> {
        press.spellings().iter().find_map(|spelling| {
            let meant = shortcuts().filter(|(keys, _)| keys == spelling);
            meant.map(|(_, command)| command).find(|&command| self.is_enabled(command))
        })
    }
}

impl Command {
    /// Every command that does not depend on the open pack, under its heading.
    pub fn catalogue() -> Vec<(Text, Vec<Self>)> {
        let tools = Tool::COMMON
            .into_iter()
            .chain([Tool::Trace])
            .chain(ClueTool::ALL.map(Tool::Clue))
            .map(B::Tool);
        let inks = all_inks().map(B::Ink);
        let painting = tools
            .chain(inks)
            .chain([
                B::Marks,
                B::NewMark,
                B::RenameMark,
                B::Swatch(1),
                B::Swatch(-1),
                B::Hollow,
                B::Overlap,
            ])
            .chain(Symmetry::ALL.iter().copied().map(B::Symmetry));
        let answers =
            [B::UseBoxes, B::StepAnswer(1), B::StepAnswer(-1), B::ReverseAnswer, B::RemoveAnswer];
        let mut settings =
            Vec::from_iter(Field::fixed().filter(|&field| field != Field::Title).map(Focus));
        settings.extend(Switch::all().map(|switch| Level(L::Toggle(switch))));
        for setting in all_settings() {
            settings.extend(
                setting.variants().into_iter().map(|choice| Level(L::Set(setting, choice))),
            );
        }
        settings.extend(answers.map(Board));
        let mut all: Vec<_> =
            Menu::BAR.iter().map(|menu| (menu.name(), menu.groups(0).concat())).collect();
        all[0].1.extend([F::ChooseArt, F::ChooseDictionary, F::Reconcile, F::SaveRecord].map(File));
        all[3].1.extend([Project(ProjectCommand::Share), Review(ReviewCommand::HideResults)]);
        all[2].1.extend(
            [Transfer::Move, Transfer::Copy].map(|how| Project(ProjectCommand::AskWhereTo(how))),
        );
        all[2].1.extend([
            Level(L::Extend(-1)),
            Level(L::Extend(1)),
            Level(L::TryHarder),
            CancelJob,
        ]);
        all[3].1.extend([TableCommand::FillDown, TableCommand::Columns].map(Table));
        all.insert(2, (text!("heading-tools"), painting.map(Board).collect()));
        let generating = [None].into_iter().chain(Grade::ALL.map(Some)).map(S::Generate);
        let studying = Lens::ALL
            .map(S::Lens)
            .into_iter()
            .chain([S::Step(1), S::Step(-1), S::HardestStep])
            .chain(S::ACTIONS)
            .chain(generating);
        all.push((text!("heading-study"), studying.map(Study).collect()));
        let playing = [P::Restart].into_iter().chain(P::AIDS).chain(P::OPPONENTS);
        all.push((text!("play"), playing.map(Play).collect()));
        all.push((text!("heading-settings"), settings));
        all
    }

    pub fn shortcut(self) -> Option<String> {
        let (keys, _) = shortcuts().find(|(_, command)| *command == self)?;
        Some(if cfg!(target_os = "macos") {
            keys.replace("Ctrl", "Cmd").replace("Alt", "Option")
        } else {
            keys.into()
        })
    }
}

impl StudyCommand {
    /// If it acts on all the chosen levels of one kind, and not just the open one, that kind.
    pub fn kind_of_chosen(self) -> Option<Kind> {
        match self {
            Self::LayWords | Self::FromList => Some(Kind::WordPath),
            Self::AskScatter | Self::Scatter(_) => Some(Kind::Link),
            _ => None,
        }
    }

    /// Those that get a button beside the lenses while they apply.
    pub const ACTIONS: [Self; 7] =
        [S::Roll, S::Pin, S::Minimise, S::FindPaths, S::FromList, S::LayWords, S::AskGrade];
    /// Those that change a pinned link level in place. They get buttons too.
    pub const REWORKS: [Self; 4] =
        [S::Unpin, S::Redeal, S::Nudge(Nudge::Easier), S::Nudge(Nudge::Harder)];
}
