//! What one constraint says about its own cells, and about the cells that see them.

use gridwright_runtime::sudoku::{Rule, Unit};

use super::geometry::Clue;
use super::marks::PencilMarks;
use super::step::{PencilMark, Step};
use crate::effort::{Effort, Spent};
use crate::sudoku::bit_sets::{Cells, all_digits, bits, cell_at};
use crate::sudoku::narrowing::{self, narrow};
use crate::technique::Technique;

/// The candidates of up to a house's worth of cells, in their order.
pub(super) struct Options {
    digits: [u16; 16],
    count: usize,
}

impl Options {
    pub(super) fn of(cells: &[usize], digits_at: impl Fn(usize) -> u16) -> Self {
        let mut options = Self { digits: [0; 16], count: cells.len() };
        for (digits, &cell) in options.digits.iter_mut().zip(cells) {
            *digits = digits_at(cell);
        }
        options
    }

    pub(super) fn as_mut(&mut self) -> &mut [u16] {
        &mut self.digits[..self.count]
    }

    /// The marks of `cells` that are not among these.
    pub(super) fn ruling_out(&self, cells: &[usize], marks: &PencilMarks) -> Vec<PencilMark> {
        let mut removed = Vec::new();
        for (&cell, kept) in cells.iter().zip(self.digits) {
            removed.extend(bits(marks.at(cell) & !kept).map(|digit| (cell, digit)));
        }
        removed
    }

    /// All the digits that the open ones of `cells` have.
    fn of_open(&self, cells: &[usize], marks: &PencilMarks) -> u16 {
        let open = cells.iter().zip(self.digits).filter(|(cell, _)| marks.at(**cell) != 0);
        open.fold(0, |all, (_, digits)| all | digits)
    }
}

/// What a solver looks at to narrow a clue.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The clue and the digits that stand on it.
    Digits,
    /// The pencil marks too.
    Marks,
}

const TWO_BLANKS: u8 = 14;

fn score(rule: Rule, reading: Reading, open: usize, digits_left: usize) -> u8 {
    match (rule, reading, open) {
        (Rule::Odd | Rule::Even, ..) => 11,
        (Rule::Cage(_), Reading::Digits, _) if digits_left == open => 13,
        (Rule::Cage(_), _, ..=2) => TWO_BLANKS,
        (Rule::Cage(_), Reading::Digits, _) => 15,
        (Rule::Cage(_), Reading::Marks, 3) => 21,
        (Rule::Cage(_), Reading::Marks, 4) => 33,
        (Rule::Cage(_), Reading::Marks, _) => 41,
        (_, Reading::Digits, _) => 13,
        (_, Reading::Marks, _) => 21,
    }
}

/// The easiest removal that one clue makes from its own cells.
pub fn narrowed(marks: &PencilMarks, reading: Reading) -> Option<Step> {
    let mut best: Option<Step> = None;
    for clue in marks.geometry.clues.iter().filter(|clue| !(clue.cells & marks.open()).is_empty()) {
        let open = clue.cells & marks.open();
        let is_easier = |score| best.as_ref().is_none_or(|best| score < best.score);
        if !is_easier(score(clue.rule, reading, open.len(), open.len())) {
            continue;
        }
        let mut options = Options::of(&clue.list, |cell| match reading {
            Reading::Digits if open.has(cell) => all_digits(marks.side),
            _ => marks.options(cell),
        });
        narrow(clue.rule, marks.geometry.combinations(), options.as_mut()).ok()?;
        let removed = options.ruling_out(&clue.list, marks);
        let left = options.of_open(&clue.list, marks);
        let score = score(clue.rule, reading, open.len(), left.count_ones() as usize);
        // Leave a cage with two blanks to `Reading::Marks`. It scores the same there, and its
        // explanation lists no combination that the marks have ruled out.
        let is_better_read_later = reading == Reading::Digits && score == TWO_BLANKS;
        if !removed.is_empty() && is_easier(score) && !is_better_read_later {
            best =
                Some(narrowing_step(marks, clue, score, left, removed)?.based_on(open, u16::MAX));
        }
    }
    best
}

fn narrowing_step(
    marks: &PencilMarks,
    clue: &Clue,
    score: u8,
    left: u16,
    removed: Vec<PencilMark>,
) -> Option<Step> {
    let technique = match clue.rule {
        Rule::Cage(_) => {
            let open = clue.cells & marks.open();
            let step = marks.step(score, Technique::CageCombinations, (open, left), removed)?;
            return Some(in_cage(step, clue, marks));
        }
        Rule::Thermometer => Technique::Thermometer,
        Rule::WhiteDot => Technique::WhiteDot,
        Rule::BlackDot => Technique::BlackDot,
        _ => Technique::OddEven,
    };
    Some(Step { cells: clue.list.clone(), ..Step::removing(score, technique, removed)? })
}

/// Adds the cage to a step, with its sum and what its blanks must add up to.
fn in_cage(mut step: Step, cage: &Clue, marks: &PencilMarks) -> Step {
    if let Rule::Cage(Some(sum)) = cage.rule {
        step.units.push(Unit::Cage(cage.index));
        step.sums = vec![sum as i32, sum as i32 - marks.split(cage.cells).1];
    }
    step
}

pub fn last_in_cage(marks: &PencilMarks) -> Option<Step> {
    marks.geometry.cages().find_map(|(cage, sum)| {
        let cell = (cage.cells & marks.open()).only()?;
        let digit = bits(marks.at(cell))
            .find(|&digit| digit as i32 + 1 == sum - marks.split(cage.cells).1)?;
        let step = Step::placing(11, Technique::CageLastCell, (cell, digit));
        Some(in_cage(step.based_on(Cells::NONE, 0), cage, marks))
    })
}

/// A digit that is in all of a cage's combinations leaves the cells that see all its places there.
pub fn cage_pointing(marks: &PencilMarks) -> Option<Step> {
    marks.geometry.cages().find_map(|(cage, _)| {
        let mut options = Options::of(&cage.list, |cell| marks.options(cell));
        let needed = narrow(cage.rule, marks.geometry.combinations(), options.as_mut()).ok()?;
        bits(needed).find_map(|digit| {
            let places = cage.cells & marks.places(digit);
            let removed = marks.among(marks.seeing(places, digit), 1 << digit);
            let step = marks.step(24, Technique::CagePointing, (places, 1 << digit), removed)?;
            Some(in_cage(step.based_on(cage.cells, u16::MAX), cage, marks))
        })
    })
}

/// A house has a digit only within one cage, whose combinations without it go.
pub fn cage_claiming(marks: &PencilMarks) -> Option<Step> {
    let table = marks.geometry.combinations();
    each_digit_of_each_house(marks).find_map(|(house, digit, places)| {
        let mut cages = marks.geometry.cages().filter(|(cage, _)| places.is_within(cage.cells));
        cages.find_map(|(cage, sum)| {
            let mut options = Options::of(&cage.list, |cell| marks.options(cell));
            narrowing::cage(table, options.as_mut(), sum..=sum, 1 << digit).ok()?;
            let removed = options.ruling_out(&cage.list, marks);
            let step = marks.step(31, Technique::CageClaiming, (places, 1 << digit), removed)?;
            Some(in_cage(step.within([house]), cage, marks))
        })
    })
}

/// Wherever a digit goes in a house, some cell sees it: by a knight's move, or through any constraint.
pub fn common_peer(marks: &PencilMarks, is_by_knight: bool) -> Option<Step> {
    if is_by_knight && !marks.geometry.is_anti_knight {
        return None;
    }
    let (score, technique) =
        if is_by_knight { (27, Technique::KnightsMove) } else { (29, Technique::CommonPeer) };
    let houses_of = &marks.geometry.houses_of;
    // Within a box, a knight's move adds nothing.
    let is_knights_move = |a: usize, b: usize| {
        let from = cell_at(a, marks.side);
        let to = cell_at(b, marks.side);
        ((from.row - to.row) * (from.col - to.col)).abs() == 2
            && !houses_of[a].iter().any(|house| houses_of[b].contains(house))
    };
    each_digit_of_each_house(marks).find_map(|(house, digit, places)| {
        let seeing = marks.seeing(places, digit);
        let sees_by_knight = |cell| places.into_iter().any(|place| is_knights_move(cell, place));
        let struck = seeing.filter(|&cell| !is_by_knight || sees_by_knight(cell));
        let removed = struck.map(|cell| (cell, digit)).collect();
        let step = marks.step(score, technique, (places, 1 << digit), removed)?;
        Some(step.within([house]).based_on(Cells::ALL, 1 << digit))
    })
}

/// With the digit's places in the house, if it has any.
fn each_digit_of_each_house(marks: &PencilMarks) -> impl Iterator<Item = (Unit, usize, Cells)> {
    let all = marks.houses().iter().flat_map(|house| {
        (0..marks.side).map(|digit| (house.unit, digit, house.cells & marks.places(digit)))
    });
    all.filter(|(_, _, places)| !places.is_empty())
}

/// The weak links that clues add to chains: for each mark, those that it would rule out by a clue.
pub struct Exclusions(Vec<Vec<PencilMark>>);

impl Exclusions {
    pub fn of(marks: &PencilMarks, effort: &mut Effort) -> Result<Self, Spent> {
        let mut all = vec![Vec::new(); 16 * marks.digits.len()];
        for clue in &marks.geometry.clues {
            for (cell, digit) in marks.among(clue.cells, u16::MAX) {
                effort.spend(clue.list.len().pow(2) as u64 / 16)?;
                let supposed =
                    |other| if other == cell { 1 << digit } else { marks.options(other) };
                let mut options = Options::of(&clue.list, supposed);
                if narrow(clue.rule, marks.geometry.combinations(), options.as_mut()).is_ok() {
                    all[16 * cell + digit].extend(options.ruling_out(&clue.list, marks));
                }
            }
        }
        Ok(Self(all))
    }

    pub fn by(&self, (cell, digit): PencilMark) -> impl Iterator<Item = PencilMark> {
        self.0[16 * cell + digit].iter().copied()
    }
}
