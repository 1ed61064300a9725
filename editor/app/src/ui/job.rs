//! Long work that the designer has asked for. It shows its progress and can be cancelled.

use std::sync::{Arc, mpsc};

use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::effort::Control;
use gridwright_workshop::file::Output;
use gridwright_workshop::text::{Language, Text};

use super::waker::{Wake, Waker};

pub struct Job<T = Finished> {
    pub name: Text,
    pub control: Arc<Control>,
    result: mpsc::Receiver<T>,
}

pub enum Finished {
    /// The entry that was searched, the steps that it got, and the level if that decided it.
    TriedHarder(Arc<Entry>, u64, Option<Box<Level>>),
    /// The entry that the work began from, the name of the edit, and the level to replace its board.
    Remade(Arc<Entry>, Text, Result<Box<Level>, Text>),
    /// A file to write, and what to say once it is written.
    Made(Result<(Output, Text), Text>),
    ExportRefused(usize),
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        name: Text,
        waker: &Waker,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Self {
        Self::under(Control::default(), name, waker, work)
    }

    /// For many searches at once. It reports its own progress, since theirs would mean nothing.
    pub fn on_all_cores(
        name: Text,
        waker: &Waker,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Self {
        Self::under(Control::shared(), name, waker, work)
    }

    fn under(
        control: Control,
        name: Text,
        waker: &Waker,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Self {
        let (control, (sender, result), language) =
            (Arc::new(control), mpsc::channel(), Language::current());
        let (watched, wake) = (control.clone(), waker.callback(Wake::Results));
        std::thread::spawn(move || {
            language.adopt();
            _ = sender.send(work(&watched));
            wake();
        });
        Self { name, control, result }
    }

    pub fn finished(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
