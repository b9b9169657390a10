//! Screenshots: a PNG of one view, or a GIF of many.

use crate::engine::desktop::paint::{Offscreen, RgbImage};
use crate::engine::picture::View;
use crate::engine::runtime::crash::Crash;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use support::replace::{NewFile, cannot_write};

pub fn png(view: &View) -> Result<Vec<u8>> {
    let image = Offscreen::new(view.size)?.renderer()(view, None)?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgb);
    // For flat colours this is as small as any filter, and twice as quick.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.rgb)?;
    writer.finish()?;
    Ok(bytes)
}

type Render<'a> = dyn FnMut(&View, Option<&View>) -> Result<RgbImage> + 'a;

/// A GIF. Each picture holds only the pixels that differ from the one before.
pub struct Gif<'a> {
    path: PathBuf,
    encoder: gif::Encoder<NewFile>,
    render: Box<Render<'a>>,
    last: Option<RgbImage>,
    pictures: u64,
}

impl<'a> Gif<'a> {
    pub const PICTURES_A_SECOND: f64 = 25.0;

    /// A view of another size than `canvas` is fitted into it.
    pub fn create(path: &Path, canvas: &'a mut Offscreen) -> Result<Gif<'a>> {
        let (width, height) = canvas.size();
        let mut encoder =
            gif::Encoder::new(NewFile::create(path)?, width as u16, height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let render = Box::new(canvas.renderer());
        Ok(Gif { path: path.into(), encoder, render, last: None, pictures: 0 })
    }

    /// The moment that the next picture should show.
    pub fn seconds(&self) -> f64 {
        self.pictures as f64 / Gif::PICTURES_A_SECOND
    }

    pub fn add(&mut self, view: &View) -> Result<()> {
        let image = (self.render)(view, None)?;
        let mut frame = difference(&image, self.last.as_ref());
        frame.delay = (100.0 / Gif::PICTURES_A_SECOND) as u16;
        self.encoder.write_frame(&frame).with_context(|| cannot_write(&self.path))?;
        self.last = Some(image);
        self.pictures += 1;
        Ok(())
    }

    /// Saves it if the run was `played` to its end or to a panic, and otherwise leaves no file.
    pub fn finish_after(self, played: Result<()>) -> Result<()> {
        if played.as_ref().err().is_none_or(|error| error.is::<Crash>()) {
            self.encoder.into_inner().with_context(|| cannot_write(&self.path))?.finish()?;
        }
        played
    }
}

/// The smallest box around what has changed, with the unchanged pixels in it left clear.
fn difference(image: &RgbImage, last: Option<&RgbImage>) -> gif::Frame<'static> {
    let width = image.width as usize;
    let differs = |from: usize, to: usize| {
        last.is_none_or(|last| last.rgb[from * 3..to * 3] != image.rgb[from * 3..to * 3])
    };
    // Comparing a run of pixels at once is many times quicker than one by one.
    const RUN: usize = 32;
    let mut changed = Vec::new();
    for y in (0..image.height as usize).filter(|y| differs(y * width, (y + 1) * width)) {
        for start in (0..width).step_by(RUN) {
            let (row, end) = (y * width, (start + RUN).min(width));
            if differs(row + start, row + end) {
                changed
                    .extend((start..end).filter(|x| differs(row + x, row + x + 1)).map(|x| (x, y)));
            }
        }
    }

    let (xs, ys) = (changed.iter().map(|place| place.0), changed.iter().map(|place| place.1));
    let (left, top) = (xs.clone().min().unwrap_or(0), ys.clone().min().unwrap_or(0));
    let (w, h) = (xs.max().unwrap_or(0) - left + 1, ys.max().unwrap_or(0) - top + 1);

    // The palette is chosen from the changed pixels alone, packed together, and one clear pixel.
    const PACKED_WIDTH: usize = 2048;
    let mut packed = Vec::with_capacity(changed.len() * 4);
    for &(x, y) in &changed {
        let from = (y * width + x) * 3;
        packed.extend([image.rgb[from], image.rgb[from + 1], image.rgb[from + 2], 255]);
    }
    let rows = changed.len() / PACKED_WIDTH + 1;
    packed.resize(rows * PACKED_WIDTH * 4, 0);
    // The palette is learnt from one pixel in every so many. Too few would give false colours.
    let one_in = (changed.len() / 30_000).clamp(1, 30) as i32;
    let mut frame =
        gif::Frame::from_rgba_speed(PACKED_WIDTH as u16, rows as u16, &mut packed, one_in);

    let mut buffer = vec![frame.transparent.unwrap_or(0); w * h];
    for (&(x, y), &index) in changed.iter().zip(frame.buffer.iter()) {
        buffer[(y - top) * w + x - left] = index;
    }
    (frame.left, frame.top) = (left as u16, top as u16);
    gif::Frame { width: w as u16, height: h as u16, buffer: buffer.into(), ..frame }
}
