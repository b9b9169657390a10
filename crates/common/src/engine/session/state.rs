//! The session, and what time does to it.

use super::notices::Notices;
use super::requests::{Audio, Request};
use super::takes::{InputSource, Take, Takes};
use super::warnings::{self, Warnings};
use crate::clock::Clock;
use crate::engine::keyboard::{Key, Keys, with_users_keys};
use crate::engine::lab::{Games, Lab, OldPaths, Status, UNDO_KEY};
use crate::engine::picture::View;
use crate::engine::runtime::Blueprint;
use crate::engine::runtime::crash::{Crash, quietly};
use crate::engine::timeline::{Follower, Replay, Timeline, spreadsheet};
use crate::input::Keyboard;
use crate::{DVec2, Scancode};
use anyhow::Result;
use language::tr;
use std::collections::BTreeSet;
use std::time::Duration;

/// How much of a run is played a second time as it ends, to see whether it repeats.
const FRAMES_CHECKED_AT_THE_END: u64 = 3600;

pub struct Session {
    pub timeline: Timeline,
    /// The other program, in a race.
    pub follower: Option<Follower>,
    pub lab: Lab,
    pub paused: bool,
    pub muted: bool,
    pub notices: Notices,
    pub takes: Takes,
    /// The keys that the host keeps for itself, as a page may keep Tab.
    pub hosts_keys: Keys,
    pub(super) keyboard: Keyboard,
    /// Where the real mouse is on the game, once it has been there.
    pub(super) mouse: Option<DVec2>,
    /// A power of two.
    pub(super) speed: i32,
    pub(super) source: InputSource,
    /// Until the first pause, a replay file plays on whatever is pressed.
    pub(super) has_paused: bool,
    pub(super) quit: bool,
    /// Whether this run may still set a high score.
    pub(super) score_counts: bool,
    /// The old path goes when play is live, after this many more frames.
    pub(super) live_frames_to_compare: u64,
    /// The settings of a demonstration that the player has changed.
    pub(super) changed_settings: BTreeSet<String>,
    pub(super) audio: Audio,
    pub(super) requests: Vec<Request>,
    pub(super) last_frame: Option<u64>,
    pub(super) pause_at: Option<u64>,
    high_score: u32,
    clock: Clock,
    warnings: Warnings,
    warnings_given: Vec<String>,
}

impl Session {
    /// A session at frame 0. A host uses `begin`.
    pub fn new(blueprint: &'static Blueprint, replay: Replay) -> Result<Session, Crash> {
        Ok(Session {
            source: if replay.frames > 0 {
                InputSource::Demonstration
            } else {
                InputSource::Player
            },
            timeline: Timeline::new(blueprint, replay)?,
            follower: None,
            lab: Lab::new(blueprint),
            paused: false,
            muted: false,
            notices: Notices::default(),
            takes: Takes::default(),
            hosts_keys: Keys::default(),
            keyboard: Keyboard::default(),
            mouse: None,
            speed: 0,
            has_paused: false,
            quit: false,
            score_counts: false,
            live_frames_to_compare: 0,
            changed_settings: BTreeSet::new(),
            audio: Audio::default(),
            requests: Vec::new(),
            high_score: 0,
            last_frame: None,
            pause_at: None,
            clock: Clock::default(),
            warnings: Warnings::default(),
            warnings_given: Vec::new(),
        })
    }

    /// Gives the saved high score. A run counts only if it is the player's own, from the start,
    /// with the default settings.
    pub fn set_high_score(&mut self, best: u32) {
        (self.high_score, self.score_counts) = (best, self.could_count());
    }

    pub fn could_count(&self) -> bool {
        let mut settings = self.timeline.blueprint().settings.iter().enumerate();
        self.follower.is_none()
            && self.timeline.replay().frames == 0
            && settings.all(|(index, setting)| self.timeline.setting(index) == setting.default)
    }

    pub fn is_finished(&self) -> bool {
        self.quit || self.last_frame.is_some_and(|last| self.timeline.frame() >= last)
    }

    pub fn updates_a_second(&self) -> f64 {
        self.timeline.fps() * 2_f64.powi(self.speed)
    }

    /// Slow motion gives a clock even to a lesson that has none.
    fn has_clock(&self) -> bool {
        self.timeline.blueprint().clock || self.speed < 0
    }

    /// Makes the updates that are due by `now`, which counts from the program's start.
    pub fn play_until(&mut self, now: Duration) -> Result<(), Crash> {
        let rate = self.updates_a_second();
        let due = if self.has_clock() { self.clock.updates_due(now, rate) } else { 1 };
        for _ in 0..due {
            self.tick()?;
        }
        // An early look. The rest waits for the lab, since it would disturb a game with a `static`.
        if self.warnings.repeats.frames_checked() == 0 {
            self.warnings.repeats.check_more(&self.timeline);
        }
        self.give_new_warnings();
        self.notices.move_on_to(now);
        Ok(())
    }

    /// When `play_until` should next be called. With none, nothing happens until there is input.
    pub fn next_picture(&self) -> Option<Duration> {
        match (self.paused, self.has_clock()) {
            (true, _) => self.notices.next_change(),
            (false, true) => Some(self.clock.next_picture(self.updates_a_second())),
            (false, false) => Some(Duration::ZERO),
        }
    }

    /// One tick of the clock.
    pub fn tick(&mut self) -> Result<(), Crash> {
        if self.paused { Ok(()) } else { self.advance(false) }
    }

    /// One frame on: with the recorded keys in the past, and with the keyboard's at the end.
    pub(super) fn advance(&mut self, restart: bool) -> Result<(), Crash> {
        if self.is_finished() {
            return Ok(());
        }
        if restart || self.player_takes_over() {
            if !self.timeline.at_end() {
                self.set_aside(self.take());
            }
            self.timeline.branch();
            self.source = InputSource::Player;
            self.changed_settings.clear();
        }
        if self.source == InputSource::Demonstration
            && self.timeline.at_end()
            && self.player_presses()
        {
            self.source = InputSource::DemonstrationThenPlayer;
        }
        let (keys, text) = (self.keyboard.next_frame(), std::mem::take(&mut self.keyboard.typed));
        if self.timeline.at_end() {
            self.timeline.record(keys, self.mouse, text, restart);
            self.live_frames_to_compare = self.live_frames_to_compare.saturating_sub(1);
            if self.live_frames_to_compare == 0 {
                self.lab.old = OldPaths::default();
            }
        }
        self.timeline.forward()?;
        self.check_sounds();

        let game = &self.timeline.now().game;
        self.audio.sounds.extend(game.sounds());
        if game.is_over() {
            self.offer_score();
        }
        self.pause_if_due();
        // Past the end of its replay, a race has nothing more to show.
        let has_own_end = self.last_frame.or(self.pause_at).is_some();
        self.paused |= self.follower.is_some() && self.demonstration_is_over() && !has_own_end;
        Ok(())
    }

    /// The recording as it is now.
    pub fn take(&self) -> Take {
        let (replay, frame) = (self.timeline.replay().clone(), self.timeline.frame());
        Take { replay, frame, source: self.source }
    }

    /// Keeps a recording that is being replaced, and says how to get it back.
    pub fn set_aside(&mut self, take: Take) {
        self.takes.keep(take);
        let button = tr!("The old recording is kept. To bring it back, press “undo” in the lab.");
        let key = with_users_keys(&Key::from(UNDO_KEY).label());
        let both = tr!(
            "The old recording is kept. To bring it back, press {key} or the lab's “undo”.",
            key
        );
        let has_key = !self.lab.is_touch && !self.games_keys().contains(UNDO_KEY);
        self.notices.replace_news_of_takes(if has_key { both } else { button });
    }

    /// At the end of a replay file, unless the player is pressing a key to go on from there.
    pub(super) fn demonstration_is_over(&self) -> bool {
        self.source == InputSource::Demonstration
            && self.timeline.at_end()
            && !self.player_presses()
    }

    /// In the past, a press of one of the lesson's keys starts a new future.
    fn player_takes_over(&self) -> bool {
        let is_open = self.has_paused || self.timeline.frame() < self.timeline.seen();
        is_open && !self.timeline.at_end() && self.player_presses()
    }

    /// Only the lesson's keys count, or the Alt of Alt-Tab would wipe out the recording.
    fn player_presses(&self) -> bool {
        use Scancode::{A, D, Down, Left, Right, S, Space, Up, W};
        !self.keyboard.typed.is_empty()
            || self.keyboard.presses().any(|key| {
                let asked = self.timeline.usage();
                [Left, Right, Up, Down, W, A, S, D, Space].map(Key::from).contains(&key)
                    || asked.keys.contains(key)
                    || (asked.mouse && key.is_mouse_button())
            })
    }

    pub(super) fn pause_if_due(&mut self) {
        self.paused |= self.pause_at.take_if(|frame| *frame <= self.timeline.frame()).is_some();
    }

    /// The host calls this too, as the player leaves.
    pub fn offer_score(&mut self) {
        let score = self.timeline.now().game.score().unwrap_or(0);
        if self.score_counts && score > self.high_score {
            self.high_score = score;
            self.requests.push(Request::KeepScore(score));
        }
    }

    /// For the end of a run, which may have had no spare moments to do this in.
    pub fn check_that_it_repeats(&mut self) {
        self.warnings.repeats.check_the_rest(&self.timeline, FRAMES_CHECKED_AT_THE_END);
    }

    /// Does a little of the work that makes rewinding quick and honest. The host calls it in spare
    /// moments, for as long as it returns true.
    pub fn work_ahead(&mut self) -> bool {
        let leader = &mut self.timeline;
        let for_follower = |follower: &mut Follower, leader| {
            follower.search(leader) || follower.timeline.work_ahead()
        };
        (self.paused || self.lab.open)
            && (leader.work_ahead()
                || self.follower.as_mut().is_some_and(|follower| for_follower(follower, leader))
                || self.warnings.repeats.check_more(leader))
    }

    fn give_new_warnings(&mut self) {
        for warning in self.warnings.new_warnings(&self.timeline) {
            self.warn(warning);
        }
    }

    /// Shows a warning beside the game, and asks the host to pass it on. None is given twice.
    pub fn warn(&mut self, warning: String) {
        if self.warnings_given.contains(&warning) {
            return;
        }
        self.warnings_given.push(warning.clone());
        self.notices.add(warning.clone());
        self.requests.push(Request::Warn(warning));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.give_new_warnings();
        std::mem::take(&mut self.requests)
    }

    pub fn take_audio(&mut self) -> Audio {
        let music = self.timeline.now().game.background_music();
        Audio { music, paused: self.paused, muted: self.muted, ..std::mem::take(&mut self.audio) }
    }

    pub fn view_size(&self) -> DVec2 {
        self.lab.layout().size
    }

    /// What the window shows.
    pub fn view(&mut self) -> Result<View, Crash> {
        self.update_lab(Some(self.notices.on_show()))?;
        let view = self.lab.window_view(Games::new(&self.timeline, &self.follower))?;
        view.layers.iter().for_each(|layer| self.check_shapes(&layer.shapes));
        Ok(view)
    }

    /// The game alone at its own size, or with the lab if that is open.
    pub fn screenshot(&mut self) -> Result<View, Crash> {
        self.update_lab(None)?;
        let view = self.lab.screenshot_view(Games::new(&self.timeline, &self.follower))?;
        view.layers.iter().for_each(|layer| self.check_shapes(&layer.shapes));
        Ok(view)
    }

    /// Brings all that is only drawn up to date.
    fn update_lab(&mut self, notices: Option<Vec<String>>) -> Result<(), Crash> {
        if let Some(follower) = &mut self.follower {
            follower.follow(&self.timeline)?;
            follower.search(&self.timeline);
        }
        self.lab.update(Games::new(&self.timeline, &self.follower), self.status(), notices)?;
        let (values, picked) = (&self.lab.values, &self.lab.choices.picked);
        let unknown = picked.iter().find(|key| self.lab.open && values.find(key).is_none());
        if let Some(warning) = unknown.map(|key| warnings::unknown_value(key, values)) {
            self.warn(warning);
        }
        Ok(())
    }

    /// The whole run, as CSV.
    pub fn spreadsheet(&mut self) -> String {
        // A panic here only makes the sheet shorter.
        quietly(|| self.follower.iter_mut().try_for_each(|it| it.follow(&self.timeline))).ok();
        spreadsheet::csv(&self.timeline, self.follower.as_ref())
    }

    fn status(&self) -> Status {
        let Session { paused, speed, muted, high_score, .. } = *self;
        let (can_undo, taken_keys) = (!self.takes.0.is_empty(), self.taken_keys());
        Status { paused, speed, muted, high_score, can_undo, taken_keys }
    }
}
