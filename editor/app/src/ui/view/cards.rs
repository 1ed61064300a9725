//! A sheet of cards, one for each level or template. Only the rows in sight are built.

use gridwright_runtime::data::Puzzle;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::render::Drawing;
use gridwright_workshop::report::{Report, Severity, Verdict};
use gridwright_workshop::scene::{self, Scene};
use gridwright_workshop::text;
use iced::widget::{Id, column, container, mouse_area, operation, row, space};
use iced::{Center, Element, Fill, Task};

use super::controls::{clipped, quiet, say, scroller};
use crate::ui::app::{App, Message};
use crate::ui::screen::ScreenMessage;
use crate::ui::theme::{self, Look};
use crate::ui::widget::icon;
use crate::ui::widget::picture::{picture, thumbnail};

const SHEET: Id = Id::new("sheet");
const NARROWEST: f32 = 140.0;
const HEIGHT: f32 = 172.0;
const PICTURE: f32 = 110.0;
const MARGIN: f32 = 12.0;

pub struct Card<'a> {
    pub picture: Element<'a, Message>,
    pub title: String,
    pub caption: String,
    pub badge: Option<Element<'a, Message>>,
    pub is_chosen: bool,
    pub on_press: Option<Message>,
    pub on_double_click: Option<Message>,
    pub on_hover: Option<Message>,
}

impl Card<'_> {
    /// A level as its designer sees it, with its verdict.
    pub fn of(entry: &Entry, report: Option<&Report>, look: &Look) -> Self {
        let badge = (!entry.is_template).then(|| badge(report, look, 16.0));
        let caption =
            format!("{} · {}", Kind::of(&entry.level.puzzle).word(), standing(entry, report));
        Self {
            picture: miniature(&entry.level.puzzle, scene::draw, look, PICTURE),
            title: entry.name().into(),
            caption,
            badge,
            is_chosen: false,
            on_press: None,
            on_double_click: None,
            on_hover: None,
        }
    }

    /// A level with nothing that gives it away.
    pub fn to_play(entry: &Entry, look: &Look) -> Self {
        Self {
            picture: miniature(&entry.level.puzzle, scene::unsolved, look, PICTURE),
            badge: None,
            ..Self::of(entry, None, look)
        }
    }
}

/// The verdict's sign, in the colour of doubt if a solvable level has a warning.
pub fn badge<'a>(report: Option<&Report>, look: &Look, side: f32) -> Element<'a, Message> {
    let is_warned = report
        .is_some_and(|report| report.verdict == Verdict::Solvable && report.has(Severity::Warning));
    let look = if is_warned { &Look { good: look.doubtful, ..*look } } else { look };
    icon::verdict(report.map(|report| report.verdict), look, side)
}

/// The one thing most worth saying about a level.
pub fn standing(entry: &Entry, report: Option<&Report>) -> String {
    let size = entry.level.puzzle.size();
    match report {
        _ if entry.is_template => text!("template").to_string(),
        _ if entry.level.draft => text!("draft").to_string(),
        Some(report) if report.verdict != Verdict::Solvable => report.verdict.word().to_string(),
        Some(report) if report.has(Severity::Warning) => Severity::Warning.word().to_string(),
        _ if let Some(rating) = entry.rating() => rating.summary(),
        _ => format!("{} × {}", size.rows, size.cols),
    }
}

/// A board as it is drawn, where its cells are large enough for that, and else a colour a cell.
pub fn miniature<'a>(
    puzzle: &Puzzle,
    draw: fn(&Puzzle, &scene::Palette) -> Scene,
    look: &Look,
    side: f32,
) -> Element<'a, Message> {
    let cell = side / puzzle.size().rows.max(puzzle.size().cols).max(1) as f32;
    if matches!(puzzle, Puzzle::Link(_)) && (side < 200.0 || cell < 14.0) || cell < 4.0 {
        return thumbnail(&scene::thumbnail(puzzle, &look.board), side);
    }
    let Drawing { mut scene, extent } =
        Drawing::of_board(draw(puzzle, &look.board), puzzle, &look.board);
    // The card is the paper.
    scene.plates.remove(0);
    scene.labels.retain(|label| label.size * cell >= 4.0);
    picture(scene, extent, side)
}

/// The cards in a row of a sheet that has the window's width but for its side `panels`.
pub fn across(app: &App, panels: f32) -> usize {
    (((app.preferences.window.0 - panels - 2.0 * MARGIN) / NARROWEST) as usize).max(1)
}

pub fn sheet<'a>(
    app: &App,
    panels: f32,
    count: usize,
    card: impl Fn(usize) -> Card<'a>,
) -> Element<'a, Message> {
    let (across, in_sight) =
        (across(app, panels), (app.preferences.window.1 / HEIGHT) as usize + 1);
    let rows = count.div_ceil(across);
    let first = ((app.sheet_scroll / HEIGHT) as usize).min(rows.saturating_sub(in_sight));
    let end = rows.min(first + in_sight);
    let place = |index: usize| {
        if index < count { framed(card(index), app.look()) } else { space().width(Fill).into() }
    };
    let lines = (first..end)
        .map(|line| row((line * across..(line + 1) * across).map(place)).height(HEIGHT).into());
    let gap = |rows: usize| space().height(rows as f32 * HEIGHT);
    let scrolled = |viewport: iced::widget::scrollable::Viewport| {
        Message::Screen(ScreenMessage::Scrolled(viewport.absolute_offset().y))
    };
    scroller(column![gap(first), column(lines), gap(rows - end)].padding([0.0, MARGIN]))
        .id(SHEET)
        .on_scroll(scrolled)
        .width(Fill)
        .height(Fill)
        .into()
}

/// Scrolls no further than it takes to show this row of a sheet, of which `room` is in sight.
pub fn scroll_to(app: &mut App, row: usize, room: f32) -> Task<Message> {
    let top = row as f32 * HEIGHT;
    app.sheet_scroll = app.sheet_scroll.max(top + HEIGHT - room).min(top);
    operation::scroll_to(SHEET, operation::AbsoluteOffset { x: 0.0, y: app.sheet_scroll })
}

fn framed<'a>(card: Card<'a>, look: &Look) -> Element<'a, Message> {
    let title = row![clipped(say(card.title.replace('\n', " ")).size(13)), card.badge]
        .spacing(4)
        .align_y(Center);
    let content = column![
        container(card.picture).center_x(Fill).center_y(PICTURE + 4.0),
        title,
        clipped(quiet(card.caption).size(11))
    ];
    let (edge, width) = if card.is_chosen { (look.accent, 2.5) } else { (look.rule, 1.0) };
    let face = container(content.spacing(1))
        .padding([7, 9])
        .width(Fill)
        .height(Fill)
        .style(theme::rounded(theme::to_color(look.board.paper), edge, width));
    let mut area = mouse_area(face);
    if let Some(message) = card.on_press {
        area = area.on_press(message).interaction(iced::mouse::Interaction::Pointer);
    }
    if let Some(message) = card.on_double_click {
        area = area.on_double_click(message);
    }
    if let Some(message) = card.on_hover {
        area = area.on_enter(message);
    }
    container(area).padding(4).width(Fill).into()
}
