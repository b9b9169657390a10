//! The second program of a race. It gets the leader's input, and is kept at the leader's second.

use super::history::Timeline;
use super::playback::{Playback, Sample};
use super::programs::FollowerPlan;
use super::replay::{Event, OLD, Replay, old_name};
use super::retime::Retimer;
use super::values::{Kind, Watched, Watcher};
use crate::engine::keyboard::Keys;
use crate::engine::runtime::crash::{Crash, quietly};
use crate::settings::FPS;

/// Two times, or two positions, that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-6;
/// How far the search for the divergence goes in one call.
const FRAMES_AT_A_TIME: u64 = 200;

/// Makes the follower's replay from the leader's, a few events at a time.
struct InputCopier {
    /// The settings that do not follow the leader's.
    own: Vec<String>,
    /// If the follower has a rate of its own.
    own_rate: Option<(f64, Retimer)>,
    /// The revision and the length of the leader's replay, as far as it has been copied.
    revision: u64,
    frames: u64,
}

impl InputCopier {
    /// Also gives the follower's whole replay.
    fn new(leader: &Timeline) -> (InputCopier, Replay) {
        let given = leader.replay();
        let names = given.events[0].set.iter().filter_map(|(name, _)| name.strip_prefix(OLD));
        let own_rate = given.value_at(&old_name(FPS), 1);
        let mut copier = InputCopier {
            own: names.map(String::from).collect(),
            own_rate: own_rate
                .map(|fps| (fps, Retimer::new(0, Keys::default(), leader.fps(), fps))),
            revision: leader.revision(),
            frames: 0,
        };
        let mut replay = Replay { seed: given.seed, ..Replay::default() };
        copier.copy_new_events(&given, &mut replay);
        (copier, replay)
    }

    fn is_up_to_date(&self, leader: &Timeline) -> bool {
        (self.revision, self.frames) == (leader.revision(), leader.replay().frames)
    }

    /// Returns the last frame of `out` that is as it was, if there were any events.
    fn copy_new_events(&mut self, given: &Replay, out: &mut Replay) -> Option<u64> {
        let mut unchanged = std::mem::replace(&mut self.frames, given.frames);
        let events: Vec<_> =
            given.split_at(unchanged).1.iter().map(|event| self.translated(event)).collect();
        let has_events = !events.is_empty();
        if let Some((fps, retimer)) = &mut self.own_rate {
            unchanged = retimer.new_frame(unchanged + 1) - 1;
            retimer.add_all(&events, given.frames, out);
            // The leader's rates were needed only to find the times.
            let changed = out.events.iter_mut().rev().take_while(|event| event.frame > unchanged);
            changed.filter(|event| event.value_of(FPS).is_some()).for_each(|it| it.put(FPS, *fps));
        } else {
            out.events.truncate(out.split_at(unchanged).0.len());
            out.events.extend(events);
            out.frames = given.frames;
        }
        has_events.then_some(unchanged)
    }

    /// The event with the follower's settings, but still with the leader's `fps`.
    fn translated(&self, event: &Event) -> Event {
        let translated = |(name, value): &(String, f64)| match name.strip_prefix(OLD) {
            Some(own) => (own != FPS).then(|| (own.to_string(), *value)),
            None => (name == FPS || !self.is_own(name)).then(|| (name.clone(), *value)),
        };
        Event { set: event.set.iter().filter_map(translated).collect(), ..event.clone() }
    }

    fn is_own(&self, name: &str) -> bool {
        self.own.iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The follower's last frame that is not later than this frame of the leader's.
    fn frame_at(&self, leader: &Sample) -> u64 {
        let at_own_rate = |(fps, _): &(f64, _)| (leader.time * fps + ROUNDING) as u64;
        self.own_rate.as_ref().map_or(leader.frame, at_own_rate)
    }
}

/// The first frame of the leader's on which the positions differ, or a value that both have named.
#[derive(Clone)]
pub struct Divergence {
    pub leader: Sample,
    pub follower: Sample,
    /// The values that differ: the leader's, and the follower's.
    pub values: Vec<[Watched; 2]>,
}

pub struct Follower {
    pub plan: FollowerPlan,
    pub timeline: Timeline,
    /// Nothing, if they do not differ in the frames that have been searched.
    pub divergence: Option<Divergence>,
    /// The leader and the follower, as far as they are known to agree. A panic ends the search.
    lookaheads: Option<[Playback; 2]>,
    copier: InputCopier,
}

impl Follower {
    pub fn new(plan: FollowerPlan, leader: &Timeline) -> Result<Follower, Crash> {
        let (copier, replay) = InputCopier::new(leader);
        let timeline = Timeline::new(plan.blueprint, replay)?;
        let lookaheads = Some([leader.snapshot_before(0).clone(), timeline.now().clone()]);
        Ok(Follower { plan, timeline, divergence: None, lookaheads, copier })
    }

    /// Whether one slider moves this setting in both programs.
    pub fn shares(&self, name: &str) -> bool {
        let mut settings = self.plan.blueprint.settings.iter();
        settings.any(|it| it.name.eq_ignore_ascii_case(name)) && !self.copier.is_own(name)
    }

    /// Its last frame that is not later than this frame of the leader's.
    pub(super) fn frame_at(&self, leader: &Sample) -> u64 {
        self.copier.frame_at(leader)
    }

    /// Comes to the leader's moment. Call it after anything that moves or changes the leader.
    pub fn follow(&mut self, leader: &Timeline) -> Result<(), Crash> {
        if self.copier.revision != leader.revision() || self.copier.frames > leader.replay().frames
        {
            let unchanged = leader.changed_after(self.copier.revision);
            self.copy_afresh(leader)?;
            self.search_again_from(unchanged, leader);
        } else if !self.copier.is_up_to_date(leader) {
            self.timeline.edit_replay(|out| self.copier.copy_new_events(&leader.replay(), out))?;
        }
        self.timeline.seek(self.copier.frame_at(&leader.now().sample))
    }

    /// Searches a little further for the divergence. Returns false if there is no more to search.
    pub fn search(&mut self, leader: &Timeline) -> bool {
        if !self.copier.is_up_to_date(leader) {
            // It must `follow` first.
            return false;
        }
        let (replay, followers_replay) = (leader.replay(), self.timeline.replay());
        let Some([first, second]) = &mut self.lookaheads else { return false };
        if self.divergence.is_some() || first.number() >= replay.frames {
            return false;
        }
        let searched = quietly(|| {
            let (mut ours, mut theirs) = (leader.watch(first)?, self.timeline.watch(second)?);
            for _ in first.number()..replay.frames.min(first.number() + FRAMES_AT_A_TIME) {
                first.step(&replay)?;
                second.play_to(self.copier.frame_at(&first.sample), &followers_replay)?;
                ours.follow(first)?;
                theirs.follow(second)?;
                self.divergence = divergence([first.sample, second.sample], [&ours, &theirs]);
                if self.divergence.is_some() {
                    break;
                }
            }
            Ok::<(), Crash>(())
        });
        self.lookaheads.take_if(|_| searched.is_err());
        self.divergence.is_none()
    }

    fn copy_afresh(&mut self, leader: &Timeline) -> Result<(), Crash> {
        let (copier, new) = InputCopier::new(leader);
        self.copier = copier;
        self.timeline.edit_replay(|replay| std::mem::replace(replay, new).same_until(replay))
    }

    fn search_again_from(&mut self, frame: u64, leader: &Timeline) {
        if self.divergence.as_ref().is_none_or(|divergence| divergence.leader.frame > frame) {
            let searched = self.lookaheads.as_ref().map_or(0, |[first, _]| first.number());
            let first = leader.snapshot_before(frame.min(searched)).clone();
            let second = self.timeline.snapshot_before(self.copier.frame_at(&first.sample)).clone();
            (self.lookaheads, self.divergence) = (Some([first, second]), None);
        }
    }
}

/// At different rates, only the moments at which both have a frame can be compared.
fn divergence(
    [leader, follower]: [Sample; 2],
    [ours, theirs]: [&Watcher; 2],
) -> Option<Divergence> {
    if (leader.time - follower.time).abs() >= ROUNDING {
        return None;
    }
    let bits = |sample: Sample| sample.position.to_array().map(f64::to_bits);
    let together =
        leader.position.abs_diff_eq(follower.position, ROUNDING) || bits(leader) == bits(follower);
    let differing = |our: &Watched| {
        let their =
            theirs.find(&our.key).filter(|it| it.kind == our.kind && it.kind != Kind::Score)?;
        (!our.reading.is_like(&their.reading, ROUNDING)).then(|| [our.clone(), their.clone()])
    };
    let values: Vec<_> = ours.values.iter().filter_map(differing).collect();
    (!together || !values.is_empty()).then_some(Divergence { leader, follower, values })
}
