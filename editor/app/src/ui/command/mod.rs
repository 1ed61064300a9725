//! Everything that a menu, a shortcut or the palette can ask for.

mod menus;
mod names;

pub use menus::{Menu, SHORTCUTS};
pub use names::side_name;

use gridwright_runtime::Grade;

use gridwright_runtime::data::stones::Side;
use gridwright_workshop::board::arrange::Turn;
use gridwright_workshop::board::symmetry::Symmetry;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::setting::Setting;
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
    Screen(ScreenCommand),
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
    Tour,
    OpenLibrary,
    Import,
    Export,
    Picture,
    SaveRecord,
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
    Step(i32),
    Extend(i32),
    ChooseAll,
    NextProblem,
    NextFinding,
    Toggle(Switch),
    Set(Setting),
    Sort,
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
    Minimise,
    FindPaths,
    FromList,
    LayWords,
    AskGrade,
    Generate(Option<Grade>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenCommand {
    Level,
    Overview,
    Gallery,
    Shape,
    /// The screen's own main button.
    Confirm,
    Back,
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
    StudyCommand as S,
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
        let choices = Setting::defaults()
            .into_iter()
            .filter(|setting| setting.value_name().is_some())
            .flat_map(Setting::choices);
        let rules = choices.map(|setting| Level(L::Set(setting))).chain(answers.map(Board));
        let settings =
            Field::ALL.map(Focus).into_iter().filter(|&command| command != Focus(Field::Title));
        let settings =
            settings.chain(Switch::ALL.map(|switch| Level(L::Toggle(switch)))).chain(rules);
        let mut all: Vec<_> =
            Menu::BAR.iter().map(|menu| (menu.name(), menu.groups(0).concat())).collect();
        all[0].1.extend([F::Reconcile, F::SaveRecord].map(File));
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
}

impl StudyCommand {
    /// Those that get a button beside the lenses while they apply.
    pub const ACTIONS: [Self; 7] =
        [S::Roll, S::Pin, S::Minimise, S::FindPaths, S::FromList, S::LayWords, S::AskGrade];
}
