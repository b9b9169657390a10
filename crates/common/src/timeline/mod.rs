//! A run that can be rewound and changed.
//!
//! The truth is the replay: the seed, and every key and setting from frame 1. The game at any
//! frame is found by playing that replay, and snapshots only give the playing a head start.

mod playback;
mod retime;
#[cfg(test)]
pub mod tests;

pub use playback::{Playback, Sample};

use crate::app::{Crash, Program, quietly};
use crate::files::{Event, Replay};
use crate::input::Keys;
use crate::settings::FPS;
use retime::Future;

/// With more than this, every other snapshot is dropped and they are taken half as often.
const MOST_SNAPSHOTS: usize = 2048;

pub struct Timeline {
    /// May end with an event for the frame after its last: a setting changed while at the end.
    replay: Replay,
    now: Playback,
    /// The game at frames 0, `spacing`, 2 × `spacing` and so on.
    snapshots: Vec<Playback>,
    spacing: u64,
    /// The furthest frame that has been shown. A replay file goes on beyond it.
    seen: u64,
    /// Goes up whenever the future changes.
    revision: u64,
    /// The future as it was before `fps` was changed here, so that a drag rounds only once.
    before_retiming: Option<Future>,
    /// The frame that `work_ahead` could not get past.
    crashes_at: Option<u64>,
}

impl Timeline {
    pub fn new(program: &'static Program, replay: Replay) -> Result<Timeline, Crash> {
        let now = Playback::start(program, &replay)?;
        Ok(Timeline {
            replay,
            snapshots: vec![now.clone()],
            now,
            spacing: 16,
            seen: 0,
            revision: 0,
            before_retiming: None,
            crashes_at: None,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn now(&self) -> &Playback {
        &self.now
    }

    pub fn frame(&self) -> u64 {
        self.now.number()
    }

    pub fn seen(&self) -> u64 {
        self.seen
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn at_end(&self) -> bool {
        self.frame() == self.replay.frames
    }

    /// The value that a setting will have on the next frame.
    pub fn setting(&self, index: usize) -> f64 {
        let name = self.now.program.settings[index].name;
        let next = self.replay.events.get(self.now.events_done);
        let changed = next.filter(|event| event.frame == self.frame() + 1);
        changed.and_then(|event| event.value_of(name)).unwrap_or(self.now.frame.values[index])
    }

    pub fn fps(&self) -> f64 {
        self.setting(self.now.program.settings.len() - 1)
    }

    /// At the end, adds a frame with these keys. `forward` then plays it.
    pub fn record(&mut self, keys: Keys, restart: bool) {
        self.replay.frames += 1;
        if keys != self.now.frame.keys || restart {
            let changed = (keys != self.now.frame.keys).then_some(keys);
            let event = self.next_event();
            (event.keys, event.restart) = (changed, restart);
        }
    }

    /// Plays the next recorded frame.
    pub fn forward(&mut self) -> Result<(), Crash> {
        self.before_retiming = None;
        self.now.step(&self.replay)?;
        self.seen = self.seen.max(self.frame());
        if self.frame() == self.next_snapshot() {
            self.keep(self.now.clone());
        }
        Ok(())
    }

    pub fn seek(&mut self, frame: u64) -> Result<(), Crash> {
        let frame = frame.min(self.replay.frames);
        let snapshot = self.snapshot_before(frame);
        if !(snapshot.number()..=frame).contains(&self.frame()) {
            let keys_used = self.now.frame.keys_used.clone();
            self.now = snapshot.clone();
            self.now.frame.keys_used = keys_used;
            self.before_retiming = None;
        }
        while self.frame() < frame {
            self.forward()?;
        }
        Ok(())
    }

    /// The nearest place from which `frame` can be reached.
    pub fn snapshot_before(&self, frame: u64) -> &Playback {
        &self.snapshots[((frame / self.spacing) as usize).min(self.snapshots.len() - 1)]
    }

    /// Throws the future away, but keeps the settings as they stand.
    pub fn branch(&mut self) {
        let set = std::mem::take(&mut self.next_event().set);
        self.replay.events.truncate(self.now.events_done);
        if !set.is_empty() {
            self.next_event().set = set;
        }
        self.replay.frames = self.frame();
        self.before_retiming = None;
        self.future_changed();
    }

    /// Changes a setting from the next frame on, keeping the recorded keys.
    pub fn retune(&mut self, index: usize, value: f64) -> Result<(), Crash> {
        let name = self.now.program.settings[index].name;
        let done = self.now.events_done;
        if name == FPS {
            let future = self.before_retiming.get_or_insert_with(|| Future {
                now: self.now.number(),
                held: self.now.frame.keys,
                fps: self.now.frame.fps(),
                events: self.replay.events[done..].to_vec(),
                last_frame: self.replay.frames,
            });
            let (events, last_frame) = future.at_rate(value);
            self.replay.events.truncate(done);
            self.replay.events.extend(events);
            self.replay.frames = last_frame;
        } else {
            self.before_retiming = None;
        }
        for event in &mut self.replay.events[done..] {
            event.set.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        }
        self.next_event().put(name, value);
        self.future_changed();
        if self.frame() == 0 {
            // `new` sees the settings of frame 1.
            self.now = Playback::start(self.now.program, &self.replay)?;
            self.snapshots[0] = self.now.clone();
        }
        Ok(())
    }

    /// Takes one more of the snapshots that a change has made stale, or that a replay file has
    /// never had. Returns false when there are none left to take.
    pub fn work_ahead(&mut self) -> bool {
        let wanted = self.next_snapshot();
        if wanted > self.replay.frames || self.crashes_at.is_some() {
            return false;
        }
        let mut scout = self.snapshot_before(wanted).clone();
        while scout.number() < wanted {
            if let Err(crash) = quietly(|| scout.step(&self.replay)) {
                self.crashes_at = Some(crash.frame);
                return false;
            }
        }
        self.keep(scout);
        true
    }

    /// The event of the next frame, which is added if there is none.
    fn next_event(&mut self) -> &mut Event {
        let (index, frame) = (self.now.events_done, self.frame() + 1);
        if self.replay.events.get(index).is_none_or(|event| event.frame != frame) {
            self.replay.events.insert(index, Event::at(frame));
        }
        &mut self.replay.events[index]
    }

    fn future_changed(&mut self) {
        self.snapshots.truncate((self.frame() / self.spacing) as usize + 1);
        self.seen = self.replay.frames;
        self.crashes_at = None;
        self.revision += 1;
    }

    fn next_snapshot(&self) -> u64 {
        self.snapshots.len() as u64 * self.spacing
    }

    fn keep(&mut self, snapshot: Playback) {
        self.snapshots.push(snapshot);
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.spacing *= 2;
            self.snapshots.retain(|snapshot| snapshot.number() % self.spacing == 0);
        }
    }
}
