//! What an edited sheet changes in its pack.

use std::collections::{BTreeMap, HashMap};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::table::{self, CellEdit, CellValue, Column, Row, columns};

use super::guard::is_mangled;
use super::ids::Ids;
use super::sheet::{Line, Sheet};

/// A heading that begins with this is the designer's own, and is passed over.
const OWN_COLUMN: char = '#';
/// What a failed formula shows in Excel. The last is Google Sheets'.
const SPREADSHEET_ERRORS: [&str; 10] = [
    "#CALC!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!",
    "#ERROR!",
];

pub struct Applied {
    /// How many levels changed.
    pub count: usize,
    /// The names of the columns in which they did.
    columns: Vec<String>,
    pub notes: Vec<Text>,
}

impl Applied {
    pub fn summary(&self) -> Text {
        let levels = text!("level-count", count = self.count);
        match self.count {
            0 => text!("table-unchanged"),
            _ => text!("table-applied", levels = levels, columns = self.columns.join(", ")),
        }
    }
}

/// Changes all the levels that the sheet names, or else none, and then says all that is wrong.
pub fn apply(sheet: &Sheet, pack: &mut Contents) -> Result<Applied, Vec<Text>> {
    let headings = read_headings(sheet, pack)?;
    let mut reading = Reading {
        pack,
        ids: Ids::of(pack),
        rows: HashMap::new(),
        edits: Vec::new(),
        mangled: Vec::new(),
        is_encoding_confirmed: false,
        faults: Vec::new(),
    };
    for (&row, line) in &sheet.lines {
        if let Err(fault) = reading.read_line(row, line, &headings) {
            reading.faults.push((row, fault.about(text!("table-row", row = row))));
        }
    }
    let Reading { rows, edits, mangled, mut faults, is_encoding_confirmed, .. } = reading;
    if let Some(encoding) = sheet.guessed_encoding.filter(|_| !is_encoding_confirmed)
        && let Some(edit) = edits.iter().find(|edit| !edit.text.is_ascii())
    {
        return Err(vec![text!("table-encoding", encoding = encoding, sample = &edit.text)]);
    }

    let mut changed = pack.clone();
    let outcome = table::apply(&mut changed, &edits);
    for (index, fault) in outcome.clone().err().into_iter().flatten() {
        let CellEdit { entry, column, text } = &edits[index];
        let row = rows[entry];
        faults.push((
            row,
            fault.about(text!("table-cell", row = row, column = column.name(), value = text)),
        ));
    }
    if !faults.is_empty() {
        faults.sort_by_key(|(row, _)| *row);
        return Err(faults.into_iter().map(|(_, fault)| fault).collect());
    }
    let differs = |edit: &CellEdit| {
        value(pack, edit.entry, &edit.column) != value(&changed, edit.entry, &edit.column)
    };
    let is_changed =
        |column: &&Column| edits.iter().any(|edit| edit.column == **column && differs(edit));
    let columns = headings.values().flatten().filter(is_changed).map(Column::name).collect();
    let note = (!mangled.is_empty()).then(|| text!("table-mangled", texts = text::list(&mangled)));
    let known = table::columns(pack);
    let made = headings.values().flatten().filter(|column| !known.contains(column));
    let misspelt = made.filter(|column| matches!(column, Column::Prop(_))).filter_map(|column| {
        let meant = Column::nearest(&column.name(), &known)?;
        Some(text!("table-new-prop", name = column.name(), meant = meant))
    });
    let notes = note.into_iter().chain(misspelt).collect();
    *pack = changed;
    Ok(Applied { count: outcome.unwrap_or(0), columns, notes })
}

fn value(pack: &Contents, entry: usize, column: &Column) -> CellValue {
    column.value(Row { entry: &pack.entries[entry], number: None, header: &pack.header })
}

/// `None` for a column that is passed over.
type Headings = BTreeMap<usize, Option<Column>>;

fn read_headings(sheet: &Sheet, pack: &Contents) -> Result<Headings, Vec<Text>> {
    let mut known = columns(pack);
    known.extend(Column::fixed());
    let mut headings = Headings::new();
    let mut faults = Vec::new();
    for (&place, name) in &sheet.headings {
        let column = Column::named(name, &known);
        if column.is_none() && !name.trim_start().starts_with(OWN_COLUMN) {
            faults.push(match Column::nearest(name, &known) {
                Some(meant) => text!("column-misspelt", name = name, meant = meant),
                None => text!("table-unknown-column", name = name),
            });
        }
        let column = column.filter(|column| !column.is_read_only());
        if column.is_some() && headings.values().any(|earlier| *earlier == column) {
            faults.push(text!("table-column-twice", name = name));
        }
        headings.insert(place, column);
    }
    if faults.is_empty() { Ok(headings) } else { Err(faults) }
}

struct Reading<'a> {
    pack: &'a Contents,
    ids: Ids<'a>,
    /// The row that names each entry.
    rows: HashMap<usize, usize>,
    edits: Vec<CellEdit>,
    /// The texts that are kept, since a spreadsheet has changed them unasked.
    mangled: Vec<String>,
    /// Whether some non-ASCII cell equals the pack's text, which confirms a guessed encoding.
    is_encoding_confirmed: bool,
    faults: Vec<(usize, Text)>,
}

impl Reading<'_> {
    fn read_line(&mut self, row: usize, line: &Line, headings: &Headings) -> Result<(), Text> {
        let cell = |place: &usize| line.get(place).cloned().unwrap_or(Ok(String::new()));
        let mut columns = Vec::from_iter(
            headings.iter().filter_map(|(place, column)| Some((place, column.as_ref()?))),
        );
        if let Some((_, stray)) = line.iter().find(|(place, _)| !headings.contains_key(place)) {
            return Err(text!("table-stray-cell", value = stray.clone().unwrap_or_default()));
        }
        // A row of sums beneath the figures changes nothing.
        if columns.iter().all(|(place, _)| !line.contains_key(place)) {
            return Ok(());
        }
        let id = columns.extract_if(.., |(_, column)| **column == Column::Id).next();
        let id = id.map_or(Ok(String::new()), |(place, _)| cell(place))?;
        let entry = self.ids.find(&id).ok_or_else(|| match id.is_empty() {
            true => text!("table-no-id"),
            false => text!("no-such-level", id = &id),
        })?;
        if let Some(first) = self.rows.get(&entry) {
            return Err(text!("table-row-twice", id = &id, row = *first));
        }
        self.rows.insert(entry, row);
        self.is_encoding_confirmed |= !id.is_ascii();
        for (place, column) in columns {
            let text = cell(place).map_err(|fault| fault.about(column.name()))?;
            match value(self.pack, entry, column) {
                CellValue::Text(present) if present == text => {
                    self.is_encoding_confirmed |= !text.is_ascii()
                }
                CellValue::Text(present) if is_mangled(&present, &text) => {
                    self.mangled.push(present)
                }
                CellValue::Text(present) if !present.is_ascii() && text.contains("??") => {
                    return Err(text!("table-lost-letters", value = text).about(column.name()));
                }
                _ if SPREADSHEET_ERRORS.contains(&text.trim()) => {
                    return Err(text!("formula-failed", cell = column.name(), value = text));
                }
                _ => self.edits.push(CellEdit { entry, column: column.clone(), text }),
            }
        }
        Ok(())
    }
}
