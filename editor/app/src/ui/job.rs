//! Long work that the designer has asked for. It shows its progress and can be cancelled.

use std::sync::{Arc, mpsc};

use gridwright_runtime::data::Level;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::effort::Control;
use gridwright_workshop::text::Text;

use super::waker::{Wake, Waker};

pub struct Job {
    pub name: Text,
    pub control: Arc<Control>,
    result: mpsc::Receiver<Finished>,
}

pub enum Finished {
    /// The entry that was searched, the steps that it got, and the level if that decided it.
    TriedHarder(Arc<Entry>, u64, Option<Box<Level>>),
    /// The entry that the work began from, the name of the edit, and the level to replace its board.
    Remade(Arc<Entry>, Text, Result<Box<Level>, Text>),
    Exported(Result<Text, Text>),
    ExportRefused(usize),
}

impl Job {
    pub fn start(
        name: Text,
        waker: &Waker,
        work: impl FnOnce(&Control) -> Finished + Send + 'static,
    ) -> Self {
        let (control, (sender, result)) = (Arc::new(Control::default()), mpsc::channel());
        let (watched, wake) = (control.clone(), waker.callback(Wake::Results));
        std::thread::spawn(move || {
            _ = sender.send(work(&watched));
            wake();
        });
        Self { name, control, result }
    }

    pub fn finished(&self) -> Option<Finished> {
        self.result.try_recv().ok()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
