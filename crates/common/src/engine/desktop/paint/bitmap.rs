//! Pixels in memory, on their way from a file to a texture.

use anyhow::{Context, Result, ensure};
use language::tr;

/// The longest side of an image's file. Every graphics card of the last ten years takes this.
const LONGEST_SIDE: u32 = 16384;
const CLEAR: [u8; 4] = [0; 4];

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Rows of red, green, blue and alpha.
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// Reads any kind of PNG.
    pub fn decode(png: &[u8]) -> Result<Bitmap> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        let too_large = || {
            tr!(
                "it is {width}×{height}, and a side may be {LONGEST_SIDE} at most",
                width,
                height,
                LONGEST_SIDE
            )
        };
        ensure!(width.max(height) <= LONGEST_SIDE, too_large());
        let mut bytes = vec![0; reader.output_buffer_size().with_context(too_large)?];
        let pixels = match reader.next_frame(&mut bytes)?.color_type {
            png::ColorType::GrayscaleAlpha => {
                bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
            }
            _ => bytes.as_chunks().0.to_vec(),
        };
        let bitmap = Bitmap { width, height, pixels };
        Ok(match reader.info().exif_metadata.as_deref().and_then(orientation) {
            Some(code) => bitmap.upright(code),
            None => bitmap,
        })
    }

    /// `orientation` is as a camera writes it, from 1 to 8.
    fn upright(self, orientation: u32) -> Bitmap {
        let swapped = |a, b| if matches!(orientation, 5..=8) { (b, a) } else { (a, b) };
        let (width, height) = swapped(self.width, self.height);
        let pixel = |index: u32| {
            let (x, y) = swapped(index % width, index / width);
            let x = if matches!(orientation, 2 | 3 | 7 | 8) { self.width - 1 - x } else { x };
            let y = if matches!(orientation, 3 | 4 | 6 | 7) { self.height - 1 - y } else { y };
            self.pixels[(y * self.width + x) as usize]
        };
        Bitmap { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    /// The pixel at `x` and `y` if this were `size` pixels wide and high: the mean of those under it.
    pub fn scaled_pixel(&self, (x, y): (u32, u32), size: (u32, u32)) -> [u8; 4] {
        let under = |at: u32, new: u32, old: u32| at * old / new..((at + 1) * old).div_ceil(new);
        let (mut sums, mut count) = ([0; 4], 0);
        for row in under(y, size.1, self.height) {
            for column in under(x, size.0, self.width) {
                let [red, green, blue, alpha] =
                    self.pixels[(row * self.width + column) as usize].map(u64::from);
                sums = [
                    sums[0] + red * alpha,
                    sums[1] + green * alpha,
                    sums[2] + blue * alpha,
                    sums[3] + alpha,
                ];
                count += 1;
            }
        }
        let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        [red, green, blue, (sums[3] / count) as u8]
    }

    /// Stands in for an image that cannot be read.
    pub fn magenta() -> Bitmap {
        Bitmap { width: 1, height: 1, pixels: vec![[255, 0, 255, 255]] }
    }

    /// A copy of one part. What lies outside this bitmap is clear.
    pub fn cut(&self, [left, top, width, height]: [u32; 4]) -> Bitmap {
        // A part that is larger than the whole is a mistake, and could ask for gigabytes.
        let [width, height] = [(width, self.width), (height, self.height)]
            .map(|(side, whole)| side.clamp(1, 2 * whole));
        let mut pixels = [CLEAR].repeat(width as usize * height as usize);
        let columns =
            left.min(self.width) as usize..left.saturating_add(width).min(self.width) as usize;
        let rows = self.pixels.chunks_exact(self.width as usize).skip(top as usize);
        for (copy, row) in pixels.chunks_exact_mut(width as usize).zip(rows) {
            copy[..columns.len()].copy_from_slice(&row[columns.clone()]);
        }
        Bitmap { width, height, pixels }
    }

    /// Makes each pixel of this colour clear.
    pub fn without(mut self, color: Option<[u8; 3]>) -> Bitmap {
        let has_it = |pixel: &&mut [u8; 4]| color.is_some_and(|color| pixel[..3] == color);
        self.pixels.iter_mut().filter(has_it).for_each(|pixel| *pixel = CLEAR);
        self
    }

    /// Gives each clear pixel the colour of a visible neighbour. Stretching mixes the two, and
    /// most editors leave clear pixels black, which would show as a dark ring.
    pub fn without_dark_ring(mut self) -> Bitmap {
        let width = self.width as usize;
        for index in 0..self.pixels.len() {
            if self.pixels[index][3] == 0 {
                let above = self.strongest_beside(index.wrapping_sub(width), CLEAR);
                let level = self.strongest_beside(index, above);
                let [red, green, blue, _] = self.strongest_beside(index + width, level);
                self.pixels[index] = [red, green, blue, 0];
            }
        }
        self
    }

    /// The least clear of `so_far`, the pixel at `index` if there is one, and those to its sides.
    fn strongest_beside(&self, index: usize, so_far: [u8; 4]) -> [u8; 4] {
        if index >= self.pixels.len() {
            return so_far;
        }
        let (x, width) = (index % self.width as usize, self.width as usize);
        let (left, right) = (index - usize::from(x > 0), index + usize::from(x + 1 < width));
        let stronger = |a: [u8; 4], b: [u8; 4]| if b[3] > a[3] { b } else { a };
        stronger(
            stronger(so_far, self.pixels[index]),
            stronger(self.pixels[left], self.pixels[right]),
        )
    }
}

fn orientation(exif: &[u8]) -> Option<u32> {
    let exif = exif::Reader::new().read_raw(exif.to_vec()).ok()?;
    exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}
