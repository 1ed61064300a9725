//! Walks the tree depth first, and lists all that the recipe selects or that may be a board.

use std::collections::HashMap;

use super::answers;
use super::arrays::{self, Array, Context};
use super::location::{Location, steps};
use super::sizes::{Declarations, Sizes};
use crate::import::reading::Branch;
use crate::import::reason::Place;
use crate::import::tree::{Group, Node};
use crate::legacy::{DataPath, Recipe, Role, Selector, Step};

pub struct Part<'a> {
    pub node: &'a Node,
    pub location: Location<'a>,
    pub role: Option<Role>,
    /// `None` for answers, and for what the recipe selects though it has no board's shape.
    pub array: Option<Array>,
}

impl Part<'_> {
    pub fn place(&self) -> Place {
        self.location.place(self.node)
    }
}

pub fn parts<'a>(root: &'a Group, recipe: &Recipe) -> Vec<Part<'a>> {
    let mut walk = Walk { recipe, parts: Vec::new() };
    walk.group(root, &mut Location::default(), &Sizes::default());
    walk.parts
}

/// The parts by their paths, in the file's order.
pub fn outline(parts: &[Part], recipe: &Recipe) -> Vec<Branch> {
    let mut branches = Vec::<Branch>::new();
    let mut positions = HashMap::new();
    for Part { location, role, array, .. } in parts {
        let selected = recipe.select(&location.trail).map(|(path, _)| path.clone());
        let at = *positions
            .entry(selected.clone().unwrap_or_else(|| location.family()))
            .or_insert(branches.len());
        match branches.get_mut(at) {
            Some(branch) if DataPath::selects(&branch.path, &location.trail) => branch.count += 1,
            Some(branch) => {
                *branch = Branch { path: location.family(), count: branch.count + 1, ..*branch }
            }
            None => {
                let path = selected.unwrap_or_else(|| DataPath::of(&location.trail));
                branches.push(Branch {
                    path,
                    role: *role,
                    count: 1,
                    size: array.as_ref().and_then(Array::size),
                });
            }
        }
    }
    branches
}

struct Walk<'a, 'r> {
    recipe: &'r Recipe,
    parts: Vec<Part<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn group(&mut self, group: &'a Group, location: &mut Location<'a>, outer: &Sizes<'a>) {
        let declarations = Declarations::in_group(group, self.recipe.dialect.size_fields.as_ref());
        for (index, (step, node)) in steps(group).into_iter().enumerate() {
            // As in `[0] * 9`, it is not yet what the game gets.
            let is_operand =
                group.is_computed && node.value.group().is_some_and(|list| list.bracket == '[');
            if !is_operand {
                let sizes = declarations.in_scope(index, node.name.as_deref(), outer);
                location.within(group, step, |location| self.node(node, location, &sizes));
            }
        }
    }

    fn node(&mut self, node: &'a Node, location: &mut Location<'a>, sizes: &Sizes<'a>) {
        let recipe = self.recipe;
        let (path, role) = recipe.select(&location.trail).unzip();
        // A wildcard also selects the titles and numbers among boards.
        let is_named = path.is_some_and(|path| {
            !matches!(path.selectors().last(), None | Some(Selector::AnyKey | Selector::AnyItem))
        });
        let is_wanted = is_named || path.is_some() && recipe.size.is_some();
        let context = Context { sizes, recipe, name: location.name(), is_wanted };
        let value = &node.value;
        let (is_part, array) = match role {
            Some(Role::Skipped) => (true, arrays::read(value, &context)),
            Some(Role::Answers | Role::Spanning) => (answers::read(value).is_some(), None),
            None if recipe.paths().any(|(path, _)| path.goes_below(&location.trail)) => {
                (false, None)
            }
            _ if let Some(array) = arrays::read(value, &context) => (true, Some(array)),
            None => (answers::with_paths(value).is_some(), None),
            Some(_) => (false, None),
        };
        let found_before = self.parts.len();
        if !is_part && let Some(inner) = value.group() {
            self.group(inner, location, sizes);
        }
        // A level whose board is computed or mistyped must not go missing.
        let is_field = is_named && matches!(location.trail.last(), Some(Step::Key(_)));
        let is_plain = value.scalar().is_some_and(|text| text.len() < arrays::MIN_BOARD_CELLS);
        let is_missing =
            role.is_some() && self.parts.len() == found_before && (is_field || !is_plain);
        if is_part || is_missing {
            self.parts.push(Part { node, location: location.clone(), role, array });
        }
    }
}
