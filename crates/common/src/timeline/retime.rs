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
        // Until the end, an event's `keys` are those that change on its frame.
        let mut moved = Vec::with_capacity(self.events.len());
        let mut last_change = BTreeMap::new();

        for event in &self.events {
            seconds += (event.frame - old_frame) as f64 / fps;
            old_frame = event.frame;
            fps = event.value_of(FPS).unwrap_or(fps);
            let frame = first + (seconds * new_fps).round() as u64;

            let merged = event_at(&mut moved, frame);
            merged.restart |= event.restart;
            for (name, value) in &event.set {
                merged.put(name, *value);
            }
            let keys = event.keys.unwrap_or(held);
            for key in keys.changed_from(held).list() {
                // A key changes once a frame at most, so every press and every gap survives.
                let last = last_change.entry(key as i32).or_insert(self.now);
                *last = frame.max(*last + 1);
                let changes = event_at(&mut moved, *last).keys.get_or_insert_default();
                *changes = changes.with(key, true);
            }
            held = keys;
        }

        seconds += (self.last_frame + 1 - old_frame) as f64 / fps;
        let mut last_frame = self.now + (seconds * new_fps).round() as u64;
        if self.last_frame > self.now {
            last_frame = last_frame.max(moved.last().map_or(first, |event| event.frame));
        }
        let mut held = self.held;
        for keys in moved.iter_mut().filter_map(|event| event.keys.as_mut()) {
            held = held.changed_from(*keys);
            *keys = held;
        }
        (moved, last_frame)
    }
}

/// The event of `frame`, which is added if there is none. Nearly always, it is the last.
fn event_at(events: &mut Vec<Event>, frame: u64) -> &mut Event {
    let index = match events.last() {
        Some(last) if last.frame > frame => events.partition_point(|event| event.frame < frame),
        last => events.len() - usize::from(last.is_some_and(|last| last.frame == frame)),
    };
    if events.get(index).is_none_or(|event| event.frame != frame) {
        events.insert(index, Event::at(frame));
    }
    &mut events[index]
}
