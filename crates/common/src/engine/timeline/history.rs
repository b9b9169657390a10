//! The timeline: a recording, the game at one frame of it, and the ways to move and to change it.

use super::playback::Playback;
use super::programs::Programs;
use super::recording::Recording;
use super::replay::{Event, Replay, old_name};
use super::retime::Retimer;
use super::snapshots::Snapshots;
use super::values::Watcher;
use crate::DVec2;
use crate::engine::keyboard::{Keys, Usage, UsageLog};
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::{Crash, quietly};
use crate::engine::runtime::output::silently;
use crate::settings::FPS;
use std::sync::RwLockReadGuard;

pub struct Timeline {
    recording: Recording,
    now: Playback,
    snapshots: Snapshots,
    /// The furthest frame that has been shown. A replay file goes on beyond it.
    seen: u64,
    /// For each change to the future so far, the last frame that it left alone.
    changes: Vec<u64>,
    /// The replay as it was before `fps` was changed here, so that a drag rounds only once.
    before_retiming: Option<Replay>,
    /// Whether `work_ahead` has met a panic that it cannot get past.
    crashes_ahead: bool,
}

impl Timeline {
    pub fn new(blueprint: &'static Blueprint, replay: Replay) -> Result<Timeline, Crash> {
        let usage = UsageLog::default();
        let now = Playback::start(blueprint, &replay, &usage)?;
        Ok(Timeline {
            recording: Recording::new(replay, usage, Programs::solo(blueprint)),
            snapshots: Snapshots::new(now.clone()),
            now,
            seen: 0,
            changes: Vec::new(),
            before_retiming: None,
            crashes_ahead: false,
        })
    }

    pub fn blueprint(&self) -> &'static Blueprint {
        self.now.blueprint
    }

    /// Says whose race this run leads, which decides how it is saved.
    pub fn set_programs(&mut self, programs: Programs) {
        self.recording.programs = programs;
    }

    /// For a run that is only played to its end.
    pub fn keep_few_snapshots(&mut self) {
        self.snapshots.keep_few();
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn replay(&self) -> RwLockReadGuard<'_, Replay> {
        self.recording.read()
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

    pub fn mark_seen(&mut self, frame: u64) {
        self.seen = self.seen.max(frame.min(self.recording.read().frames));
    }

    /// Goes up whenever the future changes.
    pub fn revision(&self) -> u64 {
        self.changes.len() as u64
    }

    /// The last frame that no change since `revision` has touched.
    pub fn changed_after(&self, revision: u64) -> u64 {
        self.changes[revision as usize..].iter().copied().min().unwrap_or(u64::MAX)
    }

    pub fn at_end(&self) -> bool {
        self.frame() == self.replay().frames
    }

    /// What the game has asked about so far.
    pub fn usage(&self) -> Usage {
        self.now.frame.usage.read()
    }

    /// The value that a setting will have on the next frame.
    pub fn setting(&self, index: usize) -> f64 {
        let (name, replay) = (self.blueprint().settings[index].name, self.replay());
        let changed = self.now.next_event(&replay).and_then(|event| event.value_of(name));
        changed.unwrap_or(self.now.frame.values[index])
    }

    pub fn fps(&self) -> f64 {
        self.setting(self.blueprint().fps_index())
    }

    /// The nearest place from which `frame` can be reached.
    pub fn snapshot_before(&self, frame: u64) -> &Playback {
        self.snapshots.before(frame)
    }

    pub fn snapshot_after(&self, frame: u64) -> Option<&Playback> {
        self.snapshots.after(frame)
    }

    /// The named values of `game`, which is this run at any frame.
    pub fn watch(&self, game: &Playback) -> Result<Watcher, Crash> {
        silently(|| Watcher::new(self.snapshot_before(0))?.moved_to(game))
    }

    /// At the end, adds a frame with this input. `forward` then plays it.
    pub fn record(&mut self, keys: Keys, mouse: Option<DVec2>, text: String, restart: bool) {
        let keys = Some(keys).filter(|keys| *keys != self.now.frame.keys);
        let mouse = mouse.filter(|place| *place != self.now.frame.mouse);
        let input = Event { keys, mouse, text, restart, ..Event::at(self.now.number() + 1) };
        let mut replay = self.recording.change();
        replay.frames += 1;
        if input.has_input() {
            let event = replay.event_at(input.frame);
            *event = Event { set: std::mem::take(&mut event.set), ..input };
        }
    }

    /// Makes the run at least this long, with no key held in the frames that are added.
    pub fn lengthen_to(&mut self, frames: u64) {
        if frames > self.replay().frames {
            self.recording.change().set_length(frames);
        }
    }

    /// Ends the run at a frame that has not been passed.
    pub fn cut_at(&mut self, frames: u64) {
        self.recording.change().set_length(frames.max(self.frame()));
    }

    /// Plays the next recorded frame.
    pub fn forward(&mut self) -> Result<(), Crash> {
        self.before_retiming = None;
        self.now.step(&self.recording.read())?;
        self.seen = self.seen.max(self.frame());
        self.snapshots.offer(&self.now);
        Ok(())
    }

    /// Goes to `frame`, or to the end if that comes first.
    pub fn seek(&mut self, frame: u64) -> Result<(), Crash> {
        let frame = frame.min(self.replay().frames);
        if !(self.snapshot_before(frame).number()..=frame).contains(&self.frame()) {
            self.go_to_snapshot_before(frame);
        }
        // What these frames print has been printed before.
        let played_before = self.seen.min(frame.saturating_sub(1));
        if self.frame() < played_before {
            silently(|| self.forward_to(played_before))?;
        }
        self.forward_to(frame)
    }

    fn forward_to(&mut self, frame: u64) -> Result<(), Crash> {
        (self.frame()..frame).try_for_each(|_| self.forward())
    }

    /// This also gets rid of a game that a panic has left half updated.
    pub fn go_to_snapshot_before(&mut self, frame: u64) {
        self.now = self.snapshot_before(frame).clone();
        self.seen = self.seen.max(self.frame());
        self.before_retiming = None;
    }

    /// Throws the future away, but keeps the settings as they stand.
    pub fn branch(&mut self) {
        self.recording.change().end_at(self.frame());
        self.before_retiming = None;
        self.future_changed(self.frame());
    }

    /// Changes a setting from the next frame on, keeping the recorded input. The `fps` of a race's
    /// follower changes from the start.
    pub fn change_setting(&mut self, name: &str, value: f64) -> Result<(), Crash> {
        if name == FPS {
            self.retime(value);
        } else {
            self.before_retiming = None;
        }
        let unchanged = if name == old_name(FPS) { 0 } else { self.frame() };
        self.recording.change().set_from(unchanged + 1, name, value);
        self.future_changed(unchanged);
        // `new` sees the settings of frame 1.
        if self.frame() == 0 { self.start_afresh() } else { Ok(()) }
    }

    /// Puts another replay in the place of this one, and goes back to where they are the same.
    pub fn replace(&mut self, new: Replay) -> Result<(), Crash> {
        self.before_retiming = None;
        self.edit_replay(|replay| {
            let old = std::mem::replace(replay, new);
            Some(old.same_until(replay).unwrap_or(old.frames))
        })
    }

    /// Lets `edit` change the replay, and goes back as far as is needed. `edit` returns the last
    /// frame that it left alone, or nothing if it only made the run longer.
    pub fn edit_replay(
        &mut self,
        edit: impl FnOnce(&mut Replay) -> Option<u64>,
    ) -> Result<(), Crash> {
        let Some(frame) = edit(&mut self.recording.change()) else { return Ok(()) };
        if frame == 0 {
            self.start_afresh()?;
        } else if frame < self.frame() {
            self.go_to_snapshot_before(frame);
        }
        self.future_changed(self.frame());
        Ok(())
    }

    /// Takes one more of the snapshots that a change has made stale, or that a replay file has
    /// never had. Returns false when there are none left to take.
    pub fn work_ahead(&mut self) -> bool {
        let (wanted, replay) = (self.snapshots.next_wanted(), self.recording.read());
        if wanted > replay.frames || self.crashes_ahead {
            return false;
        }
        let mut lookahead = self.snapshots.before(wanted).clone();
        self.crashes_ahead = quietly(|| lookahead.play_to(wanted, &replay)).is_err();
        if !self.crashes_ahead {
            self.snapshots.offer(&lookahead);
        }
        !self.crashes_ahead
    }

    fn retime(&mut self, fps: f64) {
        let (now, mut replay) = (&self.now, self.recording.change());
        let before = self.before_retiming.get_or_insert_with(|| replay.clone());
        replay.events.truncate(now.events_done);
        let mut retimer = Retimer::new(now.number(), now.frame.keys, now.frame.fps(), fps);
        retimer.add_all(&before.events[now.events_done..], before.frames, &mut replay);
    }

    fn start_afresh(&mut self) -> Result<(), Crash> {
        let start = self.now.start_again(&self.recording.read())?;
        self.snapshots = Snapshots::new(start.clone());
        self.now = start;
        Ok(())
    }

    fn future_changed(&mut self, unchanged: u64) {
        self.snapshots.forget_after(self.frame());
        self.seen = self.recording.read().frames;
        self.crashes_ahead = false;
        self.changes.push(unchanged);
    }
}
