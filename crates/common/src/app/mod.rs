//! From the command line to the exit status: everything around the loop.

#[cfg(feature = "bench")]
mod bench;
mod commands;
mod crash;
mod interrupt;
mod options;
mod outputs;
mod program;
mod script;
mod session;

pub use commands::{Command, KEY_HELP, LAB_KEY_HELP, is_recordable};
pub use crash::{Crash, guard, quietly};
pub use program::{Game, Program};
pub use session::Session;

use crate::files::{HighScore, Replay};
use crate::window::Window;
use crate::{game_loop, settings};
use anyhow::{Context, Result};
use interrupt::interrupted;
use options::Options;
use outputs::Outputs;
use script::Script;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

/// Tells the user something. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn say(message: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

pub fn main(program: &'static Program) {
    if let Err(error) = run(program) {
        say(format!("error: {error:#}").trim_end());
        std::process::exit(1);
    }
}

fn run(program: &'static Program) -> Result<()> {
    program.check()?;
    let options = Options::read(program);
    #[cfg(feature = "bench")]
    if std::env::var_os("LAB_BENCH").is_some() {
        return bench::run(program);
    }
    let mut replay = first_replay(program, &options)?;
    let script = options.script.as_deref().map(|path| Script::load(path, program)).transpose()?;
    let outputs = Outputs::check(&options)?;

    crash::install_hook();
    if options.headless {
        interrupt::catch()?;
    }

    let given = replay.frames.min(options.frames.unwrap_or(u64::MAX));
    if options.headless && script.is_none() {
        replay.set_length(options.frames.unwrap_or(given));
        return outputs.save_headless(program, replay, given, options.lab);
    }
    replay.set_length(given);
    let mut session = Session::new(program, replay, options.lab)?;
    session.stop_at(options.frames, options.pause);
    match script {
        Some(script) => outputs.save_scripted(session, &script),
        None => {
            let played = play_in_window(&mut session, &options)?;
            outputs.save_played(session, played)
        }
    }
}

/// The replay that the run starts from. Without `--replay` it has no frames yet.
fn first_replay(program: &Program, options: &Options) -> Result<Replay> {
    let load = || {
        let mut replay = match &options.replay {
            Some(path) => Replay::load(path)?,
            None => Replay { seed: RandomState::new().hash_one(0) >> 1, ..Replay::default() },
        };
        replay.seed = options.seed.unwrap_or(replay.seed);
        replay.fit_to(&program.settings, &options.set)?;
        anyhow::Ok(replay)
    };
    let path = options.replay.clone().unwrap_or_default();
    load().with_context(|| format!("cannot use the replay {}", path.display()))
}

/// Fails if there is no window, or else gives the outcome of playing in it.
fn play_in_window(session: &mut Session, options: &Options) -> Result<Result<()>> {
    let now = session.timeline.now();
    let program = now.program;
    let mut window = Window::open(program.title, session.view_size())?;
    // Not sooner: this starts a thread, and X11 reads its keyboard files far more slowly with two.
    interrupt::catch()?;
    if now.game.score().is_some()
        && let Some(path) = HighScore::path_for(program.name)
    {
        let is_default = |(name, value): &(String, f64)| {
            settings::find(&program.settings, name)
                .is_ok_and(|i| program.settings[i].default == *value)
        };
        let counts = options.replay.is_none() && options.set.iter().all(is_default);
        session.high_score = HighScore::open(path, counts);
    }
    let played = guard("the lesson", 0, || {
        game_loop::run(session, &mut window)?;
        session.offer_score();
        Ok(())
    });
    Ok(played
        .unwrap_or_else(|crash| Err(Crash { frame: session.timeline.frame(), ..crash }.into())))
}
