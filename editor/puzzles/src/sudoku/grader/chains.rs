//! Forcing chains. Each family has a base score, and longer chains add tenths.

use std::collections::HashMap;

use super::clues::Exclusions;
use super::marks::PencilMarks;
use super::step::{Link, PencilMark, Step};
use crate::sudoku::bit_sets::bits;
use crate::technique::Technique;

use super::implications::{Claim, Implications, Rules};
use crate::effort::{Effort, Spent};

struct Family {
    base: u8,
    technique: Technique,
    rules: Rules,
    /// Whether a supposition may refute itself.
    refutes: bool,
    /// Whether it follows every option of a cell or house to a common conclusion.
    branches: bool,
}

const STATIC: Rules = Rules { changes_digit: true, is_dynamic: false };
const DYNAMIC: Rules = Rules { changes_digit: true, is_dynamic: true };

const FAMILIES: [Family; 5] = [
    Family {
        base: 66,
        technique: Technique::XChain,
        rules: Rules { changes_digit: false, ..STATIC },
        refutes: true,
        branches: false,
    },
    Family {
        base: 70,
        technique: Technique::ForcingChain,
        rules: STATIC,
        refutes: true,
        branches: false,
    },
    Family {
        base: 75,
        technique: Technique::Nishio,
        rules: Rules { changes_digit: false, ..DYNAMIC },
        refutes: true,
        branches: false,
    },
    Family {
        base: 80,
        technique: Technique::MultipleChains,
        rules: STATIC,
        refutes: false,
        branches: true,
    },
    Family {
        base: 85,
        technique: Technique::DynamicChains,
        rules: DYNAMIC,
        refutes: true,
        branches: true,
    },
];

/// Sudoku Explainer's length bonus: a tenth for each of 4, 6, 8, 12, 16, 24 and so on that the
/// number of claims, without the first and the last, exceeds.
pub fn score(base: u8, claims: usize) -> u8 {
    let thresholds = (0..16).map(|at| (4 + 2 * (at % 2)) << (at / 2));
    base + thresholds.take_while(|&threshold| claims > threshold + 2).count() as u8
}

pub fn easiest(
    marks: &PencilMarks,
    ceiling: u8,
    effort: &mut Effort,
) -> Result<Option<Step>, Spent> {
    let mut best: Option<Step> = None;
    for family in FAMILIES.iter().take_while(|family| family.base <= ceiling) {
        // The two plain families compete. A harder one is looked for only when they have nothing.
        if best.as_ref().is_some_and(|best| family.base > 70 || best.score <= family.base) {
            break;
        }
        best =
            best.into_iter().chain(shortest(marks, family, effort)?).min_by_key(|step| step.score);
    }
    Ok(best)
}

/// A conclusion, and for each supposition the claims that it must lead to.
struct Proof<'a> {
    conclusion: Claim,
    branches: Vec<(&'a Implications, Vec<Claim>)>,
}

fn shortest(
    marks: &PencilMarks,
    family: &Family,
    effort: &mut Effort,
) -> Result<Option<Step>, Spent> {
    let exclusions = Exclusions::of(marks, effort)?;
    let mut supposed = HashMap::new();
    let all = marks.among(marks.open(), u16::MAX);
    for &mark in &all {
        for is_true in [true, false].into_iter().filter(|&is_true| is_true || family.refutes) {
            let implications =
                Implications::of(marks, &exclusions, Claim::new(mark, is_true), family.rules);
            effort
                .spend(1 + (implications.claims.len() + marks.side * marks.side / 8) as u64 / 16)?;
            supposed.insert((mark, is_true), implications);
        }
    }
    let refutation = |(mark, is_true): (PencilMark, bool)| {
        let implications = &supposed[&(mark, is_true)];
        let conclusion = Claim::new(mark, !is_true);
        let goals = match implications.contradiction {
            Some(claim) if family.rules.is_dynamic => vec![claim, claim.opposite()],
            _ => implications.holds(conclusion).then(|| vec![conclusion])?,
        };
        Some(Proof { conclusion, branches: vec![(implications, goals)] })
    };
    let agreements = |options: Vec<PencilMark>| {
        let branches: Vec<&Implications> =
            options.iter().map(|&mark| &supposed[&(mark, true)]).collect();
        let common = branches[0]
            .claims
            .iter()
            .filter(|&&claim| branches.iter().all(|branch| branch.holds(claim)));
        let proof = |&conclusion| Proof {
            conclusion,
            branches: branches.iter().map(|&branch| (branch, vec![conclusion])).collect(),
        };
        // Conclusions come nearest first, so the shortest proof is among the first few.
        common.take(12).map(proof).collect::<Vec<_>>()
    };
    let refutations = all
        .iter()
        .filter(|_| family.refutes)
        .flat_map(|&mark| [(mark, true), (mark, false)])
        .filter_map(refutation);
    let proofs = refutations.chain(choices(marks).filter(|_| family.branches).flat_map(agreements));
    let length = |proof: &Proof| {
        proof
            .branches
            .iter()
            .map(|(implications, goals)| implications.trace(marks, goals, |_, _| {}))
            .sum()
    };
    let best = proofs.map(|proof| (length(&proof), proof)).min_by_key(|(length, _)| *length);
    Ok(best.and_then(|(length, proof)| step(marks, family, length, &proof)))
}

/// Sets of marks of which exactly one is true.
fn choices(marks: &PencilMarks) -> impl Iterator<Item = Vec<PencilMark>> {
    let of_cells =
        marks.open().map(|cell| bits(marks.at(cell)).map(|digit| (cell, digit)).collect());
    let of_houses = marks.houses().iter().flat_map(move |house| {
        (0..marks.side).map(move |digit| marks.among(marks.places(digit) & house.cells, 1 << digit))
    });
    of_cells.chain(of_houses).filter(|options: &Vec<PencilMark>| options.len() > 1)
}

fn step(
    marks: &PencilMarks,
    family: &Family,
    length: usize,
    Proof { conclusion, branches }: &Proof,
) -> Option<Step> {
    let mut links = Vec::new();
    for (implications, goals) in branches {
        let mut causes = Vec::new();
        implications.trace(marks, goals, |cause, effect| causes.push((cause, effect)));
        for &goal in goals {
            link_up_to(goal, &mut causes, &mut links);
        }
    }
    let score = score(family.base, length);
    let step = match conclusion.is_true() {
        true => Step::placing(score, family.technique, conclusion.mark()),
        false => Step::removing(score, family.technique, vec![conclusion.mark()])?,
    };
    let (cells, digits) =
        branches.iter().map(|(implications, _)| implications.claims[0].mark()).unzip();
    Some(Step { links, cells, digits, ..step })
}

/// Moves what leads to `claim` from `causes` to `links`, depth first, so that they read as paths.
fn link_up_to(claim: Claim, causes: &mut Vec<(Claim, Claim)>, links: &mut Vec<Link>) {
    let own = Vec::from_iter(causes.extract_if(.., |(_, effect)| *effect == claim));
    for (cause, _) in own {
        link_up_to(cause, causes, links);
        links.push(Link::between(cause.mark(), claim.mark(), claim.is_true()));
    }
}
