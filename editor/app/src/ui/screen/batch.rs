//! A batch as it arrives, for the designer to keep or drop each level.

use std::sync::mpsc::{self, Receiver};

use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::generate::Request;
use gridwright_workshop::generate::batch::{Batch, Ramp, arrange};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

use super::gallery::Order;
use crate::ui::job::Job;
use crate::ui::waker::Waker;

pub struct Candidates {
    /// Each with whether it is kept. Once one is dropped they stay in the order of arrival, so
    /// that none moves away from under the pointer.
    pub levels: Vec<(Entry, bool)>,
    /// The index of the one that is shown enlarged.
    pub glanced: usize,
    pub wanted: usize,
    pub job: Option<Job<Vec<Text>>>,
    /// Why levels are missing, once the work is over.
    pub shortfalls: Vec<Text>,
    ramp: Option<Ramp>,
    arrivals: Receiver<Entry>,
}

impl Candidates {
    pub fn start(order: Order, pack: Contents, waker: &Waker) -> Self {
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
            glanced: 0,
            wanted: count,
            job: Some(job),
            shortfalls: Vec::new(),
            ramp,
            arrivals,
        }
    }

    pub fn take_in(&mut self) {
        let finished = self.job.as_ref().and_then(Job::finished);
        self.levels.extend(self.arrivals.try_iter().map(|entry| (entry, true)));
        if let Some(shortfalls) = finished {
            (self.job, self.shortfalls) = (None, shortfalls);
            if let Some(ramp) =
                self.ramp.filter(|_| self.levels.iter().all(|(_, is_kept)| *is_kept))
            {
                self.levels.sort_by_key(|(entry, _)| ramp.place(entry));
            }
        }
    }

    pub fn toggle(&mut self, index: usize) {
        self.levels.get_mut(index).into_iter().for_each(|(_, is_kept)| *is_kept ^= true);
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
