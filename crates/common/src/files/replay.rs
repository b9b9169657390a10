//! A replay: the seed, keys and settings that decide a run.

use super::{MOST_BYTES, Whole, check_format, parse_toml, read_text};
use crate::app::{is_recordable, say};
use crate::input::Keys;
use crate::{Scancode, Setting, settings};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Over 11 hours at 240 fps.
const MOST_FRAMES: u64 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub seed: u64,
    pub frames: u64,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    pub frame: u64,
    pub keys: Option<Keys>,
    pub set: Vec<(String, f64)>,
    pub restart: bool,
}

impl Event {
    pub fn at(frame: u64) -> Event {
        Event { frame, ..Event::default() }
    }

    pub fn value_of(&self, name: &str) -> Option<f64> {
        self.set.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| *value)
    }

    pub fn put(&mut self, name: &str, value: f64) {
        match self.set.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.set.push((name.to_string(), value)),
        }
    }

    /// One line of the file, or nothing for an event that does nothing.
    fn line(&self) -> Option<String> {
        let mut fields = Vec::new();
        if let Some(keys) = self.keys {
            fields.push(format!("keys = {:?}", keys.names()));
        }
        if !self.set.is_empty() {
            let set = self.set.iter().map(|(name, value)| format!("{name} = {value:?}"));
            fields.push(format!("set = {{ {} }}", set.collect::<Vec<_>>().join(", ")));
        }
        if self.restart {
            fields.push("restart = true".to_string());
        }
        let line = || format!("  {{ frame = {}, {} }},\n", self.frame, fields.join(", "));
        (!fields.is_empty()).then(line)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayFile {
    format: Option<Whole>,
    #[serde(default)]
    seed: Whole,
    frames: Whole,
    #[serde(default)]
    events: Vec<EventLine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EventLine {
    frame: Whole,
    keys: Option<Vec<String>>,
    #[serde(default)]
    set: BTreeMap<String, f64>,
    #[serde(default)]
    restart: bool,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Replay> {
        read_text(path).and_then(|text| Replay::parse(&text))
    }

    pub fn parse(text: &str) -> Result<Replay> {
        let file = parse_toml::<ReplayFile>(text);
        if file.as_ref().map_or(true, |file| file.format.is_some_and(|format| format.0 != 1)) {
            check_format(text)?;
        }
        let ReplayFile { seed: Whole(seed), frames: Whole(frames), events, .. } = file?;
        ensure!(frames <= MOST_FRAMES, "frames = {frames} is over the limit of {MOST_FRAMES}");

        let mut replay = Replay { seed, frames, events: Vec::with_capacity(events.len()) };
        let mut passed_over = BTreeSet::new();
        for EventLine { frame: Whole(frame), keys, set, restart } in events {
            let last = replay.events.last().map_or(0, |event| event.frame);
            ensure!((1..=frames).contains(&frame), "frame {frame} is outside 1 to {frames}");
            ensure!(frame > last, "frame {frame} comes after frame {last}: frames must increase");
            let keys = keys.map(|names| parse_keys(&names, &mut passed_over)).transpose();
            let keys = keys.with_context(|| format!("frame {frame}"))?;
            if let Some(name) = set.keys().find(|name| !settings::is_name(name)) {
                bail!("frame {frame}: `{name}` is not a setting's name: use a-z, 0-9 and _");
            }
            replay.events.push(Event { frame, keys, set: set.into_iter().collect(), restart });
        }
        for name in passed_over {
            let hint = if name == "r" { " (write `restart = true`)" } else { "" };
            say(format!("warning: the replay's key `{name}` never reaches a lesson{hint}"));
        }
        Ok(replay)
    }

    /// Makes this replay ready for a program: `overrides` win over all that it sets, its values
    /// are checked, and frame 1 sets everything. Settings of other programs stay, unused.
    pub fn fit_to(&mut self, known: &[Setting], overrides: &[(String, f64)]) -> Result<()> {
        let overrides = Event { set: overrides.to_vec(), ..Event::default() };
        let mut unknown = BTreeMap::new();
        for event in &mut self.events {
            event.set.retain(|(name, _)| overrides.value_of(name).is_none());
            for (name, value) in &event.set {
                match settings::find(known, name) {
                    Ok(index) => known[index].check(*value),
                    Err(error) => {
                        unknown.insert(name.clone(), error);
                        ensure!(value.is_finite(), "frame {}: {name} = {value}", event.frame);
                        Ok(())
                    }
                }
                .with_context(|| format!("frame {}", event.frame))?;
            }
        }
        for error in unknown.values() {
            say(format!("warning: part of the replay is not used: {error}"));
        }

        if self.events.first().is_none_or(|event| event.frame != 1) {
            self.events.insert(0, Event::at(1));
        }
        let first = &mut self.events[0];
        for Setting { name, default, .. } in known {
            first.put(name, overrides.value_of(name).or(first.value_of(name)).unwrap_or(*default));
        }
        Ok(())
    }

    /// Cuts the run short, or makes it longer with no key held.
    pub fn set_length(&mut self, frames: u64) {
        self.events.retain(|event| event.frame <= frames.max(1));
        let held = self.events.iter().rev().find_map(|event| event.keys).unwrap_or_default();
        if frames > self.frames && held != Keys::default() {
            self.events.push(Event { keys: Some(Keys::default()), ..Event::at(self.frames + 1) });
        }
        self.frames = frames;
    }

    /// The file's text. A run past the limits is cut there, so that what is written can be read.
    pub fn to_text(&self) -> String {
        const HEADER_ROOM: usize = 100;
        let mut frames = self.frames.min(MOST_FRAMES);
        let mut lines = String::new();
        for event in &self.events {
            let line = event.line().unwrap_or_default();
            if event.frame > frames || lines.len() + line.len() + HEADER_ROOM > MOST_BYTES {
                frames = frames.min(event.frame - 1);
                break;
            }
            lines += &line;
        }
        if frames < self.frames {
            say(format!(
                "warning: the recording reached a replay's limit and stops at frame {frames}"
            ));
        }
        format!("format = 1\nseed = {}\nframes = {frames}\nevents = [\n{lines}]\n", self.seed)
    }
}

fn parse_keys(names: &[String], passed_over: &mut BTreeSet<String>) -> Result<Keys> {
    let mut keys = Keys::default();
    for name in names {
        let key =
            Some(name.trim()).filter(|name| !name.contains('\0')).and_then(Scancode::from_name);
        match key {
            Some(key) if is_recordable(key) => keys = keys.with(key, true),
            Some(_) => drop(passed_over.insert(name.clone())),
            None => bail!(
                "there is no key {name:?}; keys have SDL's scancode names, \
                 such as left, right, up, down, space, w, a, s, d"
            ),
        }
    }
    Ok(keys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_is_recorded_reads_back() {
        let keys: Keys =
            (0..512).filter_map(Scancode::from_i32).filter(|&k| is_recordable(k)).collect();
        assert!(keys.contains(Scancode::Backslash) && !keys.contains(Scancode::Tab));
        let events = vec![Event { keys: Some(keys), ..Event::at(1) }];
        let replay = Replay { seed: i64::MAX as u64, frames: 1, events };
        assert_eq!(Replay::parse(&replay.to_text()).unwrap(), replay);
    }

    #[test]
    fn a_recording_past_a_limit_is_cut_where_it_can_still_be_read() {
        let long = Replay { frames: MOST_FRAMES + 5, ..Replay::default() };
        assert_eq!(Replay::parse(&long.to_text()).unwrap().frames, MOST_FRAMES);

        let set = vec![("x".repeat(10_000), 1.0)];
        let events =
            (1..=1000).map(|frame| Event { set: set.clone(), ..Event::at(frame) }).collect();
        let text = Replay { seed: 0, frames: 1000, events }.to_text();
        assert!((MOST_BYTES - 20_000..=MOST_BYTES).contains(&text.len()));
        let read = Replay::parse(&text).unwrap();
        assert_eq!(read.frames, read.events.len() as u64);
    }
}
