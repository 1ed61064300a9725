//! Lets other threads wake the window, so that it need not poll.

use iced::futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Background work has something new to show.
    Results,
    /// The open file may have changed.
    Disk,
    /// The folder of tile pictures may have changed.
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
