//! What came of one try to build a program.

use crate::cargo::{BUILD_TIME, Messages};
use crate::diagnostics::{self, Diagnostic};
use crate::process::{self, Finished};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

/// Whether the reader sees cargo at work.
#[derive(Clone, Copy)]
pub enum Progress {
    Shown,
    Hidden,
}

impl Progress {
    /// Runs `cargo build`.
    pub fn run(self, build: &mut Command) -> Result<(Finished, Messages)> {
        build.arg("--message-format=json");
        let finished = match self {
            Progress::Shown => process::capture_stdout(build, BUILD_TIME)?,
            Progress::Hidden => process::capture(build.arg("--quiet"), BUILD_TIME)?,
        };
        let messages = Messages::parse(&finished.stdout);
        Ok((finished, messages))
    }
}

#[derive(Default)]
pub struct Attempt {
    pub executable: Option<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
    /// The paths in the crate, if it does not compile.
    pub files: Vec<String>,
    /// Why there is no executable, if no diagnostic says.
    pub other_cause: String,
}

impl Attempt {
    pub fn has_error_in_code(&self) -> bool {
        // The later errors may all follow from the first.
        diagnostics::first_error(&self.diagnostics).is_some_and(Diagnostic::is_error_in_code)
    }

    pub fn complaint(&self) -> String {
        diagnostics::explain(&self.diagnostics, &self.files)
            .unwrap_or(self.other_cause.trim_end().into())
    }

    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        let about_code = self.diagnostics.iter().filter(|found| found.place.is_some());
        about_code.map(|warning| warning.rendered.trim_end())
    }
}
