//! Works out how much of each pixel a shape covers, which is what makes its edges smooth.
//!
//! A few level lines, the scans, run through each row of pixels. Each edge of a shape is noted
//! where it crosses a scan. Going along a scan, the shape is wherever more edges have been entered
//! than left, so parts that overlap are covered only once.
//!
//! The loops over scans and pixels use `while` and `if`. In a plain `cargo run`, ranges and `min`
//! come from crates that are not optimised, and would take more than half of the time.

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
pub struct Rasteriser {
    /// The steps and the scans that are inside the clip.
    steps: Range<i32>,
    scans: Range<i32>,
    crossings: Vec<Vec<Crossing>>,
    /// The scans outside this have no crossings.
    used: Option<Range<i32>>,
    /// For each pixel of a row, how much more it is covered than the one on its left.
    rises: Vec<i32>,
}

impl Rasteriser {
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
        let (mut scan, end) = self.scans_between(from.y.min(to.y), from.y.max(to.y));
        while scan < end {
            self.cross(scan, near.x + (y_of(scan) - near.y) * slope, winding);
            scan += 1;
        }
    }

    fn add_circle(&mut self, centre: DVec2, radius: f64, winding: i32) {
        if !(centre.is_finite() && radius.is_finite() && radius > 0.0) {
            return;
        }
        let (mut scan, end) = self.scans_between(centre.y - radius, centre.y + radius);
        while scan < end {
            let down = y_of(scan) - centre.y;
            let across = ((radius - down) * (radius + down)).max(0.0).sqrt();
            self.cross(scan, centre.x - across, winding);
            self.cross(scan, centre.x + across, -winding);
            scan += 1;
        }
    }

    fn scans_between(&mut self, top: f64, bottom: f64) -> (i32, i32) {
        let [first, end] = [top, bottom].map(|y| {
            let scan = (y * f64::from(SCANS_A_ROW) + 0.5) as i32;
            scan.clamp(self.scans.start, self.scans.end)
        });
        let used = self.used.take().unwrap_or(first..end);
        self.used = Some(used.start.min(first)..used.end.max(end));
        (first, end)
    }

    fn cross(&mut self, scan: i32, x: f64, winding: i32) {
        let step = (x * f64::from(STEPS) + 0.5).max(self.steps.start.into());
        let step = step.min(self.steps.end.into()) as i32;
        self.crossings[scan as usize].push(Crossing { step, winding });
    }

    /// Gives each run of equally covered pixels as its row, its columns and its cover, and then
    /// is ready for the next shape.
    pub fn take_runs(&mut self, mut give: impl FnMut(usize, Range<usize>, i32)) {
        let Some(used) = self.used.take().filter(|used| !used.is_empty()) else { return };
        for row in used.start / SCANS_A_ROW..=(used.end - 1) / SCANS_A_ROW {
            let Range { start: mut column, end } = self.take_row(row);
            let (mut start, mut cover) = (column, 0);
            while column < end {
                if self.rises[column] != 0 {
                    if cover > 0 {
                        give(row as usize, start..column, cover);
                    }
                    (start, cover) = (column, cover + self.rises[column]);
                    self.rises[column] = 0;
                }
                column += 1;
            }
        }
    }

    /// Turns one row's crossings into `rises`. Returns the columns that may have any.
    fn take_row(&mut self, row: i32) -> Range<usize> {
        let (mut first, mut last) = (usize::MAX, 0);
        let scans = &mut self.crossings[(row * SCANS_A_ROW) as usize..][..SCANS_A_ROW as usize];
        for crossings in scans {
            crossings.sort_unstable_by_key(|crossing| crossing.step);
            let mut depth = 0;
            for &Crossing { step, winding } in crossings.iter() {
                let rise = i32::from(depth + winding != 0) - i32::from(depth != 0);
                depth += winding;
                let (column, part) = ((step / STEPS) as usize, step % STEPS);
                self.rises[column] += rise * (STEPS - part);
                self.rises[column + 1] += rise * part;
                first = if column < first { column } else { first };
                last = if column > last { column } else { last };
            }
            crossings.clear();
        }
        first..last + 2
    }
}

fn y_of(scan: i32) -> f64 {
    (f64::from(scan) + 0.5) / f64::from(SCANS_A_ROW)
}
