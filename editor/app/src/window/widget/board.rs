//! The board: a scene that can be zoomed, panned and pointed at.

use std::borrow::Cow;
use std::cell::RefCell;

use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::scene::{self, Colour, Label, Plate, Scene, centre};
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::{Cell, Size as BoardSize};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, input_method, layout, renderer};
use iced::{
    Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, keyboard, mouse,
    window,
};

use super::painter::{Handles, Placement};
use super::repaint::Bands;
use crate::window::theme::{Look, to_scene};

pub const ID: Id = Id::new("board");
/// Pixels round a fitted board, for its card and its numbers.
const MARGIN: f32 = 40.0;
const CARD: f32 = 12.0;
const LARGEST_FITTED_CELL: f32 = 104.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 is the size at which the board just fits.
    pub zoom: f32,
    /// How far the middle of the view is from the middle of the board, in cells.
    pub pan: Vector,
}

impl Camera {
    pub const FIT: Self = Self { zoom: 1.0, pan: Vector::ZERO };

    pub fn zoomed(self, factor: f32) -> Self {
        Self { zoom: (self.zoom * factor).clamp(0.25, 12.0), ..self }
    }

    /// Pans no more than it takes to show `cell`.
    pub fn showing(self, cell: Cell, size: BoardSize) -> Self {
        let axis = |pan: f32, at: i32, length: i32| {
            let from_middle = at as f32 + 0.5 - length as f32 / 2.0;
            let reach = length as f32 / 2.0 / self.zoom;
            let reach = (reach - 0.5).max(0.0);
            pan.clamp(from_middle - reach, from_middle + reach)
        };
        Self {
            pan: Vector::new(
                axis(self.pan.x, cell.col, size.cols),
                axis(self.pan.y, cell.row, size.rows),
            ),
            ..self
        }
    }

    pub fn placement(self, size: BoardSize, bounds: Rectangle) -> Placement {
        let extent = Vector::new(size.cols.max(1) as f32, size.rows.max(1) as f32);
        let fit = ((bounds.width - 2.0 * MARGIN) / extent.x)
            .min((bounds.height - 1.6 * MARGIN) / extent.y);
        let scale = (fit.min(LARGEST_FITTED_CELL) * self.zoom).floor().max(2.0);
        let origin =
            bounds.center() + Vector::new(0.0, MARGIN / 5.0) - (extent * 0.5 + self.pan) * scale;
        Placement { origin: Point::new(origin.x.round(), origin.y.round()), scale }
    }
}

/// What the mouse does, in cells. A drag goes on outside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down {
        at: scene::Point,
        is_secondary: bool,
    },
    Drag(scene::Point),
    Up,
    Hover(Option<Cell>),
    /// The board was panned or zoomed.
    Camera(Camera),
}

pub fn cell_at((x, y): scene::Point) -> Cell {
    Cell::new(y.floor() as i32, x.floor() as i32)
}

/// The cells that a drag from one point to another enters. With diagonal steps only the middle
/// of a cell counts, so that a drag across a corner catches no cell beside it.
pub fn cells_entered(from: scene::Point, to: scene::Point, steps: Steps) -> Vec<Cell> {
    let count = (((to.0 - from.0).hypot(to.1 - from.1) * 10.0).ceil() as usize).clamp(1, 2000);
    let share = |step: usize| step as f32 / count as f32;
    let points = (1..=count).map(|step| {
        (from.0 + (to.0 - from.0) * share(step), from.1 + (to.1 - from.1) * share(step))
    });
    let is_caught = |&point: &scene::Point| {
        let middle = centre(cell_at(point));
        steps == Steps::Orthogonal || (point.0 - middle.0).hypot(point.1 - middle.1) < 0.42
    };
    let mut cells: Vec<Cell> = points.filter(is_caught).map(cell_at).collect();
    cells.dedup();
    cells
}

/// An outline round a cell.
pub fn frame(cell: Cell, width: f32, colour: Colour) -> Plate {
    Plate::on(cell, 0.02, Colour::CLEAR).edged(width, colour)
}

/// How a board is zoomed and panned, and the cell under the pointer.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub camera: Camera,
    pub hover: Option<Cell>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { camera: Camera::FIT, hover: None }
    }
}

impl Viewport {
    /// Follows the pointer, and says whether the event is also a press, a drag or a release.
    pub fn follow(&mut self, pointer: Pointer) -> bool {
        match pointer {
            Pointer::Camera(camera) => self.camera = camera,
            Pointer::Hover(cell) => self.hover = cell,
            Pointer::Drag(at) => self.hover = Some(cell_at(at)),
            Pointer::Down { .. } | Pointer::Up => {}
        }
        !matches!(pointer, Pointer::Camera(_) | Pointer::Hover(_))
    }
}

pub struct Board<'a, Message> {
    pub size: BoardSize,
    pub scene: Cow<'a, Scene>,
    pub pictures: &'a Handles,
    /// Cursors and highlights, above all of the scene.
    pub overlay: Scene,
    pub camera: Camera,
    pub shows_numbers: bool,
    /// The cell that takes text from an input method.
    pub typing_at: Option<Cell>,
    pub on_pointer: fn(Pointer) -> Message,
}

#[derive(Default)]
struct State {
    bands: RefCell<Bands>,
    position: Option<Point>,
    held: Option<mouse::Button>,
    hovered: Option<Cell>,
    modifiers: keyboard::Modifiers,
    composing: Option<input_method::Preedit>,
}

impl<Message> Board<'_, Message> {
    fn pointer(
        &mut self,
        state: &mut State,
        event: mouse::Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Pointer> {
        let at = self.camera.placement(self.size, bounds);
        // Under a menu or a dialog, iced withholds the cursor.
        let inside = cursor.position_over(bounds);
        match event {
            mouse::Event::CursorMoved { position } => {
                let from = state.position.replace(position).unwrap_or(position);
                match state.held {
                    Some(mouse::Button::Middle) => {
                        Some(self.pan((from - position) * (1.0 / at.scale)))
                    }
                    Some(_) => Some(Pointer::Drag(at.board(position))),
                    None => {
                        let cell = cell_at(at.board(position));
                        let cell =
                            (cursor.is_over(bounds) && self.size.contains(cell)).then_some(cell);
                        (std::mem::replace(&mut state.hovered, cell) != cell)
                            .then_some(Pointer::Hover(cell))
                    }
                }
            }
            mouse::Event::CursorLeft => state.hovered.take().map(|_| Pointer::Hover(None)),
            mouse::Event::ButtonPressed(button) if state.held.is_none() => {
                let at = at.board(inside?);
                let is_secondary = button == mouse::Button::Right;
                let paints = is_secondary || button == mouse::Button::Left;
                state.held = (paints || button == mouse::Button::Middle).then_some(button);
                paints.then_some(Pointer::Down { at, is_secondary })
            }
            mouse::Event::ButtonReleased(button) => state
                .held
                .take_if(|held| *held == button)
                .filter(|held| *held != mouse::Button::Middle)
                .map(|_| Pointer::Up),
            mouse::Event::WheelScrolled { delta } => {
                let (point, pixels) = match delta {
                    mouse::ScrollDelta::Lines { x, y } => (inside?, Vector::new(x, y) * 48.0),
                    mouse::ScrollDelta::Pixels { x, y } => (inside?, Vector::new(x, y)),
                };
                if !state.modifiers.command() {
                    let pixels = if state.modifiers.shift() {
                        Vector::new(pixels.y, pixels.x)
                    } else {
                        pixels
                    };
                    return Some(self.pan(pixels * (-1.0 / at.scale)));
                }
                // The point under the pointer stays where it is.
                self.camera = self.camera.zoomed((pixels.y / 240.0).exp());
                let before = at.board(point);
                let after = self.camera.placement(self.size, bounds).board(point);
                Some(self.pan(Vector::new(before.0 - after.0, before.1 - after.1)))
            }
            _ => None,
        }
    }

    /// Some of the board always stays in view.
    fn pan(&mut self, by: Vector) -> Pointer {
        let pan = self.camera.pan + by;
        let half = Vector::new(self.size.cols as f32, self.size.rows as f32) * 0.5;
        self.camera.pan = Vector::new(pan.x.clamp(-half.x, half.x), pan.y.clamp(-half.y, half.y));
        Pointer::Camera(self.camera)
    }

    /// The numbers of the rows and columns, which stay at the edge of the view when it is zoomed.
    fn numbers(&self, at: Placement, bounds: Rectangle, look: &Look) -> Scene {
        let mut scene = Scene::default();
        let corner = at.board(bounds.position());
        let pixel = 1.0 / at.scale;
        let place = |edge: f32| (-(CARD + 13.0) * pixel).max(edge + 10.0 * pixel);
        let (x, y) = (place(corner.0), place(corner.1));
        for size in [(bounds.width * pixel, 20.0 * pixel), (20.0 * pixel, bounds.height * pixel)] {
            if if size.0 > size.1 { y } else { x } > -(CARD + 12.0) * pixel {
                let strip =
                    Plate { corner, size, ..Plate::on(Cell::default(), 0.0, to_scene(look.stage)) };
                scene.plates.push(strip.rounded(0.0));
            }
        }
        let stride = if at.scale < 18.0 { 4 } else { 1 };
        let shown =
            |count: i32| (1..=count).filter(move |number| number % stride == 0 || *number == 1);
        let across = shown(self.size.cols).map(|col| (col, (col as f32 - 0.5, y)));
        for (number, centre) in
            across.chain(shown(self.size.rows).map(|row| (row, (x, row as f32 - 0.5))))
        {
            let label = Label {
                centre,
                ..Label::on(Cell::default(), number, 11.0 * pixel, to_scene(look.muted))
            };
            scene.labels.push(label);
        }
        scene
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Board<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.container(Some(&ID), layout.bounds());
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        match event {
            Event::Mouse(event) => {
                if let Some(pointer) = self.pointer(state, *event, layout.bounds(), cursor) {
                    shell.publish((self.on_pointer)(pointer));
                }
            }
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => {
                state.modifiers = *modifiers
            }
            Event::InputMethod(event) => {
                state.composing = match event {
                    input_method::Event::Preedit(content, selection) => {
                        Some(input_method::Preedit {
                            content: content.clone(),
                            selection: selection.clone(),
                            text_size: None,
                        })
                    }
                    _ => None,
                };
                shell.request_redraw();
            }
            Event::Window(window::Event::RedrawRequested(_)) if let Some(cell) = self.typing_at => {
                let at = self.camera.placement(self.size, layout.bounds());
                let cursor = Rectangle::new(
                    at.screen((cell.col as f32, cell.row as f32)),
                    Size::new(at.scale, at.scale),
                );
                let purpose = input_method::Purpose::Normal;
                let preedit = state.composing.clone();
                shell.request_input_method(&input_method::InputMethod::Enabled {
                    cursor,
                    purpose,
                    preedit,
                });
            }
            _ => {}
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let look = Look::of(theme);
        let at = self.camera.placement(self.size, bounds);
        let card = Plate::over(Area::whole(self.size), -CARD / at.scale, look.board.paper)
            .rounded(CARD / at.scale)
            .edged(1.0 / at.scale, to_scene(look.rule));
        let card = Scene { plates: vec![card], ..Scene::default() };
        let numbers = self.shows_numbers.then(|| self.numbers(at, bounds, look));
        let scenes = [&card, &*self.scene, &self.overlay, &numbers.unwrap_or_default()];
        let mut bands = tree.state.downcast_ref::<State>().bands.borrow_mut();
        bands.paint(renderer, &scenes, self.pictures, at, bounds);
    }
}

impl<'a, Message: 'a> From<Board<'a, Message>> for Element<'a, Message> {
    fn from(board: Board<'a, Message>) -> Self {
        Self::new(board)
    }
}
