//! Works out how much of each pixel a shape covers, which is what makes its edges smooth.
//!
//! A few level lines, the scans, run through each row of pixels. Each edge of a shape is noted
//! where it crosses a scan. Going along a scan, the shape is wherever more edges have been entered
//! than left, so parts that overlap are covered only once.

use crate::{DVec2, Rect};
use std::ops::Range;

const SCANS_A_ROW: i32 = 4;
/// The places along a scan that one pixel has.
const STEPS: i32 = 64;
/// The cover of a pixel that is wholly inside the shape.
pub const FULL: i32 = SCANS_A_ROW * STEPS;

#[derive(Clone, Copy)]
struct Crossing {
    step: i32,
    /// 1 on the way in, and -1 on the way out.
    winding: i32,
}

/// One shape, as it is put together from its parts.
#[derive(Default)]
pub struct Coverage {
    /// The steps and the scans that are inside the clip.
    steps: Range<i32>,
    scans: Range<i32>,
    crossings: Vec<Vec<Crossing>>,
    /// The scans outside this have no crossings.
    used: Option<Range<i32>>,
    /// For each pixel of a row, how much more it is covered than the one on its left.
    rises: Vec<i32>,
}

impl Coverage {
    /// Nothing outside `clip` is worked on, so a huge shape costs no more than one that fills it.
    pub fn clip_to(&mut self, clip: Rect) {
        self.steps = clip.left() * STEPS..clip.right() * STEPS;
        self.scans = clip.top() * SCANS_A_ROW..clip.bottom() * SCANS_A_ROW;
        self.crossings.resize(self.crossings.len().max(self.scans.end as usize), Vec::new());
        self.rises.resize(self.rises.len().max(clip.right() as usize + 2), 0);
    }

    pub fn add_disc(&mut self, centre: DVec2, radius: f64) {
        self.add_circle(centre, radius, 1);
    }

    pub fn add_ring(&mut self, centre: DVec2, radius: f64, width: f64) {
        self.add_circle(centre, radius + width / 2.0, 1);
        self.add_circle(centre, radius - width / 2.0, -1);
    }

    pub fn add_line(&mut self, points: &[DVec2], width: f64) {
        for &point in points {
            self.add_disc(point, width / 2.0);
        }
        for pair in points.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let side = (to - from).normalize_or_zero().perp() * width / 2.0;
            self.add_polygon(&[from - side, to - side, to + side, from + side]);
        }
    }

    pub fn add_polygon(&mut self, corners: &[DVec2]) {
        if corners.iter().all(|corner| corner.is_finite()) {
            for (index, &from) in corners.iter().enumerate() {
                self.add_edge(from, corners[(index + 1) % corners.len()]);
            }
        }
    }

    /// A polygon whose corners go clockwise is entered by the edges that go up.
    fn add_edge(&mut self, from: DVec2, to: DVec2) {
        let winding = if to.y < from.y { 1 } else { -1 };
        let slope = (to.x - from.x) / (to.y - from.y);
        // An end that is very far away has too few digits left to measure from.
        let near = if from.length_squared() < to.length_squared() { from } else { to };
        for scan in self.scans_between(from.y.min(to.y), from.y.max(to.y)) {
            self.cross(scan, near.x + (y_of(scan) - near.y) * slope, winding);
        }
    }

    fn add_circle(&mut self, centre: DVec2, radius: f64, winding: i32) {
        if !(centre.is_finite() && radius.is_finite() && radius > 0.0) {
            return;
        }
        for scan in self.scans_between(centre.y - radius, centre.y + radius) {
            let down = y_of(scan) - centre.y;
            let across = ((radius - down) * (radius + down)).max(0.0).sqrt();
            self.cross(scan, centre.x - across, winding);
            self.cross(scan, centre.x + across, -winding);
        }
    }

    fn scans_between(&mut self, top: f64, bottom: f64) -> Range<i32> {
        let [first, end] = [top, bottom].map(|y| {
            let scan = (y * f64::from(SCANS_A_ROW) + 0.5) as i32;
            scan.clamp(self.scans.start, self.scans.end)
        });
        let used = self.used.take().unwrap_or(first..end);
        self.used = Some(used.start.min(first)..used.end.max(end));
        first..end
    }

    fn cross(&mut self, scan: i32, x: f64, winding: i32) {
        let step = ((x * f64::from(STEPS) + 0.5) as i32).clamp(self.steps.start, self.steps.end);
        self.crossings[scan as usize].push(Crossing { step, winding });
    }

    /// Gives each run of equally covered pixels as its row, its columns and its cover, and then
    /// is ready for the next shape.
    pub fn take_runs(&mut self, mut give: impl FnMut(usize, Range<usize>, i32)) {
        let Some(used) = self.used.take().filter(|used| !used.is_empty()) else { return };
        for row in used.start / SCANS_A_ROW..=(used.end - 1) / SCANS_A_ROW {
            let columns = self.take_row(row);
            let (mut start, mut cover) = (columns.start, 0);
            for column in columns {
                if self.rises[column] != 0 {
                    if cover > 0 {
                        give(row as usize, start..column, cover);
                    }
                    (start, cover) = (column, cover + std::mem::take(&mut self.rises[column]));
                }
            }
        }
    }

    /// Turns one row's crossings into `rises`. Returns the columns that may have any.
    fn take_row(&mut self, row: i32) -> Range<usize> {
        let (mut first, mut end) = (usize::MAX, 0);
        for scan in row * SCANS_A_ROW..(row + 1) * SCANS_A_ROW {
            let crossings = &mut self.crossings[scan as usize];
            crossings.sort_unstable_by_key(|crossing| crossing.step);
            let mut depth = 0;
            for &Crossing { step, winding } in crossings.iter() {
                let rise = i32::from(depth + winding != 0) - i32::from(depth != 0);
                depth += winding;
                let (column, part) = ((step / STEPS) as usize, step % STEPS);
                self.rises[column] += rise * (STEPS - part);
                self.rises[column + 1] += rise * part;
                (first, end) = (first.min(column), end.max(column + 2));
            }
            crossings.clear();
        }
        first..end
    }
}

fn y_of(scan: i32) -> f64 {
    (f64::from(scan) + 0.5) / f64::from(SCANS_A_ROW)
}
