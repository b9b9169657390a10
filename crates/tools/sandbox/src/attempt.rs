//! One run of the compiler, and whose fault it is if that fails.

use crate::limits::{Ending, Limits};
use anyhow::{Context, Result};
use course::diagnostics::{self, Diagnostic};
use course::process::Running;
use course::{files, interrupt};
use language::tr;
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

/// How the compiler and its linker speak of a full disk, of too many open files, or of being killed.
const WORDS_OF_THE_SYSTEM: [&str; 4] = ["(os error", "No space left", "SIGKILL", "SIGTERM"];

pub struct Attempt {
    pub ending: Ending,
    /// Lines of JSON.
    pub diagnostics: String,
}

pub enum Fault {
    Code,
    Computer,
    /// Such as a crash. It is the code's only if this computer can compile other code.
    Either,
}

impl Attempt {
    pub fn run(rustc: &mut Command, folder: &Path, limits: Limits) -> Result<Attempt> {
        interrupt::check()?;
        let path = folder.join("messages.json");
        let messages = File::create(&path).with_context(|| files::cannot_write(&path))?;
        rustc.arg("--error-format=json").stdin(Stdio::null()).stdout(Stdio::null());
        let started = rustc.stderr(messages.try_clone()?).spawn();
        let compiler = started.with_context(|| tr!("cannot run {program}", program = "rustc"))?;
        let ending = limits.watch(Running(compiler), &messages)?;
        Ok(Attempt { ending, diagnostics: files::read(&path)? })
    }

    /// There is none if it succeeded.
    pub fn fault(&self) -> Option<Fault> {
        let is_of_the_system = |error: &Diagnostic| {
            let says = |words| error.rendered.contains(words);
            error.place.is_none() && WORDS_OF_THE_SYSTEM.into_iter().any(says)
        };
        Some(match (&self.ending, self.first_error()) {
            (Ending::Exited(status), _) if status.success() => return None,
            (_, Some(error)) if error.is_error_in_code() => Fault::Code,
            (Ending::Stopped(_), _) => Fault::Code,
            (Ending::Stalled, _) => Fault::Computer,
            (Ending::Exited(status), _) if was_killed(*status) => Fault::Computer,
            (_, Some(error)) if is_of_the_system(&error) => Fault::Computer,
            _ => Fault::Either,
        })
    }

    pub fn first_error(&self) -> Option<Diagnostic> {
        Diagnostic::parse_all(&self.diagnostics).into_iter().find(|one| one.is_error)
    }

    /// Why it failed, for the teacher.
    pub fn cause(&self) -> String {
        let said = diagnostics::explain(&Diagnostic::parse_all(&self.diagnostics), &[]);
        // Our own message starts with this word.
        let said = said.as_ref().unwrap_or(&self.diagnostics).replace("error: ", "");
        match &self.ending {
            Ending::Exited(status) => format!("rustc: {status}\n{said}"),
            Ending::Stopped(why) => why.clone(),
            Ending::Stalled => tr!("the compiler stopped working"),
        }
    }
}

/// By somebody, or by a system that is short of memory. A crash is another signal.
#[cfg(unix)]
fn was_killed(status: ExitStatus) -> bool {
    /// `SIGHUP`, `SIGINT`, `SIGKILL`, `SIGTERM`, and `SIGXFSZ` for a file past its limit.
    const SIGNALS: [i32; 5] = [1, 2, 9, 15, 25];
    std::os::unix::process::ExitStatusExt::signal(&status).is_some_and(|it| SIGNALS.contains(&it))
}

#[cfg(not(unix))]
fn was_killed(_: ExitStatus) -> bool {
    false
}
