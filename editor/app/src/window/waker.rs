//! Lets other threads wake the window, so that it need not poll.

use std::time::Duration;

use iced::futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};

/// How long a changed file must rest before it is read.
pub const SETTLE: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Background work has something new to show.
    Results,
    /// The file of an open pack may have changed.
    Disk,
    /// A file of the pack's art may have changed.
    Pictures,
    /// The process has been told to end.
    Terminate,
}

#[derive(Clone)]
pub struct Waker(UnboundedSender<Wake>);

impl Waker {
    pub fn new() -> (Self, UnboundedReceiver<Wake>) {
        let (sender, receiver) = unbounded();
        (Self(sender), receiver)
    }

    pub fn callback(&self, wake: Wake) -> impl Fn() + Send + 'static {
        let sender = self.0.clone();
        move || _ = sender.unbounded_send(wake)
    }
}
