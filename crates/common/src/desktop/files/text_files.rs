//! Reads text as any editor saves it, and reads and writes replays.

use super::output::Output;
use crate::desktop::stderr::warn;
use crate::timeline::Replay;
use anyhow::Result;
use std::io::Read;
use std::path::Path;
use toml_reader::{MOST_BYTES, check_size};

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn load_replay(path: &Path) -> Result<Replay> {
    let (replay, warnings) = Replay::parse(&read_text(path)?)?;
    warnings.into_iter().for_each(warn);
    Ok(replay)
}

pub fn replay_text(replay: &Replay) -> String {
    let (text, warning) = replay.to_text();
    warning.into_iter().for_each(warn);
    text
}

pub fn save_replay(path: &Path, replay: &Replay) -> Result<()> {
    Output::save(path, replay_text(replay).as_bytes())
}
