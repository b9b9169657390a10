//! Moves recorded keys to other frames, so that they happen at the same times at another `fps`.

use crate::files::Event;
use crate::input::Keys;
use crate::settings::FPS;
use std::collections::BTreeMap;

/// What is recorded after frame `now`.
pub struct Future {
    pub now: u64,
    /// The keys and the rate of frame `now`.
    pub held: Keys,
    pub fps: f64,
    pub events: Vec<Event>,
    pub last_frame: u64,
}

impl Future {
    /// The events and the last frame, for a future that runs at `new_fps` throughout.
    pub fn at_rate(&self, new_fps: f64) -> (Vec<Event>, u64) {
        let first = self.now + 1;
        let (mut fps, mut held) = (self.fps, self.held);
        let (mut old_frame, mut seconds) = (first, 0.0);
        // For each new frame, its event and the keys that change on it.
        let mut moved: BTreeMap<u64, (Event, Keys)> = BTreeMap::new();
        let mut last_change = BTreeMap::new();

        for event in &self.events {
            seconds += (event.frame - old_frame) as f64 / fps;
            old_frame = event.frame;
            fps = event.value_of(FPS).unwrap_or(fps);
            let frame = first + (seconds * new_fps).round() as u64;
            let blank = |frame| (Event::at(frame), Keys::default());

            let (merged, _) = moved.entry(frame).or_insert_with(|| blank(frame));
            merged.restart |= event.restart;
            for (name, value) in &event.set {
                merged.put(name, *value);
            }
            let keys = event.keys.unwrap_or(held);
            for key in keys.changed_from(held).list() {
                // A key changes once a frame at most, so every press and every gap survives.
                let last = last_change.entry(key as i32).or_insert(self.now);
                *last = frame.max(*last + 1);
                let (_, changes) = moved.entry(*last).or_insert_with(|| blank(*last));
                *changes = changes.with(key, true);
            }
            held = keys;
        }

        seconds += (self.last_frame + 1 - old_frame) as f64 / fps;
        let mut last_frame = self.now + (seconds * new_fps).round() as u64;
        if self.last_frame > self.now {
            last_frame = last_frame.max(moved.keys().next_back().copied().unwrap_or(first));
        }
        let mut held = self.held;
        let finish = |(mut event, changes): (Event, Keys)| {
            held = held.changed_from(changes);
            event.keys = (changes != Keys::default()).then_some(held);
            event
        };
        (moved.into_values().map(finish).collect(), last_frame)
    }
}
