//! Holds the compiler to its time, its memory and its output, in the same way on every system.

use anyhow::Result;
use course::interrupt;
use course::process::Running;
use language::tr;
use std::fs::File;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub const MEGABYTE: u64 = 1_000_000;
const MOST_MESSAGE_BYTES: u64 = 4 * MEGABYTE;
/// How often the compiler is looked at.
const GLANCE: Duration = Duration::from_millis(10);

/// What one run of the compiler may take.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: Duration::from_secs(20), megabytes: 1000 }
    }
}

pub enum Ending {
    Exited(ExitStatus),
    /// With the limit that it passed, in words.
    Stopped(String),
}

impl Limits {
    /// Waits for the compiler, which is writing `messages`, and stops it at the first limit.
    pub(crate) fn watch(self, mut compiler: Running, messages: &File) -> Result<Ending> {
        let (start, mut system) = (Instant::now(), System::new());
        let id = Pid::from_u32(compiler.0.id());
        loop {
            if let Some(status) = compiler.wait(GLANCE)? {
                return Ok(Ending::Exited(status));
            }
            interrupt::check()?;
            let why = if start.elapsed() > self.time {
                tr!(
                    "compiling took more than {seconds} seconds. Look for a macro or a `const` \
                     that never ends",
                    seconds = self.time.as_secs_f64()
                )
            } else if memory_of(id, &mut system) > self.megabytes * MEGABYTE {
                tr!(
                    "compiling took more than {megabytes} MB of memory. Look for a huge array, or \
                     a macro that never ends",
                    megabytes = self.megabytes
                )
            } else if messages.metadata()?.len() > MOST_MESSAGE_BYTES {
                tr!("the compiler had too much to say. Look for a macro that repeats a mistake")
            } else {
                continue;
            };
            return Ok(Ending::Stopped(why));
        }
    }
}

fn memory_of(id: Pid, system: &mut System) -> u64 {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, wanted);
    system.process(id).map_or(0, |process| process.memory())
}
