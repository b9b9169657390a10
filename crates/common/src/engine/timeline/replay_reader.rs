//! Reads a replay's text. `docs/reference.md` has the format.

use super::origin::Origin;
use super::replay::{Event, MOST_FRAMES, Replay, old_name};
use crate::engine::keyboard::{Key, Keys};
use crate::{DVec2, settings};
use anyhow::{Context, Result, ensure};
use language::{shortened, tr};
use support::toml::Value;

/// Format 2 added the mouse, format 3 both sides of a race, and format 4 the program.
pub const FORMAT: u64 = 4;
const FIELDS: &[&str] =
    &["format", "program", "size", "ranges", "seed", "frames", "race", "old", "events"];

impl Replay {
    /// The replay, and a warning for each of its keys that would never reach a game.
    pub fn parse(text: &str) -> Result<(Replay, Vec<String>)> {
        let mut reader = Reader { text, ..Reader::default() };
        support::toml::read_or_say(&text.to_ascii_lowercase(), plain_words, |file| {
            reader.file(file)
        })?;
        Ok((reader.replay, reader.ignored.iter().map(warning).collect()))
    }
}

/// What the TOML parser expected means nothing to somebody who was sent a file.
fn plain_words(parsers_words: &str) -> String {
    match parsers_words {
        "duplicate key" => language::from_a_library(parsers_words),
        _ => tr!("it is damaged or cut short there, or it is not a replay"),
    }
}

fn warning(key: Key) -> String {
    let (name, why) = (key.name().unwrap_or_default(), key.why_reserved().unwrap_or_default());
    tr!("the replay's key `{name}` never reaches a lesson: {why}", name, why)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    replay: Replay,
    ignored: Keys,
}

impl Reader<'_> {
    fn file(&mut self, file: Value) -> Result<()> {
        let format = file.get("format").map_or(Ok(1), Value::whole)?;
        support::toml::check_format(format, FORMAT)?;
        self.replay.is_race = file.get("race").map_or(Ok(false), Value::switch)?;
        ensure!(
            format > 3 || self.replay.is_race == (format == 3),
            tr!("format 3 and `race = true` go together")
        );
        self.replay.origin = self.origin(file.with_only(FIELDS)?)?;
        let old = |old: Value| self.origin(old.with_only(&["program", "size", "ranges"])?);
        self.replay.old_origin = file.optional("old", old)?.flatten();
        let has_header = file.get("format").and(file.get("seed")).is_some();
        self.replay.is_unnamed_recording = has_header && format < 4 && self.replay.origin.is_none();
        self.replay.seed = file.get("seed").map_or(Ok(0), Value::whole)?;
        let frames = file.needed("frames")?.whole()?;
        ensure!(
            frames <= MOST_FRAMES,
            tr!("frames = {frames} is over the limit of {MOST_FRAMES}", frames, MOST_FRAMES)
        );
        self.replay.frames = frames;
        match file.get("events") {
            Some(events) => events.items()?.try_for_each(|line| self.event(line)),
            None => Ok(()),
        }
    }

    fn origin(&self, table: Value) -> Result<Option<Origin>> {
        let Some(program) = table.optional("program", Value::text)? else { return Ok(None) };
        let range = |field: Value| Ok((name_of(field)?, field.text()?.to_string()));
        let ranges = table.optional("ranges", |ranges| ranges.fields()?.map(range).collect())?;
        let size = <[f64; 2]>::try_from(table.list("size", Value::number)?).ok().map(DVec2::from);
        // It was read in small letters, and a message should show it as it was written.
        let start = self.text.to_ascii_lowercase().find(&format!("{program}\""));
        let program = start.map_or(program, |start| &self.text[start..][..program.len()]).into();
        Ok(Some(Origin { program, size, ranges: ranges.unwrap_or_default() }))
    }

    fn event(&mut self, line: Value) -> Result<()> {
        line.with_only(&["frame", "keys", "mouse", "text", "set", "restart"])?;
        let frame = line.needed("frame")?.whole()?;
        let keys = line.get("keys").map(|names| self.keys(names)).transpose();
        let keys = keys.with_context(|| tr!("frame {frame}", frame))?;
        let set = line.get("set").map_or(Ok(Vec::new()), |set| self.settings(set))?;
        let restart = line.get("restart").map_or(Ok(false), Value::switch)?;
        let text = line.optional("text", |text| text.text_as_written_in(self.text))?;
        let text = text.unwrap_or_default();
        let mut places = line.get("mouse").map_or(Ok(Vec::new()), places)?.into_iter();

        self.add(Event { frame, keys, mouse: places.next(), text, set, restart })?;
        for (frame, place) in (frame + 1..).zip(places) {
            self.add(Event { mouse: Some(place), ..Event::at(frame) })?;
        }
        Ok(())
    }

    fn add(&mut self, event: Event) -> Result<()> {
        let (frame, frames) = (event.frame, self.replay.frames);
        let last = self.replay.events.last().map_or(0, |event| event.frame);
        ensure!(
            (1..=frames).contains(&frame),
            tr!("frame {frame} is outside 1 to {frames}", frame, frames)
        );
        ensure!(
            frame > last,
            tr!("frame {frame} comes after frame {last}: frames must increase", frame, last)
        );
        self.replay.events.push(event);
        Ok(())
    }

    fn settings(&self, table: Value) -> Result<Vec<(String, f64)>> {
        let mut set = Vec::new();
        for field in table.fields()? {
            match field.fields() {
                Ok(olds) if self.replay.is_race && field.name == "old" => {
                    for field in olds {
                        set.push((old_name(&name_of(field)?), field.number()?));
                    }
                }
                _ => set.push((name_of(field)?, field.number()?)),
            }
        }
        Ok(set)
    }

    fn keys(&mut self, names: Value) -> Result<Keys> {
        let mut keys = Keys::default();
        for name in names.items()? {
            let key = Key::parse(name.text()?)?;
            if key.reaches_the_game() {
                keys = keys.with(key, true);
            } else {
                self.ignored = self.ignored.with(key, true);
            }
        }
        Ok(keys)
    }
}

fn name_of(setting: Value) -> Result<String> {
    let name = shortened(setting.name);
    let wrong = || tr!("`{name}` is not a setting's name: use a-z, 0-9 and _", name);
    ensure!(settings::is_name(setting.name), setting.mistake(wrong()));
    Ok(setting.name.to_string())
}

/// `[x, y]`, and then perhaps an x and a y for each of the frames that follow.
fn places(list: Value) -> Result<Vec<DVec2>> {
    let numbers: Vec<_> = list.items()?.map(Value::number).collect::<Result<_>>()?;
    let are_pairs = !numbers.is_empty() && numbers.len() % 2 == 0;
    if !are_pairs || !numbers.iter().all(|number| number.is_finite()) {
        return Err(list.mistake(tr!("`mouse` takes pairs of numbers, such as [120, 45]")));
    }
    Ok(numbers.chunks_exact(2).map(DVec2::from_slice).collect())
}
