//! `cargo course mark`: a table of students by exercises, and feedback for each.
//!
//! `class` finds the students, `contents` lists what one handed in, `crates` picks the crates out
//! of that, `workbench` builds them, and `marks` judges them. `sheet` and `feedback` write it down.

mod class;
mod contents;
mod crates;
mod feedback;
mod item;
mod limits;
mod marks;
mod sheet;
mod workbench;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use class::Student;
use course::catalog::Catalog;
use course::commands::arguments::words;
use course::exercise::Exercise;
use course::program::{Kind, same_name};
use course::terminal::{remark, say};
use feedback::Feedback;
use language::tr;
use marks::Marks;
use sheet::Sheet;
use std::path::PathBuf;
use std::sync::mpsc::sync_channel;
use std::time::Instant;
use workbench::{Prepared, Workbench};

/// How many hand-ins may be built and waiting, while one that hangs is being judged.
const WAITING: usize = 8;

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let hand_ins = arguments.get_one::<PathBuf>("FOLDER").expect("it is required");
    let exercises = chosen(catalog, &words(arguments, "only"))?;
    let students = class::students(hand_ins)?;
    let sheet = Sheet::plan(hand_ins, arguments.get_one::<PathBuf>("out"))?;
    let mut feedback = Feedback::beside(&sheet.path)?;

    let (count, start) = (students.len(), Instant::now());
    remark(tr!(
        "Students to mark: {count}. The first takes longest. Ctrl-C keeps the marks so far.",
        count
    ));
    let mut rows = Vec::new();
    let outcome = mark_each(catalog, &exercises, &students, |marks| {
        let written = feedback.write(&marks, &exercises);
        show_progress(&marks, rows.len() + 1, count, start);
        rows.push(marks);
        written
    });
    if rows.is_empty() {
        return outcome.map(|()| true);
    }

    sheet.write(&exercises, &rows)?;
    let (done, path, folder) = (rows.len(), sheet.path.display(), feedback.folder.display());
    say(tr!("Wrote {path}", path))?;
    say(tr!("The feedback for each student is in {folder}", folder))?;
    if done < count {
        say(tr!("Only {done} of the {count} students are marked.", done, count))?;
    }
    outcome.map(|()| true)
}

/// The exercises that `--only` names: each by itself, or by its draft, or by its lesson.
fn chosen(catalog: &Catalog, names: &[&str]) -> Result<Vec<Exercise>> {
    let is_meant = |exercise: &Exercise, name: &str| {
        let start = catalog.of_course(&exercise.program).ok();
        let lesson = catalog.of_course(name).ok().and_then(|named| match named.kind {
            Kind::Lesson(number) => Some(number),
            _ => None,
        });
        let lesson = lesson.or(name.parse().ok());
        same_name(&exercise.name, name)
            || same_name(&exercise.program, name)
            || lesson.is_some() && lesson == start.and_then(|start| start.lesson_number())
    };
    let mut exercises = Exercise::all(catalog)?;
    let names: Vec<_> = names.iter().map(|name| name.trim()).filter(|n| !n.is_empty()).collect();
    for name in &names {
        ensure!(
            exercises.iter().any(|exercise| is_meant(exercise, name)),
            tr!(
                "`{name}` is not an exercise, or a lesson with exercises: `cargo course check` \
                 lists them",
                name
            )
        );
    }
    exercises.retain(|one| names.is_empty() || names.iter().any(|name| is_meant(one, name)));
    Ok(exercises)
}

/// Builds each hand-in while the one before is judged. It stops at a fault of the machine.
fn mark_each(
    catalog: &Catalog,
    exercises: &[Exercise],
    students: &[Student],
    mut record: impl FnMut(Marks) -> Result<()> + Send,
) -> Result<()> {
    let workbench = Workbench::new(catalog, exercises)?;
    let (sender, built) = sync_channel::<Prepared>(WAITING);
    std::thread::scope(|scope| {
        let judging = scope.spawn(move || {
            built.iter().try_for_each(|work| record(Marks::judge(catalog, exercises, work)?))
        });
        let building = students.iter().try_for_each(|student| {
            // It cannot be sent if judging has failed, and then that is the error to give.
            ensure!(sender.send(workbench.prepare(student)?).is_ok());
            Ok(())
        });
        drop(sender);
        judging.join().expect("judging does not panic").and(building)
    })
}

fn show_progress(marks: &Marks, done: usize, count: usize, start: Instant) {
    const EVERY: usize = 25;
    let (name, passed, notes) = (&marks.student, marks.passed(), marks.notes_in_a_line());
    remark(
        tr!("[{done}/{count}] {name}: {passed} passed. {notes}", done, count, name, passed, notes)
            .trim_end(),
    );
    if done.is_multiple_of(EVERY) && done < count {
        let seconds = start.elapsed().as_secs_f64() / done as f64 * (count - done) as f64;
        let minutes = (seconds / 60.0).ceil();
        remark(tr!("Time left: about {minutes} min.", minutes));
    }
}
