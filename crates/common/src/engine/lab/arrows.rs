//! The arrows of velocity and acceleration, whole or split into x and y.

use super::theme::ON_GAME;
use super::track::Track;
use super::ui::Ui;
use super::units::{Pace, Quantity};
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::Shape;
use crate::engine::timeline::{Playback, Sample};

/// A velocity's arrow is as long as the longest arrow at this many px/s, or at the fastest on the
/// path if that is more.
const FULL_SPEED: f64 = 340.0;
/// An acceleration's is as long as that at this many px/s².
const FULL_ACCELERATION: f64 = 8500.0;
/// A gentler one, as in an orbit, still shows its direction: from this many px/s², its arrow is at
/// least this share of the longest.
const GENTLE_ACCELERATION: (f64, f64) = (20.0, 0.3);
const SHORTEST: f64 = 3.0;
/// The wider arrow goes underneath, so both show when they point the same way.
const VELOCITY_WIDTH: f64 = 4.0;
const ACCELERATION_WIDTH: f64 = 9.0;
/// A component's width, as a share of the whole arrow's.
const COMPONENT_WIDTH: f64 = 0.55;
/// How much longer the head is than the shaft is wide.
const HEAD: f64 = 9.0;
const EDGE: f64 = 2.0;
const MOST_GROWTH: f64 = 1.5;

pub struct Arrows<'a> {
    pub viewport: &'a Viewport,
    pub now: &'a Playback,
    pub whole: bool,
    pub components: bool,
}

impl Arrows<'_> {
    /// All the games on show share one scale, which is set by their `tracks`.
    pub fn draw(&self, ui: &mut Ui, tracks: &[Track]) {
        let speeds = tracks.iter().flat_map(|track| {
            let scale = track.now.pixels_per_unit();
            let speed = |sample| per_second(track.now, sample, Quantity::Velocity).length();
            track.samples.iter().map(speed).map(move |speed| speed * scale)
        });
        let fastest = speeds.filter(|speed| speed.is_finite()).fold(FULL_SPEED, f64::max);
        self.draw_quantity(ui, Quantity::Acceleration, FULL_ACCELERATION);
        self.draw_quantity(ui, Quantity::Velocity, fastest);
    }

    fn draw_quantity(&self, ui: &mut Ui, quantity: Quantity, full: f64) {
        let value = per_second(self.now, &self.now.sample, quantity) * self.now.pixels_per_unit();
        let (noticeable, least) = GENTLE_ACCELERATION;
        let has_least = quantity == Quantity::Acceleration && value.length() >= noticeable;
        let share = (value / full).clamp_length(if has_least { least } else { 0.0 }, 1.0);
        let vector = share * ui.theme.sizes.longest_arrow;
        let (letter, width) = match quantity {
            Quantity::Velocity => ("v", VELOCITY_WIDTH),
            _ => ("a", ACCELERATION_WIDTH),
        };
        let width = width * ui.theme.sizes.stroke.min(MOST_GROWTH);
        // Along an axis, the whole arrow would hide its one component.
        let is_its_component = self.components && vector.abs().min_element() < SHORTEST;
        if self.whole && !is_its_component {
            self.draw_arrow(ui, vector, letter.to_string(), width, quantity);
        }
        if self.components {
            for (axis, name) in DVec2::AXES.into_iter().zip(["x", "y"]) {
                let name = format!("{letter}{name}");
                self.draw_arrow(ui, vector * axis, name, width * COMPONENT_WIDTH, quantity);
            }
        }
    }

    /// `vector` has the lesson's directions and the view's lengths.
    fn draw_arrow(&self, ui: &mut Ui, vector: DVec2, name: String, width: f64, quantity: Quantity) {
        let (position, length) = (self.now.sample.position, vector.length());
        let from = self.viewport.place(self.now, position);
        let step = vector / self.now.pixels_per_unit();
        let towards = self.viewport.place(self.now, position + step);
        let along = (towards - from).normalize_or_zero();
        if length < SHORTEST
            || along == DVec2::ZERO
            || !self.viewport.area.grown(length).contains(from)
        {
            return;
        }
        let head = (width + HEAD).min(length);
        let (tip, neck) = (from + along * length, from + along * (length - head));
        for (edge, color) in [(EDGE, ON_GAME.background), (0.0, quantity.color(&ON_GAME))] {
            let (back, side) = (neck - along * edge, along.perp() * (head * 0.6 + edge * 1.6));
            ui.line(vec![from, neck - along * width / 4.0], width + edge * 1.5, color);
            ui.add(Shape::Triangle([tip + along * edge * 1.6, back + side, back - side], color));
        }

        // The names go beyond the tips, clear of the body, and to either side, clear of each other.
        let style = ui.theme.normal().bold().colored(quantity.color(&ui.theme.colors));
        let side = if quantity == Quantity::Velocity { -along.perp() } else { along.perp() };
        let beyond = from + along * (length.max(style.size) + style.size * 0.7);
        ui.tag(name, beyond + side * style.size * 0.8, style);
    }
}

fn per_second(now: &Playback, sample: &Sample, quantity: Quantity) -> DVec2 {
    Pace::PerSecond.read(quantity, sample, now.blueprint.units, now.frame.fps())
}
