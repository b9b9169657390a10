//! Reads a replay's text. `docs/reference.md` has the format.

use super::replay::{Event, MOST_FRAMES, Replay};
use crate::keyboard::{Key, Keys};
use crate::{DVec2, Scancode, settings};
use anyhow::{Context, Result, ensure};
use language::{shortened, tr};
use toml_reader::Value;

/// Format 2 added the mouse.
const NEWEST_FORMAT: u64 = 2;

impl Replay {
    /// The replay, and a warning for each of its keys that would never reach a game.
    pub fn parse(text: &str) -> Result<(Replay, Vec<String>)> {
        let mut reader = Reader::default();
        toml_reader::read_in_any_case(text, |file| reader.file(file))?;
        Ok((reader.replay, reader.ignored.list().into_iter().map(warning).collect()))
    }
}

fn warning(key: Key) -> String {
    let (name, why) = (key.name().unwrap_or_default(), key.why_reserved().unwrap_or_default());
    if key == Scancode::R.into() {
        tr!("the replay's key `r` never reaches a lesson (write `restart = true`)")
    } else {
        tr!("the replay's key `{name}` never reaches a lesson: {why}", name, why)
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    ignored: Keys,
}

impl Reader {
    fn file(&mut self, file: Value) -> Result<()> {
        toml_reader::check_format(file.get("format").map_or(Ok(1), Value::whole)?, NEWEST_FORMAT)?;
        file.with_only(&["format", "seed", "frames", "events"])?;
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

    fn event(&mut self, line: Value) -> Result<()> {
        line.with_only(&["frame", "keys", "mouse", "set", "restart"])?;
        let frame = line.needed("frame")?.whole()?;
        let keys = line.get("keys").map(|names| self.keys(names)).transpose();
        let keys = keys.with_context(|| tr!("frame {frame}", frame))?;
        let set = line.get("set").map_or(Ok(Vec::new()), values)?;
        let restart = line.get("restart").map_or(Ok(false), Value::switch)?;
        let mut places = line.get("mouse").map_or(Ok(Vec::new()), places)?.into_iter();

        self.add(Event { frame, keys, mouse: places.next(), set, restart })?;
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

    fn keys(&mut self, names: Value) -> Result<Keys> {
        let mut keys = Keys::default();
        for name in names.items()? {
            let name = name.text()?;
            let key = Key::named(name).with_context(|| {
                let name = format!("{:?}", shortened(name));
                tr!(
                    "there is no key {name}; keys have SDL's scancode names, \
                     such as left, right, up, down, space, w, a, s, d",
                    name
                )
            })?;
            if key.reaches_the_game() {
                keys = keys.with(key, true);
            } else {
                self.ignored = self.ignored.with(key, true);
            }
        }
        Ok(keys)
    }
}

fn values(table: Value) -> Result<Vec<(String, f64)>> {
    let value = |field: Value| {
        if !settings::is_name(field.name) {
            let name = shortened(field.name);
            return Err(
                field.mistake(tr!("`{name}` is not a setting's name: use a-z, 0-9 and _", name))
            );
        }
        Ok((field.name.to_string(), field.number()?))
    };
    table.fields()?.map(value).collect()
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
