//! Reads lists and maps whose length has a limit.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::Cell;

/// Reads a list, and stops at once when it passes `limit`.
pub(crate) fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    limit: usize,
    what: &'static str,
) -> Result<Vec<T>, D::Error> {
    struct Limited<T> {
        limit: usize,
        what: &'static str,
        items: PhantomData<T>,
    }

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Limited<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "a list of {}", self.what)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == self.limit {
                    return Err(Error::custom(format!(
                        "the limit is {} {}",
                        self.limit, self.what
                    )));
                }
                list.push(item);
            }
            Ok(list)
        }
    }

    from.deserialize_seq(Limited { limit, what, items: PhantomData })
}

/// Reads a list of up to `limit` cells, each as `(row, column)`.
pub(crate) fn cells_at_most<'de, D: Deserializer<'de>>(
    from: D,
    limit: usize,
    what: &'static str,
) -> Result<Vec<Cell>, D::Error> {
    let pairs: Vec<(i32, i32)> = at_most(from, limit, what)?;
    Ok(pairs.into_iter().map(|(row, col)| Cell::new(row, col)).collect())
}

/// Reads a map of up to `limit` names. It refuses a repeated name, where serde's own maps would
/// drop the first value.
pub(super) fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    what: &'static str,
    limit: usize,
) -> Result<BTreeMap<String, T>, D::Error> {
    from.deserialize_map(ByName { what, limit, values: PhantomData })
}

struct ByName<T> {
    what: &'static str,
    limit: usize,
    values: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ByName<T> {
    type Value = BTreeMap<String, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a map of {}s by their names", self.what)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let Self { what, limit, .. } = self;
        let mut map = BTreeMap::new();
        while let Some(name) = entries.next_key::<String>()? {
            if map.contains_key(&name) {
                return Err(Error::custom(format!("the {what} {name:?} is there twice")));
            }
            if map.len() == limit {
                return Err(Error::custom(format!("more than the limit of {limit} {what}s")));
            }
            map.insert(name, entries.next_value()?);
        }
        Ok(map)
    }
}
