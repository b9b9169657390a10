//! A compiled game, as something that the judge can play replays into.

use crate::interpreter::{self, Ending, Execution, MOST_MEGABYTES};
use anyhow::Result;
use course::exercise::play::{Outcome, Playable};
use language::{Language, tr};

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
}

impl Playable for Module {
    fn play(&self, replay: &str) -> Result<Outcome> {
        course::interrupt::check()?;
        Ok(outcome_of(&interpreter::run(&self.loaded, &[Language::current().tag(), replay])))
    }
}

fn records<'a>(run: &'a Execution, kind: &'a str) -> impl Iterator<Item = &'a str> {
    run.records.iter().filter_map(move |record| record.strip_prefix(kind)?.strip_prefix(' '))
}

fn outcome_of(run: &Execution) -> Outcome {
    let trace: String = records(run, "trace").collect();
    let reported = records(run, "report").next().and_then(|it| Outcome::reported(it, &trace));
    match (reported, &run.ending) {
        (_, Ending::OutOfFuel) => Outcome::hung(),
        (Some(outcome), _) => outcome,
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
