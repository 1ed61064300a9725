//! A sheet of cards, one for each level or template. Only the rows in sight are built.

use gridwright_exchange::render::Drawing;
use gridwright_puzzles::finding::{Severity, Verdict};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::scene::{self, Scene};
use gridwright_puzzles::{draw, text};
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::contents::Entry;
use iced::alignment::Horizontal;
use iced::widget::{Id, column, container, mouse_area, operation, row, space, stack};
use iced::{Center, Color, Element, Fill, Point, Task};

use super::ViewContext;
use super::controls::{capitalised, push_button, say, scroller};
use crate::window::level_list::LevelList;
use crate::window::theme::{self, Look};
use crate::window::widget::icon;
use crate::window::widget::one_line::{OneLine, one_line};
use crate::window::widget::picture::{picture, thumbnail};

const SHEET: Id = Id::new("sheet");
const NARROWEST: f32 = 140.0;
const HEIGHT: f32 = 172.0;
const PICTURE: f32 = 110.0;
const MARGIN: f32 = 12.0;

pub struct Card<'a, M> {
    pub picture: Element<'a, M>,
    pub number: Option<usize>,
    pub title: String,
    pub caption: String,
    pub badge: Option<Element<'a, M>>,
    pub is_chosen: bool,
    /// Whether the keys act on it.
    pub has_focus: bool,
    /// On which side of it dragged cards would land.
    pub landing: Option<Horizontal>,
    /// A button in its top right corner.
    pub corner: Option<Element<'a, M>>,
    pub on_press: Option<M>,
    pub on_right_press: Option<M>,
    pub on_double_click: Option<M>,
    pub on_hover: Option<M>,
}

impl<'a, M: Clone + 'a> Card<'a, M> {
    pub fn new(picture: Element<'a, M>) -> Self {
        Self {
            picture,
            number: None,
            title: String::new(),
            caption: String::new(),
            badge: None,
            is_chosen: false,
            has_focus: false,
            landing: None,
            corner: None,
            on_press: None,
            on_right_press: None,
            on_double_click: None,
            on_hover: None,
        }
    }

    /// A level as its designer sees it, with its verdict.
    pub fn of(entry: &Entry, report: Option<&Report>, look: &Look) -> Self {
        let badge = (!entry.is_template).then(|| badge(report, look, 16.0));
        let caption =
            format!("{} · {}", Kind::of(&entry.level.puzzle).label(), status_word(entry, report));
        Self {
            title: entry.name().into(),
            caption,
            badge,
            ..Self::new(miniature(&entry.level, draw::level, look, PICTURE))
        }
    }

    /// A level with nothing that gives it away.
    pub fn to_play(entry: &Entry, look: &Look) -> Self {
        Self {
            picture: miniature(&entry.level, draw::unsolved, look, PICTURE),
            badge: None,
            ..Self::of(entry, None, look)
        }
    }
}

/// The verdict's sign, in the colour of doubt if a solvable level has a warning.
pub fn badge<'a, M: Clone + 'a>(report: Option<&Report>, look: &Look, side: f32) -> Element<'a, M> {
    let is_warned = report
        .is_some_and(|report| report.verdict == Verdict::Solvable && report.has(Severity::Warning));
    let look = if is_warned { &Look { good: look.doubtful, ..*look } } else { look };
    icon::verdict(report.map(|report| report.verdict), look, side)
}

/// The one thing most worth saying about a level.
pub fn status_word(entry: &Entry, report: Option<&Report>) -> String {
    let size = entry.level.puzzle.size();
    match report {
        _ if entry.is_template => text!("template").to_string(),
        _ if entry.level.draft => text!("draft").to_string(),
        Some(report) if report.verdict != Verdict::Solvable => report.verdict.label().to_string(),
        Some(report) if report.has(Severity::Warning) => Severity::Warning.label().to_string(),
        _ if let Some(rating) = entry.rating() => rating.summary(),
        _ => format!("{} × {}", size.rows, size.cols),
    }
}

/// A board as it is drawn, where its cells are large enough for that, and else a colour a cell.
pub fn miniature<'a, M: Clone + 'a>(
    level: &Level,
    draw: fn(&Puzzle, &scene::Palette) -> Scene,
    look: &Look,
    side: f32,
) -> Element<'a, M> {
    let puzzle = &level.puzzle;
    let cell = side / puzzle.size().rows.max(puzzle.size().cols).max(1) as f32;
    if matches!(puzzle, Puzzle::Link(_)) && (side < 200.0 || cell < 14.0) || cell < 4.0 {
        return thumbnail(level, &look.board, side);
    }
    let Drawing { mut scene, extent } =
        Drawing::of_board(draw(puzzle, &look.board), puzzle, &look.board);
    // The card is the paper.
    scene.plates.remove(0);
    scene.drop_small_labels(cell);
    picture(scene, extent, side)
}

/// The cards in a row of a sheet that has the window's width but for its side `panels`.
pub fn across(window_width: f32, panels: f32) -> usize {
    (((window_width - panels - 2.0 * MARGIN) / NARROWEST) as usize).max(1)
}

pub fn sheet<'a, M: Clone + 'a>(
    ui: ViewContext,
    panels: f32,
    scroll: f32,
    on_scroll: fn(f32) -> M,
    count: usize,
    card: impl Fn(usize) -> Card<'a, M>,
) -> Element<'a, M> {
    let across = across(ui.preferences.window.0, panels);
    let in_sight = (ui.preferences.window.1 / HEIGHT) as usize + 1;
    let rows = count.div_ceil(across);
    let first = ((scroll / HEIGHT) as usize).min(rows.saturating_sub(in_sight));
    let end = rows.min(first + in_sight);
    let place = |index: usize| {
        if index < count { framed(card(index), ui.look) } else { space().width(Fill).into() }
    };
    let lines = (first..end)
        .map(|line| row((line * across..(line + 1) * across).map(place)).height(HEIGHT).into());
    let gap = |rows: usize| space().height(rows as f32 * HEIGHT);
    let scrolled =
        move |viewport: iced::widget::scrollable::Viewport| on_scroll(viewport.absolute_offset().y);
    scroller(column![gap(first), column(lines), gap(rows - end)].padding([0.0, MARGIN]))
        .id(SHEET)
        .on_scroll(scrolled)
        .width(Fill)
        .height(Fill)
        .into()
}

fn framed<'a, M: Clone + 'a>(card: Card<'a, M>, look: &Look) -> Element<'a, M> {
    let title =
        row![numbered(card.number, one_line(card.title)), card.badge].spacing(4).align_y(Center);
    let content = column![
        container(card.picture).center_x(Fill).center_y(PICTURE + 4.0),
        title,
        one_line(card.caption).quiet().size(11)
    ];
    let (edge, width) = if card.is_chosen { (look.accent, 2.5) } else { (look.rule, 1.0) };
    let paper = theme::to_iced(look.board.paper);
    let fill = if card.has_focus { theme::mix(paper, look.accent, 0.12) } else { paper };
    let face = container(content.spacing(1))
        .padding([7, 9])
        .width(Fill)
        .height(Fill)
        .style(theme::rounded(fill, edge, width));
    let mut area = mouse_area(face);
    if let Some(message) = card.on_press {
        area = area.on_press(message).interaction(iced::mouse::Interaction::Pointer);
    }
    if let Some(message) = card.on_right_press {
        area = area.on_right_press(message);
    }
    if let Some(message) = card.on_double_click {
        area = area.on_double_click(message);
    }
    if let Some(message) = card.on_hover {
        area = area.on_enter(message);
    }
    let gutter = |side| {
        let colour = if card.landing == Some(side) { look.accent } else { Color::TRANSPARENT };
        container(space()).width(4).height(Fill).style(theme::ground(colour))
    };
    let corner = card.corner.map(|corner| container(corner).align_right(Fill).padding(4));
    let face = stack![area].extend(corner.map(Element::from));
    row![gutter(Horizontal::Left), face, gutter(Horizontal::Right)]
        .padding([4, 0])
        .width(Fill)
        .into()
}

/// A level's name after its number.
pub fn numbered<'a, M: 'a>(number: Option<usize>, name: OneLine) -> Element<'a, M> {
    let number = number.map(|number| say(number).font(theme::BOLD).style(theme::muted));
    row![number, name].spacing(6).align_y(Center).into()
}

/// The index of the card at a point of a sheet that is scrolled so far. It may be past the last.
pub fn card_at(point: Point, scroll: f32, window_width: f32, panels: f32) -> usize {
    let across = across(window_width, panels);
    let width = (window_width - panels - 2.0 * MARGIN) / across as f32;
    let column = (((point.x - MARGIN) / width) as usize).min(across - 1);
    ((point.y + scroll) / HEIGHT) as usize * across + column
}

pub fn scroll_by<T>(
    distance: f32,
    scroll: &mut f32,
    count: usize,
    across: usize,
    room: f32,
) -> Task<T> {
    let end = count.div_ceil(across) as f32 * HEIGHT - room;
    *scroll = (*scroll + distance).min(end).max(0.0);
    operation::scroll_to(SHEET, operation::AbsoluteOffset { x: 0.0, y: *scroll })
}

/// Scrolls no further than it takes to show this row of a sheet, of which `room` is in sight.
pub fn scroll_to<T>(scroll: &mut f32, row: usize, room: f32) -> Task<T> {
    let top = row as f32 * HEIGHT;
    *scroll = scroll.max(top + HEIGHT - room).min(top);
    operation::scroll_to(SHEET, operation::AbsoluteOffset { x: 0.0, y: *scroll })
}

/// A button for each grade that some level has.
pub fn grade_filter<'a, M: Clone + 'a>(
    list: &LevelList,
    on_pick: fn(Option<Grade>) -> M,
) -> Element<'a, M> {
    let button = |grade: Option<Grade>| {
        let name = capitalised(grade.map_or(text!("all"), grade_name));
        let label =
            grade.map_or(name.clone(), |grade| format!("{name}  {}", list.graded[grade as usize]));
        push_button(label, list.grade == grade).on_press(on_pick(grade)).into()
    };
    let present = Grade::ALL
        .into_iter()
        .filter(|&grade| list.graded[grade as usize] > 0 || list.grade == Some(grade));
    row([None].into_iter().chain(present.map(Some)).map(button)).spacing(5).into()
}
