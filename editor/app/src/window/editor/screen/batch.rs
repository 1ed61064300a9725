//! A batch as it arrives, for the designer to keep or drop each level.

use std::sync::mpsc::{self, Receiver};

use gridwright_exchange::render::curve::Mark;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_workshop::batch::{Batch, Ramp, arrange};
use gridwright_workshop::contents::{Contents, Entry};
use iced::widget::{column, container, progress_bar};
use iced::{Element, Fill};

use super::gallery::{Gallery, Order};
use crate::window::command::Command;
use crate::window::editor::action::Action;
use crate::window::job::Job;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{card, intro, quiet, say, wide_command};
use crate::window::view::panes::{INSPECTOR_WIDTH, Panes, confirm};
use crate::window::waker::Waker;
use crate::window::widget::plot::plot;

pub struct BatchReview {
    /// Each with whether it is kept. Once one is dropped they stay in the order of arrival, so
    /// that none moves away from under the pointer.
    pub levels: Vec<(Entry, bool)>,
    /// The index of the one that is shown enlarged.
    pub hovered: usize,
    pub wanted: usize,
    pub job: Option<Job<Vec<Text>>>,
    /// Why levels are missing, once the work is over.
    pub shortfalls: Vec<Text>,
    ramp: Option<Ramp>,
    arrivals: Receiver<Entry>,
    pub scroll: f32,
    /// The gallery to go back to.
    pub gallery: Box<Gallery>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    /// Keeps or drops the candidate with this index.
    Toggle(usize),
    Hover(usize),
    Scrolled(f32),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl BatchReview {
    pub fn start(gallery: Box<Gallery>, order: Order, pack: Contents, waker: &Waker) -> Self {
        let Order { templates, count, seed, ramp, words } = order;
        let (sender, arrivals) = mpsc::channel();
        let job = Job::on_all_cores(text!("generating"), waker, move |control| {
            let request = Request {
                words: words.as_deref(),
                block_list: &pack.header.block_list,
                ..Request::default()
            };
            let batch = Batch { templates: &templates, count, seed, ramp, grades: true, request };
            batch.run(&pack, control, |entry| _ = sender.send(entry))
        });
        Self {
            levels: Vec::new(),
            hovered: 0,
            scroll: 0.0,
            gallery,
            wanted: count,
            job: Some(job),
            shortfalls: Vec::new(),
            ramp,
            arrivals,
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Toggle(index) => {
                if let Some((_, is_kept)) = self.levels.get_mut(index) {
                    *is_kept ^= true;
                }
            }
            Message::Hover(index) => self.hovered = index,
            Message::Scrolled(offset) => self.scroll = offset,
        }
        Action::Repaint
    }

    /// Takes in the levels that have been made. A panic is listed among the shortfalls.
    pub fn poll(&mut self) {
        let finished = self.job.as_ref().and_then(Job::finished);
        self.levels.extend(self.arrivals.try_iter().map(|entry| (entry, true)));
        if let Some(shortfalls) = finished {
            self.job = None;
            self.shortfalls = shortfalls.unwrap_or_else(|panic| vec![panic]);
            if let Some(ramp) =
                self.ramp.filter(|_| self.levels.iter().all(|(_, is_kept)| *is_kept))
            {
                self.levels.sort_by_key(|(entry, _)| ramp.place(entry));
            }
        }
    }

    pub fn kept(&self) -> impl Iterator<Item = &Entry> {
        self.levels.iter().filter(|(_, is_kept)| *is_kept).map(|(entry, _)| entry)
    }

    /// The indices of the kept levels, in the order in which they will be played.
    pub fn in_play_order(&self) -> Vec<usize> {
        let mut kept: Vec<usize> = (0..self.levels.len()).filter(|&at| self.levels[at].1).collect();
        kept.sort_by_key(|&at| self.ramp.map(|ramp| ramp.place(&self.levels[at].0)));
        kept
    }

    /// The kept levels as they will stand after those of `pack`.
    pub fn finish(&self, pack: &Contents) -> Vec<Entry> {
        let mut kept: Vec<Entry> = self.kept().cloned().collect();
        arrange(&mut kept, self.ramp, pack.levels().count());
        kept
    }
}

pub fn view<'a>(ui: ViewContext, batch: &'a BatchReview) -> Panes<'a, Message> {
    let look = ui.look;
    let BatchReview { levels, wanted, .. } = batch;
    let toggle = Message::Toggle;
    let candidate = |index: usize| {
        let (entry, is_kept) = &levels[index];
        let card = Card {
            on_press: Some(toggle(index)),
            on_hover: Some(Message::Hover(index)),
            ..Card::of(entry, entry.report(), look)
        };
        match is_kept {
            true => card,
            false => Card { picture: quiet(text!("dropped")).size(14).into(), badge: None, ..card },
        }
    };
    let kept = batch.in_play_order();
    let curve =
        plot(kept.iter().map(|&at| Mark::of(&levels[at].0, levels[at].0.report())).collect(), {
            let kept = kept.clone();
            move |at| toggle(kept[at])
        });
    let top = column![intro(text!("candidates")), card(curve, look).width(Fill)];
    let progress = batch.job.as_ref().map(|_| {
        let bar =
            progress_bar(0.0..=*wanted as f32, levels.len() as f32).girth(6).style(theme::progress);
        column![bar, wide_command(ui, text!("stop"), Command::CancelJob)].spacing(10)
    });
    let is_short = batch.job.is_none() && !batch.shortfalls.is_empty();
    let shortfalls = batch
        .shortfalls
        .iter()
        .map(|reason| Element::from(card(say(reason.in_full()).size(12), look).width(Fill)));
    let right = column![
        say(text!("made-count", made = levels.len(), count = *wanted)).size(18).font(BOLD),
        container(progress),
        levels.get(batch.hovered).map(|(entry, _)| {
            let picture =
                cards::miniature(&entry.level.puzzle, draw::level, look, INSPECTOR_WIDTH - 60.0);
            card(container(picture).center_x(Fill), look)
        }),
        is_short.then(|| say(text!("some-missing")).color(look.doubtful)),
    ];
    Panes {
        right: Some(right.extend(shortfalls).spacing(10).into()),
        foot: Some(confirm(
            ui,
            text!("add-levels", levels = text!("level-count", count = kept.len())),
            Some(text!("back")),
        )),
        ..Panes::of(column![
            top.spacing(10).padding(iced::Padding::new(16.0).bottom(8)),
            cards::sheet(
                ui,
                INSPECTOR_WIDTH,
                batch.scroll,
                Message::Scrolled,
                levels.len(),
                candidate
            )
        ])
    }
}
