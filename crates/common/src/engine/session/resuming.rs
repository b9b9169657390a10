//! Starts a session, and makes the `Start` from which another can go on.

use super::start::{Before, OldCode, Playing, Start};
use super::state::Session;
use super::takes::Take;
use crate::engine::lab::{FASTEST, Games, OldPaths, SLOWEST, series_around_now};
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::{Crash, guard, quietly};
use crate::engine::timeline::{Follower, FollowerPlan, Replay, Timeline};
use crate::screen::Screen;
use language::tr;

/// How long the old code's path stays in a game that goes straight on.
const SECONDS_TO_COMPARE: f64 = 5.0;

impl Session {
    /// A session at frame 0 that looks as `start` asks, so the size of its view is known. The replay
    /// and the follower come from `Start::run_for`. Follow this with `open`.
    pub fn begin(
        blueprint: &'static Blueprint,
        start: &Start,
        replay: Replay,
        follower: Option<FollowerPlan>,
    ) -> Result<Session, Crash> {
        let mut session = Session::new(blueprint, replay)?;
        follower.map_or(Ok(()), |plan| session.race_against(plan))?;
        session.lab.set_look(start.look.clone(), session.follower.is_some());
        if let Some(before) = &start.before {
            session.show_before(before, start.replay.as_ref());
        }
        for take in &start.takes.0 {
            let programs = session.timeline.recording().programs;
            if let Ok((replay, _)) = start.fit(take.replay.clone(), programs) {
                session.takes.keep(Take { replay, ..*take });
            }
        }
        if let Some(old) = &start.old_code {
            session.lab.old =
                OldPaths { leader: old.path.clone(), is_held: true, ..OldPaths::default() };
            session.live_frames_to_compare = (SECONDS_TO_COMPARE * session.timeline.fps()) as u64;
        }
        Ok(session)
    }

    /// Goes to the frame that `start` asks for, and plays on from there as it says.
    pub fn open(&mut self, start: &Start) -> Result<(), Crash> {
        let reached = start.at.map_or(Ok(()), |frame| {
            self.timeline.lengthen_to(frame);
            self.timeline.seek(frame)
        });
        let (playing, frame) = (&start.playing, self.timeline.frame());
        self.timeline.mark_seen(playing.seen);
        self.speed = playing.speed.clamp(SLOWEST, FASTEST);
        self.source = playing.source.unwrap_or(self.source);
        self.muted = playing.muted.unwrap_or(self.muted);
        self.paused = playing.paused.unwrap_or(start.at.is_some());
        self.has_paused = playing.has_paused.unwrap_or(self.has_paused);
        self.changed_settings.clone_from(&playing.changed_settings);
        (self.last_frame, self.pause_at) = (start.frames, start.pause);
        self.pause_if_due();
        if start.old_code.is_some() && start.at == Some(frame) {
            self.notices
                .add(tr!("New code, at frame {frame}. The lab shows the old path in grey", frame));
        }
        reached
    }

    /// For somebody else: this moment, paused, looking as it does now.
    pub fn link(&self) -> Start {
        let (frame, seen) = (self.timeline.frame(), self.timeline.seen());
        let playing = Playing {
            seen: if seen > frame { seen } else { 0 },
            speed: self.speed,
            changed_settings: self.changed_settings.clone(),
            ..Playing::default()
        };
        Start {
            replay: Some(self.timeline.recording().to_save()),
            at: Some(frame),
            look: self.lab.look(),
            playing,
            before: self.before_the_change(),
            ..Start::default()
        }
    }

    /// For the same player, in another page: a game of their own is still their own.
    pub fn link_to_go_on(&self) -> Start {
        let mut start = self.link();
        (start.playing.source, start.playing.muted) = (Some(self.source), Some(self.muted));
        start
    }

    /// For the next build of this program, which is to play on as this one would have.
    pub fn handover(&self) -> Start {
        let (start, timeline) = (self.link_to_go_on(), &self.timeline);
        let (paused, has_paused) = (Some(self.paused), Some(self.has_paused));
        Start {
            // The new code may read the mouse, even if this does not.
            replay: Some(timeline.replay().clone()),
            look: start.look.clone().with_new_axes(),
            playing: Playing { paused, has_paused, ..start.playing },
            before: None,
            old_code: Some(OldCode::of(timeline.blueprint(), series_around_now(timeline))),
            takes: self.takes.clone(),
            ..start
        }
    }

    fn show_before(&mut self, before: &Before, given: Option<&Replay>) {
        let mut replay = self.timeline.replay().clone();
        replay.events.retain(|event| event.frame <= before.same_until);
        replay.events.extend_from_slice(before.rest.split_at(before.same_until).1);
        replay.frames = before.rest.frames;
        // Only values that suit the programs may reach them.
        if let Some(given) = given {
            (replay.origin, replay.old_origin) = (given.origin.clone(), given.old_origin.clone());
        }
        if self.timeline.recording().programs.fit(&mut replay, &[]).is_ok() {
            self.show_old_paths(replay, before.frame);
        }
    }

    /// The least from which the grey paths can be made again.
    fn before_the_change(&self) -> Option<Before> {
        let (old, recording) = (&self.lab.old, self.timeline.recording());
        let (frame, last) = (old.leader.body.first()?.frame, old.leader.body.last()?.frame);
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
