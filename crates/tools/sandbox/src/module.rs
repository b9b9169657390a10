//! A compiled game, as something that the judge can play replays into.

use crate::interpreter::{self, Ending, Execution, MOST_MEGABYTES};
use anyhow::Result;
use course::exercise::measure::Trace;
use course::exercise::play::{Defaults, Outcome, Playable};
use language::{Language, tr};

const ONE_FRAME: &str = "frames = 1";

/// It plays in the site's player too.
pub struct Module {
    bytes: Vec<u8>,
    loaded: wasmi::Module,
}

impl Module {
    pub fn load(bytes: Vec<u8>) -> Result<Module> {
        Ok(Module { loaded: interpreter::load(&bytes)?, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// `change` is empty, or what `--set` takes.
    fn run(&self, replay: &str, change: &str) -> Result<Execution> {
        course::interrupt::check()?;
        Ok(interpreter::run(&self.loaded, &[Language::current().tag(), replay, change]))
    }
}

impl Playable for Module {
    fn play(&self, replay: &str) -> Result<Outcome> {
        Ok(outcome_of(&self.run(replay, "")?))
    }

    fn defaults(&self) -> Result<Option<Defaults>> {
        let run = self.run(ONE_FRAME, "")?;
        let default = |text: &str| {
            let (name, value) = text.split_once('=')?;
            Some((name.into(), value.parse().ok()?))
        };
        let has_ended = records(&run, "end").next().is_some();
        Ok(has_ended.then(|| records(&run, "default").filter_map(default).collect()))
    }

    fn takes(&self, name: &str, value: f64) -> Result<bool> {
        let run = self.run(ONE_FRAME, &format!("{name}={value}"))?;
        Ok(records(&run, "refused").next().is_none())
    }
}

fn records<'a>(run: &'a Execution, kind: &'a str) -> impl Iterator<Item = &'a str> {
    run.records.iter().filter_map(move |record| record.strip_prefix(kind)?.strip_prefix(' '))
}

fn outcome_of(run: &Execution) -> Outcome {
    let first = |kind| records(run, kind).next();
    if let Ending::OutOfFuel = run.ending {
        return Outcome::hung();
    }
    if first("end").is_some() {
        let trace = Trace::parse(&records(run, "trace").collect::<String>());
        return Outcome::ended(trace, records(run, "unknown").map(String::from).collect());
    }
    if let Some((location, message)) = first("panic").and_then(|text| text.split_once('\n')) {
        if first("start").is_none() {
            return Outcome::panicked_outside_the_game(&format!("{location}:\n{message}"));
        }
        // The first line of a trace is its heading.
        let frames = records(run, "trace").count().saturating_sub(1);
        return Outcome::panicked(frames, location, message);
    }
    if let Some(why) = first("bad_setting") {
        return Outcome::bad_setting(why);
    }
    match (first("error"), &run.ending) {
        (Some(why), _) => Outcome::stopped(why),
        (None, Ending::Returned) => Outcome::without_a_trace(),
        (None, Ending::Aborted) => Outcome::stopped(&tr!(
            "it called `exit`, or needed more than {MOST_MEGABYTES} MB of memory.",
            MOST_MEGABYTES
        )),
        (None, _) => {
            Outcome::stopped(&tr!("a function calls itself for ever, or an array is too large."))
        }
    }
}
