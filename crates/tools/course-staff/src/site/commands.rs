//! Finds the run in a command line, a picture's directive or a measured number.

use super::player_link::{Playable, PlayerLink};
use anyhow::{Context, Result};
use course::catalog::{Catalog, USUAL};
use course::demo::Demo;
use course::program::Kind;
use course::race::Race;

const MOST_FRAMES_TO_WATCH: usize = 600;

/// What a line of a terminal starts, if that can play in a browser. The reader's own crates
/// and files cannot, and nor can a run that is there for what it prints or saves.
pub fn link_of_command(catalog: &Catalog, line: &str) -> Result<Option<PlayerLink>> {
    match &words_of(line)[..] {
        ["cargo", "run", "-p", _, "--example", rest @ ..] | ["cargo", "run", "-p", rest @ ..] => {
            link_of_program(catalog, rest)
        }
        ["cargo", "course", rest @ ..] => link_of_course_command(catalog, rest),
        _ => Ok(None),
    }
}

/// From the words after `cargo course`.
pub fn link_of_course_command(catalog: &Catalog, words: &[&str]) -> Result<Option<PlayerLink>> {
    match words {
        ["run", name, ..] if !name.starts_with('-') => link_of_program(catalog, &words[1..]),
        ["run", flags @ ..] => link_of_program(catalog, &[&[USUAL], flags].concat()),
        ["race", rest @ ..] => link_of_race(catalog, rest),
        ["demo", number, flags @ ..] => match Demo::find(&catalog.root, number) {
            Ok(demo) => link_of_course_command(catalog, &demo.with_flags(flags)),
            Err(_) => Ok(None),
        },
        _ => Ok(None),
    }
}

/// From `PROGRAM FLAGS`.
fn link_of_program(catalog: &Catalog, words: &[&str]) -> Result<Option<PlayerLink>> {
    let program = words.first().and_then(|name| catalog.of_course(name).ok());
    match program.as_ref().and_then(PlayerLink::of) {
        Some(run) => run.with_flags(catalog, &words[1..]),
        None => Ok(None),
    }
}

fn link_of_race(catalog: &Catalog, words: &[&str]) -> Result<Option<PlayerLink>> {
    let is_ours =
        |race: &Race| [&race.old, &race.new].iter().all(|it| it.program.kind != Kind::Student);
    match Race::parse(catalog, words) {
        Ok((race, flags)) if is_ours(&race) => {
            PlayerLink::new(Playable::Race(race.into())).with_flags(catalog, flags)
        }
        _ => Ok(None),
    }
}

/// From a `picture` comment. A still opens at the frame that it shows, and a film plays.
pub fn link_of_picture(
    catalog: &Catalog,
    request: &str,
    is_still: bool,
) -> Result<Option<PlayerLink>> {
    let words = words_of(request);
    let run = match words.first() {
        Some(&"race") => link_of_course_command(catalog, &words)?,
        _ => link_of_program(catalog, &words)?,
    };
    let Some(mut run) = run else { return Ok(None) };
    if is_still && run.has_script {
        // The script may have gone to any frame, so the run plays.
        run.at = None;
    } else if is_still {
        run.at = run.pause.take().or(run.at).or(run.last_frame()?);
    }
    Ok(Some(run))
}

/// From a measured number: `PROGRAM FLAGS: MEASURE`. It opens at the frame after its `@`, or else at
/// the last that is measured.
/// A measure of a whole run names no frame, so that run plays, if it is short.
pub fn link_of_measure(
    catalog: &Catalog,
    replay: &str,
    request: &str,
) -> Result<Option<PlayerLink>> {
    let (line, measure) = request.split_once(": ").context("its title has no measure")?;
    let words = [&words_of(line)[..], &["--replay", replay, "--lab"]].concat();
    let Some(mut run) = link_of_program(catalog, &words)? else { return Ok(None) };
    let frames = words_of(measure).get(2).and_then(|frames| frames.rsplit("..").next());
    let frames = measure.split_once(" @").map(|(_, frame)| frame).or(frames);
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

/// The words of a command, without its comment.
pub fn words_of(line: &str) -> Vec<&str> {
    line.split_whitespace().take_while(|word| !word.starts_with('#')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: &str = "docs/replays/turtle_leap.toml";

    fn catalog() -> Catalog {
        Catalog::open(testkit::root()).unwrap()
    }

    /// Its player and its fields, as far as the replay.
    fn brief(run: Result<Option<PlayerLink>>) -> Option<String> {
        let address =
            run.unwrap().map(|run| format!("{}#{}", run.playable.name(), run.fragment()))?;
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
            assert_eq!(brief(link_of_command(&catalog(), line)).unwrap(), address);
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
            assert_eq!(brief(link_of_command(&catalog(), line)), None, "{line}");
        }
    }

    #[test]
    fn a_picture_or_a_number_opens_at_its_frame() {
        let catalog = catalog();
        let picture = |flags: &str, is_still| {
            brief(link_of_picture(
                &catalog,
                &format!("turtle_jump --replay {JUMP} {flags}"),
                is_still,
            ))
        };
        assert_eq!(picture("--frames 44", true).unwrap(), "turtle_jump#at=44&replay");
        assert_eq!(picture("", true).unwrap(), "turtle_jump#at=130&replay");
        assert_eq!(picture("--script s.toml", true).unwrap(), "turtle_jump#replay");
        assert_eq!(picture("--frames 44", false).unwrap(), "turtle_jump#pause=44&replay");
        for (measure, fields) in [
            ("x at 30 * -1", "at=30&lab"),
            ("span y 29..60", "at=60&lab&show=heights"),
            ("min y 29..60 * 2 @41", "at=41&lab"),
            ("mean vx * 60", "pause=130&lab"),
        ] {
            let run = link_of_measure(&catalog, JUMP, &format!("turtle_jump: {measure}"));
            assert_eq!(brief(run).unwrap(), format!("turtle_jump#{fields}&replay"));
        }
    }
}
