//! What analytics tools call the columns of a sheet of results.

use std::collections::{BTreeMap, HashMap};

use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Level,
    Pack,
    Attempts,
    Wins,
    Seconds,
    PuzzleHash,
}

/// In lower case, with nothing between their words. Where a sheet has several, the earliest counts.
const NAMES: [(Heading, &[&str]); 6] = [
    (Heading::Level, &["levelid", "level", "levelname", "levelnumber", "关卡", "레벨", "id"]),
    (Heading::Pack, &["pack", "packid", "关卡包", "팩"]),
    (Heading::Attempts, &["attempts", "plays", "starts", "tries", "尝试次数", "시도수"]),
    (
        Heading::Wins,
        &["wins", "won", "completions", "completes", "successes", "过关次数", "클리어수"],
    ),
    (
        Heading::Seconds,
        &[
            "seconds",
            "secs",
            "times",
            "timeseconds",
            "durations",
            "durationseconds",
            "time",
            "duration",
            "秒数",
            "초",
        ],
    ),
    (Heading::PuzzleHash, &["puzzlehash"]),
];
const AVERAGES: [&str; 5] = ["average", "avg", "mean", "median", "平均"];

/// The heading that `name` means, and the name's index among that heading's [`NAMES`].
fn ranked(name: &str) -> Option<(Heading, usize)> {
    let folded =
        String::from_iter(with_ascii_signs(name).to_lowercase().matches(char::is_alphanumeric));
    let of_average =
        AVERAGES.iter().find_map(|word| folded.strip_prefix(word).or(folded.strip_suffix(word)));
    NAMES.iter().find_map(|&(heading, names)| {
        let bare = of_average.filter(|_| heading == Heading::Seconds).unwrap_or(&folded);
        Some((heading, names.iter().position(|known| *known == bare)?))
    })
}

impl Heading {
    pub fn of(name: &str) -> Option<Self> {
        Some(ranked(name)?.0)
    }
}

/// The column of each heading. Any others are passed over.
pub fn places(headings: &BTreeMap<usize, String>) -> Result<HashMap<Heading, usize>, Text> {
    let mut known =
        Vec::from_iter(headings.iter().filter_map(|(&place, name)| Some((ranked(name)?, place))));
    known.sort_by_key(|&((heading, rank), _)| (heading as u8, rank));
    let mut places = HashMap::new();
    for columns in known.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        match columns {
            [(a, first), (b, second), ..] if a == b => {
                return Err(text!(
                    "results-two-columns",
                    first = &headings[first],
                    second = &headings[second]
                ));
            }
            _ => places.extend(columns.first().map(|&((heading, _), place)| (heading, place))),
        }
    }
    let has = |heading| places.contains_key(&heading);
    if has(Heading::Seconds) || has(Heading::Attempts) && has(Heading::Wins) {
        Ok(places)
    } else {
        Err(text!("results-no-headings"))
    }
}
