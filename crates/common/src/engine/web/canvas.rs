//! The canvas: it shows a view as large as there is room for.

use super::{images, imports, painter};
use crate::DVec2;
use crate::engine::picture::View;

#[derive(Default)]
pub struct Canvas {
    /// In the page's pixels, each of which is `pixel_ratio` of the display's.
    pub room: DVec2,
    pixel_ratio: f64,
    /// What is on show, so that the same picture is not painted twice.
    shown: Option<View>,
    view_size: DVec2,
}

impl Canvas {
    pub fn set_room(&mut self, room: DVec2, pixel_ratio: f64) {
        if (room, pixel_ratio) != (self.room, self.pixel_ratio) {
            (self.room, self.pixel_ratio, self.shown) = (room, pixel_ratio, None);
        }
    }

    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The point that is these shares of the way across and down the canvas.
    pub fn in_view(&self, across: f64, down: f64) -> DVec2 {
        DVec2::new(across, down) * self.view_size
    }

    /// While an image is being read the old picture stays, so that nothing flickers.
    pub fn show(&mut self, view: View) {
        if self.shown.as_ref() == Some(&view) || !images::are_ready(&view) {
            return;
        }
        let zoom = (self.room * self.pixel_ratio / view.size).min_element();
        let before = self.shown.take().filter(|old| old.size == view.size);
        if before.is_none() {
            let pixels = (view.size * zoom).round().max(DVec2::ONE);
            imports::size_canvas(pixels.x, pixels.y);
        }
        painter::paint(&view, zoom, before.as_ref());
        (self.view_size, self.shown) = (view.size, Some(view));
    }
}

/// Downloads the view as a PNG, at its own size.
pub fn save_photo(view: &View, name: &str) {
    imports::start_photo(view.size.x, view.size.y);
    painter::paint(view, 1.0, None);
    imports::save_photo(name);
}
