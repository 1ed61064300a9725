//! `gridwright generate`.

use std::sync::Arc;

use gridwright_runtime::data::{MAX_BYTES, MAX_LEVELS};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::write::write;
use gridwright_workshop::file::{cause, write_atomically};
use gridwright_workshop::generate::{Request, batch, built_in};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::list;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::Generate;
use super::{Ending, Exit, open, tell};

pub(super) fn run(args: &Generate) -> Ending {
    let source =
        args.from.as_deref().map_or_else(|| Ok(built_in()), open).map_err(|_| Exit::Misuse)?;
    let Some(template) = source.entries.iter().find(|entry| entry.level.id == args.id) else {
        let known: Vec<&str> = source.entries.iter().map(|entry| &*entry.level.id).collect();
        return Err(Exit::Misuse.because(text!(
            "no-such-template",
            id = &args.id,
            known = text::list(&known)
        )));
    };
    let (count, before) = (args.count as usize, destination(args)?);
    if before.entries.len() + count > MAX_LEVELS {
        return Err(Exit::Unmet.because(text!("too-many-levels", limit = MAX_LEVELS)));
    }
    if args.words.is_some() && Kind::of(&template.level.puzzle) != Kind::WordPath {
        return Err(Exit::Misuse.because(text!("words-need-word-path")));
    }
    let (words, remarks) = args
        .words
        .as_deref()
        .map(list::load)
        .transpose()
        .map_err(|reason| Exit::Misuse.because(reason))?
        .unzip();
    remarks.iter().flatten().for_each(|remark| tell(format_args!("{}: {remark}", text!("note"))));
    let block_list = [&source.header.block_list[..], &before.header.block_list].concat();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(args.count.into()).with_style(style);
    let request = Request {
        grade: args.difficulty,
        symmetry: args.symmetry,
        words: words.as_ref(),
        uses: None,
        block_list: &block_list,
    };
    let made = batch(&template.level, request, (count, args.seed), &before, || bar.inc(1));
    bar.finish_and_clear();
    let made = made.map_err(|reason| Exit::Unmet.because(reason))?;

    // Generating can take minutes, in which someone may have saved the file.
    let mut pack = destination(args)?;
    let taken = pack.ids();
    pack.entries.extend(
        made.into_iter()
            .filter(|level| !taken.contains(&level.id))
            .map(|level| Arc::new(Entry::new(level))),
    );
    let (text, path) = (write(&pack), &*args.output);
    let refuse =
        |cause: Text| Exit::Unmet.because(text!("cannot-write", path = path, cause = cause));
    if text.len() > MAX_BYTES {
        return Err(refuse(text!("pack-too-large", limit = MAX_BYTES >> 20)));
    }
    write_atomically(path, text.as_bytes()).map_err(|error| refuse(cause(&error)))?;
    tell(text!(
        "generated",
        levels = text!("level-count", count = pack.entries.len() - taken.len()),
        path = path
    ));
    Ok(Exit::Fine)
}

/// The pack to which the new levels are added.
fn destination(args: &Generate) -> Result<Contents, Exit> {
    match args.output.is_file() {
        true if args.append => open(&args.output).map_err(|_| Exit::Misuse),
        true if !args.force => Err(Exit::Unmet.because(text!("pack-exists", path = &*args.output))),
        _ => Ok(Contents::new(&args.id)),
    }
}
