//! What the compiler or the sandbox said of a crate, as the editor shows it.

use course::diagnostics::{Advice, Diagnostic};
use sandbox::Compiled;
use serde::Serialize;

const MOST_MESSAGES: usize = 50;

/// Lines and columns count from 1.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    #[cfg_attr(test, ts(type = r#""error" | "warning""#))]
    pub level: &'static str,
    pub code: Option<String>,
    /// Its first line.
    pub message: String,
    /// With the code that it points at, and the compiler's help.
    pub text: String,
    pub file: Option<String>,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub end_line: Option<usize>,
    pub end_column: Option<usize>,
    /// One plain sentence.
    pub advice: Option<String>,
    /// The page of the site that teaches it.
    pub lesson: Option<String>,
}

/// The errors, or if there are none, the warnings.
pub fn of(compiled: &Compiled) -> Vec<Message> {
    match compiled {
        Compiled::Refused(problem) | Compiled::Unusable(problem) => vec![Message {
            level: "error",
            message: problem.why.clone(),
            text: problem.to_string(),
            file: Some(problem.file.clone()),
            line: Some(problem.line).filter(|&line| line > 0),
            ..Message::default()
        }],
        Compiled::Failed { diagnostics, files } => from_the_compiler(diagnostics, true, files),
        Compiled::Built { diagnostics, .. } => from_the_compiler(diagnostics, false, &[]),
    }
}

fn from_the_compiler(json: &str, has_failed: bool, files: &[String]) -> Vec<Message> {
    let mut all = Diagnostic::parse_all(json);
    all.retain(|diagnostic| diagnostic.is_error == has_failed);
    // One with no place only counts the others, unless it is all that there is.
    if !has_failed || all.iter().any(|diagnostic| diagnostic.place.is_some()) {
        all.retain(|diagnostic| diagnostic.place.is_some());
    }
    all.iter().take(MOST_MESSAGES).map(|it| message(it, files)).collect()
}

fn message(diagnostic: &Diagnostic, files: &[String]) -> Message {
    let (place, advice) = (diagnostic.place.as_ref(), Advice::on(diagnostic, files));
    Message {
        level: if diagnostic.is_error { "error" } else { "warning" },
        code: diagnostic.code.clone(),
        message: diagnostic.message.clone(),
        text: diagnostic.shortened(advice.as_ref().is_some_and(|it| it.replaces_help)),
        file: place.map(|place| place.file.replace('\\', "/")),
        line: place.map(|place| place.line),
        column: place.map(|place| place.column),
        end_line: place.map(|place| place.end_line),
        end_column: place.map(|place| place.end_column),
        lesson: advice.as_ref().and_then(|it| {
            Some(it.link.as_ref()?.trim_start_matches("docs/").replace(".md", ".html"))
        }),
        advice: advice.map(|advice| advice.sentence),
    }
}
