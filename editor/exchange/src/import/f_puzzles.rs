//! Files of f-puzzles JSON, or of links.

use gridwright_puzzles::text::Text;
use serde_json::Value;

use super::collector::{Collector, Content, FoundBoard};
use super::reason::{Place, Reason};
use crate::f_puzzles::{self, Read, is_puzzle, links_in, unpack};

/// One puzzle or a list of them, if that is what the text is.
pub fn puzzles_in(text: &str) -> Option<Vec<Value>> {
    // Most JSON is spared a second parse.
    let is_likely = text.contains("\"grid\"") && text.contains("\"size\"");
    let puzzles = match is_likely.then(|| serde_json::from_str(text).ok()).flatten()? {
        Value::Array(several) => several,
        one => vec![one],
    };
    puzzles.first().is_some_and(is_puzzle).then_some(puzzles)
}

pub fn read(puzzles: Vec<Value>, collector: &mut Collector) -> Result<(), Reason> {
    let numbered =
        puzzles.into_iter().zip(1..).map(|(puzzle, number)| (Place::Puzzle(number), Ok(puzzle)));
    add_all(numbered, collector)
}

pub fn has_links(text: &str) -> bool {
    text.lines().any(|line| links_in(line).next().is_some())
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
    for (place, puzzle) in puzzles {
        match puzzle.and_then(|puzzle| f_puzzles::read(&puzzle)) {
            Ok(Read { level, remarks }) => {
                for remark in remarks {
                    collector.remark(remark);
                }
                collector.add(FoundBoard::new(place, Content::Level(level.into())))?;
            }
            Err(why) => collector.pass_over(place, why.into()),
        }
    }
    Ok(())
}
