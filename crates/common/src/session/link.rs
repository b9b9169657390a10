//! A run as a link. A plain field means what the flag of that name means.
//!
//! A field with a dot in its name, such as `view.ruler`, holds numbers. Those carry the rest of what
//! was on the screen, and one that is not known is ignored.

use super::opening::Opening;
use super::takes::{InputSource, Take, Takes};
use crate::lab::Saved;
use crate::runtime::Blueprint;
use crate::timeline::{Fitted, MOST_FRAMES, Programs, Replay};
use anyhow::{Context, Result, bail, ensure};
use language::{Language, shortened, tr};

const FIELDS: &str = "replay, at, pause, lab, set, seed, show, hide, projector, lang";

/// How a run starts.
#[derive(Clone, Default)]
pub struct Link {
    pub replay: Option<Replay>,
    pub seed: Option<u64>,
    pub set: Vec<(String, f64)>,
    pub opening: Opening,
    pub saved: Saved,
    pub before: Option<Before>,
    /// Only in a handover.
    pub takes: Takes,
    pub warnings: Vec<String>,
}

/// The run as it was before a slider was moved, for the grey path.
#[derive(Clone)]
pub struct Before {
    /// Where the grey path starts.
    pub frame: u64,
    /// Up to this frame it is the link's own run, and after that it is `rest`.
    pub same_until: u64,
    pub rest: Replay,
}

/// The value of a field. Of two, the later wins.
pub fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = fields.iter().rfind(|(field, _)| field.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}

impl Link {
    pub fn to(replay: Replay, opening: Opening) -> Link {
        Link { replay: Some(replay), opening, ..Link::default() }
    }

    pub fn read(fields: &[(String, String)], programs: Programs) -> Result<Link> {
        check_it_is_whole(fields)?;
        let mut link = Link::default();
        for (name, value) in fields {
            let name = name.to_ascii_lowercase();
            link.take(&name, value, programs).with_context(|| format!("`{}`", shortened(&name)))?;
        }
        Ok(link)
    }

    fn take(&mut self, name: &str, value: &str, programs: Programs) -> Result<()> {
        let opening = &mut self.opening;
        let names = value.split(',').map(|name| name.trim().to_string());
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
            "at" => opening.at = Some(whole_number(value, MOST_FRAMES)?),
            "pause" => opening.pause = Some(whole_number(value, MOST_FRAMES)?),
            "seed" => self.seed = Some(whole_number(value, i64::MAX as u64)?),
            "set" => self.set.push(programs.parse_change(value)?),
            "lab" => opening.lab = switch(value)?,
            "projector" => opening.projector = switch(value)?,
            "show" => opening.show.extend(names),
            "hide" => opening.hide.extend(names),
            "lang" if Language::from_tag(value).is_none() => bail!(tr!("it must be `en` or `zh`")),
            // These are used before the rest.
            "lang" | "length" => {}
            _ if name.contains('.') => self.saved.put(name, &numbers(value)?),
            _ => bail!(tr!("there is no such field; the fields are {FIELDS}", FIELDS)),
        }
        Ok(())
    }

    pub fn use_replay(&mut self, text: &str) -> Result<()> {
        let (replay, warnings) = Replay::parse(text.trim_start_matches('\u{feff}'))?;
        (self.replay, self.warnings) = (Some(replay), warnings);
        Ok(())
    }

    /// Marks the run as one for edited code, which may have other defaults than these.
    pub fn add_defaults(&mut self, blueprint: &Blueprint) {
        for setting in &blueprint.settings {
            self.saved.put(&format!("default.{}", setting.name), &[setting.default]);
        }
    }

    /// The run, made ready for the programs. With no replay or seed, it has `new_seed`.
    pub fn run_for(&self, programs: Programs, new_seed: u64) -> Result<(Replay, Fitted)> {
        let mut replay =
            self.replay.clone().unwrap_or(Replay { seed: new_seed, ..Replay::default() });
        replay.seed = self.seed.unwrap_or(replay.seed);
        if let Some(frames) = self.saved.number("run.end") {
            replay.end_at(replay.frames.min(frames as u64));
        }
        self.fit(replay, programs)
    }

    /// Makes one of its replays ready for the programs.
    pub fn fit(&self, mut replay: Replay, programs: Programs) -> Result<(Replay, Fitted)> {
        if self.saved.list("default.fps").is_some() {
            let old_default = |name: &str| self.saved.number(&format!("default.{name}"));
            replay.carry_over_to(&programs.leader.blueprint.settings, &old_default);
        }
        let mut fitted = programs.fit(&mut replay, &self.set)?;
        fitted.warnings.extend_from_slice(&self.warnings);
        Ok((replay, fitted))
    }

    /// The names and values that `read` takes.
    pub fn fields(&self) -> Vec<(String, String)> {
        let (replay, opening) = (self.replay.clone().unwrap_or_default(), &self.opening);
        let text = without_spaces(&replay.to_text().0);
        let mut fields = Vec::new();
        let mut add = |name: &str, value: String| fields.push((name.to_string(), value));
        add("length", text.len().to_string());
        add("at", opening.at.unwrap_or(0).to_string());
        for (name, is_on) in [("lab", opening.lab), ("projector", opening.projector)] {
            is_on.then(|| add(name, String::new()));
        }
        for (name, views) in [("show", &opening.show), ("hide", &opening.hide)] {
            (!views.is_empty()).then(|| add(name, views.join(",")));
        }
        add("lang", Language::current().tag().to_string());
        for (name, numbers) in &self.saved.0 {
            add(name, Vec::from_iter(numbers.iter().map(f64::to_string)).join(","));
        }
        if replay.has_change_after_end() {
            // The text has one frame more, to hold that change.
            add("run.end", replay.frames.to_string());
        }
        if let Some(Before { frame, same_until, rest }) = &self.before {
            add("before", format!("{frame},{same_until},{}", without_spaces(&rest.to_text().0)));
        }
        for Take { replay, frame, source } in &self.takes.0 {
            add(
                "take",
                format!("{frame},{},{}", *source as u8, without_spaces(&replay.to_text().0)),
            );
        }
        add("replay", text);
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

/// The same TOML, shorter: each space takes three letters of a link. Those in a key's name stay.
fn without_spaces(toml: &str) -> String {
    let parts = toml.trim_end().split('"').enumerate().map(|(index, part)| match index % 2 {
        0 => part.replace(",\n", ",").replace(' ', ""),
        _ => part.to_string(),
    });
    parts.collect::<Vec<_>>().join("\"")
}
