//! XML, property lists and YAML, each read into the tree that code is read into.

mod plist;
pub mod xml;
pub mod yaml;
