//! `gridwright replay`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::position;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::find::{exports_in, files_in, is_record, packs_in};
use gridwright_workshop::file::read::load_whole;
use gridwright_workshop::replay::{Playback, read_record, wording};

use super::packs::unreadable;
use super::terminal::{Ending, Exit, misuse, print, tell, without_controls};

#[derive(clap::Args)]
pub struct Args {
    /// The designer's pack or its RON export, or a folder of either
    pack: PathBuf,
    /// Games that the playtest or the runtime has recorded, or folders of them
    #[arg(required = true, value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// Also fail if a puzzle has changed or is a draft, so that a game would not restore the record
    #[arg(long)]
    deny_changed: bool,
}

/// By id, each with its pack if there are several.
type Levels = HashMap<String, Vec<(Arc<Entry>, Option<PathBuf>)>>;

pub fn run(args: &Args) -> Ending {
    let levels = read_levels(&args.pack)?;
    let mut records = Vec::new();
    for path in &args.records {
        let before = records.len();
        match path.is_dir() {
            true => records.extend(files_in(path).filter(|file| is_record(file))),
            false => records.push(path.clone()),
        }
        if records.len() == before {
            return Err(misuse(text!("no-records-in", path = &**path)));
        }
    }
    let replay =
        |path: &PathBuf| replay(path, &levels, args.deny_changed).unwrap_or_else(|exit| exit);
    let endings = Vec::from_iter(records.iter().map(replay));
    if endings.len() > 1 {
        let failed = endings.iter().filter(|&&ending| ending != Exit::Fine).count();
        tell(text!("replayed-records", count = endings.len(), failed = failed));
    }
    Ok(endings.into_iter().max().unwrap_or(Exit::Fine))
}

fn read_levels(path: &Path) -> Result<Levels, Exit> {
    let mut packs = if path.is_dir() { packs_in(path).collect() } else { vec![path.to_owned()] };
    if packs.is_empty() {
        packs.extend(exports_in(path));
    }
    if packs.is_empty() {
        return Err(misuse(text!("no-packs-in").about(path)));
    }
    let mut levels = Levels::new();
    for pack in &packs {
        for entry in load_whole(pack).map_err(|error| unreadable(&error))?.contents.levels() {
            let level = (entry.clone(), (packs.len() > 1).then(|| pack.clone()));
            levels.entry(entry.level.id.clone()).or_default().push(level);
        }
    }
    Ok(levels)
}

fn replay(path: &Path, levels: &Levels, denies_changed: bool) -> Ending {
    let record = read_record(path).map_err(|error| unreadable(&error))?;
    let id = record.level_id();
    let candidates = levels.get(id).into_iter().flatten().rev();
    let tried =
        candidates.map(|(entry, pack)| (Playback::new(entry, &record), pack, entry.level.draft));
    let (played, pack, is_draft) = tried
        .max_by_key(|(played, ..)| played.as_ref().ok().map(Playback::fit))
        .unwrap_or((Err(text!("no-such-level", id = id)), &None, false));
    let level = pack
        .as_ref()
        .map_or(id.into(), |pack| text!("level-in-pack", level = id, pack = &**pack).to_string());
    let line = |text: Text| {
        without_controls(&format!("{}: {level}: {}\n", text::shown(path), text.in_full()))
    };
    let playback = match played {
        Ok(playback) => playback,
        Err(reason) => return print(&line(reason)).map(|()| Exit::Unmet),
    };
    let change = (!playback.is_same_puzzle).then(|| text!("replay-changed"));
    let change = change.or(is_draft.then(|| text!("replay-draft")));
    let passes = playback.holds() && (change.is_none() || !denies_changed);
    let mut account = String::from_iter(
        change.into_iter().chain(playback.refusals()).chain([playback.ending()]).map(line),
    );
    if let Some((index, _)) = playback.failure {
        let board = position::draw(
            &playback.game_at(index),
            &wording::cells(playback.steps[index].action()),
        );
        account += &format!("\n{board}\n");
    }
    print(&account)?;

    Ok(if passes { Exit::Fine } else { Exit::Unmet })
}
