//! The controls that set a target curve: a ramp, what repeats, and the points that were dragged.

use std::collections::BTreeMap;

use gridwright_puzzles::rating::{grade_name, height, score_at};
use gridwright_puzzles::setting::number;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Grade;
use gridwright_workshop::curve::{Goal, Pattern, Ramp};
use iced::widget::{column, container, row};
use iced::{Center, Element};

use crate::window::view::ViewContext;
use crate::window::view::controls::{capitalised, picker, push_button, say, text_field};
use crate::window::view::panes::NARROW_WINDOW;

const PICKER_WIDTH: f32 = 112.0;

#[derive(Clone, Debug, Default)]
pub struct CurveForm {
    ramp: Option<Ramp>,
    /// The repeat field's text: a period in levels, or a pattern of grades that replaces the ramp.
    repeat: String,
    /// The pack's saved targets, which are used when there is no ramp or pattern.
    stored: Vec<Option<f64>>,
    /// By the index of the level, within one repeat.
    dragged: BTreeMap<usize, Dragged>,
}

#[derive(Clone, Copy, Debug)]
struct Dragged {
    height: f32,
    /// The height that the point would have had. The same rise or fall applies wherever it repeats.
    base: Option<f32>,
}

#[derive(Clone, Debug)]
pub enum Message {
    First(Option<Grade>),
    Last(Grade),
    Repeat(String),
    Reset,
}

/// What the repeat field holds.
#[derive(Default)]
struct Repeat {
    period: Option<usize>,
    pattern: Option<Pattern>,
}

impl CurveForm {
    /// It starts with the `ramp` unless some scores are `stored`.
    pub fn new(stored: &[Option<f64>], ramp: Option<Ramp>) -> Self {
        Self { ramp: ramp.filter(|_| stored.is_empty()), stored: stored.into(), ..Self::default() }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::First(first) => {
                self.ramp = first.map(|first| Ramp(first, self.ramp.map_or(first, |ramp| ramp.1)))
            }
            Message::Last(last) => {
                self.ramp = Some(Ramp(self.ramp.map_or(last, |ramp| ramp.0), last))
            }
            Message::Repeat(text) => self.repeat = text,
            Message::Reset => {
                *self = Self { ramp: self.ramp.filter(|_| self.is_shaped()), ..Self::default() }
            }
        }
    }

    /// Sets the points of a straight stroke on a curve of `count` levels.
    pub fn draw(&mut self, [(from, first), (to, last)]: [(usize, f32); 2], count: usize) {
        let (pattern, period) = self.shape();
        // Points that were dragged before the period was typed are folded into it.
        self.dragged = self.dragged.iter().map(|(index, point)| (index % period, *point)).collect();
        for index in from.min(to)..=from.max(to) {
            let share = if from == to {
                1.0
            } else {
                index.abs_diff(from) as f32 / to.abs_diff(from) as f32
            };
            let base = self.base(pattern.as_ref(), index, count);
            self.dragged
                .insert(index % period, Dragged { height: first + (last - first) * share, base });
        }
    }

    fn repeat(&self) -> Result<Repeat, Text> {
        match number::<usize>(&self.repeat) {
            Ok(period) => Ok(Repeat { period: period.filter(|&period| period > 0), pattern: None }),
            Err(_) => {
                let pattern: Pattern = self.repeat.parse()?;
                Ok(Repeat {
                    period: Some(pattern.period()).filter(|&period| period > 1),
                    pattern: Some(pattern),
                })
            }
        }
    }

    /// The base pattern of grades, and the period of the dragged points (`usize::MAX` for none).
    fn shape(&self) -> (Option<Pattern>, usize) {
        let Repeat { period, pattern } = self.repeat().unwrap_or_default();
        (pattern.or(self.ramp.map(Pattern::from)), period.unwrap_or(usize::MAX))
    }

    pub fn is_valid(&self) -> bool {
        self.repeat().is_ok()
    }

    fn base(&self, pattern: Option<&Pattern>, index: usize, count: usize) -> Option<f32> {
        match pattern {
            Some(pattern) => Some(pattern.height(index, count)),
            None => self.stored.get(index)?.map(height),
        }
    }

    /// How many grades take turns, if a pattern is typed and no point is dragged off it.
    pub fn grades_in_turn(&self) -> Option<usize> {
        let Repeat { period, pattern } = self.repeat().ok()?;
        period.filter(|_| pattern.is_some() && self.dragged.is_empty())
    }

    /// Whether it is more than a plain ramp.
    pub fn is_shaped(&self) -> bool {
        !self.dragged.is_empty() || self.repeat().is_ok_and(|repeat| repeat.pattern.is_some())
    }

    /// The score that is wanted of each of `count` levels.
    pub fn targets(&self, count: usize) -> Vec<Option<f64>> {
        let (pattern, period) = self.shape();
        let dragged =
            BTreeMap::from_iter(self.dragged.iter().map(|(index, point)| (index % period, point)));
        let target = |index: usize| match (
            self.base(pattern.as_ref(), index, count),
            dragged.get(&(index % period)),
        ) {
            (Some(base), Some(Dragged { height, base: Some(was) })) => {
                Some(score_at(base + height - was))
            }
            (_, Some(point)) => Some(score_at(point.height)),
            (_, None) if pattern.is_none() => *self.stored.get(index)?,
            (base, None) => base.map(score_at),
        };
        (0..count).map(target).collect()
    }

    pub fn goals(&self, count: usize) -> Vec<Goal> {
        match self.ramp {
            Some(ramp) if !self.is_shaped() => Pattern::from(ramp).goals(count),
            _ => self
                .targets(count)
                .into_iter()
                .map(|score| score.map_or(Goal::Any, Goal::Score))
                .collect(),
        }
    }

    pub fn view<'a>(&self, ui: ViewContext) -> Element<'a, Message> {
        let repeat = self.repeat();
        let none = if self.stored.is_empty() { text!("any-grade") } else { text!("as-drawn") };
        let name = |grade: Option<Grade>| capitalised(grade.map_or(none.clone(), grade_name));
        let grades = Vec::from_iter([None].into_iter().chain(Grade::ALL.map(Some)));
        let first = self.ramp.map(|ramp| ramp.0);
        let last = self.ramp.map(|ramp| ramp.1);
        let ramp = row![
            say(text!("batch-first")),
            picker(&grades, Some(first), |&first| name(first), Message::First, PICKER_WIDTH),
            say(text!("batch-last")),
            picker(&Grade::ALL, last, |&last| name(Some(last)), Message::Last, PICKER_WIDTH),
        ];
        let has_pattern = repeat.as_ref().is_ok_and(|repeat| repeat.pattern.is_some());
        let label = text!("curve-repeat");
        let placeholder = label.detail().unwrap_or_default();
        let can_reset = self.is_shaped() || !self.stored.is_empty() || self.ramp.is_some();
        // It keeps its place while it is absent, so that the field keeps its focus.
        let ramp = container((!has_pattern).then(|| ramp.spacing(8).align_y(Center)));
        let is_narrow = ui.preferences.window.0 < NARROW_WINDOW;
        let (above, beside) = if is_narrow { (Some(ramp), None) } else { (None, Some(ramp)) };
        let controls = row![
            beside,
            say(label),
            text_field(
                "curve-repeat",
                &placeholder,
                &self.repeat,
                repeat.is_err(),
                Message::Repeat
            ),
            push_button(text!("curve-reset"), false)
                .on_press_maybe(can_reset.then_some(Message::Reset)),
        ];
        let fault = repeat.err().map(|fault| say(fault).size(12).color(ui.look.bad));
        column![above, controls.spacing(8).align_y(Center), fault].spacing(4).into()
    }
}
