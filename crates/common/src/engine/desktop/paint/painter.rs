//! Draws a view with an SDL renderer, in a window or in memory.

use super::dirty_rect;
use super::shape_buffer::ShapeBuffer;
use super::textures::Textures;
use crate::engine::picture::{Area, Image, Placing, Shape, Style, View};
use crate::{Color, DVec2, Rect};
use anyhow::{Error, Result};
use sdl2::render::{BlendMode, Canvas, RenderTarget, TextureCreator};

/// An image stretched past this is a mistake, and could ask for gigabytes.
const LARGEST_IMAGE: f64 = 8192.0;

/// What is kept from one picture to the next.
pub struct Painter<'a, C> {
    textures: Textures<'a, C>,
    buffer: ShapeBuffer,
}

impl<'a, C> Painter<'a, C> {
    pub fn new(creator: &'a TextureCreator<C>) -> Self {
        Painter { textures: Textures::new(creator), buffer: ShapeBuffer::default() }
    }

    pub fn forget_textures(&mut self) {
        self.textures.free_all();
    }

    /// Draws the view as large as it fits, in the middle of the canvas. If the canvas still holds
    /// the view `before`, only what has changed is drawn.
    pub fn paint<T: RenderTarget<Context = C>>(
        &mut self,
        canvas: &mut Canvas<T>,
        view: &View,
        before: Option<&View>,
    ) -> Result<()> {
        Painting { canvas, textures: &mut self.textures, buffer: &mut self.buffer }
            .view(view, before)
    }
}

/// A painter at work on a canvas.
struct Painting<'now, 'a, T: RenderTarget> {
    canvas: &'now mut Canvas<T>,
    textures: &'now mut Textures<'a, T::Context>,
    buffer: &'now mut ShapeBuffer,
}

impl<T: RenderTarget> Painting<'_, '_, T> {
    fn view(&mut self, view: &View, before: Option<&View>) -> Result<()> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let all = Rect::new(0, 0, width, height);
        let place = Area::from(all).fit(view.size);
        let canvas = Placing { clip: all, origin: place.corner(), scale: place.w / view.size.x };
        let changed = before.and_then(|old| dirty_rect::between(view, old, canvas));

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
        for margin in canvas.area(game).margins_in(all.into()).into_iter().filter_map(Area::pixels)
        {
            self.canvas.fill_rect(margin).map_err(Error::msg)?;
        }

        let canvas = Placing { clip: changed.unwrap_or(all), ..canvas };
        for layer in &view.layers {
            let Some(placing) = canvas.of_layer(layer) else { continue };
            self.canvas.set_clip_rect(placing.clip);
            self.buffer.prepare((width, height), placing.clip);
            for shape in &layer.shapes {
                self.shape(shape, placing)?;
            }
            self.flush_buffer()?;
        }
        self.textures.free_unused();
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, placing: Placing) -> Result<()> {
        if self.buffer.paint(shape, placing) {
            return Ok(());
        }
        self.flush_buffer()?;
        let clip = placing.clip;
        match *shape {
            Shape::Fill(area, color) => self.fill(placing.area(area), color, clip),
            Shape::Image { image, area, angle } => {
                self.image(image, placing.area(area), angle, clip)
            }
            Shape::Text { ref text, at, style } => {
                let style = Style { size: placing.text_size(style), ..style };
                self.text(text, placing.point(at), style, clip)
            }
            _ => Ok(()),
        }
    }

    /// Moves the smooth shapes that are waiting in the buffer to the canvas.
    fn flush_buffer(&mut self) -> Result<()> {
        let patches = self.buffer.patches();
        if patches.is_empty() {
            return Ok(());
        }
        let texture = self.textures.shape_buffer(self.buffer.size())?;
        // All are sent before any is drawn, since sending waits for the drawing that came before.
        for &patch in &patches {
            let (bytes, row_length) = self.buffer.bytes_from(patch);
            texture.update(patch, bytes, row_length)?;
        }
        self.buffer.clear();
        let copy = |patch| self.canvas.copy(texture, patch, patch);
        patches.into_iter().try_for_each(copy).map_err(Error::msg)
    }

    fn fill(&mut self, area: Area, color: Color, clip: Rect) -> Result<()> {
        let Some(rect) = area.visible_pixels().and_then(|rect| rect & clip) else { return Ok(()) };
        self.canvas.set_blend_mode(if color.a < 255 { BlendMode::Blend } else { BlendMode::None });
        self.canvas.set_draw_color(color);
        self.canvas.fill_rect(rect).map_err(Error::msg)
    }

    fn image(&mut self, image: Image, area: Area, angle: f64, clip: Rect) -> Result<()> {
        let reach = Area::around(&area.corners_turned(angle)).and_then(Area::pixels);
        let is_seen = reach.is_some_and(|reach| reach.has_intersection(clip));
        let is_empty = matches!(image.part, Some([_, _, 0, _] | [_, _, _, 0]));
        if !is_seen || is_empty || area.size().max_element() > LARGEST_IMAGE {
            return Ok(());
        }
        let Some(rect) = area.pixels() else { return Ok(()) };
        let texture = self.textures.image(image)?;
        texture.set_alpha_mod(image.opacity);
        let degrees = angle.rem_euclid(std::f64::consts::TAU).to_degrees();
        self.canvas
            .copy_ex(texture, None, rect, degrees, None, image.flip_x, image.flip_y)
            .map_err(Error::msg)
    }

    fn text(&mut self, text: &str, at: DVec2, style: Style, clip: Rect) -> Result<()> {
        let height = style.size.round();
        if !(at.y < clip.bottom().into() && at.y + height > clip.top().into()) {
            return Ok(());
        }
        let texture = self.textures.text(text, height as u32, style)?;
        let width = f64::from(texture.query().width);
        let corner = (at - DVec2::X * width * style.align.share()).round();
        let rect = Area::new(corner.x, corner.y, width, height).pixels();
        let Some(rect) = rect.filter(|rect| rect.has_intersection(clip)) else { return Ok(()) };
        texture.set_alpha_mod(style.color.a);
        self.canvas.copy(texture, None, rect).map_err(Error::msg)
    }
}
