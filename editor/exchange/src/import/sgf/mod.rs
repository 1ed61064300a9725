//! SGF files of gomoku and go. A problem gives its opening position, and a game the last
//! of its main line. A branch that sets up stones before any move is a problem of its own.
//!
//! The tree is walked here and not by sgf-parse, which gives no line numbers, refuses text between
//! games, and overflows the stack on a long sequence of nodes.

mod charset;
mod position;

use super::collector::Collector;
use super::reason::{Place, Reason};
pub use charset::decode_as_declared;
use position::Property;

/// Far more than the longest game has.
const MAX_PROPERTIES: usize = 20_000;

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let mut chars = text.chars();
    let mut line = 1;
    let mut game_line = 1;
    // The properties from the root to the current node, and its length where each open branch
    // began.
    let mut path = Vec::<Property>::new();
    let mut branches = Vec::new();
    let mut first_move = None;
    // Whether the next branch to end gives a level.
    let mut has_new_position = true;
    // Branches share their start, so a small file could otherwise take quadratic time.
    let mut properties_replayed = 0;
    let replay_limit = text.len() + 100 * MAX_PROPERTIES;
    let mut node = 0;
    let mut name = String::new();
    let mut name_is_complete = false;
    while let Some(c) = chars.next() {
        match c {
            '\n' => line += 1,
            '(' => {
                if branches.is_empty() {
                    has_new_position = true;
                    game_line = line;
                }
                branches.push(path.len());
            }
            _ if branches.is_empty() => {}
            ')' => {
                if std::mem::take(&mut has_new_position) {
                    properties_replayed += path.len();
                    let place = Place::Line(game_line);
                    match position::read(&path, place.clone(), collector) {
                        Ok(board) => collector.add(board)?,
                        Err(reason) => collector.pass_over(place, reason),
                    }
                }
                path.truncate(branches.pop().unwrap_or(0));
                first_move.take_if(|index| *index >= path.len());
            }
            '[' if path.len() == MAX_PROPERTIES || properties_replayed > replay_limit => {
                return Err(Reason::TooManyParts { limit: MAX_PROPERTIES }.at(Place::Line(line)));
            }
            '[' => {
                let value = read_value(&mut chars, &mut line);
                let property = Property { name: name.clone(), value, node };
                if first_move.is_none() {
                    has_new_position |= property.adds_stones();
                    first_move = property.is_move().then_some(path.len());
                }
                path.push(property);
                name_is_complete = true;
            }
            // Old files spell names out, as in `AddBlack`. Only the capitals count.
            'A'..='Z' if std::mem::take(&mut name_is_complete) => name = c.into(),
            'A'..='Z' if name.len() < 8 => name.push(c),
            ';' => {
                name.clear();
                node += 1;
            }
            _ => {}
        }
    }
    if branches.is_empty() { Ok(()) } else { Err(Reason::EndsEarly.at(Place::Line(game_line))) }
}

/// Reads up to and including the closing `]`. A backslash escapes the next character, and removes a
/// line break. Any other white space becomes a space.
fn read_value(chars: &mut std::str::Chars, line: &mut usize) -> String {
    let mut value = String::new();
    while let Some(c) = chars.next().filter(|&c| c != ']') {
        let is_escape = c == '\\' && !is_second_byte(&value, chars.as_str());
        let Some(c) = (if is_escape { chars.next() } else { Some(c) }) else { break };
        *line += usize::from(c == '\n');
        if !(is_escape && c == '\n') {
            value.push(if c.is_ascii_whitespace() { ' ' } else { c });
        }
    }
    value
}

/// Whether a backslash is really the end of a character in an encoding that was not declared, and
/// would hide the end of its value and the stones after that.
fn is_second_byte(before: &str, after: &str) -> bool {
    let Some(rest) = after.strip_prefix(']') else { return false };
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "();".contains(c));
    let name = rest.bytes().take_while(u8::is_ascii_uppercase).count();
    before.ends_with(|c: char| !c.is_ascii()) && name > 0 && rest[name..].starts_with('[')
}
