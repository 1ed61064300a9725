//! Calls the reader for a file's format.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_workshop::file::pack_file::SourcePack;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::{LoadError, decode, extension, read_bytes};

use super::collector::{Collector, Content, FoundBoard};
use super::literal::{Syntax, scan, scan_lines};
use super::markup::{xml, yaml};
use super::reason::{Place, Reason};
use super::{data, f_puzzles, picture, sgf, sheet, simple_sudoku, sudoku_lines, table};

/// Whether it is a link that stands in place of a file's name.
pub fn is_link(path: &Path) -> bool {
    path.to_str().is_some_and(f_puzzles::is_list_of_links) && !path.exists()
}

/// A binary format is known by its magic number.
pub fn find_boards(path: &Path, collector: &mut Collector) -> Result<(), Reason> {
    if is_link(path) {
        return f_puzzles::read_links(&path.to_string_lossy(), collector);
    }
    let bytes = read_bytes(path)?;
    match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => picture::read(path, false, collector),
        [0xff, 0xd8, 0xff, ..] => picture::read(path, true, collector),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => sheet::read(&bytes, collector),
        _ if bytes.starts_with(b"bplist0") => Err(Reason::BinaryPlist),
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
    let extension = &*extension(path);
    if text.contains('\0') {
        Err(Reason::NotText)
    } else if extension == "ron" {
        read_pack(path, text, collector)
    } else if text.trim_start().starts_with('<')
        && !matches!(extension, "php" | "html" | "htm" | "md")
    {
        data::read(&xml::read(text)?, collector)
    } else if text.starts_with("%YAML") || matches!(extension, "yaml" | "yml") {
        data::read(&yaml::read(text)?, collector)
    } else if matches!(extension, "jsonl" | "ndjson") {
        // Such a file is sometimes plain JSON.
        let whole = |fault| scan(text, Syntax::Script).map_err(|_| fault);
        data::read(&scan_lines(text, Syntax::Script).or_else(whole)?, collector)
    } else if is_sgf(path, text.as_bytes()) {
        sgf::read(text, collector)
    } else if let Some(puzzles) = f_puzzles::puzzles_in(text) {
        f_puzzles::read(puzzles?, collector)
    } else if holds_links(extension, text) {
        f_puzzles::read_links(text, collector)
    } else {
        match Syntax::of(extension, text) {
            Some(Syntax::Any) => read_unknown_code(text, collector),
            Some(syntax) => data::read(&scan(text, syntax)?, collector),
            None if extension == "ss" => simple_sudoku::read(text, collector),
            None => table::read(text, None, collector),
        }
    }
}

/// Text that looks like code may yet be a table, with brackets in its titles.
fn read_unknown_code(text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let mut as_table = Collector::new(&collector.recipe);
    let as_code = scan(text, Syntax::Any).and_then(|root| data::read(&root, collector));
    let is_code = !collector.boards.is_empty()
        || collector.reading.unread > 0
        || as_code.as_ref().is_err_and(|why| !why.choices().is_empty());
    if !is_code && table::read(text, None, &mut as_table).is_ok() && !as_table.boards.is_empty() {
        *collector = as_table;
        return Ok(());
    }
    // Prose need not close its brackets.
    match as_code {
        Err(fault) if !is_code => collector.reading.passed_over.push(fault),
        other => return other,
    }
    Ok(())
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
