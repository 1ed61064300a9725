//! One value as the base and both sides have it.

use std::collections::HashSet;

use gridwright_puzzles::text;
use gridwright_puzzles::text::{Arg, Text};

use super::{Choice, Clash, Difference};

pub type Ask<'a> = dyn FnMut(Clash) -> Choice + 'a;

#[derive(Clone, Copy)]
pub struct Versions<T> {
    /// Without a base, any difference is a clash.
    pub base: Option<T>,
    pub mine: T,
    pub theirs: T,
}

impl<T> Versions<T> {
    pub fn map<U>(self, part: impl Fn(T) -> U) -> Versions<U> {
        Versions { base: self.base.map(&part), mine: part(self.mine), theirs: part(self.theirs) }
    }

    pub fn as_ref(&self) -> Versions<&T> {
        Versions { base: self.base.as_ref(), mine: &self.mine, theirs: &self.theirs }
    }

    pub fn take(self, choice: Choice) -> T {
        if choice == Choice::Theirs { self.theirs } else { self.mine }
    }

    /// The side that has the merged value. `None` if both changed it, each in its own way.
    pub fn changed_side(&self) -> Option<Choice>
    where
        T: PartialEq,
    {
        if self.mine == self.theirs || self.base.as_ref() == Some(&self.theirs) {
            Some(Choice::Mine)
        } else {
            (self.base.as_ref() == Some(&self.mine)).then_some(Choice::Theirs)
        }
    }

    /// The merged value of a field, asked for if it clashes. Values that `show` alike are equal.
    pub fn resolve(self, field: Text, show: impl Fn(&T) -> Arg, ask: &mut Ask) -> T {
        let shown = self.as_ref().map(show);
        let choice = shown.changed_side().unwrap_or_else(|| {
            ask(Clash::Field(Difference { field, mine: shown.mine, theirs: shown.theirs }))
        });
        self.take(choice)
    }
}

impl Versions<&String> {
    pub fn text(self, field: Text, ask: &mut Ask) -> String {
        self.resolve(field, |text| Arg::from(*text), ask).clone()
    }
}

impl Versions<bool> {
    pub fn switch(self, field: Text, ask: &mut Ask) -> bool {
        self.resolve(field, |&is_on| show_switch(is_on), ask)
    }
}

impl Versions<&[String]> {
    /// A list that is a set takes what either side added, and drops what either removed.
    pub fn set(self, field: Text, ask: &mut Ask) -> Vec<String> {
        let (Some(base), None) = (self.base, self.changed_side()) else {
            return self.resolve(field, |items| items.join(", ").into(), ask).to_vec();
        };
        let [base, mine, theirs] =
            [base, self.mine, self.theirs].map(HashSet::<&String>::from_iter);
        let kept = self.mine.iter().filter(|item| theirs.contains(item) || !base.contains(item));
        let added = self.theirs.iter().filter(|item| !base.contains(item) && !mine.contains(item));
        kept.chain(added).cloned().collect()
    }
}

pub fn show_switch(is_on: bool) -> Arg {
    if is_on { text!("value-on") } else { text!("value-off") }.into()
}
