//! Leaves out the points of a line that would not show. Each costs the browser time to paint.

use crate::DVec2;
use crate::engine::picture::Placing;

/// A line that is within this many pixels of straight is painted straight.
const STRAIGHT: f64 = 0.4;

/// The placed points of a line, without those where it goes straight on.
pub fn bends(points: &[DVec2], placing: Placing) -> Vec<[f64; 2]> {
    let mut last_kept = 0;
    let is_needed = |&index: &usize| {
        let next = points.get(index + 1).filter(|_| index > 0);
        let off = next.map(|&next| distance(points[index], [points[last_kept], next]));
        // On a gentle curve, the points already left out are further off than this one.
        let left_out = (index - last_kept) as f64;
        let is_straight = off.is_some_and(|off| off * left_out * placing.scale < STRAIGHT);
        last_kept = if is_straight { last_kept } else { index };
        !is_straight
    };
    (0..points.len()).filter(is_needed).map(|n| placing.point(points[n]).to_array()).collect()
}

/// From a point to the nearest part of a line with two ends.
fn distance(point: DVec2, [start, end]: [DVec2; 2]) -> f64 {
    let share = (point - start).dot(end - start) / start.distance_squared(end);
    point.distance(start.lerp(end, share.clamp(0.0, 1.0)))
}
