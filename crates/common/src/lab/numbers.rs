//! The current frame in figures: beside the game in the lab, and over it for F3.

use super::theme::*;
use crate::picture::{Align, Area, Shape};
use crate::timeline::Playback;
use crate::{Color, DVec2, Units};

pub const HEIGHT: f64 = 150.0;

/// A number in a few characters, whatever it is.
pub fn short(value: f64, decimals: usize) -> String {
    if value.abs() >= 1e6 && value.is_finite() {
        return format!("{value:.1e}");
    }
    let decimals = if value.abs() >= 1000.0 { 0 } else { decimals };
    let text = format!("{value:.decimals$}");
    // A tiny negative number would show as -0.00.
    if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
}

/// The units of position, velocity and acceleration.
pub fn units(units: Units) -> [&'static str; 3] {
    match units {
        Units::PerFrame => ["px", "px/frame", "px/frame²"],
        Units::PerSecond => ["px", "px/s", "px/s²"],
    }
}

fn rows(now: &Playback) -> [(&'static str, DVec2, Color); 3] {
    [
        ("position", now.sample.position, POSITION),
        ("velocity", now.sample.velocity, VELOCITY),
        ("acceleration", now.sample.acceleration, ACCELERATION),
    ]
}

pub fn table(now: &Playback, area: Area) -> Vec<Shape> {
    let (left, right) = (area.x + 8.0, area.right() - 8.0);
    let [x_end, y_end] = [left + 184.0, left + 260.0];
    let units = units(now.blueprint.units);
    let held = now.frame.keys.names();
    let keys = format!("keys: {}", if held.is_empty() { "none".into() } else { held.join(" + ") });
    let time = format!("{:.2} s", now.sample.time);
    let mut shapes = vec![
        Shape::Fill(Area { h: HEIGHT, ..area }, CARD),
        Shape::text(format!("frame {}", now.number()), left, area.y + 4.0, LARGE.bold()),
        Shape::text(time, right, area.y + 4.0, LARGE.aligned(Align::Right)),
        Shape::text(&keys, left, area.y + 29.0, NORMAL.squeezed(&keys, 165.0)),
        Shape::text("x", x_end, area.y + 31.0, SMALL.aligned(Align::Right)),
        Shape::text("y", y_end, area.y + 31.0, SMALL.aligned(Align::Right)),
    ];
    let mut row = |y, name, values: &[(f64, f64)], unit, color| {
        shapes.push(Shape::text(name, left, y, NORMAL.colored(color)));
        for &(value, end) in values {
            let text = short(value, if value.abs() < 100.0 { 2 } else { 1 });
            shapes.push(Shape::text(
                &text,
                end,
                y,
                NORMAL.aligned(Align::Right).squeezed(&text, 72.0),
            ));
        }
        shapes.push(Shape::text(unit, y_end + 10.0, y + 2.0, SMALL));
    };
    for (n, (name, value, color)) in rows(now).into_iter().enumerate() {
        row(
            area.y + 53.0 + 23.0 * n as f64,
            name,
            &[(value.x, x_end), (value.y, y_end)],
            units[n],
            color,
        );
    }
    row(area.y + 122.0, "speed", &[(now.sample.velocity.length(), y_end)], units[1], BRIGHT);
    shapes
}

/// F3, in the game's own pixels.
pub fn debug(now: &Playback) -> Vec<Shape> {
    let size = now.blueprint.size;
    let mut shapes = vec![
        Shape::Fill(Area::new(0.0, (size.y / 2.0).floor(), size.x, 1.0), OLD),
        Shape::Fill(Area::new((size.x / 2.0).floor(), 0.0, 1.0, size.y), OLD),
    ];
    for (n, (name, value, color)) in rows(now).into_iter().enumerate() {
        let unit = units(now.blueprint.units)[n];
        let text = format!("{name} ({}, {}) {unit}", short(value.x, 2), short(value.y, 2));
        let style = NORMAL.colored(color).squeezed(&text, size.x - 20.0);
        let y = 6.0 + 23.0 * n as f64;
        shapes.push(Shape::Fill(Area::new(6.0, y, style.width(&text) + 8.0, 23.0), BACKGROUND));
        shapes.push(Shape::text(text, 10.0, y + 2.0, style));
    }
    shapes
}
