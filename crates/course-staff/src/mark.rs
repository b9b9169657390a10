//! `cargo course mark`: a table of students by exercises.

use anstream::eprintln;
use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use course::build::{Build, Built};
use course::catalog::Catalog;
use course::exercise::Exercise;
use course::exercise::judge::{Verdict, judge};
use course::files;
use course::program::{PLAIN_SDL, Program};
use course::terminal::say;
use std::path::{Path, PathBuf};

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let folder = arguments.get_one::<PathBuf>("FOLDER").expect("it is required");
    let out = arguments.get_one::<PathBuf>("out").cloned();
    let mut students = files::children(folder)?;
    let is_crate = folder.join("Cargo.toml").exists();
    ensure!(
        !is_crate,
        "{} is one crate: name the folder that holds all the students' folders",
        folder.display()
    );
    for file in students.extract_if(.., |path| !path.is_dir()) {
        if file.extension().is_none_or(|extension| extension != "csv") {
            eprintln!("warning: {} is not a folder, and is not marked", file.display());
        }
    }
    ensure!(!students.is_empty(), "{} has no students' folders in it", folder.display());
    let out = out.unwrap_or_else(|| free_name(folder));
    let can_write = std::fs::File::options().create(true).append(true).open(&out);
    can_write.with_context(|| format!("cannot write {}", out.display()))?;

    let exercises = Exercise::all(catalog)?;
    // The byte-order mark tells a spreadsheet that the names are in UTF-8.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let names = exercises.iter().map(|exercise| exercise.name.as_str());
    table.write_record(["student", "passed"].into_iter().chain(names).chain(["notes"]))?;
    let mut marker = Marker { catalog, exercises: &exercises };
    for (student, number) in students.iter().zip(1..) {
        let name = files::name(student);
        anstream::eprint!("[{number}/{}] {name}: ", students.len());
        let mut verdicts = vec![None; exercises.len()];
        let notes =
            marker.student(student, &mut verdicts).unwrap_or_else(|error| format!("{error:#}"));
        let passed = verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Pass)).count();
        eprintln!("{passed} passed. {notes}");
        let words = verdicts.iter().map(|verdict| verdict.map_or("", Verdict::word).to_string());
        table.write_record(
            [as_text(&name), passed.to_string()].into_iter().chain(words).chain([as_text(&notes)]),
        )?;
    }
    files::write(&out, table.into_inner()?)?;
    say(format!("Wrote {}", out.display()))?;
    Ok(true)
}

/// A teacher may have added to the marks of an earlier run.
fn free_name(folder: &Path) -> PathBuf {
    let (mut path, mut number) = (folder.join("marks.csv"), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("marks-{number}.csv"));
    }
    path
}

/// An apostrophe keeps a spreadsheet from reading a cell as a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_switch = ["true", "false"].contains(&&*cell.to_lowercase());
    let is_plain = cell.chars().next().is_none_or(char::is_alphabetic) && !is_switch;
    if is_plain { cell.to_string() } else { format!("'{cell}") }
}

struct Marker<'a> {
    catalog: &'a Catalog,
    exercises: &'a [Exercise],
}

impl Marker<'_> {
    /// An exercise passes if any crate in the student's folder passes it. Returns notes.
    fn student(&mut self, folder: &Path, verdicts: &mut [Option<Verdict>]) -> Result<String> {
        let files = files::walk(folder)?;
        let manifests = files.iter().filter(|file| file.ends_with("Cargo.toml"));
        let mut crates: Vec<_> = manifests.filter_map(|manifest| manifest.parent()).collect();
        // Someone who hands in the whole course gets no marks for its lessons.
        if let Some(&course) = crates.iter().find(|path| path.join("crates/common").is_dir()) {
            crates.retain(|path| path.starts_with(course.join("my")));
        }
        ensure!(!crates.is_empty(), "no crate (a folder with a Cargo.toml) was handed in");
        crates.retain(|path| !Program::student("", path).is_plain_sdl());
        ensure!(!crates.is_empty(), "a copy of {PLAIN_SDL} has no exercises");

        let mut notes = Vec::new();
        for handed_in in crates {
            let copy = files::scratch(&self.catalog.root)?;
            files::copy(handed_in, copy.path())?;
            let program = Program::student("", copy.path());
            let built = Build::new(self.catalog, &program).quietly()?;
            if let Built::DoesNotCompile(error) = &built {
                let first = error.lines().find(|line| line.starts_with("error")).unwrap_or("error");
                notes.push(format!("{} does not compile: {first}", files::name(handed_in)));
            }
            let lesson = self.catalog.origin_of(&program);
            let mut has_hung = false;
            for (exercise, best) in self.exercises.iter().zip(&mut *verdicts) {
                // Without a lesson to go by, waiting out every exercise would take minutes.
                if exercise.suits(lesson.as_ref())
                    && *best != Some(Verdict::Pass)
                    && !(has_hung && lesson.is_none())
                {
                    let verdict = judge(&self.catalog.root, &built, exercise)?.verdict;
                    has_hung |= verdict == Verdict::Hangs;
                    *best = Some(verdict);
                }
            }
        }
        Ok(notes.join("; "))
    }
}
