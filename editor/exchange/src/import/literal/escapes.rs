//! The backslash escapes in string literals.

use super::syntax::Syntax;

/// An escape that names no character becomes U+FFFD.
pub fn unescape(written: &str, syntax: Syntax) -> String {
    // Lua's escapes are bytes of UTF-8, and JSON's are UTF-16 code units.
    let mut bytes = Vec::new();
    let mut rest = written;
    let hex = |digits: &str| u32::from_str_radix(digits, 16).ok();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let digits = escape.bytes().take(3).take_while(u8::is_ascii_digit).count();
        let first = escape.chars().next().unwrap_or('\\');
        let (code, length) = match first {
            'u' if escape.starts_with("u{")
                && let Some(end) = escape.bytes().take(10).position(|byte| byte == b'}') =>
            {
                (hex(&escape[2..end]), end + 1)
            }
            'u' => match (escape.get(1..5).and_then(hex), escape.get(7..11).and_then(hex)) {
                (Some(high @ 0xd800..0xdc00), Some(low @ 0xdc00..0xe000)) => {
                    (Some(0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff)), 11)
                }
                (code, _) => (code, if code.is_some() { 5 } else { 1 }),
            },
            'x' if let Some(code) = escape.get(1..3).and_then(hex) => (Some(code), 3),
            '0'..='9' if syntax == Syntax::Lua => (escape[..digits].parse().ok(), digits),
            _ => {
                let known = [('n', '\n'), ('t', '\t'), ('r', '\r'), ('b', '\u{8}'), ('f', '\u{c}')]
                    .into_iter()
                    .find(|(letter, _)| *letter == first);
                (Some(known.map_or(first, |(_, meant)| meant).into()), first.len_utf8())
            }
        };
        match code {
            Some(byte @ 0x80..0x100)
                if syntax == Syntax::Lua && first != 'u' && first.is_ascii() =>
            {
                bytes.push(byte as u8)
            }
            // A line continuation.
            _ if first == '\n' => {}
            _ => bytes.extend(
                code.and_then(char::from_u32)
                    .unwrap_or(char::REPLACEMENT_CHARACTER)
                    .to_string()
                    .bytes(),
            ),
        }
        rest = escape.get(length..).unwrap_or_default();
    }
    bytes.extend(rest.bytes());
    String::from_utf8_lossy(&bytes).into_owned()
}
