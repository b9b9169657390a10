//! What the column `notes` says of a crate, here and in the classroom's download.

use language::tr;
use sandbox::Compiled;

/// In characters. The feedback has the notes in full.
const LONGEST_NOTES: usize = 1000;

/// The line that says best why it has no module, if it has none.
pub fn reason(compiled: &Compiled) -> Option<String> {
    let said = compiled.complaint()?;
    Some(if matches!(compiled, Compiled::Refused(_)) { said } else { first_error(&said) })
}

pub fn first_error(said: &str) -> String {
    let error = said.lines().find(|line| line.starts_with("error")).or(said.lines().next());
    error.unwrap_or_default().into()
}

pub fn not_built(label: &str, was_refused: bool, why: &str) -> String {
    match was_refused {
        true => tr!("{label} was not run: {why}", label, why),
        false => tr!("{label} does not compile: {error}", label, error = why),
    }
}

pub fn unchanged(label: &str, origin: &str) -> String {
    tr!("{label} is still the same as {origin}", label, origin)
}

pub fn no_crate() -> String {
    tr!("no crate or main.rs was handed in")
}

pub fn in_one_cell(notes: &[String]) -> String {
    let line = notes.join("; ").replace(char::is_control, " ");
    match line.char_indices().nth(LONGEST_NOTES) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
