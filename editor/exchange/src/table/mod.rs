//! A pack's table as a spreadsheet has it: in CSV, in xlsx and on the clipboard.

mod changes;
pub(crate) mod delimited;
mod guard;
mod ids;
mod sheet;
mod write;

pub use changes::{Applied, apply};
pub use delimited::{from_clipboard, to_clipboard};
pub(crate) use ids::Ids;
pub use sheet::Sheet;
pub(crate) use sheet::{Form, Line};
pub use write::{TableFormat, output};
