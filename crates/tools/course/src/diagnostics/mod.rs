//! The compiler's messages, as a beginner is shown them: the first error alone, and some advice.

mod advice;
mod diagnostic;
mod habit;
mod mistake;

pub use advice::Advice;
pub use diagnostic::{Diagnostic, Place};
pub use habit::Habit;

use language::tr;

pub fn first_error(diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| diagnostic.is_error)
}

/// What a student is told about a build that failed. Nothing, if there is no error. `files` are the
/// paths in the crate.
pub fn explain(diagnostics: &[Diagnostic], files: &[String]) -> Option<String> {
    // Later errors are often caused by the first.
    let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error);
    let first = errors.next()?;
    let advice = Advice::on(first, files);
    let mut paragraphs = vec![first.shortened(advice.as_ref().is_some_and(|it| it.replaces_help))];
    if let Some(Advice { sentence, link, .. }) = advice {
        let link = link.map(|link| tr!("The course teaches this in {link}", link));
        paragraphs.push(Vec::from_iter([sentence].into_iter().chain(link)).join("\n"));
    }
    if errors.any(|error| error.place.is_some()) {
        paragraphs.push(tr!("There are more errors. Fix this one first: they may go with it."));
    }
    Some(paragraphs.join("\n\n"))
}
