//! A line of text that ends in an ellipsis where its room ends.

use iced::advanced::text;
use iced::advanced::text::paragraph::Plain;
use iced::advanced::widget::text::{Style, draw};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Color, Element, Fill, Font, Length, Rectangle, Renderer, Size, Theme, mouse};
use unicode_segmentation::UnicodeSegmentation;

use crate::window::theme::{Look, REGULAR};

/// No line has room for more.
const MOST_LETTERS: usize = 400;

pub struct OneLine {
    words: String,
    size: f32,
    font: Font,
    colour: Option<fn(&Look) -> Color>,
    is_right_aligned: bool,
}

#[derive(Default)]
struct State {
    paragraph: Plain<<Renderer as text::Renderer>::Paragraph>,
    /// The words, size, font and width that the paragraph was cut for.
    cut_for: Option<(String, f32, Font, f32)>,
}

/// It fills the width that it is given.
pub fn one_line(words: impl ToString) -> OneLine {
    let words = String::from_iter(words.to_string().graphemes(true).take(MOST_LETTERS));
    let words = words.replace(char::is_control, " ");
    OneLine { words, size: 13.0, font: REGULAR, colour: None, is_right_aligned: false }
}

impl OneLine {
    pub fn size(self, size: u8) -> Self {
        Self { size: size.into(), ..self }
    }

    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub fn muted(self) -> Self {
        Self { colour: Some(|look| look.muted), ..self }
    }

    pub fn faint(self) -> Self {
        Self { colour: Some(Look::placeholder), ..self }
    }

    pub fn faulty(self) -> Self {
        Self { colour: Some(|look| look.bad), ..self }
    }

    pub fn quiet(self) -> Self {
        self.size(12).muted()
    }

    pub fn right_aligned(self) -> Self {
        Self { is_right_aligned: true, ..self }
    }

    /// Leaves the longest beginning that fits in the state's paragraph.
    fn cut(&self, state: &mut State, width: f32) {
        let mut fits = |content: &str| {
            _ = state.paragraph.update(text::Text {
                content,
                bounds: Size::INFINITE,
                size: self.size.into(),
                line_height: text::LineHeight::default(),
                font: self.font,
                align_x: text::Alignment::Default,
                align_y: iced::alignment::Vertical::Top,
                shaping: text::Shaping::default(),
                wrapping: text::Wrapping::None,
            });
            state.paragraph.min_width() <= width
        };
        if !fits(&self.words) {
            let shortened = |end: usize| format!("{}…", self.words[..end].trim_end());
            let ends = Vec::from_iter(self.words.grapheme_indices(true).map(|(end, _)| end));
            let fitting = ends.partition_point(|&end| fits(&shortened(end)));
            fits(&ends[..fitting].last().map_or(String::new(), |&end| shortened(end)));
        }
    }
}

impl<Message> Widget<Message, Theme, Renderer> for OneLine {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Length::Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        let width = limits.max().width;
        let wanted = Some((self.words.clone(), self.size, self.font, width));
        if state.cut_for != wanted {
            self.cut(state, width);
            state.cut_for = wanted;
        }
        let height = text::LineHeight::default().to_absolute(self.size.into()).0;
        layout::sized(limits, Fill, Length::Shrink, |_| {
            Size::new(state.paragraph.min_width(), height)
        })
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.words);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let paragraph = &tree.state.downcast_ref::<State>().paragraph;
        let mut bounds = layout.bounds();
        if self.is_right_aligned {
            bounds.x += (bounds.width - paragraph.min_width()).floor();
        }
        let color = self.colour.map(|colour| colour(Look::of(theme)));
        draw(renderer, style, bounds, paragraph.raw(), Style { color }, viewport);
    }
}

impl<Message> From<OneLine> for Element<'_, Message> {
    fn from(line: OneLine) -> Self {
        Self::new(line)
    }
}
