//! Long work that the designer has asked for. It shows its progress and can be cancelled.

use std::sync::{Arc, mpsc};

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::text::{Language, Text};
use gridwright_workshop::crash;

use super::waker::{Wake, Waker};

pub struct Job<T> {
    pub name: Text,
    pub control: Arc<Control>,
    result: mpsc::Receiver<Result<T, Text>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        name: Text,
        waker: &Waker,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Self {
        Self::under(Control::default(), name, waker, work)
    }

    /// For work that runs many searches in parallel. The work must set the progress itself.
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
        let control = Arc::new(control);
        let (sender, result) = mpsc::channel();
        let language = Language::current();
        let watched = control.clone();
        let wake = waker.callback(Wake::Results);
        std::thread::spawn(move || {
            language.adopt();
            let outcome = crash::catch(|| work(&watched));
            // The receiver is gone only if the job was cancelled.
            _ = sender.send(outcome);
            wake();
        });
        Self { name, control, result }
    }

    /// Returns the result once. If the work panicked, it is a message for the user.
    pub fn finished(&self) -> Option<Result<T, Text>> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
