//! [`Record`] to text. Every byte of format 1 is a promise to games.

use std::fmt::{self, Display, Formatter, Write};

use super::{Origin, Record, Step};
use crate::allowance::SavedAllowance;
use crate::{Action, Cell};

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { origin, allowance, is_won, steps } = self;
        let Origin { level_id, fingerprint, seed, disguises } = origin;
        let SavedAllowance { elapsed, time_left, hints_left, shuffles_left } = allowance;

        writeln!(f, "Record(")?;
        // The lowest format that holds the record, and not the newest that this release reads.
        let is_plain = steps.iter().all(|step| matches!(step, Step::Made(_)));
        writeln!(f, "    format: {},", if is_plain { 1 } else { 2 })?;
        writeln!(f, "    level: {},", Quoted(level_id))?;
        writeln!(f, "    puzzle: {},", Quoted(fingerprint))?;
        writeln!(f, "    seed: {seed},")?;
        if !disguises.is_empty() {
            writeln!(f, "    disguises: {},", List(disguises.iter()))?;
        }
        writeln!(f, "    elapsed: {elapsed},")?;
        if let Some(left) = time_left {
            writeln!(f, "    time_left: {left},")?;
        }
        if let Some(left) = hints_left {
            writeln!(f, "    hints_left: {left},")?;
        }
        if let Some(left) = shuffles_left {
            writeln!(f, "    shuffles_left: {left},")?;
        }
        writeln!(f, "    won: {is_won},")?;
        writeln!(f, "    moves: [")?;
        for step in steps {
            let action = Written(step.action());
            match step {
                Step::Made(_) => writeln!(f, "        {action},"),
                Step::Refused(_, code) => {
                    writeln!(f, "        Refused({action}, {}),", Quoted(code))
                }
                Step::Hinted(_) => writeln!(f, "        Hinted({action}),"),
                Step::Bonus(_) => writeln!(f, "        Bonus({action}),"),
            }?;
        }
        writeln!(f, "    ],")?;
        writeln!(f, ")")
    }
}

fn action_name(action: &Action) -> &'static str {
    match action {
        Action::Link(..) => "Link",
        Action::Shuffle => "Shuffle",
        Action::Digit(..) => "Digit",
        Action::Note(..) => "Note",
        Action::Erase(_) => "Erase",
        Action::FillNotes => "FillNotes",
        Action::Trace(_) => "Trace",
        Action::Stone(_) => "Stone",
        Action::Pass => "Pass",
        // A lesson is recorded as the moves that it makes.
        Action::Hint | Action::Teach => "Hint",
        Action::Undo => "Undo",
        Action::Restart => "Restart",
    }
}

struct Written<'a>(&'a Action);

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(action_name(self.0))?;
        write_arguments(f, self.0)
    }
}

fn write_arguments(f: &mut Formatter<'_>, action: &Action) -> fmt::Result {
    match action {
        Action::Link(a, b) => write!(f, "({}, {})", Coordinates(a), Coordinates(b)),
        Action::Digit(cell, digit) | Action::Note(cell, digit) => {
            write!(f, "({}, {digit})", Coordinates(cell))
        }
        Action::Erase(cell) | Action::Stone(cell) => write!(f, "({})", Coordinates(cell)),
        Action::Trace(path) => write!(f, "({})", List(path.iter().map(Coordinates))),
        Action::Shuffle
        | Action::FillNotes
        | Action::Pass
        | Action::Hint
        | Action::Teach
        | Action::Undo
        | Action::Restart => Ok(()),
    }
}

/// Prints as `(row, column)`.
struct Coordinates<'a>(&'a Cell);

impl Display for Coordinates<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0.row, self.0.col)
    }
}

/// Prints as `[a, b, c]`.
struct List<I>(I);

impl<I: Iterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('[')?;
        for (index, item) in self.0.clone().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            item.fmt(f)?;
        }
        f.write_char(']')
    }
}

/// Prints as a RON string.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' => f.write_str("\\\"")?,
                '\\' => f.write_str("\\\\")?,
                '\0' => f.write_str("\\0")?,
                '\t' => f.write_str("\\t")?,
                '\n' => f.write_str("\\n")?,
                '\r' => f.write_str("\\r")?,
                _ if prints_alone(character) => f.write_char(character)?,
                _ => write!(f, "\\u{{{:x}}}", u32::from(character))?,
            }
        }
        f.write_char('"')
    }
}

/// Whether a character is printable and no combining mark. Beyond ASCII that takes std's Unicode
/// tables, which only `escape_debug` exposes. A record reads back alike whatever they say.
fn prints_alone(character: char) -> bool {
    if character.is_ascii() {
        !character.is_ascii_control()
    } else {
        character.escape_debug().len() == 1
    }
}
