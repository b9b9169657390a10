//! One game, being played through a replay.

use super::replay::{Event, Replay};
use crate::DVec2;
use crate::body::Body;
use crate::engine::keyboard::Keys;
use crate::engine::keyboard::UsageLog;
use crate::engine::runtime::crash::Crash;
use crate::engine::runtime::{AnyLesson, Blueprint};
use crate::frame::Frame;
use crate::lesson::{PIXELS, Units};

/// A move of over this share of the picture, which the velocity does not explain, is not a move.
const LEAP: f64 = 0.5;
/// A leap up or down is a wrap if it is at least this share of the picture, against the motion.
const WRAP: f64 = 0.75;

/// A body on one frame. Velocity and acceleration are in the lesson's units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub frame: u64,
    /// Seconds since the run began.
    pub time: f64,
    pub position: DVec2,
    pub velocity: DVec2,
    /// Measured from the change in velocity, so it includes what a floor or a wall does.
    pub acceleration: DVec2,
    /// For x and for y: it went off one edge and came back at the other.
    pub wrapped: [bool; 2],
    /// It was put somewhere else, as when the game starts again.
    pub restarted: bool,
}

pub struct Playback {
    pub blueprint: &'static Blueprint,
    pub game: Box<dyn AnyLesson>,
    pub frame: Frame,
    pub sample: Sample,
    /// The velocity that the lesson holds, or else the last frame's move.
    pub traced_velocity: DVec2,
    /// How many of the replay's events have been applied.
    pub events_done: usize,
    /// The first frame on which the position was NaN or infinite.
    pub lost_at: Option<u64>,
}

impl Clone for Playback {
    fn clone(&self) -> Playback {
        Playback { game: self.game.copy(), frame: self.frame.clone(), ..*self }
    }
}

impl Playback {
    /// The game before its first update, made with the settings of frame 1.
    pub fn start(
        blueprint: &'static Blueprint,
        replay: &Replay,
        usage: &UsageLog,
    ) -> Result<Playback, Crash> {
        let mut frame = blueprint.first_frame(replay.seed);
        frame.usage = usage.clone();
        if let Some(event) = replay.events.first().filter(|event| event.frame == 1) {
            frame.set(&event.set);
        }
        blueprint.guard("new", 0, || {
            let game = (blueprint.new)(&frame);
            let body = game.body();
            let velocity = body.velocity.unwrap_or_default();
            let sample = Sample { position: body.position, velocity, ..Sample::default() };
            let (traced_velocity, lost_at) = (velocity, (!body.position.is_finite()).then_some(0));
            Playback { blueprint, game, frame, sample, traced_velocity, events_done: 0, lost_at }
        })
    }

    /// Another game of the same program, before its first update.
    pub fn start_again(&self, replay: &Replay) -> Result<Playback, Crash> {
        Playback::start(self.blueprint, replay, &self.frame.usage)
    }

    /// How many updates have been made.
    pub fn number(&self) -> u64 {
        self.sample.frame
    }

    pub fn next_event<'r>(&self, replay: &'r Replay) -> Option<&'r Event> {
        replay.events.get(self.events_done).filter(|event| event.frame == self.number() + 1)
    }

    pub fn play_to(&mut self, frame: u64, replay: &Replay) -> Result<(), Crash> {
        (self.number()..frame).try_for_each(|_| self.step(replay))
    }

    /// Applies the next frame's event, if it has one, and makes that frame's update.
    pub fn step(&mut self, replay: &Replay) -> Result<(), Crash> {
        let (number, event) = (self.number() + 1, self.next_event(replay));
        let keys = event.and_then(|event| event.keys).unwrap_or(self.frame.keys);
        self.frame.advance(if number > replay.frames { Keys::default() } else { keys });
        if let Some(event) = event {
            self.events_done += 1;
            self.frame.mouse = event.mouse.unwrap_or(self.frame.mouse);
            self.frame.typed.clone_from(&event.text);
            self.frame.set(&event.set);
        }
        let restart = event.is_some_and(|event| event.restart);
        self.blueprint.guard("update", number, || {
            if restart {
                self.restart();
            }
            self.game.update(&self.frame);
            self.measure(restart);
        })
    }

    fn restart(&mut self) {
        self.game = (self.blueprint.new)(&self.frame.restart());
        let body = self.game.body();
        self.sample.position = body.position;
        self.sample.velocity = body.velocity.unwrap_or_default();
    }

    fn measure(&mut self, restart: bool) {
        let (body, before) = (self.game.body(), self.sample);
        self.traced_velocity = body.velocity.unwrap_or(body.position - before.position);
        self.sample = self.sample_after(before, body, restart);
        if !body.position.is_finite() {
            self.lost_at.get_or_insert(self.sample.frame);
        }
    }

    /// How long one unit of the game's length is in its picture.
    pub fn pixels_per_unit(&self) -> f64 {
        let zero = self.game.to_screen(DVec2::ZERO);
        let [x, y] = DVec2::AXES.map(|axis| self.game.to_screen(axis).distance(zero));
        Some(x.max(y)).filter(|scale| scale.is_normal()).unwrap_or(1.0)
    }

    /// A body after this frame's update, given how it was before.
    pub(super) fn sample_after(&self, before: Sample, body: Body, restart: bool) -> Sample {
        let scale = if self.blueprint.length_unit == PIXELS { 1.0 } else { self.pixels_per_unit() };
        let step = if self.blueprint.units == Units::PerSecond { self.frame.dt } else { 1.0 };
        let moved = body.position - before.position;
        let expected = body.velocity.unwrap_or(before.velocity) * step;
        let leap = (moved - expected) * scale / self.blueprint.size;
        let wrapped = [leap.x.abs() > LEAP, leap.y.abs() > WRAP && leap.y * expected.y < 0.0];

        // A wrap says nothing of the speed, unless it seems to happen on every frame.
        let is_new_wrap = |axis: usize| wrapped[axis] && !before.wrapped[axis];
        let measured =
            if is_new_wrap(0) || is_new_wrap(1) { before.velocity } else { moved / step };
        let velocity = body.velocity.unwrap_or(measured);

        Sample {
            frame: before.frame + 1,
            time: before.time + self.frame.dt,
            position: body.position,
            velocity,
            acceleration: (velocity - before.velocity) / step,
            wrapped,
            restarted: restart || (leap.y.abs() > LEAP && !wrapped[1]),
        }
    }
}
