//! Ids and titles by a pattern, such as `w1-{n:02}`.

use std::collections::HashSet;
use std::str::FromStr;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use jiff::Span;
use jiff::civil::Date;

const MAX_DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct NamePattern(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Text(String),
    Count {
        offset: i64,
        digits: usize,
    },
    /// The first level's day.
    Date(Date),
    Id,
    Title,
}

impl FromStr for NamePattern {
    type Err = Text;

    fn from_str(pattern: &str) -> Result<Self, Text> {
        let mut parts = Vec::new();
        let mut rest = pattern.trim();
        while let Some((before, opened)) = rest.split_once('{') {
            let (inside, after) = opened.split_once('}').ok_or(text!("want-name-pattern"))?;
            parts.push(Part::Text(before.into()));
            parts.push(placeholder(inside).ok_or(text!("want-name-pattern"))?);
            rest = after;
        }
        parts.push(Part::Text(rest.into()));
        if parts.iter().any(|part| matches!(part, Part::Text(text) if text.contains('}'))) {
            return Err(text!("want-name-pattern"));
        }
        Ok(Self(parts))
    }
}

/// What stands between braces: `id`, `title`, a first day as in `date:2027-02-01`, or `n` with a start
/// and a width, as in `n+60:03`.
fn placeholder(inside: &str) -> Option<Part> {
    match &*inside.to_lowercase().replace(' ', "") {
        "id" => Some(Part::Id),
        "title" => Some(Part::Title),
        date if let Some(first) = date.strip_prefix("date:") => first.parse().ok().map(Part::Date),
        count => {
            let (count, digits) = count.split_once(':').unwrap_or((count, "0"));
            let offset = match count.strip_prefix('n')? {
                "" => 0,
                signed if signed.starts_with(['+', '-']) => signed.parse::<i32>().ok()?,
                _ => return None,
            };
            let digits = digits.trim_end_matches('d').parse().ok()?;
            (digits <= MAX_DIGITS).then_some(Part::Count { offset: offset.into(), digits })
        }
    }
}

impl NamePattern {
    /// The name of the level at `index` among those that are named.
    pub fn name(&self, index: usize, level: &Level) -> String {
        let spell = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Count { offset, digits } => format!("{:0digits$}", index as i64 + 1 + offset),
            Part::Date(first) => {
                let days = Span::new().try_days(index as i64).unwrap_or_default();
                first.saturating_add(days).to_string()
            }
            Part::Id => level.id.clone(),
            Part::Title => without_position(&level.title).into(),
        };
        String::from_iter(self.0.iter().map(spell)).trim().into()
    }

    /// An id for each of the levels. None is blank, repeated or `taken`.
    pub fn ids<'a>(
        &self,
        levels: impl IntoIterator<Item = &'a Level>,
        taken: &HashSet<String>,
    ) -> Result<Vec<String>, Text> {
        let mut given = HashSet::new();
        let mut ids = Vec::new();
        for (index, level) in levels.into_iter().enumerate() {
            let id = self.name(index, level);
            if id.is_empty() {
                return Err(text!("want-id"));
            } else if taken.contains(&id) {
                return Err(text!("pattern-id-taken", id = id));
            } else if !given.insert(id.clone()) {
                return Err(text!("pattern-id-repeats", id = id));
            }
            ids.push(id);
        }
        Ok(ids)
    }

    /// Fails as [`Self::ids`] would on `count` levels that are still to be made, if that is certain.
    pub fn require_free(
        &self,
        count: usize,
        any: &Level,
        taken: &HashSet<String>,
    ) -> Result<(), Text> {
        if self.0.iter().any(|part| matches!(part, Part::Id | Part::Title)) {
            return Ok(());
        }
        self.ids(std::iter::repeat_n(any, count), taken).map(drop)
    }
}

/// The first release ended a generated title with its position, as in "Fir tree #42".
fn without_position(title: &str) -> &str {
    match title.rsplit_once(" #") {
        Some((name, position)) if position.parse::<u32>().is_ok() => name,
        _ => title,
    }
}

/// How new levels are named. Without a pattern, they are named after their templates.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub ids: Option<NamePattern>,
    pub titles: Option<NamePattern>,
}

impl Naming {
    /// Changes all of the levels or none.
    pub fn apply(&self, mut levels: Vec<&mut Level>, taken: &HashSet<String>) -> Result<(), Text> {
        if let Some(pattern) = &self.ids {
            let ids = pattern.ids(levels.iter().map(|level| &**level), taken)?;
            for (level, id) in levels.iter_mut().zip(ids) {
                level.id = id;
            }
        }
        if let Some(pattern) = &self.titles {
            for (index, level) in levels.into_iter().enumerate() {
                level.title = pattern.name(index, level);
            }
        }
        Ok(())
    }
}
