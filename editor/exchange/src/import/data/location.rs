//! Where a value stands in the tree, and the paths that select several such values.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::discriminant;

use super::names;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, Node, Value};
use crate::legacy::{DataPath, Selector, Step, without_numbers};

/// With more paths than this, keys become wildcards even if that selects other arrays too.
const MANY_PATHS: usize = 64;
const MAX_PATHS: usize = 1000;

#[derive(Clone, Default)]
pub struct Location<'a> {
    pub trail: Vec<Step<'a>>,
    /// The group in which each step is taken. The first is the file's.
    pub groups: Vec<&'a Group>,
}

/// A group's items in their order, each with the step to it.
pub fn steps(group: &Group) -> Vec<(Step<'_>, &Node)> {
    let numbered = group.numbered();
    let counts_from_start = |first: &&Node| matches!(first.name.as_deref(), None | Some("0" | "1"));
    let is_list = group.bracket != ' '
        && numbered.as_ref().and_then(|items| items.first()).is_some_and(counts_from_start);
    let items = numbered.unwrap_or_else(|| group.items.iter().collect());
    let mut sorts = items
        .iter()
        .map(|item| &item.value)
        .filter(|value| !matches!(value, Value::Null | Value::Code | Value::Name(_)))
        .map(discriminant);
    let is_tuple = sorts.next().is_some_and(|first| sorts.any(|sort| sort != first));
    let mut steps = Vec::new();
    for (at, node) in items.into_iter().enumerate() {
        let step = match node.name.as_deref() {
            _ if is_list && is_tuple => Step::Argument(at),
            _ if is_list => Step::Item(at),
            Some(key) => Step::Key(key),
            None => Step::Block(at),
        };
        steps.push((step, node));
    }
    steps
}

impl<'a> Location<'a> {
    /// Runs `work` with the location extended by one step.
    pub fn within<T>(
        &mut self,
        group: &'a Group,
        step: Step<'a>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.groups.push(group);
        self.trail.push(step);
        let result = work(self);
        self.groups.pop();
        self.trail.pop();
        result
    }

    /// Its own name, or else the nearest enclosing one.
    pub fn name(&self) -> &'a str {
        self.trail.iter().rev().find_map(|step| step.name()).unwrap_or_default()
    }

    pub fn place(&self, node: &Node) -> Place {
        match (self.name(), node.line as usize) {
            ("", line) => Place::Line(line),
            (name, line) => Place::Named { name: name.into(), line },
        }
    }

    /// The path that it shares with the other levels of its list: `map1` and `map2` are `map#`.
    pub fn family(&self) -> DataPath {
        self.path_with(|_| false)
    }

    /// As [`Self::family`], with `*` in place of the key in each group for which `has_wildcard`
    /// holds.
    fn path_with(&self, has_wildcard: impl Fn(&Group) -> bool) -> DataPath {
        let keyed =
            self.trail.iter().zip(&self.groups).filter(|(step, _)| matches!(step, Step::Key(_)));
        let mut groups = keyed.map(|(_, group)| *group);
        let widened = |selector| match selector {
            Selector::Key(_) if groups.next().is_some_and(&has_wildcard) => Selector::AnyKey,
            Selector::Key(key) if !key.contains(|c: char| c.is_ascii_digit()) => Selector::Key(key),
            Selector::Key(key) if !names::has_word(&key, "layer") => {
                Selector::Key(without_numbers(&key))
            }
            other => other,
        };
        DataPath::from_selectors(
            DataPath::selectors_of(&self.trail).into_iter().map(widened).collect(),
        )
    }
}

/// For each group that holds boards, at any depth, how many it holds.
#[derive(Default)]
pub struct BoardCounts<'a>(HashMap<*const Group, Count<'a>>);

struct Count<'a> {
    boards: usize,
    /// The step from the group towards its first board.
    first_step: Step<'a>,
    has_several_keys: bool,
}

impl<'a> BoardCounts<'a> {
    pub fn of<'b>(boards: impl IntoIterator<Item = &'b Location<'a>>) -> Self
    where
        'a: 'b,
    {
        let mut board_counts = Self::default();
        for board in boards {
            for (&group, &step) in board.groups.iter().zip(&board.trail) {
                let new = Count { boards: 0, first_step: step, has_several_keys: false };
                let count = board_counts.0.entry(group).or_insert(new);
                count.boards += 1;
                count.has_several_keys |= step != count.first_step;
            }
        }
        board_counts
    }

    pub fn has_several_keys(&self, group: &Group) -> bool {
        self.0.get(&std::ptr::from_ref(group)).is_some_and(|count| count.has_several_keys)
    }

    /// The records that enclose this board and no other, the innermost first.
    pub fn records_of(&self, board: &Location<'a>) -> Vec<(&'a Group, Step<'a>)> {
        let is_own = |&(group, step): &(&Group, Step)| {
            !matches!(step, Step::Item(_))
                && self.0.get(&std::ptr::from_ref(group)).is_some_and(|count| count.boards == 1)
        };
        board
            .groups
            .iter()
            .copied()
            .zip(board.trail.iter().copied())
            .rev()
            .take_while(is_own)
            .collect()
    }

    /// Few paths that select all of `wanted`, and if possible none of `unwanted`.
    pub fn paths(
        &self,
        wanted: &[&Location],
        unwanted: &[&Location],
    ) -> Result<Vec<DataPath>, Reason> {
        let paths_with = |has_wildcard: &dyn Fn(&Group) -> bool| {
            let mut spellings = BTreeMap::<DataPath, (usize, BTreeSet<DataPath>)>::new();
            for (order, location) in wanted.iter().enumerate() {
                let (_, exact) = spellings
                    .entry(location.path_with(has_wildcard))
                    .or_insert((order, BTreeSet::new()));
                exact.extend((exact.len() < 2).then(|| DataPath::of(&location.trail)));
            }
            let mut paths =
                Vec::from_iter(spellings.into_iter().map(|(wide, (order, mut exact))| {
                    (order, exact.pop_first().filter(|_| exact.is_empty()).unwrap_or(wide))
                }));
            paths.sort();
            Vec::from_iter(paths.into_iter().map(|(_, path)| path))
        };
        let open = paths_with(&|group| group.is_map && self.has_several_keys(group));
        let is_too_wide = |path: &DataPath| unwanted.iter().any(|other| path.selects(&other.trail));
        let mut paths = if open.len() <= MANY_PATHS && open.iter().any(is_too_wide) {
            paths_with(&|_| false)
        } else {
            open
        };
        if paths.len() > MANY_PATHS {
            paths = paths_with(&|group| self.has_several_keys(group));
        }
        if paths.len() > MAX_PATHS {
            Err(Reason::TooManyParts { limit: MAX_PATHS })
        } else {
            Ok(paths)
        }
    }
}
