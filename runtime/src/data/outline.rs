//! Where each level stands in a pack's text.

use std::ops::Range;

use super::tokens::{Class, without_comments};

/// The positions of the levels in text that [`read`](super::read()) has accepted.
#[derive(Debug, Default)]
pub struct Outline {
    pub levels: Vec<LevelSpan>,
    pub templates: Vec<LevelSpan>,
}

/// Byte offsets of one level.
#[derive(Clone, Debug)]
pub struct LevelSpan {
    /// From `Level` to its closing bracket.
    pub span: Range<usize>,
    pub id: usize,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        let mut field = "";
        let mut open: Option<LevelSpan> = None;
        for token in without_comments(text) {
            match (token.depth, token.text) {
                (1, _) if token.class == Class::Word => field = token.text,
                (2, "Level" | "(") if open.is_none() => {
                    open = Some(LevelSpan { span: token.span(), id: token.start });
                }
                (3, "id") if let Some(item) = &mut open => item.id = token.start,
                (2, ")") if let Some(mut item) = open.take() => {
                    item.span.end = token.span().end;
                    match field {
                        "levels" => outline.levels.push(item),
                        "templates" => outline.templates.push(item),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        outline
    }
}
