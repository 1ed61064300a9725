//! The table's rows: their order, which are selected, and which are in sight.

use std::collections::HashMap;
use std::ops::Range;

use gridwright_workshop::contents::Key;
use gridwright_workshop::table::{CellValue, Column};
use iced::keyboard::Modifiers;

use crate::window::editor::workspace::Workspace;
use crate::window::view::panes::{STATUS_BAR, TOP_BAR};

pub const ROW_HEIGHT: f32 = 28.0;
/// The height of the bars above the rows, the headings among them, and of the scroll bar beneath.
const HEIGHT_OUTSIDE_ROWS: f32 = 132.0;

#[derive(Default)]
pub struct Rows {
    /// The indices of the entries, from the top down.
    pub all: Vec<usize>,
    /// The first row in sight.
    pub first: usize,
    pub sort: Option<Sort>,
    /// The level from which a range is selected.
    anchor: Option<Key>,
}

/// As in a spreadsheet, the order is fixed when it is asked for, so that no edit moves its row.
pub struct Sort {
    pub column: Column,
    pub is_descending: bool,
    ranks: HashMap<Key, usize>,
    /// Whether it goes by results of which some are still to come.
    is_provisional: bool,
}

impl Sort {
    fn new(column: Column, is_descending: bool, workspace: &Workspace) -> Self {
        let contents = workspace.contents();
        let keyed =
            |at| (column.sort_value(workspace.list.row(at, contents)), contents.entries[at].key);
        let mut values = Vec::from_iter((0..contents.entries.len()).map(keyed));
        values.sort_by(|(a, _), (b, _)| {
            // Blanks come last either way.
            let is_reversed = is_descending && ![a, b].contains(&&CellValue::Blank);
            if is_reversed { b.order(a) } else { a.order(b) }
        });
        let ranks = values.into_iter().map(|(_, key)| key).zip(0..).collect();
        let is_provisional = matches!(column, Column::Figure(figure) if figure.needs_check())
            && contents.levels().any(|entry| entry.results.rating.get().is_none());
        Self { column, is_descending, ranks, is_provisional }
    }
}

/// How many whole rows a window has room for.
pub fn room(window_height: f32) -> usize {
    (((window_height - TOP_BAR - STATUS_BAR - HEIGHT_OUTSIDE_ROWS) / ROW_HEIGHT) as usize).max(1)
}

impl Rows {
    pub fn refresh(&mut self, workspace: &Workspace) {
        let entries = &workspace.contents().entries;
        self.all =
            workspace.list.shown.iter().copied().filter(|&at| !entries[at].is_template).collect();
        if let Some(sort) = &mut self.sort {
            if sort.is_provisional {
                *sort = Sort::new(sort.column.clone(), sort.is_descending, workspace);
            }
            self.all.sort_by_cached_key(|&at| {
                sort.ranks.get(&entries[at].key).copied().unwrap_or(usize::MAX)
            });
        }
    }

    /// Repeated calls on one column cycle through ascending, descending and the pack's order.
    /// `None` restores the pack's order.
    pub fn sort_by(&mut self, column: Option<&Column>, workspace: &Workspace) {
        let before = self.sort.take().filter(|sort| Some(&sort.column) == column);
        let is_descending = before.is_some();
        if let Some(column) = column.filter(|_| before.is_none_or(|sort| !sort.is_descending)) {
            self.sort = Some(Sort::new(column.clone(), is_descending, workspace));
        }
        self.first = 0;
        self.refresh(workspace);
    }

    pub fn entry(&self, row: usize) -> Option<usize> {
        self.all.get(row).copied()
    }

    /// `None` if the open level has no row.
    pub fn open_row(&self, workspace: &Workspace) -> Option<usize> {
        self.all.iter().position(|&at| Some(at) == workspace.list.open)
    }

    pub fn open_entry(&self, workspace: &Workspace) -> Option<usize> {
        self.entry(self.open_row(workspace)?)
    }

    /// The entries of the selected rows, from the top down.
    pub fn chosen(&self, workspace: &Workspace) -> Vec<usize> {
        if workspace.list.chosen.len() < 2 {
            return self.open_entry(workspace).into_iter().collect();
        }
        let entries = &workspace.contents().entries;
        self.all
            .iter()
            .copied()
            .filter(|&at| workspace.list.chosen.contains(&entries[at].key))
            .collect()
    }

    /// Shift selects a range, and Ctrl one row more or one fewer.
    pub fn select(&mut self, row: usize, modifiers: Modifiers, workspace: &mut Workspace) {
        let Some(entry) = self.entry(row) else { return };
        let Workspace { list, pack, .. } = workspace;
        let contents = pack.document.contents();
        let key = |at: &usize| contents.entries[*at].key;
        let anchor = self.anchor.filter(|anchor| list.chosen.contains(anchor)).or(list.open_key);
        let from = self.all.iter().position(|at| Some(key(at)) == anchor);
        if let Some(from) = from.filter(|_| modifiers.shift()) {
            list.chosen = self.all[from.min(row)..=from.max(row)].iter().map(key).collect();
            list.open_key = Some(key(&entry));
            self.anchor = anchor;
            return;
        }
        if modifiers.command() {
            list.press(entry, Modifiers::COMMAND, contents);
        } else {
            list.open_only(key(&entry));
        }
        self.anchor = list.open_key;
    }

    pub fn choose_all(&self, workspace: &mut Workspace) {
        let key = |at: usize| workspace.contents().entries[at].key;
        let open = self.open_entry(workspace).or(self.entry(0)).map(key);
        workspace.list.chosen = self.all.iter().copied().map(key).collect();
        workspace.list.open_key = open.or(workspace.list.open_key);
    }

    /// The highest that `first` can be.
    pub fn last_scroll(&self, window_height: f32) -> usize {
        self.all.len().saturating_sub(room(window_height))
    }

    pub fn in_sight(&self, window_height: f32) -> Range<usize> {
        let first = self.first.min(self.last_scroll(window_height));
        first..self.all.len().min(first + room(window_height))
    }

    pub fn scroll_by(&mut self, rows: isize, window_height: f32) {
        let first = self.in_sight(window_height).start;
        self.first = first.saturating_add_signed(rows).min(self.last_scroll(window_height));
    }

    pub fn reveal(&mut self, workspace: &Workspace, window_height: f32) {
        if let Some(row) = self.open_row(workspace) {
            self.first = self.first.clamp((row + 1).saturating_sub(room(window_height)), row);
        }
    }
}
