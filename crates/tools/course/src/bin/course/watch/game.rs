//! The program that is being watched, and the orders that it takes.

use anyhow::{Context, Result};
use course::build::Executable;
use course::process::Running;
use course::program::Program;
use language::tr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use support::watch::{END_OF_MESSAGE, FOLDER, HAND_OVER, HANDED_OVER, SHOW};

/// Long enough for a stuck program to notice that it is, and to hand over all the same.
const HANDOVER_TIME: Duration = Duration::from_secs(10);

/// The statuses of a run that has ended in the usual way: well, or with a file that it could not
/// use, or with a mistake in its flags.
const USUAL_STATUSES: [i32; 3] = [0, 1, 2];

pub struct Game(Running);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    HandedOver,
    /// Its own code stopped it from starting, or brought it down.
    Broken,
    /// With this status.
    Closed(i32),
}

impl Game {
    /// If there is a run in `folder`, the game takes it up.
    pub fn start(
        program: &Program,
        built: &Executable,
        flags: &[&str],
        folder: &Path,
    ) -> Result<Game> {
        let mut command = Command::new(&built.path);
        command.args(flags).stdin(Stdio::piped());
        command.env(FOLDER, folder).env("CARGO_MANIFEST_DIR", &program.folder);
        let child =
            command.spawn().with_context(|| tr!("cannot run {name}", name = program.name))?;
        Ok(Game(Running(child)))
    }

    /// Nothing, while it runs.
    pub fn ending(&mut self) -> Result<Option<Ending>> {
        Ok(self.0.0.try_wait()?.map(ending_of))
    }

    /// Puts a message over the game. An empty one takes it away.
    pub fn show(&mut self, text: &str) {
        self.order(&format!("{SHOW}{text}"));
    }

    pub fn hand_over(&mut self) -> Result<Ending> {
        self.order(HAND_OVER);
        Ok(self.0.wait(HANDOVER_TIME)?.map_or(Ending::Broken, ending_of))
    }

    /// Closes it as its close button does, and waits while it saves.
    pub fn close(mut self) -> Result<Ending> {
        // Waiting ends its orders first.
        Ok(ending_of(self.0.0.wait()?))
    }

    fn order(&mut self, order: &str) {
        if let Some(orders) = &mut self.0.0.stdin {
            // This fails only if it has ended, which `ending` will tell.
            orders.write_all(&[order.as_bytes(), &[END_OF_MESSAGE]].concat()).ok();
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(HANDED_OVER) => Ending::HandedOver,
        Some(code) if USUAL_STATUSES.contains(&code) => Ending::Closed(code),
        _ => Ending::Broken,
    }
}
