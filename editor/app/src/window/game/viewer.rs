//! A record, watched move by move.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::scene::{Line, Scene};
use gridwright_puzzles::setting::clock;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Step;
use gridwright_runtime::{Action as GameAction, Cell, Record};
use gridwright_workshop::contents::Entry;
use gridwright_workshop::replay::{Playback, wording};
use iced::widget::{button, column, container, row, slider};
use iced::{Center, Element, Fill};

use super::input::PlayerInput;
use super::{FRAME, Play};
use crate::window::command::{Command, ScreenCommand};
use crate::window::pack_art::PackArt;
use crate::window::theme::{self, BOLD, to_scene};
use crate::window::view::ViewContext;
use crate::window::view::controls::{banner, command_button, push_button, quiet, say};
use crate::window::view::panes::{Panes, stage};
use crate::window::widget::board::{Board, Pointer, Viewport, frame};
use crate::window::widget::icon;
use crate::window::widget::key_press::BoardKey;
use crate::window::widget::one_line::one_line;

/// The time for a step while the record runs by itself.
const STEP: Duration = Duration::from_millis(700);
/// The steps that are listed round the present one.
const LISTED: usize = 11;

/// A cursor off the board, since a sudoku would shade the cursor's cell.
const NOWHERE: Cell = Cell::new(-1, -1);

pub struct Viewer {
    /// The name of the record's file.
    name: String,
    playback: Playback,
    elapsed: u64,
    /// The game after `shown` steps.
    play: Play,
    shown: usize,
    /// While it runs by itself, when the last step was taken.
    running: Option<Instant>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Pointer(Pointer),
    /// The game after so many steps.
    Show(usize),
    ToggleRunning,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Viewer {
    pub fn new(name: String, entry: Arc<Entry>, record: &Record) -> Result<Self, Text> {
        let playback = Playback::new(&entry, record)?;
        let mut play = Play::new(entry, Some(record.seed()), None);
        play.game = Some(playback.game_at(0));
        play.input.cursor = NOWHERE;
        Ok(Self { name, playback, elapsed: record.elapsed(), play, shown: 0, running: None })
    }

    /// Returns a command that is the editor's to run.
    pub fn update(&mut self, message: Message, viewport: &mut Viewport) -> Option<Command> {
        match message {
            Message::Command(command) => return Some(command),
            Message::Pointer(pointer) => _ = viewport.follow(pointer),
            Message::Show(count) => {
                self.running = None;
                self.show(count);
            }
            Message::ToggleRunning if self.running.take().is_some() => {}
            Message::ToggleRunning => {
                self.show(if self.shown == self.playback.length() { 0 } else { self.shown + 1 });
                self.running = Some(Instant::now());
            }
        }
        None
    }

    /// Left and Right step, Up and Down go to the refused moves, and Space runs.
    pub fn key(&self, key: BoardKey) -> Option<Message> {
        let length = self.playback.length();
        let is_refused = |count: &usize| self.playback.reason(count - 1).is_some();
        Some(match key {
            BoardKey::Step((0, step)) => {
                Message::Show(self.shown.saturating_add_signed(step as isize))
            }
            BoardKey::Step((1.., _)) => {
                Message::Show((self.shown + 1..=length).find(is_refused).unwrap_or(length))
            }
            BoardKey::Step(_) => Message::Show((1..self.shown).rfind(is_refused).unwrap_or(0)),
            BoardKey::Space | BoardKey::Enter => Message::ToggleRunning,
            BoardKey::Escape => Message::Command(Command::Screen(ScreenCommand::Back)),
            _ => return None,
        })
    }

    fn show(&mut self, count: usize) {
        let count = count.min(self.playback.length());
        match self.playback.steps.get(self.shown).filter(|_| count == self.shown + 1) {
            // One step on is played, so that it is animated.
            Some(Step::Made(action))
                if *action != GameAction::Undo && self.playback.reason(self.shown).is_none() =>
            {
                if let Some(game) = &mut self.play.game
                    && let Ok(effect) = game.apply(action)
                {
                    self.play.input.show_effect(game, action, effect);
                }
            }
            _ => {
                self.play.game = Some(self.playback.game_at(count));
                self.play.input = PlayerInput::default();
            }
        }
        self.shown = count;
        let cells = self.last_step().map(|step| wording::cells(step.action())).unwrap_or_default();
        self.play.input.cursor = cells.first().copied().unwrap_or(NOWHERE);
    }

    fn last_step(&self) -> Option<&Step> {
        self.playback.steps.get(self.shown.checked_sub(1)?)
    }

    pub fn tick(&mut self) {
        self.play.input.link.tick();
        if self.running.is_some_and(|last| last.elapsed() >= STEP) {
            self.show(self.shown + 1);
            self.running = (self.shown < self.playback.length()).then(Instant::now);
        }
    }

    pub fn pace(&self) -> Option<Duration> {
        self.play.input.link.is_moving().then_some(FRAME).or(self.running.map(|_| STEP / 7))
    }

    /// The cells of the last step, in the colour of what came of it.
    fn overlay(&self, ui: ViewContext) -> Scene {
        let mut scene = self.play.overlay(None, ui.look);
        let Some(step) = self.last_step() else { return scene };
        let cells = wording::cells(step.action());
        let colour = match step {
            _ if self.playback.reason(self.shown - 1).is_some() => ui.look.board.wrong,
            Step::Hinted(_) | Step::Bonus(_) => to_scene(ui.look.doubtful),
            _ => return scene,
        };
        let size = self.play.entry.level.puzzle.size();
        let cells = Vec::from_iter(cells.into_iter().filter(|&cell| size.contains(cell)));
        scene.plates.extend(cells.iter().map(|&cell| frame(cell, 0.07, colour)));
        if matches!(step.action(), GameAction::Trace(_)) {
            scene.lines.push(Line::through(&cells, 0.12, colour.faded(0.45)));
        }
        scene
    }

    pub fn view<'a>(
        &self,
        ui: ViewContext,
        viewport: Viewport,
        pictures: &'a PackArt,
    ) -> Panes<'a, Message> {
        let board = Board {
            size: self.play.entry.level.puzzle.size(),
            scene: Cow::Owned(self.play.scene(&pictures.art, &ui.look.board)),
            pictures: &pictures.handles,
            overlay: self.overlay(ui),
            camera: viewport.camera,
            shows_numbers: ui.preferences.shows_numbers,
            typing_at: None,
            on_pointer: Message::Pointer,
        };
        let title = text!("record-of", name = &self.name, level = &self.play.entry.level.id);
        let head = row![
            one_line(title).size(18).font(BOLD),
            command_button(ui, text!("close"), Command::Screen(ScreenCommand::Back))
        ];
        let middle =
            stage(head.spacing(12).align_y(Center).into(), None, board, Some(self.controls()));
        Panes { right: Some(self.panel(ui)), ..Panes::of(middle) }
    }

    fn controls<'a>(&self) -> Element<'a, Message> {
        let length = self.playback.length();
        let run = if self.running.is_some() { text!("pause") } else { text!("run-record") };
        row![
            push_button("←", false).on_press_maybe(self.shown.checked_sub(1).map(Message::Show)),
            push_button(run, true).on_press_maybe((length > 0).then_some(Message::ToggleRunning)),
            push_button("→", false)
                .on_press_maybe((self.shown < length).then(|| Message::Show(self.shown + 1))),
            slider(0..=length as u32, self.shown as u32, |count| Message::Show(count as usize)),
            quiet(format!("{} / {length}", self.shown)),
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    }

    fn panel<'a>(&self, ui: ViewContext) -> Element<'a, Message> {
        let playback = &self.playback;
        let (verdict, title) = match playback.fit() {
            (true, true) => (Verdict::Solvable, text!("record-holds")),
            (false, true) => (Verdict::Undecided, text!("record-holds")),
            (_, false) => (Verdict::Unsolvable, text!("record-fails")),
        };
        let sign = icon::verdict(Some(verdict), ui.look, 34.0);
        let refused =
            playback.steps.iter().filter(|step| matches!(step, Step::Refused(..))).count();
        let first =
            self.shown.saturating_sub(LISTED / 2 + 1).min(playback.length().saturating_sub(LISTED));
        let listed =
            (first..playback.length().min(first + LISTED)).map(|index| self.line(index, ui));
        column![
            banner(
                ui.look,
                ui.look.of_verdict(verdict),
                Some(sign),
                title.to_string(),
                playback.ending().to_string()
            ),
            (!playback.is_same_puzzle)
                .then(|| say(text!("replay-changed")).color(ui.look.doubtful)),
            quiet(text!("record-figures", time = clock(self.elapsed / 1000), count = refused)),
            column(listed),
        ]
        .spacing(12)
        .into()
    }

    fn line<'a>(&self, index: usize, ui: ViewContext) -> Element<'a, Message> {
        let playback = &self.playback;
        let is_shown = index + 1 == self.shown;
        let action = playback.action_text(index);
        let (number, words) = match playback.steps[index] {
            Step::Made(_) => (playback.moves_in(index + 1).to_string(), action),
            Step::Refused(..) => (String::new(), text!("step-refused", action = action)),
            Step::Bonus(_) => (String::new(), text!("step-bonus", action = action)),
            Step::Hinted(_) => (String::new(), text!("step-hinted", action = action)),
        };
        let reason = playback.reason(index);
        let words = if reason.is_some() { one_line(words).faulty() } else { one_line(words) };
        let reason =
            reason.filter(|_| is_shown).map(|reason| match playback.would_hold_now(index) {
                true => quiet(text!("replay-would-hold", told = reason)),
                false => quiet(reason),
            });
        let line = row![container(quiet(number)).width(30), column![words, reason].spacing(2)];
        button(line)
            .padding([5, 8])
            .width(Fill)
            .style(theme::flat(ui.look.panel, is_shown))
            .on_press(Message::Show(index + 1))
            .into()
    }
}
