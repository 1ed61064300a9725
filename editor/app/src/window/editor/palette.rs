//! The levels, templates and packs that the palette finds.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::table::{Filter, Row, rows};

use super::screen::gallery::shelf;
use super::workspace::Workspace;
use crate::window::command::{Command, Found, LevelCommand, ProjectCommand, ScreenCommand};

const MOST_FOUND: usize = 20;

/// The query without the words that all of the results begin with, such as "Template:".
fn without_label(query: &str, label: &Text) -> String {
    let bare = |word: &str| word.trim_end_matches([':', '：']).to_lowercase();
    let label = Vec::from_iter(label.to_string().split_whitespace().map(bare));
    Vec::from_iter(query.split_whitespace().filter(|word| !label.contains(&bare(word)))).join(" ")
}

/// The levels that match the query as a filter. An exact number or id comes first.
pub fn levels(query: &str, workspace: &Workspace) -> Vec<Found> {
    let pack = workspace.contents();
    let query = &without_label(query, &text!("found-level", number = "", name = ""));
    let filter = Filter::new(query, pack);
    let number = query.trim_start_matches('#').parse().ok();
    let is_exact = |row: &Row| {
        number.is_some() && row.number == number || row.entry.level.id.eq_ignore_ascii_case(query)
    };
    let mut matching = Vec::from_iter(
        rows(pack).enumerate().filter(|(_, row)| !row.entry.is_template && filter.passes(*row)),
    );
    matching.sort_by_key(|(_, row)| !is_exact(row));
    let found = |(index, Row { entry, number, .. })| Found {
        label: match number {
            Some(number) => text!("found-level", number = number, name = entry.name()).to_string(),
            None => entry.name().into(),
        },
        aside: entry.level.id.chars().take(24).collect(),
        command: Command::Level(LevelCommand::Open(index)),
    };
    matching.into_iter().take(MOST_FOUND).map(found).collect()
}

pub fn packs(query: &str, workspace: &Workspace) -> impl Iterator<Item = Found> {
    let all = workspace.packs.options(|index| Some(ProjectCommand::GoTo(index)));
    let matching = all.filter(move |(name, ..)| name.to_lowercase().contains(query));
    matching.map(|(label, aside, command)| Found { label, aside, command }).take(MOST_FOUND)
}

pub fn templates(query: &str, workspace: &Workspace, data_folder: &Path) -> Vec<Found> {
    let (templates, _) = shelf::templates(workspace, data_folder);
    let query = &without_label(query, &text!("found-template", name = ""));
    let found = |index: usize| Found {
        label: text!("found-template", name = templates[index].name()).to_string(),
        aside: templates[index].kind().label().to_string(),
        command: Command::Screen(ScreenCommand::Template(index)),
    };
    shelf::search(&templates, query).into_iter().take(MOST_FOUND).map(found).collect()
}
