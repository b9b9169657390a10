//! Reads one student's crates, and finds the program that each was copied from.

use crate::hand_ins::{self, Contents, HandedCrate, Student, skipped};
use anyhow::{Context, Result};
use course::catalog::Catalog;
use course::interrupt::Interrupted;
use course::program::Program;
use language::{tr, with_causes};
use sandbox::{Files, Problem};
use std::collections::{BTreeMap, HashSet};
use support::toml::Value;

pub const MANIFEST: &str = "Cargo.toml";
/// Source with no manifest is taken for a copy of the program with which it shares most lines, if
/// that is at least this part of the lines of both.
const LEAST_LIKENESS: f64 = 0.3;

pub struct SubmittedCrate {
    /// Where it is in the hand-in, for the notes.
    pub label: String,
    pub origin: Option<Program>,
    pub files: Files,
}

pub struct Reader<'a> {
    catalog: &'a Catalog,
    /// Those of each of the catalog's programs.
    lines: Vec<HashSet<String>>,
}

impl<'a> Reader<'a> {
    pub fn new(catalog: &'a Catalog) -> Result<Self> {
        let lines = catalog.programs.iter().map(|program| Ok(lines_of(&program.sources()?.files)));
        Ok(Reader { catalog, lines: lines.collect::<Result<_>>()? })
    }

    /// Gives each crate to `take`, with the notes, in which goes whatever is wrong with the hand-in.
    /// An error is the machine's.
    pub fn read(
        &self,
        student: &Student,
        mut take: impl FnMut(SubmittedCrate, &mut Vec<String>) -> Result<()>,
    ) -> Result<Vec<String>> {
        let (root, mut notes) = (&self.catalog.root, Vec::new());
        let refusal = |why| tr!("the hand-in is refused: {why}", why);
        let contents = Contents::of(student, &root.join("target"));
        let Some(mut contents) = or_note(contents, &mut notes, refusal)? else { return Ok(notes) };
        let crates = hand_ins::crates_in(root, &contents.items, &mut contents.notes)?;
        if or_note(hand_ins::check_crate_count(crates.len()), &mut notes, refusal)?.is_none() {
            return Ok(notes);
        }
        if crates.is_empty() {
            notes.push(mark::notes::no_crate());
        }
        for handed in &crates {
            let skip = |why: String| skipped(&handed.label, &why);
            if let Some(submitted) = or_note(self.read_crate(handed), &mut notes, skip)? {
                take(submitted, &mut notes)?;
            }
        }
        Ok([notes, student.notes.clone(), contents.notes].concat())
    }

    fn read_crate(&self, handed: &HandedCrate) -> Result<SubmittedCrate> {
        let mut files = Files::new();
        for (path, item) in &handed.files {
            let is_text = item.has_extension("rs") || item.is_called(MANIFEST);
            let bytes = item.bytes()?;
            // Rust reads only UTF-8. The sandbox says so, as `check` does.
            let is_text = is_text && (item.is_called(MANIFEST) || str::from_utf8(&bytes).is_ok());
            files.insert(path.clone(), if is_text { item.text()?.into() } else { bytes });
        }
        let mut submitted = SubmittedCrate { label: handed.label.clone(), origin: None, files };
        submitted.origin = self.origin_of(&submitted);
        Ok(submitted)
    }

    fn origin_of(&self, submitted: &SubmittedCrate) -> Option<Program> {
        let Some(manifest) = submitted.files.get(MANIFEST) else {
            return self.most_like(&lines_of(&submitted.sources()));
        };
        let origin = |file: Value| {
            self.catalog.of_course(file.needed("package.metadata.course.from")?.text()?)
        };
        support::toml::read(&String::from_utf8_lossy(manifest), origin).ok()
    }

    fn most_like(&self, theirs: &HashSet<String>) -> Option<Program> {
        let mut best = (LEAST_LIKENESS, None);
        for (candidate, ours) in self.catalog.programs.iter().zip(&self.lines) {
            let shared = ours.intersection(theirs).count();
            let likeness = shared as f64 / (ours.len() + theirs.len() - shared) as f64;
            if likeness > best.0 {
                best = (likeness, Some(candidate));
            }
        }
        best.1.cloned()
    }
}

impl SubmittedCrate {
    /// The name of its folder.
    pub fn name(&self) -> &str {
        self.label.rsplit('/').next().unwrap_or_default()
    }

    /// If it is plain SDL, why the sandbox cannot have it.
    pub fn needs_the_desktop(&self) -> Option<Problem> {
        let why = tr!(
            "it is plain SDL, so it needs `cargo course check` on the desktop, or `mark --trust`"
        );
        let problem = Problem { file: MANIFEST.into(), line: 1, why };
        self.origin.as_ref().is_some_and(Program::is_plain_sdl).then_some(problem)
    }

    /// Its code, by the paths within `src`.
    pub fn sources(&self) -> BTreeMap<String, String> {
        let source = |(path, bytes): (&String, &Vec<u8>)| {
            let name = path.strip_prefix("src/").filter(|name| name.ends_with(".rs"))?;
            Some((name.into(), String::from_utf8_lossy(bytes).into()))
        };
        self.files.iter().filter_map(source).collect()
    }
}

fn lines_of(sources: &BTreeMap<String, String>) -> HashSet<String> {
    sources.values().flat_map(|text| text.lines()).map(|line| line.trim().into()).collect()
}

/// Turns a fault of the hand-in into a note. Ctrl-C and a full disk stay errors.
pub fn or_note<T>(
    result: Result<T>,
    notes: &mut Vec<String>,
    note: impl Fn(String) -> String,
) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is::<Interrupted>() => Err(error),
        Err(error) if hand_ins::is_the_disk(&error) => {
            Err(error).with_context(|| tr!("this computer cannot unpack a hand-in"))
        }
        Err(error) => {
            notes.push(note(with_causes(&error)));
            Ok(None)
        }
    }
}
