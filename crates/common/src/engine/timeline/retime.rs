//! Moves recorded input to other frames, so that it happens at the same times at another `fps`.

use super::replay::{Event, Replay};
use crate::engine::keyboard::{Key, Keys};
use crate::settings::FPS;

/// A whole run at `new_fps`. It runs at `usual_fps` unless it sets a rate, and its settings are
/// left as they are.
pub fn at_rate(replay: &Replay, usual_fps: f64, new_fps: f64) -> Replay {
    let mut retimed = replay.with_events(Vec::new());
    let mut retimer = Retimer::new(0, Keys::default(), usual_fps, new_fps);
    retimer.add_all(&replay.events, replay.frames, &mut retimed);
    retimed
}

/// Takes events in order, as they come, and puts each on its new frame in another replay.
pub struct Retimer {
    /// The frames up to this one stay as they are.
    start: u64,
    new_fps: f64,
    /// The last event's old frame, the seconds from `start` to there, and the rate from there on.
    frame: u64,
    seconds: f64,
    fps: f64,
    held: Keys,
    /// The new frame on which each key last went down or up.
    last_change: Vec<(Key, u64)>,
}

impl Retimer {
    /// `held` and `fps` are the keys and the rate of frame `start`.
    pub fn new(start: u64, held: Keys, fps: f64, new_fps: f64) -> Retimer {
        let last_change = Vec::new();
        Retimer { start, new_fps, frame: start + 1, seconds: 0.0, fps, held, last_change }
    }

    /// Adds the events of a run that ends at `last_frame`, and gives `out` the length to match.
    /// An event that only changes settings may be added a second time.
    pub fn add_all(&mut self, events: &[Event], last_frame: u64, out: &mut Replay) {
        events.iter().for_each(|event| self.add(event, out));
        out.frames = self.new_frame(last_frame + 1) - 1;
        if last_frame > self.start {
            // At a low rate, the last presses may have had to wait.
            let last_event =
                out.events.iter().rfind(|it| it.has_input()).map_or(0, |event| event.frame);
            out.frames = out.frames.max(last_event).max(self.start + 1);
        }
    }

    /// The new frame that begins nearest to the time at which this old one did.
    pub fn new_frame(&self, frame: u64) -> u64 {
        self.start + 1 + (self.seconds_at(frame) * self.new_fps).round() as u64
    }

    fn seconds_at(&self, frame: u64) -> f64 {
        self.seconds + (frame - self.frame) as f64 / self.fps
    }

    fn add(&mut self, event: &Event, out: &mut Replay) {
        let frame = self.new_frame(event.frame);
        (self.seconds, self.frame) = (self.seconds_at(event.frame), event.frame);
        self.fps = event.value_of(FPS).unwrap_or(self.fps);

        let merged = out.event_at(frame);
        merged.restart |= event.restart;
        merged.text += &event.text;
        merged.mouse = event.mouse.or(merged.mouse);
        for (name, value) in &event.set {
            merged.put(name, *value);
        }
        let keys = event.keys.unwrap_or(self.held);
        for key in keys.changed_from(self.held).iter() {
            self.change_key(key, keys.contains(key), frame, out);
        }
        self.held = keys;
    }

    /// A key changes once a frame at most, and else waits, so every press and every gap survives.
    fn change_key(&mut self, key: Key, down: bool, wanted_frame: u64, out: &mut Replay) {
        let last = self.last_change.iter().find(|(other, _)| *other == key);
        let frame = last.map_or(wanted_frame, |(_, last)| wanted_frame.max(last + 1));
        self.last_change.retain(|(other, _)| *other != key);
        self.last_change.push((key, frame));
        let held = out.keys_at(frame);
        out.event_at(frame).keys = Some(held);
        let later = out.events.iter_mut().rev().take_while(|event| event.frame >= frame);
        for keys in later.filter_map(|event| event.keys.as_mut()) {
            *keys = keys.with(key, down);
        }
    }
}
