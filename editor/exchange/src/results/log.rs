//! The results of playtests and of `gridwright play`: a row of CSV for each attempt.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridwright_runtime::data::{Level, stable_hash};
use gridwright_workshop::diff::saved::identity;
use gridwright_workshop::file::backups::name_for;
use gridwright_workshop::table::CellValue;

use crate::table::delimited;

const HEADINGS: &str = "\u{feff}level,attempts,wins,seconds,puzzle_hash\n";

pub fn path(pack: &Path, data_folder: &Path) -> PathBuf {
    data_folder.join("results").join(name_for(pack) + ".csv")
}

/// The letter keeps a spreadsheet from taking it for a number.
pub(crate) fn puzzle_hash(level: &Level) -> String {
    format!("p{:016x}", stable_hash(&identity(&level.puzzle)))
}

/// Adds an attempt, with the milliseconds that it took if it was won.
pub fn add(log: &Path, level: &Level, won_in: Option<u64>) -> io::Result<()> {
    let row = vec![
        CellValue::Text(level.id.clone()),
        CellValue::Number(1.0),
        CellValue::Number(won_in.is_some().into()),
        won_in.map_or(CellValue::Blank, |ms| {
            CellValue::Number(ms.div_ceil(100).max(1) as f64 / 10.0)
        }),
        CellValue::Text(puzzle_hash(level)),
    ];
    log.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().create(true).append(true).open(log)?;
    let headings = if file.metadata()?.len() == 0 { HEADINGS } else { "" };
    let row = delimited::write([row], b',', csv::Terminator::Any(b'\n'));
    file.write_all(format!("{headings}{row}").as_bytes())
}
