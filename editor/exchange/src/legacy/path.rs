//! Paths into a game's data, such as `levels[*].grid`.

use std::fmt;

/// One step from the root of a file to a value in it. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Key(&'a str),
    /// Of a list whose items are alike.
    Item(usize),
    /// Of a call or a tuple, in which each position has its own meaning.
    Argument(usize),
    /// Something without a name among named things, such as a function's body. Paths leave it out.
    Block(usize),
}

impl<'a> Step<'a> {
    /// Its key, unless that is only a number.
    pub fn name(self) -> Option<&'a str> {
        match self {
            Self::Key(key) if !key.bytes().all(|byte| byte.is_ascii_digit()) => Some(key),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Selector {
    /// In any case. `#` in it stands for any number.
    Key(String),
    /// `*`
    AnyKey,
    /// `[2]`
    Item(usize),
    /// `[*]`
    AnyItem,
}

/// A path into a file's data. It also selects the items of any lists at its end, so `[*]` may be
/// left out. A bare name selects the values of that name at any depth, and `.name` only the one at
/// the root.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DataPath {
    text: String,
    selectors: Vec<Selector>,
}

impl DataPath {
    /// Never fails, since a sheet or a layer can have any name.
    pub fn parse(text: &str) -> Self {
        let selectors = parse_selectors(text).unwrap_or_else(|| vec![Selector::Key(text.into())]);
        Self { text: text.into(), selectors }
    }

    pub fn from_selectors(selectors: Vec<Selector>) -> Self {
        let mut text = String::new();
        for selector in &selectors {
            let part = selector.to_string();
            let is_bare_name = matches!(selectors[..], [Selector::Key(_)]);
            if !part.starts_with('[') && (!text.is_empty() || is_bare_name) {
                text.push('.');
            }
            text += &part;
        }
        Self { text: if text.is_empty() { ".".into() } else { text }, selectors }
    }

    /// The path of the value at the end of `trail`, and of those like it in the same lists.
    pub fn of(trail: &[Step]) -> Self {
        Self::from_selectors(Self::selectors_of(trail))
    }

    pub fn selectors_of(trail: &[Step]) -> Vec<Selector> {
        let mut selectors = Vec::new();
        for step in trail {
            match *step {
                Step::Key(key) => {
                    while selectors.ends_with(&[Selector::AnyItem, Selector::AnyItem]) {
                        selectors.pop();
                    }
                    selectors.push(Selector::Key(key.into()));
                }
                Step::Item(_) => selectors.push(Selector::AnyItem),
                Step::Argument(at) => selectors.push(Selector::Item(at)),
                Step::Block(_) => {}
            }
        }
        selectors
    }

    pub fn selectors(&self) -> &[Selector] {
        &self.selectors
    }

    /// The last name in it.
    pub fn name(&self) -> Option<&str> {
        self.selectors.iter().rev().find_map(|selector| match selector {
            Selector::Key(key) => Some(&**key),
            _ => None,
        })
    }

    pub fn is_bare_name(&self) -> bool {
        self.name() == Some(&self.text)
    }

    /// Whether it selects the value at the end of `trail`.
    pub fn selects(&self, trail: &[Step]) -> bool {
        let name = trail.iter().rev().find_map(|step| step.name());
        name.is_some_and(|name| fits(&self.text, name)) || self.follow(trail) == Some(&[])
    }

    /// Whether it selects something within the value at the end of `trail`.
    pub fn goes_below(&self, trail: &[Step]) -> bool {
        let is_named = trail.iter().any(|step| step.name().is_some());
        let is_position = |next: &Selector| matches!(next, Selector::Item(_) | Selector::AnyItem);
        self.follow(trail)
            .is_some_and(|rest| !rest.is_empty() && (is_named || rest.iter().all(is_position)))
    }

    /// Whether it selects a field of the record at the end of `trail`.
    pub fn names_field_of(&self, trail: &[Step]) -> bool {
        !self.is_bare_name() && matches!(self.follow(trail), Some([Selector::Key(_)]))
    }

    /// Whether it goes on to one certain item of the list at the end of `trail`.
    pub fn names_position_in(&self, trail: &[Step]) -> bool {
        matches!(self.follow(trail), Some([Selector::Item(_), ..]))
    }

    /// The selectors that are left at the end of `trail`. `None` if it leads elsewhere.
    fn follow(&self, trail: &[Step]) -> Option<&[Selector]> {
        let mut rest = &self.selectors[..];
        for &step in trail {
            // XML cannot tell a list of one element from that element.
            if let ([Selector::AnyItem, _, ..], Some(_)) = (rest, step.name()) {
                rest = &rest[1..];
            }
            let is_match = match (rest.first(), step) {
                (_, Step::Block(_)) => continue,
                (Some(Selector::Key(wanted)), Step::Key(key)) => fits(wanted, key),
                (Some(Selector::AnyKey), Step::Key(_)) => true,
                (Some(&Selector::Item(wanted)), Step::Item(at) | Step::Argument(at)) => {
                    wanted == at
                }
                _ if step.name().is_some() => false,
                (Some(Selector::AnyItem), _) => true,
                _ => continue,
            };
            rest = rest.get(1..).filter(|_| is_match)?;
        }
        Some(rest)
    }
}

/// Whether `key` is the `wanted` name, with a number in place of each `#`.
fn fits(wanted: &str, key: &str) -> bool {
    wanted.eq_ignore_ascii_case(key)
        || wanted.contains('#') && wanted.eq_ignore_ascii_case(&without_numbers(key))
}

/// The key with `#` in place of each number.
pub fn without_numbers(key: &str) -> String {
    let mut plain = String::new();
    for c in key.chars() {
        if !c.is_ascii_digit() {
            plain.push(c);
        } else if !plain.ends_with('#') {
            plain.push('#');
        }
    }
    plain
}

fn parse_selectors(text: &str) -> Option<Vec<Selector>> {
    let mut selectors = Vec::new();
    let mut rest = text.strip_prefix("$.").unwrap_or(text);
    while !matches!(rest, "" | ".") {
        let (selector, after) = if let Some(quoted) = rest.strip_prefix("[\"") {
            let (key, after) = quoted.split_once("\"]")?;
            (Selector::Key(key.into()), after)
        } else if let Some(index) = rest.strip_prefix('[') {
            match index.split_once(']')? {
                ("*" | "", after) => (Selector::AnyItem, after),
                (number, after) => (Selector::Item(number.parse().ok()?), after),
            }
        } else {
            let name = rest.strip_prefix('.').unwrap_or(rest);
            match name.split_at(name.find(['.', '[']).unwrap_or(name.len())) {
                ("", _) => return None,
                ("*", after) => (Selector::AnyKey, after),
                (key, after) => (Selector::Key(key.into()), after),
            }
        };
        selectors.push(selector);
        rest = after;
    }
    Some(selectors)
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) if key.contains(['.', '[', '*', '$']) || key.is_empty() => {
                write!(f, "[\"{key}\"]")
            }
            Self::Key(key) => f.write_str(key),
            Self::AnyKey => f.write_str("*"),
            Self::Item(at) => write!(f, "[{at}]"),
            Self::AnyItem => f.write_str("[*]"),
        }
    }
}

impl fmt::Display for DataPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
