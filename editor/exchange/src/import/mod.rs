//! Other people's files as levels.
//!
//! Import has three steps. The reader for a file's format adds the boards that it finds to a
//! `Collector`. Then `cells` and `words` work out what their values mean, and `level` makes a level
//! of each. Where several readings are plausible, the result is an [`Ambiguity`] that lists them.

// What the readers share.
mod ambiguity;
mod classify;
mod collector;
mod delimited;
mod grid;
mod literal;
mod options;
mod reading;
mod reason;
mod word_board;
mod xml;

// The readers.
mod exported;
mod f_puzzles;
pub(crate) mod fragment;
mod open_sudoku;
mod picture;
mod sgf;
mod sheet;
mod source;
mod sudoku_lines;
mod table;
mod tiled;

// From what they found to levels.
mod cells;
mod level;
mod words;

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_workshop::contents::slug;
use gridwright_workshop::file::pack_file::SourcePack;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::{LoadError, decode, extension, read_bytes};

pub use ambiguity::{Ambiguity, Choice, Meaning};
use collector::{Collector, Content, FoundBoard};
use literal::Syntax;
pub use options::{BlankRows, Numbering, Options, parse_size};
pub use reading::Reading;
pub use reason::{Place, Reason};

/// Reads a file of any supported format. On success there is at least one level.
pub fn read(path: &Path, options: &Options) -> Result<Reading, Reason> {
    let mut collector = Collector::new(options);
    // A link may stand in place of a file's name.
    let link = path.to_str().filter(|name| f_puzzles::is_list_of_links(name) && !path.exists());
    match link {
        Some(link) => f_puzzles::read_links(link, &mut collector)?,
        None => find_boards(path, &mut collector)?,
    }
    cells::interpret(&mut collector)?;
    words::resolve(&mut collector)?;
    if collector.boards.is_empty() {
        return Err(Reason::NoBoards { passed_over: collector.reading.passed_over });
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = slug(if link.is_some() { "sudoku" } else { &stem });
    level::make_all(collector, &stem)
}

/// Calls the reader for the file's format. A binary format is known by its magic number.
fn find_boards(path: &Path, collector: &mut Collector) -> Result<(), Reason> {
    let bytes = read_bytes(path)?;
    match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => picture::read(path, collector),
        [b'P', b'K', 3, 4, ..] => sheet::read(&bytes, collector),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Reason::OldWorkbook),
        _ if is_sgf(path, &bytes)
            && let Some(text) = sgf::decode_as_declared(&bytes) =>
        {
            sgf::read(&without_wrapping(&text), collector)
        }
        _ => {
            let decoded = decode(&bytes).undamaged(path)?;
            if let Some(encoding) = decoded.guessed {
                collector.remark(text!("read-in-encoding", encoding = encoding));
            }
            find_boards_in_text(path, &without_wrapping(&decoded.text), collector)
        }
    }
}

fn is_sgf(path: &Path, bytes: &[u8]) -> bool {
    extension(path) == "sgf" || bytes.trim_ascii_start().starts_with(b"(;")
}

/// Removes what tools add to a file's content, and keeps its line numbers: padding, DOS's final ^Z,
/// the byte order marks between concatenated files, and a Markdown fence.
fn without_wrapping(text: &str) -> String {
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\n\u{feff}", "\n");
    match text.strip_prefix("```").and_then(|fenced| fenced.split_once('\n')) {
        Some((_, code)) => format!("\n{}", code.trim_end().trim_end_matches('`')),
        None => text,
    }
}

fn find_boards_in_text(path: &Path, text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let extension = extension(path);
    let start = text.trim_start();
    if text.contains('\0') {
        Err(Reason::NotText)
    } else if extension == "ron" {
        read_pack(path, text, collector)
    } else if start.starts_with('<') {
        read_xml(text, collector)
    } else if is_sgf(path, text.as_bytes()) {
        sgf::read(text, collector)
    } else if let Some(puzzles) = f_puzzles::puzzles_in(text) {
        f_puzzles::read(puzzles?, collector)
    } else if holds_links(&extension, text) {
        f_puzzles::read_links(text, collector)
    } else if let Some(syntax) = Syntax::of(&extension, text) {
        source::read(text, syntax, collector)
    } else {
        table::read(text, None, collector)
    }
}

/// A link in code or beside a sudoku's digits only says where that came from.
fn holds_links(extension: &str, text: &str) -> bool {
    matches!(Syntax::of(extension, text), None | Some(Syntax::Any))
        && f_puzzles::is_list_of_links(text)
        && !sudoku_lines::is_collection(text)
}

fn read_pack(path: &Path, text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let pack = parse(text).map_err(|error| LoadError::in_text(path, text, error))?;
    collector.reading.packs.push(SourcePack { path: path.into(), header: pack.header.clone() });
    for entry in pack.levels() {
        let place = Place::Level(entry.level.id.clone());
        collector.add(FoundBoard::new(place, Content::Level(entry.level.clone().into())))?;
    }
    Ok(())
}

fn read_xml(text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let file = xml::File::parse(text)?;
    match &*file.root().tag_name().name().to_lowercase() {
        "map" => tiled::xml::read(file.root(), collector),
        "opensudoku" => open_sudoku::read(&file, collector),
        other => Err(Reason::UnknownXml { root: other.into() }),
    }
}
