//! A mask from a picture or from typed characters, which follows its settings as they change.

use std::path::Path;

use gridwright_exchange::legacy::parse_size;
use gridwright_exchange::shape::{Cut, Stencil};
use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::SLOT;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::data::{Level, MAX_SIDE, Puzzle};
use gridwright_workshop::contents::{fresh_id, slug};
use iced::widget::{Id, column, container, row, slider};
use iced::{Center, Element, Fill};

use crate::window::command::Command;
use crate::window::desktop::drop_hint;
use crate::window::dialog::Purpose;
use crate::window::editor::action::Action;
use crate::window::theme;
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    capitalised, card, intro, labelled, quiet, text_field, tick_box, wide_button,
};
use crate::window::view::panes::{INSPECTOR_WIDTH, Panes, confirm};
use crate::window::widget::picture::picture;

pub const TEXT: Id = Id::new("shape-text");
const SIDES: std::ops::RangeInclusive<i32> = 4..=MAX_SIDE / 2;
const FIRST_SIDE: i32 = 14;
/// The cells across that a Latin letter needs to be read.
const CHARACTER_WIDTH: i32 = 7;

pub struct Shaper {
    /// The characters, or the picture's name.
    name: String,
    is_picture: bool,
    size_text: String,
    cut: Cut,
    kind: Kind,
    puzzle: Puzzle,
    stencil: Stencil,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Text(String),
    AskPicture,
    /// The longer side. The other follows from the figure.
    Side(i32),
    Size(String),
    Threshold(f32),
    Invert(bool),
    Even(bool),
    Kind(Kind),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Default for Shaper {
    fn default() -> Self {
        Self::new("7".into(), false, Stencil::of_text("7"))
    }
}

impl Shaper {
    fn new(name: String, is_picture: bool, stencil: Stencil) -> Self {
        let cut = Cut {
            size: stencil.fitting(FIRST_SIDE),
            threshold: 0.5,
            is_inverted: false,
            is_even: true,
        };
        let mut shaper = Self {
            name,
            is_picture,
            size_text: String::new(),
            cut,
            kind: Kind::Link,
            puzzle: Kind::Link.blank(),
            stencil,
        };
        shaper.set_side(FIRST_SIDE);
        shaper.cut_stencil();
        shaper
    }

    pub fn of_picture(path: &Path) -> Result<Self, Text> {
        Ok(Self::new(
            path.file_stem().unwrap_or_default().to_string_lossy().into(),
            true,
            Stencil::load(path)?,
        ))
    }

    pub fn side(&self) -> i32 {
        self.cut.size.rows.max(self.cut.size.cols)
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Text(text) => {
                let legible = (CHARACTER_WIDTH * text.trim().chars().take(99).count() as i32)
                    .min(*SIDES.end());
                self.stencil = Stencil::of_text(&text);
                self.name = text;
                self.is_picture = false;
                self.set_side(self.side().max(legible));
            }
            Message::Side(side) => self.set_side(side),
            Message::Size(text) => {
                self.cut.size = parse_size(&text).unwrap_or(self.cut.size);
                self.size_text = text;
            }
            Message::Threshold(threshold) => self.cut.threshold = threshold,
            Message::Invert(is_on) => self.cut.is_inverted = is_on,
            Message::Even(is_on) => self.cut.is_even = is_on,
            Message::Kind(kind) => self.kind = kind,
            Message::AskPicture => return Action::AskPath(Purpose::Shape),
        }
        self.cut_stencil();
        Action::Repaint
    }

    fn set_side(&mut self, side: i32) {
        self.cut.size = self.stencil.fitting(side);
        self.size_text = format!("{} × {}", self.cut.size.rows, self.cut.size.cols);
    }

    fn cut_stencil(&mut self) {
        self.puzzle = self.stencil.cut(self.cut, self.kind);
    }

    pub fn has_slots(&self) -> bool {
        self.puzzle.row_strings().iter().any(|row| row.contains(SLOT))
    }

    pub fn level(&self) -> Level {
        Level {
            title: self.name.trim().into(),
            ..Level::new(fresh_id(&slug(&self.name), &mut Default::default()), self.puzzle.clone())
        }
    }
}

pub fn view<'a>(ui: ViewContext, shaper: &'a Shaper) -> Panes<'a, Message> {
    let look = ui.look;
    let cut = shaper.cut;
    let (width, height) = ui.preferences.window;
    let side = (width - INSPECTOR_WIDTH - 80.0).min(height - 220.0);
    let board = picture(
        draw::level(&shaper.puzzle, &look.board),
        (cut.size.cols as f32, cut.size.rows as f32),
        side,
    );
    let stage =
        column![card(board, look), quiet(shaper.puzzle.summary())].spacing(8).align_x(Center);

    let (typed, named) = if shaper.is_picture {
        ("", shaper.name.clone())
    } else {
        (&*shaper.name, text!("choose-picture").to_string())
    };
    let tall = |slider: Element<'a, Message>| container(slider).center_y(30);
    let kind = |kind: Kind| {
        wide_button(capitalised(kind.label()), shaper.kind == kind)
            .on_press(Message::Kind(kind))
            .into()
    };
    let form = column![
        labelled(text!("shape-text"), text_field(TEXT, "福", typed, false, Message::Text)),
        labelled(text!("shape-picture"), wide_button(named, false).on_press(Message::AskPicture)),
        labelled(
            text!("size"),
            text_field(
                "shape-size",
                "",
                &shaper.size_text,
                parse_size(&shaper.size_text).is_err(),
                Message::Size
            )
        ),
        labelled(
            text!("shape-side"),
            tall(slider(SIDES, shaper.side(), Message::Side).style(theme::scrubber).into())
        ),
        labelled(
            text!("shape-threshold"),
            tall(
                slider(0.05..=0.95, cut.threshold, Message::Threshold)
                    .step(0.01)
                    .style(theme::scrubber)
                    .into()
            )
        ),
        tick_box(text!("invert"), cut.is_inverted, Message::Invert),
        tick_box(text!("shape-even"), cut.is_even, Message::Even),
        labelled(text!("heading-kind"), row([Kind::Link, Kind::WordPath].map(kind)).spacing(6)),
    ];
    Panes {
        right: Some(form.spacing(9).into()),
        foot: Some(confirm(
            ui,
            text!("add-levels", levels = text!("level-count", count = 1)),
            Some(text!("cancel")),
        )),
        ..Panes::of(
            column![intro(text!("shape", drop = drop_hint())), container(stage).center(Fill)]
                .padding(16),
        )
    }
}
