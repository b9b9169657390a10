//! Position and velocity against time.

use super::numbers::{short, units};
use super::path::Path;
use super::theme::*;
use crate::picture::{Align, Area, Shape};
use crate::timeline::{Playback, Sample};
use crate::{Color, DVec2};

pub struct Plots<'a> {
    pub now: &'a Playback,
    pub path: &'a Path,
    /// 0 for x and 1 for y.
    pub axis: usize,
    pub seconds: f64,
}

/// The axis that the body moves along, or nothing if it moves along both or neither.
pub fn only_moving_axis(samples: &[Sample]) -> Option<usize> {
    let moves = |axis: usize| samples.iter().any(|s| s.position[axis] != samples[0].position[axis]);
    match (moves(0), moves(1)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on, or their tenths, that is not less than `size`.
pub fn round_step(size: f64) -> f64 {
    let ten = 10_f64.powf(size.log10().floor());
    ten * [1.0, 2.0, 5.0].into_iter().find(|n| n * ten >= size * 0.999_999).unwrap_or(10.0)
}

impl Plots<'_> {
    pub fn draw(&self, area: Area, shapes: &mut Vec<Shape>) {
        let [position_unit, velocity_unit, _] = units(self.now.blueprint.units);
        let name = ["x", "y"][self.axis];
        let upper = Area { h: (area.h - 6.0) / 2.0, ..area };
        let lower = Area { y: upper.bottom() + 6.0, ..upper };
        let title = format!("position {name} ({position_unit})");
        self.plot(upper, &title, POSITION, |sample| sample.position, shapes);
        let title = format!("velocity {name} ({velocity_unit})");
        self.plot(lower, &title, VELOCITY, |sample| sample.velocity, shapes);
    }

    /// The plot starts a little before now, or earlier if nothing more is going to move.
    fn start(&self) -> f64 {
        let now = self.now.sample.time;
        let last_move = |samples: &[Sample]| {
            let moves = samples.windows(2).rfind(|pair| pair[0].position != pair[1].position);
            moves.map_or(now, |pair| pair[1].time)
        };
        let end = now.max(last_move(&self.path.samples)).max(last_move(&self.path.old));
        (now - self.seconds / 6.0).min(end - self.seconds).max(0.0)
    }

    fn plot(
        &self,
        card: Area,
        title: &str,
        color: Color,
        quantity: fn(&Sample) -> DVec2,
        shapes: &mut Vec<Shape>,
    ) {
        let area = Area::new(card.x + 66.0, card.y + 34.0, card.w - 82.0, card.h - 78.0);
        let (start, axis) = (self.start(), self.axis);
        let color_is_position = color == POSITION;
        let within = |samples: &'_ [Sample]| {
            let from = samples.partition_point(|sample| sample.time < start - 1e-9);
            from..samples.partition_point(|sample| sample.time <= start + self.seconds + 1e-9)
        };
        let (old, new) = (&self.path.old, &self.path.samples);
        let (old, new) = (&old[within(old)], &new[within(new)]);
        let value = |sample: &Sample| quantity(sample)[axis];
        let (low, high, step) = scale(old.iter().chain(new).map(value));

        // Up on the plot is up in the game, whichever way its y points.
        let on_screen = |position| self.now.game.to_screen(position).y;
        let points_down = axis == 1 && on_screen(DVec2::Y) > on_screen(DVec2::ZERO);
        let x_of = |time: f64| area.x + area.w * (time - start) / self.seconds;
        let y_of = |value: f64| {
            let share = (value - low) / (high - low);
            area.y + area.h * if points_down { share } else { 1.0 - share }
        };

        shapes.push(Shape::Fill(card, CARD));
        shapes.push(Shape::text(title, card.x + 8.0, card.y + 4.0, NORMAL.colored(color)));
        let right = SMALL.aligned(Align::Right);
        if points_down {
            shapes.push(Shape::text("+ is down", card.right() - 8.0, card.y + 6.0, right));
        }
        for tick in (0..=((high - low) / step).round() as u32).map(|n| low + f64::from(n) * step) {
            let text = short(tick, (-step.log10()).ceil().max(0.0) as usize);
            shapes.push(Shape::Fill(Area { y: y_of(tick), h: 1.0, ..area }, RULE));
            shapes.push(Shape::text(
                &text,
                area.x - 6.0,
                y_of(tick) - 9.0,
                right.squeezed(&text, 58.0),
            ));
        }
        let (every, centred) = (round_step(self.seconds / 5.0), SMALL.aligned(Align::Centre));
        for n in (start / every).ceil() as u64..=((start + self.seconds) / every) as u64 {
            let (time, x) = (n as f64 * every, x_of(n as f64 * every));
            shapes.push(Shape::Fill(Area { x, w: 1.0, ..area }, RULE));
            shapes.push(Shape::text(time.to_string(), x, area.bottom() + 6.0, centred));
        }
        shapes.push(Shape::text("time (s)", area.centre().x, area.bottom() + 23.0, centred));

        let place = |sample: &Sample| DVec2::new(x_of(sample.time), y_of(value(sample)));
        for (samples, width, color) in [(old, 2.0, OLD), (new, 3.0, color)] {
            let joined = |a: &Sample, b: &Sample| {
                let breaks = b.restarted || (b.wrapped[axis] && color_is_position);
                !breaks && is_plottable(value(a)) && is_plottable(value(b))
            };
            for piece in samples.chunk_by(joined).filter(|piece| is_plottable(value(&piece[0]))) {
                shapes.push(match piece {
                    [only] => Shape::Dot { at: place(only), radius: width / 2.0, color },
                    _ => Shape::Line { points: thinned(piece.iter().map(place)), width, color },
                });
            }
        }

        let (cursor, current) = (place(&self.now.sample), value(&self.now.sample));
        shapes.push(Shape::Fill(Area { x: cursor.x - 1.0, w: 2.0, ..area }, BRIGHT));
        if is_plottable(current) {
            shapes.push(Shape::Dot { at: cursor, radius: 5.0, color: BRIGHT });
        } else {
            let style = LARGE.bold().aligned(Align::Centre);
            shapes.push(Shape::text(
                short(current, 0),
                area.centre().x,
                area.centre().y - 11.0,
                style,
            ));
        }
    }
}

/// False for NaN too.
fn is_plottable(value: f64) -> bool {
    value.abs() < 1e100
}

/// The lowest tick, the highest, and the step between ticks.
fn scale(values: impl Iterator<Item = f64>) -> (f64, f64, f64) {
    let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    let (low, high) = values.filter(|v| is_plottable(*v)).fold((f64::MAX, f64::MIN), widen);
    let (low, high) = if low > high { (0.0, 0.0) } else { (low, high) };
    // A flat line still gets a scale, and rounding errors are not magnified into mountains.
    let least = (low.abs() * 1e-6).max(1.0);
    let (low, high) = if high - low < least { (low - least, high + least) } else { (low, high) };
    let step = round_step((high - low) / 4.0);
    ((low / step + 1e-6).floor() * step, (high / step - 1e-6).ceil() * step, step)
}

/// Leaves out the points that are too close to the one before to be seen.
fn thinned(points: impl ExactSizeIterator<Item = DVec2>) -> Vec<DVec2> {
    let (count, mut kept) = (points.len(), Vec::<DVec2>::new());
    for (n, point) in points.enumerate() {
        if n + 1 == count || kept.last().is_none_or(|last| last.distance_squared(point) >= 4.0) {
            kept.push(point);
        }
    }
    kept
}
