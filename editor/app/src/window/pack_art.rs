//! A pack's own art, which is read in the background and again whenever its files change.

use std::collections::BTreeMap;
use std::time::Instant;

use gridwright_exchange::art::{Art, Pictures, SIDE, Source};
use gridwright_puzzles::scene::Picture;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Header;
use gridwright_workshop::file::watch::Watch;
use iced::advanced::image::Handle;
use image::RgbaImage;

use super::job::Job;
use super::pack_source::PackSource;
use super::waker::{SETTLE, Wake, Waker};
use super::widget::painter::Handles;

#[derive(Default)]
pub struct PackArt {
    pub art: Art,
    pub handles: Handles,
    /// Changes whenever `art` does.
    pub revision: u64,
    source: Source,
    loading: Option<Job<Pictures>>,
    /// When to read the files again.
    reload_due: Option<Instant>,
    _watch: Option<Watch>,
}

impl PackArt {
    /// Starts to load what `header` names beside the pack, unless that is loaded already.
    pub fn follow(&mut self, header: &Header, pack: &PackSource, waker: &Waker) {
        let styles = header.all_marks();
        if self.art.styles != *styles {
            self.art.styles = styles.into_owned();
            self.revision += 1;
        }
        let source = Source::of(header, &pack.folder());
        if source != self.source {
            self.source = source;
            self.load(waker);
        }
    }

    pub fn reload_soon(&mut self) {
        self.reload_due = Some(Instant::now() + SETTLE);
    }

    pub fn is_reload_pending(&self) -> bool {
        self.reload_due.is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn reload_if_due(&mut self, waker: &Waker) {
        if self.reload_due.is_some_and(|due| due <= Instant::now()) {
            self.load(waker);
        }
    }

    fn load(&mut self, waker: &Waker) {
        let source = self.source.clone();
        self.reload_due = None;
        self._watch = Watch::of_all(&source.paths(), waker.callback(Wake::Pictures));
        self.loading =
            Some(Job::start(text!("field-tile-pictures"), waker, move |_| source.load()));
    }

    /// Takes in the pictures once they are read, and says whether it did. The error is a crash.
    pub fn collect(&mut self) -> Result<bool, Text> {
        let Some(loaded) = self.loading.as_ref().and_then(Job::finished) else { return Ok(false) };
        self.loading = None;
        self.art.pictures = loaded?.into();
        self.handles = handles(&self.art.pictures.squares);
        self.revision += 1;
        Ok(true)
    }
}

fn handles(squares: &BTreeMap<Picture, RgbaImage>) -> Handles {
    let handle = |square: &RgbaImage| Handle::from_rgba(SIDE, SIDE, square.to_vec());
    squares.iter().map(|(&picture, square)| (picture, handle(square))).collect()
}
