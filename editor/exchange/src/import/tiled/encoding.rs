//! The encodings of a layer's tile ids.

use std::io::Read;

use base64::Engine;

use crate::import::reason::Reason;

/// The most bytes that a chunk may unpack to. It may be much larger than the board in it.
const MAX_UNPACKED: usize = 256 * 256 * size_of::<u32>();

fn faulty(cause: impl ToString) -> Reason {
    Reason::FaultyTiles { cause: cause.to_string() }
}

pub fn from_csv(text: &str) -> Result<Vec<u32>, Reason> {
    let ids = text.split(',').map(str::trim).filter(|id| !id.is_empty());
    ids.map(|id| id.parse().map_err(faulty)).collect()
}

/// `compression` is Tiled's name for it, and empty for none.
pub fn from_base64(text: &str, compression: &str) -> Result<Vec<u32>, Reason> {
    let packed = base64::engine::general_purpose::STANDARD
        .decode(String::from_iter(text.split_whitespace()))
        .map_err(faulty)?;
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(faulty)?),
        other => return Err(faulty(other)),
    };
    let mut bytes = Vec::new();
    unpacked.take(MAX_UNPACKED as u64 + 1).read_to_end(&mut bytes).map_err(faulty)?;
    if bytes.len() > MAX_UNPACKED {
        return Err(Reason::TooManyTiles);
    }
    Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
}
