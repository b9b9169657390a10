//! A link to a player: what it plays, and the fields that follow its `#`.

use anyhow::Result;
use course::catalog::Catalog;
use course::files;
use course::program::Program;
use course::race::Race;
use support::toml::Value;

/// What a player plays.
#[derive(Clone)]
pub enum Playable {
    One(Program),
    Race(Box<Race>),
}

impl Playable {
    /// The name of its player's file.
    pub fn name(&self) -> String {
        match self {
            Playable::One(program) => program.name.clone(),
            Playable::Race(race) => race.name(),
        }
    }
}

#[derive(Clone)]
pub struct PlayerLink {
    pub playable: Playable,
    replay: Option<String>,
    /// The frame at which it opens, paused.
    pub at: Option<usize>,
    /// The frame up to which it plays.
    pub pause: Option<usize>,
    /// The flags that are fields too, with any value.
    fields: Vec<(String, String)>,
    /// Whether the lab was worked by a script, which a link cannot hold.
    pub has_script: bool,
}

impl PlayerLink {
    /// A program with no flags, if it can play in a browser.
    pub fn of(program: &Program) -> Option<PlayerLink> {
        (!program.is_plain_sdl()).then(|| PlayerLink::new(Playable::One(program.clone())))
    }

    pub fn new(playable: Playable) -> PlayerLink {
        let fields = Vec::new();
        PlayerLink { playable, replay: None, at: None, pause: None, fields, has_script: false }
    }

    /// There is no link if a flag needs a terminal, or a file of the reader's.
    pub fn with_flags(mut self, catalog: &Catalog, words: &[&str]) -> Result<Option<PlayerLink>> {
        let words = words.strip_prefix(&["--"]).unwrap_or(words);
        for group in words.chunk_by(|_, next| !next.starts_with('-')) {
            let given_apart = (group[0], group.get(1).copied().unwrap_or_default());
            let (flag, value) = group[0].split_once('=').unwrap_or(given_apart);
            match flag {
                "--replay" if catalog.root.join(value).is_file() => {
                    self.replay = Some(without_comments(&files::read(&catalog.root.join(value))?));
                }
                "--at" | "--pause" => self.at = value.parse().ok(),
                "--frames" => self.pause = value.parse().ok(),
                "--script" => self.has_script = true,
                "--lab" | "--projector" | "--set" | "--seed" | "--show" | "--hide" | "--plot" => {
                    self.add(flag.trim_start_matches('-'), value);
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(self))
    }

    /// Adds a field. A switch has an empty value.
    pub fn add(&mut self, name: &str, value: &str) {
        let field = (name.into(), value.into());
        if !value.is_empty() || !self.fields.contains(&field) {
            self.fields.push(field);
        }
    }

    pub fn last_frame(&self) -> Result<Option<usize>> {
        let replay = self.replay.as_deref().unwrap_or_default();
        support::toml::read_in_any_case(replay, |replay| replay.optional("frames", Value::count))
    }

    /// What follows the `#` of its player's address.
    pub fn fragment(&self) -> String {
        let frames = [("at", self.at), ("pause", self.pause)].into_iter();
        let frames = frames.filter_map(|(name, frame)| Some(format!("{name}={}", frame?)));
        let replay = self.replay.iter().map(|replay| format!("replay={}", encoded(replay)));
        let fields = self.fields.iter().map(|(name, value)| match &**value {
            "" => name.clone(),
            value => format!("{name}={}", encoded(value)),
        });
        frames.chain(fields).chain(replay).collect::<Vec<_>>().join("&")
    }
}

/// A replay's comment may say what happens, and a browser shows the address of a link.
fn without_comments(replay: &str) -> String {
    let lines = replay.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    lines.collect::<Vec<_>>().join("\n")
}

fn encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}
