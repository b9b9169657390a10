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
        let too_large = || tr!("it is {width}×{height}, and a side may be {LONGEST_SIDE} at most");
        ensure!(width.max(height) <= LONGEST_SIDE, too_large());
        let mut bytes = vec![0; reader.output_buffer_size().with_context(too_large)?];
        let pixels = match reader.next_frame(&mut bytes)?.color_type {
            png::ColorType::GrayscaleAlpha => {
                bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
            }
            _ => bytes.as_chunks().0.to_vec(),
        };
        Ok(Bitmap { width, height, pixels })
    }

    /// Stands in for an image that cannot be read.
    pub fn magenta() -> Bitmap {
        Bitmap { width: 1, height: 1, pixels: vec![[255, 0, 255, 255]] }
    }

    fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let is_inside = x < self.width && y < self.height;
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { CLEAR }
    }

    /// A copy of one part. What lies outside this bitmap is clear.
    pub fn cut(&self, [left, top, width, height]: [u32; 4]) -> Bitmap {
        // A part that is larger than the whole is a mistake, and could ask for gigabytes.
        let [width, height] = [(width, self.width), (height, self.height)]
            .map(|(side, whole)| side.clamp(1, 2 * whole));
        let row = |y| (0..width).map(move |x| self.pixel(left.saturating_add(x), y));
        let pixels = (0..height).flat_map(|y| row(top.saturating_add(y))).collect();
        Bitmap { width, height, pixels }
    }

    /// Gives each clear pixel the colour of a visible neighbour. Stretching mixes the two, and
    /// most editors leave clear pixels black, which would show as a dark ring.
    pub fn without_dark_ring(mut self) -> Bitmap {
        for y in 0..self.height {
            for x in 0..self.width {
                let index = (y * self.width + x) as usize;
                if self.pixels[index][3] == 0 {
                    let [red, green, blue, _] = self.strongest_around(x, y);
                    self.pixels[index] = [red, green, blue, 0];
                }
            }
        }
        self
    }

    fn strongest_around(&self, x: u32, y: u32) -> [u8; 4] {
        let mut strongest = CLEAR;
        for row in y.saturating_sub(1)..y + 2 {
            for column in x.saturating_sub(1)..x + 2 {
                let pixel = self.pixel(column, row);
                if pixel[3] > strongest[3] {
                    strongest = pixel;
                }
            }
        }
        strongest
    }
}
