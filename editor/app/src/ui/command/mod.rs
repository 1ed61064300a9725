//! Everything that a menu, a shortcut or the palette can ask for.

mod menus;

pub use menus::{Menu, SHORTCUTS};

use gridwright_runtime::Grade;
use gridwright_runtime::data::link::Gravity;
use gridwright_runtime::data::stones::{Rules, Side};
use gridwright_runtime::data::word_path::Steps;
use gridwright_workshop::board::arrange::Turn;
use gridwright_workshop::board::symmetry::Symmetry;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::text;
use gridwright_workshop::text::{Language, Text};

use crate::ui::fields::{Field, Switch};
use crate::ui::lens::Lens;
use crate::ui::pen::{Ink, Tool};
use crate::ui::preferences::Appearance;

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
    TogglePlay,
    Focus(Field),
    CancelJob,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileCommand {
    New,
    Open,
    OpenRecent(usize),
    Save,
    SaveAs,
    Export,
    RestoreSave,
    Recover,
    Reconcile,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardCommand {
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    Turn(Turn),
    Invert,
    Resize,
    Crop,
    Tool(Tool),
    Ink(Ink),
    Swatch(i32),
    Hollow,
    Symmetry(Symmetry),
    Gravity(Gravity),
    Steps(Steps),
    Rules(Rules),
    ToMove(Side),
    UseBoxes,
    StepAnswer(i32),
    ReverseAnswer,
    RemoveAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelCommand {
    New(Kind),
    Duplicate,
    Delete,
    Tag,
    Move(i32),
    Step(i32),
    Extend(i32),
    ChooseAll,
    NextProblem,
    NextFinding,
    Toggle(Switch),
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
    Minimise,
    FindPaths,
    FromList,
    LayWords,
    AskGrade,
    Generate(Option<Grade>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    Restart,
    NewDeal,
    Hint,
    Shuffle,
    Notes,
    FillNotes,
    Finish,
    Disguise,
    Pass,
}

impl PlayCommand {
    /// All but Restart, which every kind has.
    pub const AIDS: [Self; 8] =
        [P::Hint, P::Pass, P::Shuffle, P::NewDeal, P::Notes, P::FillNotes, P::Finish, P::Disguise];
}

use {
    BoardCommand as B, Command::*, FileCommand as F, LevelCommand as L, PlayCommand as P,
    StudyCommand as S, ViewCommand as V,
};

impl Command {
    /// Every command that does not depend on the open pack, under its heading.
    pub fn catalogue() -> Vec<(Text, Vec<Self>)> {
        let tools = Tool::COMMON.into_iter().chain([Tool::Trace]).map(B::Tool);
        let inks = [
            Ink::Slot,
            Ink::Wall,
            Ink::Tile,
            Ink::Region,
            Ink::Stone(Side::Black),
            Ink::Stone(Side::White),
            Ink::Alternate,
        ]
        .map(B::Ink);
        let painting = tools
            .chain(inks)
            .chain([B::Swatch(1), B::Swatch(-1), B::Hollow])
            .chain(Symmetry::ALL.map(B::Symmetry));
        let answers =
            [B::UseBoxes, B::StepAnswer(1), B::StepAnswer(-1), B::ReverseAnswer, B::RemoveAnswer];
        let rules = Gravity::ALL
            .map(B::Gravity)
            .into_iter()
            .chain(Steps::ALL.map(B::Steps))
            .chain([Rules::Gomoku, Rules::Go].map(B::Rules))
            .chain([Side::Black, Side::White].map(B::ToMove))
            .chain(answers)
            .map(Board);
        let settings =
            Field::ALL.map(Focus).into_iter().filter(|&command| command != Focus(Field::Title));
        let settings =
            settings.chain(Switch::ALL.map(|switch| Level(L::Toggle(switch)))).chain(rules);
        let mut all: Vec<_> =
            Menu::BAR.iter().map(|menu| (menu.name(), menu.groups(0).concat())).collect();
        all[0].1.push(File(F::Reconcile));
        all[2].1.extend([
            Level(L::Extend(-1)),
            Level(L::Extend(1)),
            Level(L::TryHarder),
            CancelJob,
        ]);
        all.insert(2, (text!("heading-tools"), painting.map(Board).collect()));
        let generating = [None].into_iter().chain(Grade::ALL.map(Some)).map(S::Generate);
        let studying = Lens::ALL
            .map(S::Lens)
            .into_iter()
            .chain([S::Step(1), S::Step(-1)])
            .chain(S::ACTIONS)
            .chain(generating);
        all.push((text!("heading-study"), studying.map(Study).collect()));
        all.push((text!("play"), [P::Restart].into_iter().chain(P::AIDS).map(Play).collect()));
        all.push((text!("heading-settings"), settings.collect()));
        all
    }

    pub fn shortcut(self) -> Option<String> {
        let (keys, _) = SHORTCUTS.iter().find(|(_, command)| *command == self)?;
        Some(if cfg!(target_os = "macos") {
            keys.replace("Ctrl", "Cmd").replace("Alt", "Option")
        } else {
            (*keys).into()
        })
    }

    /// Its name wherever it is. The editor may have a fuller one, such as "Undo paint".
    pub fn name(self) -> Text {
        match self {
            File(command) => text!(match command {
                F::New => "new-pack",
                F::Open | F::OpenRecent(_) => "open-pack",
                F::Save => "save",
                F::SaveAs => "save-as",
                F::Export => "export",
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
            Focus(Field::Title) => text!("rename"),
            Focus(field) => text!("go-to-field", field = field.name()),
            CancelJob => text!("cancel-job"),
        }
    }
}

fn choice(setting: &'static str, value: Text) -> Text {
    text!("choice", setting = text!(setting), value = value)
}

pub fn gravity_name(gravity: Gravity) -> Text {
    text!(match gravity {
        Gravity::Off => "gravity-off",
        Gravity::Down => "gravity-down",
        Gravity::Up => "gravity-up",
        Gravity::Left => "gravity-left",
        Gravity::Right => "gravity-right",
        Gravity::ApartHorizontal => "gravity-apart-horizontal",
        Gravity::ApartVertical => "gravity-apart-vertical",
        Gravity::TogetherHorizontal => "gravity-together-horizontal",
        Gravity::TogetherVertical => "gravity-together-vertical",
    })
}

pub fn rules_name(rules: Rules) -> Text {
    text!(if rules == Rules::Go { "go" } else { "gomoku" })
}

pub fn side_name(side: Side) -> Text {
    text!(if side == Side::Black { "black" } else { "white" })
}

pub fn steps_name(steps: Steps) -> Text {
    text!(if steps == Steps::Diagonal { "steps-diagonal" } else { "steps-orthogonal" })
}

impl BoardCommand {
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
            B::Rules(rules) => return choice("rules", rules_name(rules)),
            B::ToMove(side) => return choice("to-move", side_name(side)),
            B::Swatch(..0) => "previous-swatch",
            B::Swatch(_) => "next-swatch",
            B::Hollow => "hollow",
            B::UseBoxes => "mend-use-boxes",
            B::StepAnswer(..0) => "previous-answer",
            B::StepAnswer(_) => "next-answer",
            B::ReverseAnswer => "reverse-answer",
            B::RemoveAnswer => "remove-answer",
            B::Symmetry(symmetry) => return choice("symmetry", symmetry.name()),
            B::Gravity(gravity) => return choice("gravity", gravity_name(gravity)),
            B::Steps(steps) => return choice("steps", steps_name(steps)),
        })
    }
}

impl LevelCommand {
    fn name(self) -> Text {
        text!(match self {
            L::New(kind) => return text!("new-level-of", kind = kind.word()),
            L::Toggle(switch) => return switch.name(),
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

impl ViewCommand {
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

impl StudyCommand {
    /// Those that get a button beside the lenses while they apply.
    pub const ACTIONS: [Self; 7] =
        [S::Roll, S::Pin, S::Minimise, S::FindPaths, S::FromList, S::LayWords, S::AskGrade];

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
