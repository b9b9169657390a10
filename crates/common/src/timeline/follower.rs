//! The second program of a race. It gets the leader's input, and is kept at the leader's second.

use super::history::Timeline;
use super::playback::{Playback, Sample};
use super::replay::Replay;
use super::retime::at_rate;
use crate::runtime::Blueprint;
use crate::runtime::crash::{Crash, quietly};
use crate::settings::FPS;

/// Two times, or two positions, that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-6;
/// How far the search for the divergence goes in one call.
const FRAMES_AT_A_TIME: u64 = 200;

/// All that decides the follower's run, besides the leader's replay.
#[derive(Clone)]
pub struct FollowerPlan {
    pub blueprint: &'static Blueprint,
    pub name: String,
    pub leader_name: String,
    /// The settings that follow the leader's.
    pub shared: Vec<&'static str>,
    /// The values of the others, at the leader's frames. An `fps` here holds for the whole run.
    pub own: Replay,
}

impl FollowerPlan {
    pub fn shares(&self, name: &str) -> bool {
        self.shared.iter().any(|shared| shared.eq_ignore_ascii_case(name))
    }

    fn own_fps(&self) -> Option<f64> {
        self.own.events[0].value_of(FPS).filter(|_| !self.shares(FPS))
    }

    /// The follower's replay: the leader's input at the same times, with the follower's settings.
    fn replay(&self, leader: &Timeline) -> Replay {
        let mut replay = leader.replay().clone();
        for event in &mut replay.events {
            event.set.retain(|(name, _)| self.shares(name) || name == FPS);
        }
        let next_frame = replay.frames + 1;
        for event in self.own.events.iter().filter(|event| event.frame <= next_frame) {
            for (name, value) in
                event.set.iter().filter(|(name, _)| !self.shares(name) && name != FPS)
            {
                replay.event_at(event.frame).put(name, *value);
            }
        }
        if let Some(fps) = self.own_fps() {
            replay = at_rate(&replay, leader.fps(), fps);
            replay.set_from(1, FPS, fps);
        }
        replay
    }

    /// The follower's last frame that is not later than this frame of the leader's.
    fn frame_at(&self, leader: &Sample) -> u64 {
        self.own_fps().map_or(leader.frame, |fps| (leader.time * fps + ROUNDING) as u64)
    }
}

/// The first frame of the leader's on which the positions differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Divergence {
    pub leader: Sample,
    pub follower: Sample,
}

pub struct Follower {
    pub plan: FollowerPlan,
    pub timeline: Timeline,
    /// Nothing, if they have not parted in the frames that have been searched.
    pub divergence: Option<Divergence>,
    /// The leader and the follower, as far as they are known to agree. A panic ends the search.
    lookaheads: Option<[Playback; 2]>,
    /// The revision and the length of the leader's replay when it was last copied.
    copied: (u64, u64),
}

impl Follower {
    pub fn new(plan: FollowerPlan, leader: &Timeline) -> Result<Follower, Crash> {
        let timeline = Timeline::new(plan.blueprint, plan.replay(leader))?;
        let lookaheads = Some([leader.snapshot_before(0).clone(), timeline.now().clone()]);
        let copied = (leader.revision(), leader.replay().frames);
        Ok(Follower { plan, timeline, divergence: None, lookaheads, copied })
    }

    /// The places, in its settings, of those that need a slider of their own.
    pub fn own_settings(&self) -> Vec<usize> {
        let settings = &self.plan.blueprint.settings;
        (0..settings.len()).filter(|&index| !self.plan.shares(settings[index].name)).collect()
    }

    /// The value that one of its own settings will have on the leader's next frame.
    pub fn setting(&self, index: usize, leader: &Timeline) -> f64 {
        let setting = &self.plan.blueprint.settings[index];
        let past = self.plan.own.events.iter().filter(|event| event.frame <= leader.frame() + 1);
        past.rev().find_map(|event| event.value_of(setting.name)).unwrap_or(setting.default)
    }

    /// Changes one of its own settings from the next frame on, or its `fps` from the start.
    pub fn change_setting(
        &mut self,
        index: usize,
        value: f64,
        leader: &Timeline,
    ) -> Result<(), Crash> {
        let name = self.plan.blueprint.settings[index].name;
        let frame = if name == FPS { 0 } else { leader.frame() };
        self.plan.own.set_from(frame + 1, name, value);
        self.copy_input(leader)?;
        self.search_again_from(frame, leader);
        self.follow(leader)
    }

    /// Comes to the leader's moment. Call it after anything that moves or changes the leader.
    pub fn follow(&mut self, leader: &Timeline) -> Result<(), Crash> {
        let (revision, frames) = self.copied;
        if (revision, frames) != (leader.revision(), leader.replay().frames) {
            self.copy_input(leader)?;
        }
        if revision != leader.revision() {
            self.search_again_from(leader.changed_after(revision), leader);
        }
        self.timeline.seek(self.plan.frame_at(&leader.now().sample))
    }

    /// Searches a little further for the divergence. Returns false if there is no more to search.
    pub fn search(&mut self, leader: &Timeline) -> bool {
        if self.copied != (leader.revision(), leader.replay().frames) {
            // It must `follow` first.
            return false;
        }
        let (replay, followers_replay) = (leader.replay(), self.timeline.replay());
        for _ in 0..FRAMES_AT_A_TIME {
            let Some([first, second]) = &mut self.lookaheads else { return false };
            if self.divergence.is_some() || first.number() >= replay.frames {
                return false;
            }
            let played = quietly(|| {
                first.step(&replay)?;
                second.play_to(self.plan.frame_at(&first.sample), &followers_replay)
            });
            let (leader, follower) = (first.sample, second.sample);
            match played {
                Ok(()) => {
                    self.divergence = positions_differ(leader, follower)
                        .then_some(Divergence { leader, follower })
                }
                Err(_) => self.lookaheads = None,
            }
        }
        true
    }

    fn copy_input(&mut self, leader: &Timeline) -> Result<(), Crash> {
        self.copied = (leader.revision(), leader.replay().frames);
        self.timeline.replace_replay(self.plan.replay(leader))
    }

    fn search_again_from(&mut self, frame: u64, leader: &Timeline) {
        if self.divergence.is_none_or(|divergence| divergence.leader.frame > frame) {
            let searched = self.lookaheads.as_ref().map_or(0, |[first, _]| first.number());
            let first = leader.snapshot_before(frame.min(searched)).clone();
            let second = self.timeline.snapshot_before(self.plan.frame_at(&first.sample)).clone();
            (self.lookaheads, self.divergence) = (Some([first, second]), None);
        }
    }
}

/// At different rates, only the moments at which both have a frame can be compared.
fn positions_differ(leader: Sample, follower: Sample) -> bool {
    let bits = |sample: Sample| sample.position.to_array().map(f64::to_bits);
    let together =
        leader.position.abs_diff_eq(follower.position, ROUNDING) || bits(leader) == bits(follower);
    (leader.time - follower.time).abs() < ROUNDING && !together
}
