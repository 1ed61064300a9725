use std::collections::BTreeMap;

/// A value shaped like JSON: a piece of the game's own data, or one of its
/// [rules](crate::Game::rules).
///
/// ```
/// use gridwright_runtime::{Pack, Prop};
///
/// let pack = Pack::parse(r#"Pack(format: 1, id: "demo", levels: [
///     Level(id: "one", props: {"coins": 30}, puzzle: Link(rows: ["**"])),
/// ])"#)?;
/// assert_eq!(pack.levels()[0].prop("coins"), Some(&Prop::Int(30)));
/// # Ok::<(), gridwright_runtime::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Prop {
    /// No value.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number written without a point.
    Int(i64),
    /// Any other number. It is always finite.
    Float(f64),
    /// A string.
    Text(String),
    /// Values in order.
    List(Vec<Prop>),
    /// Values by name.
    Map(BTreeMap<String, Prop>),
}
