//! Numbers as people read them: short, round, and with their units.

use super::theme::Colors;
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::Sample;
use crate::lesson::Units;
use crate::{Color, DVec2};
use language::tr;

/// From here on, a number is written with a power of ten.
const HUGE: f64 = 1e6;

/// A number in a few characters, whatever it is.
pub fn short(value: f64, decimals: usize) -> String {
    if value.abs() >= HUGE && value.is_finite() {
        return format!("{value:.1e}");
    }
    fixed(value, if value.abs() >= 1000.0 { 0 } else { decimals })
}

fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    // A tiny negative number would show as -0.00.
    if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
}

/// A length, with no zeros at the end of its decimals.
pub fn length(value: f64) -> String {
    let rounded = (value * 100.0).round() / 100.0;
    if value.abs() < HUGE { (rounded + 0.0).to_string() } else { short(value, 0) }
}

/// The smallest of 1, 2, 5, 10, 20 and so on, or their tenths, that is not less than `size`.
pub fn round_step(size: f64) -> f64 {
    let ten = 10_f64.powi(size.log10().floor() as i32);
    ten * [1.0, 2.0, 5.0].into_iter().find(|n| n * ten >= size * 0.999_999).unwrap_or(10.0)
}

/// The multiples of `step` from `low` to `high`, each with enough digits to differ from the next.
pub fn ticks(low: f64, high: f64, step: f64) -> Vec<(f64, String)> {
    const ROUNDING: f64 = 1e-6;
    const MOST: usize = 200;
    let power = |number: f64| (number.log10() + ROUNDING).floor();
    let largest = low.abs().max(high.abs());
    let label = |value: f64| match largest >= HUGE && value != 0.0 {
        true => format!("{value:.*e}", (power(largest) - power(step)) as usize),
        false => fixed(value, (-power(step)) as usize),
    };
    let numbers = (low / step - ROUNDING).ceil() as i64..=(high / step + ROUNDING).floor() as i64;
    numbers.take(MOST).map(|n| n as f64 * step).map(|value| (value, label(value))).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Position,
    Velocity,
    Acceleration,
}

pub const QUANTITIES: [Quantity; 3] =
    [Quantity::Position, Quantity::Velocity, Quantity::Acceleration];

impl Quantity {
    pub fn name(self) -> String {
        match self {
            Quantity::Position => tr!("position"),
            Quantity::Velocity => tr!("velocity"),
            Quantity::Acceleration => tr!("acceleration"),
        }
    }

    pub fn color(self, colors: &Colors) -> Color {
        [colors.position, colors.velocity, colors.acceleration][self as usize]
    }
}

/// The units that velocity and acceleration are shown in.
#[derive(Clone, Copy, PartialEq)]
pub enum DisplayUnits {
    PerFrame,
    /// A velocity in px/frame, which a setting changes by so much a second.
    Mixed,
    PerSecond,
}

impl DisplayUnits {
    /// The units of the lesson's own sliders.
    pub fn of(blueprint: &Blueprint) -> DisplayUnits {
        let is_mixed = blueprint.settings.iter().any(|setting| setting.is_times_dt);
        match blueprint.units {
            Units::PerFrame if is_mixed => DisplayUnits::Mixed,
            Units::PerFrame => DisplayUnits::PerFrame,
            Units::PerSecond => DisplayUnits::PerSecond,
        }
    }

    /// Two programs that count time differently can be compared only in seconds.
    pub fn shared_with(self, other: DisplayUnits) -> DisplayUnits {
        if self == other { self } else { DisplayUnits::PerSecond }
    }

    pub fn unit(self, quantity: Quantity) -> String {
        match (quantity, self) {
            (Quantity::Position, _) => tr!("px"),
            (Quantity::Velocity, DisplayUnits::PerSecond) => tr!("px/s"),
            (Quantity::Velocity, _) => tr!("px/frame"),
            (Quantity::Acceleration, DisplayUnits::PerFrame) => tr!("px/frame²"),
            (Quantity::Acceleration, DisplayUnits::Mixed) => tr!("px/frame/s"),
            (Quantity::Acceleration, DisplayUnits::PerSecond) => tr!("px/s²"),
        }
    }

    /// A quantity in these units, from a lesson that counts in `units` at this rate.
    pub fn read(self, quantity: Quantity, sample: &Sample, units: Units, fps: f64) -> DVec2 {
        let frames_to_seconds = match (units, self) {
            (Units::PerSecond, _) | (_, DisplayUnits::PerFrame) => [1.0, 1.0],
            (_, DisplayUnits::Mixed) => [1.0, fps],
            (_, DisplayUnits::PerSecond) => [fps, fps * fps],
        };
        match quantity {
            Quantity::Position => sample.position,
            Quantity::Velocity => sample.velocity * frames_to_seconds[0],
            Quantity::Acceleration => sample.acceleration * frames_to_seconds[1],
        }
    }
}
