//! Finds the students, in a folder or in one zip of the whole class.

use super::entry::{Entry, entries};
use super::item::{Item, LONGEST_PEEK, archive_stem, join};
use super::layout::{self, Guess, SUBMITTED, Situation, WORKING};
use super::listing::{self, CLASSROOM, STUDENTS_NAME};
use super::student::Student;
use super::uploads::{self, Source, Upload};
use crate::output;
use anyhow::{Context, Result, ensure};
use course::files;
use course::terminal::remark;
use language::tr;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

struct Class<'a> {
    /// By a key that tells namesakes apart.
    students: BTreeMap<String, Student>,
    /// For each `--depth`, the students who might be a class at that depth.
    doubts: BTreeMap<usize, Vec<String>>,
    scratch: &'a Path,
}

/// A folder or a zip that has students in it.
#[derive(Clone)]
struct Level {
    path: String,
    /// That of its entries, as `--depth` counts.
    depth: usize,
    /// That of an entry which is the only one.
    when_alone: Situation,
}

/// `depth` says how far down the students are. Without it that is guessed, and the guess is shown.
pub fn students(hand_ins: &Path, depth: Option<usize>, scratch: &Path) -> Result<Vec<Student>> {
    let (path, is_zip) = (hand_ins.display(), hand_ins.is_file());
    let items = if is_zip {
        let listed = File::open(hand_ins).map_err(Into::into).and_then(listing::zip);
        listed.with_context(|| files::cannot_read(hand_ins))?
    } else {
        listing::folder(hand_ins)?
    };
    let mut class = Class { students: BTreeMap::new(), doubts: BTreeMap::new(), scratch };
    if let Some(depth) = depth {
        let name = files::name(&hand_ins.canonicalize()?);
        let name = archive_stem(&name).unwrap_or(&name).into();
        class.add_at_depth("", Entry { name, file: None, inside: items }, depth, false);
    } else {
        let is_one_crate =
            if is_zip { layout::is_crate(&items) } else { hand_ins.join("Cargo.toml").exists() };
        ensure!(
            !is_one_crate,
            tr!("{path} is one crate: name the folder that holds all the students' folders", path)
        );
        let when_alone = if is_zip { Situation::AloneInTheClassZip } else { Situation::Alone };
        class.add_level(&Level { path: String::new(), depth: 1, when_alone }, &items);
        if is_zip && class.students.values().all(|student| layout::is_crate(&student.items)) {
            say_taken_as_a_class(&path.to_string(), 0);
        }
    }
    ensure!(!class.students.is_empty(), tr!("{path} has no students' folders or zips in it", path));
    Ok(class.finish())
}

impl Class<'_> {
    fn add_at_depth(&mut self, folder: &str, entry: Entry, depth: usize, is_in_a_classroom: bool) {
        if depth == 0 {
            if entry.is_container() && is_in_a_classroom {
                return self.add_from_a_classroom(folder, entry);
            }
            return self.add_by_its_name(folder, entry);
        }
        let Some(items) = entry.open(self.scratch) else {
            return self.add_by_its_name(folder, entry);
        };
        let is_in_a_classroom = is_in_a_classroom || layout::is_classroom(&items);
        for inner in entries(&items) {
            self.add_at_depth(&join(folder, entry.stem()), inner, depth - 1, is_in_a_classroom);
        }
    }

    fn add_level(&mut self, level: &Level, items: &[Item]) {
        let all = entries(items);
        if layout::is_classroom(items) {
            let folders = all.into_iter().filter(Entry::is_folder);
            return folders.for_each(|entry| self.add_from_a_classroom(&level.path, entry));
        }
        let (uploads, mut others) = split_off_uploads(all);
        let is_alone = uploads.is_empty() && layout::containers(&others).len() == 1;
        uploads.into_iter().for_each(|(upload, entry)| self.add_upload(&upload, entry));

        // In this order, since what is being worked on counts only if nothing was submitted.
        for name in [SUBMITTED, WORKING] {
            let is_it = |entry: &mut Entry| entry.stem().eq_ignore_ascii_case(name);
            for entry in others.extract_if(.., is_it) {
                self.add_from_teams(&level.path, entry, name == WORKING);
            }
        }
        others.into_iter().for_each(|entry| self.add_by_guessing(level, entry, is_alone));
    }

    fn add_by_guessing(&mut self, level: &Level, entry: Entry, is_alone: bool) {
        let when_alone = match level.when_alone {
            Situation::Alone if entry.is_archive() => Situation::AloneAndZipped,
            same => same,
        };
        let situation = if is_alone { when_alone } else { Situation::AmongOthers };
        match layout::guess(&entry, situation, self.scratch) {
            Guess::Class => {
                if level.depth == 1 {
                    say_taken_as_a_class(&entry.name, level.depth);
                }
                let (path, depth) = (join(&level.path, entry.stem()), level.depth + 1);
                let items = entry.open(self.scratch).unwrap_or_default();
                return self.add_level(&Level { path, depth, when_alone }, &items);
            }
            Guess::Unsure(deeper) => {
                self.doubts.entry(level.depth + deeper).or_default().push(entry.name.clone());
            }
            Guess::Student => {}
        }
        self.add_by_its_name(&level.path, entry);
    }

    fn add_by_its_name(&mut self, folder: &str, entry: Entry) {
        if entry.is_container() {
            self.student_in(folder, entry.stem()).items.extend(entry.into_items());
        } else if let Some(file) = entry.file.as_ref().filter(|file| file.has_a_main()) {
            let name = entry.name.rsplit_once('.').map_or(&*entry.name, |(stem, _)| stem);
            let student = self.student_in(folder, name);
            student.items.push(file.clone());
            student.notes.push(tr!("{name} was not in a student's folder", name = entry.name));
        } else if !output::is_marks_file(&entry.name) {
            let path = printable(&join(folder, &entry.name));
            remark(tr!(
                "warning: {path} is not a student's folder or zip, and is not marked",
                path
            ));
        }
    }

    fn add_upload(&mut self, upload: &Upload, entry: Entry) {
        let student = self.student(upload.owner.clone(), &upload.student);
        match &entry.file {
            Some(file) if upload.is_receipt(file) => {}
            Some(file) => student.add_upload(upload, file),
            None => student.add_folder(&upload.own_name, &entry.inside),
        }
    }

    fn add_from_teams(&mut self, folder: &str, teams: Entry, is_unsubmitted: bool) {
        let Some(items) = teams.open(self.scratch) else {
            return self.add_by_its_name(folder, teams);
        };
        for entry in entries(&items) {
            if !is_unsubmitted || !entry.is_folder() {
                self.add_by_its_name(folder, entry);
                continue;
            }
            let student = self.student_in(folder, &entry.name);
            if student.items.iter().any(Item::is_file) {
                student.notes.push(tr!("work was submitted, so `{WORKING}` is skipped", WORKING));
            } else {
                student.notes.push(tr!("nothing was submitted, so `{WORKING}` is marked", WORKING));
                student.add_folder(WORKING, &entry.inside);
            }
        }
    }

    fn add_from_a_classroom(&mut self, folder: &str, entry: Entry) {
        let is_name = |item: &&Item| item.path == STUDENTS_NAME && item.size < LONGEST_PEEK;
        let name = entry.inside.iter().find(is_name).and_then(|item| item.text().ok());
        let name = name.as_deref().map_or(entry.stem(), str::trim);
        let student = self.student(join(folder, entry.stem()), name);
        student.is_from_a_classroom = true;
        student.items.extend(entry.into_items());
    }

    fn student_in(&mut self, folder: &str, name: &str) -> &mut Student {
        self.student(join(folder, name), name)
    }

    fn student(&mut self, key: String, name: &str) -> &mut Student {
        self.students.entry(key).or_insert(Student { name: name.into(), ..Student::default() })
    }

    /// The students in order of name. Namesakes are shown with their folders.
    fn finish(self) -> Vec<Student> {
        for (depth, names) in self.doubts {
            remark(tr!(
                "Taken to be one student's work: {names}. If that is a class, add `--depth {depth}`.",
                names = printable(&names.join(", ")),
                depth
            ));
        }
        let names: Vec<_> = self.students.values().map(|student| student.name.clone()).collect();
        let mut students = Vec::new();
        for (key, mut student) in self.students {
            let has_namesake = names.iter().filter(|name| **name == student.name).count() > 1;
            student.name = printable(if has_namesake { &key } else { &student.name });
            // Their folder may have been copied out of the class's.
            let is_the_servers = |item: &Item| item.path.split('/').any(|part| part == CLASSROOM);
            student.is_from_a_classroom |= student.items.iter().any(is_the_servers);
            student.drop_replaced_files();
            students.push(student);
        }
        students.sort_by(|one, other| one.name.cmp(&other.name));
        students
    }
}

/// The uploads, oldest first, and then the other entries.
fn split_off_uploads(all: Vec<Entry>) -> (Vec<(Upload, Entry)>, Vec<Entry>) {
    let read = uploads::read_all(&all);
    // Canvas gives each upload a number of its own. `group_1_2024_ana.zip` is not one of them.
    let key = |it: &Upload| (it.source == Source::Canvas).then(|| (it.owner.clone(), it.number));
    let containers = all.iter().zip(&read).filter(|(entry, _)| entry.is_container());
    let numbered: BTreeMap<_, _> = containers
        .filter_map(|(entry, it)| Some((entry.stem().to_string(), key(it.as_ref()?)?)))
        .collect();
    let is_shared = |upload: &Upload| {
        numbered.values().filter(|other| key(upload).as_ref() == Some(other)).count() > 1
    };
    let (mut uploads, mut others) = (Vec::new(), Vec::new());
    for (entry, upload) in all.into_iter().zip(read) {
        match upload.filter(|upload| !is_shared(upload)) {
            Some(upload) => uploads.push((upload, entry)),
            None => others.push(entry),
        }
    }
    uploads.sort_by_key(|(upload, _)| upload.number);
    if uploads.iter().any(|(upload, _)| upload.source == Source::Canvas) {
        remark(tr!(
            "Names such as `NAME_123_456_FILE` are read as Canvas writes them. To take each folder \
             or zip as one student, add `--depth`."
        ));
    }
    (uploads, others)
}

fn say_taken_as_a_class(name: &str, depth: usize) {
    remark(tr!(
        "{name} is taken to hold a class. If it is one student's work, add `--depth {depth}`.",
        name = printable(name),
        depth
    ));
}

/// A terminal would act on a control character.
fn printable(name: &str) -> String {
    name.replace(char::is_control, " ")
}
