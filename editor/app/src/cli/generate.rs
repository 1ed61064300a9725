//! `gridwright generate`.

use std::collections::HashMap;
use std::path::PathBuf;

use gridwright_exchange::art::Art;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::{GivensRange, Request};
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::data::Level;
use gridwright_workshop::batch::{Batch, fit_to_goals};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::curve::{Goal, Pattern};
use gridwright_workshop::file::pack_file::SourcePack;
use gridwright_workshop::file::{folder_of, word_list};
use gridwright_workshop::naming::{NamePattern, Naming};

use super::destination::Destination;
use super::flags::{Jobs, one_of, parsed_by};
use super::packs::{project_round, unreadable};
use super::templates::Source;
use super::terminal::{Ending, Exit, misuse, progress_bar, report, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The levels or templates to fill, in turn; `gridwright templates` lists them
    #[arg(required = true, value_name = "ID")]
    templates: Vec<String>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    destination: Destination,
    /// How many levels to make in all
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// easy, medium, hard, expert or extreme; a ramp, such as easy..hard; or several that repeat,
    /// such as easy,easy,hard or easy..medium*9,hard
    #[arg(long, value_name = "GRADE", value_parser = parsed_by(str::parse::<Pattern>))]
    difficulty: Option<Pattern>,
    /// The levels' ids, such as 'w1-{n:02}'; n counts from 1
    #[arg(long, value_name = "PATTERN", value_parser = parsed_by(str::parse::<NamePattern>))]
    ids: Option<NamePattern>,
    /// Their titles, likewise [default: their templates']
    #[arg(long, value_name = "PATTERN", value_parser = parsed_by(str::parse::<NamePattern>))]
    titles: Option<NamePattern>,
    /// The most kinds of tile in a link level [default: the pack's pictures, where they reach the grade]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_kinds: Option<u32>,
    /// Leave the slots of link levels unfilled, so that the game deals them afresh
    #[arg(long)]
    keep_slots: bool,
    /// Of a sudoku's givens, where no pattern is painted
    #[arg(long, ignore_case = true, default_value = "off", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// How many givens a sudoku has, such as 30 or 28..32 [default: 36..40 of 81 if it is easy, or else few]
    #[arg(long, value_name = "RANGE", value_parser = parsed_by(str::parse::<GivensRange>))]
    givens: Option<GivensRange>,
    /// A technique that each sudoku must need, such as x-wing; without --difficulty it needs none harder
    #[arg(long, value_name = "TECHNIQUE", ignore_case = true, hide_possible_values = true, value_parser = one_of(Technique::ALL, Technique::name))]
    needs: Option<Technique>,
    /// A word list from which to fill word boards [default: the project's, the template's words, or common English ones]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Ending {
    args.jobs.apply();
    args.destination.check_path(args.source.from.iter().chain(&args.words))?;
    let shelf = args.source.open()?;
    let count = args.count as usize;
    let picked = shelf.pick(&args.templates)?;
    let templates = Vec::from_iter(picked.iter().map(|(entry, _)| entry.level.clone()));
    let has_sudoku = templates.iter().any(|template| Kind::of(&template.puzzle) == Kind::Sudoku);
    if !has_sudoku && (args.givens.is_some() || args.needs.is_some()) {
        return Err(misuse(text!("flags-need-sudoku")));
    }
    let id = args.templates.join("-");
    let pack = args.destination.open(&id, count)?.contents;
    if let (Some(pattern), Some(any)) = (&args.ids, templates.first()) {
        pattern.require_free(count, any, &pack.ids()).map_err(unmet)?;
    }
    let words = load_words(args, &pack, &templates)?;
    let others = match project_round(&args.destination.path)? {
        Some(project) => project
            .levels_beside(&args.destination.path, &HashMap::new())
            .map_err(|error| unreadable(&error))?,
        None => Vec::new(),
    };
    let sources = shelf.source_of(&picked);
    let block_list = &[shelf.source.header.blocked_words(), pack.header.blocked_words()].concat();
    let request = Request {
        symmetry: args.symmetry,
        givens: args.givens,
        technique: args.needs,
        words: words.as_ref(),
        block_list,
        max_kinds: args.max_kinds.or_else(|| pictured_kinds(args, &pack, sources)),
        keeps_slots: args.keep_slots,
        ..Request::default()
    };
    let goals = goals(args, &pack);
    let batch = Batch {
        templates: &templates,
        goals: &goals,
        seed: args.seed,
        grades: false,
        may_exceed_kinds: args.max_kinds.is_none(),
        others: &others,
        request,
    };

    let mut made = make(&batch, &pack)?;
    let naming = Naming { ids: args.ids.clone(), titles: args.titles.clone() };
    let levels = made.iter_mut().map(|entry| &mut entry.level).collect();
    naming.apply(levels, &pack.ids()).map_err(unmet)?;
    // A ramp has no peaks to remember, and leaves the pack in format 1.
    let repeats = args.difficulty.as_ref().is_some_and(|pattern| pattern.period() > 1);
    let targets = Vec::from_iter(goals.iter().filter(|_| repeats).map(|goal| goal.score()));
    args.destination.add(&id, made, &targets, sources)?;
    tell(text!(
        "generated",
        levels = text!("level-count", count = count),
        path = &*args.destination.path
    ));
    Ok(Exit::Fine)
}

fn load_words(args: &Args, pack: &Contents, templates: &[Level]) -> Result<Option<WordList>, Exit> {
    if templates.iter().all(|template| Kind::of(&template.puzzle) != Kind::WordPath) {
        return if args.words.is_some() {
            Err(misuse(text!("words-need-word-path")))
        } else {
            Ok(None)
        };
    }
    let Some(path) = args.words.as_ref().or(pack.header.outside.project.words.as_ref()) else {
        return Ok(None);
    };
    let (words, remarks) = word_list::load(path).map_err(misuse)?;
    for remark in &remarks {
        report(Severity::Note, remark);
    }
    Ok(Some(words))
}

/// How many kinds the art that the pack will have has pictures for.
fn pictured_kinds(args: &Args, pack: &Contents, sources: &[SourcePack]) -> Option<u32> {
    let folder = folder_of(&args.destination.path).unwrap_or_default();
    let mut header = pack.header.clone();
    for source in sources {
        header.inherit(&source.header_in(&folder));
    }
    Art::load(&header, &folder).pictured().kinds()
}

/// Without `--difficulty`, the pack's own curve holds as far as it goes.
fn goals(args: &Args, pack: &Contents) -> Vec<Goal> {
    let count = args.count as usize;
    let before = pack.shipped().count();
    let of_pack = |index| pack.header.target(before + index + 1).map_or(Goal::Any, Goal::Score);
    match &args.difficulty {
        Some(pattern) => pattern.goals(count),
        None => (0..count).map(of_pack).collect(),
    }
}

/// A level for every goal, in their order.
fn make(batch: &Batch, pack: &Contents) -> Result<Vec<Entry>, Exit> {
    let count = batch.goals.len();
    let bar = progress_bar(count);
    let mut made = vec![None; count];
    let shortfalls = batch.run(pack, &Control::shared(), |place, entry| {
        bar.inc(1);
        made[place] = Some(entry);
    });
    drop(bar);
    fit_to_goals(&mut made, batch.goals);
    let made = Vec::from_iter(made.into_iter().flatten());
    if made.len() < count {
        for reason in &shortfalls {
            report(Severity::Error, reason);
        }
        return Err(unmet(text!("nothing-generated", found = made.len(), count = count)));
    }
    Ok(made)
}
