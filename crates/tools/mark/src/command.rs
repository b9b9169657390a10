//! From the command line to the marks.

use crate::feedback::Feedback;
use crate::hand_ins::{self, Student};
use crate::marker::Marker;
use crate::marks::Marks;
use crate::output;
use crate::outside::CargoBuilder;
use crate::submission::Reader;
use crate::trust::Trust;
use crate::workbook;
use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use course::browser::Template;
use course::catalog::Catalog;
use course::cli::{path, switch, words};
use course::exercise::Exercise;
use course::program::{Kind, same_name};
use course::terminal::{remark, say};
use course::{files, git, interrupt, parallel};
use language::tr;
use mark::spreadsheet::{Row, Spreadsheet};
use sandbox::Sandbox;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

pub fn definition() -> Command {
    let only = Arg::new("only").long("only").value_name("NAMES").value_delimiter(',');
    let depth = Arg::new("depth").long("depth").value_name("N").value_parser(value_parser!(usize));
    Command::new("mark")
        .arg(path("FOLDER").required(true).help(tr!(
            "It has a folder or a zip for each student. It may be one zip of the whole class"
        )))
        .arg(path("out").long("out").value_name("FILE").help(tr!(
            "Where to write the marks, as .csv or .xlsx [default: marks.csv in the folder, under a \
             new name if taken]"
        )))
        .arg(only.action(ArgAction::Append).help(tr!(
            "Mark only these exercises, or lessons by name or number, as in `--only 7,ice_rink`"
        )))
        .arg(depth.help(tr!(
            "How many folders or zips down the students are: 1 is what FOLDER holds [default: guess]"
        )))
        .arg(switch("for-server").hide(true))
        .arg(switch("sandbox").help(tr!("Do not offer to run a crate that needs more than the sandbox allows")))
        .arg(switch("trust").conflicts_with("sandbox").help(tr!(
            "Run such crates outside the sandbox, with your permissions, without asking"
        )))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    interrupt::listen();
    let folder = arguments.get_one::<PathBuf>("FOLDER").expect("it is required");
    if arguments.get_flag("for-server") {
        return workbook::convert(folder).map(|()| true);
    }
    let all_exercises = &Exercise::all(catalog)?;
    let exercises = &chosen(catalog, &words(arguments, "only"))?;
    let (depth, scratch) = (arguments.get_one("depth").copied(), files::scratch(&catalog.root)?);
    let students = hand_ins::students(folder, depth, scratch.path())?;
    let path = output::marks_path(folder, arguments.get_one("out"))?;
    let mut feedback = Feedback::beside(&path)?;
    show_students(&students);

    let (reader, sandbox) = (Reader::new(catalog)?, Sandbox::open(&catalog.root)?);
    let trust = Trust::decide(arguments, exercises, &students, &reader, &sandbox)?;
    let cargo = Mutex::new(CargoBuilder::new(catalog)?);
    let player = Template::read(&catalog.root)?.quick();
    let marker =
        Marker { catalog, exercises, all_exercises, reader, sandbox, player, trust, cargo };

    let (count, start, mut rows) = (students.len(), Instant::now(), Vec::new());
    let record = |marks: Marks| {
        rows.push(marks.row());
        show_progress(&rows, count, start);
        feedback.write(&marks, exercises)
    };
    let outcome = parallel::in_order(&students, |student| marker.mark(student), record);
    if !rows.is_empty() {
        save(&Spreadsheet::new(exercises, &rows), &path)?;
        say(tr!(
            "The feedback for each student is in {folder}",
            folder = feedback.folder.display()
        ))?;
    }
    if !feedback.games.is_empty() {
        let page = feedback.folder.join(crate::games::INDEX);
        say(tr!("To play their games, open {page}", page = page.display()))?;
    }
    if (1..count).contains(&rows.len()) {
        say(tr!("Only {done} of the {count} students are marked.", done = rows.len(), count))?;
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

fn show_students(students: &[Student]) {
    let names: Vec<_> = students.iter().map(|student| student.name.as_str()).collect();
    remark(match names[..] {
        [name] => tr!("1 student: {name}", name),
        _ => tr!("{count} students: {names}", count = names.len(), names = names.join(", ")),
    });
    remark(tr!("Ctrl-C stops the marking, and keeps the marks so far."));
}

fn show_progress(rows: &[Row], count: usize, start: Instant) {
    const EVERY: usize = 100;
    let Some(row @ Row { student: name, notes, .. }) = rows.last() else { return };
    let (done, passed) = (rows.len(), row.passed());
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

fn save(spreadsheet: &Spreadsheet, path: &Path) -> Result<()> {
    git::ignore_file(path)?;
    let is_workbook = files::has_extension(path, "xlsx");
    files::replace(
        path,
        if is_workbook { workbook::of(spreadsheet)? } else { spreadsheet.csv()? },
    )?;
    say(tr!("Wrote {path}", path = path.display()))
}
