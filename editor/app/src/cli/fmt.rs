//! `gridwright fmt`.

use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_workshop::file::read::load_whole;
use gridwright_workshop::file::write::file_text;
use gridwright_workshop::file::{read_bytes, unwritable};

use super::output;
use super::packs::{find, unreadable};
use super::terminal::{Ending, Exit, print, unmet};

#[derive(clap::Args)]
pub struct Args {
    /// Packs, or folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing, but list the packs that would change, and exit 1 if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Ending {
    let endings = find(&args.paths)
        .into_iter()
        .map(|path| format(&path.map_err(|error| unreadable(&error))?, args.check));
    Ok(endings.map(|ending| ending.unwrap_or_else(|exit| exit)).max().unwrap_or(Exit::Fine))
}

fn format(path: &Path, only_checks: bool) -> Ending {
    let (bytes, loaded) = read_bytes(path)
        .and_then(|bytes| Ok((bytes, load_whole(path)?)))
        .map_err(|error| unreadable(&error))?;
    let refuse = |cause| unmet(unwritable(path, cause));
    let text = file_text(&loaded.contents, loaded.has_crlf).map_err(refuse)?;
    if text.as_bytes() == bytes {
        return Ok(Exit::Fine);
    }
    if !only_checks {
        loaded.require_known_encoding().map_err(refuse)?;
        output::replace(path, |replacer| Ok(((), replacer.update_pack(path, text.as_bytes())?)))
            .map_err(unmet)?;
    }
    print(&format!(
        "{}\n",
        if only_checks {
            text!("would-format", path = path)
        } else {
            text!("formatted", path = path)
        }
    ))?;
    Ok(if only_checks { Exit::Unmet } else { Exit::Fine })
}
