//! A batch as it arrives, for the designer to keep, drop or roll each level again.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use gridwright_exchange::render::curve::{Mark, tip};
use gridwright_puzzles::board::Board;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::batch::fit_to_goals;
use gridwright_workshop::contents::{Contents, Entry};
use iced::widget::{button, column, container, progress_bar};
use iced::{Element, Fill};

use super::gallery::{Gallery, Order};
use crate::window::command::Command;
use crate::window::editor::action::Action;
use crate::window::game::random_seed;
use crate::window::job::Job;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{card, intro, quiet, say, wide_command};
use crate::window::view::panes::{INSPECTOR_WIDTH, Panes, confirm};
use crate::window::waker::Waker;
use crate::window::widget::plot::{self, Plot};

pub struct BatchReview {
    order: Order,
    /// The pack as it was, whose levels no new one may repeat.
    pack: Contents,
    /// One place for each of the order's goals.
    levels: Vec<Option<Arc<Entry>>>,
    dropped: HashSet<usize>,
    /// The place of the level that is shown enlarged.
    hovered: usize,
    /// The index of a point on the curve.
    pointed: Option<usize>,
    job: Option<Job<Vec<Text>>>,
    /// The jobs of "Roll again", by the place that each fills.
    rolls: HashMap<usize, Job<Vec<Text>>>,
    /// Why levels are missing.
    shortfalls: Vec<Text>,
    arrivals: (Sender<Arrival>, Receiver<Arrival>),
    waker: Waker,
    pub scroll: f32,
    /// The gallery to go back to.
    pub gallery: Box<Gallery>,
}

/// A new level with its place.
type Arrival = (usize, Entry);

/// With the place of a level.
#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    /// Keeps it or drops it.
    Toggle(usize),
    Roll(usize),
    Hover(usize),
    Plot(plot::Event),
    Scrolled(f32),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl BatchReview {
    pub fn start(gallery: Box<Gallery>, order: Order, pack: Contents, waker: &Waker) -> Self {
        let mut review = Self {
            levels: vec![None; order.goals.len()],
            order: order.clone(),
            pack: pack.clone(),
            dropped: HashSet::new(),
            hovered: 0,
            pointed: None,
            job: None,
            rolls: HashMap::new(),
            shortfalls: Vec::new(),
            arrivals: mpsc::channel(),
            waker: waker.clone(),
            scroll: 0.0,
            gallery,
        };
        review.job = Some(review.generate(order, pack, 0));
        review
    }

    /// The order's first level goes to the place `first`.
    fn generate(&self, order: Order, pack: Contents, first: usize) -> Job<Vec<Text>> {
        let sender = self.arrivals.0.clone();
        Job::on_all_cores(text!("generating"), &self.waker, move |control| {
            // The receiver is gone only if the batch was discarded.
            order.run(&pack, control, |place, entry| _ = sender.send((first + place, entry)))
        })
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Toggle(place) if self.dropped.contains(&place) => {
                _ = self.dropped.remove(&place)
            }
            Message::Toggle(place) => _ = self.dropped.insert(place),
            Message::Roll(place) => self.roll(place),
            Message::Hover(place) => self.hovered = place,
            Message::Plot(plot::Event::Pointed(index)) => {
                self.pointed = index;
                self.hovered =
                    index.and_then(|index| self.planned().nth(index)).unwrap_or(self.hovered);
            }
            Message::Plot(_) => {}
            Message::Scrolled(offset) => self.scroll = offset,
        }
        Action::Repaint
    }

    /// Makes another level for the same goal, of whichever template comes first by chance or has that turn.
    fn roll(&mut self, place: usize) {
        let Some(&goal) = self.order.goals.get(place) else { return };
        let mut order = self.order.clone();
        order.goals = vec![goal];
        order.plans = order.plans.map(|plans| plans[place..=place].into());
        order.seed = random_seed();
        let turn = if order.keeps_turns { place } else { order.seed as usize };
        let first = turn % order.templates.len().max(1);
        order.templates.rotate_left(first);
        let mut pack = self.pack.clone();
        pack.entries.extend(self.levels.iter().flatten().cloned());
        self.rolls.insert(place, self.generate(order, pack, place));
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.rolls.is_empty()
    }

    /// Cancels the generation. The levels that have arrived stay.
    pub fn stop(&mut self) {
        self.job = None;
        self.rolls.clear();
    }

    /// Takes in the levels that have been made. A panic is listed among the shortfalls.
    pub fn poll(&mut self) {
        let reasons = |job: &Job<_>| Some(job.finished()?.unwrap_or_else(|panic| vec![panic]));
        let finished = self.job.as_ref().and_then(reasons);
        let rolled = Vec::from_iter(
            self.rolls.iter().filter_map(|(&place, job)| Some((place, reasons(job)?))),
        );
        for (place, entry) in self.arrivals.1.try_iter() {
            self.levels[place] = Some(entry.into());
            self.dropped.remove(&place);
        }
        for (place, reasons) in rolled {
            self.rolls.remove(&place);
            if self.order.plans.is_some() && !self.levels.iter().all(Option::is_some) {
                // Each row has a reason of its own.
                self.shortfalls.extend(reasons);
            } else if !reasons.is_empty() || self.levels.iter().all(Option::is_some) {
                self.shortfalls = reasons;
            }
        }
        if let Some(shortfalls) = finished {
            self.job = None;
            self.shortfalls = shortfalls;
            // Reorder to fit the goals, unless the designer has begun to drop cards or a sheet
            // gives the order.
            if self.dropped.is_empty() && self.order.plans.is_none() && !self.order.keeps_turns {
                fit_to_goals(&mut self.levels, &self.order.goals);
            }
        }
    }

    /// The places that are not dropped, whether or not their levels have come.
    fn planned(&self) -> impl Iterator<Item = usize> {
        (0..self.levels.len()).filter(|place| !self.dropped.contains(place))
    }

    /// The levels that would be added, each with its place.
    pub fn kept(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.planned().filter_map(|place| Some((place, self.levels[place].as_deref()?)))
    }

    /// The kept levels, named as they will stand after those of `pack`, and their targets.
    pub fn finish(&self, pack: &Contents) -> Result<(Vec<Entry>, Vec<Option<f64>>), Text> {
        let mut entries = Vec::from_iter(self.kept().map(|(_, entry)| entry.clone()));
        self.order
            .naming
            .apply(entries.iter_mut().map(|entry| &mut entry.level).collect(), &pack.ids())?;
        let targets = self.kept().map(|(place, _)| self.order.goals[place].score());
        Ok((entries, targets.filter(|_| self.order.is_shaped).collect()))
    }

    /// The number of the level at each place.
    fn numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.levels.len()];
        let comes = |&place: &usize| self.job.is_some() || self.levels[place].is_some();
        for (place, number) in self.planned().filter(comes).zip(self.gallery.form.before + 1..) {
            numbers[place] = Some(number);
        }
        numbers
    }

    fn plot<'a>(&self, numbers: &[Option<usize>]) -> Element<'a, Message> {
        let target = |place: usize| self.order.goals[place].score();
        let mark = |place: usize| {
            let made = self.levels[place].as_ref().map(|entry| Mark::of(entry, entry.report()));
            Mark {
                is_chosen: place == self.hovered,
                ..made.unwrap_or_default().at(numbers[place], target(place))
            }
        };
        let pointed = self.pointed.and_then(|index| self.planned().nth(index));
        let tip =
            pointed.map(|place| tip(numbers[place], self.levels[place].as_deref(), target(place)));
        Plot { marks: self.planned().map(mark).collect(), is_drawable: false }
            .view(tip)
            .map(Message::Plot)
    }

    fn card<'a>(&self, ui: ViewContext, place: usize, number: Option<usize>) -> Card<'a, Message> {
        let stand_in = |words: Text| quiet(words).size(14).into();
        let mut card = match &self.levels[place] {
            Some(entry) => Card {
                on_press: Some(Message::Toggle(place)),
                ..Card::of(entry, entry.report(), ui.look)
            },
            None if self.job.is_some() => Card::new(stand_in(text!("generating"))),
            None => Card::new(stand_in(text!("not-made"))),
        };
        if self.rolls.contains_key(&place) {
            card.picture = stand_in(text!("generating"));
        } else if self.dropped.contains(&place) {
            card.picture = stand_in(text!("dropped"));
            card.badge = None;
        }
        let plan = self.order.plans.as_ref().and_then(|plans| plans.get(place));
        let can_roll = self.job.is_none()
            && plan.is_none_or(|plan| plan.template.is_ok())
            && (place == self.hovered || self.levels[place].is_none());
        if let Some(plan) = plan {
            card.title.clone_from(&plan.id);
        }
        let roll =
            button(say(text!("roll-again")).size(12)).padding([3, 8]).style(theme::toggle(false));
        Card {
            number,
            corner: can_roll.then(|| roll.on_press(Message::Roll(place)).into()),
            on_hover: Some(Message::Hover(place)),
            ..card
        }
    }
}

pub fn view<'a>(ui: ViewContext, batch: &'a BatchReview) -> Panes<'a, Message> {
    let look = ui.look;
    let wanted = batch.levels.len();
    let made = batch.levels.iter().flatten().count();
    let numbers = batch.numbers();
    let top = column![intro(text!("candidates")), card(batch.plot(&numbers), look).width(Fill)];
    let progress = batch.is_busy().then(|| {
        let bar = progress_bar(0.0..=wanted as f32, made as f32).girth(6).style(theme::progress);
        column![bar, wide_command(ui, text!("stop"), Command::CancelJob)].spacing(10)
    });
    let enlarged = batch.levels.get(batch.hovered).and_then(Option::as_ref).map(|entry| {
        let picture = cards::miniature(&entry.level, draw::level, look, INSPECTOR_WIDTH - 60.0);
        let about = match &entry.level.puzzle {
            Puzzle::WordPath(words) if !words.theme.is_empty() => say(&words.theme),
            puzzle => quiet(puzzle.summary()),
        };
        card(
            column![container(picture).center_x(Fill), container(about).center_x(Fill)].spacing(6),
            look,
        )
    });
    let shortfall =
        |reason: &Text| Element::from(card(say(reason.in_full()).size(12), look).width(Fill));
    let right = column![
        say(text!("made-count", made = made, count = wanted)).size(18).font(BOLD),
        container(progress),
        enlarged,
        (!batch.shortfalls.is_empty()).then(|| say(text!("some-missing")).color(look.doubtful)),
    ];
    let add = text!("add-levels", levels = text!("level-count", count = batch.kept().count()));
    let candidate = |place: usize| batch.card(ui, place, numbers[place]);
    Panes {
        right: Some(right.extend(batch.shortfalls.iter().map(shortfall)).spacing(10).into()),
        foot: Some(confirm(ui, add, Some(text!("back")))),
        ..Panes::of(column![
            top.spacing(10).padding(iced::Padding::new(16.0).bottom(8)),
            cards::sheet(ui, INSPECTOR_WIDTH, batch.scroll, Message::Scrolled, wanted, candidate)
        ])
    }
}
