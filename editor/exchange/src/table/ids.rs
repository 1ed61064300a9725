//! Finds levels by the ids in a sheet, in which a spreadsheet may have turned `007` into `7`.

use std::collections::HashMap;

use gridwright_workshop::contents::Contents;

use super::guard::as_number;

/// The index of each level among its pack's entries. Templates are left out.
pub struct Ids<'a> {
    exact: HashMap<&'a str, usize>,
    by_number: HashMap<u64, Vec<usize>>,
}

impl<'a> Ids<'a> {
    pub fn of(pack: &'a Contents) -> Self {
        let mut ids = Self { exact: HashMap::new(), by_number: HashMap::new() };
        for (index, entry) in
            pack.entries.iter().enumerate().filter(|(_, entry)| !entry.is_template)
        {
            ids.exact.insert(&entry.level.id, index);
            if let Some(number) = as_number(&entry.level.id) {
                ids.by_number.entry(number).or_default().push(index);
            }
        }
        ids
    }

    /// The levels that `id` may mean: the one with exactly this id, or else all whose ids are the
    /// same number.
    pub fn candidates(&self, id: &str) -> &[usize] {
        if let Some(index) = self.exact.get(id).or_else(|| self.exact.get(id.trim())) {
            return std::slice::from_ref(index);
        }
        as_number(id).and_then(|number| self.by_number.get(&number)).map_or(&[], Vec::as_slice)
    }

    /// `None` unless `id` can mean only one level.
    pub fn find(&self, id: &str) -> Option<usize> {
        if let [only] = self.candidates(id) { Some(*only) } else { None }
    }
}
