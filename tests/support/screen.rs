//! A window's pixels without a display. They are kept up as iced's software compositor does it.

use gridwright::window::Application;
use iced::advanced::graphics::{Viewport, damage};
use iced::advanced::renderer::Style;
use iced::{Color, Rectangle, Renderer, Size, mouse};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::Layer;
use tiny_skia::{Mask, Pixmap};

pub struct Screen {
    renderer: Renderer,
    cache: Cache,
    viewport: Viewport,
    pub pixels: Pixmap,
    mask: Mask,
    /// What the pixels show.
    painted: Option<(Vec<Layer>, Color)>,
}

impl Screen {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let settings = gridwright::window::settings();
        Some(Self {
            renderer: Renderer::new(settings.default_font, settings.default_text_size),
            cache: Cache::new(),
            viewport: Viewport::with_physical_size(Size::new(width, height), 1.0),
            pixels: Pixmap::new(width, height)?,
            mask: Mask::new(width, height)?,
            painted: None,
        })
    }

    /// Builds the view, and draws it to geometry.
    pub fn lay_out(&mut self, app: &impl Application) {
        let cache = std::mem::take(&mut self.cache);
        let size = self.viewport.logical_size();
        let mut widgets = UserInterface::build(app.view(), size, cache, &mut self.renderer);
        let theme = app.chrome().theme();
        widgets.draw(&mut self.renderer, &theme, &Style::default(), mouse::Cursor::Unavailable);
        self.cache = widgets.into_cache();
    }

    /// Returns the regions that it painted.
    pub fn paint_changes(&mut self, app: &impl Application) -> Vec<Rectangle> {
        let whole = Rectangle::with_size(self.viewport.logical_size());
        let background = background(app);
        let layers = self.renderer.layers();
        let changed = match &self.painted {
            Some((old, colour)) if *colour == background => {
                damage::diff(old, layers, |layer| vec![layer.bounds], Layer::damage)
            }
            _ => vec![whole],
        };
        self.painted = Some((layers.to_vec(), background));
        let regions = damage::group(changed, whole);
        self.paint(&regions, background);
        regions
    }

    pub fn paint_whole(&mut self, app: &impl Application) {
        self.paint(&[Rectangle::with_size(self.viewport.logical_size())], background(app));
    }

    fn paint(&mut self, regions: &[Rectangle], background: Color) {
        let pixels = &mut self.pixels.as_mut();
        self.renderer.draw(pixels, &mut self.mask, &self.viewport, regions, background);
    }
}

fn background(app: &impl Application) -> Color {
    app.chrome().style(&app.chrome().theme()).background_color
}
