//! Sudokus in the JSON of f-puzzles, and links that carry it. SudokuPad opens those too.

mod read;
mod write;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

pub use read::{Read, is_puzzle, read};
pub use write::write;

/// The longest packed puzzle that is read, since its unpacked size can grow quadratically. A 16×16
/// killer takes a fifth of this.
const MAX_PACKED: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    FPuzzles,
    SudokuPad,
}

pub fn link(puzzle: &Value, site: Site) -> String {
    let packed = lz_str::compress_to_base64(&puzzle.to_string());
    match site {
        Site::FPuzzles => format!("https://www.f-puzzles.com/?load={packed}"),
        Site::SudokuPad => {
            format!(
                "https://sudokupad.app/fpuzzles{}",
                utf8_percent_encode(&packed, NON_ALPHANUMERIC)
            )
        }
    }
}

/// The words of a line that are links to either site, whether or not they can be read.
pub fn links_in(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'<>()[],;|".contains(c));
    words.filter(|word| {
        let word = word.to_ascii_lowercase();
        ["f-puzzles.com/?", "sudokupad.app/", "crackingthecryptic.com/", "fpuzzlesn4i"]
            .iter()
            .any(|part| word.contains(part))
    })
}

/// `None` for a short link, and for one in SudokuPad's own format.
pub fn packed_part(link: &str) -> Option<&str> {
    let (_, rest) = ["load=", "fpuzzles", "fpuz"].iter().find_map(|lead| link.split_once(lead))?;
    rest.split(['&', '#', '?']).next()
}

/// The puzzle that a link carries.
pub fn unpack(link: &str) -> Result<Value, Text> {
    let packed = packed_part(link).ok_or(text!("link-holds-no-puzzle"))?;
    // lz-string's alphabet for links has `-` in place of `/`.
    let packed = percent_decode_str(packed).decode_utf8_lossy().replace('-', "/");
    if packed.len() > MAX_PACKED {
        return Err(text!("link-too-long", limit = MAX_PACKED));
    }
    let text =
        lz_str::decompress_from_base64(&packed).and_then(|wide| String::from_utf16(&wide).ok());
    text.and_then(|text| serde_json::from_str(&text).ok())
        .filter(Value::is_object)
        .ok_or(text!("link-damaged"))
}
