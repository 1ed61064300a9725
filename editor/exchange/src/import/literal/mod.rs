//! One scanner of literals for JSON and for every language. It runs nothing, and its whole grammar
//! is: brackets hold items, commas and new statements separate them, and `=` or `:` names one.

mod escapes;
mod lexer;
mod scanner;
mod syntax;

pub use scanner::{MAX_TOKENS, scan, scan_lines};
pub use syntax::Syntax;
