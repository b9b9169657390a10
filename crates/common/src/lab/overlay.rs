//! What the lab draws on the game: the path, the arrows and the boxes.

use super::numbers::short;
use super::theme::*;
use crate::picture::{Align, Area, Shape};
use crate::timeline::{Playback, Sample};
use crate::{Color, DVec2, Units};

const LONGEST_ARROW: f64 = 120.0;
/// A velocity's arrow is as long as its move in this many seconds, if that fits.
const VELOCITY_SECONDS: f64 = 0.35;
/// The pixels of arrow for each px/s² of acceleration.
const ACCELERATION_SCALE: f64 = 0.014;

pub struct Overlay<'a> {
    pub now: &'a Playback,
    /// Where the game is in the view.
    pub area: Area,
}

impl Overlay<'_> {
    fn scale(&self) -> f64 {
        self.area.w / self.now.blueprint.size.x
    }

    /// From the lesson's coordinates to the view's, through the camera as it is now.
    fn place(&self, position: DVec2) -> DVec2 {
        self.area.corner() + self.now.game.to_screen(position) * self.scale()
    }

    /// One dot for each frame. Nothing joins them, so a wrap leaves no streak.
    pub fn dots(&self, samples: &[Sample], is_old: bool, shapes: &mut Vec<Shape>) {
        let room = self.area.grown(5.0);
        let mut last = DVec2::NAN;
        for sample in self.this_life(samples) {
            let at = self.place(sample.position).round();
            if at != std::mem::replace(&mut last, at) && room.contains(at) {
                let ahead = sample.frame > self.now.number();
                shapes.push(match (is_old, ahead) {
                    (true, _) => Shape::Dot { at, radius: 5.0, color: Color { a: 130, ..OLD } },
                    (false, true) => Shape::Dot { at, radius: 3.5, color: POSITION },
                    (false, false) => Shape::Dot { at, radius: 2.5, color: POSITION },
                });
            }
        }
    }

    /// The samples between the restart before now and the restart after.
    fn this_life<'s>(&self, samples: &'s [Sample]) -> &'s [Sample] {
        let next = samples.partition_point(|sample| sample.frame <= self.now.number());
        let start = samples[..next].iter().rposition(|sample| sample.restarted).unwrap_or(0);
        let ahead = samples[next..].iter().take_while(|sample| !sample.restarted).count();
        &samples[start..next + ahead]
    }

    /// Velocity is scaled so that the fastest on the path just fits.
    pub fn arrows(&self, path: &[Sample], shapes: &mut Vec<Shape>) {
        let per_frame = self.now.blueprint.units == Units::PerFrame;
        let rate = if per_frame { self.now.frame.fps() } else { 1.0 };
        let speeds = path.iter().map(|sample| sample.velocity.length() * rate);
        let fastest = speeds.filter(|speed| speed.is_finite()).fold(1.0, f64::max);
        let seconds = VELOCITY_SECONDS.min(LONGEST_ARROW / fastest);

        let Sample { velocity, acceleration, .. } = self.now.sample;
        let acceleration = acceleration * rate * rate * ACCELERATION_SCALE;
        // The wider arrow goes underneath, so both show when they point the same way.
        self.arrow(acceleration, "a", 9.0, ACCELERATION, shapes);
        self.arrow(velocity * rate * seconds, "v", 4.0, VELOCITY, shapes);
    }

    fn arrow(&self, vector: DVec2, name: &str, width: f64, color: Color, shapes: &mut Vec<Shape>) {
        let position = self.now.sample.position;
        let (from, length) = (self.place(position), vector.length().min(LONGEST_ARROW));
        let along = (self.place(position + vector.normalize_or_zero()) - from).normalize_or_zero();
        if length < 3.0 || along == DVec2::ZERO || !self.area.grown(LONGEST_ARROW).contains(from) {
            return;
        }
        let head = (width + 9.0).min(length);
        let (tip, neck) = (from + along * length, from + along * (length - head));
        // A dark edge shows it against any game's colours.
        for (edge, color) in [(2.0, BACKGROUND), (0.0, color)] {
            let (back, side) = (neck - along * edge, along.perp() * (head * 0.6 + edge * 1.6));
            let points = vec![from, neck - along * width / 4.0];
            shapes.push(Shape::Line { points, width: width + edge * 1.5, color });
            shapes
                .push(Shape::Triangle([tip + along * edge * 1.6, back + side, back - side], color));
        }
        // The names go beyond the tips, clear of the body, and to either side, clear of each other.
        let at = from + along * (length.max(24.0) + 12.0);
        let at = at + along.perp() * if name == "v" { -13.0 } else { 13.0 };
        shapes.push(Shape::Dot { at, radius: 11.0, color: BACKGROUND });
        let style = NORMAL.bold().colored(color).aligned(Align::Centre);
        shapes.push(Shape::text(name, at.x, at.y - 11.0, style));
    }

    /// The lesson's boxes, or else the rectangles that it drew after clearing the screen.
    pub fn boxes(&self, drawn: &[Shape], shapes: &mut Vec<Shape>) {
        let mut boxes: Vec<Area> = self.now.game.boxes().into_iter().map(Area::from).collect();
        if boxes.is_empty() {
            boxes.extend(drawn.iter().filter_map(|shape| match shape {
                Shape::Fill(area, _) | Shape::Image { area, .. } => Some(*area),
                _ => None,
            }));
        }
        for area in boxes {
            let area = area.placed(self.area.corner(), self.scale());
            shapes.extend(Shape::outline(area.grown(1.0), 4.0, BACKGROUND));
            shapes.extend(Shape::outline(area, 2.0, BRIGHT));
        }
    }

    /// Says so when a bug has sent the body where it cannot be drawn.
    pub fn lost(&self, shapes: &mut Vec<Shape>) {
        let position = self.now.sample.position;
        if !self.area.grown(100_000.0).contains(self.place(position)) {
            let text = format!("position is ({}, {})", short(position.x, 0), short(position.y, 0));
            let style = LARGE.bold().aligned(Align::Centre).squeezed(&text, self.area.w - 10.0);
            shapes.push(Shape::Fill(
                Area { y: self.area.bottom() - 34.0, h: 34.0, ..self.area },
                CARD,
            ));
            shapes.push(Shape::text(text, self.area.centre().x, self.area.bottom() - 29.0, style));
        }
    }
}
