//! Holds the compiler to its time, its memory and its output, in the same way on every system.

use crate::usage::Usage;
use anyhow::Result;
use course::process::Running;
use language::tr;
use std::fs::File;
use std::process::ExitStatus;
use std::time::Duration;

pub const MEGABYTE: u64 = 1_000_000;
const MOST_MESSAGE_BYTES: u64 = 4 * MEGABYTE;
/// How often the compiler is looked at.
const GLANCE: Duration = Duration::from_millis(10);
/// A compiler that has not run for this many looks is waiting for something that will not come.
const MOST_IDLE_GLANCES: u32 = 12_000;

/// What one run of the compiler may take, together with the linker that it starts.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor, so that neither a busy computer nor a closed laptop counts.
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
    /// It stopped working, which no code can make it do.
    Stalled,
}

impl Limits {
    /// Waits for the compiler, which is writing `messages`, and stops it at the first limit.
    pub(crate) fn watch(self, mut compiler: Running, messages: &File) -> Result<Ending> {
        let (mut usage, mut idle_glances) = (Usage::of(&compiler.0), 0);
        let ending = loop {
            if let Some(status) = compiler.wait(GLANCE)? {
                return Ok(Ending::Exited(status));
            }
            let time_before = usage.time();
            usage.measure();
            idle_glances = if usage.time() == time_before { idle_glances + 1 } else { 0 };
            if let Some(why) = self.passed_by(&usage, messages.metadata()?.len()) {
                break Ending::Stopped(why);
            }
            if idle_glances > MOST_IDLE_GLANCES {
                break Ending::Stalled;
            }
        };
        usage.kill_all();
        Ok(ending)
    }

    fn passed_by(self, usage: &Usage, message_bytes: u64) -> Option<String> {
        if usage.time() > self.time {
            Some(tr!(
                "compiling took more than {seconds} seconds. Look for a macro or a `const` that \
                 never ends",
                seconds = self.time.as_secs_f64()
            ))
        } else if usage.bytes() > self.megabytes * MEGABYTE {
            Some(tr!(
                "compiling took more than {megabytes} MB of memory. Look for a huge array, or a \
                 macro that never ends",
                megabytes = self.megabytes
            ))
        } else if message_bytes > MOST_MESSAGE_BYTES {
            Some(tr!("the compiler had too much to say. Look for a macro that repeats a mistake"))
        } else {
            None
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::process::Command;
    use testkit::{Folder, assert_has};

    /// Watches a shell in the compiler's place, and gives the limit that it passed.
    fn limit_passed(script: &str, time: Duration, megabytes: u64) -> Option<String> {
        let folder = Folder::new();
        let messages = File::open(folder.write("messages", "")).unwrap();
        let shell = Running(Command::new("bash").args(["-c", script]).spawn().unwrap());
        match (Limits { time, megabytes }).watch(shell, &messages).unwrap() {
            Ending::Stopped(why) => Some(why),
            Ending::Exited(_) | Ending::Stalled => None,
        }
    }

    #[test]
    fn only_the_time_for_which_it_runs_is_counted() {
        assert_eq!(limit_passed("sleep 1", Duration::from_millis(300), 1000), None);
    }

    #[test]
    fn the_program_that_it_starts_is_counted_too() {
        let busy = "(while ((SECONDS < 20)); do :; done); true";
        let why = limit_passed(busy, Duration::from_millis(300), 1000);
        assert_has(&why.unwrap(), &["0.3 seconds"]);

        let large = "(printf -v text %60000000s; sleep 5; true); true";
        assert_has(&limit_passed(large, Duration::MAX, 40).unwrap(), &["40 MB"]);
    }
}
