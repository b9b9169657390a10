//! A text file for each student, and their games, ready to send back. It says nothing of any other student.

use crate::games::{self, Game};
use crate::marks::{Answer, Marks};
use crate::output::{FEEDBACK_MARKER, feedback_folder, is_feedback};
use anstream::adapter::strip_str;
use anyhow::{Result, ensure};
use course::exercise::Exercise;
use course::exercise::judge::{Moment, Verdict};
use course::exercise::words::in_words;
use course::{files, git};
use language::tr;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// In characters, each of up to four bytes. A file's name may have 255 bytes.
const LONGEST_NAME: usize = 60;
const RULE: &str = "------------------------------------------------------------";

pub struct Feedback {
    pub folder: PathBuf,
    /// In lower case, since some disks do not tell `Ann` from `ann`.
    names_taken: HashSet<String>,
    pub games: Vec<Game>,
}

impl Feedback {
    pub fn beside(marks: &Path) -> Result<Feedback> {
        let folder = feedback_folder(marks);
        let name = folder.display();
        ensure!(
            !folder.exists() || is_feedback(&folder),
            tr!(
                "the feedback would go in {name}, which holds something else: use another --out",
                name
            )
        );
        Ok(Feedback { folder, names_taken: devices_of_windows(), games: Vec::new() })
    }

    pub fn write(&mut self, marks: &Marks, exercises: &[Exercise]) -> Result<()> {
        git::ignore_folder(&self.folder)?;
        files::write(&self.folder.join(FEEDBACK_MARKER), "")?;
        for (name, page) in &marks.games {
            let file = self.free_name(&format!("{} - {name}", marks.student), "html");
            files::write(&self.folder.join(&file), page)?;
            self.games.push(Game { student: marks.student.clone(), name: name.clone(), file });
            files::write(&self.folder.join(games::INDEX), games::index(&self.games))?;
        }
        let name = self.free_name(&marks.student, "txt");
        files::write(&self.folder.join(name), strip_str(&letter(marks, exercises)).to_string())
    }

    fn free_name(&mut self, student: &str, ending: &str) -> String {
        let allowed = student.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let stem: String = allowed.chars().take(LONGEST_NAME).collect();
        let (mut name, mut number) = (format!("{stem}.{ending}"), 1);
        while !self.names_taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}).{ending}");
        }
        name
    }
}

/// `con.txt` is not a file there.
fn devices_of_windows() -> HashSet<String> {
    let numbered = (1..=9).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    let names = ["con", "prn", "aux", "nul"].map(String::from).into_iter().chain(numbered);
    names.map(|name| name + ".txt").collect()
}

fn letter(marks: &Marks, exercises: &[Exercise]) -> String {
    let (student, passed) = (&marks.student, marks.row().passed());
    let mut parts =
        vec![tr!("Feedback for {student}\nExercises passed: {passed}", student, passed)];
    parts.extend(marks.notes.iter().cloned());

    let pairs = exercises.iter().zip(&marks.answers);
    let mut tried: Vec<_> =
        pairs.filter_map(|(one, answer)| Some((one, answer.as_ref()?))).collect();
    tried.sort_by_key(|(_, answer)| answer.judgement.verdict != Verdict::Pass);
    // The compiler's message is the same for each exercise, and is given once.
    let mut not_compiling = HashSet::new();
    tried.retain(|(_, Answer { label, judgement })| {
        judgement.verdict > Verdict::DoesNotCompile || not_compiling.insert(label)
    });
    parts.extend(tried.iter().map(|(exercise, answer)| section(exercise, answer)));
    parts.join("\n\n") + "\n"
}

fn section(exercise: &Exercise, Answer { label, judgement }: &Answer) -> String {
    let mut text =
        format!("{RULE}\n{}\n{}", tr!("Crate: {label}", label), in_words(exercise, judgement));
    if let Some(Moment { check, frame }) = judgement.moment {
        let file = format!("{}.toml", exercise.name);
        let how = tr!(
            "To see it in the lab, save the replay below as {file}, and run this with \
                       your crate's name:",
            file
        );
        let command = format!("cargo course run NAME -- --replay {file} --lab --pause {frame}");
        text += &format!("\n\n{how}\n  {command}\n\n{}", exercise.checks[check].replay.trim());
    }
    text
}
