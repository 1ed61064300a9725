use std::fmt;

/// Why the text of a pack or a record could not be read. Nothing of it loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) cause: String,
    pub(crate) is_newer: bool,
}

impl ParseError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, for people. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Whether the text states a format that is newer than this release reads, so that the game
    /// needs an update. Any other error means that the text is damaged or over a limit.
    ///
    /// ```
    /// use gridwright_runtime::Pack;
    ///
    /// assert!(Pack::parse("Pack(format: 999)").unwrap_err().is_newer());
    /// assert!(!Pack::parse("Pack(format: 1").unwrap_err().is_newer());
    /// ```
    pub fn is_newer(&self) -> bool {
        self.is_newer
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for ParseError {}

/// Why a level cannot be started: it is unfinished or contradicts itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartError {
    codes: Vec<&'static str>,
}

impl StartError {
    pub(crate) fn new(codes: impl IntoIterator<Item = &'static str>) -> Self {
        Self { codes: codes.into_iter().collect() }
    }

    /// An error if there is any code.
    pub(crate) fn unless_empty(codes: impl IntoIterator<Item = &'static str>) -> Result<(), Self> {
        let error = Self::new(codes);
        if error.codes.is_empty() { Ok(()) } else { Err(error) }
    }

    /// A finding code for every fault, such as `odd-tile-count`, which `gridwright check` explains;
    /// or `no-deal`, if a link level's slots found no deal that can be cleared.
    pub fn codes(&self) -> &[&'static str] {
        &self.codes
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the level cannot be played: {}", self.codes.join(", "))
    }
}

impl std::error::Error for StartError {}

/// Why a recorded game cannot be carried on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// The level's board, rules or deal are not those that were played. Start it afresh.
    PuzzleChanged,
    /// The level cannot be started at all.
    Start(StartError),
    /// The rules refuse a move, so the record has been damaged.
    #[non_exhaustive]
    Refused {
        /// The move's place in the record, from 0.
        index: usize,
    },
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PuzzleChanged => f.write_str("the puzzle has changed since the game was saved"),
            Self::Start(error) => error.fmt(f),
            Self::Refused { index } => write!(f, "move {} of the record is refused", index + 1),
        }
    }
}

impl std::error::Error for RestoreError {}
