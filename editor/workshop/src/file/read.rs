//! Text to [`Contents`], keeping each level's place and source, and every comment.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::tokens::{Class, Token, tokens};
use gridwright_runtime::data::{self, FORMAT, Level, Outline, Props, plain_text};
use gridwright_runtime::{ParseError, Prop};

use super::{Decoded, LoadError, folder_of, read_text};
use crate::contents::{Comments, Contents, Entry, Header, Place, Source};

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
    /// Writing it back unseen would make a wrong guess permanent.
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

/// Keeps what export added too, for laying a file out without changing what it holds.
pub fn load_whole(path: &Path) -> Result<Loaded, LoadError> {
    load_with(path, read_text(path)?, true)
}

pub(super) fn load_decoded(path: &Path, decoded: Decoded) -> Result<Loaded, LoadError> {
    load_with(path, decoded, false)
}

fn load_with(path: &Path, decoded: Decoded, is_whole: bool) -> Result<Loaded, LoadError> {
    let text: Arc<str> = decoded.text.into();
    let folder = folder_of(path).unwrap_or_default();
    let contents = parse_plain(&text, folder, is_whole)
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

fn parse_plain(text: &Arc<str>, folder: PathBuf, is_whole: bool) -> Result<Contents, ParseError> {
    let pack = data::read(text)?;
    let outline = Outline::of(text);
    let mut lists =
        [(pack.levels, outline.levels, false), (pack.templates, outline.templates, true)];
    // Lines are counted and comments placed in the order of the text.
    lists.sort_by_key(|(_, items, _)| items.first().map(|item| item.span.start));
    let items = lists.iter().flat_map(|(levels, items, _)| items.iter().take(levels.len()));
    let spans: Vec<_> = items.map(|item| item.span.clone()).collect();
    let found = lists.into_iter().flat_map(|(levels, items, is_template)| {
        levels.into_iter().zip(items).map(move |pair| (pair, is_template))
    });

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
    let entry = |((mut level, item), is_template): ((Level, data::LevelSpan), bool)| {
        line += text[counted..item.span.start].bytes().filter(|&byte| byte == b'\n').count();
        counted = item.span.start;
        let mut comments = comments.next().unwrap_or_default();
        // The source text would bring back what export added.
        if !is_whole && level.drop_exported() {
            comments.above.append(&mut comments.inside);
        }
        let source = Some(Source { file: text.clone(), span: item.span, line });
        Arc::new(Entry { is_template, comments, source, ..Entry::new(level) })
    };
    let mut entries: Vec<_> = found.map(entry).collect();
    entries.sort_by_key(|entry| entry.is_template);
    let mut contents = Contents { header, entries };
    contents.share_lexicon();
    if !is_whole {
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

/// Every comment of a text, in order.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let has_any = text.contains("//") || text.contains("/*");
    let tokens = tokens(if has_any { text } else { "" });
    tokens.filter(|token| token.class == Class::Comment).map(|token| token.text.trim_end())
}

/// Gives each comment to the level at one of `spans`, or else to `header`.
fn place_comments(
    text: &str,
    spans: &[std::ops::Range<usize>],
    header: &mut Header,
) -> Vec<Comments> {
    if comments(text).next().is_none() {
        return Vec::new();
    }
    let mut placed = vec![Comments::default(); spans.len()];
    let mut waiting = Vec::new();
    let mut next = 0;
    let mut field = Place::AbovePack;
    // The declaration of a prop that the last token of code belongs to, if it does.
    let mut declaration = None::<Place>;
    // The level that the last token of code closed, if it did.
    let mut closed = None::<usize>;

    let mut previous = 0;
    let mut line = 1;
    let mut code_line = 1;
    let mut closing_line = 1;
    for token in tokens(text) {
        line += text[previous..token.start].matches('\n').count();
        previous = token.start;
        let is_inside = spans.get(next).is_some_and(|span| span.contains(&token.start));
        if token.class == Class::Comment {
            let is_beside = waiting.is_empty() && line == code_line;
            let home = match closed {
                _ if is_inside => &mut placed[next].inside,
                Some(level) if line == closing_line => &mut placed[level].beside,
                None if is_beside && token.depth == 1 => {
                    header.comments.entry(field.clone()).or_default()
                }
                None if let Some(place) =
                    declaration.clone().filter(|_| is_beside || token.depth > 2) =>
                {
                    header.comments.entry(place).or_default()
                }
                _ => &mut waiting,
            };
            home.push(token.text.trim_end().to_owned());
            continue;
        }
        code_line = line + token.text.matches('\n').count();
        closed = closed.filter(|_| token.text == ",");
        if is_inside {
            placed[next].above.append(&mut waiting);
            if token.span().end == spans[next].end {
                closed = Some(next);
                closing_line = code_line;
                next += 1;
            }
        } else if let Some(place) = place_above(&token, &field) {
            declaration = matches!(place, Place::AboveDeclaration(_)).then(|| place.clone());
            if token.class == Class::Word {
                field = place.clone();
            }
            if !waiting.is_empty() {
                header.comments.entry(place).or_default().append(&mut waiting);
            }
        }
    }
    if !waiting.is_empty() {
        header.comments.entry(Place::Bottom).or_default().append(&mut waiting);
    }
    placed
}

/// The place of comments that come just before `token`, within the pack's `field`.
fn place_above(token: &Token, field: &Place) -> Option<Place> {
    Some(match (token.depth, token.text, field) {
        (0, "#", _) => Place::Top,
        (0, "Pack" | "(", _) => Place::AbovePack,
        (1, "format", _) => Place::AboveFormat,
        (1, "id", _) => Place::AboveId,
        (1, "title", _) => Place::AboveTitle,
        (1, "tile_pictures", _) => Place::AboveTilePictures,
        (1, "tile_sheet", _) => Place::AboveTileSheet,
        (1, "marks", _) => Place::AboveMarks,
        (1, "props", _) => Place::AboveProps,
        (2, name, Place::AboveProps) if name.starts_with('"') => {
            Place::AboveDeclaration(name.into())
        }
        (1, "curve", _) => Place::AboveCurve,
        (1, "block_list", _) => Place::AboveBlockList,
        (1, "built_in_block_list", _) => Place::AboveBuiltInBlockList,
        (1, "language", _) => Place::AboveLanguage,
        (1, "dictionary", _) => Place::AboveDictionary,
        (1, "levels", _) => Place::AboveLevels,
        (1, "templates", _) => Place::AboveTemplates,
        (1, "]", Place::AboveLevels) => Place::EndOfLevels,
        (1, "]", Place::AboveTemplates) => Place::EndOfTemplates,
        (0, ")", _) => Place::EndOfPack,
        _ => return None,
    })
}
