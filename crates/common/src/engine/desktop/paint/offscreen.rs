//! Paints in memory, which needs no display.

use super::painter::Painter;
use crate::DVec2;
use crate::engine::picture::View;
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Canvas, TextureCreator};
use sdl2::surface::{Surface, SurfaceContext};

/// A view as rows of RGB, at the view's own size.
pub struct RgbImage {
    pub width: u32,
    pub height: u32,
    pub rgb: Vec<u8>,
}

pub struct Offscreen {
    canvas: Canvas<Surface<'static>>,
    creator: TextureCreator<SurfaceContext<'static>>,
}

impl Offscreen {
    pub fn new(size: DVec2) -> Result<Offscreen> {
        let surface = Surface::new(size.x as u32, size.y as u32, PixelFormatEnum::RGB888);
        let canvas = surface.and_then(Surface::into_canvas).map_err(Error::msg)?;
        Ok(Offscreen { creator: canvas.texture_creator(), canvas })
    }

    pub fn size(&self) -> (u32, u32) {
        self.canvas.surface().size()
    }

    /// A function that takes what `Painter::paint` does, and keeps its textures between calls.
    pub fn renderer(&mut self) -> impl FnMut(&View, Option<&View>) -> Result<RgbImage> {
        let (canvas, mut painter) = (&mut self.canvas, Painter::new(&self.creator));
        move |view, before| {
            painter.paint(canvas, view, before)?;
            canvas.set_clip_rect(None);
            let (width, height) = canvas.surface().size();
            let rgb = canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(Error::msg)?;
            Ok(RgbImage { width, height, rgb })
        }
    }
}
