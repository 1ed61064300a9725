//! A word board for each row of a sheet, such as a month of daily puzzles.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use gridwright_puzzles::board::Board;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::request::{Request, Share};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::generate::refusal;
use gridwright_runtime::Prop;
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Puzzle, stable_hash};
use rayon::prelude::*;

use crate::batch::Batch;
use crate::contents::{Contents, Entry, Header, free_id, slug};
use crate::props;

/// A row as its sheet has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// From 1.
    pub number: usize,
    pub id: String,
    pub title: String,
    pub theme: String,
    /// Without paths.
    pub answers: Vec<Answer>,
    /// The other cells, each with its heading.
    pub props: Vec<(String, String)>,
    /// Why it cannot be read.
    pub fault: Option<Text>,
}

/// A row that is ready to be laid.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Such as "row 4 (2027-01-02)".
    pub name: Text,
    pub id: String,
    /// With the row's words, or why no template can take them.
    pub template: Result<Level, Text>,
}

impl Plan {
    pub fn fault(&self) -> Option<Text> {
        Some(self.template.as_ref().err()?.clone().about(self.name.clone()))
    }
}

/// The ids of the rows whose levels are in the pack already, but lack some of the row's words or have
/// another theme.
pub fn outdated(rows: &[Row], pack: &Contents) -> Vec<String> {
    let levels =
        HashMap::<_, _>::from_iter(pack.levels().map(|entry| (&entry.level.id, &entry.level)));
    let differs = |row: &&Row| {
        let Some(Puzzle::WordPath(words)) = levels.get(&row.id).map(|level| &level.puzzle) else {
            return false;
        };
        let is_laid = |answer: &Answer| words.answers.iter().any(|laid| laid.word == answer.word);
        !row.answers.iter().all(is_laid) || !row.theme.is_empty() && row.theme != words.theme
    };
    rows.iter().filter(differs).map(|row| row.id.clone()).collect()
}

/// Gives each row the first of the `templates`, in turn, that its words fit. If a word list
/// `tops_up` the rows, they may have too few letters.
pub fn plan(rows: &[Row], templates: &[Level], pack: &Contents, tops_up: bool) -> Vec<Plan> {
    let in_pack = pack.ids();
    let mut taken = in_pack.clone();
    taken.extend(rows.iter().map(|row| row.id.clone()));
    let mut firsts = HashMap::new();
    let mut plans = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let name = if row.title.is_empty() { &row.theme } else { &row.title };
        let id = if row.id.is_empty() { free_id(&slug(name), &mut taken) } else { row.id.clone() };
        let first = *firsts.entry(id.clone()).or_insert(row.number);
        let template = match &row.fault {
            Some(fault) => Err(fault.clone()),
            None if first != row.number => Err(text!("sheet-id-repeats", row = first)),
            None if in_pack.contains(&id) => Err(text!("sheet-id-taken")),
            None if row.answers.is_empty() && !tops_up => Err(text!("sheet-no-words")),
            None => {
                let in_turn = templates.iter().cycle().skip(place % templates.len().max(1));
                first_fit(row, in_turn.take(templates.len()), tops_up)
                    .and_then(|template| labelled(template, &id, row, &pack.header))
            }
        };
        plans.push(Plan { name: text!("sheet-row", row = row.number, id = &id), id, template });
    }
    plans
}

/// Fails with the first template's reason.
fn first_fit<'a>(
    row: &Row,
    templates: impl Iterator<Item = &'a Level>,
    tops_up: bool,
) -> Result<Level, Text> {
    let mut first_reason = None;
    for template in templates {
        let puzzle = &template.puzzle;
        let Puzzle::WordPath(mut words) =
            (if puzzle.has_slots() { puzzle.clone() } else { puzzle.mask() })
        else {
            continue;
        };
        words.answers.retain(|answer| !answer.path.is_empty());
        words.answers.extend(row.answers.iter().cloned());
        if !row.theme.is_empty() {
            words.theme.clone_from(&row.theme);
        }
        let mut trial = words.clone();
        trial.filler |= tops_up;
        let is_left_to_list =
            tops_up && (row.answers.is_empty() || words.answers.len() > row.answers.len());
        match refusal(&trial).filter(|_| !is_left_to_list) {
            None => return Ok(Level { puzzle: Puzzle::WordPath(words), ..template.clone() }),
            reason => first_reason = first_reason.or(reason),
        }
    }
    Err(first_reason.unwrap_or(text!("sheet-needs-word-path")))
}

fn labelled(template: Level, id: &str, row: &Row, header: &Header) -> Result<Level, Text> {
    let mut level = Level { id: id.into(), title: row.title.clone(), ..template };
    for (name, written) in &row.props {
        let value = match header.prop(name) {
            Some(declaration) => {
                props::parse(declaration, written).map_err(|why| why.about(name))?
            }
            // Only what reads back as it is written is a number, so that 007 and 1.50 stay as they are.
            None => Some(match props::parse_untyped(None, written) {
                Ok(Some(value @ (Prop::Int(_) | Prop::Float(_) | Prop::Bool(_))))
                    if props::show(&value).eq_ignore_ascii_case(written) =>
                {
                    value
                }
                _ => Prop::Text(written.clone()),
            }),
        };
        props::set(&mut level, name, value);
    }
    Ok(level)
}

/// Lays a board for each plan, which has the goal at its own place in the batch, and hands it to `take`.
/// Returns the reason for each that is missing. A board does not depend on the other rows.
pub fn lay(
    plans: &[Plan],
    batch: &Batch,
    control: &Control,
    take: impl FnMut(usize, Entry) + Send,
) -> Vec<Text> {
    let take = Mutex::new(take);
    let one = |(place, plan): (usize, &Plan)| {
        let Ok(template) = &plan.template else { return plan.fault() };
        let seed = batch.seed ^ stable_hash(&plan.id);
        let request =
            Request { share: Share { index: place, count: plans.len() }, ..batch.request };
        match batch.make(template, *batch.goals.get(place)?, request, seed, control) {
            Ok(entry) => take.lock().unwrap_or_else(PoisonError::into_inner)(place, entry),
            Err(unfilled) => return Some(unfilled.reason().clone().about(plan.name.clone())),
        }
        None
    };
    plans.par_iter().enumerate().with_max_len(1).filter_map(one).collect()
}
