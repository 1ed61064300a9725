//! All that follows from supposing one mark true or false.

use super::clues::Exclusions;
use super::marks::PencilMarks;
use super::step::PencilMark;
use crate::sudoku::bit_sets::bits;

/// "This mark is true" or "this mark is false".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u16);

impl Claim {
    pub fn new((cell, digit): PencilMark, is_true: bool) -> Self {
        Self((cell << 5 | digit << 1 | usize::from(is_true)) as u16)
    }

    pub fn mark(self) -> PencilMark {
        (self.index() >> 5, self.index() >> 1 & 15)
    }

    pub fn is_true(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Whether reasoning may pass from one digit to another within a cell.
    pub changes_digit: bool,
    /// Whether earlier conclusions count, and not only the one just before.
    pub is_dynamic: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Unknown,
    Supposed,
    /// A true mark rules this one out.
    After(Claim),
    LastInCell,
    LastInHouse(u16),
}

pub struct Implications {
    reasons: Vec<Reason>,
    /// The nearest conclusions first.
    pub claims: Vec<Claim>,
    /// The first claim whose opposite also follows.
    pub contradiction: Option<Claim>,
}

impl Implications {
    pub fn of(marks: &PencilMarks, exclusions: &Exclusions, start: Claim, rules: Rules) -> Self {
        let mut all = Self {
            reasons: vec![Reason::Unknown; marks.side * marks.side * 32],
            claims: Vec::new(),
            contradiction: None,
        };
        all.conclude(start, Reason::Supposed);
        let mut next = 0;
        // Past a contradiction, dynamic reasoning would prove anything.
        while let Some(&claim) =
            all.claims.get(next).filter(|_| !rules.is_dynamic || all.contradiction.is_none())
        {
            next += 1;
            all.follow(marks, exclusions, claim, rules);
        }
        all
    }

    fn follow(&mut self, marks: &PencilMarks, exclusions: &Exclusions, claim: Claim, rules: Rules) {
        let (cell, digit) = claim.mark();
        let in_cell = bits(if rules.changes_digit { marks.at(cell) ^ 1 << digit } else { 0 })
            .map(|other| (cell, other));
        if claim.is_true() {
            let seen = (marks.places(digit) & marks.peers(cell)).map(|peer| (peer, digit));
            let by_clues = exclusions.by((cell, digit)).filter(|_| rules.changes_digit);
            for mark in in_cell.chain(seen).chain(by_clues) {
                self.conclude(Claim::new(mark, false), Reason::After(claim));
            }
            return;
        }
        self.conclude_last(in_cell, Reason::LastInCell, rules);
        for &house in &marks.geometry.houses_of[cell] {
            let others =
                (marks.places(digit) & marks.houses()[house].cells).filter(|&other| other != cell);
            self.conclude_last(
                others.map(|other| (other, digit)),
                Reason::LastInHouse(house as u16),
                rules,
            );
        }
    }

    /// If only one of `options` is left, it is true.
    fn conclude_last(
        &mut self,
        options: impl Iterator<Item = PencilMark>,
        reason: Reason,
        rules: Rules,
    ) {
        let mut left =
            options.map(|mark| (mark, rules.is_dynamic && self.holds(Claim::new(mark, false))));
        let mut any = None;
        let mut open = left.by_ref().filter(|&(mark, is_out)| {
            any = Some(mark);
            !is_out
        });
        // With none left, any of them must be true after all, which is the contradiction.
        let last = match (open.next(), open.next()) {
            (Some((only, _)), None) => Some(only),
            (None, _) => any,
            _ => None,
        };
        if let Some(mark) = last {
            self.conclude(Claim::new(mark, true), reason);
        }
    }

    fn conclude(&mut self, claim: Claim, reason: Reason) {
        if !self.holds(claim) {
            self.reasons[claim.index()] = reason;
            self.claims.push(claim);
            self.contradiction =
                self.contradiction.or(self.holds(claim.opposite()).then_some(claim));
        }
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.reasons[claim.index()] != Reason::Unknown
    }

    /// The number of claims that `goals` rest on. `link` is told of each cause and its effect.
    pub fn trace(
        &self,
        marks: &PencilMarks,
        goals: &[Claim],
        mut link: impl FnMut(Claim, Claim),
    ) -> usize {
        let mut needed = goals.to_vec();
        let mut next = 0;
        while let Some(&claim) = needed.get(next) {
            next += 1;
            let mut cause = |cause: Claim| {
                if cause != claim.opposite() {
                    link(cause, claim);
                    if !needed.contains(&cause) {
                        needed.push(cause);
                    }
                }
            };
            let (cell, digit) = claim.mark();
            match self.reasons[claim.index()] {
                Reason::Unknown | Reason::Supposed => {}
                Reason::After(earlier) => cause(earlier),
                Reason::LastInCell => {
                    for other in bits(marks.at(cell)) {
                        cause(Claim::new((cell, other), false));
                    }
                }
                Reason::LastInHouse(house) => {
                    for other in marks.places(digit) & marks.houses()[usize::from(house)].cells {
                        cause(Claim::new((other, digit), false));
                    }
                }
            }
        }
        needed.len()
    }
}
