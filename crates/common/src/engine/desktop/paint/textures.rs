//! Makes the textures for images, text and the shape buffer, and keeps them while they are in use.

use super::bitmap::Bitmap;
use super::font::Glyphs;
use crate::engine::desktop::stderr::warn;
use crate::engine::picture::{Image, Style};
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Texture, TextureCreator};
use sdl2::surface::Surface;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// The address and the length of a file's bytes.
type FileKey = (usize, usize);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    /// A part has a texture of its own, or stretching would mix in its neighbours on the sheet.
    Image {
        file: FileKey,
        part: Option<[u32; 4]>,
        square_pixels: bool,
        color_key: Option<[u8; 3]>,
    },
    Text {
        text: String,
        height: u32,
        bold: bool,
        rgb: (u8, u8, u8),
    },
    ShapeBuffer((u32, u32)),
}

pub struct Textures<'a, C> {
    creator: &'a TextureCreator<C>,
    /// Each texture, and whether the picture being painted has used it.
    made: HashMap<Key, (Texture<'a>, bool)>,
    /// A file that cannot be read has no bitmap.
    files: HashMap<FileKey, Option<Bitmap>>,
    glyphs: Glyphs,
}

impl<'a, C> Textures<'a, C> {
    pub fn new(creator: &'a TextureCreator<C>) -> Self {
        Textures { creator, made: HashMap::new(), files: HashMap::new(), glyphs: Glyphs::default() }
    }

    pub fn image(&mut self, image: Image) -> Result<&mut Texture<'a>> {
        let Image { part, square_pixels, color_key, .. } = image;
        let file = (image.file.bytes.as_ptr() as usize, image.file.bytes.len());
        get_or_make(&mut self.made, Key::Image { file, part, square_pixels, color_key }, || {
            let bitmap = match self.files.entry(file).or_insert_with(|| read(image)) {
                Some(whole) => whole.cut(part.unwrap_or([0, 0, whole.width, whole.height])),
                None => Bitmap::magenta(),
            };
            stretch_smoothly(!square_pixels);
            upload(self.creator, bitmap.without(color_key).without_dark_ring()).or_else(|error| {
                warn(image.file.unreadable(&error.to_string()));
                upload(self.creator, Bitmap::magenta())
            })
        })
    }

    pub fn text(&mut self, text: &str, height: u32, style: Style) -> Result<&mut Texture<'a>> {
        let (bold, rgb) = (style.bold, style.color.rgb());
        get_or_make(&mut self.made, Key::Text { text: text.to_string(), height, bold, rgb }, || {
            stretch_smoothly(false);
            upload(self.creator, self.glyphs.render(text, height, style))
        })
    }

    pub fn shape_buffer(&mut self, (width, height): (u32, u32)) -> Result<&mut Texture<'a>> {
        get_or_make(&mut self.made, Key::ShapeBuffer((width, height)), || {
            stretch_smoothly(false);
            Ok(self.creator.create_texture_static(PixelFormatEnum::BGRA32, width, height)?)
        })
    }

    /// Call after each picture: frees what it did not use, except for whole images.
    pub fn free_unused(&mut self) {
        self.made.retain(|key, (_, used)| {
            std::mem::take(used) || matches!(key, Key::Image { part: None, .. })
        });
    }

    pub fn free_all(&mut self) {
        self.made.clear();
    }
}

/// The texture for `key`, which is made if there is none yet.
fn get_or_make<'a, 'made>(
    made: &'made mut HashMap<Key, (Texture<'a>, bool)>,
    key: Key,
    make: impl FnOnce() -> Result<Texture<'a>>,
) -> Result<&'made mut Texture<'a>> {
    let (texture, used) = match made.entry(key) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => {
            let mut texture = make()?;
            texture.set_blend_mode(BlendMode::Blend);
            entry.insert((texture, true))
        }
    };
    *used = true;
    Ok(texture)
}

fn read(image: Image) -> Option<Bitmap> {
    let explain = |error: &Error| {
        warn(image.file_warning().unwrap_or_else(|| image.file.unreadable(&error.to_string())));
    };
    Bitmap::decode(image.file.bytes).inspect_err(explain).ok()
}

/// This holds for the textures that are made after it.
fn stretch_smoothly(smoothly: bool) {
    sdl2::hint::set("SDL_RENDER_SCALE_QUALITY", if smoothly { "linear" } else { "nearest" });
}

fn upload<C>(creator: &TextureCreator<C>, mut bitmap: Bitmap) -> Result<Texture<'_>> {
    let (width, height, bytes) = (bitmap.width, bitmap.height, bitmap.pixels.as_flattened_mut());
    let surface = Surface::from_data(bytes, width, height, width * 4, PixelFormatEnum::RGBA32);
    // This is the renderers' own format, which has the fast paths.
    let surface = surface.and_then(|surface| surface.convert_format(PixelFormatEnum::ARGB8888));
    Ok(creator.create_texture_from_surface(surface.map_err(Error::msg)?)?)
}
