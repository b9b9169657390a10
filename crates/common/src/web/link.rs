//! A run as a link. Each field means what the flag of that name means.

use super::imports;
use crate::session::Opening;
use crate::settings;
use crate::timeline::{Fitted, FollowerPlan, MOST_FRAMES, Programs, Replay};
use anyhow::{Context, Result, bail, ensure};
use language::{Language, shortened, tr};

/// Every browser opens a link of this many letters.
pub const LONGEST: usize = 32_000;

const FIELDS: &str = "replay, at, pause, lab, set, seed, show, hide, projector, lang";

/// How a run starts.
#[derive(Clone, Default)]
pub struct Link {
    pub replay: Option<Replay>,
    pub seed: Option<u64>,
    pub set: Vec<(String, f64)>,
    pub opening: Opening,
    pub warnings: Vec<String>,
}

/// A link's run, made ready for the program.
pub struct Start {
    pub replay: Replay,
    pub follower: Option<FollowerPlan>,
    pub warnings: Vec<String>,
}

/// The value of a field. Of two, the later wins.
pub fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = fields.iter().rfind(|(field, _)| field.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.as_str())
}

impl Link {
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
            "replay" => {
                let cause = || tr!("it may have been cut short, since it is not a whole replay");
                self.use_replay(value).with_context(cause)?;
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
            _ => bail!(tr!("there is no such field; the fields are {FIELDS}", FIELDS)),
        }
        Ok(())
    }

    pub fn use_replay(&mut self, text: &str) -> Result<()> {
        let (replay, warnings) = Replay::parse(text.trim_start_matches('\u{feff}'))?;
        (self.replay, self.warnings) = (Some(replay), warnings);
        Ok(())
    }

    pub fn start(&self, programs: Programs) -> Result<Start> {
        let fresh = || Replay { seed: imports::new_seed() as u64, ..Replay::default() };
        let mut replay = self.replay.clone().unwrap_or_else(fresh);
        replay.seed = self.seed.unwrap_or(replay.seed);
        let Fitted { unknown, follower } = programs.fit(&mut replay, &self.set)?;
        let known = &programs.leader.blueprint.settings;
        let unknown = unknown.iter().filter_map(|name| settings::warning_of_unknown(name, known));
        Ok(Start {
            replay,
            follower,
            warnings: self.warnings.iter().cloned().chain(unknown).collect(),
        })
    }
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

/// Has the page put a link together, and says whether it is short enough to use.
pub fn write(replay: &Replay, opening: &Opening) -> bool {
    let replay = without_spaces(&replay.to_text().0);
    imports::start_link();
    imports::add_to_link("length", &replay.len().to_string());
    imports::add_to_link("at", &opening.at.unwrap_or(0).to_string());
    for (name, on) in [("lab", opening.lab), ("projector", opening.projector)] {
        if on {
            imports::add_to_link(name, "");
        }
    }
    for (name, views) in [("show", &opening.show), ("hide", &opening.hide)] {
        if !views.is_empty() {
            imports::add_to_link(name, &views.join(","));
        }
    }
    imports::add_to_link("replay", &replay) <= LONGEST
}

/// The same TOML, shorter: each space takes three letters of a link. Those in a key's name stay.
fn without_spaces(toml: &str) -> String {
    let parts = toml.trim_end().split('"').enumerate().map(|(index, part)| match index % 2 {
        0 => part.replace(",\n", ",").replace(' ', ""),
        _ => part.to_string(),
    });
    parts.collect::<Vec<_>>().join("\"")
}
