//! Times the lab after an hour's play. Built only with the feature `bench`; see `crates/tools/bench`.

use crate::engine::lab::Command;
use crate::engine::runtime::Blueprint;
use crate::engine::session::Session;
use crate::engine::timeline::Replay;
use crate::frame::Random;
use crate::input::Input;
use crate::{RngExt, Scancode};
use anyhow::{Context, Result};
use rand::SeedableRng;
use std::time::Instant;

const TRIES: usize = 200;

pub fn run(blueprint: &'static Blueprint) -> Result<()> {
    let mut random = Random::seed_from_u64(1);
    let mut replay = Replay::default();
    replay.fit_to(&blueprint.settings, &[])?;
    let mut session = Session::new(blueprint, replay)?;
    session.lab.open = true;
    session.view()?;

    let before = megabytes()?;
    let fps = session.timeline.fps();
    let frames = 3600 * fps as u64;
    for _ in 0..frames {
        // Busy play: about six changes of key a second.
        if random.random_bool(12.0 / fps) {
            let key = [Scancode::Left, Scancode::Right, Scancode::Space][random.random_range(0..3)];
            let down = Input::KeyDown { key, repeat: false };
            session.handle(if random.random() { down } else { Input::KeyUp(key) })?;
        }
        session.tick()?;
        session.take_audio();
    }
    let grown = megabytes()? - before;

    let mut seek = Vec::new();
    for _ in 0..TRIES {
        seek.push(time(&mut session, Command::Seek(random.random_range(0..frames)))?);
    }
    // Early in the hour, where there is most future to change.
    session.carry_out(Command::Seek(600))?;
    let mut drag = |index: usize| {
        let setting = blueprint.settings[index];
        let value = |_| Command::Set(index, random.random_range(setting.min..=setting.max));
        (0..TRIES).map(value).map(|set| time(&mut session, set)).collect::<Result<Vec<_>>>()
    };
    let (first, fps) = (drag(0)?, drag(blueprint.settings.len() - 1)?);
    println!(
        "| {} | {grown:.1} MB | {} | {} | {} |",
        blueprint.name,
        share(seek),
        share(first),
        share(fps)
    );
    Ok(())
}

/// The seconds from a command to the picture that shows its result, ready to be painted.
fn time(session: &mut Session, command: Command) -> Result<f64> {
    let start = Instant::now();
    session.carry_out(command)?;
    session.view()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median and the worst, as shares of a 60 Hz display's frame.
fn share(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    format!("{:.2} / {:.2}", seconds[TRIES / 2] * 60.0, seconds[TRIES - 1] * 60.0)
}

fn megabytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1000.0)
}
