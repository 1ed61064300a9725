//! Ties a setting to the struct field that holds it.

use gridwright_runtime::data::{Level, Puzzle};

use crate::value::Value;

/// Made by `field!`.
#[derive(Clone, Copy)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) default: fn() -> Value,
    pub(crate) example: fn() -> Value,
    pub(crate) access: Access,
}

#[derive(Clone, Copy)]
pub(crate) enum Access {
    Level { get: fn(&Level) -> Value, set: fn(&mut Level, &Value) },
    Puzzle { get: fn(&Puzzle) -> Option<Value>, set: fn(&mut Puzzle, &Value) },
}

/// `field!(Link.border)` or `field!(Level.hints)`. The default is what the struct's `new` gives.
macro_rules! field {
    (Level.$name:ident) => {{
        use gridwright_runtime::data::{Grid, Level, Puzzle, link::Link};
        use $crate::setting::{Access, Field, SettingType};
        Field {
            name: stringify!($name),
            default: || Level::new("", Puzzle::Link(Link::new(Grid::default()))).$name.to_value(),
            example: || Level::new("", Puzzle::Link(Link::new(Grid::default()))).$name.example(),
            access: Access::Level {
                get: |level| level.$name.to_value(),
                set: |level, value| level.$name.assign(value),
            },
        }
    }};
    ($kind:ident.$name:ident) => {{
        use gridwright_runtime::data::{Grid, Puzzle};
        use $crate::setting::{Access, Field, SettingType};
        Field {
            name: stringify!($name),
            default: || $kind::new(Grid::default()).$name.to_value(),
            example: || $kind::new(Grid::default()).$name.example(),
            access: Access::Puzzle {
                get: |puzzle| match puzzle {
                    Puzzle::$kind(own) => Some(own.$name.to_value()),
                    _ => None,
                },
                set: |puzzle, value| {
                    if let Puzzle::$kind(own) = puzzle {
                        own.$name.assign(value);
                    }
                },
            },
        }
    }};
}
pub(crate) use field;

/// A type that a setting can have: `bool`, `u32`, `Option<u32>`, `String`, an enum listed by `choices!`, or a
/// `Vec` of numbers or of such an enum.
pub trait SettingType: Sized {
    fn to_value(&self) -> Value;

    /// A value that shows the whole type. A list has one item.
    fn example(&self) -> Value {
        self.to_value()
    }

    fn from_value(value: &Value) -> Option<Self>;

    fn assign(&mut self, value: &Value) {
        match Self::from_value(value) {
            Some(typed) => *self = typed,
            None => debug_assert!(false, "{value:?} is not of this setting's type"),
        }
    }
}

macro_rules! plain_type {
    ($type:ty, $variant:ident) => {
        impl SettingType for $type {
            fn to_value(&self) -> Value {
                Value::$variant(*self)
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(typed) = value { Some(*typed) } else { None }
            }
        }
    };
}

plain_type!(bool, Switch);
plain_type!(u32, Number);
plain_type!(Option<u32>, Limit);

impl SettingType for String {
    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.clone()) } else { None }
    }
}

impl<T: SettingType + Default> SettingType for Vec<T> {
    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn example(&self) -> Value {
        Value::List(vec![T::default().to_value()])
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::List(items) = value else { return None };
        items.iter().map(T::from_value).collect()
    }
}

/// Lets an enum be a setting. Each variant gets its label, and the first pack format that has it.
macro_rules! choices {
    ($type:ident { $($variant:ident => ($label:expr, $format:literal)),* $(,)? }) => {
        impl $crate::setting::SettingType for $type {
            fn to_value(&self) -> $crate::value::Value {
                use $crate::value::{Choice, Value};
                fn choice(variant: &$type) -> Choice {
                    let all = || vec![$(choice(&$type::$variant)),*];
                    match variant {
                        $($type::$variant => {
                            Choice { name: stringify!($variant), label: $label, format: $format, all }
                        })*
                    }
                }
                Value::Choice(choice(self))
            }

            fn from_value(value: &$crate::value::Value) -> Option<Self> {
                [$($type::$variant),*].into_iter().find(|variant| variant.to_value() == *value)
            }
        }
    };
}
pub(crate) use choices;
