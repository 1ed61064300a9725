//! The form of a pack that games load.

pub mod json;
pub mod report_json;

use std::path::Path;
use std::sync::Arc;

use gridwright_runtime::data::link::{ProvenDeal, write_proof};
use gridwright_runtime::data::{Difficulty, Level, MAX_BYTES, Puzzle};

use crate::contents::{Contents, Entry, Header};
use crate::file::read::load;
use crate::file::write::write;
use crate::file::{cause, real_path, write_atomically};
use crate::link::generate::{Proven, proven_deals};
use crate::rating::Rating;
use crate::report::{Report, Solution};
use crate::text;
use crate::text::Text;
use crate::word_path::letters::normalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Json,
}

/// The format in which to export the pack at `source` to `target`, if that may be done at all.
pub fn format_for(
    target: &Path,
    source: Option<&Path>,
    asked: Option<Format>,
) -> Result<Format, Text> {
    if source.is_some_and(|source| real_path(source) == real_path(target)) {
        return Err(text!("export-onto-source"));
    }
    let is_source = |entry: &Arc<Entry>| {
        entry.is_template || entry.level.draft || !entry.level.notes.is_empty()
    };
    if target.is_file() && load(target).is_ok_and(|old| old.contents.entries.iter().any(is_source))
    {
        return Err(text!("export-onto-other-source", path = target));
    }
    match (asked, &*target.extension().unwrap_or_default().to_string_lossy().to_lowercase()) {
        (Some(format), _) => Ok(format),
        (None, "ron") => Ok(Format::Ron),
        (None, "json") => Ok(Format::Json),
        _ => Err(text!("export-format", path = target)),
    }
}

/// A level as games get it: no notes, and with what has been found out about it. A link mask
/// gets up to `deals` proven deals.
pub fn ship(
    level: &Level,
    report: Option<&Report>,
    rating: Option<&Rating>,
    deals: usize,
) -> Level {
    let difficulty = rating
        .map(|rating| Difficulty { score: rating.score, grade: rating.grade().name().into() });
    let mut shipped = Level { notes: String::new(), draft: false, difficulty, ..level.clone() };
    match (&mut shipped.puzzle, report.and_then(|report| report.solution.as_ref())) {
        (Puzzle::WordPath(words), _) => {
            *words = normalised(words);
            words.answers.iter_mut().for_each(|answer| answer.locked = false);
        }
        (_, Some(Solution::Stones(line))) => {
            shipped.solution = line.iter().map(ToString::to_string).collect()
        }
        (_, Some(Solution::Sudoku(filled))) => shipped.solution = filled.row_strings(),
        (Puzzle::Link(link), Some(Solution::Link { deal, moves })) if link.slot_count() > 0 => {
            let written = |(deal, moves): Proven| ProvenDeal {
                rows: deal.row_strings(),
                proof: write_proof(&moves),
            };
            shipped.fallback = proven_deals(link, (deal.clone(), moves.clone()), deals)
                .into_iter()
                .map(written)
                .collect();
        }
        // With the winning moves at hand, the runtime's hints lead to a win.
        (_, Some(Solution::Link { moves, .. })) => shipped.proof = Some(write_proof(moves)),
        _ => {}
    }
    shipped
}

/// The text of a pack of shipped levels.
pub fn export(header: &Header, levels: Vec<Level>, format: Format) -> Result<String, Text> {
    if format == Format::Json {
        return Ok(json::write(header, &levels));
    }
    let header = Header { id: header.id.clone(), title: header.title.clone(), ..Header::default() };
    let entry = |level| Arc::new(Entry::new(level));
    let text = write(&Contents { header, entries: levels.into_iter().map(entry).collect() });
    if text.len() > MAX_BYTES {
        Err(text!("pack-too-large", limit = MAX_BYTES >> 20))
    } else {
        Ok(text)
    }
}

/// Writes the export. Either way, the result says what happened.
pub fn export_to(
    path: &Path,
    header: &Header,
    levels: Vec<Level>,
    format: Format,
) -> Result<Text, Text> {
    let count = text!("level-count", count = levels.len());
    export(header, levels, format)
        .and_then(|text| write_atomically(path, text.as_bytes()).map_err(|error| cause(&error)))
        .map(|()| text!("exported", levels = count, path = path))
        .map_err(|cause| text!("cannot-write", path = path, cause = cause))
}
