/// The kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// See [`link`](crate::link).
    Link,
    /// See [`sudoku`](crate::sudoku).
    Sudoku,
    /// See [`word_path`](crate::word_path).
    WordPath,
    /// See [`stones`](crate::stones).
    Stones,
}
