use std::fmt;

/// Why the text of a pack or a record could not be read. Nothing of it loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) cause: String,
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
