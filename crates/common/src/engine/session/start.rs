//! How a run starts. The flags, a link, `watch` and the classroom's Run each make one of these.

use super::takes::{InputSource, Takes};
use crate::engine::lab::{Look, Series};
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::{Fitted, Programs, Replay};
use anyhow::Result;
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Start {
    pub replay: Option<Replay>,
    /// Where the replay really ends, if its text has one frame more to hold a last change.
    pub replay_ends_at: Option<u64>,
    /// About the replay's text.
    pub warnings: Vec<String>,
    // Each of these five is the flag of its name.
    pub seed: Option<u64>,
    pub set: Vec<(String, f64)>,
    pub at: Option<u64>,
    pub pause: Option<u64>,
    pub frames: Option<u64>,
    pub look: Look,
    pub playing: Playing,
    pub before: Option<Before>,
    /// Only for a run that goes on in edited code.
    pub old_code: Option<OldCode>,
    pub takes: Takes,
}

/// How the run was being played. What is left out is as in any new session.
#[derive(Clone, Default)]
pub struct Playing {
    /// The last frame that has been shown, if that is past `at`.
    pub seen: u64,
    pub speed: i32,
    pub source: Option<InputSource>,
    pub muted: Option<bool>,
    pub paused: Option<bool>,
    pub has_paused: Option<bool>,
    pub changed_settings: BTreeSet<String>,
}

/// The run as it was before a slider was moved, for the grey path.
#[derive(Clone)]
pub struct Before {
    /// Where the grey path starts.
    pub frame: u64,
    /// Up to this frame it is the start's own run, and after that it is `rest`.
    pub same_until: u64,
    pub rest: Replay,
}

#[derive(Clone, Default)]
pub struct OldCode {
    /// A setting that still had its default takes the new code's.
    pub defaults: Vec<(String, f64)>,
    pub path: Series,
}

impl OldCode {
    pub fn of(blueprint: &Blueprint, path: Series) -> OldCode {
        let defaults = blueprint.settings.iter().map(|it| (it.name.to_string(), it.default));
        OldCode { defaults: defaults.collect(), path }
    }

    fn default_of(&self, name: &str) -> Option<f64> {
        let found = self.defaults.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, default)| *default)
    }
}

impl Start {
    pub fn use_replay(&mut self, text: &str) -> Result<()> {
        let (replay, warnings) = Replay::parse(text.trim_start_matches('\u{feff}'))?;
        (self.replay, self.warnings) = (Some(replay), warnings);
        Ok(())
    }

    /// The run, made ready for the programs. With no replay or seed, it has `new_seed`.
    pub fn run_for(&self, programs: Programs, new_seed: u64) -> Result<(Replay, Fitted)> {
        let mut replay =
            self.replay.clone().unwrap_or(Replay { seed: new_seed, ..Replay::default() });
        replay.seed = self.seed.unwrap_or(replay.seed);
        if let Some(frames) = self.replay_ends_at {
            replay.end_at(replay.frames.min(frames));
        }
        self.fit(replay, programs)
    }

    /// Makes one of its replays ready for the programs.
    pub fn fit(&self, mut replay: Replay, programs: Programs) -> Result<(Replay, Fitted)> {
        if let Some(old) = &self.old_code {
            replay.carry_over_to(&programs.leader.blueprint.settings, &|name| old.default_of(name));
        }
        let mut fitted = programs.fit(&mut replay, &self.set)?;
        fitted.warnings.extend_from_slice(&self.warnings);
        Ok((replay, fitted))
    }
}
