//! Paints in memory, which needs no display.

use super::painter::Painter;
use crate::picture::View;
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// A view as rows of RGB, at the view's own size.
pub struct RgbImage {
    pub width: u32,
    pub height: u32,
    pub rgb: Vec<u8>,
}

impl Painter<Surface<'static>> {
    pub(super) fn in_memory(width: u32, height: u32) -> Result<Self> {
        let surface = Surface::new(width, height, PixelFormatEnum::RGB888);
        let canvas = surface.and_then(Surface::into_canvas).map_err(Error::msg)?;
        Ok(Painter::new(canvas, |canvas| canvas.texture_creator()))
    }

    pub(super) fn rgb(&mut self) -> Result<Vec<u8>> {
        self.canvas.set_clip_rect(None);
        self.canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(Error::msg)
    }
}

/// `painter` is kept from one image to the next.
pub fn render_offscreen(
    view: &View,
    painter: &mut Option<Painter<Surface<'static>>>,
) -> Result<RgbImage> {
    let painter = match painter {
        Some(painter) => painter,
        None => painter.insert(Painter::in_memory(view.size.x as u32, view.size.y as u32)?),
    };
    painter.paint(view, None)?;
    let (width, height) = painter.canvas.surface().size();
    Ok(RgbImage { width, height, rgb: painter.rgb()? })
}
