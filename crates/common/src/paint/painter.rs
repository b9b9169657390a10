//! Draws a view with an SDL renderer, in a window or in memory.

use super::textures::Textures;
use super::{Align, Area, Shape, View};
use crate::{Color, DVec2, Rect};
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::FPoint;
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};
use sdl2::render::{Vertex, VertexIndices};
use sdl2::surface::Surface;

/// An image stretched past this is a mistake, and could ask for gigabytes.
const LARGEST_IMAGE: u32 = 8192;
const TALLEST_TEXT: f64 = 1024.0;

pub struct Painter<T: RenderTarget> {
    pub canvas: Canvas<T>,
    textures: Textures<T::Context>,
}

impl<T: RenderTarget> Painter<T> {
    pub fn new(canvas: Canvas<T>, creator: fn(&Canvas<T>) -> TextureCreator<T::Context>) -> Self {
        Painter { textures: Textures::new(creator(&canvas)), canvas }
    }

    pub fn forget_textures(&mut self) {
        self.textures.free(|_, _| true);
    }

    /// Draws the view as large as it fits, in the middle of the canvas.
    pub fn paint(&mut self, view: &View) -> Result<()> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let place = Area::new(0.0, 0.0, width.into(), height.into()).fit(view.size);
        let zoom = place.w / view.size.x;

        self.canvas.set_clip_rect(None);
        self.canvas.set_draw_color(view.background);
        self.canvas.clear();
        for layer in &view.layers {
            let Some(clip) = layer.clip.placed(place.corner(), zoom).pixels() else { continue };
            self.canvas.set_clip_rect(clip);
            for shape in &layer.shapes {
                self.shape(shape, place.corner() + layer.origin * zoom, layer.scale * zoom, clip)?;
            }
        }
        self.textures.sweep();
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, origin: DVec2, scale: f64, clip: Rect) -> Result<()> {
        let place = |point: DVec2| origin + point * scale;
        let canvas = &mut self.canvas;
        match *shape {
            Shape::Fill(area, color) => {
                let mut area = area.placed(origin, scale);
                // A thin line stays visible in a small window. An empty area stays empty.
                if area.w > 0.0 && area.h > 0.0 {
                    (area.w, area.h) = (area.w.max(1.0), area.h.max(1.0));
                }
                let Some(rect) = area.pixels().and_then(|rect| rect & clip) else { return Ok(()) };
                canvas.set_blend_mode(if color.a < 255 {
                    BlendMode::Blend
                } else {
                    BlendMode::None
                });
                canvas.set_draw_color(color);
                canvas.fill_rect(rect)
            }
            Shape::Image { image, area, mirrored } => {
                let Some(rect) = area.placed(origin, scale).pixels() else { return Ok(()) };
                if !rect.has_intersection(clip) || rect.width().max(rect.height()) > LARGEST_IMAGE {
                    return Ok(());
                }
                canvas.copy_ex(self.textures.image(image)?, None, rect, 0.0, None, mirrored, false)
            }
            Shape::Text { ref text, at, style } => {
                let height = (style.size * scale).round().clamp(1.0, TALLEST_TEXT) as u32;
                let texture = self.textures.text(text, height, style.bold)?;
                let width = f64::from(texture.query().width);
                let shift = match style.align {
                    Align::Left => 0.0,
                    Align::Centre => width / 2.0,
                    Align::Right => width,
                };
                stamp(canvas, texture, place(at) - DVec2::X * shift, style.color, clip)
            }
            Shape::Dot { at, radius, color } => {
                let diameter = (2.0 * radius * scale).round().max(2.0);
                let texture = self.textures.dot(diameter as u32)?;
                stamp(canvas, texture, place(at) - diameter / 2.0, color, clip)
            }
            Shape::Line { ref points, width, color } => {
                let half = (width * scale).max(1.5) / 2.0;
                let mut corners = Vec::with_capacity(points.len() * 6);
                for pair in points.windows(2) {
                    let (from, to) = (place(pair[0]), place(pair[1]));
                    let along = (to - from).normalize_or_zero() * half;
                    // Each piece runs on a little, to close the gaps at the bends.
                    let (from, to, side) = (from - along * 0.5, to + along * 0.5, along.perp());
                    corners.extend([from + side, from - side, to + side]);
                    corners.extend([to + side, from - side, to - side]);
                }
                triangles(canvas, &corners, color)
            }
            Shape::Triangle(corners, color) => triangles(canvas, &corners.map(place), color),
        }
        .map_err(Error::msg)
    }
}

/// Copies a white texture at its own size, tinted.
fn stamp<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    texture: &mut Texture,
    corner: DVec2,
    color: Color,
    clip: Rect,
) -> Result<(), String> {
    let size = texture.query();
    let rect = Rect::new(corner.x.round() as i32, corner.y.round() as i32, size.width, size.height);
    if !rect.has_intersection(clip) {
        return Ok(());
    }
    texture.set_color_mod(color.r, color.g, color.b);
    texture.set_alpha_mod(color.a);
    canvas.copy(texture, None, rect)
}

fn triangles<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    corners: &[DVec2],
    color: Color,
) -> Result<(), String> {
    let vertex = |corner: &DVec2| Vertex {
        position: FPoint::new(corner.x.round() as f32, corner.y.round() as f32),
        color,
        tex_coord: FPoint::new(0.0, 0.0),
    };
    let vertices: Vec<_> = corners.iter().map(vertex).collect();
    if vertices.is_empty() {
        return Ok(());
    }
    canvas.set_blend_mode(BlendMode::None);
    canvas.render_geometry(&vertices, None, VertexIndices::Sequential)
}

/// A view as rows of RGB, at the view's own size.
pub struct Photo {
    pub width: u32,
    pub height: u32,
    pub rgb: Vec<u8>,
}

/// Paints in memory, which needs no display. `painter` is kept from one photo to the next.
pub fn photograph(view: &View, painter: &mut Option<Painter<Surface<'static>>>) -> Result<Photo> {
    let (width, height) = (view.size.x as u32, view.size.y as u32);
    let painter = match painter {
        Some(painter) => painter,
        None => {
            let surface = Surface::new(width, height, PixelFormatEnum::RGB888);
            let canvas = surface.and_then(Surface::into_canvas).map_err(Error::msg)?;
            painter.insert(Painter::new(canvas, |canvas| canvas.texture_creator()))
        }
    };
    painter.paint(view)?;
    painter.canvas.set_clip_rect(None);
    let rgb = painter.canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(Error::msg)?;
    let (width, height) = painter.canvas.surface().size();
    Ok(Photo { width, height, rgb })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Layer;

    fn white_pixels(area: Area) -> usize {
        let size = DVec2::new(10.0, 10.0);
        let layers = vec![Layer::within(Area::sized(size), vec![Shape::Fill(area, Color::WHITE)])];
        let photo =
            photograph(&View { size, background: Color::BLACK, layers }, &mut None).unwrap();
        photo.rgb.iter().filter(|&&byte| byte == 255).count() / 3
    }

    #[test]
    fn an_empty_bar_draws_nothing() {
        assert_eq!(white_pixels(Area::new(2.0, 2.0, 3.0, 4.0)), 12);
        assert_eq!(white_pixels(Area::new(2.0, 2.0, 0.0, 4.0)), 0);
        assert_eq!(white_pixels(Area::new(f64::NAN, 2.0, 3.0, 4.0)), 0);
    }
}
