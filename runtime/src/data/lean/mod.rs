//! A reader of the RON that Gridwright writes, for the engines' interface.
//!
//! The `ron` crate adds 60 KB gzipped to the WebAssembly module, which may have 220 KB in all.
//! This reader feeds the same types, so every check on a pack still runs. It takes comments and
//! any layout, and refuses the rest of RON, such as raw strings and hexadecimal. A property test
//! holds it to this: whatever it accepts, `ron` reads as the same value.

mod scanner;

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};

use super::read::{Syntax, SyntaxError, error_at};
use scanner::{Number, Scanner, expected};

pub struct Lean;

impl Syntax for Lean {
    fn read<T: DeserializeOwned>(text: &str, unwraps_variants: bool) -> Result<T, SyntaxError> {
        let scanner = Scanner::new(text);
        let mut reader = Reader { scanner, unwraps_variants, is_unwrapped: false };
        reader.whole().map_err(|error| {
            let error = error_at(text, reader.scanner.token_start, *error.0);
            SyntaxError { end_column: error.column, error }
        })
    }
}

/// One pointer wide, which keeps every `?` in the derived code small.
#[derive(Debug)]
#[allow(clippy::box_collection)]
pub struct Error(Box<String>);

impl Error {
    fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(cause.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(cause.to_string())
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    /// RON's `unwrap_variant_newtypes`: `Link(rows: […])` for `Link((rows: […]))`.
    unwraps_variants: bool,
    /// Whether a variant's bracket has just opened, so that a struct or tuple in it has no brackets
    /// of its own.
    is_unwrapped: bool,
}

impl Reader<'_> {
    fn whole<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        self.attributes()?;
        let value = T::deserialize(&mut *self)?;
        if self.scanner.peek().is_some() { Err(expected("the end")) } else { Ok(value) }
    }

    /// `#![enable(…)]` may name only what is in force anyway.
    fn attributes(&mut self) -> Result<(), Error> {
        let scanner = &mut self.scanner;
        while scanner.take(b'#') {
            scanner.expect(b'!')?;
            scanner.expect(b'[')?;
            if !scanner.take_name("enable") {
                return Err(expected("`enable`"));
            }
            scanner.expect(b'(')?;
            loop {
                match scanner.name() {
                    "implicit_some" => {}
                    "unwrap_variant_newtypes" if self.unwraps_variants => {}
                    "unwrap_variant_newtypes" => {
                        return Err(expected("a record, but this is a pack"));
                    }
                    _ => return Err(expected("an extension that an export has")),
                }
                if !scanner.has_item(false, b')')? {
                    break;
                }
            }
            scanner.expect(b')')?;
            scanner.expect(b']')?;
        }
        Ok(())
    }

    /// Opens a struct or a tuple, and says whether it has brackets of its own.
    fn open_round(&mut self, name: &str) -> Result<bool, Error> {
        if std::mem::take(&mut self.is_unwrapped) {
            return Ok(false);
        }
        self.scanner.take_name(name);
        if self.scanner.is_outermost() && self.scanner.peek() != Some(b'(') {
            let found = self.scanner.next_few_characters();
            return Err(expected(&format!(
                "the RON of a `{name}`, but the text begins with `{found}`"
            )));
        }
        self.scanner.open(b'(').map(|()| true)
    }

    fn open_variant(&mut self) -> Result<(), Error> {
        self.is_unwrapped = self.unwraps_variants;
        self.scanner.open(b'(')
    }

    fn open(&mut self, bracket: u8) -> Result<(), Error> {
        self.is_unwrapped = false;
        self.scanner.open(bracket)
    }

    /// Closes a tuple or a variant, whose last item may have a comma.
    fn close_round(&mut self) -> Result<(), Error> {
        self.is_unwrapped = false;
        self.scanner.has_item(false, b')')?;
        self.scanner.close(b')')
    }
}

macro_rules! forward {
    ($($method:ident)* => $target:ident) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Error;

    /// Only props use this.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.scanner.peek() {
            Some(b'"') => self.deserialize_str(visitor),
            Some(b'[') => self.deserialize_seq(visitor),
            Some(b'{') => self.deserialize_map(visitor),
            Some(b'-' | b'0'..=b'9') => self.deserialize_f64(visitor),
            _ => match self.scanner.name() {
                name @ ("true" | "false") => visitor.visit_bool(name == "true"),
                "None" | "null" => visitor.visit_unit(),
                _ => Err(expected("a number, a string, true, false, None, a list or a map")),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.scanner.name() {
            name @ ("true" | "false") => visitor.visit_bool(name == "true"),
            _ => Err(expected("true or false")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.scanner.number()? {
            Number::Unsigned(number) => visitor.visit_u64(number),
            Number::Signed(number) => visitor.visit_i64(number),
            Number::Float(number) => visitor.visit_f64(number),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.scanner.string()?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.scanner.name())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.scanner.take_name("None") {
            return visitor.visit_none();
        }
        let is_spelt_out = self.scanner.take_name("Some");
        if is_spelt_out {
            self.open_variant()?;
        }
        let value = visitor.visit_some(&mut *self)?;
        if is_spelt_out {
            self.is_unwrapped = false;
            self.scanner.close(b')')?;
        }
        Ok(value)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.open(b'[')?;
        let value = visitor.visit_seq(Items::until(b']', self))?;
        self.scanner.close(b']').map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.open(b'{')?;
        let value = visitor.visit_map(Items::until(b'}', self))?;
        self.scanner.close(b'}').map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        let has_brackets = self.open_round("")?;
        let value = visitor.visit_seq(Items::until(b')', self))?;
        if has_brackets {
            self.close_round()?;
        }
        Ok(value)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let has_brackets = self.open_round(name)?;
        let value = visitor.visit_map(Items::until(b')', self))?;
        if has_brackets {
            self.scanner.close(b')')?;
        }
        Ok(value)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.is_unwrapped = false;
        visitor.visit_enum(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.scanner.skip_value();
        visitor.visit_unit()
    }

    forward!(deserialize_string => deserialize_str);
    forward!(deserialize_u8 deserialize_u32 deserialize_u64 deserialize_i32 => deserialize_f64);

    // No pack or record has these.
    serde::forward_to_deserialize_any! {
        u16 i8 i16 i64 f32 char bytes byte_buf unit unit_struct newtype_struct tuple_struct
    }
}

/// The items of a list, tuple, map or struct.
struct Items<'r, 'a> {
    reader: &'r mut Reader<'a>,
    bracket: u8,
    is_first: bool,
}

impl<'r, 'a> Items<'r, 'a> {
    fn until(bracket: u8, reader: &'r mut Reader<'a>) -> Self {
        Self { reader, bracket, is_first: true }
    }

    fn next<'de, S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        if self.reader.scanner.has_item(std::mem::take(&mut self.is_first), self.bracket)? {
            seed.deserialize(&mut *self.reader).map(Some)
        } else {
            Ok(None)
        }
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.next(seed)
    }
}

impl<'de> de::MapAccess<'de> for Items<'_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.next(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.reader.scanner.expect(b':')?;
        seed.deserialize(&mut *self.reader)
    }
}

impl<'de> de::EnumAccess<'de> for &mut Reader<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.scanner.name()))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Reader<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        self.open_variant()?;
        let value = seed.deserialize(&mut *self)?;
        self.close_round().map(|()| value)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}
