//! Files of f-puzzles JSON, or of links.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use serde_json::Value;

use super::collector::{Collector, Content, FoundBoard};
use super::reason::{Place, Reason};
use crate::f_puzzles::{self, Read, is_puzzle, links_in, packed_part, unpack};

/// One puzzle or a list of them, if that is what the text is or was meant to be.
pub fn puzzles_in(text: &str) -> Option<Result<Vec<Value>, Reason>> {
    // A quick test, so that other JSON is not parsed twice.
    let (_, grid) = text.split_once("\"grid\"").filter(|_| text.contains("\"size\""))?;
    let has_objects_as_cells =
        grid.chars().filter(|c| !c.is_whitespace()).take(4).eq(":[[{".chars());
    let puzzles = match serde_json::from_str(text) {
        Ok(Value::Array(several)) => several,
        Ok(one) => vec![one],
        Err(cause) if has_objects_as_cells && text.trim_start().starts_with(['{', '[']) => {
            return Some(Err(text!("f-puzzles-syntax", cause = cause.to_string()).into()));
        }
        Err(_) => return None,
    };
    puzzles.first().is_some_and(is_puzzle).then_some(Ok(puzzles))
}

pub fn read(puzzles: Vec<Value>, collector: &mut Collector) -> Result<(), Reason> {
    let numbered =
        puzzles.into_iter().zip(1..).map(|(puzzle, number)| (Place::Puzzle(number), Ok(puzzle)));
    add_all(numbered, collector)
}

/// Whether some link carries a puzzle, or there is nothing but links. A short link in a board's
/// heading, or any link in a comment, only says where that board came from.
pub fn is_list_of_links(text: &str) -> bool {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    let has_link = |line: &str| links_in(line).next().is_some();
    lines.clone().flat_map(links_in).any(|link| packed_part(link).is_some())
        || lines.clone().next().is_some() && lines.clone().all(has_link)
}

pub fn read_links(text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let lines = text.lines().zip(1..);
    add_all(
        lines.flat_map(|(line, number)| {
            links_in(line).map(move |link| (Place::Line(number), unpack(link)))
        }),
        collector,
    )
}

fn add_all(
    puzzles: impl Iterator<Item = (Place, Result<Value, Text>)>,
    collector: &mut Collector,
) -> Result<(), Reason> {
    let mut puzzles = puzzles.peekable();
    let mut is_first = true;
    while let Some((place, puzzle)) = puzzles.next() {
        let is_alone = std::mem::take(&mut is_first) && puzzles.peek().is_none();
        match puzzle.and_then(|puzzle| f_puzzles::read(&puzzle)) {
            Ok(Read { level, remarks }) => {
                for remark in remarks {
                    collector.remark(remark);
                }
                collector.add(FoundBoard::new(place, Content::Level(level.into())))?;
            }
            Err(why) if is_alone => return Err(why.into()),
            Err(why) => collector.pass_over(place, why.into()),
        }
    }
    Ok(())
}
