//! Plays one replay for the sandbox's judge, as `--headless --trace --report` does on a computer.
//!
//! What happens is sent as records, each a kind, a space and a text. They are read by
//! `crates/tools/sandbox/src/module.rs`.

use super::imports::{self, take_text};
use crate::keyboard::UsageLog;
use crate::screen::Screen;
use crate::timeline::{Playback, Programs, Replay, trace};
use anyhow::Result;
use language::{Language, with_causes};
use std::cell::Cell;

thread_local! {
    static REQUEST: Cell<Option<Request>> = const { Cell::new(None) };
}

pub struct Request {
    replay: String,
    /// Empty, or `NAME=VALUE`.
    change: String,
}

/// It is called before `main`, and takes the language, the replay and the change.
#[unsafe(no_mangle)]
extern "C" fn start_judging() {
    let [tag, replay, change] = std::array::from_fn(|_| take_text().unwrap_or_default());
    Language::from_tag(&tag).unwrap_or(Language::English).speak();
    REQUEST.set(Some(Request { replay, change }));
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        let location = panic.location().map(ToString::to_string).unwrap_or_default();
        record("panic", &format!("{location}\n{message}"));
    }));
}

/// There is none in a page.
pub fn take_request() -> Option<Request> {
    REQUEST.take()
}

impl Request {
    pub fn carry_out(self, programs: Programs) {
        record("start", "");
        let played = self
            .fitted_replay(programs)
            .and_then(|replay| play(programs, &replay).map_err(|error| ("error", error)));
        if let Err((kind, error)) = played {
            record(kind, &with_causes(&error));
        }
    }

    /// An error comes with the kind of its record.
    fn fitted_replay(&self, programs: Programs) -> Result<Replay, (&'static str, anyhow::Error)> {
        let change = (!self.change.is_empty()).then(|| programs.parse_change(&self.change));
        let change = change.transpose().map_err(|error| ("refused", error))?;
        programs.check().map_err(|error| ("bad_setting", error))?;
        let (mut replay, _) = Replay::parse(&self.replay).map_err(|error| ("error", error))?;
        let fitted = programs.fit(&mut replay, change.as_slice());
        let unknown = fitted.map_err(|error| ("bad_setting", error))?.unknown;
        unknown.iter().for_each(|name| record("unknown", name));
        Ok(replay)
    }
}

fn play(programs: Programs, replay: &Replay) -> Result<()> {
    let blueprint = programs.leader.blueprint;
    for setting in &blueprint.settings {
        record("default", &format!("{}={}", setting.name, setting.default));
    }
    let mut now = Playback::start(blueprint, replay, &UsageLog::default())?;
    let columns = trace::Columns::of(&now);
    record("trace", columns.header());
    while now.number() < replay.frames {
        now.step(replay)?;
        record("trace", &columns.row(&now));
    }
    record("end", "");
    // A headless run draws too, to see that the game repeats. So a `draw` that never ends hangs.
    now.game.draw(&mut Screen::new(0));
    Ok(())
}

fn record(kind: &str, text: &str) {
    imports::answer(&[kind, text].join(" "));
}
