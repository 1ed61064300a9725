use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

/// What a finding is about. The names are a promise, and a test holds the manual to this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    // Any level
    OutOfEffort,
    ReplayFailed,
    CheckCrashed,
    Unfinished,
    NoTime,
    UnknownAllow,
    MarksIgnored,
    MarkOffBoard,

    // A pack
    NoLevels,
    RepeatedPackId,
    DuplicateLevel,
    DifficultySpike,
    ArtUnreadable,
    DictionaryUnreadable,
    BadLanguage,
    TooFewPictures,
    BadProp,
    MissingProp,
    MisspeltProp,
    BadDeclaration,

    // Link
    NoTiles,
    KindsOutOfRange,
    OddTileCount,
    NoPartner,
    UnreachableTile,
    SealedRoom,
    NoOpeningMove,
    BlockedPairs,
    DeadEnd,
    TooManyKinds,
    TimeTooShort,
    HardToDeal,
    LayerSize,
    MisplacedIce,
    TwoGravities,
    BadCounts,
    IceNeverThaws,
    BuriedTile,
    MarkMoves,

    // Sudoku
    SeveralSolutions,
    ClashingGivens,
    NoSolution,
    DigitTooLarge,
    BadSize,
    RegionsMismatch,
    NoRegion,
    RegionSize,
    SplitRegion,
    BadClue,
    ImpossibleClue,
    BrokenClue,
    SolutionsSoFar,

    // Word path
    WordElsewhere,
    NoAnswers,
    NoPath,
    NoWord,
    PathOffBoard,
    PathOnHole,
    PathSkips,
    PathRevisits,
    PathBends,
    PathMisspells,
    PathsOverlap,
    UncoveredLetters,
    NotSpanning,
    RepeatedWord,
    StepsCross,
    BlockedWord,
    SecondRoute,

    // Stones
    AlreadyWon,
    NoFreePoint,
    NoLiberties,
    BadWinIn,
    NoWin,
    OnlyLongerWin,
    ShorterWin,
    SeveralFirstMoves,
    UnevenStones,
    WinByThrees,
}

impl Code {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Such as `dead-end`: its name in reports and in a level's `allow` list.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_in(self, allow: &[String]) -> bool {
        allow.iter().any(|name| name == self.name())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
