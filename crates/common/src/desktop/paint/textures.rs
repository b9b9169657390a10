//! Makes the textures for images, text and dots, and keeps them while they are in use.

use super::font::Glyphs;
use crate::picture::Image;
use anyhow::{Context, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Texture, TextureCreator};
use std::collections::HashMap;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    /// By the address of its bytes.
    Image(usize),
    Text {
        text: String,
        height: u32,
        bold: bool,
    },
    Dot {
        diameter: u32,
    },
}

pub struct Textures<C> {
    creator: TextureCreator<C>,
    /// Each texture, and whether the picture being painted has used it.
    made: HashMap<Key, (Texture, bool)>,
    glyphs: Glyphs,
}

impl<C> Textures<C> {
    pub fn new(creator: TextureCreator<C>) -> Self {
        Textures { creator, made: HashMap::new(), glyphs: Glyphs::default() }
    }

    pub fn image(&mut self, image: Image) -> Result<&mut Texture> {
        let key = Key::Image(image.png.as_ptr() as usize);
        self.get(key, |_| decode(image.png).context("an image is not a PNG file"))
    }

    pub fn text(&mut self, text: &str, height: u32, bold: bool) -> Result<&mut Texture> {
        let key = Key::Text { text: text.to_string(), height, bold };
        self.get(key, |glyphs| Ok(glyphs.render(text, height, bold)))
    }

    pub fn dot(&mut self, diameter: u32) -> Result<&mut Texture> {
        self.get(Key::Dot { diameter }, |_| Ok((diameter, disc(diameter))))
    }

    fn get(
        &mut self,
        key: Key,
        make: impl FnOnce(&mut Glyphs) -> Result<(u32, Vec<u8>)>,
    ) -> Result<&mut Texture> {
        use std::collections::hash_map::Entry;
        let (texture, used) = match self.made.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                // Images are stretched, smoothly. The rest is made at the size that it is drawn.
                let quality =
                    if matches!(entry.key(), Key::Image(_)) { "linear" } else { "nearest" };
                sdl2::hint::set("SDL_RENDER_SCALE_QUALITY", quality);
                let (width, mut rgba) = make(&mut self.glyphs)?;
                let height = rgba.len() as u32 / 4 / width;
                // SDL converts to the renderer's own format, which has the fast paths.
                let format = PixelFormatEnum::RGBA32;
                let surface =
                    sdl2::surface::Surface::from_data(&mut rgba, width, height, width * 4, format);
                let surface = surface.and_then(|s| s.convert_format(PixelFormatEnum::ARGB8888));
                let surface = surface.map_err(anyhow::Error::msg)?;
                let mut texture = self.creator.create_texture_from_surface(surface)?;
                texture.set_blend_mode(BlendMode::Blend);
                entry.insert((texture, true))
            }
        };
        *used = true;
        Ok(texture)
    }

    /// Call after each picture: frees the text and dots that it did not use.
    pub fn sweep(&mut self) {
        self.free(|key, used| !used && !matches!(key, Key::Image(_)));
    }

    pub fn free(&mut self, unwanted: impl Fn(&Key, bool) -> bool) {
        let gone = self.made.extract_if(|key, (_, used)| unwanted(key, std::mem::take(used)));
        for (_, (texture, _)) in gone {
            // SAFETY: `self.creator` keeps the renderer that owns this texture alive.
            unsafe { texture.destroy() }
        }
    }
}

/// The width and RGBA of any kind of PNG.
fn decode(png: &[u8]) -> Result<(u32, Vec<u8>)> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("it is too large")?];
    let info = reader.next_frame(&mut pixels)?;
    if info.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels.chunks_exact(2).flat_map(|p| [p[0], p[0], p[0], p[1]]).collect();
    }
    Ok((info.width, pixels))
}

/// A white disc with a soft edge.
fn disc(diameter: u32) -> Vec<u8> {
    let radius = f64::from(diameter) / 2.0;
    let from_centre = |n: u32| f64::from(n) + 0.5 - radius;
    let pixel = |n: u32| {
        let distance = from_centre(n % diameter).hypot(from_centre(n / diameter));
        [255, 255, 255, ((radius + 0.25 - distance).clamp(0.0, 1.0) * 255.0) as u8]
    };
    (0..diameter * diameter).flat_map(pixel).collect()
}
