//! A pack as a table: a row for each level, and columns of its settings, props and figures.

mod column;
mod edit;
mod figure;
mod filter;
mod formula;
mod value;

use std::collections::BTreeSet;

use gridwright_puzzles::kind::{Kind, all_settings};

use crate::contents::{Contents, Entry, Header, numbers};

pub use column::Column;
pub use edit::{CellEdit, apply};
pub use figure::Figure;
pub use filter::Filter;
pub use formula::Formula;
pub use value::CellValue;

/// A level in its pack.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    pub number: Option<usize>,
    pub header: &'a Header,
}

/// One for each entry, templates too.
pub fn rows(pack: &Contents) -> impl Iterator<Item = Row<'_>> {
    let header = &pack.header;
    pack.entries.iter().zip(numbers(&pack.entries)).map(move |(entry, number)| Row {
        entry,
        number,
        header,
    })
}

/// Every column that means something for the pack's kinds of level.
pub fn columns(pack: &Contents) -> Vec<Column> {
    let mut kinds = Kind::ALL.to_vec();
    kinds.retain(|&kind| pack.levels().any(|entry| Kind::of(&entry.level.puzzle) == kind));
    let owner =
        |setting| Kind::ALL.iter().find(|kind| kind.declaration().settings.contains(&setting));
    let (shared, own): (Vec<_>, Vec<_>) =
        all_settings().partition(|&setting| owner(setting).is_none());
    let own =
        own.into_iter().filter(|&setting| owner(setting).is_some_and(|kind| kinds.contains(kind)));
    let of_levels = pack.levels().flat_map(|entry| entry.level.props.0.keys());
    let declared = pack.header.all_props();
    let props = BTreeSet::from_iter(declared.keys().chain(of_levels));

    let mut all = vec![Column::Id, Column::Title, Column::Tags];
    all.extend(shared.into_iter().chain(own).map(Column::Setting));
    all.extend(props.into_iter().cloned().map(Column::Prop));
    all.extend([Column::Draft, Column::Notes]);
    all.extend(Figure::of_kinds(&kinds).into_iter().map(Column::Figure));
    if !pack.header.outside.players.is_empty() {
        all.extend(Figure::OF_PLAYERS.map(Column::Figure));
    }
    all.extend(pack.spans_packs().then_some(Column::Figure(Figure::Pack)));
    all
}
