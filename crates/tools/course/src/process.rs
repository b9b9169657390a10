//! Runs other programs, and never leaves one running.

use crate::interrupt;
use anyhow::{Context, Result};
use language::tr;
use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How often a running program is looked at.
const GLANCE: Duration = Duration::from_millis(2);
/// A longer gap between two looks means that we were not running.
const LONGEST_GLANCE: Duration = Duration::from_millis(100);
/// Ctrl-C reaches a child as it reaches us. This is time for us to hear of it too.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);
/// Something that a program started may hold its pipes open for ever.
const PIPE_PATIENCE: Duration = Duration::from_secs(5);
/// Only the end of what a program prints is kept: an endless loop can print a lot.
const KEPT_BYTES: usize = 4_000_000;

pub struct Finished {
    /// There is none if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs a command in this one's place, so that Ctrl-C and the exit status are its own.
/// It returns only if the command cannot be started.
pub fn hand_over(command: &mut Command) -> anyhow::Error {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let error = {
        interrupt::listen();
        match command.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(1)),
            Err(error) => error,
        }
    };
    anyhow::Error::new(error).context(cannot_run(command))
}

/// Runs a command, and gives what it printed. It is stopped after `limit`, or by Ctrl-C.
pub fn capture(command: &mut Command, limit: Duration) -> Result<Finished> {
    capture_stdout(command.stderr(Stdio::piped()), limit)
}

/// Like `capture`, but the reader sees the command's standard error as it is written.
pub fn capture_stdout(command: &mut Command, limit: Duration) -> Result<Finished> {
    interrupt::listen();
    interrupt::check()?;
    let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut running = Running(started.with_context(|| cannot_run(command))?);
    let (stdout, stderr) = (running.0.stdout.take().map(tail), running.0.stderr.take().map(tail));
    let status = running.wait(limit)?;
    drop(running);

    let text = |pipe: Option<Receiver<String>>| {
        pipe.and_then(|pipe| pipe.recv_timeout(PIPE_PATIENCE).ok()).unwrap_or_default()
    };
    Ok(Finished { status, stdout: text(stdout), stderr: text(stderr) })
}

fn cannot_run(command: &Command) -> String {
    let program = command.get_program().display();
    tr!("cannot run {program}", program)
}

/// A program that is stopped when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Gives no status if it is still running after `limit`. Time for which this program was
    /// stopped too, as in a closed laptop, does not count.
    pub fn wait(&mut self, limit: Duration) -> Result<Option<ExitStatus>> {
        let (mut status, mut waited) = (None, Duration::ZERO);
        while status.is_none() && waited < limit {
            let start = Instant::now();
            std::thread::sleep(GLANCE);
            waited += start.elapsed().min(LONGEST_GLANCE);
            status = self.0.try_wait()?;
            if status.is_some_and(|status| status.code().is_none()) {
                std::thread::sleep(SIGNAL_DELAY);
            }
            interrupt::check()?;
        }
        Ok(status)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Reads a pipe to its end, and sends the last of it.
fn tail(mut pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        while pipe.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut bytes).is_ok_and(|n| n > 0) {
            bytes.drain(..bytes.len().saturating_sub(KEPT_BYTES));
        }
        sender.send(String::from_utf8_lossy(&bytes).into_owned()).ok();
    });
    receiver
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn time_for_which_we_are_stopped_does_not_count() {
        let closed_lid = "sleep 0.05; kill -STOP $PPID; sleep 2; kill -CONT $PPID; sleep 0.05";
        let run = capture(Command::new("sh").args(["-c", closed_lid]), Duration::from_millis(1500));
        assert!(run.unwrap().succeeded());
    }
}
