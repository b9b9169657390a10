//! What becomes of a crate in the sandbox.

use crate::module::Module;
use crate::problem::Problem;
use anyhow::Result;
use course::diagnostics::{self, Diagnostic};
use course::exercise::Exercise;
use course::exercise::judge::{Judgement, Verdict, judge_program};
use language::tr;

/// `diagnostics` are the compiler's lines of JSON, with paths such as `src/main.rs`.
pub enum Compiled {
    /// It needs more than the sandbox allows, such as `unsafe` or a dependency.
    Refused(Problem),
    /// It lacks a file, or is past a limit.
    Unusable(Problem),
    Failed {
        diagnostics: String,
        /// The paths in the crate.
        files: Vec<String>,
    },
    Built {
        module: Module,
        diagnostics: String,
    },
}

impl Compiled {
    /// What a student is told, if there is no module.
    pub fn complaint(&self) -> Option<String> {
        match self {
            Compiled::Refused(problem) => Some(problem.to_string()),
            Compiled::Unusable(problem) => Some(tr!("error: {cause}", cause = problem)),
            Compiled::Failed { diagnostics, files } => {
                diagnostics::explain(&Diagnostic::parse_all(diagnostics), files)
            }
            Compiled::Built { .. } => None,
        }
    }

    pub fn judge(&self, exercise: &Exercise) -> Result<Judgement> {
        let verdict = match self {
            Compiled::Built { module, .. } => return judge_program(module, exercise),
            Compiled::Refused(_) => Verdict::NotRun,
            Compiled::Unusable(_) | Compiled::Failed { .. } => Verdict::DoesNotCompile,
        };
        Ok(Judgement::plain(verdict, self.complaint().unwrap_or_default()))
    }
}
