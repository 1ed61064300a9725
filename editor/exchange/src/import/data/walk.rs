//! Walks the tree depth first, and lists all that the recipe selects or that may be a board.

use std::collections::HashMap;

use super::arrays::{self, Array, Context};
use super::location::{Location, steps};
use super::sizes::{Declarations, Sizes};
use super::{answers, names};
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

/// A board or bare answers, and then the parts that belong to it.
pub type Level<'p, 'a> = Vec<&'p Part<'a>>;

impl Part<'_> {
    pub fn place(&self) -> Place {
        self.location.place(self.node)
    }

    /// Whether it is a level's record that lacks the field with the board.
    pub fn is_bare_record(&self) -> bool {
        self.role == Some(Role::Board)
            && self.array.is_none()
            && matches!(self.location.trail.last(), Some(Step::Item(_)))
            && self.node.value.group().is_some_and(|group| group.is_map)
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
    for Part { location, role, array, .. } in parts.iter().filter(|part| !part.is_bare_record()) {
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
        // In a list of one level's grids, each position has its own meaning.
        let is_stack = matches!(location.trail.last(), Some(Step::Key(name)) if names::is_stack(name))
            || self.recipe.paths().any(|(path, _)| path.names_position_in(&location.trail));
        for (index, (step, node)) in steps(group).into_iter().enumerate() {
            let step = match step {
                Step::Item(at) if is_stack => Step::Argument(at),
                step => step,
            };
            // An operand, as in `[0] * 9`, is not the array that the game gets.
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
        let is_statement = location.groups.last().is_some_and(|group| group.has_statements);
        let is_missing = role.is_some()
            && self.parts.len() == found_before
            && (is_field || !is_plain && !is_statement);
        let is_record = value.group().is_some_and(|group| group.is_map) && !is_statement;
        let lacks_board = is_record
            && role.is_none()
            && matches!(location.trail.last(), Some(Step::Item(_)))
            && self.parts.len() == found_before
            && recipe.dialect.boards.iter().any(|path| path.names_field_of(&location.trail));
        if lacks_board {
            let role = Some(Role::Board);
            self.parts.push(Part { node, location: location.clone(), role, array: None });
        } else if is_part || is_missing {
            self.parts.push(Part { node, location: location.clone(), role, array });
        }
    }
}
