//! The form of a pack that games load.

pub mod flip;
pub mod json;
mod legacy;
pub(crate) mod lua;

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use gridwright_runtime::data::link::{ProvenDeal, write_proof};
use gridwright_runtime::data::{Difficulty, Level, MAX_BYTES, Puzzle};

use crate::contents::{Contents, Entry, Header};
use crate::file::read::EXPORT_MARK;
use crate::file::write::write;
use crate::file::{Output, extension, read_bytes, real_path, unwritable};
use crate::legacy::Dialect;
use crate::link::generate::{Proven, proven_deals};
use crate::rating::Rating;
use crate::report::{Report, Severity, Solution};
use crate::text;
use crate::text::Text;
use crate::word_path::letters::normalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Json,
    Lua,
    // The rest are legacy shapes.
    ArraysJson,
    ArraysLua,
    Csv,
    LevelMap,
    Answers,
    SudokuLines,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Ron,
        Self::Json,
        Self::Lua,
        Self::ArraysJson,
        Self::ArraysLua,
        Self::Csv,
        Self::LevelMap,
        Self::Answers,
        Self::SudokuLines,
    ];

    pub fn name(self) -> &'static str {
        [
            "ron",
            "json",
            "lua",
            "arrays-json",
            "arrays-lua",
            "csv",
            "level-map",
            "answers",
            "sudoku-lines",
        ][self as usize]
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json | Self::ArraysJson | Self::Answers => "json",
            Self::Lua | Self::ArraysLua | Self::LevelMap => "lua",
            Self::Csv => "csv",
            Self::SudokuLines => "sdm",
        }
    }

    pub fn is_legacy(self) -> bool {
        !matches!(self, Self::Ron | Self::Json | Self::Lua)
    }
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
    spare_designers_pack(target)?;
    let named = Format::ALL.into_iter().find(|format| format.extension() == extension(target));
    asked.or(named).ok_or(text!("export-format", path = target))
}

/// Goes by the look of the text, since a pack with a slip in it is someone's work too.
fn spare_designers_pack(target: &Path) -> Result<(), Text> {
    let bytes = target.is_file().then(|| read_bytes(target).ok()).flatten().unwrap_or_default();
    // Without its zeros, UTF-16 reads as ASCII does.
    let text = String::from_iter(bytes.into_iter().filter(|&byte| byte != 0).map(char::from));
    let code = text.lines().map(|line| line.trim_start_matches(|c: char| !c.is_ascii_graphic()));
    let is_pack =
        code.clone().any(|line| line.starts_with("Pack(") || line.starts_with("#![enable"))
            || extension(target) == "ron" && text.contains("levels");
    match is_pack && !code.clone().any(|line| line == EXPORT_MARK) {
        true => Err(text!("export-onto-other-source", path = target)),
        false => Ok(()),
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

pub fn ron_text(header: &Header, levels: Vec<Level>) -> String {
    let header = Header { id: header.id.clone(), title: header.title.clone(), ..Header::default() };
    write(&Contents {
        header,
        entries: levels.into_iter().map(|level| Arc::new(Entry::new(level))).collect(),
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    pub header: &'a Header,
    /// Checked and graded, and without drafts and templates.
    pub entries: &'a [Arc<Entry>],
    pub format: Format,
    pub dialect: &'a Dialect,
    /// Proven deals for each link mask.
    pub deals: usize,
}

impl Export<'_> {
    /// The levels with an error, which an export must not ship unasked.
    pub fn broken(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries
            .iter()
            .filter(|entry| entry.report().is_none_or(|report| report.has(Severity::Error)))
    }

    /// What to write to `path`. The warnings say what its game may get wrong, level by level.
    pub fn output(&self, path: &Path) -> Result<Output, Text> {
        let Self { header, entries, format, dialect, deals } = *self;
        let one = |entry: &Arc<Entry>| {
            let level = ship(
                &entry.level,
                entry.report(),
                entry.rating(),
                if format.is_legacy() { 0 } else { deals },
            );
            if dialect.flips_rows && !format.is_legacy() {
                flip::flipped(&level).map_err(|why| why.about(&level.id))
            } else {
                Ok(level)
            }
        };
        let levels: Vec<Level> = entries
            .par_iter()
            .map(one)
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Result<_, _>>()?;
        let mut warnings = Vec::from_iter(levels.is_empty().then(|| text!("export-is-empty")));
        for (entry, level) in entries.iter().zip(&levels) {
            let own = if format.is_legacy() {
                legacy::warnings(entry, format, dialect)
            } else {
                Vec::new()
            };
            warnings.extend(own.into_iter().map(|why| why.about(&level.id)));
            let found = level.fallback.len();
            warnings.extend(
                (1..deals)
                    .contains(&found)
                    .then(|| text!("fewer-deals", id = &level.id, found = found)),
            );
        }
        let text = match format {
            Format::Ron => format!("{}{EXPORT_MARK}\n", ron_text(header, levels)),
            Format::Json => json::to_text(&json::pack(header, &levels)),
            Format::Lua => {
                lua::module(&serde_json::to_value(json::pack(header, &levels)).unwrap_or_default())
            }
            _ => legacy::write(&levels, format, dialect)?,
        };
        if format == Format::Ron && text.len() > MAX_BYTES {
            return Err(unwritable(path, text!("pack-too-large", limit = MAX_BYTES >> 20)));
        }
        spare_designers_pack(path)?;
        Ok(Output { path: path.into(), bytes: text.into_bytes(), warnings })
    }
}
