//! A clear buffer as large as the canvas, on which the smooth shapes are painted.
//!
//! SDL itself draws only hard edges, and each renderer draws them a little differently. So circles,
//! lines and polygons are painted here, and SDL is given the tiles that they have touched.

use super::rasteriser::{FULL, Rasteriser};
use crate::engine::picture::{Placing, Shape};
use crate::{Color, DVec2, Rect};
use std::ops::Range;

/// The side of a tile, in pixels.
const TILE: usize = 32;

/// Blue, green, red and alpha.
type Pixel = [u8; 4];

#[derive(Default)]
pub struct ShapeBuffer {
    rasteriser: Rasteriser,
    /// The width and height, in tiles.
    tiles: (usize, usize),
    pixels: Vec<Pixel>,
    is_touched: Vec<bool>,
    touched: Vec<usize>,
}

impl ShapeBuffer {
    /// The width and height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        ((self.tiles.0 * TILE) as u32, (self.tiles.1 * TILE) as u32)
    }

    /// Makes ready to paint inside `clip`, on a canvas of this size. The buffer must be clear.
    pub fn prepare(&mut self, (width, height): (u32, u32), clip: Rect) {
        self.tiles = ((width as usize).div_ceil(TILE), (height as usize).div_ceil(TILE));
        self.rasteriser.clip_to(clip);
    }

    /// Paints `shape` if it is a smooth one. Returns whether it is.
    pub fn paint(&mut self, shape: &Shape, placing: Placing) -> bool {
        let place = |point: &DVec2| placing.point(*point);
        let placed = |points: &[DVec2]| points.iter().map(place).collect::<Vec<_>>();
        let rasteriser = &mut self.rasteriser;
        let color = match shape {
            Shape::Fill(..) | Shape::Image { .. } | Shape::Text { .. } => return false,
            Shape::Dot { at, radius, color } => {
                rasteriser.add_disc(place(at), radius * placing.scale);
                color
            }
            Shape::Ring { at, radius, width, color } => {
                if let Some(width) = placing.stroke(*width).filter(|_| *radius > 0.0) {
                    rasteriser.add_ring(place(at), radius * placing.scale, width);
                }
                color
            }
            Shape::Line { points, width, color } => {
                if let Some(width) = placing.stroke(*width) {
                    rasteriser.add_line(&placed(points), width);
                }
                color
            }
            Shape::Triangle(corners, color) => {
                rasteriser.add_polygon(&placed(corners));
                color
            }
            Shape::Polygon { corners, color } => {
                rasteriser.add_polygon(&placed(corners));
                color
            }
        };
        self.fill(*color);
        true
    }

    fn fill(&mut self, color: Color) {
        let (across, down) = self.tiles;
        // Not before now, so that a game with no smooth shapes has no buffer.
        if self.is_touched.len() != across * down {
            self.is_touched = vec![false; across * down];
            self.pixels = vec![[0; 4]; across * down * TILE * TILE];
        }
        self.rasteriser.take_runs(|row, Range { start, end }, cover| {
            let alpha = (i32::from(color.a) * cover + FULL / 2) / FULL;
            let (paint, left) = ([color.b, color.g, color.r, alpha as u8], row * across * TILE);
            blend_run(&mut self.pixels, left + start..left + end, paint);
            let mut column = start / TILE;
            while column * TILE < end {
                let tile = row / TILE * across + column;
                if !self.is_touched[tile] {
                    self.is_touched[tile] = true;
                    self.touched.push(tile);
                }
                column += 1;
            }
        });
    }

    /// The tiles that have paint on them. Neighbours in a row are joined.
    pub fn patches(&mut self) -> Vec<Rect> {
        let across = self.tiles.0;
        self.touched.sort_unstable();
        let rows = self.touched.chunk_by(|left, right| left + 1 == *right && right % across != 0);
        let patch = |tiles: &[usize]| {
            let (x, y) = (tiles[0] % across * TILE, tiles[0] / across * TILE);
            Rect::new(x as i32, y as i32, (tiles.len() * TILE) as u32, TILE as u32)
        };
        rows.map(patch).collect()
    }

    /// The bytes from the top-left corner of `patch` on, and how many there are in a row.
    pub fn bytes_from(&self, patch: Rect) -> (&[u8], usize) {
        let width = self.tiles.0 * TILE;
        let corner = patch.y() as usize * width + patch.x() as usize;
        (self.pixels[corner..].as_flattened(), width * size_of::<Pixel>())
    }

    pub fn clear(&mut self) {
        let width = self.tiles.0 * TILE;
        let clear_row = vec![[0; 4]; width];
        for patch in self.patches() {
            for row in patch.top() as usize..patch.bottom() as usize {
                let run = &mut self.pixels[row * width + patch.x() as usize..][..patch.w as usize];
                run.copy_from_slice(&clear_row[..run.len()]);
            }
        }
        for tile in self.touched.drain(..) {
            self.is_touched[tile] = false;
        }
    }
}

fn blend_run(pixels: &mut [Pixel], Range { start: mut index, end }: Range<usize>, paint: Pixel) {
    // Most pixels are the same as their neighbour, and mixing is slow.
    let (mut under, mut result) = (0, paint);
    while index < end {
        if paint[3] < 255 && u32::from_ne_bytes(pixels[index]) != under {
            (under, result) = (u32::from_ne_bytes(pixels[index]), mixed(paint, pixels[index]));
        }
        pixels[index] = result;
        index += 1;
    }
}

/// One colour that looks the same as `top` laid over `under`, whatever is behind them.
fn mixed(top: Pixel, under: Pixel) -> Pixel {
    let top_share = u32::from(top[3]) * 255;
    let under_share = u32::from(under[3]) * u32::from(255 - top[3]);
    let total = top_share + under_share;
    if total == 0 {
        return top;
    }
    let mix = |channel: usize| {
        let sum = u32::from(top[channel]) * top_share + u32::from(under[channel]) * under_share;
        ((sum + total / 2) / total) as u8
    };
    [mix(0), mix(1), mix(2), ((total + 127) / 255) as u8]
}
