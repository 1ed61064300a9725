//! Reads a map by names.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

/// Unlike serde's own maps, this refuses a repeated name, whose first value would be lost.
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
