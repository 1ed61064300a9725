//! Text to [`Contents`], keeping each level's place and source, and every comment.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::tokens::tokens;
use gridwright_runtime::data::{self, FORMAT, Outline, Props, plain_text};
use gridwright_runtime::{ParseError, Prop};

pub use super::comments::comments;
use super::comments::place_comments;
use super::{Decoded, LoadError, folder_of, read_text};
use crate::contents::{Contents, Entry, Header, Source};

/// The comment by which an export is told from a designer's pack. It can never change.
pub const EXPORT_MARK: &str = "// Exported by Gridwright. The next export replaces this file.";

/// A pack and the text that it came from.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub contents: Contents,
    pub text: Arc<str>,
    pub has_crlf: bool,
    pub guessed_encoding: Option<&'static str>,
}

impl Loaded {
    /// Fails if the encoding was guessed, since saving the pack would make a wrong guess permanent.
    pub fn require_known_encoding(&self) -> Result<(), Text> {
        self.guessed_encoding
            .map_or(Ok(()), |encoding| Err(text!("encoding-unsure", encoding = encoding)))
    }

    /// Stands for a file that holds no pack yet.
    pub fn nothing(id: impl Into<String>) -> Self {
        Self {
            contents: Contents::new(id),
            text: "".into(),
            has_crlf: false,
            guessed_encoding: None,
        }
    }
}

pub fn load(path: &Path) -> Result<Loaded, LoadError> {
    load_decoded(path, read_text(path)?)
}

/// As [`load`], but keeps the fields and the mark that export added, so that rewriting the file
/// loses nothing.
pub fn load_whole(path: &Path) -> Result<Loaded, LoadError> {
    load_with(path, read_text(path)?, true)
}

pub(super) fn load_decoded(path: &Path, decoded: Decoded) -> Result<Loaded, LoadError> {
    load_with(path, decoded, false)
}

fn load_with(path: &Path, decoded: Decoded, keeps_exported: bool) -> Result<Loaded, LoadError> {
    let text: Arc<str> = decoded.text.into();
    let folder = folder_of(path).unwrap_or_default();
    let contents = parse_plain(&text, folder, keeps_exported)
        .map_err(|error| LoadError::in_text(path, &text, error))?;
    Ok(Loaded { contents, text, has_crlf: decoded.has_crlf, guessed_encoding: decoded.guessed })
}

pub fn parse(text: &str) -> Result<Contents, ParseError> {
    parse_plain(&plain_text(text).into(), PathBuf::new(), false)
}

/// The levels of a pasted pack, or of some lines out of one. `None` if the text is neither.
pub fn parse_levels(text: &str) -> Option<Result<Vec<Entry>, Text>> {
    let has_field = |name: &str| {
        let follows =
            |(at, _): (usize, &str)| text[at + name.len()..].trim_start().starts_with(':');
        text.match_indices(name).any(follows)
    };
    if !has_field("puzzle") || !has_field("rows") {
        return None;
    }
    let is_whole = tokens(text).any(|token| token.depth == 1 && token.text == "levels");
    let pack = if is_whole {
        text.into()
    } else {
        format!("Pack(format: {FORMAT}, id: \"\", levels: [{text}\n])")
    };
    Some(match parse(&pack) {
        Ok(contents) => Ok(contents.entries.into_iter().map(Arc::unwrap_or_clone).collect()),
        Err(error) => {
            Err(text!("io-other", cause = error.cause())
                .about(text!("on-line", line = error.line())))
        }
    })
}

/// Reads props as they are written in a pack, with or without their braces.
pub fn parse_props(text: &str) -> Result<Props, String> {
    let map =
        if text.trim_start().starts_with('{') { text.into() } else { format!("{{{text}\n}}") };
    let pack = format!(
        "Pack(format: 1, id: \"\", levels: [(id: \"\", puzzle: Link(rows: []), props: {map}\n)])"
    );
    let mut pack = data::read(&pack).map_err(|error| error.cause().to_owned())?;
    // Text that closes the brackets itself could add levels, or take this one away.
    match (pack.levels.pop(), pack.levels.is_empty()) {
        (Some(level), true) => Ok(level.props),
        _ => Err("the brackets do not match".into()),
    }
}

/// Reads one value as it is written in a pack.
pub fn parse_prop(text: &str) -> Result<Prop, String> {
    let mut props = parse_props(&format!("\"\": {text}"))?.0;
    props.remove("").filter(|_| props.is_empty()).ok_or_else(|| "expected one value".into())
}

fn parse_plain(
    text: &Arc<str>,
    folder: PathBuf,
    keeps_exported: bool,
) -> Result<Contents, ParseError> {
    let pack = data::read(text)?;
    let outline = Outline::of(text);
    let mut lists =
        [(pack.levels, outline.levels, false), (pack.templates, outline.templates, true)];
    // Lines are counted and comments placed in the order of the text.
    lists.sort_by_key(|(_, items, _)| items.first().map(|item| item.span.start));
    let items = lists.iter().flat_map(|(levels, items, _)| items.iter().take(levels.len()));
    let spans: Vec<_> = items.map(|item| item.span.clone()).collect();
    let mut header = Header {
        id: pack.id,
        title: pack.title,
        tile_pictures: pack.tile_pictures,
        tile_sheet: pack.tile_sheet,
        marks: pack.marks,
        props: pack.props,
        curve: pack.curve.into(),
        block_list: pack.block_list.into(),
        built_in_block_list: pack.built_in_block_list,
        language: pack.language,
        dictionary: pack.dictionary,
        ..Header::default()
    };
    header.outside.folder = folder;
    let mut comments = place_comments(text, &spans, &mut header).into_iter();
    let mut line = 1;
    let mut counted = 0;
    let mut entries = Vec::new();
    for (levels, items, is_template) in lists {
        for (mut level, item) in levels.into_iter().zip(items) {
            line += text[counted..item.span.start].bytes().filter(|&byte| byte == b'\n').count();
            counted = item.span.start;
            let mut comments = comments.next().unwrap_or_default();
            // A level with comments inside is saved as its source text, which has what export added.
            if !keeps_exported && level.drop_exported() {
                comments.above.append(&mut comments.inside);
            }
            let source = Some(Source { file: text.clone(), span: item.span, line });
            entries.push(Arc::new(Entry { is_template, comments, source, ..Entry::new(level) }));
        }
    }
    entries.sort_by_key(|entry| entry.is_template);
    let mut contents = Contents { header, entries };
    contents.share_lexicon();
    if !keeps_exported {
        drop_export_mark(&mut contents);
    }
    Ok(contents)
}

/// Removes the mark, wherever an edit by hand has left it.
pub(super) fn drop_export_mark(contents: &mut Contents) {
    let is_kept = |line: &String| line != EXPORT_MARK;
    contents.header.comments.retain(|_, lines| {
        lines.retain(is_kept);
        !lines.is_empty()
    });
    for entry in &mut contents.entries {
        if !entry.comments.above.iter().all(is_kept) {
            Arc::make_mut(entry).comments.above.retain(is_kept);
        }
    }
}
