//! One game, being played through a replay.

use crate::app::{Crash, Game, Program, guard};
use crate::files::Replay;
use crate::input::Keys;
use crate::{DVec2, Frame, Units};

/// The watched body on one frame. Velocity and acceleration are in the lesson's units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub frame: u64,
    /// Seconds since the run began.
    pub time: f64,
    pub position: DVec2,
    pub velocity: DVec2,
    /// Measured from the change in velocity, so it includes what a floor or a wall does.
    pub acceleration: DVec2,
    /// It went off one side and came back on the other.
    pub wrapped: bool,
    /// It was put somewhere else, as when the game starts again.
    pub restarted: bool,
}

pub struct Playback {
    pub program: &'static Program,
    pub game: Box<dyn Game>,
    pub frame: Frame,
    pub sample: Sample,
    /// The velocity that the lesson holds, or else the last frame's move.
    pub traced_velocity: DVec2,
    /// How many of the replay's events have been applied.
    pub events_done: usize,
}

impl Clone for Playback {
    fn clone(&self) -> Playback {
        Playback { game: self.game.copy(), frame: self.frame.clone(), ..*self }
    }
}

impl Playback {
    /// The game before its first update, made with the settings of frame 1.
    pub fn start(program: &'static Program, replay: &Replay) -> Result<Playback, Crash> {
        let mut frame = Frame::new(&program.settings, replay.seed);
        if let Some(event) = replay.events.first().filter(|event| event.frame == 1) {
            frame.set(&event.set);
        }
        guard("new", 0, || {
            let game = (program.new)(&frame);
            let body = game.body();
            let velocity = body.velocity.unwrap_or_default();
            let sample = Sample { position: body.position, velocity, ..Sample::default() };
            Playback { program, game, frame, sample, traced_velocity: velocity, events_done: 0 }
        })
    }

    /// How many updates have been made.
    pub fn number(&self) -> u64 {
        self.sample.frame
    }

    /// Applies the next frame's event, if it has one, and makes that frame's update.
    pub fn step(&mut self, replay: &Replay) -> Result<(), Crash> {
        let number = self.number() + 1;
        let mut restart = false;
        self.frame.keys_before = self.frame.keys;
        if let Some(event) = replay.events.get(self.events_done)
            && event.frame == number
        {
            self.events_done += 1;
            self.frame.keys = event.keys.unwrap_or(self.frame.keys);
            self.frame.set(&event.set);
            restart = event.restart;
        }
        if number > replay.frames {
            self.frame.keys = Keys::default();
        }
        guard("update", number, || {
            if restart {
                self.game = (self.program.new)(&self.frame);
                let body = self.game.body();
                self.sample.position = body.position;
                self.sample.velocity = body.velocity.unwrap_or_default();
            }
            self.game.update(&self.frame);
            self.measure(restart);
        })
    }

    fn measure(&mut self, restart: bool) {
        let (body, before) = (self.game.body(), self.sample);
        let moved = body.position - before.position;
        let step = if self.program.units == Units::PerSecond { self.frame.dt } else { 1.0 };
        // A move of over half the picture that the velocity does not explain is not a move.
        let leap = (moved - body.velocity.unwrap_or(before.velocity) * step).abs();
        let wrapped = leap.x > self.program.size.x / 2.0;
        let restarted = restart || leap.y > self.program.size.y / 2.0;
        let measured = if wrapped && !before.wrapped { before.velocity } else { moved / step };
        let velocity = body.velocity.unwrap_or(measured);

        self.traced_velocity = body.velocity.unwrap_or(moved);
        self.sample = Sample {
            frame: before.frame + 1,
            time: before.time + self.frame.dt,
            position: body.position,
            velocity,
            acceleration: (velocity - before.velocity) / step,
            wrapped,
            restarted,
        };
    }
}
