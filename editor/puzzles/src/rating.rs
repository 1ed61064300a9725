//! How hard a solvable level is. All kinds share one scale and its five grades.

use gridwright_runtime::Grade;
use gridwright_runtime::data::Grid;

use crate::finding::Finding;
use crate::text;
use crate::text::{Phrase, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// From 1, in tenths.
    pub score: f64,
    /// The time that an ordinary player needs, at least 1.
    pub seconds: u32,
    /// What the score is made of.
    pub figures: Vec<(Measure, Figure)>,
    /// For each cell, the share of simulated games that ended with its tile stuck.
    pub stuck: Option<Grid<f32>>,
    /// Warnings that only the simulation brings to light.
    pub findings: Vec<Finding>,
}

/// Something that a rating measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// Its key in JSON, which is a promise.
    pub name: &'static str,
    pub label: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// From 0 to 1.
    Share(f64),
    Number(f64),
    /// One of a list of names, in JSON and for people.
    Name(&'static str, Phrase),
}

impl std::fmt::Display for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Share(share) => write!(f, "{:.0}%", share * 100.0),
            Self::Number(number) => write!(f, "{}", tenths(*number)),
            Self::Name(_, label) => text!(*label).fmt(f),
        }
    }
}

pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// The lowest and the highest score of a grade.
pub fn band(grade: Grade) -> (f64, f64) {
    [(1.0, 1.5), (1.6, 2.8), (2.9, 4.4), (4.5, 6.9), (7.0, f64::INFINITY)][grade as usize]
}

/// How far a score is from a grade: 0 within it.
pub fn distance(score: f64, grade: Grade) -> f64 {
    let (low, high) = band(grade);
    (low - score).max(score - high).max(0.0)
}

pub fn grade_of(score: f64) -> Grade {
    Grade::ALL.into_iter().find(|&grade| tenths(score) <= band(grade).1).unwrap_or(Grade::Extreme)
}

/// The scores at which a grade begins and ends on the scale of [`height`].
fn edges(grade: Grade) -> (f64, f64) {
    let (low, high) = band(grade);
    (low - 0.05, high.min(10.0) + 0.05)
}

/// A score's place on a scale on which each grade is as tall as any other, from 0 to 5.
pub fn height(score: f64) -> f32 {
    let grade = grade_of(score);
    let (low, high) = edges(grade);
    grade as u8 as f32 + ((score - low) / (high - low)).clamp(0.0, 1.0) as f32
}

/// The score, in tenths, whose [`height`] is nearest.
pub fn score_at(height: f32) -> f64 {
    let height = if height > 0.0 { f64::from(height) } else { 0.0 };
    let grade = Grade::ALL.get(height as usize).copied().unwrap_or(Grade::Extreme);
    let (low, high) = edges(grade);
    let score = low + (high - low) * (height - f64::from(grade as u8));
    tenths(score.clamp(low + 0.05, high - 0.05))
}

pub fn grade_name(grade: Grade) -> Text {
    match grade {
        Grade::Easy => text!("easy"),
        Grade::Medium => text!("medium"),
        Grade::Hard => text!("hard"),
        Grade::Expert => text!("expert"),
        Grade::Extreme => text!("extreme"),
    }
}

impl Rating {
    pub fn new(score: f64, seconds: f64, figures: Vec<(Measure, Figure)>) -> Self {
        let seconds = (seconds.round() as u32).max(1);
        Self { score: tenths(score.max(1.0)), seconds, figures, stuck: None, findings: Vec::new() }
    }

    pub fn grade(&self) -> Grade {
        grade_of(self.score)
    }

    pub fn height(&self) -> f32 {
        height(self.score)
    }

    /// The figure for this measure, if it is a share.
    pub fn share(&self, measure: Measure) -> Option<f64> {
        match self.figures.iter().find(|(own, _)| *own == measure)? {
            (_, Figure::Share(share)) => Some(*share),
            _ => None,
        }
    }

    /// The time and then the figures, each with its label, for people.
    pub fn labelled_figures(&self) -> impl Iterator<Item = (Text, String)> {
        let figures =
            self.figures.iter().map(|(measure, figure)| (text!(measure.label), figure.to_string()));
        std::iter::once((text!("ordinary-time"), self.clock())).chain(figures)
    }

    /// The time as a clock shows it, such as "2:05" or "1:10:00".
    pub fn clock(&self) -> String {
        let minutes = self.seconds / 60;
        let seconds = self.seconds % 60;
        match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}"),
            hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }

    /// Such as "medium 2.6".
    pub fn summary(&self) -> String {
        format!("{} {:.1}", grade_name(self.grade()), self.score)
    }
}
