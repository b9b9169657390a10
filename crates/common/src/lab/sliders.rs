//! The right-hand column: the chips that switch views, and a slider for each setting.

use super::layout::{Layout, SLIDER_ROWS, point_on};
use super::plots::round_step;
use super::theme::*;
use super::{Lab, SPANS};
use crate::Setting;
use crate::picture::{Align, Area, Shape};
use crate::settings::FPS;
use crate::timeline::Timeline;

/// A slider has a few hundred round values at most.
fn step(setting: &Setting) -> f64 {
    let is_whole = setting.is_whole || setting.name == FPS || setting.min == setting.max;
    if is_whole { 1.0 } else { round_step((setting.max - setting.min) / 200.0) }
}

fn snapped(setting: &Setting, value: f64) -> f64 {
    let step = step(setting);
    // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
    let steps = (value / step).round();
    let value = if step < 1.0 { steps / (1.0 / step).round() } else { steps * step };
    value.clamp(setting.min, setting.max)
}

pub fn nudged(setting: &Setting, value: f64, steps: f64) -> f64 {
    snapped(setting, value + steps * step(setting))
}

pub fn value_at(setting: &Setting, share: f64) -> f64 {
    let value = setting.min + share * (setting.max - setting.min);
    if share == 0.0 || share == 1.0 {
        value.clamp(setting.min, setting.max)
    } else if setting.name == FPS {
        // So that a hand can hit 30 or 60. The keys reach the rates between.
        snapped(setting, (value / 5.0).round() * 5.0)
    } else {
        snapped(setting, value)
    }
}

pub fn share(setting: &Setting, value: f64) -> f64 {
    (value - setting.min) / (setting.max - setting.min).max(f64::MIN_POSITIVE)
}

impl Lab {
    pub(super) fn draw_chips(&self, layout: &Layout, shapes: &mut Vec<Shape>) {
        let axis = format!("axis: {}", ["x", "y"][self.choices.axis]);
        let span = format!("span: {} s", SPANS[self.choices.span]);
        let names = ["path", "arrows", "boxes", "numbers", "plots", &axis, &span];
        for (index, name) in names.into_iter().enumerate() {
            let area = layout.chip(index);
            let is_on = self.choices.shown.get(index) == Some(&true);
            let (ground, ink) = if is_on { (DIM, BACKGROUND) } else { (CARD, BRIGHT) };
            let style = NORMAL.colored(ink).aligned(Align::Centre);
            shapes.push(Shape::Fill(area, ground));
            shapes.push(Shape::text(
                format!("{} {name}", index + 1),
                area.centre().x,
                area.y + 5.0,
                style,
            ));
        }
    }

    pub(super) fn draw_sliders(
        &self,
        layout: &Layout,
        timeline: &Timeline,
        shapes: &mut Vec<Shape>,
    ) {
        let settings = &self.blueprint.settings;
        let rows = settings.len().min(SLIDER_ROWS);
        for row in 0..rows {
            let index = self.choices.first_setting + row;
            slider(layout, row, &settings[index], timeline.setting(index), shapes);
            if index == self.choices.setting {
                shapes.extend(Shape::outline(layout.slider(row), 2.0, DIM));
            }
        }

        let chosen = &settings[self.choices.setting];
        let help = format!("{}. Default: {}", chosen.help.trim_end_matches('.'), chosen.default);
        let mut lines = SMALL.wrap(&help, layout.controls.w - 8.0);
        if settings.len() > rows {
            lines.insert(
                0,
                format!(
                    "Setting {} of {}: scroll for more",
                    self.choices.setting + 1,
                    settings.len()
                ),
            );
        }
        let below = layout.slider(rows);
        for (n, line) in lines.into_iter().take(5).enumerate() {
            shapes.push(Shape::text(line, below.x + 4.0, below.y + 2.0 + 19.0 * n as f64, SMALL));
        }
    }
}

fn slider(layout: &Layout, row: usize, setting: &Setting, value: f64, shapes: &mut Vec<Shape>) {
    let (area, track) = (layout.slider(row), layout.slider_track(row));
    let is_default = value == setting.default;
    let reading = match setting.is_switch() {
        true => if value == 0.0 { "off" } else { "on" }.to_string(),
        false => format!("{} {}", value as f32, setting.unit),
    };
    let style = NORMAL.squeezed(&format!("{}  {reading}", setting.name), area.w - 16.0);
    let value_color = if is_default { BRIGHT } else { VELOCITY };
    let knob = point_on(track, share(setting, value));
    let default = point_on(track, share(setting, setting.default));
    shapes.extend([
        Shape::Fill(area, CARD),
        Shape::text(setting.name, area.x + 8.0, area.y + 3.0, style),
        Shape::text(
            reading,
            area.right() - 8.0,
            area.y + 3.0,
            style.colored(value_color).aligned(Align::Right),
        ),
        Shape::Fill(track, RULE),
        Shape::Fill(Area { w: knob.x - track.x, ..track }, DIM),
        Shape::Fill(Area::new(default.x - 1.0, default.y - 8.0, 2.0, 16.0), DIM),
        Shape::Dot { at: knob, radius: 9.0, color: value_color },
    ]);
    if !is_default {
        let reset = layout.slider_reset(row);
        shapes.push(Shape::Fill(reset, RULE));
        shapes.push(Shape::text(
            "↺",
            reset.centre().x,
            reset.y - 1.0,
            LARGE.aligned(Align::Centre),
        ));
    }
}
