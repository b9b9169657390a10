use crate::area::Area;
use crate::maps::{EMPTY, WALL};
use crate::settings::{HEIGHT, TILE, WIDTH};
use common::{Color, Screen};

/// The column that an x is in, or the row that a y is in.
pub fn tile_of(pixels: f64) -> i32 {
    // `as i32` alone would round -0.5 up to 0.
    (pixels / TILE).floor() as i32
}

#[derive(Clone)]
pub struct Level {
    rows: Vec<Vec<char>>,
}

impl Level {
    pub fn new(map: &str) -> Self {
        let lines = map.trim_start_matches('\u{feff}').trim().lines();
        Level { rows: lines.map(|line| line.trim().chars().collect()).collect() }
    }

    /// Outside the map, every tile is empty.
    pub fn letter(&self, column: i32, row: i32) -> char {
        if column >= 0
            && row >= 0
            && let Some(letters) = self.rows.get(row as usize)
            && let Some(&letter) = letters.get(column as usize)
        {
            return letter;
        }
        EMPTY
    }

    /// The tiles with this letter that `area` overlaps, row by row from the top.
    pub fn find(&self, letter: char, area: Area) -> Vec<Area> {
        // The ranges stop before these, so a tile that only shares an edge is left out.
        let end_column = (area.right / TILE).ceil() as i32;
        let end_row = (area.bottom / TILE).ceil() as i32;
        let mut tiles = Vec::new();
        for row in tile_of(area.top)..end_row {
            for column in tile_of(area.left)..end_column {
                if self.letter(column, row) == letter {
                    let (left, top) = (column as f64 * TILE, row as f64 * TILE);
                    tiles.push(Area { left, right: left + TILE, top, bottom: top + TILE });
                }
            }
        }
        tiles
    }

    pub fn draw(&self, screen: &mut Screen) {
        let window = Area { left: 0.0, right: WIDTH, top: 0.0, bottom: HEIGHT };
        for wall in self.find(WALL, window) {
            screen.fill(wall.on_screen(), Color::GREEN);
        }
    }
}
