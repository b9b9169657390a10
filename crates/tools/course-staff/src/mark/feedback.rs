//! A text file for each student, ready to send back. It says nothing of any other student.

use super::marks::{Answer, Marks};
use anstream::adapter::strip_str;
use anyhow::{Result, ensure};
use course::commands::check::in_words;
use course::exercise::Exercise;
use course::exercise::judge::{Moment, Verdict};
use course::files;
use language::tr;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A folder with this file in it is ours: it may be written to again, and is not a student's.
const MARKER: &str = "this-is-feedback";
/// In characters, each of up to four bytes. A file's name may have 255 bytes.
const LONGEST_NAME: usize = 60;
const RULE: &str = "------------------------------------------------------------";

pub struct Feedback {
    pub folder: PathBuf,
    /// In lower case, since some disks do not tell `Ann` from `ann`.
    names_taken: HashSet<String>,
}

/// `marks-feedback` for `marks.csv`.
pub fn folder_beside(sheet: &Path) -> PathBuf {
    sheet.with_file_name(format!("{}-feedback", files::name(&sheet.with_extension(""))))
}

pub fn is_feedback(folder: &Path) -> bool {
    folder.join(format!(".{MARKER}")).exists()
}

impl Feedback {
    pub fn beside(sheet: &Path) -> Result<Feedback> {
        let folder = folder_beside(sheet);
        let name = folder.display();
        ensure!(
            !folder.exists() || is_feedback(&folder),
            tr!(
                "the feedback would go in {name}, which holds something else: use another --out",
                name
            )
        );
        Ok(Feedback { folder, names_taken: HashSet::new() })
    }

    pub fn write(&mut self, marks: &Marks, exercises: &[Exercise]) -> Result<()> {
        files::write(&self.folder.join(format!(".{MARKER}")), "")?;
        let name = self.free_name(&marks.student);
        files::write(&self.folder.join(name), strip_str(&letter(marks, exercises)).to_string())
    }

    fn free_name(&mut self, student: &str) -> String {
        let allowed = student.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let stem: String = allowed.chars().take(LONGEST_NAME).collect();
        let (mut name, mut number) = (format!("{stem}.txt"), 1);
        while !self.names_taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}).txt");
        }
        name
    }
}

fn letter(marks: &Marks, exercises: &[Exercise]) -> String {
    let (student, passed) = (&marks.student, marks.passed());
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
        judgement.verdict != Verdict::DoesNotCompile || not_compiling.insert(label)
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
