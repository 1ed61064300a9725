//! Reads a request: words with white space between them, then perhaps a text.

use gridwright_runtime::stones::Strength;
use gridwright_runtime::{Action, Cell, data};

use crate::failure::Failure;

/// The largest pack, with room for the word before it.
pub const MAX_BYTES: usize = data::MAX_BYTES + 64;
/// No trace is longer than the largest board has cells.
const MAX_CELLS: usize = (data::MAX_SIDE * data::MAX_SIDE) as usize;
const MAX_DISGUISES: usize = 16;
/// How much of a wrong word an error repeats, in characters.
const QUOTED: usize = 24;

/// What is left of a request.
pub struct Request<'a>(&'a str);

impl<'a> Request<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Failure> {
        str::from_utf8(bytes).map(Self).map_err(|error| {
            let valid = error.valid_up_to();
            Failure::bad_request(format!("the request is not UTF-8 after {valid} bytes"))
        })
    }

    /// Takes the next word, and one white space character after it. The word is empty at the end.
    pub fn word(&mut self) -> &'a str {
        let rest = self.0.trim_ascii_start();
        let (word, rest) = rest.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((rest, ""));
        self.0 = rest;
        word
    }

    pub fn is_at_end(&self) -> bool {
        self.0.trim_ascii_start().is_empty()
    }

    /// Fails if more follows. Call it before changing anything.
    pub fn end(&mut self) -> Result<(), Failure> {
        if self.is_at_end() { Ok(()) } else { Err(expected("nothing more", self.word())) }
    }

    /// All the rest, as it stands.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// The next word as a whole number that `T` holds.
    pub fn number<T: TryFrom<i128>>(&mut self, what: &str) -> Result<T, Failure> {
        let word = self.word();
        let number = word.parse::<i128>().ok().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected(what, word))
    }

    pub fn seed(&mut self) -> Result<u64, Failure> {
        self.number("a seed from 0 to 18446744073709551615")
    }

    pub fn disguises(&mut self) -> Result<Vec<u64>, Failure> {
        let mut seeds = Vec::new();
        while !self.is_at_end() && seeds.len() < MAX_DISGUISES {
            seeds.push(self.seed()?);
        }
        Ok(seeds)
    }

    /// A level's index, or `-` for none.
    pub fn level_or_dash(&mut self) -> Result<Option<usize>, Failure> {
        let mut ahead = Self(self.0);
        if ahead.word() == "-" {
            *self = ahead;
            return Ok(None);
        }
        self.number("a level's index or `-`").map(Some)
    }

    fn cell(&mut self) -> Result<Cell, Failure> {
        Ok(Cell::new(self.number("a row")?, self.number("a column")?))
    }

    pub fn cells(&mut self) -> Result<Vec<Cell>, Failure> {
        let mut cells = Vec::new();
        while !self.is_at_end() && cells.len() < MAX_CELLS {
            cells.push(self.cell()?);
        }
        Ok(cells)
    }

    pub fn action(&mut self) -> Result<Action, Failure> {
        Ok(match self.word() {
            "link" => Action::Link(self.cell()?, self.cell()?),
            "shuffle" => Action::Shuffle,
            "digit" => Action::Digit(self.cell()?, self.number("a digit")?),
            "note" => Action::Note(self.cell()?, self.number("a digit")?),
            "erase" => Action::Erase(self.cell()?),
            "fill-notes" => Action::FillNotes,
            "trace" => Action::Trace(self.cells()?),
            "stone" => Action::Stone(self.cell()?),
            "pass" => Action::Pass,
            "hint" => Action::Hint,
            "teach" => Action::Teach,
            "undo" => Action::Undo,
            "restart" => Action::Restart,
            other => return Err(expected("an action", other)),
        })
    }

    pub fn strength(&mut self) -> Result<Strength, Failure> {
        match self.word() {
            "weak" => Ok(Strength::Weak),
            "medium" => Ok(Strength::Medium),
            "strong" => Ok(Strength::Strong),
            other => Err(expected("`weak`, `medium` or `strong`", other)),
        }
    }
}

pub fn expected(what: &str, found: &str) -> Failure {
    let found = String::from_iter(found.chars().take(QUOTED));
    Failure::bad_request(match found.as_str() {
        "" => format!("expected {what}, but the request ends"),
        _ => format!("expected {what}, but found `{found}`"),
    })
}
