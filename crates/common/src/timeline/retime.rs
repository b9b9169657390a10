//! Moves recorded input to other frames, so that it happens at the same times at another `fps`.

use super::replay::{Event, Replay};
use crate::keyboard::{Key, Keys};
use crate::settings::FPS;
use std::collections::BTreeMap;

/// A whole run at `new_fps`. It runs at `usual_fps` unless it sets a rate, and its settings are
/// left as they are.
pub fn at_rate(replay: &Replay, usual_fps: f64, new_fps: f64) -> Replay {
    let (events, last_frame) = (replay.events.clone(), replay.frames);
    let whole = FutureInput { now: 0, held: Keys::default(), fps: usual_fps, events, last_frame };
    let (events, frames) = whole.at_rate(new_fps);
    Replay { seed: replay.seed, frames, events }
}

/// What is recorded after frame `now`.
pub struct FutureInput {
    pub now: u64,
    /// The keys and the rate of frame `now`.
    pub held: Keys,
    pub fps: f64,
    pub events: Vec<Event>,
    pub last_frame: u64,
}

impl FutureInput {
    /// The events and the last frame, for a future that runs at `new_fps` throughout.
    pub fn at_rate(&self, new_fps: f64) -> (Vec<Event>, u64) {
        let frames_in = |seconds: f64| (seconds * new_fps).round() as u64;
        let mut old_time = Stopwatch { frame: self.now + 1, seconds: 0.0, fps: self.fps };
        let mut moved = Moved::default();
        let mut held = self.held;
        for event in &self.events {
            let frame = self.now + 1 + frames_in(old_time.run_to(event.frame));
            old_time.fps = event.value_of(FPS).unwrap_or(old_time.fps);
            moved.add_all_but_keys(event, frame);
            let keys = event.keys.unwrap_or(held);
            for key in keys.changed_from(held).list() {
                moved.flip(key, frame);
            }
            held = keys;
        }

        let events = moved.into_events(self.held);
        let mut last_frame = self.now + frames_in(old_time.run_to(self.last_frame + 1));
        if self.last_frame > self.now {
            // At a low rate, the last presses may have had to wait.
            last_frame = last_frame.max(events.last().map_or(self.now + 1, |event| event.frame));
        }
        (events, last_frame)
    }
}

/// Counts the seconds of a run whose rate may change.
struct Stopwatch {
    frame: u64,
    seconds: f64,
    fps: f64,
}

impl Stopwatch {
    /// The seconds at which `frame` begins.
    fn run_to(&mut self, frame: u64) -> f64 {
        self.seconds += (frame - self.frame) as f64 / self.fps;
        self.frame = frame;
        self.seconds
    }
}

/// The events on their new frames.
#[derive(Default)]
struct Moved {
    /// Here an event's `keys` are those that go down or up on its frame.
    flips: Replay,
    last_flip: BTreeMap<Key, u64>,
}

impl Moved {
    fn add_all_but_keys(&mut self, event: &Event, frame: u64) {
        let merged = self.flips.event_at(frame);
        merged.restart |= event.restart;
        merged.mouse = event.mouse.or(merged.mouse);
        for (name, value) in &event.set {
            merged.put(name, *value);
        }
    }

    /// A key flips once a frame at most, and else waits, so every press and every gap survives.
    fn flip(&mut self, key: Key, wanted_frame: u64) {
        let last = self.last_flip.entry(key).or_default();
        *last = wanted_frame.max(*last + 1);
        let flips = self.flips.event_at(*last).keys.get_or_insert_default();
        *flips = flips.with(key, true);
    }

    /// Turns the flips back into the keys that are held.
    fn into_events(mut self, mut held: Keys) -> Vec<Event> {
        for keys in self.flips.events.iter_mut().filter_map(|event| event.keys.as_mut()) {
            held = held.changed_from(*keys);
            *keys = held;
        }
        self.flips.events
    }
}
