//! Decides whether a crate that needs more than the sandbox may run outside it.

use crate::hand_ins::Student;
use crate::submission::Reader;
use anyhow::Result;
use clap::ArgMatches;
use course::exercise::Exercise;
use course::exercise::attempt::is_unchanged;
use course::interrupt;
use course::terminal::remark;
use language::tr;
use sandbox::Sandbox;
use std::io::{IsTerminal, stderr, stdin};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const YES: [&str; 3] = ["y", "yes", "是"];
/// How often Ctrl-C is looked for, while the teacher thinks.
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum Trust {
    Nobody,
    /// The teacher said yes.
    Listed,
    Everybody,
}

impl Trust {
    pub fn decide(
        arguments: &ArgMatches,
        exercises: &[Exercise],
        students: &[Student],
        reader: &Reader,
        sandbox: &Sandbox,
    ) -> Result<Trust> {
        let may_ask =
            !arguments.get_flag("sandbox") && stdin().is_terminal() && stderr().is_terminal();
        Ok(if arguments.get_flag("trust") {
            Trust::Everybody
        } else if may_ask && ask_about(&needing_more(exercises, students, reader, sandbox)?)? {
            Trust::Listed
        } else {
            Trust::Nobody
        })
    }

    pub fn covers(self, student: &Student) -> bool {
        match self {
            Trust::Nobody => false,
            Trust::Listed => !student.is_from_a_classroom,
            Trust::Everybody => true,
        }
    }
}

/// A line for each crate that a yes would run.
fn needing_more(
    exercises: &[Exercise],
    students: &[Student],
    reader: &Reader,
    sandbox: &Sandbox,
) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for student in students.iter().filter(|student| Trust::Listed.covers(student)) {
        reader.read(student, |submitted, _| {
            let origin = submitted.origin.as_ref();
            let is_idle = origin.is_some_and(|origin| is_unchanged(origin, &submitted.sources()));
            if is_idle || !exercises.iter().any(|exercise| exercise.suits(origin)) {
                return Ok(());
            }
            let line = |problem| format!("  {} ({}): {problem}", student.name, submitted.label);
            lines.extend(
                submitted
                    .needs_the_desktop()
                    .or_else(|| sandbox.refusal(&submitted.files))
                    .map(line),
            );
            Ok(())
        })?;
    }
    Ok(lines)
}

fn ask_about(crates: &[String]) -> Result<bool> {
    if crates.is_empty() {
        return Ok(false);
    }
    remark(tr!("These crates need more than the sandbox allows:"));
    crates.iter().for_each(|line| remark(line.replace(char::is_control, " ")));
    remark(tr!(
        "Outside it, they can read, change or delete whatever you can. Run them anyway? [y/N]"
    ));
    let (sender, answer) = channel();
    std::thread::spawn(move || sender.send(stdin().lines().next()));
    loop {
        interrupt::check()?;
        match answer.recv_timeout(GLANCE) {
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Some(Ok(line))) => return Ok(YES.contains(&line.trim().to_lowercase().as_str())),
            _ => return Ok(false),
        }
    }
}
