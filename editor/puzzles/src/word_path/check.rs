//! A word board's findings, and its answers as the runtime has replayed them.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, WordPath};

use super::tracer::Tracer;
use super::{explain, letters, warnings};
use crate::definition::Context;
use crate::effort::{Effort, Spent};
use crate::finding::{Code, Finding, Verdict};
use crate::report::{Outcome, Solution};
use crate::text;

/// Steps for each search whose result cannot change the verdict.
const STEPS_FOR_A_NOTE: u64 = 2_000;

pub fn check(
    words: &WordPath,
    Context { level, lexicon }: Context,
    effort: &mut Effort,
) -> Outcome {
    let words = &letters::normalised(words);
    let faults = words.faults();
    if !faults.is_empty() {
        return Outcome::failed(faults.iter().map(|fault| explain::explain(words, fault)));
    }
    let is_waived = Code::WordElsewhere.is_in(&level.allow);
    let tracer = Tracer::new(words);
    let mut findings = Vec::new();
    let mut is_undecided = false;
    for answer in &words.answers {
        let aside = &mut effort.aside(STEPS_FOR_A_NOTE);
        match tracer.elsewhere(answer, if is_waived { aside } else { &mut *effort }) {
            Ok(Some(route)) => findings.push(elsewhere(answer, route)),
            Ok(None) => findings.extend(second_route(&tracer, answer, effort)),
            Err(Spent) => is_undecided = !is_waived,
        }
    }
    if is_undecided {
        findings.push(Finding::out_of_effort(effort.limit()));
    }
    findings.extend(warnings::findings(words, lexicon, effort));
    Outcome { findings, solution: replay(words) }
}

fn elsewhere(answer: &Answer, route: Vec<Cell>) -> Finding {
    let outside: Vec<Cell> = route.iter().copied().filter(|c| !answer.path.contains(c)).collect();
    let text = text!("word-elsewhere", word = &answer.word, cells = &outside);
    Finding::error(Verdict::Ambiguous, Code::WordElsewhere, text).along(route)
}

fn second_route(tracer: &Tracer, answer: &Answer, effort: &Effort) -> Option<Finding> {
    let route = tracer.second_route(answer, &mut effort.aside(STEPS_FOR_A_NOTE)).ok()??;
    Some(Finding::note(Code::SecondRoute, text!("second-route", word = &answer.word)).along(route))
}

fn replay(words: &WordPath) -> Option<Solution> {
    let mut game = words.start(&[]).ok()?;
    let paths: Vec<_> = words.answers.iter().map(|answer| answer.path.clone()).collect();
    let is_won = paths.iter().all(|path| game.trace(path).is_ok()) && game.is_won();
    is_won.then_some(Solution::WordPath(paths))
}
