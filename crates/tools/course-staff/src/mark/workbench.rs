//! Builds copies of the crates that were handed in, against the teacher's `common`.

use super::class::Student;
use super::contents::{Contents, passed_over};
use super::crates::{self, HandedCrate};
use super::{item, limits};
use anyhow::{Context, Result};
use course::build::{Build, Built};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::interrupt::{self, Interrupted};
use course::program::{PLAIN_SDL, Program};
use course::{files, student};
use language::{tr, with_causes};
use std::collections::HashSet;
use std::path::Path;
use tempfile::TempDir;
use toml_reader::Value;

/// Source with no manifest is taken for a copy of the program with which it shares most lines, if
/// that is at least this part of the lines of both.
const LEAST_LIKENESS: f64 = 0.3;

pub struct Workbench<'a> {
    catalog: &'a Catalog,
    exercises: &'a [Exercise],
    folder: TempDir,
    /// Plain crates are all built under this one name, so the compiler reuses what they share.
    package: String,
}

/// One student's crates, ready to be judged.
pub struct Prepared {
    pub student: String,
    pub crates: Vec<BuiltCrate>,
    pub notes: Vec<String>,
}

pub struct BuiltCrate {
    pub label: String,
    pub origin: Option<Program>,
    pub built: Built,
}

impl<'a> Workbench<'a> {
    pub fn new(catalog: &'a Catalog, exercises: &'a [Exercise]) -> Result<Self> {
        interrupt::listen();
        let package = format!("hand_in_{}", std::process::id());
        Ok(Workbench { catalog, exercises, folder: files::scratch(&catalog.root)?, package })
    }

    /// Whatever is wrong with the hand-in goes in its notes. An error is the machine's.
    pub fn prepare(&self, student: &Student) -> Result<Prepared> {
        let mut work = Prepared { student: student.name.clone(), crates: vec![], notes: vec![] };
        let refusal = |why| tr!("the hand-in is refused: {why}", why);
        let contents = Contents::of(student, &self.catalog.root.join("target"));
        let Some(mut contents) = or_note(contents, &mut work.notes, refusal)? else {
            return Ok(work);
        };
        let crates = crates::find(&self.catalog.root, &contents.items, &mut contents.notes)?;
        if or_note(limits::check_crate_count(crates.len()), &mut work.notes, refusal)?.is_none() {
            return Ok(work);
        }
        if crates.is_empty() {
            work.notes.push(tr!("no crate or main.rs was handed in"));
        }
        for handed in &crates {
            let skip = |why: String| passed_over(&handed.label, &why);
            if let Some(origin) = or_note(self.lay_out(handed), &mut work.notes, skip)? {
                let built = self.build()?;
                work.notes.extend(first_error(&handed.label, &built));
                work.crates.push(BuiltCrate { label: handed.label.clone(), origin, built });
            }
        }
        work.notes.append(&mut contents.notes);
        Ok(work)
    }

    /// Writes the crate into the folder, and gives the program that it was copied from.
    /// It fails if the crate could answer none of the exercises.
    fn lay_out(&self, handed: &HandedCrate) -> Result<Option<Program>> {
        let folder = self.folder.path();
        std::fs::remove_dir_all(folder).ok();
        for (path, item) in &handed.files {
            let is_text = item.has_extension("rs") || item.is_called("Cargo.toml");
            let bytes = if is_text { item.text()?.into_bytes() } else { item.bytes()? };
            files::write(&folder.join(path), bytes)?;
        }

        let program = self.program();
        let has_manifest = handed.files.contains_key("Cargo.toml");
        let origin = match has_manifest {
            true => self.catalog.origin_of(&program),
            false => self.most_like(&program)?,
        };
        if let Some(Program { name, .. }) = &origin {
            anyhow::ensure!(
                name != PLAIN_SDL,
                tr!("a copy of {PLAIN_SDL} has no exercises", PLAIN_SDL)
            );
            anyhow::ensure!(
                self.exercises.iter().any(|exercise| exercise.suits(origin.as_ref())),
                tr!("it is a copy of {name}, which has none of the exercises being marked", name)
            );
        }
        match program.manifest(|manifest| Ok(is_plain(manifest, folder))) {
            Ok(false) => self.adapt_manifest(&program)?,
            // Cargo will say what is wrong with it.
            Err(_) if has_manifest => {}
            _ => student::write_manifest(&self.catalog.root, folder, &self.package, "")?,
        }
        Ok(origin)
    }

    /// Points a manifest at the teacher's `common`, wherever the student had theirs.
    fn adapt_manifest(&self, program: &Program) -> Result<()> {
        let path = self.folder.path().join("Cargo.toml");
        if let Some(theirs) = program.manifest_text("dependencies.common.path") {
            let mut text = files::read(&path)?;
            for written in [format!("\"{}\"", theirs.replace('\\', r"\\")), format!("'{theirs}'")] {
                text = text.replace(&written, "\"../../crates/common\"");
            }
            files::write(&path, text)?;
        }
        files::copy(&self.catalog.root.join("Cargo.lock"), &path.with_extension("lock"))
    }

    fn most_like(&self, program: &Program) -> Result<Option<Program>> {
        let theirs = lines_of(program)?;
        let mut best = (LEAST_LIKENESS, None);
        for candidate in &self.catalog.programs {
            let ours = lines_of(candidate)?;
            let shared = ours.intersection(&theirs).count();
            let likeness = shared as f64 / (ours.len() + theirs.len() - shared) as f64;
            if likeness > best.0 {
                best = (likeness, Some(candidate.clone()));
            }
        }
        Ok(best.1)
    }

    fn build(&self) -> Result<Built> {
        let program = self.program();
        // Nobody debugs it, and it links faster so.
        let flags = ["--config", &format!("profile.dev.package.{}.debug=false", self.package)];
        let build = Build::new(self.catalog, &program).flags(&flags);
        let built = build.quietly();
        if build.package().as_ref() != Some(&self.package) {
            build.clean()?;
        }
        built
    }

    fn program(&self) -> Program {
        Program::student(&self.package, self.folder.path())
    }

    fn clear_up(&self) -> Result<()> {
        let (root, folder) = (&self.catalog.root, self.folder.path());
        std::fs::remove_dir_all(folder).ok();
        files::write(&folder.join("src/main.rs"), "")?;
        student::write_manifest(root, folder, &self.package, "")?;
        Build::new(self.catalog, &self.program()).clean()
    }
}

impl Drop for Workbench<'_> {
    fn drop(&mut self) {
        // At worst one build stays in `target`, which is no reason to lose the marks.
        self.clear_up().ok();
    }
}

/// Turns a fault of the hand-in into a note. Ctrl-C and a full disk stay errors.
fn or_note<T>(
    result: Result<T>,
    notes: &mut Vec<String>,
    note: impl Fn(String) -> String,
) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is::<Interrupted>() => Err(error),
        Err(error) if item::is_the_disk(&error) => {
            Err(error).with_context(|| tr!("this computer cannot unpack a hand-in"))
        }
        Err(error) => {
            notes.push(note(with_causes(&error)));
            Ok(None)
        }
    }
}

/// Whether the manifest that `cargo course new` writes would build it just as well.
fn is_plain(manifest: Value, folder: &Path) -> bool {
    let dependencies = manifest.get("dependencies");
    let parts = ["package", "dependencies", "dev-dependencies", "workspace", "profile", "lints"];
    // A lesson that was copied by hand takes its edition from the course.
    let edition = manifest.get("package.edition").map(|edition| edition.text().unwrap_or("2024"));
    dependencies.is_some_and(|all| all.with_only(&["common"]).is_ok())
        && manifest.with_only(&parts).is_ok()
        && edition == Some("2024")
        && manifest.get("package.default-run").is_none()
        && !folder.join("src/lib.rs").exists()
}

fn lines_of(program: &Program) -> Result<HashSet<String>> {
    let files = program.sources()?.files;
    Ok(files.values().flat_map(|text| text.lines()).map(|line| line.trim().into()).collect())
}

fn first_error(label: &str, built: &Built) -> Option<String> {
    let Built::DoesNotCompile(said) = built else { return None };
    let error = said.lines().find(|line| line.starts_with("error")).or(said.lines().next())?;
    Some(tr!("{label} does not compile: {error}", label, error))
}
