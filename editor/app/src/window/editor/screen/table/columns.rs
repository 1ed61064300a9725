//! The table's columns: which are shown, how wide, which are selected, and which are in sight.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gridwright_puzzles::setting::{Role, every_level};
use gridwright_workshop::contents::Contents;
use gridwright_workshop::table::{Column, Figure, columns, rows};

use crate::window::editor::workspace::Workspace;
use crate::window::view::controls::text_width;
use crate::window::view::panes::INSPECTOR_WIDTH;

/// The widths of the column of numbers and verdicts, and of the scroll bar.
pub const GUTTER: f32 = 76.0;
pub const SCROLL_BAR: f32 = 10.0;
pub const USUAL_WIDTH: f32 = 88.0;
const WIDEST: f32 = 240.0;
/// The rows whose text decides a column's width.
const SAMPLED: usize = 200;

#[derive(Default)]
pub struct Columns {
    /// All that can be chosen. The id is first, and is always shown.
    pub offered: Vec<Column>,
    pub shown: Vec<Column>,
    /// By the columns' names. They only grow, so that an edit does not shake the table.
    widths: BTreeMap<String, f32>,
    /// Indices of shown columns: the current one, and the other end of the selection.
    pub cursor: usize,
    anchor: usize,
    /// How many columns after the id are scrolled out of sight.
    pub skipped: usize,
    /// The document's revision and the designer's choices, when they were last read.
    pub read: Option<(u64, BTreeMap<String, bool>)>,
}

/// The width that a window has for the columns.
pub fn room(window_width: f32, has_panel: bool) -> f32 {
    window_width - GUTTER - SCROLL_BAR - if has_panel { INSPECTOR_WIDTH } else { 0.0 }
}

/// A generous guess at the width of a cell with this text.
pub fn width_of(text: &str) -> f32 {
    (text_width(text) + 22.0).round()
}

impl Columns {
    pub fn refresh(&mut self, workspace: &Workspace, choices: &BTreeMap<String, bool>) {
        let now = Some((workspace.pack.document.revision(), choices.clone()));
        if self.read == now {
            return;
        }
        self.read = now;
        let pack = workspace.contents();
        let [cursor, anchor] =
            [self.cursor, self.anchor].map(|index| self.shown.get(index).cloned());
        self.offered = columns(pack);
        self.offered.retain(|column| *column != Column::Figure(Figure::Number));
        // The main figures, such as the grade, come before the editable settings and props.
        self.offered.sort_by_key(|column| match column {
            Column::Id | Column::Title | Column::Figure(Figure::Pack) => 0,
            Column::Figure(Figure::Grade | Figure::Score | Figure::Target | Figure::Seconds) => 1,
            Column::Figure(figure) if Figure::OF_PLAYERS.contains(figure) => 1,
            Column::Setting(setting) if every_level::ALL.contains(setting) => 2,
            Column::Prop(_) => 3,
            _ => 4,
        });
        let is_shown = |column: &&Column| match choices.get(&column.name()) {
            _ if **column == Column::Id => true,
            Some(&is_shown) => is_shown,
            None => self.shown.contains(column) || is_usually_shown(column, pack),
        };
        self.shown = self.offered.iter().filter(is_shown).cloned().collect();
        let index =
            |column: Option<Column>| self.shown.iter().position(|one| Some(one) == column.as_ref());
        self.cursor = index(cursor).unwrap_or(0);
        self.anchor = index(anchor).unwrap_or(self.cursor);
        for column in &self.shown {
            let cells = rows(pack).take(SAMPLED).map(|row| width_of(&column.shown(row)));
            // The heading has room for the sign of a sort.
            let heading = width_of(&column.label()) + 10.0;
            let width = self.widths.entry(column.name()).or_insert(least_width(column, pack));
            *width = cells.fold(heading.max(*width), f32::max).min(WIDEST);
        }
    }

    pub fn current(&self) -> Option<&Column> {
        self.shown.get(self.cursor)
    }

    /// Without a column it selects all.
    pub fn select(&mut self, column: Option<usize>, extends: bool) {
        let last = self.shown.len().saturating_sub(1);
        self.cursor = column.unwrap_or(0).min(last);
        self.anchor = match column {
            None => last,
            Some(_) if extends => self.anchor,
            Some(_) => self.cursor,
        };
    }

    pub fn selected(&self) -> RangeInclusive<usize> {
        self.cursor.min(self.anchor)..=self.cursor.max(self.anchor)
    }

    pub fn width(&self, index: usize) -> f32 {
        let width = self.shown.get(index).and_then(|column| self.widths.get(&column.name()));
        width.copied().unwrap_or(USUAL_WIDTH)
    }

    /// The id, and those that follow the skipped ones as far as they begin within `room`.
    pub fn in_sight(&self, room: f32) -> Vec<usize> {
        let mut used = 0.0;
        let skipped = self.skipped.min(self.last_scroll(room));
        let begins_within = |&index: &usize| {
            let start = used;
            used += self.width(index) + 1.0;
            start < room
        };
        let indices = (0..self.shown.len()).filter(|&index| index == 0 || index > skipped);
        indices.take_while(begins_within).collect()
    }

    /// The fewest that must be skipped for the column at `index` to be wholly in sight.
    fn skips_to_show(&self, index: usize, room: f32) -> usize {
        let mut used = self.width(0);
        let fits = |&before: &usize| {
            used += self.width(before) + 1.0;
            used <= room
        };
        index - (1..=index).rev().take_while(fits).count().max(1).min(index)
    }

    /// The highest that `skipped` can be.
    pub fn last_scroll(&self, room: f32) -> usize {
        self.skips_to_show(self.shown.len().saturating_sub(1), room)
    }

    pub fn scroll_by(&mut self, columns: isize, room: f32) {
        let last = self.last_scroll(room);
        self.skipped = self.skipped.min(last).saturating_add_signed(columns).min(last);
    }

    pub fn reveal(&mut self, room: f32) {
        if self.cursor > 0 {
            self.skipped =
                self.skipped.clamp(self.skips_to_show(self.cursor, room), self.cursor - 1);
        }
    }
}

/// A setting is shown if it is a limit, or once some level has changed it.
fn is_usually_shown(column: &Column, pack: &Contents) -> bool {
    match column {
        Column::Id | Column::Title | Column::Tags | Column::Prop(_) => true,
        Column::Notes => false,
        Column::Draft => pack.levels().any(|entry| entry.level.draft),
        Column::Setting(setting) => {
            let default = setting.default();
            setting.role == Role::Allowance
                || pack
                    .levels()
                    .any(|entry| setting.get(&entry.level).is_some_and(|own| own != default))
        }
        Column::Figure(figure) => {
            matches!(
                figure,
                Figure::Grade | Figure::Score | Figure::Seconds | Figure::Pairs | Figure::Pack
            ) || Figure::OF_PLAYERS.contains(figure)
        }
    }
}

/// A column's starting width. Lists and drop-downs need room even while empty, and grades arrive
/// only after the first layout.
fn least_width(column: &Column, pack: &Contents) -> f32 {
    match column.cell_type(&pack.header) {
        Some(own) if own.list || !own.choices.is_empty() => 124.0,
        _ if matches!(column, Column::Tags | Column::Figure(Figure::Grade | Figure::Verdict)) => {
            USUAL_WIDTH
        }
        _ => 0.0,
    }
}
