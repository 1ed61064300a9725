//! The form of a pack that games load.

mod cells;
mod declared;
mod explanation;
mod format;
pub mod json;
mod legacy;
pub(crate) mod lua;
mod playtest;
pub(crate) mod point;
pub mod project;
mod records;
mod target;

use std::path::Path;
use std::sync::Arc;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::export::{flipped, ship};
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::format::{OF_EXTRAS, lacking_in, lowest};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::sudoku::export::explain;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Level, MAX_BYTES, PropDeclarations, Puzzle};
use gridwright_workshop::contents::{Entry, Header, PackLexicon};
use gridwright_workshop::file::read::EXPORT_MARK;
use gridwright_workshop::file::write::export_text;
use gridwright_workshop::file::{Output, unwritable};
use gridwright_workshop::props;
use rayon::prelude::*;

use crate::art::Art;
use crate::legacy::Dialect;
pub use format::Format;
pub use target::format_for;

/// A request to write a pack in one format.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    pub header: &'a Header,
    /// Checked and graded, and without drafts and templates.
    pub entries: &'a [Arc<Entry>],
    pub format: Format,
    pub dialect: &'a Dialect,
    /// Proven deals for each link mask.
    pub deals: usize,
    /// Whether sudokus get the steps of their solves.
    pub explains: bool,
    /// Whether the indentation is dropped.
    pub is_compact: bool,
}

impl Export<'_> {
    /// The levels with an error, which an export ships only with `--unchecked`.
    pub fn broken(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries
            .iter()
            .filter(|entry| entry.report().is_none_or(|report| report.has(Severity::Error)))
    }

    /// The pack format that a game must read, if it is not the first. Only a whole pack has one.
    pub fn newer_format(&self) -> Option<u32> {
        let needed = lowest(self.entries.iter().map(|entry| &entry.level));
        let has_extras = self.entries.iter().any(|entry| self.extra_in_ron(entry).is_some());
        let needed = needed.max(if has_extras { OF_EXTRAS } else { 1 });
        (needed > 1 && self.format.is_whole_pack()).then_some(needed)
    }

    /// The field that export adds to this level on request, if a game's reader must know it.
    fn extra_in_ron(&self, entry: &Entry) -> Option<&'static str> {
        match Kind::of(&entry.level.puzzle) {
            _ if self.format != Format::Ron => None,
            Kind::Sudoku if self.explains => Some("explanation"),
            Kind::WordPath if self.header.dictionary_path().is_some() => Some("bonus"),
            _ => None,
        }
    }

    /// For each level that this pack format cannot hold, what it lacks.
    pub fn beyond(&self, format: u32) -> Vec<Text> {
        let lacking = |entry: &Arc<Entry>| {
            let mut names = lacking_in(format, &entry.level);
            names.extend(self.extra_in_ron(entry).filter(|_| format < OF_EXTRAS).map(String::from));
            let names = Vec::from_iter(names.iter().map(|name| format!("`{name}`")));
            let why = text!("format-lacks", format = format, names = text::list(&names));
            (!names.is_empty()).then(|| why.about(&entry.level.id))
        };
        self.entries.iter().filter_map(lacking).collect()
    }

    /// The file for `path`, with a warning for each thing that a game may get wrong in a level.
    pub fn output(&self, path: &Path) -> Result<Output, Text> {
        let Self { header, format, dialect, .. } = *self;
        format.require_fit(dialect, self.explains, self.is_compact)?;
        let declared = header.all_props();
        let lexicon = PackLexicon::of(header);
        let prepare = |entry: &Arc<Entry>| self.prepare(entry, &declared, &lexicon);
        // Collected twice, so that the error is the first level's, whichever thread ends first.
        let prepared: Vec<_> = self.entries.par_iter().map(prepare).collect();
        let levels: Vec<Level> = prepared.into_iter().collect::<Result<_, _>>()?;
        let mut warnings = self.warnings(&levels, &declared);
        let mut text = match format {
            Format::Ron => format!("{}{EXPORT_MARK}\n", export_text(header, levels)),
            Format::Json => json::to_text(&json::pack(header, &levels)),
            Format::Lua => {
                let pack = serde_json::to_value(json::pack(header, &levels));
                lua::module(&pack.map_err(|error| text!("io-other", cause = error.to_string()))?)
            }
            Format::Html => {
                let art = Art::load(header, &header.outside.folder);
                warnings.extend(art.faults());
                playtest::page(header, levels, &art)?
            }
            _ => legacy::write(&levels, format, dialect)?,
        };
        if self.is_compact && format.is_whole_pack() {
            text = without_indentation(&text);
        }
        if format == Format::Ron && text.len() > MAX_BYTES {
            return Err(unwritable(path, text!("pack-too-large", limit = MAX_BYTES >> 20)));
        }
        target::refuse_designers_pack(path)?;
        Ok(Output { path: path.into(), bytes: text.into_bytes(), warnings })
    }

    /// The level with all that export adds to it.
    fn prepare(
        &self,
        entry: &Entry,
        declared: &PropDeclarations,
        lexicon: &PackLexicon,
    ) -> Result<Level, Text> {
        let is_legacy = self.format.is_legacy();
        let deals = if is_legacy { 0 } else { self.deals };
        let mut level = ship(&entry.level, entry.report(), entry.rating(), deals);
        props::complete(declared, &mut level.props);
        if self.dialect.flips_rows && !is_legacy {
            level = flipped(&level).map_err(|why| why.about(&level.id))?;
        }
        if let Puzzle::WordPath(words) = &level.puzzle
            && lexicon.has_dictionary()
            && !is_legacy
        {
            let found = lexicon.bonus_words(words, &Control::shared())?;
            level.bonus = found.into_iter().map(|word| word.text).collect();
            level.bonus.sort_unstable();
        }
        if self.explains {
            explain(&mut level, &Control::shared());
        }
        Ok(level)
    }

    /// `levels` are the prepared entries.
    fn warnings(&self, levels: &[Level], declared: &PropDeclarations) -> Vec<Text> {
        let mut warnings = Vec::new();
        if levels.is_empty() {
            warnings.push(text!("export-is-empty"));
        }
        warnings.extend(props::pack_findings(declared).map(|finding| finding.text));
        for (entry, level) in self.entries.iter().zip(levels) {
            if self.format.is_legacy() {
                for warning in legacy::warnings(entry, self.format, self.dialect) {
                    warnings.push(warning.about(&level.id));
                }
            }
            for finding in props::findings(declared, &entry.level) {
                if !finding.code.is_in(&level.allow) {
                    warnings.push(finding.text.about(&level.id));
                }
            }
            let found = level.fallback.len();
            if (1..self.deals).contains(&found) {
                warnings.push(text!("fewer-deals", id = &level.id, found = found));
            }
        }
        warnings
    }
}

/// No string of an export spans lines, so only layout is lost.
fn without_indentation(text: &str) -> String {
    text.split_inclusive('\n').map(|line| line.trim_start_matches([' ', '\t'])).collect()
}
