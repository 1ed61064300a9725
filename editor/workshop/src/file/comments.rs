//! Finds a pack's comments, and the level or field that each belongs to.

use std::ops::Range;

use gridwright_runtime::data::tokens::{Class, Token, tokens};

use crate::contents::{Comments, Header, Place};

/// Every comment of a text, in order.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let has_any = text.contains("//") || text.contains("/*");
    let tokens = tokens(if has_any { text } else { "" });
    tokens.filter(|token| token.class == Class::Comment).map(|token| token.text.trim_end())
}

/// Gives each comment to the level at one of `spans`, or else to `header`.
pub fn place_comments(text: &str, spans: &[Range<usize>], header: &mut Header) -> Vec<Comments> {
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
