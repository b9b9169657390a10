//! A grid in the lesson's own coordinates. It moves with the camera.

use super::figures::{round_step, ticks};
use super::lens::Lens;
use super::sheet::Sheet;
use crate::picture::Area;
use crate::timeline::Playback;
use crate::{Color, DVec2};

/// Half-way between black and white, to show on both.
const LINE: Color = Color::RGBA(128, 136, 156, 150);
/// The least room between lines, in heights of their labels.
const SPACING: f64 = 3.0;

pub fn draw(sheet: &mut Sheet, lens: &Lens, now: &Playback) {
    let (area, style) = (lens.area, sheet.theme.small());
    let [a, b] = [area.corner(), area.corner() + area.size()].map(|at| lens.position_at(now, at));
    let (low, high, middle) = (a.min(b), a.max(b), a.midpoint(b));
    let steps = ((high - low) / area.size() * SPACING * style.size).map(round_step);
    if !steps.is_finite() || steps.min_element() <= 0.0 {
        return;
    }

    let stroke = sheet.theme.sizes.stroke.round();
    let width_at = |value: f64| if value == 0.0 { 3.0 * stroke } else { stroke };
    // A label that would be pushed in from an edge would stand beside the wrong line.
    let inside = area.grown(-style.size / 2.0);
    for (value, label) in ticks(low.x, high.x, steps.x) {
        let (x, w) = (lens.place(now, middle.with_x(value)).x, width_at(value));
        sheet.fill(Area { x: x - w / 2.0, w, ..area }, LINE);
        if inside.grown(-style.size / 2.0).contains(area.centre().with_x(x)) {
            sheet.minor_tag(label, DVec2::new(x, area.y), style);
        }
    }
    for (value, label) in ticks(low.y, high.y, steps.y) {
        let (y, h) = (lens.place(now, middle.with_y(value)).y, width_at(value));
        sheet.fill(Area { y: y - h / 2.0, h, ..area }, LINE);
        if inside.contains(area.centre().with_y(y)) {
            sheet.minor_tag(label, DVec2::new(area.x, y), style);
        }
    }
}
