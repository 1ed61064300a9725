//! What fills the window: the open level, the whole pack, or one of the ways to get new levels.
//!
//! Each screen has a `Message`, a `view`, and an `update` that returns an [`Action`].

pub mod batch;
pub mod board;
pub mod gallery;
pub mod importer;
pub mod overview;
pub mod pack_settings;
pub mod playtest;
pub mod review;
pub mod shaper;
pub mod table;

use super::action::Action;
use crate::window::game::Play;
use crate::window::game::viewer::Viewer;
use batch::BatchReview;
use gallery::Gallery;
use importer::Importer;
use overview::Overview;
use playtest::Playtest;
use review::Review;
use shaper::Shaper;

pub enum Screen {
    /// Its state, a [`board::BoardEditor`], outlives it.
    Board,
    Playtest(Box<Playtest>),
    Overview(Box<Overview>),
    /// Its state, a [`table::Table`], outlives it too.
    Table,
    PackSettings,
    Gallery(Box<Gallery>),
    Batch(Box<BatchReview>),
    Shaper(Box<Shaper>),
    Importer(Box<Importer>),
    Review(Box<Review>),
    Record(Box<Viewer>),
}

impl Screen {
    /// Whether it shows the open level's board, with the list beside it.
    pub fn shows_level(&self) -> bool {
        matches!(self, Self::Board | Self::Playtest(_))
    }

    /// Whether it shows the pack's own levels, so that the commands for them apply.
    pub fn shows_pack(&self) -> bool {
        self.shows_level() || matches!(self, Self::Overview(_) | Self::Table)
    }

    /// Whether it is one of the views that the top bar switches between.
    pub fn is_of_pack(&self) -> bool {
        self.shows_pack() || matches!(self, Self::PackSettings)
    }

    /// Whether it stands in for an empty pack.
    pub fn is_welcome(&self) -> bool {
        matches!(self, Self::Gallery(gallery) if gallery.is_welcome)
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Playtest(playtest) = self { Some(&playtest.play) } else { None }
    }

    /// How many generated levels would be lost by leaving it.
    pub fn kept_candidates(&self) -> usize {
        if let Self::Batch(batch) = self { batch.kept().count() } else { 0 }
    }

    /// Whether its main button can be pressed.
    pub fn can_confirm(&self) -> bool {
        match self {
            Self::Gallery(gallery) => gallery.order().is_some(),
            Self::Batch(batch) => batch.kept().next().is_some(),
            Self::Shaper(shaper) => shaper.has_slots(),
            Self::Importer(importer) => importer.entries().is_some_and(|kept| !kept.is_empty()),
            Self::Review(review) => review.is_backup,
            Self::Board
            | Self::Playtest(_)
            | Self::Overview(_)
            | Self::Table
            | Self::Record(_)
            | Self::PackSettings => false,
        }
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Batch(batch) => batch.is_busy(),
            Self::Importer(importer) => importer.is_busy(),
            Self::Review(review) => review.is_busy(),
            _ => false,
        }
    }

    /// Takes in what its background work has finished.
    pub fn poll(&mut self) -> Action {
        match self {
            Self::Batch(batch) => {
                let was_busy = batch.is_busy();
                batch.poll();
                if was_busy { Action::Repaint } else { Action::None }
            }
            Self::Importer(importer) if importer.is_busy() => importer.poll().and(Action::Repaint),
            Self::Review(review) => review.poll(),
            _ => Action::None,
        }
    }

    /// Scrolls its sheet of cards to the top, where none of them has the focus.
    pub fn scroll_to_top(&mut self) {
        match self {
            Self::Batch(batch) => batch.scroll = 0.0,
            Self::Importer(importer) => importer.scroll = 0.0,
            _ => {}
        }
    }
}
