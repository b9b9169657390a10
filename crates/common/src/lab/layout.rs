//! Where everything is. The window scales the whole of it.

use crate::DVec2;
use crate::picture::Area;

/// With the lab open, no lesson needs more than 1344×680, which leaves a 1366×768 display room
/// for a title bar and a task bar.
const HEIGHT: f64 = 680.0;
const GAME_ROOM: DVec2 = DVec2::new(650.0, 572.0);
const READINGS_WIDTH: f64 = 366.0;
const CONTROLS_WIDTH: f64 = 288.0;
const GAP: f64 = 10.0;
const STRIP_HEIGHT: f64 = 44.0;

const SLIDER_HEIGHT: f64 = 52.0;
pub const SLIDER_ROWS: usize = 7;
pub const CHIPS: usize = 7;
pub const BUTTONS: usize = 5;

#[derive(Default)]
pub struct Layout {
    pub size: DVec2,
    pub game: Area,
    /// The keys, under everything else.
    pub strip: Area,
    /// The numbers and the plots.
    pub readings: Area,
    /// The chips that switch views, and the sliders.
    pub controls: Area,
    /// The buttons and the timeline.
    pub transport: Area,
}

impl Layout {
    pub fn new(game: DVec2, lab_open: bool) -> Layout {
        if !lab_open {
            let strip = Area::new(0.0, game.y, game.x, STRIP_HEIGHT);
            let size = DVec2::new(game.x, strip.bottom());
            return Layout { size, game: Area::sized(game), strip, ..Layout::default() };
        }
        let room = Area::sized(GAME_ROOM).fit(game).w.round().max(200.0);
        let readings = Area::new(room + 2.0 * GAP, GAP, READINGS_WIDTH, GAME_ROOM.y);
        let controls = Area { x: readings.right() + GAP, w: CONTROLS_WIDTH, ..readings };
        let width = controls.right() + GAP;
        Layout {
            size: DVec2::new(width, HEIGHT),
            game: Area::new(GAP, GAP, room, GAME_ROOM.y).fit(game),
            strip: Area::new(0.0, HEIGHT - STRIP_HEIGHT, width, STRIP_HEIGHT),
            readings,
            controls,
            transport: Area::new(GAP, readings.bottom() + GAP, width - 2.0 * GAP, 38.0),
        }
    }

    /// Three chips on the first row, and two on each of the next.
    pub fn chip(&self, index: usize) -> Area {
        let (row, column, columns) =
            if index < 3 { (0, index, 3.0) } else { ((index - 1) / 2, (index - 1) % 2, 2.0) };
        let pitch = (self.controls.w + 4.0) / columns;
        let (x, y) = (self.controls.x + column as f64 * pitch, self.controls.y + row as f64 * 34.0);
        Area::new(x, y, pitch - 4.0, 30.0)
    }

    pub fn slider(&self, row: usize) -> Area {
        let y = self.controls.y + 110.0 + row as f64 * SLIDER_HEIGHT;
        Area { y, h: SLIDER_HEIGHT - 3.0, ..self.controls }
    }

    pub fn slider_track(&self, row: usize) -> Area {
        let slider = self.slider(row);
        Area::new(slider.x + 18.0, slider.y + 33.0, slider.w - 68.0, 4.0)
    }

    pub fn slider_reset(&self, row: usize) -> Area {
        let slider = self.slider(row);
        Area::new(slider.right() - 36.0, slider.y + 24.0, 32.0, 22.0)
    }

    pub fn button(&self, index: usize) -> Area {
        Area { x: self.transport.x + index as f64 * 46.0, w: 42.0, ..self.transport }
    }

    pub fn timeline_track(&self) -> Area {
        let left = self.button(BUTTONS).x + 160.0;
        Area::new(left, self.transport.centre().y - 3.0, self.transport.right() - 200.0 - left, 6.0)
    }
}

/// The point that is `share` of the way along a track.
pub fn point_on(track: Area, share: f64) -> DVec2 {
    DVec2::new(track.x + track.w * share.clamp(0.0, 1.0), track.centre().y)
}

pub fn share_of(track: Area, point: DVec2) -> f64 {
    ((point.x - track.x) / track.w).clamp(0.0, 1.0)
}
