//! Numbers as people read them: short, round, and with their units.

use super::theme::Colors;
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::{Playback, Sample};
use crate::lesson::Units;
use crate::{Color, DVec2};
use language::tr;

/// From here on, a number is written with a power of ten.
const HUGE: f64 = 1e6;
/// So is one that would need more decimals than this.
const MOST_DECIMALS: usize = 5;

/// A number in a few characters, whatever it is.
pub fn short(value: f64, decimals: usize) -> String {
    if value.abs() >= HUGE && value.is_finite() {
        return format!("{value:.1e}");
    } else if decimals > MOST_DECIMALS && value.is_normal() {
        return format!("{value:.2e}");
    }
    fixed(value, if value.abs() >= 1000.0 { 0 } else { decimals.min(MOST_DECIMALS) })
}

/// A named number, of whose size nothing is known: whole, or with four figures.
pub fn four_figures(value: f64) -> String {
    short(
        value,
        if value.fract() == 0.0 { 0 } else { (3.0 - value.abs().log10().floor()) as usize },
    )
}

fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    // A tiny negative number would show as -0.00.
    if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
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
    let label = |value: f64| match !(1e-3..HUGE).contains(&largest) && value != 0.0 {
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

/// The units that the motion is shown in.
#[derive(Clone, Copy)]
pub struct DisplayUnits {
    pub pace: Pace,
    blueprint: &'static Blueprint,
    /// How much of the game's unit of length one pixel of its picture is.
    pub pixel: f64,
}

impl DisplayUnits {
    pub fn of(now: &Playback) -> DisplayUnits {
        let blueprint = now.blueprint;
        DisplayUnits { pace: Pace::of(blueprint), blueprint, pixel: 1.0 / now.pixels_per_unit() }
    }

    /// Two programs that count time differently can be compared only in seconds.
    pub fn shared_with(self, other: &Blueprint) -> DisplayUnits {
        let pace = if self.pace == Pace::of(other) { self.pace } else { Pace::PerSecond };
        DisplayUnits { pace, ..self }
    }

    pub fn unit(self, quantity: Quantity) -> String {
        self.blueprint.in_own_unit(self.pace.unit(quantity))
    }

    /// Enough decimals to tell one pixel from the next.
    fn decimals(self) -> usize {
        (-round_step(self.pixel / 2.0).log10() - 1e-6).ceil() as usize
    }

    /// A position, a velocity or an acceleration.
    pub fn figure(self, value: f64) -> String {
        if value.abs() < 100.0 { self.fine(value) } else { short(value, 1) }
    }

    /// The same where there is room for all its decimals.
    pub fn fine(self, value: f64) -> String {
        short(value, self.decimals().max(2))
    }

    /// A length, with at least this many decimals, but no zeros at the end of them.
    pub fn length(self, value: f64, decimals: usize) -> String {
        let decimals = self.decimals().max(decimals);
        match value.abs() < HUGE && decimals <= MOST_DECIMALS {
            true => fixed(value, decimals).parse::<f64>().unwrap_or(value).to_string(),
            false => short(value, decimals),
        }
    }

    /// The nearest position of round numbers, which is within a pixel or two.
    pub fn rounded(self, position: DVec2) -> DVec2 {
        let step = round_step(self.pixel);
        (position / step).round() * step
    }
}

/// What velocity and acceleration count time in.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    PerFrame,
    /// A velocity in px/frame, which a setting changes by so much a second.
    Mixed,
    PerSecond,
}

impl Pace {
    /// The units of the lesson's own sliders.
    fn of(blueprint: &Blueprint) -> Pace {
        let is_mixed = blueprint.settings.iter().any(|setting| setting.is_times_dt);
        match blueprint.units {
            Units::PerFrame if is_mixed => Pace::Mixed,
            Units::PerFrame => Pace::PerFrame,
            Units::PerSecond => Pace::PerSecond,
        }
    }

    fn unit(self, quantity: Quantity) -> String {
        match (quantity, self) {
            (Quantity::Position, _) => tr!("px"),
            (Quantity::Velocity, Pace::PerSecond) => tr!("px/s"),
            (Quantity::Velocity, _) => tr!("px/frame"),
            (Quantity::Acceleration, Pace::PerFrame) => tr!("px/frame²"),
            (Quantity::Acceleration, Pace::Mixed) => tr!("px/frame/s"),
            (Quantity::Acceleration, Pace::PerSecond) => tr!("px/s²"),
        }
    }

    /// A quantity in these units, from a lesson that counts in `units` at this rate.
    pub fn read(self, quantity: Quantity, sample: &Sample, units: Units, fps: f64) -> DVec2 {
        let frames_to_seconds = match (units, self) {
            (Units::PerSecond, _) | (_, Pace::PerFrame) => [1.0, 1.0],
            (_, Pace::Mixed) => [1.0, fps],
            (_, Pace::PerSecond) => [fps, fps * fps],
        };
        match quantity {
            Quantity::Position => sample.position,
            Quantity::Velocity => sample.velocity * frames_to_seconds[0],
            Quantity::Acceleration => sample.acceleration * frames_to_seconds[1],
        }
    }
}
