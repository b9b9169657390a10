//! Reads text as any editor saves it, and writes replays.

use crate::engine::desktop::stderr::warn;
use crate::engine::timeline::Replay;
use anyhow::Result;
use std::io::Read;
use std::path::Path;
use support::replace;
use support::toml::{MOST_BYTES, check_size};

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn replay_text(replay: &Replay) -> String {
    let (text, warning) = replay.to_text();
    warning.into_iter().for_each(warn);
    text
}

pub fn save_replay(path: &Path, replay: &Replay) -> Result<()> {
    replace::write(path, replay_text(replay).as_bytes())
}
