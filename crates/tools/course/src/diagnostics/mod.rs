//! The compiler's messages, as a beginner is shown them: the first error alone, and some advice.

mod advice;
mod diagnostic;
mod mistake;

pub use advice::Advice;
pub use diagnostic::{Diagnostic, Place};

use language::tr;

pub fn first_error(diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| diagnostic.is_error)
}

/// What a student is told about a build that failed. Nothing, if there is no error.
pub fn explain(diagnostics: &[Diagnostic]) -> Option<String> {
    // Later errors are often caused by the first.
    let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error);
    let first = errors.next()?;
    let mut paragraphs = vec![first.shortened()];
    if let Some(Advice { sentence, link }) = Advice::on(first) {
        paragraphs.push(format!("{sentence}\n{}", tr!("The course teaches this in {link}", link)));
    }
    if errors.any(|error| error.place.is_some()) {
        paragraphs.push(tr!("There are more errors. Fix this one first: they may go with it."));
    }
    Some(paragraphs.join("\n\n"))
}
