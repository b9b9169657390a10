//! Plays one replay for the sandbox's judge, as `--headless --trace --report` does on a computer.
//!
//! It sends the trace a line at a time, and then the report. Each starts with the name of its flag.

use super::imports::{self, take_text};
use crate::engine::keyboard::UsageLog;
use crate::engine::runtime::Report;
use crate::engine::runtime::crash::{Crash, Panic, call_in_progress};
use crate::engine::timeline::{Playback, Programs, Replay, trace};
use crate::screen::Screen;
use anyhow::Result;
use language::{Language, with_causes};
use std::cell::{Cell, RefCell};

thread_local! {
    static REPLAY: Cell<Option<String>> = const { Cell::new(None) };
    /// A panic ends the run where it is, so the hook sends this.
    static REPORT: RefCell<Report> = RefCell::default();
}

/// It is called before `main`, and takes the language and the replay.
#[unsafe(no_mangle)]
extern "C" fn start_judging() {
    Language::from_tag(&take_text().unwrap_or_default()).unwrap_or(Language::English).speak();
    REPLAY.set(take_text());
    std::panic::set_hook(Box::new(|panic| {
        let report = REPORT.take();
        let outer = if report.settings.is_empty() { "main" } else { "the lesson" };
        let crash = call_in_progress().or(Some(Crash::new(outer, report.frames)));
        send("report", &Report { crash, panic: Some(Panic::of(panic)), ..report }.to_toml());
    }));
}

/// There is none in a page.
pub fn take_replay() -> Option<String> {
    REPLAY.take()
}

pub fn judge(programs: Programs, replay: &str) {
    REPORT.set(Report::of(programs.leader.blueprint));
    let played = play(programs, replay);
    let error = played.as_ref().err().map(with_causes);
    send("report", &Report { error, ..REPORT.take() }.to_toml());
    // A headless run draws too, to see that the game repeats. So a `draw` that never ends hangs.
    played.iter().for_each(|now| now.game.draw(&mut Screen::new(0)));
}

fn play(programs: Programs, text: &str) -> Result<Playback> {
    let (mut replay, _) = Replay::parse(text)?;
    let fitted = programs.check().and_then(|()| programs.fit(&mut replay, &[]));
    REPORT.with_borrow_mut(|report| match &fitted {
        Ok(fitted) => report.unknown_settings.clone_from(&fitted.unknown),
        Err(error) => report.bad_setting = Some(with_causes(error)),
    });
    fitted?;
    let mut now = Playback::start(programs.leader.blueprint, &replay, &UsageLog::default())?;
    let mut tracer = trace::Tracer::new(&now)?;
    send("trace", &tracer.header());
    while now.number() < replay.frames {
        now.step(&replay)?;
        send("trace", &tracer.row(&now)?);
        REPORT.with_borrow_mut(|report| report.frames = now.number());
    }
    Ok(now)
}

fn send(kind: &str, text: &str) {
    imports::answer(&[kind, text].join(" "));
}
