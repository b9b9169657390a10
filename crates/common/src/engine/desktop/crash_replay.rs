//! Keeps the run that led to a panic or to an endless loop, and says how to see it again.

use super::files::{self, TraceFile};
use super::outputs::{Outputs, save_trace};
use super::stderr;
use crate::engine::runtime::crash::Crash;
use crate::engine::runtime::output;
use crate::engine::timeline::{Recording, Replay};
use anyhow::Result;
use language::{tr, with_causes};
use std::path::{Path, PathBuf};
use support::replace;

/// The message for a panic. If the run is not `recorded`, it goes in the temporary folder.
pub fn after_panic(crash: Crash, name: &str, replay: &Replay, recorded: Option<&Path>) -> String {
    let name = crash.side.unwrap_or(name);
    let save = || save_in_temporary_folder(&format!("{name}-panic"), replay);
    with_replay_advice(
        &crash.to_string(),
        crash.frame,
        recorded.map_or_else(save, |path| Ok(path.into())),
    )
}

/// What Ctrl-C needs if the game is stuck, and so cannot save anything itself.
pub struct HangHandler {
    pub recording: Recording,
    pub outputs: Outputs,
}

impl HangHandler {
    /// Saves the run that led to `call`, and ends the process.
    pub fn save_and_exit(&self, call: Option<Crash>) -> ! {
        output::set_silent(false);
        replace::remove_drafts();
        let mut replay = self.recording.to_save();
        let own_name = self.recording.programs.leader.blueprint.name;
        let stuck = call.unwrap_or(Crash::new("the lesson", replay.frames));
        let (Crash { place, frame, .. }, name) = (stuck, stuck.side.unwrap_or(own_name));
        // The lab may have been playing on past the end.
        replay.set_length(frame.max(replay.frames));
        let saved = match &self.outputs.record {
            Some(path) => files::save_replay(path, &replay).map(|()| path.clone()),
            None => save_in_temporary_folder(&format!("{name}-stuck"), &replay),
        };

        // Only a run that is known to end is played again.
        let trace = self.outputs.trace.as_ref().filter(|path| !TraceFile::is_stdout(path));
        if let Some(path) = trace.filter(|_| call.is_some() && frame > 0) {
            replay.set_length(frame - 1);
            if let Err(error) = save_trace(path, &self.recording, &replay) {
                stderr::warn(with_causes(&error));
            }
        }
        let place = language::translated(place);
        let what = match call {
            Some(_) => {
                tr!("{place} never ended at frame {frame}: look for an endless loop", place, frame)
            }
            None => {
                tr!("the program did not answer Ctrl-C, and was stopped at frame {frame}", frame)
            }
        };
        stderr::fail(&with_replay_advice(&stuck.describe(what), frame, saved))
    }
}

fn save_in_temporary_folder(stem: &str, replay: &Replay) -> Result<PathBuf> {
    let text = files::replay_text(replay);
    Ok(files::save_numbered(&std::env::temp_dir(), stem, &[("toml", text.as_bytes())])?.remove(0))
}

fn with_replay_advice(what: &str, frame: u64, saved: Result<PathBuf>) -> String {
    match saved {
        Ok(path) => {
            let advice =
                tr!("{what}. To replay up to the frame before, run the program again with", what);
            let (path, before) = (path.display(), frame.saturating_sub(1));
            format!("{advice}\n  --replay \"{path}\" --lab --pause {before}")
        }
        Err(error) => {
            tr!("{what}, and no replay of it was saved: {error}", what, error = with_causes(&error))
        }
    }
}
