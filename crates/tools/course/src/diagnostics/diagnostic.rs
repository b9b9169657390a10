//! One error or warning, from the compiler's JSON.

use crate::json;
use std::path::Path;
use tinyjson::JsonValue;

/// How the notes start that are about traits, which the course does not teach.
const NOTES_ON_TRAITS: [&str; 4] =
    ["the trait `", "the following other types", "required for `", "required by a bound"];

/// A library is missing, damaged or from another compiler.
const CODES_OF_BAD_LIBRARIES: [&str; 6] = ["E0460", "E0461", "E0463", "E0464", "E0514", "E0786"];
/// In errors of that kind that have no code, and in those of the disk.
const WORDS_OF_THE_COMPUTER: [&str; 4] =
    ["metadata stub", "extern location", "in rlib format", "(os error"];
/// A file that the code names is not there, on Unix and on Windows.
const NO_SUCH_FILE: [&str; 2] = ["(os error 2)", "(os error 3)"];

#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Otherwise it is a warning.
    pub is_error: bool,
    /// Such as `E0308`. A mistake of syntax has none.
    pub code: Option<String>,
    /// Its first line.
    pub message: String,
    /// What is written under the code, and then the notes and the help.
    pub details: Vec<String>,
    /// A failure to link, or to write a file, has none.
    pub place: Option<Place>,
    /// All of it, as the compiler prints it.
    pub rendered: String,
}

/// The code that a diagnostic points at. Lines and columns count from 1.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    /// All of its first line.
    pub text: String,
}

impl Diagnostic {
    /// Reads what `rustc --error-format=json` printed.
    pub fn parse_all(stderr: &str) -> Vec<Diagnostic> {
        json::lines(stderr).filter_map(|line| Diagnostic::from_json(&line)).collect()
    }

    pub fn from_json(object: &JsonValue) -> Option<Diagnostic> {
        let level = json::text(object, "level")?;
        let is_error = level.starts_with("error");
        let (spans, notes) = (json::list(object, "spans"), json::list(object, "children"));
        let labels = spans.iter().filter_map(|span| json::text(span, "label"));
        let notes = notes.iter().filter_map(|note| json::text(note, "message"));
        let labelled = |words| {
            spans.iter().find(|it| json::text(it, "label").is_some_and(|it| it.contains(words)))
        };
        // For a bracket that is not closed, the compiler's own place is the end of the file.
        let primary = labelled("might not be properly closed")
            .or_else(|| spans.iter().find(|span| json::switch(span, "is_primary") == Some(true)));
        let code = json::field(object, "code").and_then(|code| json::text(code, "code"));
        (is_error || level == "warning").then_some(Diagnostic {
            is_error,
            code: code.map(String::from),
            message: json::text(object, "message")?.into(),
            details: labels.chain(notes).map(String::from).collect(),
            place: primary.and_then(Place::from_json),
            rendered: json::text(object, "rendered")?.into(),
        })
    }

    /// Any other error may be the computer's fault, even if it points at a `use`.
    pub fn is_error_in_code(&self) -> bool {
        let says = |any: &[&str]| any.iter().any(|words| self.message.contains(words));
        let code = self.code.as_deref().unwrap_or_default();
        let may_be_the_computer = CODES_OF_BAD_LIBRARIES.contains(&code)
            || says(&WORDS_OF_THE_COMPUTER) && !says(&NO_SUCH_FILE);
        self.is_error && (self.place.is_some() || self.is_about_encoding()) && !may_be_the_computer
    }

    pub fn is_about_encoding(&self) -> bool {
        self.message.contains("did not contain valid UTF-8")
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.message.contains(words) || self.details.iter().any(|detail| detail.contains(words))
    }

    /// The compiler's own words, without its notes on traits and on code that is not the student's.
    pub fn shortened(&self, is_without_help: bool) -> String {
        if self.place.is_none() {
            return self.rendered.trim_end().into();
        }
        let lines: Vec<_> = self.rendered.lines().collect();
        let parts = lines.chunk_by(|_, next| note_on(next).is_none());
        let kept = parts.filter(|part| !is_for_experts(part));
        let kept = kept.take(if is_without_help { 1 } else { usize::MAX }).flatten();
        // Some help is written beside the marks under the code.
        let kept = kept.map(|line| {
            line.split_once(" help: ").filter(|_| is_without_help).map_or(*line, |it| it.0)
        });
        kept.collect::<Vec<_>>().join("\n").trim_end().into()
    }
}

/// The words of the note or the help that this line starts, if it starts one.
fn note_on(line: &str) -> Option<&str> {
    let line = line.trim_start().strip_prefix("= ").unwrap_or(line);
    line.strip_prefix("note: ").or(line.strip_prefix("help: "))
}

fn is_for_experts(lines: &[&str]) -> bool {
    let Some(note) = note_on(lines[0]) else { return false };
    let mut files = lines.iter().filter_map(|line| line.trim_start().strip_prefix("--> "));
    let is_in_a_library = |file: &str| Path::new(file).has_root() || file.starts_with("crates");
    NOTES_ON_TRAITS.iter().any(|start| note.starts_with(start)) || files.any(is_in_a_library)
}

impl Place {
    fn from_json(span: &JsonValue) -> Option<Place> {
        Some(Place {
            file: json::text(span, "file_name")?.into(),
            line: json::count(span, "line_start")?,
            column: json::count(span, "column_start")?,
            end_line: json::count(span, "line_end")?,
            end_column: json::count(span, "column_end")?,
            text: json::list(span, "text")
                .first()
                .and_then(|it| json::text(it, "text"))
                .unwrap_or_default()
                .into(),
        })
    }
}
