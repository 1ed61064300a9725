//! One scanner of literals for JSON and for every language. It runs nothing, and its whole grammar
//! is: brackets hold items, commas and new statements separate them, and `=` or `:` names one.

mod escapes;
mod lexer;
mod scanner;
mod syntax;
mod tree;

pub use scanner::scan;
pub use syntax::Syntax;
pub use tree::{Group, Node, Value};
