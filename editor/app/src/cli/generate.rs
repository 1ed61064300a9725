//! `gridwright generate`.

use std::path::PathBuf;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::text;
use gridwright_runtime::Grade;
use gridwright_workshop::batch::{Batch, Ramp, arrange};
use gridwright_workshop::file::word_list;

use super::destination::Destination;
use super::flags::{Jobs, one_of};
use super::templates::Source;
use super::terminal::{Ending, Exit, misuse, progress_bar, report, tell, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// The levels or templates to fill, in turn; `gridwright templates` lists them
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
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
    /// easy, medium, hard, expert or extreme; or a ramp, such as easy..hard
    #[arg(long, value_name = "GRADE", value_parser = ramp)]
    difficulty: Option<Ramp>,
    /// Of a sudoku's givens, where no pattern is painted
    #[arg(long, ignore_case = true, default_value = "off", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// A word list from which to fill word boards [default: the template's words, or common English ones]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

fn ramp(text: &str) -> Result<Ramp, &'static str> {
    let grade = |name: &str| {
        Grade::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(name.trim()))
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let ramp = grade(first).zip(grade(last)).map(|(first, last)| Ramp(first, last));
    ramp.ok_or("give one of easy, medium, hard, expert and extreme, or two as a ramp: easy..hard")
}

pub fn run(args: &Args) -> Ending {
    args.jobs.apply();
    args.destination.check_path(args.source.from.iter().chain(&args.words))?;
    let shelf = args.source.open()?;
    let count = args.count as usize;
    let picked = shelf.pick(&args.ids)?;
    let templates = Vec::from_iter(picked.iter().map(|(entry, _)| entry.level.clone()));
    let id = args.ids.join("-");
    let pack = args.destination.open(&id, count)?.contents;
    if args.words.is_some()
        && templates.iter().all(|template| Kind::of(&template.puzzle) != Kind::WordPath)
    {
        return Err(misuse(text!("words-need-word-path")));
    }
    let (words, remarks) =
        args.words.as_deref().map(word_list::load).transpose().map_err(misuse)?.unzip();
    for remark in remarks.iter().flatten() {
        report(Severity::Note, remark);
    }
    let block_list = &[&shelf.source.header.block_list[..], &pack.header.block_list].concat();
    let request = Request {
        symmetry: args.symmetry,
        words: words.as_ref(),
        block_list,
        ..Request::default()
    };
    let batch = Batch {
        templates: &templates,
        count,
        seed: args.seed,
        ramp: args.difficulty,
        grades: false,
        request,
    };

    let bar = progress_bar(count);
    let mut made = Vec::new();
    let shortfalls = batch.run(&pack, &Control::shared(), |entry| {
        bar.inc(1);
        made.push(entry);
    });
    drop(bar);
    if made.len() < count {
        for reason in &shortfalls {
            report(Severity::Error, reason);
        }
        return Err(unmet(text!("nothing-generated", found = made.len(), count = count)));
    }
    arrange(&mut made, args.difficulty, pack.levels().count());
    args.destination.add(&id, made, shelf.source_of(&picked))?;
    tell(text!(
        "generated",
        levels = text!("level-count", count = count),
        path = &*args.destination.path
    ));
    Ok(Exit::Fine)
}
