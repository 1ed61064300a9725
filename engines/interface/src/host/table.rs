//! What a host holds, by handle.

use crate::failure::Failure;

/// A map from handles to values, as a list that is sorted by handle.
pub struct Table<T> {
    /// What the entries are, for errors.
    name: &'static str,
    entries: Vec<(u32, T)>,
}

impl<T> Table<T> {
    pub fn new(name: &'static str) -> Self {
        Self { name, entries: Vec::new() }
    }

    fn place(&self, handle: u32) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&handle, |&(handle, _)| handle)
    }

    pub fn insert(&mut self, handle: u32, value: T) {
        let (Ok(place) | Err(place)) = self.place(handle);
        self.entries.insert(place, (handle, value));
    }

    pub fn get(&mut self, handle: u32) -> Result<&mut T, Failure> {
        let place = self.place(handle).map_err(|_| Failure::stale(self.name, handle))?;
        Ok(&mut self.entries[place].1)
    }

    pub fn remove(&mut self, handle: u32) -> Result<T, Failure> {
        let place = self.place(handle).map_err(|_| Failure::stale(self.name, handle))?;
        Ok(self.entries.remove(place).1)
    }
}
