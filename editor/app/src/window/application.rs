//! What it takes to run a program in the window, or in a test without one.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_workshop::contents::{Contents, Entry};
use iced::{Element, Subscription, Task};

use super::chrome::{self, Chrome};
use crate::Launch;

pub trait Application: Sized + 'static {
    type Message: From<chrome::Message> + Clone + std::fmt::Debug + Send;

    fn boot(launch: &Launch, data_folder: PathBuf) -> (Self, Task<Self::Message>);
    fn update(&mut self, message: Self::Message) -> Task<Self::Message>;
    fn view(&self) -> Element<'_, Self::Message>;
    fn subscription(&self) -> Subscription<Self::Message>;
    fn title(&self) -> String;
    fn chrome(&self) -> &Chrome;
    /// Whether background work is under way.
    fn is_busy(&self) -> bool;
    /// The pack on show.
    fn contents(&self) -> &Contents;
    /// The open level.
    fn entry(&self) -> Option<&Arc<Entry>>;
}
