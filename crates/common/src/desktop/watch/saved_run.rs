//! The run that is handed over: its input, its frame, and which settings the student chose.

use crate::desktop::files::{self, Output};
use crate::runtime::Blueprint;
use crate::settings::{self, Setting};
use crate::timeline::Replay;
use anyhow::Result;
use std::path::Path;
use toml_reader::Value;

const REPLAY: &str = "replay.toml";
const PLACE: &str = "place.toml";

pub struct SavedRun {
    /// With the mouse, whether or not the old code read it.
    pub replay: Replay,
    pub frame: u64,
}

impl SavedRun {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(PLACE).exists()
    }

    pub fn save(mut self, folder: &Path, blueprint: &Blueprint) -> Result<()> {
        let mut text =
            format!("frame = {}\nframes = {}\n[defaults]\n", self.frame, self.replay.frames);
        for Setting { name, default, .. } in &blueprint.settings {
            text += &format!("{name} = {default:?}\n");
        }
        // A slider that was moved at the very end is an event of the frame after it.
        self.replay.frames += 1;
        files::save_replay(&folder.join(REPLAY), &self.replay)?;
        Output::save(&folder.join(PLACE), text.as_bytes())
    }

    /// The run, made fit for the new code. The settings in `set` were given by flags.
    pub fn load(folder: &Path, blueprint: &Blueprint, set: &[(String, f64)]) -> Result<SavedRun> {
        let mut replay = files::load_replay(&folder.join(REPLAY))?;
        toml_reader::read_in_any_case(&files::read_text(&folder.join(PLACE))?, |place| {
            replay.frames = replay.frames.min(place.needed("frames")?.whole()?);
            let old_defaults = place.needed("defaults")?;
            for event in &mut replay.events {
                event.set.retain_mut(|(name, value)| {
                    let Ok(index) = settings::find(&blueprint.settings, name) else { return false };
                    let is_flagged = set.iter().any(|(other, _)| other.eq_ignore_ascii_case(name));
                    let old_default =
                        old_defaults.get(name).and_then(|old| Value::number(old).ok());
                    let was_chosen = is_flagged || old_default != Some(*value);
                    *value = carried_over(&blueprint.settings[index], *value, was_chosen);
                    true
                });
            }
            Ok(SavedRun { replay, frame: place.needed("frame")?.whole()? })
        })
    }
}

/// A value that the student chose stays, as near as the setting now allows. Any other is the
/// default, as it now stands.
fn carried_over(setting: &Setting, value: f64, was_chosen: bool) -> f64 {
    match (was_chosen, setting.is_whole) {
        (false, _) => setting.default,
        (true, true) => value.round().clamp(setting.min, setting.max),
        (true, false) => value.clamp(setting.min, setting.max),
    }
}
