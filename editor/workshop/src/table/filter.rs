//! Which levels some typed words mean: `boss gravity=down score>2.5`. Every word must match.

use std::cmp::Ordering;

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::kind::{Kind, changed_settings};
use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::{Grade, Prop};

use super::column::Column;
use super::figure::Figure;
use super::formula::Formula;
use super::value::CellValue;
use super::{Row, columns};
use crate::contents::{Contents, Entry};
use crate::curve::grade_named;
use crate::props;

/// Each operator with the orderings of cell and value that satisfy it. Longer ones come first, so
/// that `<=` is not read as `<`.
const OPERATORS: [(&str, &[Ordering]); 8] = {
    use Ordering::*;
    [
        ("!=", &[Less, Greater]),
        ("<=", &[Less, Equal]),
        (">=", &[Greater, Equal]),
        ("==", &[Equal]),
        ("=", &[Equal]),
        (":", &[Equal]),
        ("<", &[Less]),
        (">", &[Greater]),
    ]
};

pub struct Filter(Vec<Term>);

enum Term {
    Word(Word),
    Comparison {
        column: Column,
        passes: &'static [Ordering],
        value: String,
    },
    /// It passes the levels for which it is not 0.
    Formula(Box<Formula>),
}

/// A word in lower case, with what it names or begins to name.
struct Word {
    text: String,
    kinds: Vec<Kind>,
    verdicts: Vec<Verdict>,
    grade: Option<Grade>,
    number: Option<usize>,
    means_draft: bool,
}

impl Filter {
    pub fn new(text: &str, pack: &Contents) -> Self {
        let is_sign = |c| "!<>=:".contains(c);
        let plain = with_ascii_signs(text);
        if !plain.contains(is_sign) {
            return Self(text.split_whitespace().map(|word| Term::Word(Word::new(word))).collect());
        }
        // Spaces round an operator do not end a word.
        let mut words = Vec::<String>::new();
        for word in plain.split_whitespace() {
            match words.last_mut() {
                Some(last) if word.starts_with(is_sign) || last.ends_with(['<', '>', '=']) => {
                    *last += word
                }
                _ => words.push(word.into()),
            }
        }
        let known = columns(pack);
        Self(words.iter().map(|word| Term::new(word, &known)).collect())
    }

    pub fn passes(&self, row: Row) -> bool {
        self.0.iter().all(|term| match term {
            Term::Word(word) => word.matches(row),
            Term::Comparison { column, passes, value } => {
                let order = compare(column, value, row);
                // A cell that cannot be compared with the value satisfies only `!=`.
                order.map_or(*passes == OPERATORS[0].1, |order| passes.contains(&order))
            }
            Term::Formula(formula) => formula.evaluate(row).is_ok_and(|values| values != [0.0]),
        })
    }
}

impl Term {
    fn new(word: &str, known: &[Column]) -> Self {
        for (operator, passes) in OPERATORS {
            let Some((name, value)) = word.split_once(operator) else { continue };
            let is_plain = !value.contains(['*', '(']) && Column::mentioned(value, known).is_none();
            let formula = format!(
                "{name}{}{value}",
                if passes == [Ordering::Equal] { "==" } else { operator }
            );
            match (Column::mentioned(name, known), Formula::parse(&formula, known)) {
                (Some(column), parsed) if is_plain || parsed.is_err() => {
                    return Self::Comparison { column, passes, value: value.to_lowercase() };
                }
                (_, Ok(formula)) => return Self::Formula(formula.into()),
                _ => break,
            }
        }
        Self::Word(Word::new(word))
    }
}

/// How the level's cell stands to a typed value. A list equals each of its items.
fn compare(column: &Column, typed: &str, row: Row) -> Option<Ordering> {
    if *column == Column::Figure(Figure::Grade)
        && let Some(grade) = grade_named(typed)
    {
        return Some(row.entry.rating()?.grade().cmp(&grade));
    }
    match column.value_or_default(row) {
        CellValue::Blank => typed.is_empty().then_some(Ordering::Equal),
        CellValue::Switch(is_on) => Some(is_on.cmp(&props::parse_switch(typed)?)),
        CellValue::Number(number) => number.partial_cmp(&props::decimal(typed)?),
        CellValue::Text(text) => {
            let spellings = format!("{text},{}", column.shown(row)).to_lowercase();
            props::items(&spellings).iter().any(|item| item == typed).then_some(Ordering::Equal)
        }
    }
}

impl Word {
    fn new(word: &str) -> Self {
        let text = word.to_lowercase();
        let names = |english: &str, local: Text| {
            let local = local.to_string().to_lowercase();
            let mut parts = english.split('-').chain([english]).chain(local.split(' '));
            parts.any(|part| part.starts_with(&text))
        };
        let kinds = Kind::ALL.iter().filter(|kind| names(kind.name(), kind.label()));
        let verdicts = Verdict::ALL.iter().filter(|verdict| names(verdict.name(), verdict.label()));
        Self {
            kinds: kinds.copied().collect(),
            verdicts: verdicts.copied().collect(),
            grade: grade_named(&text),
            number: text.trim_start_matches('#').parse().ok(),
            means_draft: names("draft", text!("draft")),
            text,
        }
    }

    fn matches(&self, Row { entry, number, .. }: Row) -> bool {
        self.kinds.contains(&Kind::of(&entry.level.puzzle))
            || entry.report().is_some_and(|report| self.verdicts.contains(&report.verdict))
            || entry.rating().is_some_and(|rating| Some(rating.grade()) == self.grade)
            || number.is_some() && number == self.number
            || self.means_draft && entry.level.draft
            || search_text(entry).contains(&self.text)
    }
}

/// The id, title and tags, and the names and the words of what is set. Numbers are left to
/// comparisons, or a search for level 12 would find every level with 12 kinds.
fn search_text(entry: &Entry) -> &str {
    entry.search_text.get_or_init(|| {
        let level = &entry.level;
        let mut parts = vec![level.id.clone(), level.title.clone(), level.tags.join(" ")];
        let words = |value: String| value.replace(|c: char| c.is_ascii_digit(), " ");
        for assignment in changed_settings(level) {
            parts.extend([assignment.setting.name().into(), words(assignment.value.to_string())]);
        }
        for (name, value) in level.props.0.iter().filter(|(_, value)| **value != Prop::Bool(false))
        {
            let shown = props::show(value);
            parts.extend([
                name.clone(),
                if matches!(value, Prop::Text(_)) { shown } else { words(shown) },
            ]);
        }
        parts.join(" ").to_lowercase()
    })
}
