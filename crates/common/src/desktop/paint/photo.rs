//! Paints in memory, which needs no display.

use super::painter::Painter;
use crate::picture::View;
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// A view as rows of RGB, at the view's own size.
pub struct Photo {
    pub width: u32,
    pub height: u32,
    pub rgb: Vec<u8>,
}

impl Painter<Surface<'static>> {
    fn in_memory(width: u32, height: u32) -> Result<Self> {
        let surface = Surface::new(width, height, PixelFormatEnum::RGB888);
        let canvas = surface.and_then(Surface::into_canvas).map_err(Error::msg)?;
        Ok(Painter::new(canvas, |canvas| canvas.texture_creator()))
    }

    fn rgb(&mut self) -> Result<Vec<u8>> {
        self.canvas.set_clip_rect(None);
        self.canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(Error::msg)
    }
}

/// `painter` is kept from one photo to the next.
pub fn photograph(view: &View, painter: &mut Option<Painter<Surface<'static>>>) -> Result<Photo> {
    let painter = match painter {
        Some(painter) => painter,
        None => painter.insert(Painter::in_memory(view.size.x as u32, view.size.y as u32)?),
    };
    painter.paint(view, None)?;
    let (width, height) = painter.canvas.surface().size();
    Ok(Photo { width, height, rgb: painter.rgb()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Area, Image, Layer, Shape, Style};
    use crate::{Color, DVec2, Random, RngExt};
    use rand::SeedableRng;

    fn white_pixels(area: Area) -> usize {
        let size = DVec2::new(10.0, 10.0);
        let layers = vec![Layer::within(Area::sized(size), vec![Shape::Fill(area, Color::WHITE)])];
        let ground = (Area::sized(size), Color::BLACK);
        let view = View { size, background: Color::BLACK, ground, layers };
        let photo = photograph(&view, &mut None).unwrap();
        photo.rgb.iter().filter(|&&byte| byte == 255).count() / 3
    }

    #[test]
    fn painting_what_has_changed_gives_the_same_pixels_as_painting_everything() {
        crate::picture::measure_text_with(super::super::font::text_width);
        let mut random = Random::seed_from_u64(1);
        let ball = Image::png(include_bytes!("../../../../../assets/ball.png"));
        let mut shape = |kind| {
            let [x, y, w, h] = [(); 4].map(|()| random.random_range(-10.0..50.0));
            let (area, color) = (Area::new(x, y, w, h), Color::RGBA(random.random(), 200, 0, 150));
            match kind {
                0 => Shape::Image { image: ball, area, angle: 0.0 },
                1 => Shape::text("jump", x, y, Style::new(14.0, color)),
                _ => Shape::Fill(area, color),
            }
        };
        let (size, game) = (DVec2::new(80.0, 70.0), Area::new(5.0, 5.0, 60.0, 50.0));
        let shapes = (0..6).map(&mut shape).collect();
        let layers = vec![Layer { clip: game, origin: game.corner(), scale: 0.9, shapes }];
        let mut view = View { size, background: Color::BLUE, ground: (game, Color::RED), layers };

        let [mut whole, mut partly] = [(); 2].map(|()| Painter::in_memory(137, 111).unwrap());
        partly.paint(&view, None).unwrap();
        for step in 0..300 {
            let before = view.clone();
            view.layers[0].shapes[step % 6] = shape(step % 6);
            whole.paint(&view, None).unwrap();
            partly.paint(&view, Some(&before)).unwrap();
            assert!(whole.rgb().unwrap() == partly.rgb().unwrap(), "step {step}");
        }
    }

    #[test]
    fn an_empty_bar_draws_nothing() {
        assert_eq!(white_pixels(Area::new(2.0, 2.0, 3.0, 4.0)), 12);
        assert_eq!(white_pixels(Area::new(2.0, 2.0, 0.0, 4.0)), 0);
        assert_eq!(white_pixels(Area::new(f64::NAN, 2.0, 3.0, 4.0)), 0);
    }
}
