//! What can be done to a range of cells. Each is one step, which changes all of them or none.

use std::collections::HashSet;

use gridwright_exchange::table::{self as sheets, Sheet, from_clipboard, to_clipboard};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::table::{self, CellEdit, CellValue, Column, Formula, Row, columns};

use crate::window::editor::action::{Action, Fill};
use crate::window::editor::workspace::Workspace;
use crate::window::fields::LINE_BREAK;

/// How many of a refused sheet's faults are shown.
const MOST_SHOWN: usize = 5;

pub struct Selection {
    /// The indices of the entries, from the top down.
    pub entries: Vec<usize>,
    pub columns: Vec<Column>,
}

pub fn on_one_line(text: &str) -> String {
    text.replace('\n', LINE_BREAK)
}

pub fn report(outcome: Result<Action, Text>) -> Action {
    outcome.unwrap_or_else(|fault| Action::show_message(text!("cells-refused", faults = fault)))
}

fn row(entry: usize, workspace: &Workspace) -> Row<'_> {
    workspace.list.row(entry, workspace.contents())
}

impl Selection {
    /// An edit for each cell that can be written, by its place in the selection.
    fn edits(
        &self,
        workspace: &Workspace,
        text: impl Fn(usize, usize) -> Option<String>,
    ) -> Vec<CellEdit> {
        let mut edits = Vec::new();
        for (down, &entry) in self.entries.iter().enumerate() {
            let level = &workspace.contents().entries[entry].level;
            for (across, column) in self.columns.iter().enumerate() {
                if !column.is_read_only() && column.applies_to(level) {
                    edits.extend(text(down, across).map(|text| CellEdit {
                        entry,
                        column: column.clone(),
                        text,
                    }));
                }
            }
        }
        edits
    }

    pub fn store(&self, text: &str, workspace: &mut Workspace) -> Result<Action, Text> {
        let edits = self.edits(workspace, |_, _| Some(text.into()));
        apply(text!("step-cells"), &edits, workspace)
    }

    /// Where numbers go, text that begins with `=` is a formula.
    pub fn store_typed(&self, text: &str, workspace: &mut Workspace) -> Result<Action, Text> {
        let takes_numbers = |column: &Column| column.takes_numbers(&workspace.contents().header);
        if text.trim_start().starts_with(['=', '＝']) && self.columns.iter().all(takes_numbers) {
            self.fill(text, workspace)
        } else {
            self.store(&text.replace(LINE_BREAK, "\n"), workspace)
        }
    }

    /// Restores the defaults. An id has none, and stays.
    pub fn clear(&self, workspace: &mut Workspace) -> Action {
        let edits = self
            .edits(workspace, |_, across| (self.columns[across] != Column::Id).then(String::new));
        report(apply(text!("step-cells"), &edits, workspace))
    }

    pub fn fill_down(&self, workspace: &mut Workspace) -> Action {
        let [top, _, ..] = self.entries[..] else {
            return Action::Notify(text!("fill-down-advice"));
        };
        let first = |_, across: usize| {
            let column = &self.columns[across];
            (*column != Column::Id).then(|| column.value(row(top, workspace)).to_string())
        };
        let edits = self.edits(workspace, first);
        report(apply(text!("step-fill"), &edits, workspace))
    }

    pub fn copy(&self, workspace: &Workspace, has_headings: bool) -> Action {
        let headings = has_headings
            .then(|| self.columns.iter().map(|column| CellValue::Text(column.name())).collect());
        let values = |&entry: &usize| {
            self.columns.iter().map(|column| column.value(row(entry, workspace))).collect()
        };
        let copied = to_clipboard(headings.into_iter().chain(self.entries.iter().map(values)));
        let count = self.entries.len() * self.columns.len();
        Action::Copy(copied, None).and(Action::Notify(text!("cells-copied", count = count)))
    }

    /// Fills the first column, once the levels are graded if the formula needs that.
    pub fn fill(&self, formula: &str, workspace: &mut Workspace) -> Result<Action, Text> {
        let Some(column) = self.columns.first().cloned() else { return Ok(Action::None) };
        let contents = workspace.contents();
        let formula = Formula::parse(formula, &columns(contents))?;
        let entries = Vec::from_iter(self.entries.iter().map(|&at| contents.entries[at].clone()));
        let is_graded = entries.iter().all(|entry| entry.results.rating.get().is_some());
        let must_wait = formula.needs_check() && !is_graded;
        let order = Box::new(Fill { entries, column, formula });
        if must_wait { Ok(Action::GradeAndFill(order)) } else { fill(&order, workspace) }
    }
}

/// A level for which the formula has no number is left as it is, and counted.
pub fn fill(
    Fill { entries, column, formula }: &Fill,
    workspace: &mut Workspace,
) -> Result<Action, Text> {
    let keys = HashSet::<_>::from_iter(entries.iter().map(|entry| entry.key));
    let mut edits = Vec::new();
    let mut skipped = Vec::new();
    for (entry, row) in table::rows(workspace.contents()).enumerate() {
        if keys.contains(&row.entry.key) && column.applies_to(&row.entry.level) {
            match formula.text_for(column, row) {
                Ok(text) => edits.push(CellEdit { entry, column: column.clone(), text }),
                Err(reason) => skipped.push(reason.about(&row.entry.level.id)),
            }
        }
    }
    let levels = text!("level-count", count = edits.len());
    let notice = match skipped.first().cloned() {
        Some(reason) if edits.is_empty() => return Err(reason),
        Some(reason) => {
            text!("filled-some", levels = levels, count = skipped.len(), reason = reason)
        }
        None => text!("filled", levels = levels),
    };
    Ok(apply(text!("step-fill"), &edits, workspace)?.and(Action::Notify(notice)))
}

/// Cells that begin with their headings go to the levels that they name. Others fill the `selected`
/// cells if they repeat evenly over them, and else go from its corner `onwards`.
pub fn paste(
    text: &str,
    selected: &Selection,
    onwards: &Selection,
    workspace: &mut Workspace,
) -> Action {
    if let Some(sheet) = Sheet::pasted(text) {
        return apply_sheet(&sheet, workspace);
    }
    let block = from_clipboard(text, MAX_LEVELS + 1);
    let Some(width) = block.iter().map(|row| row.len().max(1)).max().filter(|_| !text.is_empty())
    else {
        return Action::None;
    };
    let entries = match selected.entries.len() {
        count if count > 0 && count % block.len() == 0 => Some(&selected.entries[..]),
        _ => onwards.entries.get(..block.len()),
    };
    let columns = match selected.columns.len() {
        count if count > 0 && count % width == 0 => Some(&selected.columns[..]),
        _ => onwards.columns.get(..width),
    };
    let (Some(entries), Some(columns)) = (entries, columns) else {
        return report(Err(text!("paste-overflows", rows = block.len(), columns = width)));
    };
    let target = Selection { entries: entries.into(), columns: columns.into() };
    let cell = |down: usize, across: usize| block[down % block.len()].get(across % width).cloned();
    let edits =
        target.edits(workspace, |down, across| Some(cell(down, across).unwrap_or_default()));
    let notice = match edits.len() {
        0 => text!("column-read-only"),
        count => text!("cells-pasted", count = count),
    };
    report(
        apply(text!("step-paste"), &edits, workspace)
            .map(|pasted| pasted.and(Action::Notify(notice))),
    )
}

pub fn apply_sheet(sheet: &Sheet, workspace: &mut Workspace) -> Action {
    // A row could mean either of two levels with its id.
    if workspace.contents().ids().len() < workspace.contents().entries.len() {
        return Action::Notify(text!("only-in-one-pack"));
    }
    let mut outcome = Err(Vec::new());
    workspace
        .pack
        .document
        .edit_pack(text!("step-cells"), None, |pack| outcome = sheets::apply(sheet, pack));
    match outcome {
        Ok(applied) => {
            let note = applied.notes.first().cloned().map_or(Action::None, Action::show_message);
            Action::Edited.and(Action::Notify(applied.summary())).and(note)
        }
        Err(faults) => {
            let shown = Vec::from_iter(faults.iter().take(MOST_SHOWN).map(Text::in_full));
            Action::show_message(text!("cells-refused", faults = shown.join("\n\n")))
        }
    }
}

/// The error is about the first cell that is refused.
fn apply(step: Text, edits: &[CellEdit], workspace: &mut Workspace) -> Result<Action, Text> {
    let focus = edits.first().map(|edit| workspace.contents().entries[edit.entry].key);
    let mut outcome = Ok(0);
    workspace.pack.document.edit_pack(step, focus, |pack| outcome = table::apply(pack, edits));
    match outcome.err().and_then(|faults| faults.into_iter().next()) {
        None => Ok(Action::Edited),
        Some((_, fault)) if edits.len() == 1 => Err(fault),
        Some((index, fault)) => {
            let CellEdit { entry, column, text } = &edits[index];
            let id = &workspace.contents().entries[*entry].level.id;
            Err(fault.about(text!("cell-place", id = id, column = column.label(), value = text)))
        }
    }
}
