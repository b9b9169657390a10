//! A grid in the lesson's own coordinates. It moves with the camera.

use super::ui::Ui;
use super::units::{round_step, ticks};
use super::viewport::Viewport;
use crate::engine::picture::Area;
use crate::engine::timeline::Playback;
use crate::{Color, DVec2};

/// Half-way between black and white, to show on both.
const LINE: Color = Color::RGBA(128, 136, 156, 150);
/// The least room between lines, in heights of their labels.
const SPACING: f64 = 3.0;

pub fn draw(ui: &mut Ui, viewport: &Viewport, now: &Playback) {
    let (area, style) = (viewport.area, ui.theme.small());
    let [a, b] =
        [area.corner(), area.corner() + area.size()].map(|at| viewport.position_at(now, at));
    let (low, high, middle) = (a.min(b), a.max(b), a.midpoint(b));
    let steps = ((high - low) / area.size() * SPACING * style.size).map(round_step);
    if !steps.is_finite() || steps.min_element() <= 0.0 {
        return;
    }

    let stroke = ui.theme.sizes.stroke.round();
    let width_at = |value: f64| if value == 0.0 { 3.0 * stroke } else { stroke };
    // A label that would be pushed in from an edge would stand beside the wrong line.
    let inside = area.grown(-style.size / 2.0);
    for (value, label) in ticks(low.x, high.x, steps.x) {
        let (x, w) = (viewport.place(now, middle.with_x(value)).x, width_at(value));
        ui.fill(Area { x: x - w / 2.0, w, ..area }, LINE);
        if inside.grown(-style.size / 2.0).contains(area.centre().with_x(x)) {
            ui.minor_tag(label, DVec2::new(x, area.y), style);
        }
    }
    for (value, label) in ticks(low.y, high.y, steps.y) {
        let (y, h) = (viewport.place(now, middle.with_y(value)).y, width_at(value));
        ui.fill(Area { y: y - h / 2.0, h, ..area }, LINE);
        if inside.contains(area.centre().with_y(y)) {
            ui.minor_tag(label, DVec2::new(area.x, y), style);
        }
    }
}
