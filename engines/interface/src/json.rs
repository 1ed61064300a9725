//! Writes JSON straight into the reply. A library would not fit the WebAssembly module's size.

use std::collections::BTreeMap;

use gridwright_runtime::{Cell, Prop};

/// What can be written as JSON.
pub trait Json {
    fn write(&self, out: &mut String);
}

/// The fields of an object that is being written.
pub struct Fields<'a>(&'a mut String);

impl Fields<'_> {
    pub fn add(&mut self, name: &str, value: &dyn Json) -> &mut Self {
        if !self.0.ends_with('{') {
            self.0.push(',');
        }
        name.write(self.0);
        self.0.push(':');
        value.write(self.0);
        self
    }

    /// Leaves the field out if there is no value.
    pub fn add_some(&mut self, name: &str, value: Option<impl Json>) -> &mut Self {
        match value {
            Some(value) => self.add(name, &value),
            None => self,
        }
    }

    pub fn of_type(&mut self, name: &str) -> &mut Self {
        self.add("type", &name)
    }
}

pub fn write_object(out: &mut String, add_fields: impl FnOnce(&mut Fields)) {
    out.push('{');
    add_fields(&mut Fields(out));
    out.push('}');
}

/// An object whose fields a function adds.
pub struct Object<F: Fn(&mut Fields)>(pub F);

impl<F: Fn(&mut Fields)> Json for Object<F> {
    fn write(&self, out: &mut String) {
        write_object(out, &self.0);
    }
}

/// All that is beyond ASCII is escaped, so no engine can decode a reply wrongly.
impl Json for str {
    fn write(&self, out: &mut String) {
        let is_plain = |unit| matches!(unit, b' '..=b'~') && unit != b'"' && unit != b'\\';
        out.push('"');
        if self.bytes().all(is_plain) {
            out.push_str(self);
        } else {
            for unit in self.encode_utf16() {
                match u8::try_from(unit) {
                    Ok(byte) if is_plain(byte) => out.push(byte.into()),
                    Ok(b'"') => out.push_str("\\\""),
                    Ok(b'\n') => out.push_str("\\n"),
                    _ => out.push_str(&format!("\\u{unit:04x}")),
                }
            }
        }
        out.push('"');
    }
}

macro_rules! as_it_prints {
    ($($type:ty),*) => {$(
        impl Json for $type {
            fn write(&self, out: &mut String) {
                out.push_str(&self.to_string());
            }
        }
    )*};
}

as_it_prints!(bool, u8, i32, u32, usize, i64, u64);

/// The runtime's floats are all finite. The point tells them from whole numbers.
impl Json for f64 {
    fn write(&self, out: &mut String) {
        let digits = self.to_string();
        out.push_str(&digits);
        if !digits.contains('.') {
            out.push_str(".0");
        }
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<K: AsRef<str>, V: Json> Json for BTreeMap<K, V> {
    fn write(&self, out: &mut String) {
        write_object(out, |fields| {
            for (name, value) in self {
                fields.add(name.as_ref(), value);
            }
        });
    }
}

impl Json for Cell {
    fn write(&self, out: &mut String) {
        [self.row, self.col].write(out);
    }
}

impl Json for Prop {
    fn write(&self, out: &mut String) {
        match self {
            Self::Bool(value) => value.write(out),
            Self::Int(value) => value.write(out),
            Self::Float(value) => value.write(out),
            Self::Text(text) => text.write(out),
            Self::List(items) => items.write(out),
            Self::Map(map) => map.write(out),
            _ => out.push_str("null"),
        }
    }
}
