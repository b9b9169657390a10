//! A `Start` as text. A plain field means what the flag of that name means.
//!
//! A field with a dot in its name, such as `view.ruler`, holds numbers. Those carry the rest of what
//! was on the screen, and one that is not known is ignored.

use super::start::{Before, Start};
use super::takes::{InputSource, Take};
use crate::DVec2;
use crate::engine::timeline::{MOST_FRAMES, Programs, Replay, Sample};
use anyhow::{Context, Result, bail, ensure};
use language::{Language, shortened, tr};

const FIELDS: &str = "replay, at, pause, lab, set, seed, show, hide, plot, projector, lang";
const NUMBERS_IN_A_SAMPLE: usize = 11;

/// The value of a field. Of two, the later wins.
pub fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = fields.iter().rfind(|(field, _)| field.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}

impl Start {
    pub fn from_link(fields: &[(String, String)], programs: Programs) -> Result<Start> {
        check_it_is_whole(fields)?;
        let mut start = Start::default();
        for (name, value) in fields {
            let name = name.to_ascii_lowercase();
            start
                .take(&name, value, programs)
                .with_context(|| format!("`{}`", shortened(&name)))?;
        }
        Ok(start)
    }

    fn take(&mut self, name: &str, value: &str, programs: Programs) -> Result<()> {
        match name {
            "replay" => self.use_replay(value)?,
            "before" => {
                let (frame, same_until, rest) = numbers_and_replay(value)?;
                self.before = Some(Before { frame, same_until, rest });
            }
            "take" => {
                let (frame, source, replay) = numbers_and_replay(value)?;
                let source =
                    InputSource::from_number(source as usize).unwrap_or(InputSource::Player);
                self.takes.keep(Take { replay, frame, source });
            }
            "at" => self.at = Some(whole_number(value, MOST_FRAMES)?),
            "pause" => self.pause = Some(whole_number(value, MOST_FRAMES)?),
            "seed" => self.seed = Some(whole_number(value, i64::MAX as u64)?),
            "set" => self.set.push(programs.parse_change(value)?),
            "lab" => self.look.open = switch(value)?,
            "projector" => self.look.projector = switch(value)?,
            "show" | "hide" => {
                let choices = &mut self.look.choices;
                value.split(',').try_for_each(|view| choices.set_view(view, name == "show"))?;
            }
            "plot" => value.split(',').for_each(|name| self.look.choices.pick(name)),
            "lang" if Language::from_tag(value).is_none() => bail!(tr!("it must be `en` or `zh`")),
            // These are used before the rest.
            "lang" | "length" => {}
            _ => {
                let unknown = || tr!("there is no such field; the fields are {FIELDS}", FIELDS);
                let (group, name) = name.split_once('.').with_context(unknown)?;
                self.take_numbers(group, name, &numbers(value)?);
            }
        }
        Ok(())
    }

    fn take_numbers(&mut self, group: &str, name: &str, numbers: &[f64]) {
        let playing = &mut self.playing;
        let samples = || numbers.as_chunks().0.iter().map(sample_from).collect();
        match (group, name, numbers) {
            ("run", "old_path", _) => self.old_code.get_or_insert_default().path.body = samples(),
            ("old_path", ..) => {
                self.old_code.get_or_insert_default().path.named.push((name.into(), samples()));
            }
            _ if !numbers.iter().all(|number| number.is_finite()) => {}
            ("view", ..) => self.look.set_field(name, numbers),
            ("changed", ..) => drop(playing.changed_settings.insert(name.into())),
            ("default", _, &[value]) => {
                self.old_code.get_or_insert_default().defaults.push((name.into(), value));
            }
            ("run", "end", &[frame]) => self.replay_ends_at = Some(frame as u64),
            ("run", "seen", &[frame]) => playing.seen = frame as u64,
            ("run", "speed", &[speed]) => playing.speed = speed as i32,
            ("run", "source", &[index]) => {
                playing.source = InputSource::from_number(index as usize)
            }
            ("run", "muted", &[on]) => playing.muted = Some(on != 0.0),
            ("run", "paused", &[on]) => playing.paused = Some(on != 0.0),
            ("run", "has_paused", &[on]) => playing.has_paused = Some(on != 0.0),
            _ => {}
        }
    }

    /// The names and values that `from_link` takes.
    pub fn to_link(&self) -> Vec<(String, String)> {
        let (replay, look) = (self.replay.clone().unwrap_or_default(), &self.look);
        let text = text_of(&replay);
        let mut fields = Vec::new();
        let mut add = |name: &str, value: String| fields.push((name.to_string(), value));
        add("length", text.len().to_string());
        add("at", self.at.unwrap_or(0).to_string());
        for (name, is_on) in [("lab", look.open), ("projector", look.projector)] {
            is_on.then(|| add(name, String::new()));
        }
        for (name, on) in [("show", true), ("hide", false)] {
            let views = look.choices.views_switched(on);
            (!views.is_empty()).then(|| add(name, views.join(",")));
        }
        let picked = &look.choices.picked;
        (!picked.is_empty()).then(|| add("plot", picked.join(",")));
        add("lang", Language::current().tag().to_string());
        for (name, numbers) in self.fields_of_numbers() {
            add(&name, Vec::from_iter(numbers.iter().map(f64::to_string)).join(","));
        }
        if replay.has_change_after_end() {
            add("run.end", replay.frames.to_string());
        }
        if let Some(Before { frame, same_until, rest }) = &self.before {
            add("before", format!("{frame},{same_until},{}", text_of(rest)));
        }
        for Take { replay, frame, source } in &self.takes.0 {
            add("take", format!("{frame},{},{}", *source as u8, text_of(replay)));
        }
        add("replay", text);
        fields
    }

    fn fields_of_numbers(&self) -> Vec<(String, Vec<f64>)> {
        let (playing, views) = (&self.playing, self.look.fields().into_iter());
        let mut fields = Vec::from_iter(views.map(|(name, it)| (format!("view.{name}"), it)));
        for (name, number) in [
            ("seen", (playing.seen > 0).then_some(playing.seen as f64)),
            ("speed", (playing.speed != 0).then_some(playing.speed.into())),
            ("source", playing.source.map(|source| (source as u8).into())),
            ("muted", playing.muted.map(f64::from)),
            ("paused", playing.paused.map(f64::from)),
            ("has_paused", playing.has_paused.map(f64::from)),
        ] {
            fields.extend(number.map(|number| (format!("run.{name}"), vec![number])));
        }
        fields.extend(playing.changed_settings.iter().map(|it| (format!("changed.{it}"), vec![])));
        if let Some(old) = &self.old_code {
            let defaults = old.defaults.iter();
            fields.extend(defaults.map(|(name, it)| (format!("default.{name}"), vec![*it])));
            let flat = |samples: &[Sample]| samples.iter().flat_map(numbers_of).collect();
            fields.push(("run.old_path".into(), flat(&old.path.body)));
            let named = old.path.named.iter();
            fields.extend(named.map(|(key, it)| (format!("old_path.{key}"), flat(it))));
        }
        fields
    }
}

fn numbers_and_replay(text: &str) -> Result<(u64, u64, Replay)> {
    let mut parts = text.splitn(3, ',');
    let mut next = || parts.next().unwrap_or_default();
    let (first, second) = (whole_number(next(), MOST_FRAMES)?, whole_number(next(), MOST_FRAMES)?);
    Ok((first, second, Replay::parse(next())?.0))
}

fn numbers(text: &str) -> Result<Vec<f64>> {
    let numbers = text.split_terminator(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<_>>().with_context(|| tr!("it takes numbers, with commas between"))
}

/// The first part of a replay may be a replay too. So a link that we make starts with the length
/// of its replay, and ends with the replay.
fn check_it_is_whole(fields: &[(String, String)]) -> Result<()> {
    let Some(length) = field(fields, "length") else { return Ok(()) };
    let arrived = field(fields, "replay").map_or(0, str::len);
    ensure!(
        length.parse().is_ok_and(|length: usize| length <= arrived),
        tr!("it has been cut short. Ask for the whole link, or for the replay as a file")
    );
    Ok(())
}

fn whole_number(text: &str, most: u64) -> Result<u64> {
    let digits =
        text.trim().split_once('.').filter(|(_, zeros)| zeros.trim_matches('0').is_empty());
    let number = digits.map_or(text.trim(), |(digits, _)| digits).parse().ok();
    let text = shortened(text);
    let wrong = || tr!("`{text}` is not a whole number from 0 to {most}", text, most);
    number.filter(|&number| number <= most).with_context(wrong)
}

fn switch(text: &str) -> Result<bool> {
    match text.to_ascii_lowercase().as_str() {
        "" | "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => bail!(tr!("it takes no value, or else 0 or 1")),
    }
}

/// Its TOML, shorter: each space takes three letters of a link. Those in a key's name stay.
fn text_of(replay: &Replay) -> String {
    let (toml, _) = replay.to_text();
    let parts = toml.trim_end().split('"').enumerate().map(|(index, part)| match index % 2 {
        0 => part.replace(",\n", ",").replace(' ', ""),
        _ => part.to_string(),
    });
    parts.collect::<Vec<_>>().join("\"")
}

fn numbers_of(&sample: &Sample) -> [f64; NUMBERS_IN_A_SAMPLE] {
    let Sample { frame, time, position: p, velocity: v, acceleration: a, .. } = sample;
    let [wrapped_x, wrapped_y] = sample.wrapped.map(f64::from);
    [
        frame as f64,
        time,
        p.x,
        p.y,
        v.x,
        v.y,
        a.x,
        a.y,
        wrapped_x,
        wrapped_y,
        sample.restarted.into(),
    ]
}

fn sample_from(numbers: &[f64; NUMBERS_IN_A_SAMPLE]) -> Sample {
    let [frame, time, x, y, vx, vy, ax, ay, wrapped_x, wrapped_y, restarted] = *numbers;
    Sample {
        frame: frame as u64,
        time,
        position: DVec2::new(x, y),
        velocity: DVec2::new(vx, vy),
        acceleration: DVec2::new(ax, ay),
        wrapped: [wrapped_x != 0.0, wrapped_y != 0.0],
        restarted: restarted != 0.0,
    }
}
