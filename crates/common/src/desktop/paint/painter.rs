//! Draws a view with an SDL renderer, in a window or in memory.

use super::textures::Textures;
use crate::picture::{Align, Area, Shape, View};
use crate::{Color, DVec2, Rect};
use anyhow::{Error, Result};
use sdl2::rect::FPoint;
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};
use sdl2::render::{Vertex, VertexIndices};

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

    /// Draws the view as large as it fits, in the middle of the canvas. If the canvas still holds
    /// the view `before`, only what has changed is drawn.
    pub fn paint(&mut self, view: &View, before: Option<&View>) -> Result<()> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let all = Rect::new(0, 0, width, height);
        let place = Area::from(all).fit(view.size);
        let zoom = place.w / view.size.x;
        let placed = |area: Area| area.placed(place.corner(), zoom);
        // A little more than has changed, since edges are rounded to whole pixels.
        let changed = before.and_then(|old| placed(view.changed_from(old)?).grown(2.0).pixels());

        // Clearing is far quicker than filling, so it is the game's colour that is cleared to.
        let (game, color) = view.ground;
        self.canvas.set_clip_rect(changed);
        self.canvas.set_blend_mode(BlendMode::None);
        self.canvas.set_draw_color(color);
        match changed {
            Some(rect) => self.canvas.fill_rect(rect).map_err(Error::msg)?,
            None => self.canvas.clear(),
        }
        self.canvas.set_draw_color(view.background);
        for margin in placed(game).margins_in(all.into()).into_iter().filter_map(Area::pixels) {
            self.canvas.fill_rect(margin).map_err(Error::msg)?;
        }

        for layer in &view.layers {
            let clip = placed(layer.clip).pixels().and_then(|clip| clip & changed.unwrap_or(all));
            let Some(clip) = clip else { continue };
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
