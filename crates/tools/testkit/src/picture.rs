//! Reads a screenshot.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

#[derive(PartialEq)]
pub struct Picture {
    pub size: (usize, usize),
    rgb: Vec<u8>,
}

impl Picture {
    pub fn open(path: &Path) -> Picture {
        let file = BufReader::new(File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgb).unwrap();
        assert_eq!((info.color_type, info.bit_depth), (png::ColorType::Rgb, png::BitDepth::Eight));
        Picture { size: (info.width as usize, info.height as usize), rgb }
    }

    /// The last frame of a headless run with these flags.
    pub fn of(program: &str, flags: &str) -> Picture {
        let folder = crate::Folder::new();
        crate::run(program, &folder, &format!("--headless --screenshot a.png {flags}")).success();
        Picture::open(&folder.path.join("a.png"))
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        let start = (y * self.size.0 + x) * 3;
        [self.rgb[start], self.rgb[start + 1], self.rgb[start + 2]]
    }

    /// The x, y, width and height of the smallest box round all that has this colour.
    pub fn find(&self, color: [u8; 3]) -> Option<(usize, usize, usize, usize)> {
        let pixels = self.rgb.chunks_exact(3).enumerate().filter(|(_, pixel)| *pixel == color);
        let (xs, ys): (Vec<_>, Vec<_>) =
            pixels.map(|(n, _)| (n % self.size.0, n / self.size.0)).unzip();
        let (x, y) = (*xs.iter().min()?, *ys.first()?);
        Some((x, y, xs.iter().max()? + 1 - x, ys.last()? + 1 - y))
    }
}
