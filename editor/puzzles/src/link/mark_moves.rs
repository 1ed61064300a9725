//! Marks on tiles: where moves take them, and how soon each can go, such as a bomb with a fuse.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::{Link, Pair, Rays};
use gridwright_runtime::data::{Grid, Marks};

use super::position::{Id, Position, TESTS_PER_STEP};
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding};
use crate::marks::rearrange;
use crate::text;

const STEPS: u64 = 12_000;
/// The tiles of one mark that the search follows. Each adds to the size of a position.
const MOST_TILES: usize = 32;

/// Where the marks of a level without faults are after `moves` from a solution of it.
pub fn marks_after(link: &Link, marks: &Marks, moves: &[Pair]) -> Marks {
    let mut position = Position::new(link);
    let carriers = Grid::from_fn(link.rows.size(), |cell| position.occupant(cell));
    for pair in moves {
        if let [Some(a), Some(b)] = pair.map(|cell| position.occupant(cell)) {
            position.play([a.min(b), a.max(b)]);
        }
    }
    let mut moved = marks.clone();
    rearrange(&mut moved, |cell| match *carriers.get(cell)? {
        Some(id) => Some(position.piece(id)).filter(|piece| !piece.is_gone).map(|piece| piece.at),
        None => Some(cell),
    });
    moved
}

/// Notes on how soon the marked tiles of a level without faults can go. Tiles with the same mark
/// and the same number of moves share a note.
pub fn findings(link: &Link, marks: &Marks, effort: &Effort) -> Vec<Finding> {
    if marks.is_empty() {
        return Vec::new();
    }
    let position = Position::new(link);
    let mut marked = Vec::new();
    for (name, cells) in marks {
        let tiles = BTreeSet::from_iter(cells)
            .into_iter()
            .filter(|&&cell| link.rows.get(cell).is_some_and(|spot| spot.holds_tile()));
        let ids = tiles.filter_map(|&cell| Some((name, cell, position.occupant(cell)?)));
        marked.extend(ids.take(MOST_TILES));
    }
    let mut search = Search {
        position,
        wanted: marked.iter().map(|&(.., id)| id).collect(),
        soonest: HashMap::new(),
        seen: HashSet::new(),
        rays: Vec::new(),
    };
    let searched = search.deepen(&mut effort.aside(STEPS));
    let mut groups: BTreeMap<_, Vec<Cell>> = BTreeMap::new();
    for (name, cell, id) in marked {
        let soonest = match search.soonest.get(&id) {
            Some(&moves) => Soonest::With(moves),
            None if searched > 0 => Soonest::After(searched),
            None => continue,
        };
        groups.entry((name, soonest)).or_default().push(cell);
    }
    let note = |((name, soonest), cells): ((&String, Soonest), Vec<Cell>)| {
        let text = match soonest {
            Soonest::With(moves) if link.slot_count() > 0 => {
                text!("mark-moves-dealt", name = name, cells = &cells, moves = moves)
            }
            Soonest::With(moves) => {
                text!("mark-moves", name = name, cells = &cells, moves = moves)
            }
            Soonest::After(moves) => {
                text!("mark-moves-beyond", name = name, cells = &cells, moves = moves)
            }
        };
        Finding::note(Code::MarkMoves, text).at(cells)
    };
    groups.into_iter().map(note).collect()
}

/// The first move that can take a tile.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Soonest {
    With(usize),
    /// The search looked no further.
    After(usize),
}

/// Iterative deepening.
struct Search {
    position: Position,
    /// The marked tiles that are not in `soonest` yet.
    wanted: Vec<Id>,
    soonest: HashMap<Id, usize>,
    seen: HashSet<(u128, Vec<Cell>)>,
    rays: Vec<Rays>,
}

impl Search {
    /// Returns the number of moves up to which every game has been tried.
    fn deepen(&mut self, effort: &mut Effort) -> usize {
        let longest = self.position.left / 2;
        for depth in 1..=longest {
            self.wanted.retain(|id| !self.soonest.contains_key(id));
            self.seen.clear();
            if self.wanted.is_empty() || self.visit(1, depth, effort).is_err() {
                return depth - 1;
            }
        }
        longest
    }

    /// Tries every move as move `number`, counted from 1, and searches on to move `last`.
    fn visit(&mut self, number: usize, last: usize, effort: &mut Effort) -> Result<(), Spent> {
        // The position's own hash does not tell a marked tile from another of its kind.
        let pieces = self.wanted.iter().map(|&id| self.position.piece(id).at);
        if !self.seen.insert((self.position.hash, pieces.collect())) {
            return Ok(());
        }
        effort.spend(1 + self.position.pair_count() / TESTS_PER_STEP)?;
        for pair in Vec::from_iter(self.position.moves(&mut self.rays)) {
            if number < last {
                effort.spend(1)?;
                let played = self.position.play(pair);
                let result = self.visit(number + 1, last, effort);
                self.position.take_back(played);
                result?;
            } else {
                for id in pair.into_iter().filter(|id| self.wanted.contains(id)) {
                    self.soonest.insert(id, number);
                }
            }
        }
        Ok(())
    }
}
