//! `gridwright generate`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use gridwright_exchange::art::Art;
use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::{GivensRange, Request};
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::{WordList, frequency};
use gridwright_runtime::data::Level;
use gridwright_workshop::batch::{Batch, fit_to_goals};
use gridwright_workshop::contents::{Contents, Entry, Header, PackLexicon};
use gridwright_workshop::curve::{Goal, Pattern};
use gridwright_workshop::file::{named_from, word_list};
use gridwright_workshop::naming::{NamePattern, Naming};
use gridwright_workshop::sheet::{self, Plan};

use super::destination::Destination;
use super::flags::{Jobs, one_of, parsed_by};
use super::packs::{enclosing_project, unreadable};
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
    /// The levels' ids, such as 'w1-{n:02}', where n counts from 1, or '{date:2027-02-01}' for a day each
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
    /// Leave out the words of the list whose frequency is lower
    #[arg(long, value_name = "N", value_parser = parsed_by(|typed| frequency(typed).ok_or(text!("want-number"))))]
    min_frequency: Option<f64>,
    /// A CSV or xlsx file with a word board in each row, and the columns id, title, theme, spanning and words
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    sheet: Option<PathBuf>,
    /// The pack's language, for its capitals, such as tr
    #[arg(long, value_name = "TAG", value_parser = parsed_by(|tag| tag.parse::<Casing>().map(|_| tag.trim().to_owned())))]
    language: Option<String>,
    /// The pack's dictionary: its bonus words, and the frequencies that its grades count
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Ending {
    args.jobs.apply();
    args.destination.check_path(
        args.source.from.iter().chain(&args.words).chain(&args.sheet).chain(&args.dictionary),
    )?;
    let shelf = args.source.open()?;
    let picked = shelf.pick(&args.templates)?;
    let templates = Vec::from_iter(picked.iter().map(|(entry, _)| entry.level.clone()));
    let has_sudoku = templates.iter().any(|template| Kind::of(&template.puzzle) == Kind::Sudoku);
    if !has_sudoku && (args.givens.is_some() || args.needs.is_some()) {
        return Err(misuse(text!("flags-need-sudoku")));
    }
    let has_words = templates.iter().any(|template| Kind::of(&template.puzzle) == Kind::WordPath);
    if !has_words && args.sheet.is_some() {
        return Err(misuse(text!("sheet-needs-word-path")));
    } else if !has_words && (args.words.is_some() || args.min_frequency.is_some()) {
        return Err(misuse(text!("words-need-word-path")));
    }
    let id = match args.sheet.as_deref().and_then(Path::file_stem) {
        Some(name) => name.to_string_lossy().into_owned(),
        None => {
            let mut seen = HashSet::new();
            let distinct = args.templates.iter().filter(|name| seen.insert(*name));
            Vec::from_iter(distinct.map(String::as_str)).join("-")
        }
    };
    let sources = shelf.source_of(&picked);
    let mut pack = args.destination.open(&id, args.count as usize)?.contents;
    args.destination.take_on(&mut pack, sources);
    let dictionary =
        args.dictionary.as_ref().map(|path| named_from(path, &pack.header.outside.folder));
    let set_words = |header: &mut Header| {
        header.language = args.language.clone().unwrap_or(header.language.clone());
        header.dictionary = dictionary.clone().unwrap_or(header.dictionary.clone());
    };
    set_words(&mut pack.header);
    pack.header.block_list =
        [shelf.source.header.blocked_words(), pack.header.blocked_words()].concat().into();
    let lexicon = &PackLexicon::of(&pack.header);
    if let Some(fault) = lexicon.fault() {
        return Err(misuse(fault.clone()));
    }

    let words = if has_words { load_words(args, &pack.header, lexicon)? } else { None };
    let plans = args
        .sheet
        .as_deref()
        .map(|path| read_sheet(path, &templates, &pack, words.is_some()))
        .transpose()?;
    let count = plans.as_ref().map_or(args.count as usize, Vec::len);
    if let (Some(pattern), Some(any)) = (&args.ids, templates.first()) {
        pattern.require_free(count, any, &pack.ids()).map_err(unmet)?;
    }
    let others = match enclosing_project(&args.destination.path)? {
        Some(project) => project
            .levels_beside(&args.destination.path, &HashMap::new())
            .map_err(|error| unreadable(&error))?,
        None => Vec::new(),
    };
    let request = Request {
        symmetry: args.symmetry,
        givens: args.givens,
        technique: args.needs,
        words: words.as_ref(),
        max_kinds: args
            .max_kinds
            .or_else(|| Art::load(&pack.header, &pack.header.outside.folder).pictured().kinds()),
        keeps_slots: args.keep_slots,
        ..Request::default()
    };
    let goals = goals(args, &pack, count);
    let period = args.difficulty.as_ref().map_or(1, Pattern::period);
    let batch = Batch {
        templates: &templates,
        goals: &goals,
        seed: args.seed,
        grades: false,
        keeps_turns: period > 1 && period == templates.len(),
        may_exceed_kinds: args.max_kinds.is_none(),
        others: &others,
        lexicon,
        request,
    };

    let mut made = make(&batch, plans.as_deref(), &pack)?;
    let naming = Naming { ids: args.ids.clone(), titles: args.titles.clone() };
    let levels = made.iter_mut().map(|entry| &mut entry.level).collect();
    naming.apply(levels, &pack.ids()).map_err(unmet)?;
    // Only a repeating pattern is saved as the pack's curve. Saving a ramp would need format 2 for
    // no gain.
    let targets = Vec::from_iter(goals.iter().filter(|_| period > 1).map(|goal| goal.score()));
    args.destination.add(&id, made, &targets, sources, set_words)?;
    tell(text!(
        "generated",
        levels = text!("level-count", count = count),
        path = &*args.destination.path
    ));
    Ok(Exit::Fine)
}

/// A sheet's rows are topped up only from a list that is named, never from the project's.
fn load_words(
    args: &Args,
    header: &Header,
    lexicon: &PackLexicon,
) -> Result<Option<WordList>, Exit> {
    let of_project = header.outside.project.words.as_ref().filter(|_| args.sheet.is_none());
    let Some(path) = args.words.as_ref().or(of_project) else {
        return match args.min_frequency {
            Some(_) => Err(misuse(text!("frequency-needs-list"))),
            None => Ok(None),
        };
    };
    let (words, mut remarks) = word_list::load(path, &header.casing()).map_err(misuse)?;
    if args.difficulty.is_some() && words.has_frequencies() && !lexicon.get().has_frequencies() {
        remarks.push(text!("frequencies-not-counted", path = &**path));
    }
    for remark in &remarks {
        report(Severity::Note, remark);
    }
    match args.min_frequency {
        Some(lowest) => words.cut_off(lowest).map(Some).map_err(|why| misuse(why.about(&**path))),
        None => Ok(Some(words)),
    }
}

fn read_sheet(
    path: &Path,
    templates: &[Level],
    pack: &Contents,
    tops_up: bool,
) -> Result<Vec<Plan>, Exit> {
    let WordSheet { mut rows, remarks } =
        WordSheet::read(path, &pack.header.casing()).map_err(misuse)?;
    for remark in &remarks {
        report(Severity::Note, remark);
    }
    let outdated = sheet::outdated(&rows, pack);
    if !outdated.is_empty() {
        return Err(unmet(text!("sheet-outdated", ids = text::list(&outdated))));
    }
    let count = rows.len();
    let laid = pack.levels().filter(|entry| Kind::of(&entry.level.puzzle) == Kind::WordPath);
    let laid = HashSet::<_>::from_iter(laid.map(|entry| &entry.level.id));
    rows.retain(|row| row.fault.is_some() || !laid.contains(&row.id));
    if rows.is_empty() {
        return Err(unmet(text!("sheet-all-in-pack")));
    } else if rows.len() < count {
        report(Severity::Note, &text!("sheet-in-pack", count = count - rows.len()));
    }
    Ok(sheet::plan(&rows, templates, pack, tops_up))
}

/// Without `--difficulty`, the pack's own curve holds as far as it goes.
fn goals(args: &Args, pack: &Contents, count: usize) -> Vec<Goal> {
    let before = pack.shipped().count();
    let of_pack = |index| pack.header.target(before + index + 1).map_or(Goal::Any, Goal::Score);
    match &args.difficulty {
        Some(pattern) => pattern.goals(count),
        None => (0..count).map(of_pack).collect(),
    }
}

/// A level for every goal, in their order.
fn make(batch: &Batch, plans: Option<&[Plan]>, pack: &Contents) -> Result<Vec<Entry>, Exit> {
    let count = batch.goals.len();
    let bar = progress_bar(count);
    let mut made = vec![None; count];
    let take = |place: usize, entry| {
        bar.inc(1);
        made[place] = Some(entry);
    };
    let shortfalls = match plans {
        Some(plans) => sheet::lay(plans, batch, &Control::shared(), take),
        None => batch.run(pack, &Control::shared(), take),
    };
    drop(bar);
    if plans.is_none() && !batch.keeps_turns {
        fit_to_goals(&mut made, batch.goals);
    }
    let made = Vec::from_iter(made.into_iter().flatten());
    if made.len() < count {
        for reason in &shortfalls {
            report(Severity::Error, reason);
        }
        return Err(unmet(text!("nothing-generated", found = made.len(), count = count)));
    }
    Ok(made)
}
