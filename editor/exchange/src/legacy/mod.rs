//! The conventions of a game's own files. Import reads by them, and the legacy exports write by them.

mod binding;
mod datum;
mod dialect;
mod layer;
mod layout;
mod marks;
mod path;
mod recipe;
mod recipe_file;

pub use binding::{Binding, Target, parse_setting};
pub(crate) use datum::setting_text;
pub use datum::{Datum, prop_from_text, scalar_text};
pub use dialect::Dialect;
pub use layer::{LayerBinding, LayerTarget};
pub(crate) use layout::flip_rows;
pub use layout::{BlankRows, Numbering, RowsAs, parse_size};
pub use path::{DataPath, Selector, Step, without_numbers};
pub use recipe::{Flag, Recipe, Role};

/// The prop that holds the key under which a game keeps a group of levels.
pub const KEY_PROP: &str = "key";
