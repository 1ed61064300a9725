//! Counts classic sudokus to two solutions with three solvers, each on one core.
//!
//! `cargo run --release --manifest-path peers/Cargo.toml -- target/release/gridwright [FILE...]`
//!
//! A FILE has a puzzle at the start of each line. Without one, the puzzles are generated.

use std::error::Error;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::sudoku::{Found, Order, classic};
use gridwright_runtime::Grade;
use gridwright_runtime::data::Level;
use gridwright_workshop::batch::Batch;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::curve::Goal;

type Outcome<T> = Result<T, Box<dyn Error>>;

const COUNT: usize = 3000;

fn main() -> Outcome<()> {
    let mut args = std::env::args().skip(1);
    let binary = args.next().ok_or("name the gridwright binary")?;
    let files: Vec<String> = args.collect();
    for file in &files {
        let text = std::fs::read_to_string(file)?;
        compare(
            file,
            &text
                .lines()
                .filter_map(|line| Some(line.get(..81)?.replace('0', ".")))
                .collect::<Vec<_>>(),
            &binary,
        )?;
    }
    for grade in [Grade::Easy, Grade::Extreme].into_iter().filter(|_| files.is_empty()) {
        let (template, request) = (Level::new("s", Kind::Sudoku.blank()), Request::default());
        let (batch, mut levels) = (
            Batch {
                lexicon: &Default::default(),
                templates: &[template],
                goals: &[Goal::Grade(grade); COUNT],
                seed: 1,
                may_exceed_kinds: false,
                keeps_turns: false,
                others: &[],
                grades: false,
                request,
            },
            Vec::new(),
        );
        batch.run(&Contents::default(), &Control::shared(), |_, entry| levels.push(entry.level));
        compare(
            grade.name(),
            &levels.iter().map(|level| level.puzzle.row_strings().concat()).collect::<Vec<_>>(),
            &binary,
        )?;
    }
    Ok(())
}

/// The best of several runs, in microseconds for each puzzle.
fn time(puzzles: usize, runs: usize, mut work: impl FnMut() -> Outcome<()>) -> Outcome<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| {
        let began = Instant::now();
        work().map(|()| best.min(began.elapsed().as_secs_f64() * 1e6 / puzzles as f64))
    })
}

fn compare(name: &str, lines: &[String], binary: &str) -> Outcome<()> {
    let theirs: Vec<_> = lines
        .iter()
        .map(|line| sudoku::Sudoku::from_str_line(line).map_err(|error| error.to_string()))
        .collect::<Result<_, _>>()?;
    let ours: Vec<[u8; 81]> = theirs.iter().map(|puzzle| puzzle.to_bytes()).collect();
    let control = Control::default();
    let count = |givens| {
        let mut found = Found::counting(2);
        classic::search(givens, Order::Quickest, &mut found, &mut Effort::quiet(u64::MAX, &control))
            .map_or(0, |()| found.count)
    };
    if !ours.iter().map(count).eq(theirs.iter().map(|puzzle| puzzle.solutions_count_up_to(2))) {
        return Err("the two solvers disagree".into());
    }
    let sum = |counts: &mut dyn Iterator<Item = usize>| Ok(_ = black_box(counts.sum::<usize>()));
    let our_time = time(lines.len(), 15, || sum(&mut ours.iter().map(count)))?;
    let their_time = time(lines.len(), 15, || {
        sum(&mut theirs.iter().map(|puzzle| puzzle.solutions_count_up_to(2)))
    })?;

    let (pack, list) = (
        std::env::temp_dir().join("gridwright-peers.ron"),
        std::env::temp_dir().join("gridwright-peers.txt"),
    );
    let level = |(at, line): (usize, &String)| {
        format!(
            "Level(id: \"{at}\", puzzle: Sudoku(rows: {:?})),\n",
            (0..9).map(|row| &line[9 * row..][..9]).collect::<Vec<_>>()
        )
    };
    std::fs::write(
        &pack,
        format!(
            "Pack(format: 1, id: \"p\", levels: [\n{}])",
            lines.iter().enumerate().map(level).collect::<String>()
        ),
    )?;
    std::fs::write(&list, lines.join("\n") + "\n")?;
    let run = |command: &mut Command| Ok(_ = command.stdout(Stdio::null()).status()?);
    let check = time(lines.len(), 3, || {
        run(Command::new(binary).args(["check", "--quick", "--jobs", "1"]).arg(&pack))
    })?;
    let qqwing = time(lines.len(), 1, || {
        run(Command::new("qqwing")
            .args(["--solve", "--count-solutions"])
            .stdin(std::fs::File::open(&list)?))
    })?;
    println!(
        "{name}, {} puzzles, µs each: solver {our_time:.2}, sudoku crate {their_time:.2} (ratio {:.2}); check --quick {check:.0}, qqwing {qqwing:.0} ({:.1}× as fast)",
        lines.len(),
        our_time / their_time,
        qqwing / check,
    );
    Ok(())
}
