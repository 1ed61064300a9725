//! Reads a level's `props`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::Prop;

/// Well inside the parser's own limit, so that whatever is accepted can be saved and read again.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Props(pub BTreeMap<String, Prop>);

impl<'de> Deserialize<'de> for Props {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match (Value { depth: 0 }).deserialize(deserializer)? {
            Prop::Map(map) => Ok(Self(map)),
            _ => Err(Error::custom(r#"props must be a map, such as {"stars": 3}"#)),
        }
    }
}

/// Reads one prop's value, with the same limit on nesting as in a level. `null` is no value.
pub(super) fn unless_null<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Prop>, D::Error> {
    Ok(Some(Value { depth: 1 }.deserialize(from)?).filter(|value| *value != Prop::Null))
}

#[derive(Clone, Copy)]
struct Value {
    depth: u32,
}

impl Value {
    fn inner(self) -> Self {
        Self { depth: self.depth + 1 }
    }
}

impl<'de> DeserializeSeed<'de> for Value {
    type Value = Prop;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Prop, D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::custom(format!("props nest deeper than the limit of {MAX_DEPTH}")));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value {
    type Value = Prop;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, a string, true, false, None, a list or a map")
    }

    fn visit_unit<E: Error>(self) -> Result<Prop, E> {
        Ok(Prop::Null)
    }

    fn visit_none<E: Error>(self) -> Result<Prop, E> {
        Ok(Prop::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Prop, D::Error> {
        self.inner().deserialize(deserializer)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Prop, E> {
        Ok(Prop::Bool(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Prop, E> {
        Ok(Prop::Int(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Prop, E> {
        let too_large = |_| E::custom(format!("{value} is too large; put it in quotes"));
        i64::try_from(value).map(Prop::Int).map_err(too_large)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Prop, E> {
        if value.is_finite() {
            Ok(Prop::Float(value))
        } else {
            Err(E::custom("not a finite number"))
        }
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Prop, E> {
        Ok(Prop::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Prop, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(self.inner())? {
            list.push(item);
        }
        Ok(Prop::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Prop, A::Error> {
        let mut map = BTreeMap::new();
        while let Some(name) = entries.next_key::<String>()? {
            if map.contains_key(&name) {
                return Err(Error::custom(format!("the prop {name:?} is given twice")));
            }
            map.insert(name, entries.next_value_seed(self.inner())?);
        }
        Ok(Prop::Map(map))
    }
}
