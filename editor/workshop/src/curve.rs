//! The difficulty that a designer wants for each place in a run of levels.

use std::collections::BTreeSet;
use std::str::FromStr;

use gridwright_puzzles::rating::{grade_name, grade_of, score_at};
use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Grade;
use gridwright_runtime::data::MAX_LEVELS;

/// What is asked of one new level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Any,
    /// With the template's settings as they are.
    Grade(Grade),
    /// A level of this score's grade, as near to the score as possible. The generator may change a
    /// link mask's `kinds` to reach it.
    Score(f64),
}

impl Goal {
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Any => None,
            Self::Grade(grade) => Some(grade),
            Self::Score(score) => Some(grade_of(score)),
        }
    }

    pub fn score(self) -> Option<f64> {
        if let Self::Score(score) = self { Some(score) } else { None }
    }
}

/// The grades of the first and the last level. Each grade on the way has an equal share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(pub Grade, pub Grade);

impl Ramp {
    /// On the scale of [`score_at`], for the level at `index` of `count`.
    fn height(self, index: usize, count: usize) -> f32 {
        let [first, last] = [self.0, self.1].map(|grade| f64::from(grade as u8));
        // A level on the border of two grades gets the earlier one.
        let progress = (index as f64 + 0.499) / count as f64;
        let height = match self.0.cmp(&self.1) {
            std::cmp::Ordering::Less => first + (last + 1.0 - first) * progress,
            std::cmp::Ordering::Equal => first + 0.5,
            std::cmp::Ordering::Greater => first + 1.0 - (first + 1.0 - last) * progress,
        };
        height as f32
    }
}

/// Ramps that take turns, level by level. Each spans the whole run. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern(Vec<Ramp>);

impl From<Ramp> for Pattern {
    fn from(ramp: Ramp) -> Self {
        Self(vec![ramp])
    }
}

impl Pattern {
    pub fn period(&self) -> usize {
        self.0.len()
    }

    pub fn height(&self, index: usize, count: usize) -> f32 {
        self.0[index % self.0.len()].height(index, count)
    }

    pub fn goals(&self, count: usize) -> Vec<Goal> {
        match self.0[..] {
            [Ramp(first, last)] if first == last => vec![Goal::Grade(first); count],
            _ => (0..count).map(|index| Goal::Score(score_at(self.height(index, count)))).collect(),
        }
    }
}

/// Such as `easy..hard`, `easy,easy,hard` or `easy..medium*9,hard`.
impl FromStr for Pattern {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let mut ramps = Vec::new();
        for item in
            with_ascii_signs(text).split([',', ';', '、']).filter(|item| !item.trim().is_empty())
        {
            let (ramp, times) = item.split_once(['*', '×']).unwrap_or((item, "1"));
            let (first, last) = ramp.split_once("..").unwrap_or((ramp, ramp));
            match (grade_named(first), grade_named(last), times.trim().parse::<u32>()) {
                (Some(first), Some(last), Ok(times @ 1..))
                    if ramps.len() + times as usize <= MAX_LEVELS =>
                {
                    ramps.extend(std::iter::repeat_n(Ramp(first, last), times as usize));
                }
                _ => return Err(text!("want-pattern")),
            }
        }
        if ramps.is_empty() { Err(text!("want-pattern")) } else { Ok(Self(ramps)) }
    }
}

/// In English or the present language.
pub fn grade_named(name: &str) -> Option<Grade> {
    let name = name.trim().to_lowercase();
    let is_meant = |&grade: &Grade| name == grade.name() || name == grade_name(grade).to_string();
    Grade::ALL.into_iter().find(is_meant)
}

/// Puts the easiest item where the lowest score is wanted, the next at the next, and so on. No other
/// order has a smaller sum of squared misses. Items without a score or a target stay where they are.
pub fn fit<T: Clone>(items: &mut [T], targets: &[Option<f64>], score: impl Fn(&T) -> Option<f64>) {
    let mut wanted = Vec::new();
    let mut present = Vec::new();
    for (place, (item, target)) in items.iter().zip(targets).enumerate() {
        if let (Some(score), Some(target)) = (score(item), *target) {
            wanted.push((target, place));
            present.push((score, place));
        }
    }
    wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
    present.sort_by(|a, b| a.0.total_cmp(&b.0));
    let before = items.to_vec();
    let mut places = wanted.into_iter().map(|(_, place)| place);
    // Items of equal score move only if they are not already in a place meant for that score.
    for equals in present.chunk_by(|a, b| a.0 == b.0) {
        let from = BTreeSet::from_iter(equals.iter().map(|&(_, place)| place));
        let to = BTreeSet::from_iter(places.by_ref().take(equals.len()));
        for (&from, &to) in from.difference(&to).zip(to.difference(&from)) {
            items[to] = before[from].clone();
        }
    }
}
