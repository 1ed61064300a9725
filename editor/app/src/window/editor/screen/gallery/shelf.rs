//! The templates that the gallery and the palette offer.

use std::path::Path;
use std::sync::Arc;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::templates::{Origin, built_in, library, library_path, translated};

use crate::window::editor::workspace::Workspace;

#[derive(Clone)]
pub struct Template {
    pub entry: Arc<Entry>,
    pub origin: Origin,
}

/// The pack's own come first. The text says why the user's library is not among them.
pub fn templates(workspace: &Workspace, data_folder: &Path) -> (Vec<Template>, Option<Text>) {
    let library = library(data_folder);
    let is_open = workspace.pack.source.path() == Some(&*library_path(data_folder));
    let saved = library.as_ref().ok().filter(|_| !is_open);
    let built_in = built_in();
    let packs = [
        (Some(workspace.contents()), Origin::Pack),
        (saved, Origin::Library),
        (Some(&built_in), Origin::BuiltIn),
    ];
    let mut all = Vec::new();
    for (pack, origin) in packs {
        let entries = pack.iter().flat_map(|pack| &pack.entries).filter(|entry| entry.is_template);
        all.extend(entries.map(|entry| Template { entry: entry.clone(), origin }));
    }
    (all, library.err().map(|error| error.text()))
}

impl Template {
    /// A built-in template's name, with its description as the detail.
    fn words(&self) -> Option<Text> {
        translated(&self.entry.level.id).filter(|_| self.origin == Origin::BuiltIn)
    }

    pub fn name(&self) -> String {
        self.words().map_or_else(|| self.entry.name().into(), |words| words.to_string())
    }

    pub fn notes(&self) -> String {
        self.words()
            .and_then(|words| words.detail())
            .unwrap_or_else(|| self.entry.level.notes.clone())
    }

    /// Its level, with its title in the present language.
    pub fn level(&self) -> Level {
        let level = self.entry.level.clone();
        Level {
            title: self.words().map_or(level.title.clone(), |words| words.to_string()),
            ..level
        }
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.entry.level.puzzle)
    }

    /// `None` unless it has every word of the query. The best matches, those by name, are lowest.
    fn rank(&self, query: &str) -> Option<u8> {
        let query = query.trim().to_lowercase();
        let Level { id, title, tags, notes, .. } = &self.entry.level;
        let names = [self.name(), title.clone(), id.clone()].map(|name| name.to_lowercase());
        let about = format!("{} {notes} {} {}", self.notes(), tags.join(" "), self.kind().label());
        let has_all = |text: &str| query.split_whitespace().all(|word| begins_a_word(word, text));
        let by_name = names.join(" ");
        let ranks = [
            names.contains(&query),
            has_all(&by_name),
            has_all(&format!("{by_name} {}", about.to_lowercase())),
        ];
        (0..).zip(ranks).find(|(_, holds)| *holds).map(|(rank, _)| rank)
    }
}

/// Scripts without spaces, such as Chinese, may begin a word anywhere.
fn begins_a_word(start: &str, text: &str) -> bool {
    let is_inside = |at| text[..at].ends_with(|before: char| before.is_ascii_alphabetic());
    text.match_indices(start).any(|(at, _)| !start.is_ascii() || !is_inside(at))
}

/// The indices of the templates that a query finds, the best first.
pub fn search(templates: &[Template], query: &str) -> Vec<usize> {
    if query.trim().is_empty() {
        return (0..templates.len()).collect();
    }
    let ranked = templates.iter().enumerate().filter_map(|(at, one)| Some((one.rank(query)?, at)));
    let mut found = Vec::from_iter(ranked);
    found.sort_unstable();
    found.into_iter().map(|(_, at)| at).collect()
}
