//! Turns a session into a link and back, and lets it go on across an edit of the program.

use super::link::{Before, Link};
use super::opening::Opening;
use super::state::Session;
use super::takes::{InputSource, Take};
use crate::DVec2;
use crate::lab::{FASTEST, Games, OldPaths, SLOWEST, samples_around_now};
use crate::runtime::crash::{Crash, guard, quietly};
use crate::screen::Screen;
use crate::timeline::{Follower, Replay, Sample, Timeline};
use language::tr;

/// How long the old code's path stays in a game that goes straight on.
const SECONDS_TO_COMPARE: f64 = 5.0;
const NUMBERS_IN_A_SAMPLE: usize = 11;

impl Session {
    /// For somebody else: this moment, paused, looking as it does now.
    pub fn link(&self) -> Link {
        let mut link = Link::to(self.timeline.recording().to_save(), self.opening());
        let saved = &mut link.saved;
        self.lab.save(saved);
        if self.timeline.seen() > self.timeline.frame() {
            saved.put("run.seen", &[self.timeline.seen() as f64]);
        }
        if self.speed != 0 {
            saved.put("run.speed", &[self.speed.into()]);
        }
        for name in &self.changed_settings {
            saved.put(&format!("changed.{name}"), &[]);
        }
        link.before = self.before_the_change();
        link
    }

    /// For the same player, in another page: a game of their own is still their own.
    pub fn link_to_go_on(&self) -> Link {
        let mut link = self.link();
        link.saved.put("run.source", &[(self.source as u8).into()]);
        link.saved.put("run.muted", &[self.muted.into()]);
        link
    }

    /// For the next build of this program, which is to play on as this one would have.
    pub fn handover(&self) -> Link {
        // The new code may read the mouse, even if this does not.
        let replay = Some(self.timeline.replay().clone());
        let mut link =
            Link { replay, before: None, takes: self.takes.clone(), ..self.link_to_go_on() };
        link.add_defaults(self.timeline.blueprint());
        let old_path = samples_around_now(&self.timeline).into_iter().flat_map(to_numbers);
        link.saved.0.retain(|(name, _)| name != "view.axes");
        link.saved.put("run.old_path", &Vec::from_iter(old_path));
        link.saved.put("run.paused", &[self.paused.into()]);
        link.saved.put("run.has_paused", &[self.has_paused.into()]);
        link
    }

    /// The flags that would open this frame, with these views.
    pub fn opening(&self) -> Opening {
        let lab = &self.lab;
        let (show, hide) = (lab.choices.views_switched(true), lab.choices.views_switched(false));
        let at = Some(self.timeline.frame());
        Opening { lab: lab.open, projector: lab.projector, show, hide, at, ..Opening::default() }
    }

    /// Opens all of a link. A panic on the way is no fault of the link's, and so is not an error.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn open_link(
        &mut self,
        link: &Link,
        follower: Option<crate::timeline::FollowerPlan>,
    ) -> anyhow::Result<Option<Crash>> {
        let raced = follower.map_or(Ok(()), |plan| self.race_against(plan));
        self.set_up_lab(&link.opening)?;
        self.restore_view(link);
        let crash = raced.and_then(|()| self.open(&link.opening)).err();
        self.restore_playing(link);
        Ok(crash)
    }

    /// Takes up the rest of a link, after `set_up_lab`. It plays no frame of the run.
    pub fn restore_view(&mut self, link: &Link) {
        self.lab.restore(&link.saved, Games::new(&self.timeline, &self.follower));
        if let Some(before) = &link.before {
            let mut replay = self.timeline.replay().clone();
            replay.events.retain(|event| event.frame <= before.same_until);
            replay.events.extend_from_slice(before.rest.split_at(before.same_until).1);
            replay.frames = before.rest.frames;
            // Only values that suit the programs may reach them.
            if let Some(given) = &link.replay {
                (replay.origin, replay.old_origin) =
                    (given.origin.clone(), given.old_origin.clone());
            }
            let fitted = self.timeline.recording().programs.fit(&mut replay, &[]);
            if fitted.is_ok() {
                self.show_old_paths(replay, before.frame);
            }
        }
        for take in &link.takes.0 {
            if let Ok((replay, _)) =
                link.fit(take.replay.clone(), self.timeline.recording().programs)
            {
                self.takes.keep(Take { replay, ..*take });
            }
        }
        if let Some(numbers) = link.saved.list("run.old_path") {
            let leader = numbers.as_chunks().0.iter().map(from_numbers).collect();
            self.lab.old = OldPaths { leader, is_held: true, ..OldPaths::default() };
            self.live_frames_to_compare = (SECONDS_TO_COMPARE * self.timeline.fps()) as u64;
        }
    }

    /// Takes up what a link says of the playing, once the session is at the link's frame.
    pub fn restore_playing(&mut self, Link { saved, opening, .. }: &Link) {
        self.timeline.mark_seen(saved.number("run.seen").unwrap_or(0.0) as u64);
        self.speed = (saved.number("run.speed").unwrap_or(0.0) as i32).clamp(SLOWEST, FASTEST);
        let source =
            saved.number("run.source").and_then(|it| InputSource::from_number(it as usize));
        self.source = source.unwrap_or(self.source);
        self.muted = saved.switch("run.muted").unwrap_or(self.muted);
        self.paused = saved.switch("run.paused").unwrap_or(self.paused);
        self.has_paused = saved.switch("run.has_paused").unwrap_or(self.has_paused);
        let changed = saved.0.iter().filter_map(|(name, _)| name.strip_prefix("changed."));
        self.changed_settings.extend(changed.map(String::from));
        let frame = self.timeline.frame();
        if saved.list("default.fps").is_some() && opening.at == Some(frame) {
            self.notices
                .add(tr!("New code, at frame {frame}. The lab shows the old path in grey", frame));
        }
    }

    /// The least from which the grey paths can be made again.
    fn before_the_change(&self) -> Option<Before> {
        let (old, recording) = (&self.lab.old, self.timeline.recording());
        let (frame, last) = (old.leader.first()?.frame, old.leader.last()?.frame);
        let replay = old.replay.clone()?;
        let same_until = replay.same_until(&recording.read()).map_or(frame, |it| it.min(frame));
        let mut rest = recording.without_unused_mouse(replay);
        if rest.frames > last {
            rest.set_length(last);
        } else if rest.has_change_after_end() {
            rest.set_length(rest.frames + 1);
        }
        rest.events.retain(|event| event.frame > same_until);
        Some(Before { frame, same_until, rest })
    }

    /// Shows in grey where another replay leads from `frame` on. If it panics, nothing is shown.
    pub(super) fn show_old_paths(&mut self, replay: Replay, frame: u64) {
        let old_paths = || -> Result<OldPaths, Crash> {
            let mut timeline = Timeline::new(self.timeline.blueprint(), replay)?;
            timeline.seek(frame)?;
            let plan = self.follower.as_ref().map(|follower| follower.plan.clone());
            let mut follower = plan.map(|plan| Follower::new(plan, &timeline)).transpose()?;
            follower.iter_mut().try_for_each(|follower| follower.follow(&timeline))?;
            Ok(OldPaths::of(Games::new(&timeline, &follower)))
        };
        self.lab.old = quietly(old_paths).unwrap_or_default();
    }

    /// Pauses on the last frame before a panic that can still be drawn, and gives the panic that
    /// follows that frame. It fails if there is no such frame.
    pub fn stop_before(&mut self, mut crash: Crash) -> Result<Crash, Crash> {
        self.paused = true;
        quietly(|| {
            // Without this, a `draw` that always panics would be tried on every frame.
            self.try_to_draw(0)?;
            while let Err(earlier) = self.try_to_draw(crash.frame.checked_sub(1).ok_or(crash)?) {
                crash = earlier;
            }
            Ok(crash)
        })
    }

    fn try_to_draw(&mut self, frame: u64) -> Result<(), Crash> {
        self.timeline.go_to_snapshot_before(frame);
        self.timeline.seek(frame)?;
        guard("draw", frame, || self.timeline.now().game.draw(&mut Screen::new(0)))
    }
}

fn to_numbers(sample: Sample) -> [f64; NUMBERS_IN_A_SAMPLE] {
    let Sample { frame, time, position: p, velocity: v, acceleration: a, .. } = sample;
    let [wrapped_x, wrapped_y] = sample.wrapped.map(f64::from);
    [
        frame as f64,
        time,
        p.x,
        p.y,
        v.x,
        v.y,
        a.x,
        a.y,
        wrapped_x,
        wrapped_y,
        sample.restarted.into(),
    ]
}

fn from_numbers(numbers: &[f64; NUMBERS_IN_A_SAMPLE]) -> Sample {
    let [frame, time, x, y, vx, vy, ax, ay, wrapped_x, wrapped_y, restarted] = *numbers;
    Sample {
        frame: frame as u64,
        time,
        position: DVec2::new(x, y),
        velocity: DVec2::new(vx, vy),
        acceleration: DVec2::new(ax, ay),
        wrapped: [wrapped_x != 0.0, wrapped_y != 0.0],
        restarted: restarted != 0.0,
    }
}
