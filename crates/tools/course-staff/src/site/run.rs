//! A run that a page talks about: from its command line to the fields of a player's address.

use anyhow::{Context, Result};
use course::catalog::{Catalog, USUAL};
use course::demo::Demo;
use course::files;
use course::program::{Kind, Program};
use course::race::Race;
use toml_reader::Value;

const MOST_FRAMES_TO_WATCH: usize = 600;

/// What a player plays.
#[derive(Clone)]
pub enum Subject {
    One(Program),
    Race(Box<Race>),
}

impl Subject {
    /// The name of its player's file.
    pub fn name(&self) -> String {
        match self {
            Subject::One(program) => program.name.clone(),
            Subject::Race(race) => race.name(),
        }
    }
}

#[derive(Clone)]
pub struct Run {
    pub subject: Subject,
    replay: Option<String>,
    /// The frame at which it opens, paused.
    pub at: Option<usize>,
    /// The frame up to which it plays.
    pause: Option<usize>,
    /// The flags that are fields too, with any value.
    fields: Vec<(String, String)>,
    /// Whether the lab was worked by a script, which an address cannot hold.
    pub has_script: bool,
}

impl Run {
    /// A program with no flags, if it can play in a browser.
    pub fn of(program: &Program) -> Option<Run> {
        (!program.is_plain_sdl()).then(|| Run::new(Subject::One(program.clone())))
    }

    fn new(subject: Subject) -> Run {
        Run { subject, replay: None, at: None, pause: None, fields: Vec::new(), has_script: false }
    }

    /// What a line of a terminal starts, if that can play in a browser. The reader's own crates
    /// and files cannot, and nor can a run that is there for what it prints or saves.
    pub fn typed(catalog: &Catalog, line: &str) -> Result<Option<Run>> {
        match &words_of(line)[..] {
            ["cargo", "run", "-p", _, "--example", rest @ ..]
            | ["cargo", "run", "-p", rest @ ..] => Run::named(catalog, rest),
            ["cargo", "course", rest @ ..] => Run::of_course(catalog, rest),
            _ => Ok(None),
        }
    }

    /// From the words after `cargo course`.
    pub fn of_course(catalog: &Catalog, words: &[&str]) -> Result<Option<Run>> {
        match words {
            ["run", name, ..] if !name.starts_with('-') => Run::named(catalog, &words[1..]),
            ["run", flags @ ..] => Run::named(catalog, &[&[USUAL], flags].concat()),
            ["race", rest @ ..] => Run::raced(catalog, rest),
            ["demo", number, flags @ ..] => match Demo::find(&catalog.root, number) {
                Ok(demo) => Run::of_course(catalog, &demo.with_flags(flags)),
                Err(_) => Ok(None),
            },
            _ => Ok(None),
        }
    }

    /// From `PROGRAM FLAGS`.
    fn named(catalog: &Catalog, words: &[&str]) -> Result<Option<Run>> {
        let program = words.first().and_then(|name| catalog.of_course(name).ok());
        match program.as_ref().and_then(Run::of) {
            Some(run) => run.with_flags(catalog, &words[1..]),
            None => Ok(None),
        }
    }

    fn raced(catalog: &Catalog, words: &[&str]) -> Result<Option<Run>> {
        let is_ours =
            |race: &Race| [&race.old, &race.new].iter().all(|it| it.program.kind != Kind::Student);
        match Race::parse(catalog, words) {
            Ok((race, flags)) if is_ours(&race) => {
                Run::new(Subject::Race(race.into())).with_flags(catalog, flags)
            }
            _ => Ok(None),
        }
    }

    /// From a `picture` comment. A still opens at the frame that it shows, and a film plays.
    pub fn pictured(catalog: &Catalog, request: &str, is_still: bool) -> Result<Option<Run>> {
        let words = words_of(request);
        let run = match words.first() {
            Some(&"race") => Run::of_course(catalog, &words)?,
            _ => Run::named(catalog, &words)?,
        };
        let Some(mut run) = run else { return Ok(None) };
        if is_still {
            run.at = run.pause.take().or(run.at).or(run.last_frame()?);
        }
        Ok(Some(run))
    }

    /// From a measured number: `PROGRAM FLAGS: MEASURE`. It opens at the last frame that is measured.
    /// A measure of a whole run names no frame, so that run plays, if it is short.
    pub fn measured(catalog: &Catalog, replay: &str, request: &str) -> Result<Option<Run>> {
        let (line, measure) = request.split_once(": ").context("its title has no measure")?;
        let words = [&words_of(line)[..], &["--replay", replay, "--lab"]].concat();
        let Some(mut run) = Run::named(catalog, &words)? else { return Ok(None) };
        let frames = words_of(measure).get(2).and_then(|frames| frames.rsplit("..").next());
        let last = run.pause.take().or(run.last_frame()?);
        match frames.and_then(|frame| frame.parse().ok()) {
            Some(frame) => run.at = Some(frame),
            None if last.is_some_and(|last| last <= MOST_FRAMES_TO_WATCH) => run.pause = last,
            None => run.at = last,
        }
        if measure.starts_with("span y") {
            run.add("show", "heights");
        }
        Ok(Some(run))
    }

    fn with_flags(mut self, catalog: &Catalog, words: &[&str]) -> Result<Option<Run>> {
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
                "--lab" | "--projector" | "--set" | "--seed" | "--show" | "--hide" => {
                    self.add(flag.trim_start_matches('-'), value);
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(self))
    }

    /// Adds a field. A switch has an empty value.
    pub fn add(&mut self, name: &str, value: &str) {
        self.fields.push((name.into(), value.into()));
    }

    fn last_frame(&self) -> Result<Option<usize>> {
        let replay = self.replay.as_deref().unwrap_or_default();
        toml_reader::read_in_any_case(replay, |replay| replay.optional("frames", Value::count))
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

/// The words of a command, without its comment.
pub fn words_of(line: &str) -> Vec<&str> {
    line.split_whitespace().take_while(|word| !word.starts_with('#')).collect()
}

/// A replay's comment may say what happens, and a browser shows the address of a link.
fn without_comments(replay: &str) -> String {
    let lines = replay.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    lines.collect::<Vec<_>>().join("\n")
}

fn encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: &str = "docs/replays/turtle_leap.toml";

    fn catalog() -> Catalog {
        Catalog::open(testkit::root()).unwrap()
    }

    /// Its player and its fields, as far as the replay.
    fn brief(run: Result<Option<Run>>) -> Option<String> {
        let address =
            run.unwrap().map(|run| format!("{}#{}", run.subject.name(), run.fragment()))?;
        Some(address.split("=frames").next()?.into())
    }

    #[test]
    fn flags_become_fields() {
        let replayed = format!("cargo run -p turtle_jump -- --replay {JUMP} --lab --pause 43");
        for (line, address) in [
            ("cargo course run   # a comment", "jumpy_part4#"),
            ("cargo course run --seed=3", "jumpy_part4#seed=3"),
            ("cargo run -p bouncing_ball --example ball_1_stuck", "ball_1_stuck#"),
            ("cargo course run jumpy_part3 --set gravity=8", "jumpy_part3#set=gravity%3D8"),
            (&replayed, "turtle_jump#at=43&lab&replay"),
        ] {
            assert_eq!(brief(Run::typed(&catalog(), line)).unwrap(), address);
        }
    }

    #[test]
    fn what_needs_a_terminal_or_the_readers_files_is_no_run() {
        for line in [
            "cargo course run my_game",
            "cargo course demo",
            "cargo course race my_game jumpy_part4",
            "cargo course race jumpy_part4 --headless --frames 9",
            "cargo course list",
            "cargo run -p bouncing_ball --example ball_0_window",
            "cargo run -p jumpy_part4 -- --replay run.toml",
            "cargo run -p jumpy_part4 -- --headless --frames 3",
            "cargo run -p jumpy_part4 -- -h",
        ] {
            assert_eq!(brief(Run::typed(&catalog(), line)), None, "{line}");
        }
    }

    #[test]
    fn a_picture_or_a_number_opens_at_its_frame() {
        let catalog = catalog();
        let picture = |flags: &str, is_still| {
            brief(Run::pictured(
                &catalog,
                &format!("turtle_jump --replay {JUMP} {flags}"),
                is_still,
            ))
        };
        assert_eq!(picture("--frames 44", true).unwrap(), "turtle_jump#at=44&replay");
        assert_eq!(picture("", true).unwrap(), "turtle_jump#at=130&replay");
        assert_eq!(picture("--frames 44", false).unwrap(), "turtle_jump#pause=44&replay");
        for (measure, fields) in [
            ("x at 30 * -1", "at=30&lab"),
            ("span y 29..60", "at=60&lab&show=heights"),
            ("max vx * 60", "pause=130&lab"),
        ] {
            let run = Run::measured(&catalog, JUMP, &format!("turtle_jump: {measure}"));
            assert_eq!(brief(run).unwrap(), format!("turtle_jump#{fields}&replay"));
        }
    }
}
